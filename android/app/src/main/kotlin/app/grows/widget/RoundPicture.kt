package app.grows.widget

import android.graphics.Rect
import android.view.ViewTreeObserver
import app.grows.Host

/** A small round picture. A strip may have a hundred, so each is fetched only when it comes into view. */
class RoundPicture(host: Host, sideDp: Int) :
    PictureView(host, sideDp / 2),
    ViewTreeObserver.OnPreDrawListener {
    private val side = dp(sideDp)
    private val seenPart = Rect()
    private var unfetchedId: ULong? = null

    fun showOnceSeen(id: ULong?) {
        isPresent = id != null
        unfetchedId = id
        invalidate()
    }

    override fun onPreDraw(): Boolean {
        if (unfetchedId != null && isShown && getGlobalVisibleRect(seenPart)) {
            showPicture(unfetchedId)
            unfetchedId = null
        }
        return true
    }

    override fun onMeasure(widthSpec: Int, heightSpec: Int) = setMeasuredDimension(side, side)

    override fun onAttachedToWindow() {
        super.onAttachedToWindow()
        viewTreeObserver.addOnPreDrawListener(this)
    }

    override fun onDetachedFromWindow() {
        viewTreeObserver.removeOnPreDrawListener(this)
        super.onDetachedFromWindow()
    }
}
