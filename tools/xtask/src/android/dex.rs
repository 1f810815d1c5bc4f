//! Java classes to the Dalvik code that a phone runs.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::{MIN_API_LEVEL, build_folder, maven, sources};
use crate::folders;
use crate::setup::{java, sdk};
use crate::shell::{Run, announce};

/// ProGuard 6 cannot read today's framework, so it cannot tell which methods override one there.
/// It may drop only what cannot: unused classes and static methods, mostly in Kotlin's library.
const KEEP: [&str; 3] = [
    "-keep class app.grows.** { *; }",
    "-keepclassmembers class * { <fields>; !static <methods>; }",
    "-keepclassmembers enum * { *; }",
];

pub(super) fn build(classes: PathBuf) -> Result<PathBuf> {
    announce("Making the dex");
    let tools = maven::tools()?;
    let folder = folders::emptied(build_folder()?.join("dex"))?;

    // dx keeps lambdas as `invoke-custom`, which crashes on a phone. ProGuard 6 turns them to classes.
    let jar = folder.join("classes.jar");
    let mut proguard = java::tool();
    proguard.arg("-jar").arg(tools.join("proguard-base.jar"));
    let inputs = [
        classes,
        tools.join("kotlin-stdlib.jar"),
        tools.join("jna/classes.jar"),
    ];
    for input in inputs {
        proguard.arg(format!(
            "-injars '{}'(!META-INF/**,**.class)",
            input.display()
        ));
    }
    let shared_rules = sources().with_file_name("keep.pro");
    proguard
        .arg(format!("-outjars '{}'", jar.display()))
        .arg(format!("-include '{}'", shared_rules.display()))
        .args(KEEP)
        .args(["-target", "1.7", "-dontoptimize"])
        .args([
            "-dontobfuscate",
            "-dontpreverify",
            "-dontwarn **",
            "-dontnote",
        ])
        .read()?;

    let dex = folder.join("classes.dex");
    match sdk::tool("d8") {
        Some(d8) => Command::new(d8)
            .args(["--release", "--min-api", &MIN_API_LEVEL.to_string()])
            .arg("--output")
            .args([folder, jar])
            .run()?,
        None => run_dx(&jar, &dex)?,
    }
    Ok(dex)
}

pub(super) fn run_dx(classes: &Path, dex: &Path) -> Result<()> {
    java::tool()
        .arg("-cp")
        .arg(maven::tools()?.join("dalvik-dx.jar"))
        // 28 is the last level that dx knows.
        .args([
            "com.android.dx.command.Main",
            "--dex",
            "--min-sdk-version=28",
        ])
        // Only a debugger reads the names of local variables. Line numbers stay.
        .arg("--no-locals")
        .arg(format!("--output={}", dex.display()))
        .arg(classes)
        .run()
}
