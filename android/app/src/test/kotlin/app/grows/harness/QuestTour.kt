package app.grows.harness

import app.grows.ui.PageRow
import app.grows.widget.dp
import org.junit.Assert.assertEquals
import kotlin.math.PI
import kotlin.math.cos
import kotlin.math.sin

/** The screens of a dive, from a Wild world's bare map and back to it. */
internal fun Phone.tourDive(visit: (String, String?) -> Unit) {
    press("Dive")
    pass(1000)
    visit("dive", null)
    press("Grow")
    visit("grow", "Grow")
    press("Swim on", "Menu")
    visit("dive-menu", "Paused")
    press("Surface")
    pass(1000)
}

/** The screens of the story and the challenges, from Home and back to it. */
internal fun Phone.tourQuests(visit: (String, String?) -> Unit) {
    press("Story")
    visit("story", "Story")
    press("Start chapter 1")
    pass(1000)
    visit("chapter", null)
    goHome()
    press("Challenges")
    visit("challenges", "Challenges")
    openHarvest()
    visit("briefing", null)
    press("Start")
    visit("challenge", null)
    press("Done")
    visit("challenge-map", null)
    while (screen.pages.isEmpty()) step(200)
    pass(1000)
    visit("outcome", "Out of time")
    press("Challenges", "Back")
}

/** From a first launch, by touch alone. */
fun Phone.playTutorialChapters(stopAt: (name: String) -> Unit) {
    stopAt("first launch")
    press("Story")
    stopAt("story")
    press("Start chapter 1")
    pass(1500)
    stopAt("opening")
    frameMillis = 100
    for (number in 1..3) {
        if (number > 1) press("Next")
        playChapter { stopAt("$number $it") }
        assertEquals("Chapter complete", frontTitle)
    }
    press("Chapters")
    rest()
    stopAt("story after")
}

val Phone.cards get() = screen.pages.last().rows.filterIsInstance<PageRow.Entry>().map { it.card }

private fun Phone.openHarvest() = press(cards.single { "A hundred diamonds" in it.title }.title)

/** From a first launch: draws a pen of boulders, seeds an amoeba in it, and waits for the diamonds. */
fun Phone.winHarvest(stopAt: (name: String) -> Unit) {
    press("Skip")
    goHome()
    stopAt("home")
    press("Challenges")
    stopAt("challenges")
    openHarvest()
    stopAt("briefing")
    press("Start")
    stopAt("start")
    val radius = root.dp(56)
    val turns = List(25) { it * PI.toFloat() / 12 }
    press("Boulder")
    fingers.scribble(turns.map { middle.moved(radius * cos(it), radius * sin(it)) })
    press("Amoeba")
    tapMap(middle)
    stopAt("pen")
    press("Resume", "Faster", "Faster", "Faster", "Done")
    stopAt("growing")
    frameMillis = 100
    repeat(600) { if (screen.pages.isEmpty()) pass(500) }
    pass(1000)
    stopAt("outcome")
}
