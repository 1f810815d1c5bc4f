import GrowsCore

/// A row with what a stack needs to know of its neighbours.
public struct ListedRow: Identifiable, Sendable {
    public enum Key: Hashable, Sendable {
        case place(Int)
        /// A row that holds a finger or the keyboard must stay the same view when others come and go above it.
        case input(UInt64)
    }

    public let id: Key
    public let row: PageRow
    /// False for the first row, and within a family tree, whose lines must meet.
    public let hasGapAbove: Bool

    init(_ rows: [PageRow], at index: Int) {
        row = rows[index]
        switch row {
        case .slider(let input, _, _, _, _, _, _, _), .field(let input, _, _, _, _),
            .timeline(let input, _, _, _, _, _, _, _, _, _, _):
            id = .input(input)
        default:
            id = .place(index)
        }
        hasGapAbove = index > 0 && !(row.isBranch && rows[index - 1].isBranch)
    }
}

extension PageRow {
    fileprivate var isBranch: Bool {
        if case .branch = self { true } else { false }
    }
}
