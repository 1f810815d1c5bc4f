import GrowsModel
import SwiftUI

/// The names of territories and colonies. It must cover just what the map does.
struct MapLabelsView: View {
    @Environment(Session.self) private var session: Session

    var body: some View {
        ZStack {
            ForEach(session.screen.labels) { label in
                NameTag(text: label.text, detail: label.detail, colour: label.colour).position(label.centre)
            }
        }
        .allowsHitTesting(false)
        .accessibilityHidden(true)
    }
}

extension View {
    /// Hides the names on the map that this view would cover.
    @MainActor func coveringMap() -> some View {
        background { CoverReporter() }
    }
}

private struct CoverReporter: View {
    @Environment(Session.self) private var session: Session
    @State private var id = UUID()

    var body: some View {
        GeometryReader { room in
            let frame: CGRect = room.frame(in: CoordinateSpace.global)
            Color.clear
                .onAppear { session.screen.setCover(id, to: frame) }
                .onChange(of: frame) { session.screen.setCover(id, to: frame) }
                .onDisappear { session.screen.setCover(id, to: nil) }
        }
        .allowsHitTesting(false)
    }
}

/// It does not depend on its position, so a pan does not redraw it. Its size is the one that the core keeps room for.
private struct NameTag: View {
    let text: String
    let detail: String
    let colour: UInt32

    var body: some View {
        VStack(spacing: 0) {
            Text(text).font(.system(size: 13, weight: .semibold)).foregroundStyle(Color(argb: colour))
            if !detail.isEmpty {
                Text(detail).font(.system(size: 11)).foregroundStyle(Palette.ink)
            }
        }
        .fixedSize()
        .padding(.horizontal, 8)
        .padding(.vertical, 3)
        .plate(Palette.scrim, radius: 11)
        .accessibilityIgnoresInvertColors()
    }
}
