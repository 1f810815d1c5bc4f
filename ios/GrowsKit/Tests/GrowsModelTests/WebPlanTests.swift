import Foundation
import GrowsCore
import Testing

@testable import GrowsModel

struct WebPlanTests {
    private func node(tier: UInt8, across: Float) -> WebNode {
        WebNode(id: nil, label: "", summary: "", picture: nil, glyph: nil, colour: 0, tier: tier, across: across)
    }

    @Test func nodesStayInsideAndArrowsEndAtTheirEaters() throws {
        let nodes = [node(tier: 0, across: 0), node(tier: 1, across: 0.5), node(tier: 1, across: 1)]
        let ends: [(UInt32, UInt32)] = [(0, 1), (1, 2), (2, 2), (0, 9)]
        let web = FoodWeb(tiers: 2, nodes: nodes, links: ends.map { WebLink(from: $0.0, to: $0.1, weight: 1) })
        let plan = WebPlan(web, width: 320)
        let whole = CGRect(x: 0, y: 0, width: 320, height: WebPlan.height(of: web))
        #expect(plan.frames.allSatisfy { whole.contains($0) && min($0.width, $0.height) >= 48 })
        #expect(plan.frames[0].minY > plan.frames[1].maxY)
        try #require(plan.arrows.count == 2)
        let (upward, across) = (plan.arrows[0], plan.arrows[1])
        #expect(upward.head[0].y == plan.frames[1].maxY && upward.neck.y > upward.head[0].y)
        #expect(across.bend.y < across.start.y && abs(across.head[0].x - plan.frames[2].midX) <= 16)
    }
}
