import Foundation
import GrowsCore
import Testing

@testable import GrowsModel

/// What is played when, whatever the game asks for.
@MainActor
struct SoundRuleTests {
    private let audio = FakeAudio()
    private let sounds: Sounds
    private let effects = soundClips().filter { !$0.isLoop }.map(\.id)
    private let day: Ambience
    private let night: Ambience

    init() {
        let loops = soundClips().filter(\.isLoop)
        (day, night) = (Ambience(clip: loops[0].id, gain: 0.5), Ambience(clip: loops[1].id, gain: 0.5))
        sounds = Sounds(output: audio)
        sounds.enter(.active)
    }

    private func listen<Finding>(_ check: (FakeAudio) -> Finding) -> Finding {
        sounds.queue.sync { check(audio) }
    }

    private func play(priority: UInt32 = 1) {
        sounds.play(clip: effects[0], gain: 0.25, priority: priority)
    }

    @Test func anEffectIsTheCoresClipAndIsMadeOffTheMainThread() {
        play()
        sounds.play(clip: .max, gain: 1, priority: 1)
        #expect(listen { $0.heard.map(\.wav) } == [soundWav(clip: effects[0])])
        #expect(listen { $0.effects.map(\.gains) == [[0.25]] && !$0.heard[0].wasOnMainThread })
    }

    @Test func whenVoicesRunOutTheOldestOfTheLeastImportantGivesWay() {
        for priority: UInt32 in [5, 2, 2, 5, 5, 5, 5, 5, 1, 9] { play(priority: priority) }
        #expect(listen { $0.heard.map(\.isPlaying) } == [true, false] + Array(repeating: true, count: 7))
        listen { $0.heard[0].stop() }
        play(priority: 0)
        #expect(listen { $0.heard.count == 10 && $0.heard.filter(\.isPlaying).count == Sounds.mostEffects })
    }

    @Test func ambienceFadesInFollowsTheVolumeAndFadesIntoTheNextAndOut() async throws {
        sounds.want(day)
        sounds.want(Ambience(clip: day.clip, gain: 0.1))
        sounds.want(night)
        sounds.want(nil)
        #expect(listen { $0.heard.map(\.gains) } == [[0, 0.5, 0.1, 0], [0, 0.5, 0]])
        #expect(listen { $0.effects.isEmpty && $0.heard[0].wav != $0.heard[1].wav })
        try await waitUntil { listen(\.isSilent) }
    }

    @Test func anotherAppsMusicTakesTheAmbiencesPlaceAndLeavesTheEffects() {
        sounds.want(day)
        listen { $0.isOtherAppPlaying = true }
        sounds.hear(.surroundingsChanged)
        play()
        #expect(listen { $0.loops.isEmpty && $0.effects.count == 1 })
        listen { $0.isOtherAppPlaying = false }
        sounds.hear(.surroundingsChanged)
        #expect(listen { $0.loops.count } == 1)
    }

    @Test(arguments: ["it ends", "the scene is active again", "play resumes"])
    func anInterruptionSilencesAllUntil(ending: String) {
        sounds.want(day)
        play()
        sounds.hear(.interrupted)
        sounds.enter(.inactive)
        sounds.want(night)
        play()
        #expect(listen(\.isSilent))
        listen { $0.isOpen = false }
        switch ending {
        case "it ends": sounds.hear(.interruptionEnded)
        case "the scene is active again": sounds.enter(.active)
        default: for ambience in [nil, night] { sounds.want(ambience) }
        }
        #expect(listen { $0.loops.count == 1 && $0.effects.count == 1 })
    }

    @Test func aLoopOutlivesANewRouteAndAResetOfTheSystemsAudio() {
        sounds.want(day)
        sounds.hear(.surroundingsChanged)
        #expect(listen { $0.heard.count } == 1)
        listen { $0.heard[0].stop() }
        sounds.hear(.surroundingsChanged)
        #expect(listen { $0.heard.map(\.isPlaying) } == [false, true])
        listen { $0.isOpen = false }
        sounds.hear(.servicesReset)
        #expect(listen { $0.heard.map(\.isPlaying) } == [false, false, true])
    }

    @Test func nothingIsHeardFromTheBackground() {
        sounds.want(day)
        sounds.want(night)
        play()
        sounds.enter(.background)
        sounds.hear(.interruptionEnded)
        play()
        #expect(listen(\.isSilent))
        sounds.enter(.inactive)
        #expect(listen { $0.loops.count == 1 && $0.effects.count == 1 })
    }
}
