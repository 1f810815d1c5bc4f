import GrowsCore
import GrowsModel
import SwiftUI

/// A strip of the world's history, between two buttons for single minutes.
struct TimelineRow: View {
    @Environment(Session.self) private var session: Session
    /// Where the finger is, in shares of the strip.
    @State private var heldShare: Double? = nil
    let track: TimeTrack
    let label: String
    let valueText: String
    let pictures: [UInt64]
    let marks: [GrowsCore.TimelineMark]
    let lower: Control
    let raise: Control

    var body: some View {
        HStack(spacing: 4) {
            ControlButton(control: lower, kind: .icon, ownArt: .system("minus"))
            strip
                .accessibilityElement(children: .ignore)
                .accessibilityLabel(Text(label))
                .accessibilityValue(Text(valueText))
                // Otherwise VoiceOver's double tap would touch the middle of the strip, and rewind to there.
                .accessibilityAction(.default) {}
                .accessibilityAdjustableAction { direction in
                    session.step(track, forward: direction == .increment)
                }
            ControlButton(control: raise, kind: .icon, ownArt: .system("plus"))
        }
    }

    private var strip: some View {
        GeometryReader { room in
            let playhead: CGFloat = room.size.width * CGFloat(track.playhead(heldAt: heldShare))
            stills
                .overlay(alignment: .trailing) { Palette.scrim.frame(width: room.size.width - playhead) }
                .clipShape(RoundedRectangle(cornerRadius: 10, style: .continuous))
                .overlay { pins(width: room.size.width) }
                .overlay {
                    Capsule()
                        .fill(Palette.foam)
                        .frame(width: 4, height: room.size.height + 6)
                        .position(x: playhead, y: room.size.height / 2)
                }
        }
        .frame(height: 56)
        .overlay {
            TouchPad { step, share in
                heldShare = step == .began || step == .changed ? share : nil
                session.scrub(track, step, share: share)
            }
        }
    }

    private func pins(width: CGFloat) -> some View {
        ZStack {
            ForEach(Array(marks.enumerated()), id: \.offset) { entry in
                VStack(spacing: 0) {
                    Circle().frame(width: 8, height: 8)
                    Rectangle().frame(width: 2, height: 12)
                }
                .foregroundStyle(Color(argb: entry.element.colour))
                .shadow(color: Palette.deep, radius: 1)
                .position(x: width * CGFloat(entry.element.share), y: 7)
            }
        }
    }

    private var stills: some View {
        Palette.track.overlay {
            HStack(spacing: 1) {
                // Keyed by position, so that a picture stays until the one that replaces it has come.
                ForEach(Array(pictures.enumerated()), id: \.offset) { entry in
                    Thumbnail(id: entry.element, radius: 0)
                }
            }
        }
    }
}
