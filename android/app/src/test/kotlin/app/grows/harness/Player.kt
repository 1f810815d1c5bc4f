package app.grows.harness

import android.graphics.Rect
import android.view.View
import android.view.ViewGroup
import android.view.inputmethod.EditorInfo
import android.widget.EditText
import android.widget.SeekBar
import android.widget.TextView
import app.grows.core.stateHash
import app.grows.hud.MinimapView
import app.grows.page.BannerView
import app.grows.page.PageView
import app.grows.ui.Input
import app.grows.ui.PageRow
import app.grows.widget.ControlButton
import app.grows.widget.children
import app.grows.widget.isReachable
import app.grows.widget.withDescendants
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import java.io.File

// What a player sees on a phone, and does to it. All of it goes through the views.

fun Phone.visibleViews(): List<View> = root.withDescendants().filter { it.isShown }

/** Those that a screen reader can get at. */
fun Phone.reachableViews(): List<View> = visibleViews().filter { view ->
    generateSequence(view.parent as? ViewGroup) { it.parent as? ViewGroup }.all { it.isReachable }
}

fun Phone.visibleTexts(): List<String> = visibleViews().filterIsInstance<TextView>().map { it.text.toString() }

fun Phone.shows(words: String) = visibleTexts().any { words in it }

fun Phone.assertShows(words: String) = assertTrue("no \"$words\" in ${visibleTexts()}", shows(words))

val Phone.frontTitle get() = reachableViews().lastOrNull { it is PageView }?.accessibilityPaneTitle?.toString()

val Phone.banner: View? get() = visibleViews().find { it.parent is BannerView }

/** The first line of what a screen reader would say. */
val View.name: String
    get() {
        val label = (parent as? ViewGroup)?.children?.find { id != View.NO_ID && it.labelFor == id }
        val own =
            label?.name ?: contentDescription
                ?: withDescendants().firstNotNullOfOrNull { (it as? TextView)?.takeIf(View::isShown)?.text }
        return own?.lines()?.first().orEmpty()
    }

fun Phone.control(name: String): View {
    val controls = reachableViews().filter { it.isClickable || it is SeekBar }
    return controls.lastOrNull { it.name == name }
        ?: throw AssertionError("no \"$name\" in ${controls.map { it.name }}")
}

fun Phone.press(vararg names: String) = names.forEach { press(control(it)) }

fun Phone.press(control: View) {
    fingers.tap(reveal(control).middle)
    rest()
}

/** Drags a slider from its middle to a share of its length. */
fun Phone.slideTo(name: String, share: Float) {
    val track = reveal(control(name))
    fingers.drag(track.middle, Point(track.left + share * track.width(), track.exactCenterY()))
    rest()
}

/** One of those that a screen reader offers on the map. */
fun Phone.useMapAction(label: String) {
    val action = world.createAccessibilityNodeInfo()!!.actionList.single { it.label == label }
    assertTrue(world.performAccessibilityAction(action.id, null))
    pass(600)
}

/** Inspects the creature in the middle of the map, as where a design has just been released. */
fun Phone.pickCreature() {
    useMapAction("Inspect the middle")
    control("Follow")
}

/** Scrolls to a view, and gives the part of it that is on the screen. */
fun Phone.reveal(view: View): Rect {
    view.requestRectangleOnScreen(Rect(0, 0, view.width, view.height), true)
    return Rect().also { assertTrue("${view.name} is off the screen", view.getGlobalVisibleRect(it)) }
}

fun Phone.tapMap(place: Point) {
    fingers.tap(place)
    // It might yet be a double tap.
    pass(320)
    rest()
}

val Phone.middle get() = Point(world.width / 2f, world.height / 2f)

/** The point of the map under a point of the screen, in shares of the map, as the minimap has it. */
fun Phone.mapPointAt(place: Point): Point = hud.minimap!!.run {
    Point(left + (right - left) * place.x / world.width, top + (bottom - top) * place.y / world.height)
}

fun Phone.assertUnder(expected: Point, place: Point, withinPx: Float = 3f) {
    val actual = mapPointAt(place)
    val tolerance = span * withinPx / world.width
    assertEquals(expected.x, actual.x, tolerance)
    assertEquals(expected.y, actual.y, tolerance * 1.2f)
}

/** The minimap tells where the camera is only while no edge of the map is in view. */
fun Phone.centreMap() {
    press(visibleViews().single { it is MinimapView })
    pass(600)
}

/** The part of the map that is in view. */
val Phone.frame get() = hud.minimap!!.copy(picture = 0u)

/** The share of the map's width that is in view. */
val Phone.span get() = hud.minimap!!.run { right - left }

/** Minutes since the first midnight, read from the clock. */
val Phone.minute: Int
    get() {
        val clock = visibleTexts().firstNotNullOf { Regex("""^Day (\d+), (\d+):(\d+)$""").find(it) }
        val (day, hour, minute) = clock.groupValues.drop(1).map(String::toInt)
        return ((day - 1) * 24 + hour) * 60 + minute
    }

val Phone.creatures: Int
    get() = hud.populationText.also(::assertShows).substringBefore(' ').filter(Char::isDigit).toInt()

/** The state hash of the world in play, by way of the save that pausing the activity brings about. */
fun Phone.savedHash(slot: Int = 1): String {
    controller.pause()
    pass(4 * FRAME_MILLIS)
    controller.resume()
    return stateHash(File(worlds, "$slot.grows").path)
}

/** The names on the page of saved worlds. */
val Phone.listedWorlds: List<String>
    get() = screen.pages.last().rows.filterIsInstance<PageRow.Entry>().map { it.card.title }.onEach(::assertShows)

fun Phone.goHome() = press("Menu", "Home")

/** Opens the page of one saved world, from the list of them. */
fun Phone.openMore(world: String) = press(control(world).withDescendants().last { it is ControlButton })

fun Phone.type(words: String) {
    val field = reachableViews().filterIsInstance<EditText>().single()
    press(field)
    field.selectAll()
    field.onCreateInputConnection(EditorInfo()).commitText(words, 1)
    rest()
}

/** Plays on at once, as many presses of Step would. */
fun Phone.step(minutes: Int) {
    repeat(minutes) { session.send(Input.Press(hud.step.id)) }
    rest()
}

/** Saves of this slot fail until the folder that this returns is deleted, since they are written to its name first. */
fun Phone.blockSaves(slot: Int) = File(worlds, "$slot.part").apply { check(mkdir()) }
