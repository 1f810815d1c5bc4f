import GrowsCore
import Observation

/// Home's buttons, from the largest to the smallest.
public enum HomeRank: Sendable {
    /// A feature has a second line of text, which a third of a phone's width has no room for.
    case lead, feature, tile

    init(of control: Control) {
        self = control.emphasis == .primary ? .lead : (control.detail.isEmpty ? .tile : .feature)
    }
}

/// One page, for as long as it is open. It keeps its last contents afterwards, while it slides away.
@MainActor @Observable
public final class PageModel: Hashable, Identifiable {
    let coreId: UInt64
    public let layout: PageLayout
    public private(set) var title: String = ""
    public private(set) var back: Control?
    public private(set) var portrait: Portrait?
    public private(set) var rows: [PageRow] = []
    public private(set) var actions: [Control] = []
    /// What stands in the page's text field. The core replaces it only with a new revision.
    public internal(set) var typedText: String = ""
    @ObservationIgnored private var textRevision: UInt32?

    init(_ page: Page) {
        (coreId, layout) = (page.id, page.layout)
    }

    /// A gallery has use for a wider page.
    public var widestPoints: Double {
        rows.contains { if case .gallery = $0 { true } else { false } } ? 1040 : 680
    }

    public var listedRows: [ListedRow] {
        rows.indices.map { ListedRow(rows, at: $0) }
    }

    /// For Home, which lays these out in its own way.
    public var paragraphs: [String] {
        rows.compactMap { if case .paragraph(let text) = $0 { text } else { nil } }
    }

    public func items(_ rank: HomeRank) -> [Control] {
        let items: [Control] = rows.compactMap { if case .item(let control) = $0 { control } else { nil } }
        return (items + actions).filter { HomeRank(of: $0) == rank }
    }

    func show(_ page: Page) {
        setIfChanged(\.title, page.title)
        setIfChanged(\.back, page.back)
        setIfChanged(\.portrait, page.portrait)
        setIfChanged(\.rows, page.rows)
        setIfChanged(\.actions, page.actions)
        for case .field(_, _, _, let text, let revision) in page.rows where revision != textRevision {
            (typedText, textRevision) = (text, revision)
        }
    }

    public nonisolated static func == (left: PageModel, right: PageModel) -> Bool {
        left === right
    }

    public nonisolated func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}
