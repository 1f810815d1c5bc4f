// swift-tools-version: 6.0
// `cargo xtask ios` fills Generated/. See docs/developer/ios.md.

import PackageDescription

let rustLibrary: Target
let linkerSettings: [LinkerSetting]
if let folder = Context.environment["GROWS_HOST_LIBRARY"] {
    // The tests load this machine's shared library. SwiftPM would not notice a changed archive.
    rustLibrary = .systemLibrary(name: "GrowsFFI", path: "Generated/Headers")
    linkerSettings = [
        .linkedLibrary("grows_ffi"),
        .unsafeFlags(["-L", folder, "-Xlinker", "-rpath", "-Xlinker", folder]),
        // Debian's Observation library names a symbol that Swift's runtime there does not export.
        .unsafeFlags(["-Xlinker", "--allow-shlib-undefined"], .when(platforms: [.linux])),
    ]
} else {
    rustLibrary = .binaryTarget(name: "GrowsFFI", path: "Generated/GrowsFFI.xcframework")
    let frameworks = ["CoreFoundation", "CoreGraphics", "Foundation", "Metal", "QuartzCore"]
    linkerSettings = frameworks.map { .linkedFramework($0) } + [.linkedLibrary("objc"), .linkedLibrary("iconv")]
}

let package = Package(
    name: "GrowsKit",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [.library(name: "GrowsKit", targets: ["GrowsCore", "GrowsModel"])],
    targets: [
        rustLibrary,
        .target(name: "GrowsCore", dependencies: ["GrowsFFI"], path: "Generated/Swift", linkerSettings: linkerSettings),
        .target(name: "GrowsModel", dependencies: ["GrowsCore"]),
        .testTarget(name: "GrowsModelTests", dependencies: ["GrowsCore", "GrowsModel"]),
    ]
)
