package app.grows.hud

import android.graphics.Canvas
import android.graphics.Color
import android.graphics.Matrix
import android.graphics.Paint
import android.graphics.Rect
import android.graphics.RectF
import android.view.HapticFeedbackConstants
import android.view.MotionEvent
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.faded
import app.grows.look.rounded
import app.grows.ui.Input
import app.grows.ui.Minimap
import app.grows.widget.PictureView
import app.grows.widget.TARGET_DP
import app.grows.widget.dp

/** The whole map, with a frame around the part in view. A tap or a drag moves the view there. */
class MinimapView(private val host: Host) : PictureView(host, CORNER_DP) {
    private val lines = Paint(Paint.ANTI_ALIAS_FLAG).apply { style = Paint.Style.STROKE }
    private val frame = RectF()
    private var shown: Minimap? = null

    /** The parent sets this as it measures. */
    var longestSidePx: Int = 0
        set(value) {
            if (value != field) forceLayout()
            field = value
        }

    init {
        foreground = rounded(Color.TRANSPARENT, CORNER_DP, Palette.GLOW.faded(0.6f))
    }

    fun show(minimap: Minimap?) {
        showPicture(minimap?.picture)
        if (minimap == shown) return
        shown = minimap
        contentDescription = minimap?.label
        invalidate()
    }

    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        val longest = maxOf(longestSidePx, dp(TARGET_DP))
        val shape = bitmap?.let { it.width.toFloat() / it.height } ?: 1f
        val (width, height) = listOf(longest * shape, longest / shape).map {
            it.toInt().coerceIn(dp(TARGET_DP), longest)
        }
        setMeasuredDimension(width, height)
    }

    override fun onSizeChanged(width: Int, height: Int, oldWidth: Int, oldHeight: Int) {
        // It lies by the edge, where a drag would otherwise be Back.
        systemGestureExclusionRects = listOf(Rect(0, 0, width, height))
    }

    // Stretched, since a touch is measured in shares of the whole picture.
    override fun fit(matrix: Matrix, across: Float, down: Float) = matrix.setScale(across, down)

    override fun onDraw(canvas: Canvas) {
        super.onDraw(canvas)
        val part = shown ?: return
        frame.set(part.left * width, part.top * height, part.right * width, part.bottom * height)
        // On a large map the part in view is less than a pixel.
        val least = dp(7)
        frame.inset(minOf(0f, frame.width() - least) / 2, minOf(0f, frame.height() - least) / 2)
        val edge = dp(3).toFloat()
        frame.intersect(edge, edge, width - edge, height - edge)
        for ((colour, widthDp) in listOf(Palette.SCRIM to 3.5f, Palette.INK to 1.5f)) {
            lines.color = colour
            lines.strokeWidth = widthDp * resources.displayMetrics.density
            canvas.drawRoundRect(frame, edge, edge, lines)
        }
    }

    override fun onTouchEvent(event: MotionEvent): Boolean {
        if (event.actionMasked == MotionEvent.ACTION_DOWN) host.feel(this, HapticFeedbackConstants.VIRTUAL_KEY)
        if (event.actionMasked == MotionEvent.ACTION_DOWN || event.actionMasked == MotionEvent.ACTION_MOVE) {
            host.send(Input.Locate((event.x / width).coerceIn(0f, 1f), (event.y / height).coerceIn(0f, 1f)))
        }
        return true
    }

    private companion object {
        const val CORNER_DP = 12
    }
}
