import GrowsCore
import GrowsModel
import SwiftUI

/// The top of the HUD: the sky, the clock, the season, the population and the score.
struct DashboardView: View {
    @Environment(Session.self) private var session: Session

    var body: some View {
        if let dashboard = session.screen.dashboard {
            HStack(spacing: 8) {
                readings(dashboard)
                Spacer(minLength: 0)
                if let control = dashboard.score { score(control) }
            }
            .padding(4)
            .plate(Palette.glass, radius: 26, rim: Palette.rim)
            .coveringMap()
        }
    }

    private func readings(_ dashboard: Dashboard) -> some View {
        HStack(spacing: 8) {
            SkyDial(sky: dashboard.sky, dayShare: dashboard.dayShare)
                .accessibilityElement(children: .ignore)
                .accessibilityLabel(Text(dashboard.skyLabel))
            VStack(alignment: .leading, spacing: 0) {
                HStack(alignment: .firstTextBaseline, spacing: 6) {
                    Text(dashboard.clockText).font(.callout.weight(.bold)).layoutPriority(1)
                    if !dashboard.seasonText.isEmpty {
                        Text(dashboard.seasonText).font(.caption).foregroundStyle(Palette.faintInk).fixedSize()
                    }
                }
                Text(dashboard.populationText).font(.caption).foregroundStyle(Palette.faintInk)
            }
            .lineLimit(1)
            .minimumScaleFactor(0.7)
        }
        .accessibilityElement(children: .combine)
        .accessibilityAddTraits(.updatesFrequently)
    }

    private func score(_ control: Control) -> some View {
        Button {
            session.press(control.id)
        } label: {
            VStack(spacing: 0) {
                Text(control.detail).font(.callout.weight(.bold)).foregroundStyle(Palette.foam)
                Text(control.label).font(.caption).foregroundStyle(Palette.faintInk)
            }
            .fixedSize()
            .padding(.horizontal, 14)
            .frame(minWidth: 72, minHeight: 44)
            .plate(control.selected ? Palette.rim : Palette.wash, radius: 22)
        }
        .buttonStyle(Pressable())
        .accessibilityLabel(Text(control.label))
        .accessibilityValue(Text(control.detail))
        .accessibilityAddTraits(control.selected ? .isSelected : [])
    }
}

/// A day as a ring, with noon at the top. A bead goes round it, and the sun or the moon stands in the middle.
private struct SkyDial: View {
    let sky: Glyph
    let dayShare: Double

    var body: some View {
        // Clockwise from the right: dusk, midnight, dawn, noon.
        let (dusk, night, sun) = (Palette.dusk, Palette.night, Palette.sun)
        let colours: [Color] = [dusk, night, night, night, dusk, sun, sun, sun, dusk]
        ZStack {
            Circle()
                .stroke(AngularGradient(gradient: Gradient(colors: colours), center: .center), lineWidth: 3)
                .frame(width: 34, height: 34)
            GlyphView(art: sky.art)
                .font(.system(size: 15))
                .foregroundStyle(sky == .sun ? Palette.sun : Palette.moon)
            Circle()
                .fill(Palette.ink)
                .padding(1.5)
                .background(Palette.deep, in: Circle())
                .frame(width: 10, height: 10)
                .offset(y: 17)
                .rotationEffect(.degrees(360 * dayShare))
        }
        .frame(width: 44, height: 44)
    }
}
