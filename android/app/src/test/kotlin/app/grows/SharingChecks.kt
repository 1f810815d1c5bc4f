package app.grows

import android.content.Intent
import android.graphics.BitmapFactory
import android.net.Uri
import app.grows.files.OutboxProvider
import app.grows.harness.OnPhone
import app.grows.harness.Phone
import app.grows.harness.assertShows
import app.grows.harness.control
import app.grows.harness.frontTitle
import app.grows.harness.press
import app.grows.harness.step
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import java.io.File

/** Pictures, time-lapses and cards go out by the share sheet, drawn by the real renderer. */
abstract class SharingChecks : OnPhone() {
    /** Waits for the share sheet. Gives the file as the receiving app reads it, and its message. */
    @Suppress("DEPRECATION")
    private fun Phone.shared(type: String, keptAs: String): Pair<ByteArray, String> {
        repeat(20) { if (frontTitle?.endsWith("…") == true) rest() }
        val offer = shadowOf(activity).nextStartedActivity.getParcelableExtra<Intent>(Intent.EXTRA_INTENT)!!
        val uri = offer.getParcelableExtra<Uri>(Intent.EXTRA_STREAM)!!
        val outbox = Robolectric.setupContentProvider(OutboxProvider::class.java)
        assertEquals(type to type, offer.type to outbox.getType(uri))
        val bytes = outbox.openAssetFile(uri, "r")!!.createInputStream().use { it.readBytes() }
        File("screenshots/$keptAs").apply { parentFile!!.mkdirs() }.writeBytes(bytes)
        return bytes to offer.getStringExtra(Intent.EXTRA_TEXT)!!
    }

    @Test
    fun `a picture is as large as the map`() = paused {
        press("Menu", "Share", "Picture")
        val (png, message) = shared("image/png", "shared-picture.png")
        val picture = BitmapFactory.decodeByteArray(png, 0, png.size)
        assertEquals(world.width to world.height, picture.width to picture.height)
        assertTrue(message, hud.clockText in message)
        assertNull(frontTitle)
    }

    @Test
    fun `a time-lapse is offered once there is history`() = paused {
        press("Menu", "Share")
        assertShows("too little history")
        assertFalse(control("Time-lapse").isEnabled)
        step(130)
        press("Time-lapse")
        assertEquals("GIF89a", String(shared("image/gif", "shared-time-lapse.gif").first, 0, 6))
    }
}
