import GrowsCore
import GrowsModel
import SwiftUI

/// A short message. Each view that can be in front has one in its layout, which is empty while it is not in front.
struct BannerView: View {
    @Environment(Session.self) private var session: Session
    let place: BannerPlace
    var margin: CGFloat = 0

    var body: some View {
        if let banner = session.screen.banner, session.screen.bannerPlace == place {
            card(banner).frame(maxWidth: 480).coveringMap().padding(margin)
        }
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
