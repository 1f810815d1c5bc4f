package app.grows.look

import android.content.Context
import app.grows.ui.Glyph

/** A glyph's drawable is named after it, so a new one needs no code. */
fun Context.drawableId(glyph: Glyph): Int =
    resources.getIdentifier("glyph_${glyph.name.lowercase()}", "drawable", packageName)
