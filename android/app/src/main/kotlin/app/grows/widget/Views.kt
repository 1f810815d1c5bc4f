package app.grows.widget

import android.content.Context
import android.graphics.Insets
import android.graphics.drawable.GradientDrawable
import android.view.Gravity
import android.view.View
import android.view.ViewGroup
import android.view.accessibility.AccessibilityNodeInfo
import android.widget.Button
import android.widget.LinearLayout
import kotlin.math.ceil

const val MATCH: Int = ViewGroup.LayoutParams.MATCH_PARENT
const val WRAP: Int = ViewGroup.LayoutParams.WRAP_CONTENT

/** The least width and height of anything to touch. */
const val TARGET_DP: Int = 48

fun View.dp(count: Int): Int = dp(count.toFloat())

fun View.dp(count: Float): Int = ceil(count * resources.displayMetrics.density).toInt()

val View.fontScale: Float get() = resources.configuration.fontScale

/** Whether it has anything to show. A layout with no room for it may still make it invisible. */
var View.isPresent: Boolean
    get() = visibility != View.GONE
    set(value) {
        if (value != isPresent) visibility = if (value) View.VISIBLE else View.GONE
    }

/** Whether a screen reader or a keyboard can get at what is in it. */
var ViewGroup.isReachable: Boolean
    get() = importantForAccessibility != View.IMPORTANT_FOR_ACCESSIBILITY_NO_HIDE_DESCENDANTS
    set(value) {
        if (value == isReachable) return
        if (value) {
            importantForAccessibility = View.IMPORTANT_FOR_ACCESSIBILITY_AUTO
            descendantFocusability = ViewGroup.FOCUS_BEFORE_DESCENDANTS
        } else {
            importantForAccessibility = View.IMPORTANT_FOR_ACCESSIBILITY_NO_HIDE_DESCENDANTS
            descendantFocusability = ViewGroup.FOCUS_BLOCK_DESCENDANTS
            clearFocus()
        }
    }

val ViewGroup.children: List<View> get() = List(childCount, ::getChildAt)

fun View.withDescendants(): List<View> =
    listOf(this) + (this as? ViewGroup)?.children.orEmpty().flatMap { it.withDescendants() }

fun View.pad(acrossDp: Int, downDp: Int): Unit = setPadding(dp(acrossDp), dp(downDp), dp(acrossDp), dp(downDp))

fun View.pad(edges: Insets): Unit = setPadding(edges.left, edges.top, edges.right, edges.bottom)

fun exactly(px: Int): Int = View.MeasureSpec.makeMeasureSpec(px.coerceAtLeast(0), View.MeasureSpec.EXACTLY)

fun atMost(px: Int): Int = View.MeasureSpec.makeMeasureSpec(px.coerceAtLeast(0), View.MeasureSpec.AT_MOST)

/** A measure spec that sets no limit. */
const val ANY_SIZE: Int = View.MeasureSpec.UNSPECIFIED

fun View.layOutAt(left: Int, top: Int): Unit = layout(left, top, left + measuredWidth, top + measuredHeight)

/** Leaves this much room between each two children that are present. */
fun LinearLayout.space(gapDp: Int) {
    dividerDrawable = GradientDrawable().apply { setSize(dp(gapDp), dp(gapDp)) }
    showDividers = LinearLayout.SHOW_DIVIDER_MIDDLE
}

fun Context.column(gapDp: Int, vararg parts: View): LinearLayout = LinearLayout(this).apply {
    orientation = LinearLayout.VERTICAL
    space(gapDp)
    parts.forEach(::addView)
}

fun Context.line(gapDp: Int, vararg parts: View): LinearLayout = LinearLayout(this).apply {
    gravity = Gravity.CENTER_VERTICAL
    isBaselineAligned = false
    space(gapDp)
    parts.forEach(::addView)
}

/** Its size in a [column] or a [line]. */
fun <T : View> T.sized(width: Int, height: Int): T = apply { layoutParams = LinearLayout.LayoutParams(width, height) }

/** Takes the width that is left in a [line]. */
fun <T : View> T.stretched(): T = apply { layoutParams = LinearLayout.LayoutParams(0, WRAP, 1f) }

/** Keeps touches from whatever lies behind, without seeming a button to a screen reader. */
fun View.stopTouches(): Unit = setOnTouchListener { _, _ -> true }

/** Has a screen reader call this group a button whenever it can be pressed. */
fun View.speakAsButton() {
    accessibilityDelegate = object : View.AccessibilityDelegate() {
        override fun onInitializeAccessibilityNodeInfo(view: View, info: AccessibilityNodeInfo) {
            super.onInitializeAccessibilityNodeInfo(view, info)
            if (view.isClickable) info.className = Button::class.java.name
        }
    }
}
