package app.grows

/** Replaces unpaired surrogates. The bindings throw on one, and keyboards and other apps can send them. */
fun String.wellFormed(): String = String(toByteArray())
