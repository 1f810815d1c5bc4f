//! The story, played straight on its worlds. `grows-app` plays it through the app.

mod goals;
mod player;
mod playthrough;
mod seeking;
mod setbacks;
mod winning;
