//! Measures whether Wild evolves. `docs/developer/performance.md` gives the methods.

pub mod behaviour;
pub mod contests;
pub mod continents;
pub mod kinds;
pub mod lifespans;
pub mod soak;
pub mod territories;
