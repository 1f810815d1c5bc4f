//! `grows`: the game in a desktop window, and commands that need no window.

mod apply;
mod arguments;
mod cell;
mod chart;
mod commands;
mod export;
mod output;
mod report;
mod shot;
mod signals;
mod values;
mod window;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.command {
        None => play(arguments.file.as_deref(), arguments.home.as_deref()),
        Some(Command::New(new)) => commands::new(&new),
        Some(Command::Options) => commands::options(),
        Some(Command::Run(run)) => commands::run(&run),
        Some(Command::Apply(apply)) => apply::apply(&apply),
        Some(Command::Info { file, json }) => commands::info(&file, json),
        Some(Command::Export { file }) => export::export(&file),
        Some(Command::Shot(shot)) => shot::shot(&shot),
    };
    match outcome {
        Err(error) if !output::is_closed_pipe(&error) => {
            warn(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn play(file: Option<&Path>, home: Option<&Path>) -> anyhow::Result<()> {
    match winit::event_loop::EventLoop::new() {
        Ok(event_loop) => window::play(event_loop, file, home),
        Err(_) => commands::play_a_day(file),
    }
}

/// Unlike `eprintln!`, does not panic when nobody is listening.
fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
