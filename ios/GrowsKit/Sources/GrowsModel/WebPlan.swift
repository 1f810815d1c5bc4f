import Foundation
import GrowsCore

#if canImport(CoreGraphics)
    import CoreGraphics
#endif

/// Where a food web's nodes and arrows go, at a width.
public struct WebPlan: Sendable {
    public static let discSide: CGFloat = 48
    /// A disc and two lines of its label.
    private static let nodeHeight: CGFloat = 80
    private static let tierGap: CGFloat = 40
    /// Room for an arrow that arches over the top tier.
    private static let arch: CGFloat = 18
    private static let mostInATier: CGFloat = 4

    /// A curve from `start` to `neck` that bends toward `bend`, and a triangle for its head.
    public struct Arrow: Sendable {
        public let start: CGPoint
        public let bend: CGPoint
        public let neck: CGPoint
        /// The tip is first.
        public let head: [CGPoint]
        public let thickness: CGFloat
        public let colour: UInt32
    }

    /// In the order of the web's nodes.
    public let frames: [CGRect]
    public let arrows: [Arrow]

    public static func height(of web: FoodWeb) -> CGFloat {
        max(arch + CGFloat(web.tiers) * (nodeHeight + tierGap) - tierGap, 0)
    }

    public init(_ web: FoodWeb, width: CGFloat) {
        let nodeWidth: CGFloat = max(width / Self.mostInATier, Self.discSide)
        let frames: [CGRect] = web.nodes.map { node in
            let left: CGFloat = max(min(CGFloat(node.across) * width - nodeWidth / 2, width - nodeWidth), 0)
            let tiersAbove = CGFloat(Int(web.tiers) - 1 - Int(node.tier))
            let top: CGFloat = Self.arch + tiersAbove * (Self.nodeHeight + Self.tierGap)
            return CGRect(x: left, y: top, width: nodeWidth, height: Self.nodeHeight)
        }
        self.frames = frames
        arrows = web.links.compactMap { link in
            let (from, to) = (Int(link.from), Int(link.to))
            guard from != to, max(from, to) < frames.count else { return nil }
            return Self.arrow(from: frames[from], to: frames[to], weight: link.weight, colour: web.nodes[from].colour)
        }
    }

    private static func arrow(from: CGRect, to: CGRect, weight: Float, colour: UInt32) -> Arrow {
        // Arrows from different sides end apart.
        let lean: CGFloat = min(max((to.midX - from.midX) / 8, -16), 16)
        let start = CGPoint(x: from.midX + lean, y: from.minY >= to.minY ? from.minY - 3 : from.maxY)
        let tip = CGPoint(x: to.midX - lean, y: from.minY > to.minY ? to.maxY : to.minY - 3)
        let rise: CGFloat = from.minY == to.minY ? 1.6 * arch : 0
        let bend = CGPoint(x: (start.x + tip.x) / 2, y: (start.y + tip.y) / 2 - rise)
        let thickness: CGFloat = 1.5 + 4 * CGFloat(weight)
        let share: CGFloat = (6 + 1.5 * thickness) / max(hypot(tip.x - bend.x, tip.y - bend.y), 1)
        let (across, down): (CGFloat, CGFloat) = ((tip.x - bend.x) * share, (tip.y - bend.y) * share)
        let neck = CGPoint(x: tip.x - across, y: tip.y - down)
        let sides: [CGFloat] = [-0.55, 0.55]
        let wings: [CGPoint] = sides.map { CGPoint(x: neck.x + $0 * down, y: neck.y - $0 * across) }
        return Arrow(start: start, bend: bend, neck: neck, head: [tip] + wings, thickness: thickness, colour: colour)
    }
}
