package app.grows.device

import android.app.Activity
import android.window.OnBackInvokedCallback
import android.window.OnBackInvokedDispatcher

/** Takes Back only while the game has a use for it, so that otherwise predictive Back shows the launcher. */
internal class Api33Back(private val activity: Activity, onBack: () -> Unit) {
    private val callback = OnBackInvokedCallback { onBack() }
    private var isRegistered = false

    fun intercept(isWanted: Boolean) {
        if (isWanted == isRegistered) return
        isRegistered = isWanted
        val dispatcher = activity.onBackInvokedDispatcher
        if (isWanted) {
            dispatcher.registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, callback)
        } else {
            dispatcher.unregisterOnBackInvokedCallback(callback)
        }
    }
}
