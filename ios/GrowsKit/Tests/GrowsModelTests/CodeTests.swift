import Foundation
import GrowsCore
import Testing

@testable import GrowsModel

@MainActor
struct CodeTests {
    private let message: String
    private let sendersHash: String
    private let friend: Phone

    init() throws {
        let sender = try Phone.inNewWorld()
        sendersHash = try sender.worldHash()
        try sender.press("Menu", "Share", "Share world code")
        message = try #require(sender.platform.sharedTexts.first)
        friend = try Phone.atHome()
        try friend.press("New game", "World code")
    }

    private var complaint: String? {
        if case .field(_, _, let help, _, _) = friend.page?.rows.first { help } else { nil }
    }

    /// Returns once the clipboard has been read, on its own thread.
    private func paste() async throws {
        let before = friend.page?.rows
        try friend.press("Paste")
        try await waitUntil {
            friend.settle()
            return friend.page?.rows != before
        }
    }

    @Test func aSharedMessagePastedOnAnotherPhoneGrowsTheSameWorld() async throws {
        friend.platform.clipboard.add("Look 🌱\n" + message.lowercased() + "\nSent from my phone")
        try await paste()
        let code = try #require(friend.page).typedText
        #expect(complaint == "" && !code.isEmpty && message.hasPrefix(code))
        try friend.press("Start")
        #expect(try friend.page == nil && friend.worldHash() == sendersHash)
    }

    @Test func aMistypedCodeIsRefusedUntilItIsMended() throws {
        let code = String(message.prefix { $0 != " " })
        try friend.type(code.dropLast() + (code.last == "7" ? "8" : "7"))
        #expect(complaint?.hasPrefix("Cannot use that") == true && friend.page?.actions.last?.enabled == false)
        try friend.type(code)
        #expect(complaint == "" && friend.page?.actions.last?.enabled == true)
    }

    @Test func anEmptyClipboardAndAHugeOneAreExplained() async throws {
        try await paste()
        #expect(complaint?.hasPrefix("Cannot use that") == true)
        friend.platform.clipboard.add(String(repeating: "🌱", count: 2_000_000))
        try await paste()
        #expect(complaint?.hasPrefix("Cannot use that") == true && friend.page?.typedText.count == 200)
    }
}
