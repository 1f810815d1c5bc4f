import Foundation
import GrowsCore
import Testing

@testable import GrowsModel

@MainActor
struct LifecycleTests {
    @Test func aKilledAppComesBackToTheSameWorldAndCamera() async throws {
        let phone = try Phone.inNewWorld()
        try phone.press("Zoom in", "Look left")
        phone.pass(seconds: 2.1)
        try phone.press("Pause")
        let (dashboard, view) = (phone.screen.dashboard, try #require(phone.screen.minimap))
        phone.session.enter(.inactive)
        phone.session.enter(.background)
        #expect(phone.platform.backgroundTasks == 1)
        try await waitUntil { phone.platform.backgroundTasks == 0 }

        // The first engine is left as it is: a kill gives it no chance to finish anything.
        let again = try Phone(in: phone.container)
        #expect(again.screen.dashboard == dashboard && again.clock == "Day 1, 06:08")
        #expect(again.screen.minimap?.left == view.left && again.screen.minimap?.bottom == view.bottom)
    }

    @Test func anInactiveSceneSavesAndPlaysOn() throws {
        let phone = try Phone.inNewWorld()
        phone.pass(seconds: 1.1)
        phone.session.enter(.inactive)
        phone.settle()
        phone.pass(seconds: 1)
        #expect(try phone.clock == "Day 1, 06:08" && Phone(in: phone.container).clock == "Day 1, 06:04")
    }

    @Test func timeStandsStillInTheBackground() throws {
        let phone = try Phone.inNewWorld()
        phone.session.enter(.background)
        phone.pass(seconds: 5)
        phone.session.enter(.active)
        phone.pass(seconds: 1.15)
        #expect(phone.clock == "Day 1, 06:04")
    }

    @Test func framesStopWhenNothingMovesAndTheCoreStartsThemAgain() async throws {
        let phone = try Phone.inNewWorld()
        #expect(phone.platform.framesRun)
        try phone.press("Pause")
        // The wakes so far are still on their way to the main actor.
        await Task { @MainActor in }.value
        phone.pass(seconds: 1)
        await Task { @MainActor in }.value
        phone.settle()
        #expect(!phone.platform.framesRun)

        let engine = phone.session.engine
        await DispatchQueue.global().perform { engine.send(input: .exported(problem: nil)) }
        try await waitUntil { phone.platform.framesRun }
    }

    @Test func inTheBackgroundNothingIsDrawnAndTheGpuHasNoLayer() throws {
        let phone = try Phone.inNewWorld()
        let (renderer, layer) = (phone.session.renderer, NSObject())
        renderer.show(on: layer)
        #expect(renderer.isAttached)
        phone.session.enter(.background)
        renderer.requestFrame()
        renderer.show(on: layer)
        renderer.draw(at: 9) { Issue.record("a frame was drawn in the background") }
        #expect(!renderer.isAttached && !phone.platform.framesRun && !renderer.isDrawing)
        phone.session.enter(.inactive)
        #expect(renderer.isAttached && phone.platform.framesRun)
    }

    @Test func theMainThreadDoesNotWaitForAFrameAndStartsNoSecond() async throws {
        let phone = try Phone.inNewWorld()
        let (renderer, layer) = (phone.session.renderer, NSObject())
        renderer.show(on: layer)
        renderer.draw(at: 1000) {}
        #expect(renderer.isDrawing)
        renderer.draw(at: 1000.02) { Issue.record("two frames were under way") }
        try await waitUntil { !renderer.isDrawing }
        #expect(phone.platform.framesRun && phone.platform.frameRate == 60)
    }

    @Test func onlyTheNewestViewCanTakeItsLayerAway() throws {
        let renderer = try Phone().session.renderer
        let (old, new) = (NSObject(), NSObject())
        renderer.show(on: old)
        renderer.show(on: new)
        renderer.leave(old)
        #expect(renderer.isAttached)
        renderer.leave(new)
        #expect(!renderer.isAttached)
    }

    @Test func rotationReshapesTheViewAndAnEmptyLayoutDoesNot() throws {
        let phone = try Phone.inNewWorld(size: "Lagoon")
        try phone.press("Pause", "Zoom in", "Zoom in")
        let upright = try #require(phone.screen.minimap)
        for width in [0, -1, Double.nan, .infinity] { phone.session.resize(width: width, height: 9, scale: 3) }
        phone.settle()
        #expect(phone.screen.minimap?.left == upright.left)
        phone.session.resize(width: 844, height: 390, scale: 3)
        phone.settle()
        let turned = try #require(phone.screen.minimap)
        #expect(turned.left < upright.left && turned.top > upright.top)
    }

    @Test(arguments: [(true, "Slowed to ½× while the device is hot"), (false, "Slowed to 1× to save battery")])
    func heatAndLowPowerSlowTheGame(isHot: Bool, status: String) throws {
        let phone = try Phone.inNewWorld()
        try phone.press("Faster")
        phone.platform.conditions = Conditions(isHot: isHot, savesBattery: !isHot, reducesMotion: false)
        phone.session.conditionsChanged()
        phone.settle()
        #expect(phone.screen.notes?.statusText == status && !phone.screen.reducesMotion)
    }

    @Test func aSettingChangedWhileAwayIsNoticedOnReturn() throws {
        let phone = try Phone.atHome()
        phone.session.enter(.inactive)
        phone.platform.conditions.reducesMotion = true
        phone.session.enter(.active)
        phone.settle()
        #expect(phone.screen.reducesMotion)
    }

    @Test func aBurstOfMemoryWarningsInterruptsOnce() throws {
        let phone = try Phone.inNewWorld()
        func warn() -> String? {
            phone.session.memoryRanLow()
            phone.settle()
            return phone.navigation.dialog?.title
        }
        #expect(warn() == "Memory is running short" && phone.screen.spokenMap == nil)
        try phone.press("Stay here")
        #expect(warn() == nil && phone.screen.notes?.statusText == "Paused")
        phone.session.frame(at: 100)
        #expect(warn() == "Memory is running short")
    }
}
