//! The Kotlin tests and screenshots, which run on this machine with the real library.

use std::{env, fs};

use anyhow::{Result, ensure};

use super::{app, build_folder, maven, resources, sources};
use crate::receipt;
use crate::setup::{apt, java};
use crate::shell::{Run, announce};

/// It also draws one screen as `screenshots` does, so that that command cannot break unseen.
pub(crate) fn tests() -> Result<()> {
    let picture = build_folder()?.join("screenshots/first-launch.jpg");
    _ = fs::remove_file(&picture);
    if !run("*Test,FirstLaunchScreenshots")? {
        ensure!(picture.exists(), "no screenshot was drawn");
    }
    Ok(())
}

pub(crate) fn screenshots() -> Result<()> {
    run("*Screenshots")?;
    let folder = build_folder()?.join("screenshots");
    announce(&format!("The screenshots are in {}", folder.display()));
    Ok(())
}

/// Says whether `GROWS_TESTS` chose other classes.
fn run(usual_classes: &str) -> Result<bool> {
    apt::install(apt::GRAPHICS)?;
    let java_home = java::home_for_tests()?;
    let inputs = [app::compile()?, sources().join("test")];
    receipt::refresh(build_folder()?.join("test-classes"), &inputs, |folder| {
        resources::show_to_robolectric(folder)?;
        announce("Compiling the Kotlin tests");
        maven::command_for_tests()?
            .args([maven::WARNINGS_ONLY, "kotlin:test-compile"])
            .run()
    })?;

    let chosen = env::var("GROWS_TESTS").unwrap_or_default();
    let classes = match chosen.trim() {
        "" => usual_classes,
        chosen => chosen,
    };
    announce(&format!("Running {classes}"));
    // Surefire loads each test class in Maven's own process, so Maven needs the newer Java too.
    // conda-forge's does not trust the system's certificates unless it is told to.
    let certificates = java::home()?.join("lib/security/cacerts");
    maven::command_for_tests()?
        .env("JAVA_HOME", java_home)
        .arg(format!(
            "-Djavax.net.ssl.trustStore={}",
            certificates.display()
        ))
        .args(["surefire:test", &format!("-Dtest={classes}")])
        .run()?;
    Ok(classes != usual_classes)
}
