package app.grows.device

import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import app.grows.ui.Input
import java.time.LocalDate

/** Tells the core the date, at [start] and whenever it may have changed until [stop]. */
class Calendar(private val context: Context, private val send: (Input) -> Unit) {
    /** Gregorian whatever the language, and in the device's time zone. Tests put their own here. */
    var today: () -> LocalDate = { LocalDate.now() }

    private val onChange = object : BroadcastReceiver() {
        override fun onReceive(context: Context, intent: Intent) = report()
    }

    fun start() {
        val changes = IntentFilter(Intent.ACTION_DATE_CHANGED)
        changes.addAction(Intent.ACTION_TIME_CHANGED)
        changes.addAction(Intent.ACTION_TIMEZONE_CHANGED)
        context.registerReceiver(onChange, changes)
        report()
    }

    fun stop() = context.unregisterReceiver(onChange)

    private fun report() {
        val date = today()
        send(Input.SetDate(date.year, date.monthValue.toUByte(), date.dayOfMonth.toUByte()))
    }
}
