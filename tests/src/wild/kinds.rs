//! Which bodies lead in each habitat, and how far they are from one another.

use grows_sim::{Creature, Gene, Habitat, World};

use crate::staging::creatures;

/// Bodies this many steps apart are different kinds.
pub const KIND_STEPS: u32 = 10;
/// Creatures sampled from each habitat in a day.
const DAILY_SAMPLE: usize = 32;

/// What a player sees: the seven body parts, the pace, and the real level in place of the gene for it.
pub type Looks = [u8; 9];

pub fn looks(creature: &Creature) -> Looks {
    use Gene::*;
    let genes = creature.heritage.map(|it| it.genes).unwrap_or_default();
    let mut looks = [
        Leaves,
        Trunk,
        Jaws,
        Armour,
        Horn,
        Fur,
        Eyes,
        Restlessness,
        Stature,
    ]
    .map(|it| genes.get(it));
    looks[8] = creature.level;
    looks
}

pub fn steps(one: &Looks, other: &Looks) -> u32 {
    one.iter()
        .zip(other)
        .map(|(one, other)| u32::from(one.abs_diff(*other)))
        .sum()
}

/// The median of the largest group that is within 6 steps of one member.
fn commonest(sample: &[Looks]) -> Option<Looks> {
    let near = |centre: Looks| sample.iter().filter(move |it| steps(&centre, it) <= 6);
    let centre = *sample.iter().max_by_key(|&&it| near(it).count())?;
    Some(std::array::from_fn(|part| {
        let mut values = Vec::from_iter(near(centre).map(|it| it[part]));
        values.sort_unstable();
        values[values.len() / 2]
    }))
}

/// Of several leaders, the one with the fewest steps to all the rest.
pub fn most_typical(leaders: &[Looks]) -> Option<Looks> {
    let strangeness = |one: &&Looks| leaders.iter().map(|other| steps(one, other)).sum::<u32>();
    leaders.iter().min_by_key(strangeness).copied()
}

/// Each list is by habitat.
#[derive(Clone, Debug, Default)]
pub struct Leaders {
    samples: [Vec<Looks>; 4],
    kinds: [Vec<Looks>; 4],
    /// The commonest body over the last whole year.
    pub latest: [Option<Looks>; 4],
    /// The days on which a habitat came to be led by a kind that had never led it.
    pub new_kind_days: Vec<u32>,
}

impl Leaders {
    pub fn sample(&mut self, world: &World) {
        let mut by_habitat = <[Vec<Looks>; 4]>::default();
        for creature in creatures(world) {
            let habitat = Habitat::of_rock(world.cell(creature.at).unwrap().rock);
            by_habitat[habitat as usize].push(looks(&creature));
        }
        for (sample, all) in self.samples.iter_mut().zip(by_habitat) {
            let count = DAILY_SAMPLE.min(all.len());
            sample.extend((0..count).map(|place| all[(2 * place + 1) * all.len() / (2 * count)]));
        }
    }

    pub fn end_year(&mut self, day: u32) {
        self.latest = std::mem::take(&mut self.samples).map(|sample| commonest(&sample));
        for (kinds, leader) in self.kinds.iter_mut().zip(self.latest) {
            if let Some(leader) =
                leader.filter(|it| kinds.iter().all(|kind| steps(kind, it) >= KIND_STEPS))
            {
                kinds.push(leader);
                self.new_kind_days.push(day);
            }
        }
    }
}
