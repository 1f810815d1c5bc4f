package app.grows.row

import android.widget.LinearLayout
import app.grows.Host
import app.grows.ui.PageRow
import app.grows.widget.Children
import app.grows.widget.Part

/** Fills a column with a view for each row of a page. */
fun LinearLayout.rows(host: Host): Children<PageRow> = Children(this, { it.javaClass to identityOf(it) }) { row ->
    // The key holds the row's class, so a part is only ever shown its own kind of row.
    @Suppress("UNCHECKED_CAST")
    (partFor(row, host, gapPx = dividerDrawable.intrinsicHeight) as Part<PageRow>)
}

/** What makes a row the same row while its values change. */
private fun identityOf(row: PageRow): Any? = when (row) {
    is PageRow.Item -> row.control.label
    is PageRow.Toggle -> row.control.label
    is PageRow.Choice -> row.label
    is PageRow.Slider -> row.id
    is PageRow.Field -> row.id
    is PageRow.Entry -> row.card.id
    is PageRow.Branch -> row.card.id
    is PageRow.Timeline -> row.id
    else -> null
}

private fun partFor(row: PageRow, host: Host, gapPx: Int): Part<Nothing> = when (row) {
    is PageRow.Heading -> headingRow(host)
    is PageRow.Paragraph -> paragraphRow(host)
    is PageRow.Item -> itemRow(host)
    is PageRow.Toggle -> toggleRow(host)
    is PageRow.Choice -> choiceRow(host)
    is PageRow.Slider -> sliderRow(host)
    is PageRow.Fact -> factRow(host)
    is PageRow.Gauges -> gaugesRow(host)
    is PageRow.Stars -> starsRow(host)
    is PageRow.Gallery -> galleryRow(host)
    is PageRow.Entry -> entryRow(host)
    is PageRow.Legends -> legendsRow(host)
    is PageRow.Field -> FieldRow(host).part
    is PageRow.Progress -> progressRow(host)
    is PageRow.Chart -> chartRow(host)
    is PageRow.FoodWeb -> FoodWebRow(host).let { Part(it, it::show) }
    is PageRow.Branch -> BranchRow(host, gapPx).let { Part(it, it::show) }
    is PageRow.Timeline -> timelineRow(host)
}
