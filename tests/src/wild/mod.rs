//! Measures whether Wild evolves. `docs/developer/performance.md` gives the methods.

pub mod contests;
pub mod lifespans;
pub mod soak;
pub mod territories;
