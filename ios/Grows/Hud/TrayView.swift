import GrowsCore
import GrowsModel
import SwiftUI

/// The tools, in the bar's place.
struct TrayView: View {
    @Environment(Session.self) private var session: Session
    let plan: TrayPlan

    var body: some View {
        if let tray = session.screen.tray {
            VStack(spacing: 4) {
                hint(tray.hint)
                if !tray.kinds.isEmpty {
                    ControlStrip(controls: tray.kinds, gap: 6, isLazy: true) { control in
                        ControlButton(control: control, kind: .chip).fixedSize()
                    }
                }
                if plan.isOneLine {
                    HStack(spacing: TrayPlan.margin) {
                        ToolStrip(tools: tray.tools, plan: plan)
                        actions(tray.actions)
                    }
                } else {
                    ToolStrip(tools: tray.tools, plan: plan)
                    actions(tray.actions)
                }
            }
            .padding(TrayPlan.margin)
            .frame(width: plan.width)
            .fixedSize(horizontal: false, vertical: true)
            .plate(Palette.glass, radius: 26, rim: Palette.rim)
            .coveringMap()
            // Larger text would leave no map to draw on.
            .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
            .accessibilityElement(children: .contain)
            .accessibilityAction(.escape) { session.goBack() }
        }
    }

    private func hint(_ text: String) -> some View {
        Text(text)
            .font(.caption)
            .foregroundStyle(Palette.faintInk)
            .multilineTextAlignment(.center)
            .padding(.horizontal, 12)
    }

    private func actions(_ controls: [Control]) -> some View {
        HStack(spacing: 4) {
            // Keyed by position, so that VoiceOver stays on a button whose meaning changes.
            ForEach(Array(controls.enumerated()), id: \.offset) { entry in
                ControlButton(control: entry.element, kind: .trayAction).enlargedWhenHeld(as: entry.element)
            }
        }
        .frame(width: plan.actionsWidth)
    }
}

private struct ToolStrip: View {
    @ScaledMetric(relativeTo: .caption) private var narrowest: CGFloat = 56
    let tools: [Control]
    let plan: TrayPlan

    var body: some View {
        let width: CGFloat = plan.toolWidth(count: tools.count, least: narrowest)
        ControlStrip(controls: tools, gap: 0, isLazy: false) { control in
            ControlButton(control: control, kind: .tool).frame(width: width)
        }
    }
}

/// One line of controls that scrolls sideways, and brings the chosen one into view.
private struct ControlStrip<Content: View>: View {
    private let controls: [Control]
    private let gap: CGFloat
    /// For a hundred kinds with portraits. A lazy line takes the height of its first control.
    private let isLazy: Bool
    private let content: (Control) -> Content

    init(controls: [Control], gap: CGFloat, isLazy: Bool, @ViewBuilder content: @escaping (Control) -> Content) {
        self.controls = controls
        self.gap = gap
        self.isLazy = isLazy
        self.content = content
    }

    var body: some View {
        let chosen: UInt64? = controls.first(where: { $0.selected })?.id
        ScrollViewReader { reader in
            ScrollView(.horizontal) {
                if isLazy {
                    LazyHStack(alignment: .top, spacing: gap) { buttons }
                } else {
                    HStack(alignment: .top, spacing: gap) { buttons }
                }
            }
            .scrollIndicators(.hidden)
            .scrollBounceBehavior(.basedOnSize, axes: .horizontal)
            .onChange(of: chosen, initial: true) {
                if let chosen { reader.scrollTo(chosen) }
            }
        }
    }

    private var buttons: some View {
        ForEach(controls, id: \.id) { control in
            content(control)
        }
    }
}
