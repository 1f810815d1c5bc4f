package app.grows.row

import android.text.Editable
import android.text.InputType
import android.text.TextWatcher
import android.view.View
import android.view.inputmethod.EditorInfo
import android.view.inputmethod.InputMethodManager
import android.widget.EditText
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.styled
import app.grows.look.text
import app.grows.ui.Input
import app.grows.ui.PageRow
import app.grows.wellFormed
import app.grows.widget.Part
import app.grows.widget.column
import app.grows.widget.dp
import app.grows.widget.pad

/** One line of text. The keyboard comes only when it is tapped, and goes with it. */
internal class FieldRow(private val host: Host) :
    TextWatcher,
    View.OnAttachStateChangeListener {
    private val context = host.context
    private val label = context.text(TextStyle.FAINT)
    private val help = context.text(TextStyle.FAINT)
    private val field = EditText(context).styled(TextStyle.STRONG).apply {
        id = View.generateViewId()
        inputType = InputType.TYPE_CLASS_TEXT or InputType.TYPE_TEXT_FLAG_CAP_SENTENCES
        imeOptions = EditorInfo.IME_ACTION_DONE
        importantForAutofill = View.IMPORTANT_FOR_AUTOFILL_NO
        isSaveEnabled = false
        minHeight = dp(52)
        background = rounded(Palette.DEEP, 14, Palette.GLOW)
        pad(14, 8)
    }
    private var shown: PageRow.Field? = null

    val part: Part<PageRow.Field> = Part(context.column(6, label, field, help)) { row ->
        label.say(row.label)
        help.say(row.help)
        if (row.revision != shown?.revision) {
            // Text that came from the core is not sent back to it.
            shown = null
            field.setText(row.text)
            field.setSelection(field.length())
        }
        shown = row
    }

    init {
        label.labelFor = field.id
        field.addTextChangedListener(this)
        field.addOnAttachStateChangeListener(this)
    }

    override fun afterTextChanged(text: Editable) {
        shown?.let { host.send(Input.Edit(it.id, text.toString().wellFormed())) }
    }

    override fun onViewDetachedFromWindow(view: View) {
        context.getSystemService(InputMethodManager::class.java)?.hideSoftInputFromWindow(view.windowToken, 0)
    }

    override fun onViewAttachedToWindow(view: View) = Unit

    override fun beforeTextChanged(text: CharSequence, start: Int, count: Int, after: Int) = Unit

    override fun onTextChanged(text: CharSequence, start: Int, before: Int, count: Int) = Unit
}
