import GrowsCore
import GrowsModel
import SwiftUI

/// A button that works while another finger steers. Disabled, it leaves its touches to the map.
struct ThumbButton<Face: View>: View {
    @Environment(Session.self) private var session: Session
    @State private var isHeld: Bool = false
    private let control: Control
    private let spokenLabel: String
    private let spokenValue: String
    private let face: Face

    init(_ control: Control, spokenLabel: String? = nil, spokenValue: String? = nil, @ViewBuilder face: () -> Face) {
        self.control = control
        self.spokenLabel = spokenLabel ?? control.label
        self.spokenValue = spokenValue ?? control.detail
        self.face = face()
    }

    var body: some View {
        face
            .opacity(isHeld && control.enabled ? 0.6 : 1)
            .overlay {
                TapPad(setHeld: { isHeld = $0 }, press: { session.press(control.id) })
            }
            .coveringMap()
            .allowsHitTesting(control.enabled)
            .accessibilityRepresentation {
                Button(spokenLabel) { session.press(control.id) }
                    .disabled(!control.enabled)
                    .accessibilityValue(Text(spokenValue))
            }
    }
}
