import Foundation
import GrowsCore
import Testing

@testable import GrowsModel

/// What a player hears of the real game.
@MainActor
struct SoundTests {
    @Test func aRunningWorldAndADiveEachHaveTheirAmbienceAndAPauseHasNone() throws {
        let phone = try Phone.atHome()
        #expect(phone.listen(\.loops.isEmpty))
        try phone.press("New game", "Pond", "Genesis")
        let day = try #require(phone.listen(\.loops.first?.wav))
        try phone.press("Dive")
        #expect(phone.listen { $0.loops.count == 1 && $0.loops[0].wav != day })
        phone.pass(seconds: 0.5)
        try phone.press("Surface")
        #expect(phone.listen { $0.loops.map(\.wav) } == [day])
        try phone.press("Pause")
        #expect(phone.listen(\.loops.isEmpty))
    }

    @Test func theBackgroundIsSilentWithoutAFrameAndTheAmbienceReturns() throws {
        let phone = try Phone.inNewWorld()
        #expect(!phone.listen(\.isSilent))
        phone.session.enter(.background)
        #expect(phone.listen(\.isSilent))
        phone.session.enter(.active)
        phone.settle()
        #expect(phone.listen(\.loops.count) == 1)
    }

    @Test func pressesAreHeardAtTheVolumeThatIsSet() throws {
        let phone = try Phone.atHome()
        func gainOfAPress(atVolume share: Double) throws -> Float? {
            try phone.press("Settings")
            guard case .slider(let id, "Volume", _, _, _, let last, _, _) = phone.page?.rows.first else {
                throw Missing()
            }
            phone.session.slide(id, to: share * Double(last))
            try phone.press("Back")
            phone.pass(seconds: 1)
            let before = phone.listen { audio in
                for effect in audio.effects { effect.stop() }
                return audio.effects.count
            }
            try phone.press("Help", "Back")
            return phone.listen { $0.effects.dropFirst(before).first?.gains.first }
        }
        let (loud, soft) = (try #require(try gainOfAPress(atVolume: 1)), try #require(try gainOfAPress(atVolume: 0.3)))
        #expect(try soft < loud && gainOfAPress(atVolume: 0) == nil)
    }
}
