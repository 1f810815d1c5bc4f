import Foundation
import GrowsCore

/// What only AVFAudio can do. It is never called on the main thread, since each of these may block.
public protocol AudioOutput: Sendable {
    /// Whether the player is listening to music or speech from another app.
    var isOtherAppPlaying: Bool { get }

    /// Readies a session that obeys the mute switch and mixes with other apps.
    func open()
    /// Nil if the system will not play now.
    func start(wav: Data, gain: Float, isLoop: Bool) -> (any Voice)?
}

/// One clip, being played.
public protocol Voice: AnyObject {
    var isPlaying: Bool { get }

    func fade(to gain: Float, seconds: TimeInterval)
    func stop()
}

public enum AudioEvent: Sendable {
    /// A call, an alarm or Siri.
    case interrupted
    case interruptionEnded
    /// Headphones have come or gone, or another app's audio has.
    case surroundingsChanged
    /// The system's audio has restarted, and no voice from before is any good.
    case servicesReset
}

/// Decides what is heard. Each call returns at once; clips are synthesised and started on a queue of its own, which
/// alone touches the state.
public final class Sounds: @unchecked Sendable {
    static let mostEffects: Int = 8
    private static let fadeSeconds: TimeInterval = 0.5

    let queue = DispatchQueue(label: "app.grows.sound", qos: .userInteractive)
    private let output: any AudioOutput
    private var wavs: [UInt32: Data] = [:]
    /// The oldest first.
    private var effects: [(voice: any Voice, priority: UInt32)] = []
    private var wanted: Ambience?
    private var loop: (voice: any Voice, ambience: Ambience)?
    /// Loops that are fading out, the oldest first.
    private var leaving: [any Voice] = []
    private var isHidden: Bool = true
    private var isInterrupted: Bool = false

    private var mayPlay: Bool { !isHidden && !isInterrupted }

    init(output: any AudioOutput) {
        self.output = output
    }

    public func hear(_ news: AudioEvent) {
        change { [self] in
            switch news {
            case .interrupted: isInterrupted = true
            case .interruptionEnded: reopen()
            case .surroundingsChanged: break
            case .servicesReset:
                stopAll()
                reopen()
            }
        }
    }

    /// iOS does not promise to report the end of an interruption, so coming back to the game ends it too.
    func enter(_ phase: Phase) {
        change { [self] in
            isHidden = phase == .background
            if phase == .active { reopen() }
            // A launch is first inactive, and the session that iOS gives by default would stop other apps' audio.
            if phase == .inactive { output.open() }
        }
    }

    func want(_ ambience: Ambience?) {
        change { [self] in
            // So does playing on after a pause.
            if isInterrupted && wanted == nil { reopen() }
            wanted = ambience
        }
    }

    func play(clip: UInt32, gain: Float, priority: UInt32) {
        queue.async { [self] in
            guard mayPlay else { return }
            effects.removeAll { !$0.voice.isPlaying }
            if effects.count >= Self.mostEffects {
                let least = effects.indices.min { effects[$0].priority < effects[$1].priority }
                guard let least, effects[least].priority <= priority else { return }
                effects.remove(at: least).voice.stop()
            }
            if let voice = start(clip, gain: gain, isLoop: false) { effects.append((voice, priority)) }
        }
    }

    func forgetClips() {
        queue.async { [self] in wavs = [:] }
    }

    private func change(_ work: @escaping @Sendable () -> Void) {
        queue.async { [self] in
            work()
            if mayPlay { keepAmbience() } else { stopAll() }
        }
    }

    private func reopen() {
        isInterrupted = false
        if !isHidden { output.open() }
    }

    private func keepAmbience() {
        let ambience: Ambience? = output.isOtherAppPlaying ? nil : wanted
        if let loop, loop.ambience.clip != ambience?.clip || !loop.voice.isPlaying {
            fadeOut(loop.voice)
            self.loop = nil
        }
        guard let ambience, ambience != loop?.ambience,
            let voice = loop?.voice ?? start(ambience.clip, gain: 0, isLoop: true)
        else { return }
        voice.fade(to: ambience.gain, seconds: Self.fadeSeconds)
        loop = (voice, ambience)
    }

    private func fadeOut(_ voice: any Voice) {
        voice.fade(to: 0, seconds: Self.fadeSeconds)
        leaving.append(voice)
        queue.asyncAfter(deadline: .now() + Self.fadeSeconds) { [self] in leaving.removeFirst().stop() }
    }

    private func stopAll() {
        for voice in effects.map(\.voice) + leaving { voice.stop() }
        loop?.voice.stop()
        (effects, loop) = ([], nil)
    }

    private func start(_ clip: UInt32, gain: Float, isLoop: Bool) -> (any Voice)? {
        guard let wav = wavs[clip] ?? soundWav(clip: clip) else { return nil }
        wavs[clip] = wav
        return output.start(wav: wav, gain: gain, isLoop: isLoop)
    }
}
