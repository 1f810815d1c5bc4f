package app.grows.page

import android.graphics.Point
import android.graphics.Rect
import android.view.ViewGroup
import android.view.accessibility.AccessibilityManager
import android.widget.ScrollView
import app.grows.Host
import app.grows.R
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.arrive
import app.grows.look.rise
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.Banner
import app.grows.ui.Input
import app.grows.widget.ControlButton
import app.grows.widget.atMost
import app.grows.widget.dp
import app.grows.widget.exactly
import app.grows.widget.isPresent
import app.grows.widget.layOutAt
import app.grows.widget.line
import app.grows.widget.pad
import app.grows.widget.stopTouches
import app.grows.widget.stretched

/** A short message, just above the HUD's controls or a page's actions. */
class BannerView(private val host: Host) : ViewGroup(host.context) {
    private val words = context.text(TextStyle.BODY).stretched()
    private val action = ControlButton(host, ControlButton.Form.ACTION)
    private val dismiss = ControlButton(host, ControlButton.Form.ICON, R.drawable.glyph_close)
    private val card = context.line(4, words, action, dismiss)

    // A long message in large letters may be taller than the window.
    private val scroll = ScrollView(context)
    private val place = Point()
    private var bannerArea: Rect? = null
    private var shown: Banner? = null
    private val expire = Runnable { shown?.let { host.send(Input.Press(it.dismiss.id)) } }

    init {
        words.pad(0, 8)
        words.accessibilityLiveRegion = ACCESSIBILITY_LIVE_REGION_POLITE
        card.setPadding(dp(18), dp(4), dp(4), dp(4))
        card.stopTouches()
        scroll.addView(card)
        scroll.isPresent = false
        addView(scroll)
    }

    fun show(banner: Banner?) {
        if (banner == shown) return
        val isNew = banner?.dismiss?.id != shown?.dismiss?.id
        shown = banner
        scroll.isPresent = banner != null
        words.say(banner?.text.orEmpty())
        action.show(banner?.action)
        dismiss.show(banner?.dismiss)
        if (!isNew) return
        removeCallbacks(expire)
        if (banner == null) return
        val (fill, rim) = if (banner.isProblem) PROBLEM_FILL to Palette.CORAL else Palette.SHALLOWS to Palette.GLOW
        scroll.background = rounded(fill, 24, rim)
        scroll.arrive(host)
        scroll.rise(host)
        banner.seconds?.let { postDelayed(expire, timeoutMillis(it.toInt(), banner.action != null)) }
    }

    /** For the parent to call as it measures, with the area that the HUD leaves free, or null if a page covers it. */
    fun keepTo(room: Rect?) {
        if (room != bannerArea) forceLayout()
        bannerArea = room?.let(::Rect)
    }

    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        setMeasuredDimension(MeasureSpec.getSize(widthSpec), MeasureSpec.getSize(heightSpec))
        val (gap, lowest) = dp(8) to measuredHeight - paddingBottom - dp(76)
        val top = paddingTop + gap
        val room = bannerArea ?: Rect(paddingLeft + gap, top, measuredWidth - paddingRight - gap, lowest)
        scroll.measure(exactly(minOf(room.width(), cardWidth)), atMost(lowest - top))
        val y = if (room.height() == 0) room.top else maxOf(top, room.bottom - scroll.measuredHeight)
        place.set(room.centerX() - scroll.measuredWidth / 2, y)
    }

    override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) =
        scroll.layOutAt(place.x, place.y)

    override fun onDetachedFromWindow() {
        removeCallbacks(expire)
        super.onDetachedFromWindow()
    }

    /** Longer for a player who has asked the system for more time to act. */
    private fun timeoutMillis(seconds: Int, hasAction: Boolean): Long {
        val content =
            AccessibilityManager.FLAG_CONTENT_TEXT or if (hasAction) AccessibilityManager.FLAG_CONTENT_CONTROLS else 0
        val manager = context.getSystemService(AccessibilityManager::class.java)!!
        return manager.getRecommendedTimeoutMillis(seconds * 1000, content).toLong()
    }

    private companion object {
        const val PROBLEM_FILL = 0xFF3A1626.toInt()
    }
}
