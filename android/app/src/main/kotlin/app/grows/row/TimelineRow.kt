package app.grows.row

import android.graphics.Canvas
import android.graphics.Color
import android.graphics.Paint
import android.graphics.Rect
import android.view.MotionEvent
import android.widget.FrameLayout
import android.widget.LinearLayout
import android.widget.SeekBar
import app.grows.Host
import app.grows.R
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.faded
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.PageRow
import app.grows.ui.TimelineMark
import app.grows.widget.Children
import app.grows.widget.ControlButton
import app.grows.widget.Flow
import app.grows.widget.MATCH
import app.grows.widget.Part
import app.grows.widget.PictureView
import app.grows.widget.column
import app.grows.widget.dp
import app.grows.widget.line
import app.grows.widget.pad
import app.grows.widget.sized
import app.grows.widget.stretched

/** A strip of pictures with a playhead over it. The buttons for single steps stand above, to leave it all the width. */
internal fun timelineRow(host: Host): Part<PageRow.Timeline> {
    val context = host.context
    val caption = Caption(context).apply { view.isScreenReaderFocusable = true }
    val lower = ControlButton(host, ControlButton.Form.ICON, R.drawable.glyph_minus)
    val raise = ControlButton(host, ControlButton.Form.ICON, R.drawable.glyph_plus)
    val film = context.line(2)
    val stills = Children<ULong>(film, { null }) {
        val still = PictureView(host, 6).apply { layoutParams = LinearLayout.LayoutParams(0, MATCH, 1f) }
        Part(still, still::showPicture)
    }
    val playhead = Playhead(host)
    val strip = FrameLayout(context).apply {
        sized(MATCH, dp(60))
        film.setPadding(playhead.paddingLeft, dp(4), playhead.paddingRight, dp(4))
        listOf(film, playhead).forEach { addView(it, MATCH, MATCH) }
    }
    val (start, end) = List(2) { context.text(TextStyle.FAINT) }
    val ends = Flow(context, 8, Flow.Slack.BETWEEN).apply { listOf(start, end).forEach(::addView) }
    val top = context.line(0, caption.view.stretched(), lower, raise)
    return Part(context.column(0, top, strip, ends)) { row ->
        caption.show(row.label, row.valueText, "")
        lower.show(row.lower)
        raise.show(row.raise)
        stills.show(row.pictures)
        playhead.slide.show(row.id, row.label, row.valueText, row.position, row.lastPosition)
        playhead.marks = row.marks
        start.say(row.startText)
        end.say(row.endText)
    }
}

/** A restyled seek bar, so that keys and screen readers can move it. Only a finger sends LetGo. */
private class Playhead(host: Host) : SeekBar(host.context) {
    val slide = SliderBinding(host, this)
    private val shade = rounded(Palette.DEEP.faded(0.62f), 4)
    private val frame = rounded(Color.TRANSPARENT, 6, Palette.RIM)
    private val pin = Paint(Paint.ANTI_ALIAS_FLAG)

    var marks: List<TimelineMark> = emptyList()
        set(value) {
            if (value != field) invalidate()
            field = value
        }

    init {
        progressDrawable = null
        background = null
        thumb = rounded(Palette.INK, 5).apply {
            setSize(dp(10), dp(60))
            setStroke(dp(2), Palette.DEEP)
        }
        pad(5, 0)
    }

    override fun onSizeChanged(width: Int, height: Int, oldWidth: Int, oldHeight: Int) {
        super.onSizeChanged(width, height, oldWidth, oldHeight)
        // The playhead starts at the far end, where a drag would otherwise be Back.
        systemGestureExclusionRects = listOf(Rect(0, 0, width, height))
    }

    override fun onDraw(canvas: Canvas) {
        frame.setBounds(paddingLeft, dp(4), width - paddingRight, height - dp(4))
        shade.setBounds(thumb.bounds.left + paddingLeft, frame.bounds.top, frame.bounds.right, frame.bounds.bottom)
        shade.draw(canvas)
        frame.draw(canvas)
        for (mark in marks) {
            val x = frame.bounds.left + mark.share * frame.bounds.width()
            // A dark edge first, so that it shows on any picture.
            drawPin(canvas, x, Palette.DEEP, edgePx = dp(1))
            drawPin(canvas, x, mark.colour.toInt(), edgePx = 0)
        }
        super.onDraw(canvas)
    }

    private fun drawPin(canvas: Canvas, x: Float, colour: Int, edgePx: Int) {
        pin.color = colour
        pin.strokeWidth = dp(2) + 2f * edgePx
        canvas.drawLine(x, dp(5).toFloat(), x, dp(20).toFloat() + edgePx, pin)
        canvas.drawCircle(x, dp(5).toFloat(), dp(4).toFloat() + edgePx, pin)
    }

    override fun onTouchEvent(event: MotionEvent): Boolean = super.onTouchEvent(event).also {
        if (event.actionMasked == MotionEvent.ACTION_UP) slide.letGo()
    }
}
