package app.grows.harness

import app.grows.hud.HudView

private const val LONG_UNDO_MINUTES = 61

/** The screens that only a Wild world has, from its bare map and back to it. */
internal fun Phone.tourWild(visit: (String, String?) -> Unit) {
    tourHistory(visit)
    tourTools(visit)
}

private fun Phone.tourHistory(visit: (String, String?) -> Unit) {
    press("Lineages")
    visit("lineages", "Lineages")
    val name = cards.first().title
    press(name)
    visit("lineage", name)
    press("Back", "Food web")
    visit("food-web", "Food web")
    press("Family tree")
    visit("family-tree", "Family tree")
    press("Charts")
    visit("charts", "Charts")
    press("Chronicle")
    visit("chronicle", "Chronicle")
    press("Back", "Rewind")
    slideTo("Time", 0.8f)
    visit("rewind", "Rewind")
    slideTo("Time", 1f)
    press("Close")
}

private fun Phone.tourTools(visit: (String, String?) -> Unit) {
    press("Tools", "Creature")
    visit("tools", null)
    press("Amoeba")
    useMapAction("Use the tool in the middle")
    visit("tools-amoeba", null)
    press("Undo", "Sun")
    visit("sun", "Climate and mutation")
    press("Close", "Design")
    visit("designer", "Design a creature")
    slideTo("Fur", 0.8f)
    visit("designer-genes", "Design a creature")
    press("Try it in a dish")
    pass(1000)
    visit("dish", "Test dish")
    press("Close", "Release")
    useMapAction("Use the tool in the middle")
    visit("tools-design", null)
    press("Designs…")
    visit("designs", "Designs")
    press("Back", "Done")
    pickCreature()
    visit("creature", null)
    press("Follow")
    visit("following", null)
    press("Close", "Tools", "Chill")
    useMapAction("Use the tool in the middle")
    press("Done")
    step(LONG_UNDO_MINUTES)
    press("Tools", "Undo")
    visit("long-undo", "Go back 1 h 1 min?")
    press("Undo", "Redo", "Undo", "Undo", "Done")
    step(1)
    if (banner != null) press("Dismiss")
}

/** From the page for a new game: starts a pond, and rubs out all that lives in it with one stroke. */
fun Phone.wipeOutLife() {
    press("Pond", "Genesis", "Pause")
    useMapAction("Whole map")
    press("Tools", "Erase", "Brush size", "Brush size", "Brush size")
    val controls = visibleViews().filter { it.parent is HudView }.map(::reveal)
    val x = world.width * 3 / 4
    val bare = Point(x.toFloat(), (1 until world.height).first { y -> controls.none { it.contains(x, y) } }.toFloat())
    val reach = minOf(world.width, world.height) * 0.6f
    val corners = (-4..4).flatMap { line ->
        val across = if (line % 2 == 0) reach else -reach
        listOf(across, -across).map { middle.moved(it, reach * line / 5) }
    }
    fingers.scribble(listOf(bare) + corners)
    rest()
}
