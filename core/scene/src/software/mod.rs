//! Software rendering of portraits and thumbnails. It includes shader files that are valid as both WGSL and
//! Rust.

// WGSL has no implicit return, ranges or named constants.
#![allow(
    clippy::needless_return,
    clippy::manual_range_contains,
    clippy::approx_constant
)]

mod builtins;
pub(crate) mod cell_portrait;
pub mod looks;
pub(crate) mod portrait;
pub(crate) mod thumbnail;

use crate::palette::shade_of;
use builtins::*;

/// The GPU has a cheaper shader for bodies with none.
const MAY_HAVE_ORGANS: bool = true;

include!("../../../../shaders/wgsl/shapes.wgsl");
include!("../../../../shaders/wgsl/paints.wgsl");
include!("../../../../shaders/wgsl/sizes.wgsl");
include!("../../../../shaders/wgsl/body.wgsl");
include!("../../../../shaders/wgsl/coats.wgsl");
include!("../../../../shaders/wgsl/organs.wgsl");
include!("../../../../shaders/wgsl/jelly.wgsl");
include!("../../../../shaders/wgsl/face.wgsl");
include!("../../../../shaders/wgsl/territory.wgsl");

// WGSL cannot spell `derive`.
macro_rules! copied {
    ($($name:ty),*) => {$(
        impl Copy for $name {}

        impl Clone for $name {
            fn clone(&self) -> Self {
                *self
            }
        }
    )*};
}

copied!(Body, Jelly, Face);
