//! Debian's packages.

use std::process::Command;

use anyhow::{Context, Result};

use crate::folders;
use crate::shell::{Run, announce};

/// Mesa's Vulkan and GLES drivers, which also work without a GPU.
pub(crate) const GRAPHICS: &[&str] = &[
    "libvulkan1",
    "mesa-vulkan-drivers",
    "libegl1",
    "libegl-mesa0",
    "libgles2",
    "libgl1-mesa-dri",
];

/// What winit loads to open a window under X11 or Wayland.
pub(crate) const WINDOWS: &[&str] = &[
    "libx11-xcb1",
    "libxcursor1",
    "libxi6",
    "libxkbcommon-x11-0",
    "libwayland-client0",
];

pub(crate) fn install(packages: &[&str]) -> Result<()> {
    let _turn = folders::take_turn("apt")?;
    if !Command::new("apt-get").arg("--version").succeeds() {
        let names = packages.join(" ");
        announce(&format!("No apt here: assuming the like of {names}"));
        return Ok(());
    }
    let mut missing = packages.to_vec();
    missing.retain(|package| !is_installed(package));
    if missing.is_empty() {
        return Ok(());
    }
    let names = missing.join(" ");
    announce(&format!("Installing with apt: {names}"));
    update()?;
    apt_get()?
        .args(["install", "--yes", "--no-install-recommends"])
        .args(missing)
        .run()
        .with_context(|| format!("as root, run `apt-get install {names}`"))
}

pub(super) fn update() -> Result<()> {
    // One unreachable source fails the update, though the others may hold all that is needed.
    if let Err(error) = apt_get()?.arg("update").run() {
        eprintln!("warning: {error:#}");
    }
    Ok(())
}

fn is_installed(package: &str) -> bool {
    Command::new("dpkg-query")
        .args(["--show", "--showformat=${db:Status-Status}", package])
        .output()
        .is_ok_and(|output| output.stdout.starts_with(b"installed"))
}

fn apt_get() -> Result<Command> {
    let is_root = Command::new("id").arg("-u").read()?.trim() == "0";
    let mut command = Command::new(if is_root { "env" } else { "sudo" });
    command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]);
    command.args(["-o", "DPkg::Lock::Timeout=300"]);
    Ok(command)
}
