//! Draws a Grows world: a view of it and a camera in, pixels out.
//!
//! The simulation's thread captures a [`Scene`] each minute. The render thread hands the latest one
//! to a [`Renderer`] with whatever [`Camera`] the player's fingers have made since.

mod camera;
mod dive;
mod error;
mod gpu;
mod legend;
mod offscreen;
mod painter;
mod palette;
mod picture;
mod rehearsal;
mod renderer;
mod scales;
mod scene;
mod screen;
mod software;
mod view;

pub use camera::{Camera, MapBounds, MapPoint};
pub use dive::{Diving, Stick};
pub use error::RenderError;
pub use gpu::Backend;
pub use palette::{
    Rgb, habitat_colour, lineage_colour, nutrient_colour, protein_colour, thing_colour,
};
pub use picture::Picture;
pub use renderer::{Frame, Renderer, Shown};
pub use scales::{Legend, Scale, Swatch};
pub use scene::Scene;
pub use software::cell_portrait::cell_portrait;
pub use software::portrait::portrait;
pub use software::thumbnail::thumbnail;
pub use view::{Brush, LevelFilter, Marker, Selection, View};
pub use wgpu;
#[doc(hidden)]
pub use {painter::DrawCount, rehearsal::Rehearsal};
