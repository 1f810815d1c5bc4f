import Foundation
import GrowsCore
import Observation
import Testing

@testable import GrowsModel

@MainActor
struct PlayingTests {
    @Test func aFirstLaunchTeachesOverALiveMap() throws {
        let phone = try Phone()
        #expect(phone.navigation.prompt?.title == "Change their world")
        #expect(phone.screen.spokenMap?.actions.contains { $0.label == "Zoom in" } == true)
        try phone.press("Skip")
        #expect(phone.navigation.prompt == nil && phone.screen.bar != nil)
    }

    @Test func aNewGameRunsPausesAndSteps() throws {
        let phone = try Phone.inNewWorld()
        #expect(phone.clock == "Day 1, 06:00" && phone.page == nil && phone.platform.screenStaysOn)
        phone.pass(seconds: 2.1)
        #expect(phone.clock == "Day 1, 06:08")

        try phone.press("Pause")
        phone.pass(seconds: 2)
        #expect(phone.clock == "Day 1, 06:08" && phone.screen.notes?.statusText == "Paused")
        #expect(phone.screen.bar?.pause.glyph?.art == .system("play.fill") && !phone.platform.screenStaysOn)
        try phone.press("Step")
        #expect(phone.clock == "Day 1, 06:09")
    }

    @Test func aClassicGameHasNoToolsAndNoSeason() throws {
        let phone = try Phone.atHome()
        try phone.press("New game", "Classic", "Pond", "Tide pool")
        #expect(phone.screen.bar?.shortcuts == [] && phone.screen.dashboard?.seasonText == "")
        #expect(phone.screen.bannerPlace == .hud)
    }

    @Test func endingAGameShowsItsScoreAndRecordsIt() throws {
        let phone = try Phone.inNewWorld()
        let score = try #require(phone.screen.dashboard?.score).detail
        try phone.press("Score", "End game")
        #expect(phone.navigation.dialog?.title == "Game over" && phone.fact("Score") == score)

        try phone.press("High scores")
        #expect(phone.navigation.dialog == nil && phone.cards.map(\.badge) == [score])
        phone.session.popTo([])
        #expect(phone.navigation.dialog?.title == "Game over")
    }

    @Test func movingTheViewRedrawsOnlyTheMinimap() throws {
        let phone = try Phone.inNewWorld(size: "Lagoon")
        try phone.press("Pause", "Zoom in", "Views")
        phone.pass(seconds: 1)
        let (screen, panel) = (phone.screen, try #require(phone.navigation.panel))
        let changes = RecordingLog()
        withObservationTracking {
            _ = screen.minimap
        } onChange: {
            changes.add("minimap")
        }
        withObservationTracking {
            _ = (screen.dashboard, screen.bar, screen.notes, screen.spokenMap, screen.banner, screen.reducesMotion)
            _ = (screen.navigation.path, screen.navigation.panel, panel.title, panel.rows, panel.actions)
        } onChange: {
            changes.add("something else")
        }
        phone.session.locate(across: -3, down: 0.2)
        phone.pass(seconds: 1)
        #expect(changes.lines == ["minimap"] && screen.minimap?.left == 0)
    }

    @Test func pressesAreFeltUntilHapticsAreTurnedOff() throws {
        let phone = try Phone.atHome()
        phone.platform.taps = 0
        phone.session.feelTouch()
        try phone.press("Settings", "Haptics", "Back", "Help")
        phone.session.feelTouch()
        #expect(phone.platform.taps == 3)
    }

    @Test func picturesAreKeptUntilMemoryRunsLow() async throws {
        let phone = try Phone.atHome()
        try phone.press("New game")
        let id = try #require(phone.cards.first?.picture)
        let file = try #require(await phone.session.pictures.file(id))
        #expect(file.starts(with: [0xFF, 0xD8]))

        try phone.press("Back")
        #expect(await phone.session.pictures.file(id) == file)
        phone.session.memoryRanLow()
        #expect(await phone.session.pictures.file(id) == nil)
    }
}
