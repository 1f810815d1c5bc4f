import Foundation
import GrowsCore
import Testing

@testable import GrowsModel

@MainActor
struct SharingTests {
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
