//! The peak resident memory of a program.

use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

use anyhow::{Context, Result};

pub(crate) struct Peak {
    pub bytes: u64,
    pub status: ExitStatus,
}

impl Peak {
    /// Runs one of the programs beside this one. Linux counts a parent's peak as its child's, so
    /// GNU time, which is small, stands between.
    pub(crate) fn of(program: &str, arguments: &str, folder: &Path) -> Result<Self> {
        let output = Command::new("time")
            .args(["--quiet", "--format=%M"])
            .arg(std::env::current_exe()?.with_file_name(program))
            .args(arguments.split_whitespace())
            .current_dir(folder)
            .stdout(Stdio::null())
            .output()
            .context("install GNU time")?;
        let report = String::from_utf8_lossy(&output.stderr);
        let kibibytes: u64 = report.lines().last().unwrap_or_default().parse()?;
        Ok(Self {
            bytes: kibibytes << 10,
            status: output.status,
        })
    }
}
