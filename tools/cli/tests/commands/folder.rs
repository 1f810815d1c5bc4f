//! A working folder with no display.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

pub(crate) struct Folder(tempfile::TempDir);

impl Folder {
    /// Holds a small scattered Wild world, `a.grows`.
    pub(crate) fn with_world() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.run("new a.grows --size 48x40 --levels 2 --seed 5 --set start=scattered");
        folder
    }

    /// Holds `a.grows`, and the same settings in Classic as `classic.grows`.
    pub(crate) fn with_both_modes() -> Self {
        let folder = Self::with_world();
        folder.run("new classic.grows --mode classic --size 48x40 --levels 2 --seed 5 --set start=scattered");
        folder
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let names = fs::read_dir(&self.0)
            .unwrap()
            .map(|it| it.unwrap().file_name());
        let names = names.map(|name| name.into_string().unwrap());
        names
            .map(|name| (name.clone(), fs::read(self.path(&name)).unwrap_or_default()))
            .collect()
    }

    /// Arguments are parted by spaces, and `·` is a space within one.
    pub(crate) fn command(&self, line: &str) -> Command {
        // Tests that run in the background would pass on that Ctrl-C is to be ignored.
        let mut command = Command::new("/usr/bin/env");
        command.args(["--default-signal", env!("CARGO_BIN_EXE_grows")]);
        command.args(line.split_whitespace().map(|word| word.replace('·', " ")));
        command.current_dir(&self.0);
        for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
            command.env_remove(variable);
        }
        command
    }

    #[track_caller]
    pub(crate) fn run(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert!(
            output.status.success(),
            "{line}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub(crate) fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(line)).unwrap()
    }

    /// The command must fail without a panic, name the cause, and leave every file as it was.
    #[track_caller]
    pub(crate) fn refuses(&self, line: &str, cause: &str) {
        let before = self.files();
        let output = self.command(line).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(
            matches!(output.status.code(), Some(1 | 2)),
            "{line}: {complaint}"
        );
        assert!(complaint.contains(cause), "{line}: {complaint}");
        assert!(output.stdout.is_empty() && self.files() == before, "{line}");
    }
}
