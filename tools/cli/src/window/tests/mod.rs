//! The window as a player uses it: keys and clicks in, words and sounds out, around the real app.

mod diving;
mod layout;
mod painting;
mod player;
mod scripts;
mod sharing;
mod watching;
mod wording;
