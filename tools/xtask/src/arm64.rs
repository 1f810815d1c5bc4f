//! The rules give the same state hashes on a phone's processor as on this one.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail, ensure};

use crate::android;
use crate::setup::{apt, rust};
use crate::shell::{Run, announce};

const EXAMPLE: &str = "examples/state_hashes";

/// Makes a release build for Linux on arm64, which QEMU can run, and returns its folder.
pub(crate) fn build(selection: &str) -> Result<PathBuf> {
    apt::install(&[
        "gcc-aarch64-linux-gnu",
        "libc6-dev-arm64-cross",
        "qemu-user",
    ])?;
    let toolchain = rust::Toolchain::with_target(rust::LINUX_ARM64)?;
    toolchain
        .cargo(&format!("build --release {selection}"))?
        .env(
            "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER",
            "aarch64-linux-gnu-gcc",
        )
        .run()?;
    toolchain.release_folder()
}

pub(crate) fn emulator() -> Command {
    let mut emulator = Command::new("qemu-aarch64");
    emulator.args(["-L", "/usr/aarch64-linux-gnu"]);
    emulator
}

/// The arm64 side is a release build, as on a phone, so that its vector code is what is compared.
pub(crate) fn check_hashes() -> Result<()> {
    let built = build("--package grows-sim --example state_hashes")?;
    let emulated = emulator().arg(built.join(EXAMPLE)).read()?;
    // The examples are built along with the library.
    let native = Command::new(android::host_library()?.with_file_name(EXAMPLE)).read()?;
    compare(&native, &emulated)?;
    announce(&format!("All {} hashes are equal", native.lines().count()));
    Ok(())
}

fn compare(native: &str, emulated: &str) -> Result<()> {
    let mut pairs = native.lines().zip(emulated.lines());
    if let Some((here, there)) = pairs.find(|(here, there)| here != there) {
        bail!("this processor has `{here}`, and arm64 has `{there}`");
    }
    ensure!(
        !native.is_empty() && native == emulated,
        "hashes are missing"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_different_or_missing_hash_fails() {
        assert!(compare("a: 1\nb: 2\n", "a: 1\nb: 2\n").is_ok());
        let message = compare("a: 1\nb: 2\n", "a: 1\nb: 3\n")
            .unwrap_err()
            .to_string();
        assert!(message.contains("b: 2") && message.contains("b: 3"));
        assert!(compare("a: 1\nb: 2\n", "a: 1\n").is_err() && compare("", "").is_err());
    }
}
