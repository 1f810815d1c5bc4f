//! What living things are doing.

use grows_sim::{Colony, Deed, Motive};

use crate::{duration, id_for, name, t};

/// What a creature did, and why if that is known.
pub fn deed(deed: Deed, motive: Option<Motive>) -> String {
    match motive {
        None | Some(Motive::Newborn) => name("deed", deed),
        Some(motive) => t!(id_for("why", motive), deed = name("deed", deed)),
    }
}

pub fn population(creatures: u64, eggs: u64) -> String {
    let (creatures, eggs) = (t!("creatures", count = creatures), t!("eggs", count = eggs));
    t!("population", creatures = creatures, eggs = eggs)
}

pub fn colony_pace(colony: &Colony) -> String {
    match colony.slow_minutes_left {
        _ if colony.cells >= colony.too_many => t!("colony-too-large"),
        _ if colony.is_enclosed => t!("colony-penned"),
        0 => t!("colony-fast"),
        minutes => t!("colony-fast-in", time = duration(minutes)),
    }
}
