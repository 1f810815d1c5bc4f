//! Draws a [`grows_scene::Frame`] with wgpu, to a window or to a picture.

mod error;
mod gpu;
mod offscreen;
mod offscreen_target;
mod painter;
mod renderer;
mod screen;

pub use error::RenderError;
pub use gpu::Backend;
pub use offscreen_target::OffscreenTarget;
pub use painter::DrawCount;
pub use renderer::{Renderer, Shown};
pub use wgpu;
