import GrowsCore

/// How the cell is, at the top of a dive.
public struct Vitals: Equatable, Sendable {
    public let health: Gauge
    public let pouch: [Gauge]
    public let sky: Glyph
    public let skyLabel: String
    public let clockText: String

    init(_ dive: DiveHud) {
        (health, pouch) = (dive.health, dive.pouch)
        (sky, skyLabel, clockText) = (dive.sky, dive.skyLabel, dive.clockText)
    }
}

/// All that can be pressed in a dive.
public struct DiveButtons: Equatable, Sendable {
    public let recipes: [Recipe]
    public let belt: [Control]
    public let grow: Control?
    public let surface: Control?
    public let menu: Control

    init(_ dive: DiveHud) {
        (recipes, belt, grow, surface, menu) = (dive.recipes, dive.belt, dive.grow, dive.surface, dive.menu)
    }
}

extension Recipe {
    /// Which of the four slots it has. The story unlocks them out of order, and none is to move from under the thumb.
    public var slot: Int {
        [Glyph.motor, .shell, .growth, .enzyme].firstIndex { $0 == make.glyph } ?? 0
    }
}

/// Shows where to hold to absorb. One hand has none.
public struct AbsorbPad: Equatable, Sendable {
    public let text: String
    public let isLit: Bool

    init?(_ dive: DiveHud) {
        guard !dive.padText.isEmpty else { return nil }
        (text, isLit) = (dive.padText, dive.isAbsorbing)
    }
}
