package app.grows

import android.content.Context
import android.view.HapticFeedbackConstants
import android.view.View
import app.grows.ui.Input

/** What every view needs: its activity, the core, and the player's settings for motion and haptics. */
class Host(val context: Context, val session: Session) {
    val reducesMotion: Boolean get() = session.screen?.reducedMotion == true

    fun send(input: Input): Unit = session.send(input)

    fun press(view: View, id: ULong) {
        feel(view, HapticFeedbackConstants.VIRTUAL_KEY)
        send(Input.Press(id))
    }

    fun feel(view: View, feedback: Int) {
        if (session.screen?.haptics == true) view.performHapticFeedback(feedback)
    }
}
