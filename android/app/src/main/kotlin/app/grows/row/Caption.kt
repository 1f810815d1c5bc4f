package app.grows.row

import android.content.Context
import android.view.View
import app.grows.look.TextStyle
import app.grows.look.say
import app.grows.look.text
import app.grows.widget.Flow
import app.grows.widget.column
import app.grows.widget.isPresent

/** A row's label with its value opposite, and a line of help beneath. */
internal class Caption(context: Context) {
    private val label = context.text(TextStyle.BODY)
    private val value = context.text(TextStyle.VALUE)
    private val help = context.text(TextStyle.FAINT)
    private val top = Flow(context, 6, Flow.Slack.BETWEEN).apply { listOf(label, value).forEach(::addView) }
    val view: View = context.column(1, top, help)

    fun show(labelText: String, valueText: String, helpText: String) {
        label.say(labelText)
        value.say(valueText)
        help.say(helpText)
        view.isPresent = label.isPresent || value.isPresent || help.isPresent
    }
}
