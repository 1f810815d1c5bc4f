package app.grows.harness

import android.graphics.Bitmap
import android.graphics.BitmapFactory
import android.graphics.Canvas
import android.os.SystemClock
import android.view.View
import app.grows.look.Palette
import app.grows.ui.PageLayout
import app.grows.widget.children
import java.io.File

/** The views over the renderer's own frame, which Robolectric has no surface to show. */
fun Phone.screenshot(): Bitmap {
    val picture = if (screen.pages.any { it.layout == PageLayout.FULL }) blankPicture() else mapPicture()
    val canvas = Canvas(picture)
    val overlay = root.children - world
    for (layer in overlay.filter { it.visibility == View.VISIBLE }) {
        canvas.saveLayerAlpha(null, (255 * layer.alpha).toInt())
        layer.draw(canvas)
        canvas.restore()
    }
    return picture
}

fun Phone.mapPicture(): Bitmap {
    val png = session.renderer.display.picture(session.engine, SystemClock.uptimeMillis().toULong() * 1_000_000u)
        ?: return blankPicture()
    return BitmapFactory.decodeByteArray(png, 0, png.size).copy(Bitmap.Config.ARGB_8888, true)
}

private fun Phone.blankPicture() =
    Bitmap.createBitmap(root.width, root.height, Bitmap.Config.ARGB_8888).apply { eraseColor(Palette.DEEP) }

fun View.drawToBitmap(): Bitmap = Bitmap.createBitmap(width, height, Bitmap.Config.ARGB_8888).also { draw(Canvas(it)) }

/** Every colour that it draws. */
fun View.colours(): Set<Int> =
    IntArray(width * height).also { drawToBitmap().getPixels(it, 0, width, 0, 0, width, height) }.toSet()

/** As a JPEG or a PNG, by the file's ending. */
fun Bitmap.writeTo(file: File) {
    val format = if (file.extension == "jpg") Bitmap.CompressFormat.JPEG else Bitmap.CompressFormat.PNG
    file.parentFile!!.mkdirs()
    file.outputStream().use { compress(format, 90, it) }
}
