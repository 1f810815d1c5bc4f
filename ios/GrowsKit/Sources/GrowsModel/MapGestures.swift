import Foundation
import GrowsCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// Turns UIKit's touches, and what its recognisers report in points and as running totals, into the core's inputs.
///
/// The recognisers run whether or not a tool is in hand, so that a second finger takes over a stroke at once.
@MainActor
public final class MapGestures {
    /// How far a second tap is dragged down to double the zoom.
    private static let pointsToDouble: Double = 120

    var pixelsPerPoint: Double = 1
    /// Read when the first finger comes down, and kept for the whole of that touch.
    var fingerDraws: Bool = false
    private let send: (Input) -> Void
    private var lastPan: (translation: CGPoint, fingers: Int) = (.zero, 0)
    private var lastPinch: (scale: Double, fingers: Int) = (1, 0)
    /// Fingers leave a pinch unevenly, which would be taken for a fling.
    private var hasPinched: Bool = false
    /// Where a second tap came down, if one finger has done all so far. Dragging it zooms.
    private var zoomAnchor: CGPoint?
    /// Where the stroke under way has got to.
    private var strokeEnd: CGPoint?
    /// The latest touch only drew. This stays set after the stroke, because a tap is reported late.
    private var isToolsTouch: Bool = false

    init(send: @escaping (Input) -> Void) {
        self.send = send
    }

    /// `landed` fingers have come down, and with them there are `fingers` on the map.
    public func touch(at place: CGPoint, tapCount: Int, landed: Int, fingers: Int) {
        cancelTouch()
        isToolsTouch = fingerDraws && fingers == 1
        zoomAnchor = tapCount == 2 && fingers == 1 && !fingerDraws ? place : nil
        guard landed == fingers else { return }
        hasPinched = false
        send(.touch)
        if isToolsTouch { draw(to: place) }
    }

    public func moveTouch(to place: CGPoint) {
        if let strokeEnd, strokeEnd != place { draw(to: place) }
    }

    public func liftTouch(at place: CGPoint) {
        moveTouch(to: place)
        finishStroke(with: .endStroke)
    }

    public func cancelTouch() {
        finishStroke(with: .cancelStroke)
    }

    /// With several fingers this follows their midpoint, so a pinch pans too. A trackpad pans with no fingers.
    public func pan(_ step: GestureStep, translation: CGPoint, velocity: CGPoint, fingers: Int) {
        if step == .began { lastPan = (.zero, fingers) }
        defer { lastPan = (translation, fingers) }
        if isToolsTouch && lastPan.fingers == 1 { return }
        switch step {
        case .began, .changed:
            // The midpoint jumps when a finger comes or goes.
            guard fingers == lastPan.fingers else { return }
            drag(by: CGPoint(x: translation.x - lastPan.translation.x, y: translation.y - lastPan.translation.y))
        case .ended where !hasPinched:
            send(.fling(xPerSecond: pixels(velocity.x), yPerSecond: pixels(velocity.y)))
        case .ended, .cancelled:
            break
        }
    }

    public func pinch(_ step: GestureStep, scale: Double, centre: CGPoint, fingers: Int) {
        // The fingers have already moved a little when a pinch is recognised, and the map is not to jump.
        defer { lastPinch = (scale, fingers) }
        // A trackpad pinches with no fingers.
        guard step == .changed, fingers != 1, fingers == lastPinch.fingers else { return }
        zoom(by: scale / lastPinch.scale, about: centre)
    }

    public func tap(at place: CGPoint) {
        // The first tap of a one-finger zoom is reported once the second has turned into a drag.
        if zoomAnchor == nil && !isToolsTouch { send(.tap(x: pixels(place.x), y: pixels(place.y))) }
    }

    public func doubleTap(at place: CGPoint) {
        if !hasPinched && !isToolsTouch { send(.doubleTap(x: pixels(place.x), y: pixels(place.y))) }
    }

    private func draw(to place: CGPoint) {
        strokeEnd = place
        send(.draw(x: pixels(place.x), y: pixels(place.y)))
    }

    private func finishStroke(with input: Input) {
        guard strokeEnd != nil else { return }
        strokeEnd = nil
        send(input)
    }

    private func drag(by points: CGPoint) {
        if let zoomAnchor, lastPan.fingers == 1 {
            zoom(by: exp2(Double(points.y) / Self.pointsToDouble), about: zoomAnchor)
        } else {
            send(.pan(byX: pixels(points.x), byY: pixels(points.y)))
        }
    }

    private func zoom(by factor: Double, about centre: CGPoint) {
        guard factor.isFinite, factor > 0 else { return }
        hasPinched = true
        send(.pinch(x: pixels(centre.x), y: pixels(centre.y), factor: Float(factor)))
    }

    private func pixels(_ points: CGFloat) -> Float {
        Float(Double(points) * pixelsPerPoint)
    }
}
