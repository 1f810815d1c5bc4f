import Foundation
import GrowsCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// How the HUD shares a window. A narrow one has one column, and a wide one a second for cards.
/// What has no room is left out, the least needed first.
public struct HudPlan: Sendable {
    public enum CardKind: Sendable {
        case prompt, panel
        /// Its portrait leaves less room for its rows.
        case panelWithPortrait
    }

    public static let gap: CGFloat = 8

    public let isWide: Bool
    /// Of the column with the dashboard and the bar, in a wide window.
    public let mainWidth: CGFloat
    public let cardWidth: CGFloat
    /// In one column a card leaves the upper part of the map in view, if it can spare the room.
    public let tallestCard: CGFloat
    /// A prompt over the tray would cover the ground that it asks the player to draw on, so it goes to the top.
    public let isCardAtTop: Bool
    public let showsMinimap: Bool
    public let showsLegends: Bool
    public let minimapSide: CGFloat
    public let tray: TrayPlan

    /// `room` is the safe area.
    public init(room: CGSize, card: CardKind?, hasTray: Bool, hasLine: Bool = false, hasLargeText: Bool) {
        let (width, height) = (max(room.width - 2 * Self.gap, 0), room.height - 2 * Self.gap)
        isWide = width >= 612
        cardWidth = isWide ? min(max(width / 2 - 40, 260), 400) : width
        mainWidth = isWide ? min(344, width - cardWidth - Self.gap) : width
        isCardAtTop = hasTray && card == .prompt && !isWide
        let cardShare: CGFloat
        if hasLargeText {
            cardShare = 0.62
        } else if isCardAtTop {
            cardShare = 0.32
        } else {
            cardShare = card == .panelWithPortrait ? 0.52 : 0.44
        }
        tallestCard = max(isWide ? height : height * cardShare, 200)
        let isCrowded: Bool = hasTray && hasLine && height < (isWide ? 500 : 700)
        showsMinimap = (card == nil || height >= 900) && !isCardAtTop && !isCrowded
        showsLegends = isWide ? !hasTray || height >= 500 : card == nil
        minimapSide = min(room.width, room.height) >= 600 ? 152 : 92
        tray = TrayPlan(room: width)
    }
}

/// How the tray shares its width.
public struct TrayPlan: Sendable {
    public static let margin: CGFloat = 6

    public let width: CGFloat
    /// The actions stand beside the tools, and not beneath them.
    public let isOneLine: Bool
    public let actionsWidth: CGFloat
    public let toolsWidth: CGFloat

    init(room: CGFloat) {
        width = min(room, 1000)
        isOneLine = width >= 540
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
