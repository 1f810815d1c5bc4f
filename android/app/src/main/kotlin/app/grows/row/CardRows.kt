package app.grows.row

import android.content.Context
import android.content.res.ColorStateList
import android.text.format.DateUtils
import android.widget.ImageView
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.drawableId
import app.grows.look.faded
import app.grows.look.pressable
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.Card
import app.grows.ui.PageRow
import app.grows.widget.Children
import app.grows.widget.ControlButton
import app.grows.widget.Flow
import app.grows.widget.Grid
import app.grows.widget.Part
import app.grows.widget.PictureView
import app.grows.widget.StarLine
import app.grows.widget.TARGET_DP
import app.grows.widget.column
import app.grows.widget.dp
import app.grows.widget.isPresent
import app.grows.widget.line
import app.grows.widget.pad
import app.grows.widget.speakAsButton
import app.grows.widget.stretched
import java.util.concurrent.TimeUnit

internal fun galleryRow(host: Host): Part<PageRow.Gallery> {
    val grid = Grid(host.context, gapDp = 10, leastCellDp = 152, mostColumns = 4)
    val cards = Children<Card>(grid, Card::title) { cardPart(host, isPictureOnTop = true) }
    return Part(grid) { cards.show(it.cards) }
}

internal fun entryRow(host: Host): Part<PageRow.Entry> {
    val card = cardPart(host, isPictureOnTop = false)
    return Part(card.view) { card.show(it.card) }
}

private fun cardPart(host: Host, isPictureOnTop: Boolean): Part<Card> {
    val context = host.context
    val picture = PictureView(host, 13)
    val title = context.text(TextStyle.STRONG)
    val badge = context.text(TextStyle.BADGE).apply {
        background = rounded(Palette.SUN.faded(0.16f), 10)
        pad(8, 2)
    }
    val stars = StarLine(host, sideDp = 20)
    val heading = Flow(context, 6, Flow.Slack.BETWEEN).apply { listOf(title, badge, stars).forEach(::addView) }
    val emblem = ImageView(context).apply { pad(13, 13) }
    val lines = context.text(TextStyle.FAINT)
    val words = context.column(2, heading, lines).apply { pad(8, 6) }
    val more = ControlButton(host, ControlButton.Form.ICON)
    val view = if (isPictureOnTop) {
        context.column(2, picture, context.line(0, words.stretched(), more))
    } else {
        EntryLayout(picture, emblem, words, more).also { words.pad(10, 6) }
    }
    view.apply {
        minimumHeight = dp(TARGET_DP)
        background = pressable(rounded(Palette.WASH, 18), 18)
        pad(5, 5)
        isScreenReaderFocusable = true
        speakAsButton()
    }
    return Part(view) { card ->
        picture.showPicture(card.picture)
        emblem.isPresent = card.emblem != null
        card.emblem?.let {
            emblem.setImageResource(context.drawableId(it.glyph))
            emblem.imageTintList = ColorStateList.valueOf(it.colour.toInt())
            emblem.background = emblem.rounded(it.colour.toInt().faded(0.16f), 13)
        }
        stars.show(card.stars)
        view.alpha = if (card.isFaded) 0.68f else 1f
        title.say(card.title)
        badge.say(card.badge)
        lines.say((card.lines + listOfNotNull(card.unixSeconds?.let { dateText(context, it) })).joinToString("\n"))
        more.show(card.more)
        view.setOnClickListener { card.id?.let { host.press(view, it) } }
        view.isClickable = card.id != null
    }
}

private fun dateText(context: Context, unixSeconds: Long): String {
    val style = DateUtils.FORMAT_SHOW_DATE or DateUtils.FORMAT_SHOW_TIME or DateUtils.FORMAT_ABBREV_MONTH
    return DateUtils.formatDateTime(context, TimeUnit.SECONDS.toMillis(unixSeconds), style)
}
