package app.grows.dive

import android.graphics.Rect
import android.view.Gravity
import android.view.View
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.faded
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.quest.GoalStrip
import app.grows.quest.LineView
import app.grows.ui.Arrangement
import app.grows.ui.DiveArrangement
import app.grows.ui.Glyph
import app.grows.ui.Screen
import app.grows.widget.Overlay
import app.grows.widget.TARGET_DP
import app.grows.widget.atMost
import app.grows.widget.dp
import app.grows.widget.exactly
import app.grows.widget.isPresent
import app.grows.widget.pad

/**
 * The controls around the cell: what is read at the top, and what is pressed around the thumb that does not steer.
 *
 * The buttons and the field behind them are all direct children. Android gives a new finger to any group under it
 * that already holds one, so a group of buttons would swallow a thumb that landed while one of them was pressed.
 */
class DiveView(host: Host) : Overlay(host.context) {
    private val field = ThumbField(context, host::send)
    private val vitals = Vitals(host)
    private val goal = GoalStrip(host)
    private val line = LineView(host)
    private val status = context.text(TextStyle.HUD_BODY).apply {
        gravity = Gravity.CENTER
        setTextColor(Palette.SUN)
        background = rounded(Palette.GLASS, 14, Palette.SUN.faded(0.4f))
        accessibilityLiveRegion = ACCESSIBILITY_LIVE_REGION_POLITE
        pad(12, 5)
    }
    private val pad = Pad(context)
    private val menu = DiveButton(host)
    private val surface = DiveButton(host)
    private val grow = DiveButton(host)

    /** Each has a place of its own, so that none moves from under the thumb when the story brings in another. */
    private val recipes = listOf(Glyph.MOTOR, Glyph.ENZYME, Glyph.GROWTH, Glyph.SHELL).associateWith {
        DiveButton(host)
    }
    private val belt = List(4) { DiveButton(host) }
    private var steersLeft = true

    override val gap: Int = dp(6)

    /** The field is the whole window, and hides nothing. */
    override val covered: List<Rect> get() = super.covered.filter { it.width() < measuredWidth }

    /** The cell, in the middle. */
    override val keptInView: Rect
        get() = Rect().apply {
            offset(measuredWidth / 2, measuredHeight / 2)
            inset(-dp(20), -dp(20))
        }

    init {
        (listOf(field, vitals, status, pad, goal, line, surface, menu, grow) + recipes.values + belt).forEach(::addView)
        clipChildren = false
        clipToPadding = false
        isPresent = false
    }

    fun show(screen: Screen) {
        isPresent = screen.dive != null
        goal.show(screen.goal.takeIf { isPresent })
        line.show(screen.line.takeIf { isPresent })
        val dive = screen.dive ?: return
        arrangement = screen.arrangement
        vitals.show(dive)
        status.say(dive.statusText)
        pad.show(dive.padText, dive.isAbsorbing)
        menu.show(dive.menu)
        surface.show(dive.surface)
        grow.show(dive.grow, dive.grow?.label.orEmpty())
        belt.forEachIndexed { index, button ->
            val control = dive.belt.getOrNull(index)
            button.show(control, control?.label.orEmpty())
        }
        for ((glyph, button) in recipes) {
            val recipe = dive.recipes.find { it.make.glyph == glyph }
            button.isPresent = recipe != null
            recipe?.let(button::show)
        }
        if (dive.steersLeft != steersLeft) requestLayout()
        steersLeft = dive.steersLeft
    }

    override fun arrange(room: Rect, arrangement: Arrangement) {
        put(field, Rect(0, 0, measuredWidth, measuredHeight))
        val isWide = arrangement.dive == DiveArrangement.WIDE
        val isLow = arrangement.dive == DiveArrangement.LOW
        // Text stays above this, clear of the cell in the middle, and buttons below it.
        val headBottom = measuredHeight / 2 - dp(if (isWide || isLow) 20 else 56)
        val foot = Rect(room).apply { top = if (isWide) top + dp(TARGET_DP) + gap else headBottom }
        if (isWide) arrangeWideHead(room, headBottom) else arrangeNarrowHead(room, headBottom)
        if (isLow) arrangeLowFoot(foot) else arrangeFoot(foot, isWide)

        take(status, room, Gravity.TOP or Gravity.CENTER_HORIZONTAL, atMost(room.width()))
        val below = Rect(foot).apply { top = measuredHeight / 2 + dp(20) }
        val steeringSide = if (steersLeft) Gravity.LEFT else Gravity.RIGHT
        if (!isPlaced(status)) take(status, below, Gravity.TOP or steeringSide, atMost(foot.width() / 2))
        bannerArea.set(room.left, room.top, room.right, room.top)
    }

