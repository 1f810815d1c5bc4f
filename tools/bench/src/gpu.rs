//! Whole frames on whatever adapter there is, against the renderer of version 0.1.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};

use crate::Verdicts;
use crate::phone::{HEIGHT_PX, WIDTH_PX};
use crate::shots::{self, MODES, Zoom};

const TIMES_AS_FAST: f64 = 5.0;

/// A process that serves [`crate::frame_timer`].
struct Timer {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Timer {
    fn start(program: &Path) -> Result<Self> {
        let mut command = Command::new(program);
        command
            .arg("frame-timer")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.spawn()?;
        let answers = BufReader::new(child.stdout.take().context("no pipe")?);
        Ok(Self { child, answers })
    }

    fn ask(&mut self, line: &str) -> Result<String> {
        writeln!(self.child.stdin.as_mut().context("no pipe")?, "{line}")?;
        let answer = (&mut self.answers).lines().next();
        Ok(answer.context("the timer has stopped")??)
    }
}

pub(crate) fn measure(
    verdicts: &mut Verdicts,
    released: Option<&Path>,
    sides: &[u32],
) -> Result<()> {
    let released = released.context("run this as `cargo xtask bench gpu`")?;
    for (mode, side) in MODES
        .into_iter()
        .flat_map(|mode| sides.iter().map(move |side| (mode, side)))
    {
        let (mut old, mut new) = (
            Timer::start(released)?,
            Timer::start(&std::env::current_exe()?)?,
        );
        old.ask(&format!("{mode} {side}"))?;
        let driver = new.ask(&format!("{mode} {side}"))?;
        println!("{WIDTH_PX}×{HEIGHT_PX}, {mode}, {side}×{side}, on {driver}");
        for shot in shots::shots(mode) {
            let (old_ms, new_ms): (f64, f64) = (old.ask("")?.parse()?, new.ask("")?.parse()?);
            let target = match shot.zoom {
                Zoom::Close | Zoom::Middle | Zoom::Dive => TIMES_AS_FAST,
                Zoom::CrossFade | Zoom::Far => 1.0,
            };
            let ratio = old_ms / new_ms;
            let figure = format!("  {shot:20} {new_ms:6.2} ms against {old_ms:6.2}: {ratio:.2}×");
            verdicts.judge(ratio >= target, &figure, &format!("{target}×"));
        }
        for mut timer in [old, new] {
            timer.child.wait()?;
        }
    }
    Ok(())
}
