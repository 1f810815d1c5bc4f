package app.grows.files

import android.app.Activity
import android.content.ActivityNotFoundException
import android.content.ClipboardManager
import android.content.Intent
import app.grows.Session
import app.grows.ui.Input
import app.grows.wellFormed

/** Sends and receives text: the share sheet, the clipboard, and what other apps share. */
internal class Messages(private val activity: Activity, private val session: Session) {
    fun share(words: String) {
        val offer = Intent(Intent.ACTION_SEND).setType(TEXT_TYPE).putExtra(Intent.EXTRA_TEXT, words)
        try {
            activity.startActivity(Intent.createChooser(offer, null))
        } catch (missing: ActivityNotFoundException) {
            session.send(Input.Exported(missing.reason))
        }
    }

    /** Only text that is in the clip itself: a clip that points at a document could hold up the main thread. */
    fun paste() {
        val clip = activity.getSystemService(ClipboardManager::class.java)?.primaryClip
        send(List(clip?.itemCount ?: 0) { clip?.getItemAt(it)?.text }.filterNotNull().joinToString("\n"))
    }

    /** Says whether [intent] brought text. A file may come with a caption, which does not count. */
    fun receive(intent: Intent): Boolean {
        if (intent.action != Intent.ACTION_SEND || intent.type != TEXT_TYPE) return false
        // Another app's extras may hold anything, even classes that cannot be unpacked here.
        send(runCatching { intent.getCharSequenceExtra(Intent.EXTRA_TEXT) }.getOrNull() ?: return false)
        return true
    }

    private fun send(words: CharSequence) = session.send(Input.Pasted(words.take(MOST_CHARS).toString().wellFormed()))

    private companion object {
        const val TEXT_TYPE = "text/plain"
        const val MOST_CHARS = 100_000
    }
}
