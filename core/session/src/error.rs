use grows_save::SaveError;
use grows_threads::Panic;

#[derive(Debug)]
pub enum SessionError {
    Cancelled,
    NoWorld,
    File(SaveError),
    /// A bug in the game.
    Panic(Panic),
}

impl From<SaveError> for SessionError {
    fn from(error: SaveError) -> Self {
        Self::File(error)
    }
}

impl From<Panic> for SessionError {
    fn from(panic: Panic) -> Self {
        Self::Panic(panic)
    }
}
