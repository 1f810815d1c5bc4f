package app.grows.harness

import android.os.SystemClock
import app.grows.dive.DiveButton
import app.grows.ui.Emphasis
import app.grows.widget.dp
import kotlin.math.PI
import kotlin.math.cos
import kotlin.math.sin

private const val REACTION_MILLIS = 300L

/** What a screen reader is told of the gold arrow. */
val Phone.guide: String get() = world.stateDescription?.toString().orEmpty()

/** What it is told of a red circle, at once. */
val Phone.threat: String? get() = world.contentDescription?.toString()?.takeIf { "o'clock" in it }

val Phone.goalText: String? get() = screen.goal?.control?.label

fun hourIn(words: String): Int? = Regex("""(\d+) o'clock""").find(words)?.groupValues?.get(1)?.toInt()

/** A new player's two thumbs. They go where the arrow points, flinch from attacks, and press whatever is ringed. */
class Diver(private val phone: Phone, private val onShopping: () -> Unit = {}) {
    private var stick: Int? = null
    private var mouth: Int? = null
    private var reactions = 0
    private val stickBase get() = Point(phone.world.width * 0.2f, phone.world.height * 0.7f)

    fun steer(hour: Int) {
        val (angle, reach) = hour * PI.toFloat() / 6 to phone.root.dp(56)
        val thumb = stick ?: phone.thumbs.down(stickBase).also { stick = it }
        phone.thumbs.move(thumb, stickBase.moved(reach * sin(angle), -reach * cos(angle)))
    }

    fun absorb() {
        val pad = Point(
            phone.world.width - phone.root.dp(68).toFloat(),
            phone.world.height - phone.root.dp(76).toFloat(),
        )
        if (mouth == null) mouth = phone.thumbs.down(pad)
    }

    fun letGo() {
        listOfNotNull(stick, mouth).forEach(phone.thumbs::up)
        stick = null
        mouth = null
    }

    /** Looks, acts, and lets the time pass that a person would need before acting again. */
    fun react(): Unit = with(phone) {
        val buttons = visibleViews().filterIsInstance<DiveButton>().filter { it.isEnabled }
        val ignored = if (dive.grow?.emphasis == Emphasis.PRIMARY) setOf("Surface") else setOf("Surface", "Grow")
        val wanted = buttons.find { it.isSelected && it.name !in ignored }
            ?: buttons.find { it.name.startsWith("Make") && shows("make a protein") }
        if (wanted?.name == "Grow") return shop()
        steer(threat?.let(::hourIn)?.plus(4) ?: hourIn(guide) ?: (reactions++ / 2))
        if (wanted == null) {
            absorb()
        } else {
            mouth?.let(thumbs::up)
            mouth = null
            thumbs.tap(reveal(wanted).middle)
        }
        pass(REACTION_MILLIS)
    }

    /** Buys the first thing that it can. */
    private fun shop() = with(phone) {
        letGo()
        press("Grow")
        rest()
        onShopping()
        val wares = cards.filter { it.id != null }
        press(wares.first().title)
        if (frontTitle == "Grow") press("Swim on")
        rest()
    }
}

/** Plays the open chapter to its last page, stopping at each goal. */
fun Phone.playChapter(stopAt: (name: String) -> Unit) {
    val seen = mutableSetOf<String?>(null, "")
    val diver = Diver(this) { if (seen.add("grow ${screen.pages.last().portrait?.lines?.last()}")) stopAt("grow") }
    val start = SystemClock.uptimeMillis()
    fun seconds() = ((SystemClock.uptimeMillis() - start) / 1000).toInt()
    var goal = ""
    var goalSeconds = 0
    while (screen.dive != null) {
        if (goalText.orEmpty() != goal) {
            goal = goalText.orEmpty()
            goalSeconds = seconds()
        }
        if (seconds() - goalSeconds > 180) {
            stopAt("stuck")
            throw AssertionError("stuck at \"$goal\", led by \"$guide\", with ${visibleTexts()}")
        }
        if (seconds() > goalSeconds + 1 && seen.add(goal)) stopAt(goal)
        if (threat != null && seen.add("threat")) stopAt("threat")
        if (shows("Gnawing… 5") && seen.add("gnawing")) stopAt("gnawing")
        diver.react()
    }
    diver.letGo()
    // A win stays in view for three seconds.
    pass(4200)
    stopAt("end")
}
