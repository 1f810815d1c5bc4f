package app.grows.row

import android.view.View
import app.grows.Host
import app.grows.look.TextStyle
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.PageRow
import app.grows.widget.Bar
import app.grows.widget.Grid
import app.grows.widget.MATCH
import app.grows.widget.Part
import app.grows.widget.StarLine
import app.grows.widget.column
import app.grows.widget.dp
import app.grows.widget.isPresent
import app.grows.widget.legends
import app.grows.widget.meters
import app.grows.widget.pad
import app.grows.widget.sized

internal fun headingRow(host: Host): Part<PageRow.Heading> {
    val view = host.context.text(TextStyle.HEADING).apply {
        isAccessibilityHeading = true
        letterSpacing = 0.03f
        setPadding(0, dp(10), 0, 0)
    }
    return Part(view) { view.say(it.text) }
}

internal fun paragraphRow(host: Host): Part<PageRow.Paragraph> {
    val view = host.context.text(TextStyle.BODY).apply { setLineSpacing(0f, 1.15f) }
    return Part(view) { view.say(it.text) }
}

internal fun factRow(host: Host): Part<PageRow.Fact> {
    val caption = Caption(host.context)
    val gauge = Bar(host).apply { sized(MATCH, dp(6)) }
    return Part(host.context.column(4, caption.view, gauge).apply { isScreenReaderFocusable = true }) { fact ->
        caption.show(fact.label, fact.value, fact.help)
        gauge.isPresent = fact.share != null
        gauge.share = fact.share
    }
}

internal fun gaugesRow(host: Host): Part<PageRow.Gauges> {
    val view = Grid(host.context, gapDp = 8, leastCellDp = 74, mostColumns = 4)
    val meters = view.meters(host, TextStyle.HUD_LABEL)
    return Part(view) { meters.show(it.gauges) }
}

internal fun starsRow(host: Host): Part<PageRow.Stars> {
    val view = StarLine(host, sideDp = 56).apply { isScreenReaderFocusable = true }
    return Part(view) {
        view.show(it.stars)
        view.celebrate()
    }
}

internal fun legendsRow(host: Host): Part<PageRow.Legends> {
    val view = host.context.column(8)
    val legends = view.legends(TextStyle.FAINT)
    return Part(view) { legends.show(it.legends) }
}

internal fun progressRow(host: Host): Part<PageRow.Progress> {
    val gauge = Bar(host).apply {
        sized(MATCH, dp(8))
        importantForAccessibility = View.IMPORTANT_FOR_ACCESSIBILITY_YES
    }
    return Part(host.context.column(0, gauge).apply { pad(0, 6) }) { gauge.share = it.share }
}
