//! The two sides of E8, worked out apart from the energy ledger themselves.

use grows_sim::{EnergyLedger, World};

use crate::staging::{cells, creatures, eggs};

pub fn total_energy(world: &World) -> i128 {
    let ground = cells(world).map(|(_, cell)| u64::from(cell.energy));
    let life = creatures(world)
        .into_iter()
        .map(|it| it.energy)
        .chain(eggs(world).into_iter().map(|it| it.energy));
    ground.chain(life).map(i128::from).sum()
}

pub fn balance(ledger: EnergyLedger) -> i128 {
    i128::from(ledger.sun + ledger.foraged + ledger.given)
        - i128::from(ledger.radiated + ledger.spent + ledger.spilled + ledger.lost)
}
