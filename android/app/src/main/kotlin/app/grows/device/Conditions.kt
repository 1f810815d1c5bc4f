package app.grows.device

import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import android.database.ContentObserver
import android.os.Handler
import android.os.Looper
import android.os.PowerManager
import android.provider.Settings
import app.grows.ui.Input

/** Tells the core of heat, battery saver and removed animations, between [start] and [stop]. */
internal class Conditions(private val context: Context, private val send: (Input) -> Unit) {
    private val power = context.getSystemService(PowerManager::class.java)!!
    private val onHeat = PowerManager.OnThermalStatusChangedListener { report() }
    private val onBatterySaver = object : BroadcastReceiver() {
        override fun onReceive(context: Context, intent: Intent) = report()
    }
    private val onAnimationScale = object : ContentObserver(Handler(Looper.getMainLooper())) {
        override fun onChange(isOwnChange: Boolean) = report()
    }

    fun start() {
        power.addThermalStatusListener(onHeat)
        context.registerReceiver(onBatterySaver, IntentFilter(PowerManager.ACTION_POWER_SAVE_MODE_CHANGED))
        val scale = Settings.Global.getUriFor(Settings.Global.ANIMATOR_DURATION_SCALE)
        context.contentResolver.registerContentObserver(scale, false, onAnimationScale)
        report()
    }

    fun stop() {
        power.removeThermalStatusListener(onHeat)
        context.unregisterReceiver(onBatterySaver)
        context.contentResolver.unregisterContentObserver(onAnimationScale)
    }

    private fun report() {
        val scale = Settings.Global.getFloat(context.contentResolver, Settings.Global.ANIMATOR_DURATION_SCALE, 1f)
        send(
            Input.SetConditions(
                hot = power.currentThermalStatus >= PowerManager.THERMAL_STATUS_MODERATE,
                savingBattery = power.isPowerSaveMode,
                reducedMotion = scale == 0f,
            ),
        )
    }
}
