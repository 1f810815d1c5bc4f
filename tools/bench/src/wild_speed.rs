//! Wild's speed against that of version 0.1, each through its own `grows` and in its own default world.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use grows_sim::MINUTES_PER_DAY;

use crate::Verdicts;
use crate::rounds::{ROUNDS, Rounds};

/// By then there are hunters.
const WARMING_DAYS: u32 = 25;

pub(crate) fn run(grows: &Path, arguments: &str, folder: &Path) -> Result<Vec<u8>> {
    let output = Command::new(grows)
        .args(arguments.split(' '))
        .current_dir(folder)
        .output()?;
    ensure!(output.status.success(), "{arguments} failed: {output:?}");
    Ok(output.stdout)
}

/// Millions of creature-minutes a second, over a day.
fn rate(grows: &Path, folder: &Path) -> Result<f64> {
    let arguments = format!("run w.grows --threads 1 --json --minutes {MINUTES_PER_DAY}");
    let report: serde_json::Value = serde_json::from_slice(&run(grows, &arguments, folder)?)?;
    let figure = |key: &str| report[key].as_f64().context("a figure is missing");
    Ok(figure("creature_minutes")? / figure("seconds")? / 1e6)
}

/// `released` is any program in the folder of that version's build.
pub(crate) fn measure(verdicts: &mut Verdicts, released: Option<&Path>) -> Result<()> {
    let released = released.context("run this as `cargo xtask bench wild-speed`")?;
    let programs = [released, &std::env::current_exe()?].map(|it| it.with_file_name("grows"));
    let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
    for (grows, folder) in programs.iter().zip(&folders) {
        run(grows, "new w.grows --seed 6001", folder.path())?;
        let minutes = WARMING_DAYS * MINUTES_PER_DAY;
        run(
            grows,
            &format!("run w.grows --out w.grows --minutes {minutes}"),
            folder.path(),
        )?;
    }
    let [mut olds, mut news, mut percents]: [Rounds; 3] = Default::default();
    for _ in 0..ROUNDS {
        let (old, new) = (
            rate(&programs[0], folders[0].path())?,
            rate(&programs[1], folders[1].path())?,
        );
        olds.add(old);
        news.add(new);
        percents.add(100.0 * new / old);
    }
    let figure =
        format!("Million creature-minutes a second: {news} against {olds}, or {percents} %");
    verdicts.judge(percents.median() >= 100.0, &figure, "100");
    Ok(())
}
