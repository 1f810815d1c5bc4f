import Foundation
import GrowsCore
import Testing

@testable import GrowsModel

@MainActor
struct LineageTests {
    private let phone: Phone

    init() throws {
        phone = try Phone.inNewWorld()
        // A chart needs two samples of the history.
        phone.pass(seconds: 16)
        try phone.press("Lineages")
    }

    @Test func theTreesRowsTouchAndLeadToTheirLineages() async throws {
        try phone.press("Family tree")
        let tree = try #require(phone.navigation.path.last).listedRows
        let branches = tree.filter { if case .branch = $0.row { true } else { false } }
        try #require(branches.count > 1)
        #expect(tree.filter { !$0.hasGapAbove }.map(\.id) == [tree[0].id] + branches.dropFirst().map(\.id))

        let name = try #require(phone.cards.first).title
        try phone.press(name)
        let portrait = try #require(phone.page?.portrait)
        #expect(await phone.session.pictures.file(portrait.picture) != nil && phone.page?.title == name)
        #expect(phone.screen.bannerPlace == .fullPage)
        phone.session.popTo([])
        #expect(phone.page == nil && phone.screen.bannerPlace == .hud)
    }

    @Test func theFoodWebsNodesAreApartAndLeadToTheirLineages() throws {
        try phone.press("Food web")
        let webs: [FoodWeb] = (phone.page?.rows ?? []).compactMap {
            if case .foodWeb(let web) = $0 { web } else { nil }
        }
        let web = try #require(webs.first)
        let frames = WebPlan(web, width: 358).frames.map { $0.insetBy(dx: 0.1, dy: 0) }
        #expect(frames.allSatisfy { frame in frames.filter(frame.intersects).count == 1 })
        let node = try #require(web.nodes.last)
        phone.session.press(try #require(node.id))
        #expect(phone.page?.title == node.label)
    }

    @Test func theChartsReplaceTheTreeInPlaceAndStayInTheirPlots() throws {
        let page = try #require(phone.navigation.path.last)
        try phone.press("Charts")
        let charts: [Chart] = page.rows.compactMap { if case .chart(let chart) = $0 { chart } else { nil } }
        #expect(phone.navigation.path == [page] && charts.count >= 3)
        let plot = CGRect(x: 0, y: 0, width: 300, height: 140)
        let points = charts.flatMap { $0.traces(in: plot.size) }.flatMap(\.points)
        #expect(!points.isEmpty && points.allSatisfy(plot.insetBy(dx: -0.01, dy: 0).contains))
    }
}
