//! The Kotlin tests and screenshots, which run on this machine with the real library.

use std::env;

use anyhow::Result;

use super::{app, build_folder, maven, resources, sources};
use crate::receipt;
use crate::setup::{apt, java};
use crate::shell::{Run, announce};

pub(crate) fn tests() -> Result<()> {
    run("*Test")
}

pub(crate) fn screenshots() -> Result<()> {
    run("*Screenshots")?;
    let folder = build_folder()?.join("screenshots");
    announce(&format!("The screenshots are in {}", folder.display()));
    Ok(())
}

fn run(usual_classes: &str) -> Result<()> {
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
    // Maven keeps the system's Java: conda-forge's does not trust the system's certificates.
    maven::command_for_tests()?
        .arg(format!("-Djvm={}", java_home.join("bin/java").display()))
        .args(["surefire:test", &format!("-Dtest={classes}")])
        .run()
}
