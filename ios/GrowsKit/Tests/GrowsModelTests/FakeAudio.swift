import Foundation
import GrowsCore

@testable import GrowsModel

/// Notes what is started. An effect plays until the test ends it. The sounds' queue is its lock.
final class FakeAudio: AudioOutput, @unchecked Sendable {
    final class Heard: Voice {
        let wav: Data
        let isLoop: Bool
        let wasOnMainThread = Thread.isMainThread
        /// The one that it started at, and then each that it faded to.
        var gains: [Float]
        var isPlaying = true

        init(wav: Data, gain: Float, isLoop: Bool) {
            (self.wav, self.isLoop, gains) = (wav, isLoop, [gain])
        }

        func fade(to gain: Float, seconds: TimeInterval) { gains.append(gain) }
        func stop() { isPlaying = false }
    }

    var isOtherAppPlaying = false
    /// As with the real session, an interruption or a reset closes it.
    var isOpen = false
    private(set) var heard: [Heard] = []

    var effects: [Heard] { heard.filter { !$0.isLoop } }
    /// Those that are playing, and not on their way out.
    var loops: [Heard] { heard.filter { $0.isLoop && $0.isPlaying && $0.gains.last != 0 } }
    var isSilent: Bool { !heard.contains(where: \.isPlaying) }

    func open() { isOpen = true }

    func start(wav: Data, gain: Float, isLoop: Bool) -> (any Voice)? {
        guard isOpen else { return nil }
        heard.append(Heard(wav: wav, gain: gain, isLoop: isLoop))
        return heard.last
    }
}
