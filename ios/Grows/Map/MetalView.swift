import GrowsCore
import GrowsModel
import QuartzCore
import UIKit

/// The layer that the core draws on, and the touches and VoiceOver actions that move the map, draw on it or steer.
final class MetalView: UIView, UIGestureRecognizerDelegate {
    override class var layerClass: AnyClass { CAMetalLayer.self }

    private let session: Session
    private var recognisers: [UIGestureRecognizer] = []
    private var isDiving: Bool = false

    init(session: Session) {
        self.session = session
        super.init(frame: .zero)
        isMultipleTouchEnabled = true
        accessibilityIgnoresInvertColors = true

        let pan = UIPanGestureRecognizer(target: self, action: #selector(panned(_:)))
        // A pointer draws while a tool is in hand, so a trackpad needs its two fingers too.
        pan.allowedScrollTypesMask = .all
        let pinch = UIPinchGestureRecognizer(target: self, action: #selector(pinched(_:)))
        let tap = UITapGestureRecognizer(target: self, action: #selector(tapped(_:)))
        let doubleTap = UITapGestureRecognizer(target: self, action: #selector(doubleTapped(_:)))
        doubleTap.numberOfTapsRequired = 2
        tap.require(toFail: doubleTap)
        recognisers = [pan, pinch, tap, doubleTap]
        for recogniser in recognisers {
            recogniser.delegate = self
            // The view goes on counting and following fingers after a gesture is recognised.
            recogniser.cancelsTouchesInView = false
            recogniser.delaysTouchesEnded = false
            addGestureRecognizer(recogniser)
        }
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) {
        return nil
    }

    /// Nil while the map is only a backdrop, which VoiceOver passes over.
    func describe(_ spoken: SpokenMap?) {
        isAccessibilityElement = spoken != nil
        accessibilityLabel = spoken?.label
        accessibilityValue = spoken?.value
        accessibilityCustomActions = spoken?.actions.map { (control: Control) -> UIAccessibilityCustomAction in
            UIAccessibilityCustomAction(name: control.label) { [session = self.session] _ in
                session.press(control.id)
                return true
            }
        }
    }

    /// VoiceOver passes touches on only after a double tap, or the buttons and the map's actions would be out of reach.
    func setDiving(_ isSo: Bool) {
        guard isSo != isDiving else { return }
        isDiving = isSo
        for recogniser in recognisers { recogniser.isEnabled = !isSo }
        accessibilityTraits = isSo ? [.allowsDirectInteraction, .updatesFrequently] : []
        accessibilityDirectTouchOptions = isSo ? [.requiresActivation] : []
        if isSo { UIAccessibility.post(notification: .layoutChanged, argument: self) }
    }

    override func accessibilityPerformEscape() -> Bool {
        session.pauseDive()
    }

    override func accessibilityPerformMagicTap() -> Bool {
        session.pauseDive()
    }

    override func didMoveToWindow() {
        super.didMoveToWindow()
        if window == nil {
            session.thumbs.liftAll()
            session.renderer.leave(layer)
        } else {
            session.renderer.show(on: layer)
            setNeedsLayout()
        }
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        guard let scale = window?.screen.nativeScale else { return }
        contentScaleFactor = scale
        session.resize(width: Double(bounds.width), height: Double(bounds.height), scale: Double(scale))
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        super.touchesBegan(touches, with: event)
        put(touches)
        guard let touch = touches.first else { return }
        let fingers: Int = event?.touches(for: self)?.count ?? touches.count
        session.gestures.touch(
            at: touch.location(in: self), tapCount: touch.tapCount, landed: touches.count, fingers: fingers)
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        super.touchesMoved(touches, with: event)
        put(touches)
        if let touch = touches.first { session.gestures.moveTouch(to: touch.location(in: self)) }
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        super.touchesEnded(touches, with: event)
        lift(touches)
        if let touch = touches.first { session.gestures.liftTouch(at: touch.location(in: self)) }
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        super.touchesCancelled(touches, with: event)
        lift(touches)
        session.gestures.cancelTouch()
    }

    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer,
        shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool {
        let both: [UIGestureRecognizer] = [gestureRecognizer, otherGestureRecognizer]
        return both.allSatisfy { $0.view === self && !($0 is UITapGestureRecognizer) }
    }

    private func put(_ touches: Set<UITouch>) {
        for touch in touches { session.thumbs.put(ObjectIdentifier(touch), at: touch.location(in: self)) }
    }

    private func lift(_ touches: Set<UITouch>) {
        for touch in touches { session.thumbs.lift(ObjectIdentifier(touch)) }
    }

    @objc private func panned(_ pan: UIPanGestureRecognizer) {
        session.gestures.pan(
            GestureStep(pan.state),
            translation: pan.translation(in: self),
            velocity: pan.velocity(in: self),
            fingers: pan.numberOfTouches
        )
    }

    @objc private func pinched(_ pinch: UIPinchGestureRecognizer) {
        session.gestures.pinch(
            GestureStep(pinch.state),
            scale: Double(pinch.scale),
            centre: pinch.location(in: self),
            fingers: pinch.numberOfTouches
        )
    }

    @objc private func tapped(_ tap: UITapGestureRecognizer) {
        session.gestures.tap(at: tap.location(in: self))
    }

    @objc private func doubleTapped(_ tap: UITapGestureRecognizer) {
        session.gestures.doubleTap(at: tap.location(in: self))
    }
}
