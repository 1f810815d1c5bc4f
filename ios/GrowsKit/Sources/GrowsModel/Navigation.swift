import GrowsCore
import Observation

/// The core's stack of pages, sorted into the places that SwiftUI has for them.
@MainActor @Observable
public final class Navigation {
    /// Over the map, at the root of the navigation stack.
    public private(set) var home: PageModel?
    /// The pages that are pushed on the stack.
    public private(set) var path: [PageModel] = []
    public private(set) var panel: PageModel?
    public private(set) var prompt: PageModel?
    /// Only while it is in front of all else.
    public private(set) var dialog: PageModel?
    @ObservationIgnored private var open: [PageModel] = []

    var pageCount: Int { open.count }
    var isMapLive: Bool { open.allSatisfy { $0.layout == .panel || $0.layout == .prompt } }

    func show(_ pages: [Page]) {
        open = pages.map { page in
            let model = open.first { $0.coreId == page.id } ?? PageModel(page)
            model.show(page)
            return model
        }
        setIfChanged(\.home, open.last { $0.layout == .home })
        setIfChanged(\.path, open.filter { $0.layout == .full })
        setIfChanged(\.panel, open.last { $0.layout == .panel })
        setIfChanged(\.prompt, open.last { $0.layout == .prompt })
        setIfChanged(\.dialog, open.last?.layout == .dialog ? open.last : nil)
    }
}
