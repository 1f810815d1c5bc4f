import Foundation
import GrowsCore
import Testing

@testable import GrowsModel

/// A folder that outlives the launches in it.
final class Container: Sendable {
    let home = FileManager.default.temporaryDirectory.appendingPathComponent("grows-\(UUID())")

    deinit { try? FileManager.default.removeItem(at: home) }
}

/// A row that a test looked for is not on the page.
struct Missing: Error {}

/// Lets the main actor's other tasks and the core's threads run. The limit only ends a test that has failed.
@MainActor
func waitUntil(_ isSo: () -> Bool, sourceLocation: SourceLocation = #_sourceLocation) async throws {
    for _ in 0..<6000 where !isSo() { try await Task.sleep(for: .milliseconds(10)) }
    try #require(isSo(), sourceLocation: sourceLocation)
}

/// The model on the real core, with a clock that the test turns. It finds controls by their words.
@MainActor
final class Phone {
    static let repository = (0..<5).reduce(URL(fileURLWithPath: #filePath)) { url, _ in url.deletingLastPathComponent()
    }
    static let golden = repository.appendingPathComponent("tests/golden")

    let container: Container
    let platform = FakePlatform()
    private let audio = FakeAudio()
    let session: Session
    /// The waits that banners have begun. None ends until `waitsEnd`.
    private(set) var waits: [Duration] = []
    var waitsEnd = false
    private var seconds = 1.0

    var screen: ScreenModel { session.screen }
    var navigation: Navigation { screen.navigation }
    var folders: Folders { Folders(home: container.home) }
    var clock: String? { screen.dashboard?.clockText }
    var page: PageModel? {
        navigation.dialog ?? navigation.path.last ?? navigation.panel ?? navigation.prompt ?? navigation.home
    }

    init(in container: Container = Container()) throws {
        self.container = container
        session = try Session(folders: Folders(home: container.home), platform: platform, audio: audio)
        session.bannerTimer.sleep = { [weak self] length in
            self?.waits.append(length)
            while self?.waitsEnd == false, !Task.isCancelled { try? await Task.sleep(for: .milliseconds(10)) }
        }
        session.resize(width: 390, height: 844, scale: 3)
        session.setRoom(width: 390, height: 763, hasLargeText: false)
        session.enter(.inactive)
        session.enter(.active)
        settle()
    }

    /// Past the tutorial.
    static func atHome() throws -> Phone {
        let phone = try Phone()
        try phone.press("Menu", "Home")
        return phone
    }

    static func inNewWorld(size: String = "Pond") throws -> Phone {
        let phone = try atHome()
        try phone.press("New game", size, "Genesis")
        return phone
    }

    func settle() {
        for _ in 0..<2 {
            session.engine.settle()
            session.frame(at: seconds)
        }
    }

    /// What the core chooses for the present screen in a safe area of this size.
    func arrangement(width: Int, height: Int) throws -> Arrangement {
        session.setRoom(width: Double(width), height: Double(height), hasLargeText: false)
        return try #require(screen.arrangement)
    }

    func pass(seconds length: Double) {
        for _ in 0..<Int(length * 20) {
            seconds += 0.05
            settle()
        }
    }

    /// Once all that was asked for has been started.
    func listen<Finding>(_ check: (FakeAudio) -> Finding) -> Finding {
        session.sounds.queue.sync { check(audio) }
    }

    var cards: [Card] {
        (page?.rows ?? []).flatMap { row -> [Card] in
            switch row {
            case .gallery(let cards): cards
            case .entry(let card), .branch(let card, _, _, _, _): [card]
            default: []
            }
        }
    }

    /// Those in front first.
    var controls: [Control] {
        var all = [screen.banner?.action, page?.back].compactMap { $0 } + (page?.actions ?? [])
        for row in page?.rows ?? [] {
            switch row {
            case .item(let control), .toggle(let control): all.append(control)
            case .choice(_, _, let options): all += options
            default: break
            }
        }
        if let bar = screen.bar {
            all += [bar.views, bar.slower, bar.faster, bar.pause, bar.step, bar.menu] + bar.shortcuts
        }
        if let tray = screen.tray { all += tray.tools + tray.kinds + tray.actions }
        if let dive = screen.diveButtons {
            all += dive.recipes.map(\.make) + dive.belt + [dive.grow, dive.surface, dive.menu].compactMap { $0 }
        }
        all += [screen.dashboard?.score].compactMap { $0 }
        return all + (screen.spokenMap?.actions ?? [])
    }

    func id(of label: String) throws -> UInt64 {
        let id = cards.first { $0.title == label }?.id ?? controls.first { $0.label == label }?.id
        return try #require(id, "no \(label) on \(page?.title ?? "the map")")
    }

    func press(_ labels: String...) throws {
        for label in labels {
            session.press(try id(of: label))
            settle()
        }
    }

    /// From play, to the page of the world that was saved last.
    func openLatestWorldsPage() throws {
        try press("Menu", "Home", "Load")
        session.press(try #require(cards.first?.more).id)
        settle()
    }

    func fact(_ wanted: String) -> String? {
        for case .fact(wanted, let value, _, _) in page?.rows ?? [] { return value }
        return nil
    }

    /// Of the first world after the tutorial's, by way of the save that an inactive scene makes.
    func worldHash() throws -> String {
        session.enter(.inactive)
        session.enter(.active)
        settle()
        return try stateHash(savePath: folders.storage.path + "/worlds/2.grows")
    }

    /// One finger along these points, as the view and its recognisers report it.
    func stroke(_ first: CGPoint, _ rest: CGPoint...) {
        let gestures = session.gestures
        gestures.touch(at: first, tapCount: 1, landed: 1, fingers: 1)
        for (index, place) in rest.enumerated() {
            let moved = point(place.x - first.x, place.y - first.y)
            gestures.pan(index == 0 ? .began : .changed, translation: moved, velocity: .zero, fingers: 1)
            gestures.moveTouch(to: place)
            settle()
        }
        if !rest.isEmpty { gestures.pan(.ended, translation: .zero, velocity: point(900, 0), fingers: 0) }
        gestures.liftTouch(at: rest.last ?? first)
        if rest.isEmpty { gestures.tap(at: first) }
        settle()
    }

    func type(_ text: String) throws {
        let page = try #require(page)
        guard case .field(let id, _, _, _, _) = page.rows.first else { throw Missing() }
        session.edit(id, on: page, text: text)
    }

    func importSave(_ bytes: Data, as name: String, in folder: String = "Elsewhere") async throws -> URL {
        let folder = container.home.appendingPathComponent(folder)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let file = folder.appendingPathComponent(name)
        try bytes.write(to: file)
        await session.importSave(at: file)
        settle()
        return file
    }
}
