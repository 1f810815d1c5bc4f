import Foundation
import GrowsCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// Where the parts of a dive's HUD go. Each has its place whether or not it is shown, so no button ever moves.
public struct DivePlan: Sendable {
    public static let gap: CGFloat = 6
    public static let buttonSide: CGFloat = 48
    /// The radius of the largest cell, as a share of the window's shorter side. Nothing is put so near the middle.
    static let cellRadiusShare: CGFloat = 0.12
    private static let margin: CGFloat = 8
    private static let padSide: CGFloat = 88
    /// A button, with its name beneath.
    private static let recipeSize = CGSize(width: 52, height: 64)
    private static let vitalsHeight: CGFloat = 84
    private static let statusHeight: CGFloat = 56

    /// Health and the clock, over the pouch.
    public let vitals: CGRect
    /// For the goal and the story's line.
    public let words: CGRect
    /// Just under the cell, where the player is looking.
    public let status: CGRect
    public let surface: CGRect
    public let menu: CGRect
    /// These four start from the corner that does not steer.
    public let pad: CGRect
    public let recipes: [CGRect]
    public let grow: CGRect
    public let belt: [CGRect]

    /// `room` is the safe area.
    public init(room: CGSize, arrangement: DiveArrangement, steersLeft: Bool) {
        let (gap, margin, side) = (Self.gap, Self.margin, Self.buttonSide)
        menu = CGRect(x: room.width - margin - side, y: margin, width: side, height: side)
        surface = menu.offsetBy(dx: -side - gap, dy: 0)

        let foot = Foot(arrangement)
        func place(_ fromCorner: CGRect) -> CGRect {
            let x: CGFloat = steersLeft ? room.width - margin - fromCorner.maxX : margin + fromCorner.minX
            return CGRect(origin: CGPoint(x: x, y: room.height - margin - fromCorner.maxY), size: fromCorner.size)
        }
        (pad, recipes, grow, belt) = (place(foot.pad), foot.recipes.map(place), place(foot.grow), foot.belt.map(place))

        let cellMargin: CGFloat = Self.cellRadiusShare * min(room.width, room.height) + gap
        // The status keeps beside the buttons, except in a low window, where they are all beneath it.
        let beside: [CGRect] = arrangement == .low ? [] : foot.recipes + foot.belt
        let footEdge: CGFloat = beside.reduce(0) { max($0, $1.maxX) } + gap
        let middle = CGPoint(x: room.width / 2 - margin, y: room.height / 2 - margin)
        let statusWidth: CGFloat = min(max(2 * (middle.x - footEdge), 160), 280)
        let statusCorner = CGPoint(
            x: max(middle.x - statusWidth / 2, footEdge), y: middle.y - cellMargin - Self.statusHeight)
        status = place(CGRect(origin: statusCorner, size: CGSize(width: statusWidth, height: Self.statusHeight)))

        let cellTop: CGFloat = room.height / 2 - cellMargin
        if arrangement == .wide {
            let vitalsWidth: CGFloat = min(max(room.width * 0.3, 190), 280)
            vitals = CGRect(x: margin, y: margin, width: vitalsWidth, height: Self.vitalsHeight)
            let (left, right) = (vitals.maxX + gap, surface.minX - gap)
            let width: CGFloat = min(right - left, room.width * 0.48, 480)
            let x: CGFloat = max((room.width - width) / 2, left)
            words = CGRect(x: x, y: margin, width: width, height: max(cellTop - margin, 0))
        } else {
            vitals = CGRect(x: margin, y: margin, width: max(surface.minX - gap - margin, 0), height: Self.vitalsHeight)
            let (top, bottom) = (vitals.maxY + gap, belt.reduce(cellTop) { min($0, $1.minY - gap) })
            words = CGRect(x: margin, y: top, width: max(room.width - 2 * margin, 0), height: max(bottom - top, 0))
        }
    }

    /// Measured inwards and upwards from the thumb's corner. The first of each kind is the nearest to it.
    private struct Foot {
        let pad: CGRect
        let recipes: [CGRect]
        let grow: CGRect
        let belt: [CGRect]

        init(_ arrangement: DiveArrangement) {
            let (gap, recipe) = (DivePlan.gap, DivePlan.recipeSize)
            let button = CGSize(width: DivePlan.buttonSide, height: DivePlan.buttonSide)
            let (column, row) = (recipe.width + gap, recipe.height + gap)
            let inset: CGFloat = (recipe.width - button.width) / 2
            func grid(_ size: CGSize, columns: Int, x: CGFloat, y: CGFloat) -> [CGRect] {
                (0..<4).map { (index: Int) -> CGRect in
                    let across: CGFloat = CGFloat(index % columns) * column
                    let up: CGFloat = CGFloat(index / columns) * (size.height + gap)
                    return CGRect(origin: CGPoint(x: x + across, y: y + up), size: size)
                }
            }
            let padSide: CGFloat = arrangement == .low ? recipe.height : DivePlan.padSide
            pad = CGRect(x: arrangement == .low ? 0 : gap, y: 0, width: padSide, height: padSide)
            let overPad: CGFloat = padSide + gap
            switch arrangement {
            case .wide:
                recipes = grid(recipe, columns: 2, x: 2 * column, y: 0)
                grow = CGRect(origin: CGPoint(x: 2 * column + inset, y: 2 * row), size: button)
                belt = grid(button, columns: 2, x: inset, y: overPad)
            case .low:
                recipes = grid(recipe, columns: 4, x: padSide + gap, y: 0)
                grow = CGRect(origin: CGPoint(x: (padSide - button.width) / 2, y: overPad), size: button)
                belt = grid(button, columns: 4, x: padSide + gap + inset, y: overPad)
            case .upright, .tall:
                recipes = grid(recipe, columns: 2, x: 0, y: overPad)
                // Beside the pad, since a phone has no height for it in the belt.
                grow = CGRect(origin: CGPoint(x: pad.maxX + gap, y: (padSide - button.height) / 2), size: button)
                belt = grid(button, columns: arrangement == .tall ? 1 : 2, x: inset, y: overPad + 2 * row)
            }
        }
    }
}
