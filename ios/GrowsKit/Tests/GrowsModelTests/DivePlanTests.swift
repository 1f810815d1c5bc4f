import Foundation
import GrowsCore
import Testing

@testable import GrowsModel

@MainActor
struct DivePlanTests {
    /// Safe areas, from a zoomed iPhone SE and Slide Over to the largest iPad.
    static let windows: [(Int, Int)] = [
        (320, 548), (320, 724), (375, 647), (375, 728), (393, 759), (430, 839), (507, 724), (568, 320), (667, 375),
        (712, 354), (832, 409), (820, 1136), (1366, 980),
    ]

    /// Resized windows on an iPad. Their buttons run along the whole of the bottom.
    static let lowWindows: [(Int, Int)] = [(320, 480), (375, 500), (540, 530)]

    private func buttons(_ plan: DivePlan) -> [CGRect] {
        [plan.surface, plan.menu, plan.grow] + plan.recipes + plan.belt
    }

    @Test(arguments: [true, false])
    func nothingOverlapsOrCoversTheCell(steersLeft: Bool) throws {
        let phone = try Phone()
        for (width, height) in Self.windows + Self.lowWindows {
            let room = CGRect(x: 0, y: 0, width: width, height: height)
            let arrangement = try phone.arrangement(width: width, height: height).dive
            expectNoOverlap(DivePlan(room: room.size, arrangement: arrangement, steersLeft: steersLeft), in: room)
        }
    }

    private func expectNoOverlap(_ plan: DivePlan, in room: CGRect) {
        let parts = buttons(plan) + [plan.pad, plan.vitals, plan.words, plan.status]
        let radius = DivePlan.cellRadiusShare * min(room.width, room.height)
        let cell = CGRect(x: room.midX - radius, y: room.midY - radius, width: 2 * radius, height: 2 * radius)
        for (index, part) in parts.enumerated() {
            #expect(room.contains(part) && !part.intersects(cell), "part \(index) in \(room.size)")
            #expect(!parts[..<index].contains { $0.intersects(part) }, "part \(index) in \(room.size)")
        }
        #expect(buttons(plan).allSatisfy { min($0.width, $0.height) >= 48 })
        #expect(plan.vitals.width >= 190 && plan.words.width >= 240 && plan.words.height >= 96)
    }

    @Test(arguments: [true, false])
    func theSteeringHalfHasNoButtons(steersLeft: Bool) throws {
        let phone = try Phone()
        for (width, height) in Self.windows {
            let room = CGSize(width: width, height: height)
            let arrangement = try phone.arrangement(width: width, height: height).dive
            let plan = DivePlan(room: room, arrangement: arrangement, steersLeft: steersLeft)
            let foot = [plan.pad, plan.grow] + plan.recipes + plan.belt
            #expect(foot.allSatisfy { steersLeft ? $0.minX >= room.width / 2 : $0.maxX <= room.width / 2 }, "\(room)")
        }
    }
}
