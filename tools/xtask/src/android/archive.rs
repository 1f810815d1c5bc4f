//! Packing and signing the APK.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{PAGE_BYTES, native, sdk_or_debian_tool};
use crate::folders;
use crate::shell::{Run, announce};

/// The password that every Android debug key has.
const DEBUG_PASSWORD: &str = "android";

pub(super) fn sign(unsigned: &Path, signed: &Path) -> Result<()> {
    sdk_or_debian_tool("apksigner")?
        // The oldest scheme would add files, and so move the aligned ones.
        .args([
            "sign",
            "--v1-signing-enabled=false",
            "--v4-signing-enabled=false",
        ])
        .args(["--ks-pass", &format!("pass:{DEBUG_PASSWORD}"), "--ks"])
        .arg(debug_key()?)
        .arg("--out")
        .args([signed, unsigned])
        .run()
}

pub(super) fn pack(path: &Path, resources: &Path, dex: &Path, libraries: &[PathBuf]) -> Result<()> {
    // Android maps libraries and the resource table straight from the file.
    let mapped = |alignment| {
        SimpleFileOptions::default()
            .compression_method(CompressionMethod::Stored)
            .with_alignment(alignment)
    };
    let deflated = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(9));

    let mut apk = ZipWriter::new(File::create(path)?);
    let mut resources = ZipArchive::new(File::open(resources)?)?;
    for index in 0..resources.len() {
        let mut entry = resources.by_index(index)?;
        let is_stored = entry.compression() == CompressionMethod::Stored;
        apk.start_file(entry.name()?, if is_stored { mapped(4) } else { deflated })?;
        io::copy(&mut entry, &mut apk)?;
    }
    apk.start_file("classes.dex", deflated)?;
    apk.write_all(&fs::read(dex)?)?;
    for library in libraries {
        let name = library.file_name().context("a library has no name")?;
        apk.start_file(
            format!("lib/{}/{}", native::PHONE_ABI, name.display()),
            mapped(PAGE_BYTES),
        )?;
        apk.write_all(&fs::read(library)?)?;
    }
    apk.finish()?;
    Ok(())
}

/// The key that Android Studio uses too, so that either build can update the other and keep its saves.
fn debug_key() -> Result<PathBuf> {
    let folder = folders::home()?.join(".android");
    let store = folder.join("debug.keystore");
    if !store.exists() {
        announce(&format!("Making a debug key in {}", store.display()));
        fs::create_dir_all(folder)?;
        Command::new("keytool")
            .args(["-genkeypair", "-alias", "androiddebugkey", "-keyalg", "RSA"])
            .args([
                "-validity",
                "10950",
                "-dname",
                "CN=Android Debug,O=Android,C=US",
            ])
            .args(["-storepass", DEBUG_PASSWORD, "-keystore"])
            .arg(&store)
            .run()?;
    }
    Ok(store)
}
