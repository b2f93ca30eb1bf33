// swift-tools-version: 6.0
import PackageDescription

// All of the shell that needs no Apple framework. `cargo xtask` writes Generated/.
let package = Package(
    name: "MillstoneKit",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [
        // Static, because it is the app that links the Rust library.
        .library(name: "MillstoneKit", type: .static, targets: ["MillstoneCore", "MillstoneKit"])
    ],
    targets: [
        // C targets, because Xcode can fail to find the system library targets of a local package.
        .target(name: "millstone_coreFFI", path: "Generated/millstone_coreFFI"),
        .target(name: "millstone_viewFFI", path: "Generated/millstone_viewFFI"),
        .target(
            name: "MillstoneCore",
            dependencies: ["millstone_coreFFI", "millstone_viewFFI"],
            path: "Generated/MillstoneCore"
        ),
        .target(name: "MillstoneKit", dependencies: ["MillstoneCore"]),
        .testTarget(
            name: "MillstoneKitTests",
            dependencies: ["MillstoneCore", "MillstoneKit"],
            linkerSettings: [.linkedLibrary("millstone_core")]
        ),
    ]
)
