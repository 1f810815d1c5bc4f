package app.grows.row

import android.content.res.ColorStateList
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.Paint
import android.graphics.Path
import android.graphics.PointF
import android.text.TextUtils
import android.view.Gravity
import android.view.View
import android.view.ViewGroup
import android.widget.FrameLayout
import android.widget.ImageView
import android.widget.LinearLayout
import app.grows.Host
import app.grows.look.Palette
import app.grows.look.TextStyle
import app.grows.look.drawableId
import app.grows.look.faded
import app.grows.look.pressable
import app.grows.look.rounded
import app.grows.look.say
import app.grows.look.text
import app.grows.ui.FoodWeb
import app.grows.ui.PageRow
import app.grows.ui.WebNode
import app.grows.widget.ANY_SIZE
import app.grows.widget.Children
import app.grows.widget.MATCH
import app.grows.widget.Part
import app.grows.widget.RoundPicture
import app.grows.widget.TARGET_DP
import app.grows.widget.WRAP
import app.grows.widget.atMost
import app.grows.widget.children
import app.grows.widget.dp
import app.grows.widget.isPresent
import app.grows.widget.layOutAt
import app.grows.widget.pad
import app.grows.widget.sized
import app.grows.widget.speakAsButton
import kotlin.math.hypot

private const val MOST_IN_A_TIER = 4

/** Who eats what: round nodes in tiers, with an arrow from each food to its eater. */
internal class FoodWebRow(host: Host) : ViewGroup(host.context) {
    private val nodes = Children<WebNode>(this, WebNode::label) { WebNodeView(host).let { Part(it, it::show) } }
    private val tierGap = dp(48)

    /** Room for an arrow that arches over the top tier. */
    private val arch = dp(18)
    private val paint = Paint(Paint.ANTI_ALIAS_FLAG).apply { strokeCap = Paint.Cap.ROUND }
    private val path = Path()
    private var web = FoodWeb(0u, emptyList(), emptyList())
    private var tierPitch = 0

    init {
        setWillNotDraw(false)
    }

    fun show(row: PageRow.FoodWeb) {
        web = row.web
        nodes.show(web.nodes)
        requestLayout()
        invalidate()
    }

    override fun onMeasure(widthSpec: Int, heightSpec: Int) {
        val width = MeasureSpec.getSize(widthSpec)
        children.forEach { it.measure(atMost(maxOf(width / MOST_IN_A_TIER, dp(TARGET_DP))), ANY_SIZE) }
        tierPitch = (children.maxOfOrNull { it.measuredHeight } ?: 0) + tierGap
        setMeasuredDimension(width, maxOf(0, arch + web.tiers.toInt() * tierPitch - tierGap))
    }

    override fun onLayout(changed: Boolean, left: Int, top: Int, right: Int, bottom: Int) {
        for ((view, node) in children.zip(web.nodes)) {
            val x = (node.across * width).toInt() - view.measuredWidth / 2
            val y = arch + (web.tiers.toInt() - 1 - node.tier.toInt()) * tierPitch
            view.layOutAt(maxOf(0, minOf(x, width - view.measuredWidth)), y)
        }
    }

    override fun onDraw(canvas: Canvas) {
        for (link in web.links.filter { it.from != it.to }) {
            val from = getChildAt(link.from.toInt()) ?: continue
            val to = getChildAt(link.to.toInt()) ?: continue
            paint.color = web.nodes[link.from.toInt()].colour.toInt()
            paint.strokeWidth = dp(1.5f + 4 * link.weight).toFloat()
            // Arrows from different sides end apart.
            val lean = ((to.left + to.right - from.left - from.right) / 16).coerceIn(-dp(16), dp(16))
            val start = if (from.top >= to.top) above(from, lean) else below(from, lean)
            val tip = if (from.top > to.top) below(to, -lean) else above(to, -lean)
            val rise = if (from.top == to.top) 1.6f * arch else 0f
            drawArrow(canvas, start, PointF((start.x + tip.x) / 2, (start.y + tip.y) / 2 - rise), tip)
        }
    }

    private fun above(node: View, lean: Int) = PointF((node.left + node.right) / 2f + lean, node.top - dp(3f).toFloat())

    private fun below(node: View, lean: Int) = above(node, lean).apply { y = node.bottom + dp(2f).toFloat() }

    private fun drawArrow(canvas: Canvas, start: PointF, bend: PointF, tip: PointF) {
        val share = (dp(6) + 1.5f * paint.strokeWidth) / maxOf(1f, hypot(tip.x - bend.x, tip.y - bend.y))
        val head = PointF((tip.x - bend.x) * share, (tip.y - bend.y) * share)
        val neck = PointF(tip.x - head.x, tip.y - head.y)
        path.reset()
        path.moveTo(start.x, start.y)
        path.quadTo(bend.x, bend.y, neck.x, neck.y)
        paint.style = Paint.Style.STROKE
        canvas.drawPath(path, paint)
        path.reset()
        path.moveTo(tip.x, tip.y)
        path.lineTo(neck.x - 0.55f * head.y, neck.y + 0.55f * head.x)
        path.lineTo(neck.x + 0.55f * head.y, neck.y - 0.55f * head.x)
        paint.style = Paint.Style.FILL
        canvas.drawPath(path, paint)
    }
}

/** A screen reader says its summary, which tells what the arrows show. */
internal class WebNodeView(private val host: Host) : LinearLayout(host.context) {
    private val picture = RoundPicture(host, TARGET_DP)
    private val icon = ImageView(context).apply { pad(11, 11) }
    private val disc = FrameLayout(context).sized(dp(TARGET_DP), dp(TARGET_DP))
    private val label = context.text(TextStyle.MAP_DETAIL).sized(WRAP, WRAP)

    init {
        orientation = VERTICAL
        gravity = Gravity.CENTER_HORIZONTAL
        isScreenReaderFocusable = true
        background = pressable(null, 16)
        speakAsButton()
        disc.background = rounded(Palette.SHALLOWS, TARGET_DP / 2)
        disc.addView(picture)
        disc.addView(icon, MATCH, MATCH)
        label.gravity = Gravity.CENTER
        label.maxLines = 2
        label.ellipsize = TextUtils.TruncateAt.END
        label.background = rounded(Palette.DEEP.faded(0.8f), 8)
        label.importantForAccessibility = IMPORTANT_FOR_ACCESSIBILITY_NO
        label.pad(4, 1)
        addView(disc)
        addView(label)
    }

    fun show(node: WebNode) {
        val colour = node.colour.toInt()
        picture.showOnceSeen(node.picture)
        icon.isPresent = node.picture == null && node.glyph != null
        node.glyph?.let { icon.setImageResource(context.drawableId(it)) }
        icon.imageTintList = ColorStateList.valueOf(colour)
        disc.foreground = rounded(Color.TRANSPARENT, TARGET_DP / 2).apply { setStroke(dp(2), colour) }
        label.say(node.label)
        contentDescription = "${node.label}\n${node.summary}"
        setOnClickListener { node.id?.let { host.press(this, it) } }
        isClickable = node.id != null
    }
}
