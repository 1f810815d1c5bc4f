package app.grows.files

import android.content.ContentResolver
import android.net.Uri
import android.os.Handler
import android.os.HandlerThread
import android.provider.DocumentsContract
import android.provider.OpenableColumns
import app.grows.core.ByteSource
import app.grows.core.Engine
import app.grows.core.SourceException
import app.grows.ui.Input
import app.grows.wellFormed
import java.io.File
import java.io.FileNotFoundException
import java.io.InputStream
import java.io.OutputStream

/**
 * Copies saves from and to other apps' documents, on a thread of its own.
 * A provider may throw anything, so every exception becomes a message.
 */
class Transfers(private val resolver: ContentResolver, private val engine: Engine) {
    private val worker = Handler(HandlerThread("grows-files").apply { start() }.looper)

    fun copyIn(place: Uri) {
        worker.post {
            try {
                // With a file: address, another app could name this one's private files.
                if (place.scheme != ContentResolver.SCHEME_CONTENT) throw FileNotFoundException(place.toString())
                val stream = resolver.openInputStream(place) ?: throw FileNotFoundException(place.toString())
                stream.use { engine.importSave(nameOf(place).wellFormed(), Chunks(it)) }
            } catch (failure: Exception) {
                engine.send(Input.ImportFailed(failure.reason))
            }
        }
    }

    fun copyOut(file: File, place: Uri) {
        worker.post {
            val outcome = runCatching {
                file.inputStream().use { source -> openForWriting(place).use(source::copyTo) }
            }
            // A partial file could be mistaken for a good backup.
            if (outcome.isFailure) runCatching { DocumentsContract.deleteDocument(resolver, place) }
            engine.send(Input.Exported(outcome.exceptionOrNull()?.reason))
        }
    }

    /** Without "t" the end of a longer file that was there would stay, but some cloud drives refuse it. */
    private fun openForWriting(place: Uri): OutputStream =
        runCatching { resolver.openOutputStream(place, "wt") }.getOrNull()
            ?: resolver.openOutputStream(place, "w")
            ?: throw FileNotFoundException(place.toString())

    /** Not every provider answers queries. */
    private fun nameOf(place: Uri): String = runCatching {
        resolver.query(place, arrayOf(OpenableColumns.DISPLAY_NAME), null, null, null)?.use { row ->
            row.moveToFirst()
            row.getString(row.getColumnIndexOrThrow(OpenableColumns.DISPLAY_NAME))
        }
    }.getOrNull() ?: place.lastPathSegment.orEmpty()

    private class Chunks(private val stream: InputStream) : ByteSource {
        private val buffer = ByteArray(256 * 1024)

        override fun read(): ByteArray = try {
            buffer.copyOf(stream.read(buffer).coerceAtLeast(0))
        } catch (failure: Exception) {
            throw SourceException.Unreadable(failure.reason)
        }
    }
}

internal val Throwable.reason: String get() = localizedMessage?.wellFormed() ?: javaClass.simpleName
