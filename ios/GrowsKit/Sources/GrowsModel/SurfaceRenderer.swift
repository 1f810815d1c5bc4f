import Foundation
import GrowsCore

/// Decides when frames run, and when the GPU may have the map's layer.
///
/// The layer is configured on the main thread, since UIKit allows that nowhere else. Frames are drawn on another,
/// because waiting for a drawable has no time limit and would hold up touch.
@MainActor
public final class SurfaceRenderer {
    private let engine: Engine
    private let platform: any Platform
    private let display = Display()
    private let queue = DispatchQueue(label: "grows-frames", qos: .userInteractive)
    private var layer: AnyObject?
    private var sizePx: (width: UInt32, height: UInt32) = (0, 0)
    private var isInForeground: Bool = false
    private var isRunning: Bool = false
    /// Since the frame under way began.
    private var wasRequested: Bool = false
    private(set) var isDrawing: Bool = false
    private(set) var isAttached: Bool = false

    init(engine: Engine, platform: any Platform) {
        self.engine = engine
        self.platform = platform
    }

    /// `layer` must be a `CAMetalLayer` that has come into a window.
    public func show(on layer: AnyObject) {
        self.layer = layer
        reconnect()
    }

    /// A view that SwiftUI has replaced may leave after the new one has come.
    public func leave(_ layer: AnyObject) {
        guard layer === self.layer else { return }
        self.layer = nil
        reconnect()
    }

    /// In points, with the pixels to one point.
    func resize(width: Double, height: Double, scale: Double) {
        guard let widthPx = UInt32(exactly: (width * scale).rounded()), widthPx > 0,
            let heightPx = UInt32(exactly: (height * scale).rounded()), heightPx > 0
        else { return }
        engine.send(input: .resize(widthPx: widthPx, heightPx: heightPx, density: Float(scale)))
        guard (widthPx, heightPx) != sizePx else { return }
        sizePx = (widthPx, heightPx)
        display.resize(widthPx: widthPx, heightPx: heightPx)
    }

    /// iOS refuses GPU work from the background, so leaving takes the layer away, after a short wait for the last frame.
    func setInForeground(_ isSo: Bool) {
        guard isSo != isInForeground else { return }
        isInForeground = isSo
        reconnect()
    }

    func requestFrame() {
        wasRequested = true
        run(true)
    }

    /// Calls `finish` once the frame is drawn. Does nothing in the background, or while the last is under way.
    func draw(at seconds: TimeInterval, finish: @escaping @MainActor @Sendable () -> Void) {
        guard isInForeground, !isDrawing, let nanos = UInt64(exactly: (seconds * 1e9).rounded()) else { return }
        guard isAttached else {
            // With no layer there is nothing to wait for.
            run(display.draw(engine: engine, timeNanos: nanos))
            return finish()
        }
        display.prepare(engine: engine)
        (isDrawing, wasRequested) = (true, false)
        queue.async { [display, engine] in
            let wantsAnother = display.drawPrepared(engine: engine, timeNanos: nanos)
            Task { @MainActor in
                self.isDrawing = false
                self.run(wantsAnother || self.wasRequested)
                finish()
            }
        }
    }

    private func reconnect() {
        if isAttached { display.detach() }
        isAttached = false
        if let layer, isInForeground {
            let address = UInt(bitPattern: Unmanaged.passUnretained(layer).toOpaque())
            display.attachLayer(layerAddress: UInt64(address))
            display.resize(widthPx: sizePx.width, heightPx: sizePx.height)
            isAttached = true
        }
        requestFrame()
    }

    private func run(_ isWanted: Bool) {
        guard isRunning != (isWanted && isInForeground) else { return }
        isRunning.toggle()
        platform.setFramesRunning(isRunning)
    }
}
