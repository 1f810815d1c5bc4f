//! The real window, on an X server of the test's own, loses nothing when it is taken away.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use grows_save::SavePlace;

use crate::files::{send_signal, wait_until};
use crate::folder::Folder;

/// Ends the process, however the test does.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn the_world_is_saved_on_sigterm_and_when_the_display_goes() {
    for ends_the_server in [false, true] {
        let mut server = Command::new("Xvfb");
        server.args("-displayfd 1 -nolisten tcp -screen 0 1200x800x24".split(' '));
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Running(server.expect("Xvfb, which `cargo xtask test rust` installs"));
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next();
        let display = format!(":{}", number.unwrap().unwrap());

        let folder = Folder::with_world();
        let mut window = folder.command("a.grows --home home");
        let window = window.env("DISPLAY", &display).stderr(Stdio::null());
        let mut window = Running(window.spawn().unwrap());
        let saved_minute = || {
            let slot = SavePlace::Slot {
                folder: folder.path("home/worlds"),
                slot: 2,
            };
            slot.preview().map_or(0, |it| it.minute)
        };
        let xdotool = |line: &str| {
            let mut command = Command::new("xdotool");
            let output = command
                .args(line.split(' '))
                .env("DISPLAY", &display)
                .output();
            output
                .expect("xdotool, which `cargo xtask test rust` installs")
                .status
                .success()
        };
        wait_until("the window opens", || {
            xdotool("search --onlyvisible --name Grows windowfocus")
        });
        // Ctrl-S shows how far the world has run, long before its first autosave is due.
        let shown_minute = || {
            SavePlace::File(folder.path("a.grows"))
                .preview()
                .unwrap()
                .minute
        };
        wait_until("the world runs", || {
            xdotool("key ctrl+s sleep 0.2") && shown_minute() > saved_minute()
        });
        let minute = shown_minute();

        send_signal(
            libc::SIGTERM,
            if ends_the_server {
                &server.0
            } else {
                &window.0
            },
        );
        wait_until("the window ends", || window.0.try_wait().unwrap().is_some());
        assert!(saved_minute() >= minute, "{} of {minute}", saved_minute());
    }
}
