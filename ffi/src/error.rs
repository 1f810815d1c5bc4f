//! What a call can fail with. A problem that the player should know of is shown on the screen instead.

#[derive(Debug, thiserror::Error, uniffi::Error)]
#[uniffi(flat_error)]
pub(crate) enum GameError {
    #[error(transparent)]
    Save(#[from] grows_save::SaveError),
    #[error(transparent)]
    System(#[from] std::io::Error),
}
