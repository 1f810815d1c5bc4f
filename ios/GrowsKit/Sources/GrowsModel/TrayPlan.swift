import Foundation
import GrowsCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

extension Arrangement {
    /// Between the parts of the HUD, and around them.
    public static let gap: CGFloat = 8

    /// In a wide window the tray is otherwise in the main column.
    public var isTrayUnderBothColumns: Bool { trayWidthDp > mainWidthDp }
}

/// How the tray shares its width.
public struct TrayPlan: Sendable {
    public static let margin: CGFloat = 6

    public let width: CGFloat
    /// The actions stand beside the tools, and not beneath them.
    public let isOneLine: Bool
    public let actionsWidth: CGFloat
    public let toolsWidth: CGFloat

    public init(_ arrangement: Arrangement) {
        width = CGFloat(arrangement.trayWidthDp)
        isOneLine = arrangement.isTrayOneLine
        let within: CGFloat = max(width - 2 * Self.margin, 0)
        actionsWidth = isOneLine ? 316 : within
        toolsWidth = isOneLine ? within - actionsWidth - Self.margin : within
    }

    /// Tools that do not all fit are cut through the middle of one, which shows that there are more.
    public func toolWidth(count: Int, least: CGFloat) -> CGFloat {
        let fitting: CGFloat = toolsWidth / least
        let shown: CGFloat = fitting >= CGFloat(count) ? CGFloat(count) : (fitting - 0.5).rounded(.down) + 0.5
        return max(toolsWidth / max(shown, 1), least)
    }
}
