//! The iOS app: its Rust library and bindings, and all that can be checked without Xcode.

mod project;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::setup::{rust, sdk, swift};
use crate::shell::{Run, announce};
use crate::{android, folders};

const OLDEST_IOS: &str = "17.0";
const SIMULATOR: &str = if cfg!(target_arch = "x86_64") {
    "x86_64-apple-ios"
} else {
    "aarch64-apple-ios-sim"
};
/// UniFFI writes one for each crate that exports to Swift.
const HEADERS: [&str; 2] = ["GrowsFFI.h", "GrowsUIFFI.h"];
/// All Swift that is not generated.
const SOURCES: [&str; 4] = [
    "Grows",
    "GrowsKit/Package.swift",
    "GrowsKit/Sources",
    "GrowsKit/Tests",
];

/// `cargo xtask ios`: all that the Xcode project needs from Rust.
pub(crate) fn build() -> Result<()> {
    let headers = write_bindings(&android::host_library()?)?;
    let device = static_library(rust::IOS)?;
    if !sdk::has_xcode() {
        let path = device.display();
        announce(&format!(
            "Built {path}, unoptimised. The xcframework needs Xcode."
        ));
        return Ok(());
    }
    let framework = generated().join("GrowsFFI.xcframework");
    let libraries = [device, static_library(SIMULATOR)?];
    if framework.exists() {
        fs::remove_dir_all(&framework)?;
    }
    let mut command = Command::new("xcodebuild");
    command.arg("-create-xcframework");
    for library in libraries {
        command.arg("-library").arg(library);
        command.arg("-headers").arg(&headers);
    }
    command.arg("-output").arg(framework).run()?;
    announce("Now open ios/Grows.xcodeproj");
    Ok(())
}

/// The Swift package's tests, against this machine's build of the library.
pub(crate) fn tests() -> Result<()> {
    let library = android::host_library()?;
    write_bindings(&library)?;
    let library_folder = library.parent().context("the library is in no folder")?;
    swift::program("swift")?
        .env("GROWS_HOST_LIBRARY", library_folder)
        .args(["test", "--package-path", "GrowsKit", "--scratch-path"])
        .arg(folders::target()?.join("ios/swift"))
        .run()
}

/// Without Apple's frameworks, the app's own files can be parsed but not type-checked.
pub(crate) fn check_app() -> Result<()> {
    project::check(&folder())?;
    let target = format!("arm64-apple-ios{OLDEST_IOS}");
    swift::program("swiftc")?
        .args(["-frontend", "-parse", "-target", &target])
        .args(folders::files_named(&folder().join("Grows"), ".swift"))
        .run()
}

pub(crate) fn check_format() -> Result<()> {
    swift_format(["lint", "--strict"])
}

pub(crate) fn format() -> Result<()> {
    swift_format(["format", "--in-place"])
}

fn swift_format(words: [&str; 2]) -> Result<()> {
    let mut command = swift::program("swift-format")?;
    command.args(words).arg("--recursive").args(SOURCES).run()
}

fn folder() -> PathBuf {
    folders::repository().join("ios")
}

fn generated() -> PathBuf {
    folder().join("GrowsKit/Generated")
}

/// Returns the folder of the C headers.
fn write_bindings(host_library: &Path) -> Result<PathBuf> {
    let sources = folders::emptied(generated().join("Swift"))?;
    let headers = folders::emptied(generated().join("Headers"))?;
    Command::new(host_library.with_file_name("grows-bindgen"))
        .current_dir(folders::repository())
        .args([host_library, &sources])
        .arg("--swift")
        .run()?;
    let mut module_map = "module GrowsFFI {\n".to_owned();
    for header in HEADERS {
        fs::rename(sources.join(header), headers.join(header))?;
        module_map += &format!("    header \"{header}\"\n");
    }
    fs::write(
        headers.join("module.modulemap"),
        module_map + "    export *\n}\n",
    )?;
    Ok(headers)
}

/// An archive is not linked, so it needs nothing of Apple's.
fn static_library(target: &'static str) -> Result<PathBuf> {
    let toolchain = rust::Toolchain::with_target(target)?;
    // Without Xcode it goes into no app, and optimising it would only cost minutes.
    let effort = (!sdk::has_xcode()).then_some("--config=profile.release.opt-level=0");
    toolchain
        .cargo("rustc --release --package grows-ffi --crate-type staticlib")?
        .args(effort)
        .env("IPHONEOS_DEPLOYMENT_TARGET", OLDEST_IOS)
        .run()?;
    Ok(toolchain.release_folder()?.join("libgrows_ffi.a"))
}
