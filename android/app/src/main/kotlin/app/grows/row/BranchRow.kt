package app.grows.row

import android.graphics.Canvas
import android.graphics.Color
import android.graphics.Paint
import android.graphics.Path
import android.view.Gravity
import android.widget.LinearLayout
import app.grows.Host
import app.grows.look.TextStyle
import app.grows.look.pressable
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.Connector
import app.grows.ui.PageRow
import app.grows.widget.ControlButton
import app.grows.widget.Flow
import app.grows.widget.MATCH
import app.grows.widget.PictureView
import app.grows.widget.WRAP
import app.grows.widget.column
import app.grows.widget.dp
import app.grows.widget.sized
import app.grows.widget.space
import app.grows.widget.speakAsButton
import app.grows.widget.stretched
import kotlin.math.sqrt

/** One line of a family tree. It reaches over the gap of [gapPx] beneath it, so that its lines join the next one's. */
internal class BranchRow(private val host: Host, gapPx: Int) : LinearLayout(host.context) {
    private val picture = PictureView(host, PICTURE_DP / 2).sized(dp(PICTURE_DP), dp(PICTURE_DP))
    private val title = context.text(TextStyle.STRONG)
    private val count = context.text(TextStyle.VALUE)
    private val lines = context.text(TextStyle.FAINT)
    private val heading = Flow(context, 6, Flow.Slack.BETWEEN).apply { listOf(title, count).forEach(::addView) }
    private val words = context.column(0, heading, lines).stretched()
    private val more = ControlButton(host, ControlButton.Form.ICON)
    private val pen = Paint(Paint.ANTI_ALIAS_FLAG).apply {
        style = Paint.Style.STROKE
        strokeWidth = dp(2).toFloat()
        color = LINE_COLOUR
    }
    private val path = Path()
    private var shown: PageRow.Branch? = null

    init {
        layoutParams = LayoutParams(MATCH, WRAP).apply { bottomMargin = -gapPx }
        gravity = Gravity.CENTER_VERTICAL
        isBaselineAligned = false
        space(10)
        listOf(picture, words, more).forEach(::addView)
        background = pressable(null, 16)
        isScreenReaderFocusable = true
        speakAsButton()
        setOnClickListener { shown?.card?.id?.let { host.press(this, it) } }
    }

    fun show(branch: PageRow.Branch) {
        shown = branch
        val card = branch.card
        setPadding(dp(COLUMN_DP) * branch.connectors.size, dp(7), dp(4), dp(7))
        picture.showPicture(card.picture)
        picture.foreground =
            rounded(Color.TRANSPARENT, PICTURE_DP / 2).apply { setStroke(dp(2), branch.colour.toInt()) }
        title.say(card.title)
        count.say(card.badge)
        lines.say(card.lines.joinToString("\n"))
        more.show(card.more)
        for (part in listOf(picture, words)) part.alpha = if (branch.isFaded) 0.55f else 1f
        isClickable = card.id != null
        invalidate()
    }

    override fun onDraw(canvas: Canvas) {
        val branch = shown ?: return
        val half = dp(COLUMN_DP) / 2f
        val (middle, foot) = height / 2f to height.toFloat()
        path.rewind()
        branch.connectors.forEachIndexed { index, connector ->
            val x = half * (2 * index + 1)
            if (connector == Connector.THROUGH || connector == Connector.FORK) {
                path.moveTo(x, 0f)
                path.lineTo(x, foot)
            }
            if (connector == Connector.FORK || connector == Connector.LAST) {
                path.moveTo(x, 0f)
                path.lineTo(x, middle - half)
                path.quadTo(x, middle, x + half, middle)
            }
        }
        if (branch.hasChildren) {
            val radius = dp(PICTURE_DP) / 2f
            path.moveTo(paddingLeft + half, middle + sqrt(half * (2 * radius - half)))
            path.lineTo(paddingLeft + half, foot)
        }
        canvas.drawPath(path, pen)
    }

    private companion object {
        const val COLUMN_DP = 14
        const val PICTURE_DP = 44
        const val LINE_COLOUR = 0xFF3C7482.toInt()
    }
}
