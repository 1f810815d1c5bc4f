//! Runs the real `grows` binary in a folder of its own.

mod cell;
mod charts;
#[cfg(target_os = "linux")]
mod files;
mod folder;
mod pictures;
mod refusals;
mod tools;
mod typing;
#[cfg(target_os = "linux")]
mod window;
mod worlds;
