import GrowsCore
import GrowsModel
import SwiftUI

/// The logo and the buttons, one above the other or side by side, with the world between them.
struct HomeView: View {
    @Environment(\.verticalSizeClass) private var heightClass: UserInterfaceSizeClass?
    @Environment(\.dynamicTypeSize) private var textSize: DynamicTypeSize
    let page: PageModel

    var body: some View {
        GeometryReader { room in
            ScrollView {
                spread.padding(16).frame(maxWidth: .infinity, minHeight: room.size.height)
            }
            .scrollBounceBehavior(.basedOnSize)
        }
        .safeAreaInset(edge: .top, spacing: 0) { BannerView(place: .home, margin: 8) }
        .background { shade.ignoresSafeArea() }
    }

    @ViewBuilder private var spread: some View {
        if heightClass == .compact {
            HStack(spacing: 24) {
                masthead.frame(maxWidth: .infinity)
                menu
            }
        } else {
            VStack(spacing: 0) {
                masthead.padding(.top, 24)
                Spacer(minLength: 16)
                menu
            }
        }
    }

    private var masthead: some View {
        VStack(spacing: 0) {
            Image("Wordmark")
                .resizable()
                .scaledToFit()
                .frame(maxWidth: 520)
                .accessibilityLabel(Text(page.title))
                .accessibilityAddTraits(.isHeader)
            Text(page.paragraphs.joined(separator: "\n"))
                .font(.body.weight(.medium))
                .multilineTextAlignment(.center)
                .padding(.horizontal, 16)
                .padding(.vertical, 7)
                .plate(Palette.glass, radius: 18)
        }
    }

    private var menu: some View {
        let column = GridItem(.flexible(), spacing: 8, alignment: .top)
        let columns: [GridItem] = Array(repeating: column, count: textSize.isAccessibilitySize ? 1 : 3)
        return VStack(spacing: 8) {
            ForEach(page.items(.lead), id: \.id) { control in
                ControlButton(control: control, kind: .lead)
            }
            ControlFlow(controls: page.items(.feature), kind: .tile)
            LazyVGrid(columns: columns, spacing: 8) {
                ForEach(page.items(.tile), id: \.id) { control in
                    ControlButton(control: control, kind: .tile)
                }
            }
        }
        .frame(maxWidth: 440)
    }

    /// Dark behind the logo and the buttons, and clear between them.
    private var shade: LinearGradient {
        let opacities: [Double] = [0.9, 0.66, 0.12, 0, 0.12, 0.6, 0.9]
        return LinearGradient(colors: opacities.map { Palette.deep.opacity($0) }, startPoint: .top, endPoint: .bottom)
    }
}
