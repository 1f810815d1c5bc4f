//! A test for each numbered rule in `docs/player/classic.md`, `docs/player/wild.md` and `docs/player/cell.md`, named after it.

mod amoeba;
mod cell;
mod cell_among_others;
mod cell_figures;
mod creatures;
mod energy;
mod genes;
mod lineages;
mod livelihood;
mod map;
mod pinned;
mod records;
mod rivals;
mod score;
mod tools;
