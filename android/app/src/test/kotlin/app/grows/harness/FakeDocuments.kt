package app.grows.harness

import android.app.Activity
import android.content.ContentProvider
import android.content.ContentValues
import android.content.Intent
import android.database.MatrixCursor
import android.net.Uri
import android.os.ParcelFileDescriptor
import android.provider.OpenableColumns
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import java.io.File

/** Another app's documents: real files behind a real provider. */
class FakeDocuments : ContentProvider() {
    override fun onCreate() = true

    override fun openFile(uri: Uri, mode: String): ParcelFileDescriptor =
        ParcelFileDescriptor.open(fileAt(uri), ParcelFileDescriptor.parseMode(mode))

    override fun query(uri: Uri, columns: Array<String>?, where: String?, values: Array<String>?, order: String?) =
        MatrixCursor(arrayOf(OpenableColumns.DISPLAY_NAME)).apply { addRow(arrayOf(fileAt(uri).name)) }

    override fun getType(uri: Uri) = null

    override fun insert(uri: Uri, values: ContentValues?) = null

    override fun update(uri: Uri, changes: ContentValues?, where: String?, values: Array<String>?) = 0

    override fun delete(uri: Uri, where: String?, values: Array<String>?) = 0

    fun fileAt(uri: Uri) = File(File(requireContext().dataDir, "documents").apply { mkdirs() }, uri.lastPathSegment!!)

    fun place(name: String): Uri = Uri.Builder().scheme("content").authority(AUTHORITY).appendPath(name).build()

    fun put(name: String, bytes: ByteArray) = place(name).also { fileAt(it).writeBytes(bytes) }

    companion object {
        private const val AUTHORITY = "test.documents"

        fun install(): FakeDocuments = Robolectric.setupContentProvider(FakeDocuments::class.java, AUTHORITY)
    }
}

/** The picker or share sheet that the app has just asked for. */
fun Phone.nextRequest() = shadowOf(activity).nextStartedActivityForResult!!

/** Answers a picker, with null for backing out. */
fun Phone.answer(requestCode: Int, place: Uri?) {
    val result = if (place == null) Activity.RESULT_CANCELED else Activity.RESULT_OK
    // Its replacement cannot answer a request that an earlier activity made.
    @Suppress("DEPRECATION")
    shadowOf(activity).callOnActivityResult(requestCode, result, place?.let { Intent().setData(it) })
    rest()
}

/** Opens a file with the running app, as a file manager would. */
fun Phone.view(place: Uri) {
    controller.newIntent(Intent(Intent.ACTION_VIEW, place))
    rest()
}
