//! The waits of the `grows` command.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};

use super::FIRST_SEED;
use super::table::{Table, milliseconds_since};
use crate::Verdicts;
use crate::rounds::{ROUNDS, Rounds};
use crate::wild_speed::run;

pub(super) const FILE: &str = "it.grows";

fn milliseconds(grows: &Path, arguments: &str, folder: &Path) -> Result<f64> {
    let start = Instant::now();
    run(grows, arguments, folder)?;
    Ok(milliseconds_since(start))
}

pub(super) fn time(folder: &Path, side: u32, table: &mut Table) -> Result<()> {
    let grows = std::env::current_exe()?.with_file_name("grows");
    for (command, arguments) in [
        (
            "new",
            format!("new.grows --force --size {side}x{side} --seed {FIRST_SEED}"),
        ),
        ("info", FILE.to_owned()),
        (
            "apply",
            format!("{FILE} boulder --at 10,20 --out new.grows"),
        ),
        ("shot", format!("{FILE} shot.png")),
    ] {
        table.add(
            &format!("`grows {command}`"),
            milliseconds(&grows, &format!("{command} {arguments}"), folder)?,
        );
    }
    Ok(())
}

/// Each version loads and sums up a 4096×4096 world of its own, made from the same settings.
pub(super) fn compare_loading(verdicts: &mut Verdicts, released: Option<&Path>) -> Result<()> {
    let released = released.context("run this as `cargo xtask bench waits`")?;
    let programs = [released, &std::env::current_exe()?].map(|it| it.with_file_name("grows"));
    for mode in ["classic", "wild"] {
        let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
        for (grows, folder) in programs.iter().zip(&folders) {
            run(
                grows,
                &format!(
                    "new {FILE} --mode {mode} --size 4096x4096 --seed {FIRST_SEED} --set start=scattered"
                ),
                folder.path(),
            )?;
            run(
                grows,
                &format!("run {FILE} --minutes 60 --out {FILE}"),
                folder.path(),
            )?;
        }
        let mut ratios = Rounds::default();
        for _ in 0..ROUNDS {
            let time = |which: usize| {
                milliseconds(
                    &programs[which],
                    &format!("info {FILE}"),
                    folders[which].path(),
                )
            };
            ratios.add(time(0)? / time(1)?);
        }
        verdicts.judge(
            ratios.median() >= 4.0,
            &format!("`grows info` at 4096×4096, {mode}: {ratios} times as fast as version 0.1"),
            "4",
        );
    }
    Ok(())
}
