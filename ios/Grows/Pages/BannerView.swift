import GrowsCore
import GrowsModel
import SwiftUI

/// A short message, clear of the HUD's controls and of a page's actions.
struct BannerView: View {
    @Environment(Session.self) private var session: Session

    var body: some View {
        let banner: Banner? = session.screen.banner
        let place: BannerPlace = session.screen.bannerPlace
        let isAtTop: Bool = place == .underDashboard
        ZStack {
            if let banner {
                card(banner).transition(.opacity)
            }
        }
        .frame(maxWidth: 480)
        .padding(.horizontal, 8)
        .padding(isAtTop ? Edge.Set.top : Edge.Set.bottom, place.inset)
        .frame(maxHeight: .infinity, alignment: isAtTop ? Alignment.top : Alignment.bottom)
        .animation(.easeOut(duration: 0.18), value: banner)
    }

    private func card(_ banner: Banner) -> some View {
        let fill: Color = banner.isProblem ? Palette.trouble : Palette.shallows
        return HStack(spacing: 4) {
            Text(banner.text)
                .font(.subheadline)
                .minimumScaleFactor(0.6)
                .padding(.vertical, 8)
                .frame(maxWidth: .infinity, alignment: .leading)
            if let action = banner.action {
                ControlButton(control: action, kind: .action).fixedSize()
            }
            ControlButton(control: banner.dismiss, kind: .icon)
        }
        .padding(EdgeInsets(top: 4, leading: 18, bottom: 4, trailing: 4))
        .plate(fill, radius: 24, rim: banner.isProblem ? Palette.coral : Palette.glow)
        .dynamicTypeSize(...DynamicTypeSize.accessibility2)
    }
}
