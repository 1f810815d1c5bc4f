//! A test for each numbered rule in `docs/player/classic.md`, `docs/player/wild.md` and `docs/player/cell.md`, named after it.

mod amoeba;
mod cell;
mod cell_among_others;
mod cell_figures;
mod continents;
mod creatures;
mod disasters;
mod energy;
mod fortunes;
mod genes;
mod hunting;
mod instincts;
mod lineages;
mod livelihood;
mod map;
mod mining;
mod organs;
mod pinned;
mod places;
mod records;
mod rivals;
mod score;
mod sickness;
mod tools;
mod troop;
