import GrowsCore
import GrowsModel
import SwiftUI

/// A page's rows, for a stack with no spacing to lay out.
struct PageRows: View {
    let page: PageModel
    let gap: CGFloat

    var body: some View {
        ForEach(page.listedRows) { listed in
            RowView(row: listed.row, page: page).padding(.top, listed.hasGapAbove ? gap : 0)
        }
    }
}

private struct RowView: View {
    let row: PageRow
    let page: PageModel

    var body: some View {
        switch row {
        case .heading(let text):
            Text(text)
                .font(.subheadline.weight(.bold))
                .foregroundStyle(Palette.glow)
                .padding(.top, 10)
                .accessibilityAddTraits(.isHeader)
        case .paragraph(let text):
            Text(text).font(.subheadline).lineSpacing(3)
        case .item(let control):
            ControlButton(control: control, kind: .item)
        case .toggle(let control):
            ToggleRow(control: control)
        case .choice(let label, let help, let options):
            VStack(alignment: .leading, spacing: 6) {
                if !label.isEmpty {
                    Caption(label: label, value: "", help: help)
                }
                ControlFlow(controls: options, kind: .chip)
            }
        case .slider(let id, let label, let help, let valueText, let position, let last, let lower, let raise):
            VStack(spacing: 0) {
                Caption(label: label, value: valueText, help: help)
                SliderRow(
                    id: id, label: label, valueText: valueText, position: position, lastPosition: last,
                    lower: lower, raise: raise)
            }
        case .fact(let label, let value, let help, let share):
            VStack(spacing: 4) {
                Caption(label: label, value: value, help: help)
                if let share {
                    ShareBar(share: share)
                }
            }
        case .gallery(let cards):
            GalleryRow(cards: cards)
        case .entry(let card):
            EntryRow(card: card)
        case .legends(let legends):
            LegendList(legends: legends)
        case .field(let id, let label, let help, _, _):
            FieldRow(id: id, label: label, help: help, page: page)
        case .progress(let share):
            if let share {
                ProgressView(value: Double(share)).padding(.vertical, 8)
            } else {
                ProgressView().frame(maxWidth: .infinity)
            }
        case .chart(let chart):
            ChartRow(chart: chart)
        case .foodWeb(let web):
            FoodWebRow(web: web)
        case .gauges(let gauges):
            GaugeColumns(gauges: gauges)
                .font(.subheadline.weight(.semibold))
                .dynamicTypeSize(...DynamicTypeSize.accessibility2)
                .padding(12)
                .plate(Palette.wash, radius: 16)
        case .stars(let stars):
            StarsView(stars: stars).font(.system(size: 44)).frame(maxWidth: .infinity)
        case .branch(let card, let colour, let connectors, let hasChildren, let isFaded):
            BranchRow(
                card: card, colour: colour, plan: BranchPlan(connectors: connectors, hasChildren: hasChildren),
                isFaded: isFaded)
        case .timeline(
            let id, let label, let valueText, let startText, let endText, let position, let last, let pictures,
            let marks, let lower, let raise):
            VStack(spacing: 6) {
                Caption(label: label, value: valueText, help: "").accessibilityHidden(true)
                TimelineRow(
                    track: TimeTrack(id: id, position: position, lastPosition: last), label: label,
                    valueText: valueText, pictures: pictures, marks: marks, lower: lower, raise: raise)
                SpanEnds(startText: startText, endText: endText)
            }
        }
    }
}

/// A label with its value across from it, or beneath it in very large text, and a line of help.
private struct Caption: View {
    @Environment(\.dynamicTypeSize) private var textSize: DynamicTypeSize
    let label: String
    let value: String
    let help: String

    var body: some View {
        VStack(alignment: .leading, spacing: 2) {
            if textSize.isAccessibilitySize {
                labelText
                if !value.isEmpty { valueText }
            } else {
                HStack(alignment: .firstTextBaseline) {
                    labelText
                    Spacer(minLength: 8)
                    valueText.multilineTextAlignment(.trailing)
                }
            }
            if !help.isEmpty {
                Text(help).font(.footnote).foregroundStyle(Palette.faintInk)
            }
        }
        .frame(maxWidth: .infinity, alignment: .leading)
        .accessibilityElement(children: .combine)
    }

    private var labelText: some View {
        Text(label).font(.subheadline.weight(.medium))
    }

    private var valueText: some View {
        Text(value).font(.subheadline.weight(.bold)).foregroundStyle(Palette.foam)
    }
}
