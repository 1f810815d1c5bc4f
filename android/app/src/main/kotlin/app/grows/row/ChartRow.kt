package app.grows.row

import android.content.Context
import android.graphics.Canvas
import android.graphics.LinearGradient
import android.graphics.Paint
import android.graphics.Path
import android.graphics.Shader
import android.view.View
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.faded
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.Chart
import app.grows.ui.PageRow
import app.grows.ui.Series
import app.grows.widget.Children
import app.grows.widget.Flow
import app.grows.widget.MATCH
import app.grows.widget.Part
import app.grows.widget.column
import app.grows.widget.dp
import app.grows.widget.isReachable
import app.grows.widget.pad
import app.grows.widget.sized

/** A plot with its title, its scales and its key. A screen reader gets the summary in place of them. */
internal fun chartRow(host: Host): Part<PageRow.Chart> {
    val context = host.context
    val title = context.text(TextStyle.STRONG)
    val (top, start, end) = List(3) { context.text(TextStyle.FAINT) }
    val plot = Plot(context).apply { sized(MATCH, dp(140)) }
    val ends = Flow(context, 8, Flow.Slack.BETWEEN).apply { listOf(start, end).forEach(::addView) }
    val key = Flow(context, 4, Flow.Slack.AT_END).apply { setPadding(0, dp(6), 0, 0) }
    val entries = Children<Series>(key, { null }) { keyEntry(context) }
    val drawing = context.column(2, title, top, plot, ends, key).apply { isReachable = false }
    val card = context.column(0, drawing).apply {
        background = rounded(Palette.WASH, 18)
        pad(14, 12)
        isScreenReaderFocusable = true
    }
    return Part(card) { (chart) ->
        card.contentDescription = "${chart.title}\n${chart.summary}"
        title.say(chart.title)
        top.say(chart.topText)
        start.say(chart.startText)
        end.say(chart.endText)
        entries.show(chart.series.filter { it.label.isNotEmpty() })
        plot.chart = chart
    }
}

private fun keyEntry(context: Context): Part<Series> {
    val label = context.text(TextStyle.FAINT)
    val dot = label.rounded(Palette.INK, 5).apply { setSize(label.dp(10), label.dp(10)) }
    label.setCompoundDrawablesRelativeWithIntrinsicBounds(dot, null, null, null)
    label.compoundDrawablePadding = label.dp(5)
    label.setPadding(0, 0, label.dp(8), 0)
    return Part(label) { series ->
        label.say(series.label)
        dot.setColor(series.colour.toInt())
    }
}

private class Plot(context: Context) : View(context) {
    private val fill = Paint(Paint.ANTI_ALIAS_FLAG)
    private val pen = Paint(Paint.ANTI_ALIAS_FLAG).apply {
        style = Paint.Style.STROKE
        strokeJoin = Paint.Join.ROUND
    }
    private val path = Path()

    /** Half a line's width, so that one along the top or the foot is drawn whole. */
    private val inset = dp(1).toFloat()

    var chart: Chart? = null
        set(value) {
            field = value
            invalidate()
        }

    override fun onDraw(canvas: Canvas) {
        val shown = chart ?: return
        pen.color = Palette.TRACK
        pen.strokeWidth = dp(1).toFloat()
        for (y in listOf(0f, 0.5f, 1f).map(::yOf)) canvas.drawLine(0f, y, width.toFloat(), y, pen)

        val drawn = shown.series.filter { it.heights.isNotEmpty() }
        val isStacked = shown.isStacked && drawn.size > 1
        for (series in if (isStacked) drawn.asReversed() else drawn) {
            val colour = series.colour.toInt()
            if (isStacked || drawn.size == 1) {
                val (upper, lower) = if (isStacked) colour to colour else colour.faded(0.4f) to colour.faded(0.02f)
                fill.shader = LinearGradient(0f, 0f, 0f, height.toFloat(), upper, lower, Shader.TileMode.CLAMP)
                trace(series.heights)
                path.lineTo(width.toFloat(), yOf(0f))
                path.lineTo(0f, yOf(0f))
                canvas.drawPath(path, fill)
            }
            // A dark line separates bands of similar colour.
            pen.color = if (isStacked) Palette.DEEP.faded(0.45f) else colour
            pen.strokeWidth = if (isStacked) inset * 0.75f else inset * 2
            trace(series.heights)
            canvas.drawPath(path, pen)
        }
    }

    /** A lone value is a level line. */
    private fun trace(heights: List<Float>) {
        path.rewind()
        path.moveTo(0f, yOf(heights.first()))
        val steps = heights.lastIndex.coerceAtLeast(1)
        for (step in 1..steps) path.lineTo(width.toFloat() * step / steps, yOf(heights[minOf(step, heights.lastIndex)]))
    }

    private fun yOf(share: Float): Float = inset + (height - 2 * inset) * (1 - share)
}
