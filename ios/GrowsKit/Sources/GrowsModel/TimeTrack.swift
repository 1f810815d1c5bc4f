/// The arithmetic of a timeline's strip.
public struct TimeTrack: Sendable {
    let id: UInt64
    private let position: Double
    private let lastPosition: Double

    public init(id: UInt64, position: UInt32, lastPosition: UInt32) {
        (self.id, self.position, self.lastPosition) = (id, Double(position), Double(lastPosition))
    }

    /// In shares of the strip. While a finger holds it, it is under the finger, even between two minutes.
    public func playhead(heldAt share: Double?) -> Double {
        Self.onStrip(share ?? (lastPosition > 0 ? position / lastPosition : 1))
    }

    /// Where one of VoiceOver's steps leads: a twentieth of the way, and at least one position.
    func position(afterStepping isForward: Bool) -> Double {
        let stride: Double = max(lastPosition / 20, 1)
        return min(max(position + (isForward ? stride : -stride), 0), lastPosition)
    }

    func position(atShare share: Double) -> Double {
        Self.onStrip(share) * lastPosition
    }

    private static func onStrip(_ share: Double) -> Double {
        min(max(share, 0), 1)
    }
}
