import Foundation
import GrowsCore
import Testing

@testable import GrowsModel

@MainActor
struct GeometryTests {
    /// Seven places of 44 points, and the bar's margins.
    private let barWidth: CGFloat = 7 * 44 + 8

    @Test(arguments: [(375, 647, false), (667, 375, true), (750, 369, true), (820, 1136, true), (507, 724, false)])
    func theBarAndACardFitEachWindow(width: Int, height: Int, isWide: Bool) throws {
        let phone = try Phone()
        try phone.press("Skip", "Views")
        let plan = try phone.arrangement(width: width, height: height)
        let (main, card) = (CGFloat(plan.mainWidthDp), CGFloat(plan.cardWidthDp))
        let used = plan.isWide ? main + Arrangement.gap + card : card
        #expect(plan.isWide == isWide && main >= barWidth && used <= CGFloat(width) - 2 * Arrangement.gap)
        #expect(phone.navigation.panel != nil && plan.tallestCardDp < Float(isWide ? height : height / 2))
    }

    @Test(arguments: [(320, 548), (375, 647), (430, 839), (667, 375), (750, 369), (820, 1136), (1366, 980)])
    func theTrayFitsEachWindowAndShowsThatItScrolls(width: Int, height: Int) throws {
        let phone = try Phone()
        try phone.press("Skip", "Tools")
        let tray = TrayPlan(try phone.arrangement(width: width, height: height))
        let line = tray.isOneLine ? tray.toolsWidth + TrayPlan.margin + tray.actionsWidth : tray.toolsWidth
        #expect(line + 2 * TrayPlan.margin == tray.width && tray.width <= CGFloat(width) - 2 * Arrangement.gap)
        #expect(tray.actionsWidth >= 4 * 48 && (tray.isOneLine || height > width))
        for least: CGFloat in [56, 74] {
            let tool = tray.toolWidth(count: 12, least: least)
            let shown = tray.toolsWidth / tool
            let isCutInHalf = abs(shown - shown.rounded(.down) - 0.5) < 1e-6
            #expect(tool >= least && (12 * least <= tray.toolsWidth ? abs(shown - 12) < 1e-6 : isCutInHalf))
        }
    }

    @Test(arguments: [(375, 647), (393, 759), (507, 724)])
    func aPromptLeavesTheMiddleFreeToDrawOn(width: Int, height: Int) throws {
        let phone = try Phone()
        #expect(try !phone.arrangement(width: width, height: height).isCardAtTop && phone.navigation.prompt != nil)
        try phone.press("Tools")
        let plan = try phone.arrangement(width: width, height: height)
        let cardFoot: CGFloat = 52 + 2 * Arrangement.gap + CGFloat(plan.tallestCardDp)
        #expect(plan.isCardAtTop && plan.minimapSideDp == 0 && cardFoot < CGFloat(height) / 2 - 44)
    }

    @Test func theMinimapsFrameStaysVisibleAndInside() {
        func frame(_ start: Float, _ end: Float) -> CGRect {
            Minimap(label: "", picture: 0, left: start, top: start, right: end, bottom: end)
                .frame(in: CGSize(width: 100, height: 100))
        }
        #expect(frame(0.25, 0.75) == CGRect(x: 25, y: 25, width: 50, height: 50))
        #expect(frame(0, 1) == CGRect(x: 3, y: 3, width: 94, height: 94))
        #expect(frame(1, 1) == CGRect(x: 90, y: 90, width: 7, height: 7))
        let thin = Minimap.size(forPicture: CGSize(width: 200, height: 4), longestSide: 100)
        #expect(thin == CGSize(width: 100, height: 44))
    }

    @Test func aFlowFillsEachLineAndNarrowsWhatIsTooWide() {
        let frames = flowFrames(widths: [30, 40, 50, 500], room: 100, gap: 10) { _, width in 1000 / width }
        let expected: [[CGFloat]] = [[0, 0, 40, 25], [50, 0, 50, 25], [0, 35, 100, 10], [0, 55, 100, 10]]
        #expect(frames.map { [$0.minX, $0.minY, $0.width, $0.height] } == expected)
    }
}
