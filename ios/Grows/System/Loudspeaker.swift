import AVFAudio
import Foundation
import GrowsModel

/// Each clip gets an `AVAudioPlayer`, which follows changes of route and sample rate by itself. An `AVAudioEngine`
/// would start sooner, but its player nodes raise an exception if a call or a new route stops it as they start.
struct Loudspeaker: AudioOutput {
    var isOtherAppPlaying: Bool {
        AVAudioSession.sharedInstance().secondaryAudioShouldBeSilencedHint
    }

    /// For the life of the process.
    static func report(to sounds: Sounds) {
        let centre = NotificationCenter.default
        let plain: [Notification.Name: AudioEvent] = [
            AVAudioSession.routeChangeNotification: .surroundingsChanged,
            AVAudioSession.silenceSecondaryAudioHintNotification: .surroundingsChanged,
            AVAudioSession.mediaServicesWereResetNotification: .servicesReset,
        ]
        for (name, news) in plain {
            _ = centre.addObserver(forName: name, object: nil, queue: nil) { _ in sounds.hear(news) }
        }
        _ = centre.addObserver(forName: AVAudioSession.interruptionNotification, object: nil, queue: nil) { note in
            let kind: UInt? = note.userInfo?[AVAudioSessionInterruptionTypeKey] as? UInt
            sounds.hear(kind == AVAudioSession.InterruptionType.began.rawValue ? .interrupted : .interruptionEnded)
        }
    }

    /// Only an active session is told of other apps' audio.
    func open() {
        do {
            try AVAudioSession.sharedInstance().setCategory(.ambient, mode: .default, options: [])
            try AVAudioSession.sharedInstance().setActive(true, options: [])
        } catch {
            SystemLog().write(message: "cannot open the audio session: \(error)", isProblem: true)
        }
    }

    func start(wav: Data, gain: Float, isLoop: Bool) -> (any Voice)? {
        do {
            let player = try AVAudioPlayer(data: wav)
            player.volume = gain
            player.numberOfLoops = isLoop ? -1 : 0
            guard player.play() else { return nil }
            return PlayingClip(player)
        } catch {
            SystemLog().write(message: "cannot play a clip: \(error)", isProblem: true)
            return nil
        }
    }
}

private final class PlayingClip: Voice {
    private let player: AVAudioPlayer

    init(_ player: AVAudioPlayer) {
        self.player = player
    }

    var isPlaying: Bool { player.isPlaying }

    func fade(to gain: Float, seconds: TimeInterval) {
        player.setVolume(gain, fadeDuration: seconds)
    }

    func stop() {
        player.stop()
    }
}