    private fun arrangeNarrowHead(room: Rect, headBottom: Int) {
        val corner = Rect(room).apply { right = putCornerButtons(room) }
        take(vitals, room, Gravity.TOP or Gravity.LEFT, exactly(corner.width()))
        val underVitals = Rect(room).apply { bottom = headBottom }
        take(goal, room, Gravity.TOP, exactly(room.width()))
        room.bottom = headBottom
        // In a low window a line stands in for the goal, or for the vitals too, until it has been read.
        for ((place, displaced) in listOf(room to null, underVitals to goal, corner to vitals)) {
            if (!line.isPresent || isPlaced(line)) break
            displaced?.let(::drop)
            take(line, place, Gravity.TOP, exactly(place.width()))
            room.top = place.top
        }
    }

    private fun arrangeWideHead(room: Rect, headBottom: Int) {
        val side = Rect(room).apply { right = left + (width() / 3).coerceIn(dp(216), dp(320)) }
        for (part in listOf(vitals, goal)) take(part, side, Gravity.TOP, exactly(side.width()))
        room.set(side.right + gap, room.top, putCornerButtons(room) - dp(12), room.bottom)
        take(line, room, Gravity.TOP or Gravity.CENTER_HORIZONTAL, exactly(minOf(room.width(), dp(520))))
        room.bottom = headBottom
    }

    /** Returns the right edge of what they leave. */
    private fun putCornerButtons(room: Rect): Int {
        val side = dp(TARGET_DP)
        return listOf(menu, surface).filter { it.isPresent }.fold(room.right) { right, button ->
            put(button, Rect(right - side, room.top, right, room.top + side))
            right - side - gap
        }
    }

    /** The recipes curve around the pad. Grow and the belt climb the edge above them, as far as there is room. */
    private fun arrangeFoot(foot: Rect, isWide: Boolean) {
        val (across, up) = dp(60) to dp(70)
        val padHeight = if (pad.isPresent) dp(100) else up
        putFromCorner(pad, foot, dp(12), 0, dp(96), dp(96))
        val aroundPad = listOf(0 to padHeight, across to padHeight, 2 * across to up, 2 * across to 0)
        val inBlock = listOf(0 to 0, across to 0, 0 to up, across to up)
        for ((button, place) in recipes.values.zip(if (pad.isPresent) aroundPad else inBlock)) {
            putFromCorner(button, foot, place.first, place.second, across, up - dp(4))
        }
        val base = padHeight + up
        val rows = ((foot.height() - base) / up).coerceAtLeast(1)
        (listOf(grow) + belt).forEachIndexed { index, button ->
            // A turned phone has its spare room beside the recipes, and an upright one above them.
            val (column, upward) = when {
                isWide && index >= rows -> 3 + (index - rows) / 2 to (index - rows) % 2 * up
                else -> index / rows to base + index % rows * up
            }
            putFromCorner(button, foot, column * across, upward, across, up - dp(4))
        }
    }

    /** Two rows of bare discs. */
    private fun arrangeLowFoot(foot: Rect) {
        val (side, pitch) = dp(TARGET_DP) to dp(TARGET_DP + 3)
        for ((row, parts) in listOf(listOf(pad) + recipes.values, listOf(grow) + belt).withIndex()) {
            parts.filter { it.isPresent }.forEachIndexed { index, part ->
                putFromCorner(part, foot, index * pitch, row * pitch, side, side)
            }
        }
    }

    /** From the bottom corner of the side that does not steer. */
    private fun putFromCorner(view: View, foot: Rect, inward: Int, upward: Int, width: Int, height: Int) {
        val left = if (steersLeft) foot.right - inward - width else foot.left + inward
        put(view, Rect(left, foot.bottom - upward - height, left + width, foot.bottom - upward))
    }
}
