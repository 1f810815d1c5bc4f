//! Swift: Xcode's on a Mac. Debian 12 has none, so elsewhere Debian 13's is unpacked into the cache.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::{apt, conda};
use crate::folders;
use crate::shell::Run;

const SUITE: &str = "trixie";
/// Mesa draws the pictures that the tests share.
const PACKAGES: &str =
    "swiftlang,swiftlang-dev,libc6-dev,libstdc++-14-dev,git,dash,libvulkan1,mesa-vulkan-drivers";

/// One of Swift's programs, to be run in `ios/`. It can write to the repository and the target folder.
pub(crate) fn program(name: &str) -> Result<Command> {
    let (repository, target) = (folders::repository(), folders::target()?);
    let mut command = Command::new(if cfg!(target_os = "macos") {
        "xcrun"
    } else {
        "bwrap"
    });
    if !cfg!(target_os = "macos") {
        apt::install(&["bubblewrap"])?;
        let tree = tree()?;
        for folder in ["usr", "etc"] {
            command.arg("--ro-bind").arg(tree.join(folder));
            command.arg(format!("/{folder}"));
        }
        for folder in ["bin", "lib", "lib64"] {
            command.args(["--symlink", &format!("usr/{folder}"), &format!("/{folder}")]);
        }
        command.args("--proc /proc --dev /dev --tmpfs /tmp --die-with-parent".split(' '));
        for folder in [repository, &target] {
            command.arg("--bind").args([folder, folder]);
        }
        command.args(["--setenv", "PATH", "/usr/libexec/swift/bin:/usr/bin"]);
        // Compiled system modules are kept under the home folder.
        command.args(["--setenv", "HOME"]).arg(target.join("ios"));
        command.env_remove("XDG_CACHE_HOME").env_remove("TMPDIR");
    }
    // Cargo points this at Rust's libraries.
    command.env_remove("LD_LIBRARY_PATH");
    command.arg(name).current_dir(repository.join("ios"));
    Ok(command)
}

/// The packages are only unpacked, from mmdebstrap's default mirror. None of their scripts is run.
fn tree() -> Result<PathBuf> {
    conda::cached("swift", &format!("{SUITE}'s {PACKAGES}"), |folder| {
        apt::install(&["mmdebstrap", "debian-archive-keyring"])?;
        let is_root = Command::new("id").arg("-u").read()?.trim() == "0";
        Command::new("mmdebstrap")
            .args(["--mode", if is_root { "root" } else { "chrootless" }])
            .args(["--variant", "extract", "--include", PACKAGES, SUITE])
            .arg(folder)
            .run()
    })
}
