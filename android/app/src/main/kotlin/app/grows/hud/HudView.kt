package app.grows.hud

import android.graphics.Rect
import android.view.Gravity
import android.widget.TextView
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.faded
import app.grows.look.glass
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.page.PageView
import app.grows.quest.GoalStrip
import app.grows.quest.LineView
import app.grows.ui.Arrangement
import app.grows.ui.Hud
import app.grows.ui.Screen
import app.grows.widget.ANY_SIZE
import app.grows.widget.ControlButton
import app.grows.widget.Overlay
import app.grows.widget.atMost
import app.grows.widget.buttons
import app.grows.widget.children
import app.grows.widget.column
import app.grows.widget.dp
import app.grows.widget.exactly
import app.grows.widget.isPresent
import app.grows.widget.legends
import app.grows.widget.line
import app.grows.widget.pad
import app.grows.widget.stopTouches

/** The controls around the map, and the panel or prompt among them, placed as the core's [Arrangement] says. */
class HudView(host: Host) : Overlay(host.context) {
    private val dashboard = Dashboard(host)
    private val bar = ControlBar(host)
    private val tray = TrayView(host)
    private val shortcutLine = context.line(8)
    private val shortcuts = shortcutLine.buttons(host, ControlButton.Form.DISC)
    private val status = note(Palette.SUN)
    private val filter = note(Palette.FOAM)
    private val key = context.column(6).apply {
        background = glass(14)
        pad(12, 8)
    }
    private val legends = key.legends(TextStyle.HUD_FAINT)
    private val minimap = MinimapView(host)
    private val goal = GoalStrip(host)
    private val line = LineView(host)
    private val parts = listOf(dashboard, goal, line, status, filter, key, minimap, shortcutLine, bar.view, tray)
    private var shown: Hud? = null

    override val gap: Int = dp(8)

    init {
        parts.forEach(::addView)
        parts.forEach { it.isPresent = false }
        // A near miss on a button must not pick the cell beneath it.
        for (solid in listOf(dashboard, shortcutLine, bar.view, tray)) solid.stopTouches()
    }

    fun show(screen: Screen) {
        val hud = screen.hud
        arrangement = screen.arrangement
        goal.show(screen.goal.takeIf { hud != null })
        line.show(screen.line.takeIf { hud != null })
        if (hud == shown) return
        shown = hud
        dashboard.isPresent = hud != null
        bar.view.isPresent = hud != null && hud.tray == null
        hud?.let(dashboard::show)
        hud?.let(bar::show)
        tray.show(hud?.tray)
        shortcuts.show(hud?.takeIf { it.tray == null }?.shortcuts.orEmpty().asReversed())
        status.say(hud?.statusText.orEmpty())
        filter.say(hud?.filterText.orEmpty())
        legends.show(hud?.legends.orEmpty())
        minimap.show(hud?.minimap)
    }

    override fun arrange(room: Rect, arrangement: Arrangement) {
        val isWide = arrangement.isWide
        val main = Rect(room)
        val card = children.filterIsInstance<PageView>().lastOrNull()
        val foot = Gravity.BOTTOM or Gravity.CENTER_HORIZONTAL
        tray.isOneLine = arrangement.isTrayOneLine
        minimap.longestSidePx = dp(arrangement.minimapSideDp)

        val isTrayAcross = arrangement.trayWidthDp > arrangement.mainWidthDp
        if (isTrayAcross) take(tray, main, foot, exactly(minOf(main.width(), dp(arrangement.trayWidthDp))))
        val side = if (isWide) splitOffSide(main, arrangement) else main

        // In one column the card comes first: another part is shown only if the card still fits.
        val tallestCard = minOf(dp(arrangement.tallestCardDp), side.height())
        val keep = if (isWide || card == null) 0 else tallestCard + gap
        if (!isTrayAcross) take(tray, main, foot, exactly(main.width()), keepPx = keep)
        take(bar.view, main, foot, atMost(main.width()), keepPx = keep)
        val shortcutsBottom = main.bottom
        take(shortcutLine, main, Gravity.BOTTOM or if (isWide) Gravity.LEFT else Gravity.RIGHT, ANY_SIZE, keepPx = keep)

        if (arrangement.showsDashboard) take(dashboard, main, Gravity.TOP, exactly(main.width()), keepPx = keep)
        take(goal, side, Gravity.TOP, exactly(side.width()))
        for (column in listOf(main, side)) if (!isPlaced(line)) take(line, column, Gravity.TOP, exactly(column.width()))
        val cardEnd = if (arrangement.isCardAtTop) Gravity.TOP else Gravity.BOTTOM
        card?.let { take(it, side, cardEnd, exactly(side.width()), atMost(minOf(tallestCard, side.height()))) }
        bannerArea.set(if (isWide && card == null) Rect(side).apply { bottom = top } else main)

        for (note in listOf(status, filter)) take(note, main, Gravity.TOP or Gravity.LEFT, atMost(main.width()))
        val edge = if (isWide) Gravity.RIGHT else Gravity.LEFT
        if (arrangement.showsLegends) take(key, side, Gravity.TOP or edge, exactly(minOf(dp(176), side.width())))

        // With no card between them, the minimap goes beside the shortcuts if both fit.
        val fitsBeside = shortcutLine.measuredWidth + gap + minimap.longestSidePx <= main.width()
        if (!isWide && card == null && fitsBeside) side.bottom = shortcutsBottom
        if (minimap.longestSidePx > 0) take(minimap, side, Gravity.BOTTOM or edge, ANY_SIZE)
        // At the top, a banner leaves the middle of the map free for a tool.
        if (!isWide) bannerArea.bottom = if (isPlaced(tray)) bannerArea.top else minOf(bannerArea.bottom, side.bottom)
    }

    /** Narrows [main] to its column, and returns the card's. */
    private fun splitOffSide(main: Rect, arrangement: Arrangement): Rect {
        val side = Rect(main).apply { left = right - dp(arrangement.cardWidthDp) }
        main.right = minOf(main.left + dp(arrangement.mainWidthDp), side.left - gap)
        return side
    }

    private fun note(colour: Int): TextView = context.text(TextStyle.HUD_FAINT).apply {
        setTextColor(colour)
        background = rounded(Palette.GLASS, 14, colour.faded(0.4f))
        pad(12, 6)
    }
}
