package app.grows.dive

import android.animation.ValueAnimator
import android.content.res.ColorStateList
import android.graphics.Canvas
import android.graphics.Paint
import android.view.Gravity
import android.view.MotionEvent
import android.view.ViewGroup
import android.widget.Button
import android.widget.ImageView
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.drawableId
import app.grows.look.faded
import app.grows.look.pop
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.Control
import app.grows.ui.Emphasis
import app.grows.ui.Recipe
import app.grows.widget.ANY_SIZE
import app.grows.widget.TARGET_DP
import app.grows.widget.atMost
import app.grows.widget.dp
import app.grows.widget.exactly
import app.grows.widget.isPresent
import app.grows.widget.layOutAt
import app.grows.widget.pad

/**
 * A round button with a count in its corner, and a caption if it is given the height for one.
 * While it is selected it has a gold ring, which ripples at first.
 */
internal class DiveButton(private val host: Host) : ViewGroup(host.context) {
    private val icon = ImageView(context)
    private val count = context.text(TextStyle.DIVE_COUNT).apply {
        gravity = Gravity.CENTER
        minWidth = dp(18)
        background = rounded(Palette.INK, 10)
        pad(4, 0)
    }
    private val caption = context.text(TextStyle.MAP_DETAIL).apply {
        background = rounded(Palette.THIN_GLASS, 8)
        pad(4, 0)
    }
    private val paint = Paint(Paint.ANTI_ALIAS_FLAG).apply { strokeCap = Paint.Cap.ROUND }
    private var shown: Control? = null
    private var colour = Palette.GLOW
    private var share = 0f
    private var isLit = false
    private var diameter = 0
    private val ripple = ValueAnimator.ofFloat(0f, 1f).apply {
        duration = 900
        repeatCount = 7
        addUpdateListener { invalidate() }
    }

    init {
        listOf(icon, count, caption).forEach(::addView)
        setWillNotDraw(false)
        setOnClickListener { shown?.let { host.press(this, it.id) } }
    }

    fun show(recipe: Recipe) = show(recipe.make, recipe.name, recipe.colour.toInt(), recipe.share, recipe.make.enabled)

    fun show(control: Control?, captionText: String = "") {
        isPresent = control != null
        if (control == null || control == shown) return
        show(control, captionText, Palette.GLOW, 0f, control.enabled && control.emphasis == Emphasis.PRIMARY)
    }

    private fun show(control: Control, captionText: String, colour: Int, share: Float, isLit: Boolean) {
        if (isLit && !this.isLit) pop(host)
        if (control.selected && !isSelected && !host.reducesMotion) ripple.start()
        if (!control.selected) ripple.cancel()
        isSelected = control.selected
        shown = control
        this.colour = colour
        this.share = share
        this.isLit = isLit
        icon.setImageResource(control.glyph?.let(context::drawableId) ?: 0)
        icon.imageTintList = ColorStateList.valueOf(if (isLit) Palette.DEEP else colour)
        icon.alpha = if (control.enabled) 1f else 0.55f
        count.say(control.detail.takeIf { it != "0" }.orEmpty())
        caption.say(captionText)
        contentDescription = listOf(control.label, control.detail).filter { it.isNotEmpty() }.joinToString("\n")
        isEnabled = control.enabled
        invalidate()
    }

    override fun getAccessibilityClassName(): CharSequence = Button::class.java.name

    // While it can do nothing, a thumb that lands on it steers or absorbs.
    override fun onTouchEvent(event: MotionEvent): Boolean = super.onTouchEvent(event) && isEnabled

    override fun dispatchSetPressed(isPressed: Boolean) = invalidate()

    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        setMeasuredDimension(MeasureSpec.getSize(widthSpec), MeasureSpec.getSize(heightSpec))
        diameter = minOf(measuredWidth, measuredHeight, dp(TARGET_DP + 4))
        icon.measure(exactly(dp(26)), exactly(dp(26)))
        for (words in listOf(count, caption)) words.measure(atMost(measuredWidth), ANY_SIZE)
    }

    override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
        icon.layOutAt((width - icon.measuredWidth) / 2, (diameter - icon.measuredHeight) / 2)
        count.layOutAt(width - count.measuredWidth, 0)
        caption.layOutAt((width - caption.measuredWidth) / 2, height - caption.measuredHeight)
        if (caption.isPresent) caption.visibility = if (height > diameter) VISIBLE else INVISIBLE
    }

    override fun onDraw(canvas: Canvas) {
        val (x, y) = width / 2f to diameter / 2f
        paint.style = Paint.Style.FILL
        canvas.drawCircle(x, y, y, paint.apply { color = if (isLit) colour else Palette.THIN_GLASS })
        if (isPressed || isFocused) canvas.drawCircle(x, y, y, paint.apply { color = Palette.INK.faded(0.35f) })
        paint.style = Paint.Style.STROKE
        paint.strokeWidth = dp(3).toFloat()
        val radius = y - paint.strokeWidth / 2
        canvas.drawCircle(x, y, radius, paint.apply { color = colour.faded(0.22f) })
        paint.color = colour
        canvas.drawArc(x - radius, y - radius, x + radius, y + radius, -90f, 360 * share, false, paint)
        if (!isSelected) return
        canvas.drawCircle(x, y, y + dp(3), paint.apply { color = Palette.SUN })
        if (!ripple.isRunning) return
        paint.color = Palette.SUN.faded(1 - ripple.animatedFraction)
        canvas.drawCircle(x, y, y + dp(3) + dp(18) * ripple.animatedFraction, paint)
    }
}
