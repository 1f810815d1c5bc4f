import Foundation
import GrowsCore
import Testing

@testable import GrowsModel

@MainActor
struct ToolTests {
    private let phone: Phone
    private var screen: ScreenModel { phone.screen }
    private var gestures: MapGestures { phone.session.gestures }
    private let middle = point(195, 422)

    init() throws {
        phone = try Phone.inNewWorld()
        try phone.press("Pause", "Whole map")
        phone.pass(seconds: 1)
        try phone.press("Zoom in")
        phone.pass(seconds: 1)
    }

    @Test func theTrayTakesTheBarsPlaceAndNewsKeepsClearOfBoth() throws {
        #expect(screen.bar?.shortcuts.map(\.label) == ["Rewind", "Lineages", "Tools", "Dive"])
        #expect(screen.dashboard?.seasonText == "Spring")
        try phone.press("Tools")
        #expect(screen.bar == nil && screen.tray != nil)
        #expect(screen.tray?.tools.allSatisfy { $0.glyph != nil } == true)
        try phone.press("Boulder")
        #expect(phone.platform.announced.count == 2 && phone.platform.announced.last == screen.tray?.hint)

        phone.session.goBack()
        #expect(screen.bar != nil && screen.tray == nil)
        phone.stroke(middle)
        #expect(phone.navigation.panel != nil && screen.bannerPlace == .hud)
    }

    @Test(arguments: ["Creature", "Egg", "Amoeba", "Boulder", "Warm", "Chill"])
    func aStrokeChangesTheWorldButNotTheViewAndUndoTakesItBack(tool: String) throws {
        try phone.press("Tools", tool)
        let (before, left) = (try phone.worldHash(), screen.minimap?.left)
        phone.stroke(point(100, 400), point(160, 430), point(290, 440))
        phone.pass(seconds: 0.5)
        #expect(try phone.worldHash() != before && screen.minimap?.left == left && phone.page == nil)
        try phone.press("Undo")
        #expect(try phone.worldHash() == before && screen.tray?.actions[1].enabled == false)
    }

    @Test func twoFingersMoveTheMapAndLeaveNoMark() throws {
        try phone.press("Tools", "Boulder")
        let (before, start) = (try phone.worldHash(), try #require(screen.minimap))
        gestures.touch(at: middle, tapCount: 1, landed: 1, fingers: 1)
        gestures.pan(.began, translation: point(30, 0), velocity: .zero, fingers: 1)
        gestures.moveTouch(to: point(225, 422))
        phone.settle()
        #expect(try phone.worldHash() != before)

        gestures.touch(at: point(300, 422), tapCount: 1, landed: 1, fingers: 2)
        for across: CGFloat in [60, 0] {
            gestures.pan(.changed, translation: point(across, 0), velocity: .zero, fingers: 2)
            gestures.moveTouch(to: point(165 + across, 422))
        }
        phone.settle()
        let moved = try #require(screen.minimap)
        gestures.pinch(.began, scale: 1, centre: middle, fingers: 2)
        gestures.pinch(.changed, scale: 2, centre: middle, fingers: 2)
        gestures.liftTouch(at: middle)
        phone.settle()
        let near = try #require(screen.minimap)
        #expect(moved.left > start.left && near.right - near.left < 0.6 * (start.right - start.left))
        #expect(try phone.worldHash() == before && screen.tray != nil)
    }

    @Test func aTapSeedsAColonyUnderTheFingerAndItsCountMovesWithTheMap() throws {
        let place = point(270, 340)
        try phone.press("Tools", "Amoeba", "Brush size")
        phone.stroke(place)
        #expect(phone.page == nil)
        try phone.press("Done")
        let label = try #require(screen.labels.first { $0.text.hasPrefix("Amoeba") })
        #expect(abs(label.centre.x - place.x) < 30 && abs(label.centre.y - place.y) < 60 && !label.detail.isEmpty)

        gestures.touch(at: middle, tapCount: 1, landed: 1, fingers: 1)
        gestures.pan(.began, translation: point(-40, 0), velocity: .zero, fingers: 1)
        phone.settle()
        let moved = try #require(screen.labels.first { $0.id == label.id })
        #expect(abs(moved.centre.x - label.centre.x + 40) < 1)

        let dashboard = UUID()
        screen.setCover(dashboard, to: CGRect(x: 0, y: 0, width: 390, height: moved.centre.y - 10))
        #expect(!screen.labels.contains(moved))
        screen.setCover(dashboard, to: nil)
        #expect(screen.labels.contains(moved))
    }

    @Test func theDishIsAPanelWithNoHudOrPageBehindIt() throws {
        try phone.press("Tools", "Design", "Try it in a dish")
        #expect(phone.navigation.panel?.title == "Test dish" && phone.navigation.path.isEmpty && screen.tray == nil)
        try phone.press("Close")
        #expect(phone.page?.title == "Design a creature")
    }

    @Test func aDesignIsShapedNamedAndReleased() async throws {
        try phone.press("Tools", "Design")
        let designer = try #require(phone.navigation.path.last)
        let plain = try #require(designer.portrait)
        let plainPicture = try #require(await phone.session.pictures.file(plain.picture))
        for case .slider(let id, "Horn", _, _, _, let last, _, _) in designer.rows {
            phone.session.slide(id, to: Double(last))
        }
        let horned = try #require(designer.portrait)
        let hornedPicture = try #require(await phone.session.pictures.file(horned.picture))
        #expect(horned.lines != plain.lines && hornedPicture != plainPicture)
        #expect(Set(designer.listedRows.map(\.id)).count == designer.rows.count)

        try phone.type(" Rhinos 🦏 ")
        try phone.press("Release")
        #expect(phone.page == nil && screen.tray?.kinds.first(where: \.selected)?.label == "Rhinos 🦏")
        let announced = phone.platform.announced
        phone.stroke(middle)
        #expect(screen.labels.contains { $0.text.hasPrefix("Rhinos 🦏 · ") })
        #expect(
            screen.tray?.hint.contains("alive") == true && !phone.platform.announced.contains(screen.tray?.hint ?? ""))
        #expect(announced.contains { $0.hasPrefix("Tap to release Rhinos") })
    }
}
