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
mod typed;
mod values;
mod window;

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use grows_save::SaveError;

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
            warn(format_args!("error: {}", describe(&error)));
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

/// An error and its causes, in words. Show every error through this: a [`SaveError`]'s `Display` is only for logs.
fn describe(error: &anyhow::Error) -> String {
    let in_words = |cause: &(dyn Error + 'static)| match cause.downcast_ref::<SaveError>() {
        Some(cause) => grows_text::save_error(cause),
        None => cause.to_string(),
    };
    Vec::from_iter(error.chain().map(in_words)).join(": ")
}

/// Unlike `eprintln!`, does not panic if stderr is closed.
fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
