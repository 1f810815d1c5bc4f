//! The app as Kotlin and Swift see it. It decides nothing, and the types of screens and inputs come from `grows_ui`.
//!
//! The API is the same on every target, so bindings made from a desktop build are the real ones.

mod display;
mod engine;
mod error;
mod gpu;
mod logging;
#[cfg_attr(target_os = "ios", path = "metal_layer.rs")]
#[cfg_attr(all(test, target_os = "linux"), path = "tests/x_window.rs")]
mod native_window;
mod sound;
mod source;
mod test_hooks;
#[cfg(all(test, target_os = "linux"))]
mod tests;

uniffi::setup_scaffolding!();
