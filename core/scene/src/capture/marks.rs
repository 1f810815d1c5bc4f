//! What disasters and tools have left on the ground, and where sickness is. From afar, one sprite stands for a
//! block of cells, so that their number follows the screen's size.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use super::claims::Claims;
use super::placed::Placed;
use super::region::{Fineness, Region};
use super::sprites::{self, Sprite};
use crate::LevelFilter;
use grows_sim::{Creature, Deed, Hex, LineageId, MarkKind, World};

/// These follow the kinds of [`MarkKind`]. Mirrored in mark.wgsl.
const PLAGUE: u8 = 5;
const SICKNESS: u8 = 6;
const _: () = assert!(MarkKind::Bones as u8 + 1 == PLAGUE);

/// A puff of mist, a skull and a spore each stand for a square of 2ⁿ texels of the summary.
const MIST_POWER: u32 = 1;
const SKULL_POWER: u32 = 3;
const SPORE_POWER: u32 = 2;
/// Below this share of full sickness, a block has no spore.
const LEAST_SICKNESS: f32 = 0.2;

/// One cell's mark.
#[derive(Clone, Copy)]
struct Spot {
    at: Hex,
    kind: u8,
    /// From 0 to 1.
    age: f32,
}

pub struct Marks {
    pub flames: Placed<Sprite>,
    /// All the other kinds.
    pub remains: Placed<Sprite>,
}

impl Marks {
    pub(super) fn capture(world: &World, region: &Region, fineness: &Fineness) -> Self {
        let minute = world.minute();
        let marks = world.marks_in_rows(region.rows.clone());
        let spots = marks.filter(|it| region.holds(it.at)).map(|it| Spot {
            at: it.at,
            kind: it.kind as u8,
            age: minute.saturating_sub(it.made_at) as f32 / it.kind.lasts_minutes() as f32,
        });
        let (flames, remains) = spots.partition(|it| it.kind == MarkKind::Flame as u8);
        let power = if fineness.has_cells {
            0
        } else {
            fineness.summary_power
        };
        let [flames, remains] = [flames, remains].map(|mut spots: Vec<Spot>| {
            let merged = merged(&mut spots, power);
            sprites::placed(merged, region, fineness.square_power())
        });
        Self { flames, remains }
    }
}

/// The lineages that have the plague, by id.
pub(super) struct PlaguedLineages(Vec<LineageId>);

impl PlaguedLineages {
    pub(super) fn of(world: &World) -> Self {
        let all = world.lineages().iter();
        let plagued = all.filter(|it| it.strain.is_some_and(|it| it.is_plague));
        Self(plagued.map(|it| it.id).collect())
    }

    pub(super) fn has_infected(&self, creature: &Creature) -> bool {
        creature.condition.sick_meals > 0
            && (creature.heritage).is_some_and(|it| self.0.binary_search(&it.lineage).is_ok())
    }
}

#[derive(Default)]
pub struct Plague {
    pub mist: Placed<Sprite>,
    pub skulls: Placed<Sprite>,
}

impl Plague {
    pub(super) fn capture(
        world: &World,
        region: &Region,
        fineness: &Fineness,
        filter: LevelFilter,
    ) -> Self {
        let plagued = PlaguedLineages::of(world);
        if plagued.0.is_empty() {
            return Self::default();
        }
        let (mut spots, mut mist) = (Vec::new(), Vec::new());
        let creatures = region.creatures(world);
        let carriers = creatures.filter(|it| plagued.has_infected(it) && filter.admits(it.level));
        carriers.for_each(|it| {
            let (at, kind, age) = (it.at, PLAGUE, 0.0);
            spots.push(Spot { at, kind, age });
            if fineness.has_cells {
                let step = u8::from(it.deed == Deed::Moved) * (it.head.index() + 1);
                mist.push(Sprite::new(at, [kind, 0, u8::MAX, step], age, 0));
            }
        });
        if !fineness.has_cells {
            mist = merged(&mut spots, fineness.summary_power + MIST_POWER);
        }
        let skulls = merged(&mut spots, fineness.summary_power + SKULL_POWER);
        let [mist, skulls] =
            [mist, skulls].map(|it| sprites::placed(it, region, fineness.square_power()));
        Self { mist, skulls }
    }
}

/// Spores strewn over the territories that are sick, in a summary of this power.
pub(super) fn spores(claims: &Claims, summary_power: u32) -> Placed<Sprite> {
    let power = (summary_power + SPORE_POWER).max(claims.power + 1);
    let stride = 1 << (power - claims.power);
    let Region { columns, rows } = &claims.texels;
    let (cells, mut spores) = (claims.texels.scaled(1 << claims.power), Vec::new());
    for row in rows.clone().filter(|row| row % stride == 0) {
        let stagger = row / stride % 2 * stride / 2;
        for column in columns.clone().filter(|it| it % stride == stagger) {
            let index = claims.texels.index_of(column, row);
            let sickness = index.map_or(0.0, |it| claims.eased[it].sickness());
            if sickness >= LEAST_SICKNESS {
                let facts = [SICKNESS, power as u8, (sickness * 255.0) as u8, 0];
                // In straight rows they would look like a fault in the picture.
                let [x, y, ..] = BuildHasherDefault::<DefaultHasher>::new()
                    .hash_one((column, row))
                    .to_be_bytes();
                let strewn = |block: u32, random: u8, range: &Range<u32>| {
                    let middle = ((2 * block + 1) << claims.power) as i32 / 2;
                    let shift = i32::from(random.cast_signed()) * (1 << power) / 320;
                    (middle + shift).clamp(range.start as i32, range.end as i32 - 1)
                };
                let at = Hex::at(
                    strewn(column, x, &cells.columns),
                    strewn(row, y, &cells.rows),
                );
                spores.push(Sprite::new(at, facts, 0.0, 0));
            }
        }
    }

    sprites::placed(spores, &cells, summary_power + 3)
}

/// A sprite for each kind in each block of 2ⁿ cells a side, at its spots' mean place and age.
fn merged(spots: &mut [Spot], power: u32) -> Vec<Sprite> {
    let key = |it: &Spot| (it.at.r >> power, it.at.column() >> power, it.kind);
    spots.sort_unstable_by_key(key);
    let blocks = spots.chunk_by(|a, b| key(a) == key(b));
    Vec::from_iter(blocks.map(|block| {
        let count = block.len() as f64;
        let mean = |of: fn(&Spot) -> f64| block.iter().map(of).sum::<f64>() / count;
        let at = Hex::at(
            mean(|it| it.at.column().into()).round() as i32,
            mean(|it| it.at.r.into()).round() as i32,
        );
        let share = count / f64::from(1 << power).powi(2);
        let facts = [block[0].kind, power as u8, (share * 255.0).ceil() as u8, 0];
        Sprite::new(at, facts, mean(|it| it.age.into()) as f32, 0)
    }))
}
