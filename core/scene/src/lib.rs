//! What there is to draw, worked out on the CPU: the camera, the palette, and a [`Scene`] captured
//! from a world. It also draws the small pictures that need no GPU.
//!
//! The public modules hold the vertex and texture data that `grows-render` uploads.

pub mod camera;
pub mod capture;
pub mod dive;
mod frame;
pub mod impact;
mod legend;
pub mod palette;
mod picture;
mod scales;
pub mod software;
mod view;
mod viewpoint;

pub use camera::{Camera, MapBounds, MapPoint};
pub use capture::Scene;
pub use dive::{Diving, Stick};
pub use frame::Frame;
pub use impact::Impact;
pub use palette::{
    Rgb, habitat_colour, lineage_colour, nutrient_colour, protein_colour, thing_colour,
};
pub use picture::Picture;
pub use scales::{Legend, Scale, Swatch};
pub use software::cell_portrait::cell_portrait;
pub use software::portrait::portrait;
pub use software::thumbnail::thumbnail;
pub use view::{Brush, LevelFilter, Marker, Selection, View};
pub use viewpoint::Viewpoint;
