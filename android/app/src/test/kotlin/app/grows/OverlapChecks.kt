package app.grows

import app.grows.harness.OnPhone
import app.grows.harness.Phone
import app.grows.harness.Windows
import app.grows.harness.assertLabelsAreClear
import app.grows.harness.banner
import app.grows.harness.goHome
import app.grows.harness.inspect
import app.grows.harness.name
import app.grows.harness.press
import app.grows.harness.shownLabels
import app.grows.harness.useMapAction
import app.grows.ui.Input
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotNull
import org.junit.Test

/** A banner covers no control, and nothing covers a name on the map. */
abstract class OverlapChecks : OnPhone() {
    private fun Phone.inspectWithBanner(name: String) {
        session.send(Input.ImportFailed("the other app has gone"))
        rest()
        assertNotNull(banner)
        inspect(name)
        press("Dismiss")
    }

    private fun bannersAreClear(window: String, fontScale: Float = 1f) = paused {
        reconfigure(window, fontScale)
        inspectWithBanner("map")
        press("Menu")
        inspectWithBanner("panel")
        press("Close", "Tools", "Creature")
        inspectWithBanner("tray")
        press("Design")
        inspectWithBanner("page with actions")
        press("Back", "Done", "Dive")
        inspectWithBanner("dive")
        press("Surface")
        goHome()
        inspectWithBanner("home")
        press("New game", "World code")
        inspectWithBanner("dialog")
    }

    @Test
    fun `banners are clear on a phone`() = bannersAreClear(Windows.PHONE)

    @Test
    fun `banners are clear in letters of twice the size`() = bannersAreClear(Windows.PHONE, fontScale = 2f)

    @Test
    fun `banners are clear on a turned phone`() = bannersAreClear(Windows.PHONE_TURNED)

    @Test
    fun `banners are clear in a split screen`() = bannersAreClear(Windows.SPLIT)

    @Test
    fun `a name that is dragged under the clock is hidden until it comes out`() = paused {
        goHome()
        press("New game", "Pond", "Genesis", "Pause", "Tools", "Amoeba", "Brush size")
        useMapAction("Use the tool in the middle")
        press("Done")
        val id = hud.labels.first { it.detail.isNotEmpty() }.id
        val seen = (List(24) { -32f } + List(24) { 32f }).map { byY ->
            session.send(Input.Pan(0f, byY))
            pass(48)
            assertLabelsAreClear("panning")
            hud.labels.find { it.id == id }?.let { label -> shownLabels.any { it.name == label.text } }
        }
        assertEquals(listOf(true, false, true), seen.filterNotNull().runs())
    }

    @Test
    fun `every tool can be scrolled to and chosen`() = paused {
        press("Tools")
        for (tool in hud.tray!!.tools.map { it.label } - setOf("Design", "Sun", "Climate")) {
            press(tool)
            assertEquals(tool, hud.tray!!.tools.single { it.selected }.label)
        }
    }

    /** Each value once for as long as it repeats. */
    private fun <T> List<T>.runs(): List<T> = filterIndexed { index, it -> index == 0 || it != this[index - 1] }
}
