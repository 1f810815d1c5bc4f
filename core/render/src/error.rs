use crate::Backend;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    #[error("no graphics driver could be started ({0})")]
    NoDriver(String),
    #[error("{backend:?} cannot draw to this window: {cause}")]
    UnusableSurface { backend: Backend, cause: String },
    /// The surface has been detached. Attach a new one.
    #[error("the window's surface was lost")]
    SurfaceLost,
    /// The renderer is of no more use. Make a new one.
    #[error("the graphics device was lost: {0}")]
    DeviceLost(String),
    #[error("the graphics driver reported an error: {0}")]
    Driver(String),
    #[error(
        "a picture of {width_px}x{height_px} cannot be drawn: each side must be 1 to {limit_px} pixels"
    )]
    PictureSize {
        width_px: u32,
        height_px: u32,
        limit_px: u32,
    },
}

impl RenderError {
    pub(crate) fn driver(cause: impl ToString) -> Self {
        Self::Driver(cause.to_string())
    }
}
