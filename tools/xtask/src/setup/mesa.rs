//! Debian 13's Mesa for arm64, unpacked into the cache. Only that build can pretend to have a phone's GPU.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::apt;
use crate::folders;
use crate::shell::{Run, announce};

const SUITE: &str = "trixie";
const PACKAGES: [&str; 5] = [
    "mesa-drm-shim",
    "libegl1",
    "libegl-mesa0",
    "libgles2",
    "libgl1-mesa-dri",
];
const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

/// The folder that stands for `/`.
pub(crate) fn root() -> Result<PathBuf> {
    let _turn = folders::take_turn("mesa")?;
    let root = folders::cache()?.join(format!("mesa-{SUITE}-arm64"));
    if root.exists() {
        return Ok(root);
    }
    apt::install(&["debian-archive-keyring"])?;
    announce(&format!(
        "Unpacking from Debian {SUITE}: {}",
        PACKAGES.join(" ")
    ));
    let work = folders::emptied(root.with_extension("part"))?;
    let apt_get = private_apt(&work)?;
    apt_get().arg("update").run()?;
    let install = [
        "install",
        "--yes",
        "--download-only",
        "--no-install-recommends",
    ];
    apt_get().args(install).args(PACKAGES).run()?;
    let unpacked = work.join("root");
    for package in folders::files_named(&work.join("cache"), ".deb") {
        Command::new("dpkg")
            .arg("--extract")
            .args([&package, &unpacked])
            .run()?;
    }
    // Programs ask for their loader by the older path.
    Command::new("ln")
        .args(["-sfn", "usr/lib"])
        .arg(unpacked.join("lib"))
        .run()?;
    fs::rename(unpacked, &root)?;
    fs::remove_dir_all(work)?;
    Ok(root)
}

/// An apt that keeps all its state in `folder`, and shares only the system's mirror and proxies.
fn private_apt(folder: &Path) -> Result<impl Fn() -> Command + use<>> {
    let list_mirrors = || {
        let mut command = Command::new("apt-get");
        command.args([
            "indextargets",
            "--format",
            "$(REPO_URI)",
            "Origin: Debian",
            "Label: Debian",
        ]);
        command.read()
    };
    let mut mirrors = list_mirrors()?;
    if mirrors.trim().is_empty() {
        apt::update()?;
        mirrors = list_mirrors()?;
    }
    let mirror = mirrors
        .lines()
        .next()
        .context("apt knows of no Debian mirror")?;
    for part in ["lists/partial", "cache/archives/partial", "empty"] {
        fs::create_dir_all(folder.join(part))?;
    }
    fs::write(folder.join("status"), "")?;
    fs::write(
        folder.join("sources.list"),
        format!("deb [signed-by={KEYRING}] {mirror} {SUITE} main\n"),
    )?;

    let system = Command::new("apt-config").arg("dump").read()?;
    let mut settings = Vec::from_iter(
        system
            .lines()
            .filter(|it| it.starts_with("Acquire::"))
            .map(str::to_owned),
    );
    let places = [
        ("Etc::Parts", "empty"),
        ("Etc::SourceParts", "empty"),
        ("Etc::SourceList", "sources.list"),
        ("State::Lists", "lists"),
        ("State::status", "status"),
        ("State::extended_states", "extended"),
        ("Cache", "cache"),
    ];
    settings.extend(places.map(|(key, name)| format!("Dir::{key} {:?};", folder.join(name))));
    let user = Command::new("id").arg("-un").read()?;
    settings.push(format!("APT::Sandbox::User {:?};", user.trim()));
    let file = folder.join("apt.conf");
    fs::write(&file, settings.join("\n") + "\n")?;
    Ok(move || {
        let mut command = Command::new("apt-get");
        command.env("APT_CONFIG", &file);
        command.args([
            "-qq",
            "-oAPT::Architecture=arm64",
            "-oAPT::Architectures=arm64",
        ]);
        command
    })
}
