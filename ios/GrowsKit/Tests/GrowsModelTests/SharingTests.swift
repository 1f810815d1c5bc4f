import Foundation
import GrowsCore
import Testing

@testable import GrowsModel

@MainActor
struct SharingTests {
    /// As in `codes.rs`, in the app's Rust tests.
    private let mossCow = "GROWS-1YTR-216N-4HA4-0002-0G5M-TVVK-ECG6-6VVQ-6WS9-YNG"

    @Test func aCreaturesCodeGoesOutTheSameOnACardThatAFriendCanOpen() async throws {
        let phone = try Phone.inNewWorld()
        phone.session.receive(text: mossCow.lowercased())
        try phone.press("Release", "Done", "Menu", "Designs", "Moss cow", "Share its card")
        #expect(phone.platform.shareMessages.first?.hasPrefix(mossCow + " ") == true)
        let friend = try Phone.atHome()
        _ = try await friend.importSave(Data(contentsOf: try #require(phone.platform.shares.first)), as: "card.png")
        #expect(friend.page?.typedText == mossCow && friend.cards.first?.lines == ["Spiny grazer"])
    }

    @Test func todaysWorldFollowsTheLocalDateAndEndsAsItDoesInRust() throws {
        let phone = try Phone.atHome()
        // 2 January 2027, 23:00 at Greenwich.
        phone.platform.now = Date(timeIntervalSince1970: 1_798_930_800)
        phone.session.enter(.background)
        phone.session.enter(.active)
        phone.settle()
        try phone.press("Today's world")
        #expect(phone.cards.first?.title.hasPrefix("2027-01-02") == true)
        phone.platform.timeZone = try #require(TimeZone(secondsFromGMT: 7200))
        phone.session.dateChanged()
        try phone.press("Back", "Today's world", "Play", "Start", "Done")
        let step = try phone.id(of: "Step")
        for _ in 0..<40 where phone.page == nil {
            for _ in 0..<200 { phone.session.engine.send(input: .press(id: step)) }
            phone.pass(seconds: 0.5)
        }
        try phone.press("Share my result")
        let expected = Phone.repository.appendingPathComponent("core/app/tests/app/todays_result.txt")
        #expect(try phone.platform.sharedTexts.map { $0 + "\n" } == [String(contentsOf: expected, encoding: .utf8)])
    }

    @Test func aPictureIsSharedAsAPngWithAMessage() throws {
        let phone = try Phone.inNewWorld()
        phone.session.resize(width: 130, height: 280, scale: 1)
        try phone.press("Menu", "Share", "Picture")
        phone.settle()
        let file = try #require(phone.platform.shares.first)
        #expect(try file.pathExtension == "png" && Data(contentsOf: file).starts(with: [0x89, 0x50, 0x4E, 0x47]))
        #expect(phone.platform.shareMessages.first?.contains("my world in Grows") == true && phone.page == nil)
    }
}
