import GrowsCore
import GrowsModel
import SwiftUI

struct ToggleRow: View {
    @Environment(Session.self) private var session: Session
    let control: Control

    var body: some View {
        let isOn = Binding<Bool>(get: { control.selected }, set: { _ in session.press(control.id) })
        Toggle(isOn: isOn) {
            VStack(alignment: .leading, spacing: 2) {
                Text(control.label).font(.body.weight(.medium))
                Text(control.detail).font(.footnote).foregroundStyle(Palette.faintInk)
            }
        }
        .disabled(!control.enabled)
        .padding(.horizontal, 16)
        .padding(.vertical, 12)
        .plate(Palette.wash, radius: 16)
    }
}

/// A slider between two buttons for single steps. To VoiceOver it is one control that moves a step at a time.
struct SliderRow: View {
    @Environment(Session.self) private var session: Session
    let id: UInt64
    let label: String
    let valueText: String
    let position: UInt32
    let lastPosition: UInt32
    let lower: Control
    let raise: Control

    var body: some View {
        let thumb = Binding<Double>(get: { Double(position) }, set: { session.slide(id, to: $0) })
        let stops: ClosedRange<Double> = 0...Double(max(lastPosition, 1))
        HStack(spacing: 4) {
            ControlButton(control: lower, kind: .icon, ownArt: .system("minus"))
            Slider(value: thumb, in: stops, onEditingChanged: { isHeld in if isHeld { session.feelTouch() } })
            ControlButton(control: raise, kind: .icon, ownArt: .system("plus"))
        }
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(Text(label))
        .accessibilityValue(Text(valueText))
        .accessibilityAdjustableAction { direction in
            session.press(direction == .increment ? raise.id : lower.id)
        }
    }
}

/// One line of text. The keyboard comes only when it is tapped.
struct FieldRow: View {
    @Environment(Session.self) private var session: Session
    let id: UInt64
    let label: String
    let help: String
    let page: PageModel

    var body: some View {
        let text = Binding<String>(get: { page.typedText }, set: { session.edit(id, on: page, text: $0) })
        VStack(alignment: .leading, spacing: 6) {
            Text(label).font(.footnote).foregroundStyle(Palette.faintInk).accessibilityHidden(true)
            TextField(label, text: text)
                .font(.body.weight(.medium))
                .autocorrectionDisabled()
                .submitLabel(.done)
                .padding(.horizontal, 14)
                .frame(minHeight: 48)
                .plate(Palette.deep, radius: 14, rim: Palette.glow)
            if !help.isEmpty {
                // Until something is typed, the help text is a hint and not an error.
                Text(help).font(.footnote).foregroundStyle(page.typedText.isEmpty ? Palette.faintInk : Palette.coral)
            }
        }
    }
}
