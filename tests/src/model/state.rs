//! The model's state, read from a real world and compared with one.

use std::collections::HashMap;

use grows_sim::{Condition, Direction, Genes, Hex, LineageId, Settings, Thing, World};

use super::Dice;
use super::wild::Wild;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Creature {
    pub id: i64,
    pub level: i64,
    pub head: Direction,
    pub energy: i64,
    /// In Classic these three are the default.
    pub lineage: LineageId,
    pub genes: Genes,
    pub condition: Condition,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Egg {
    pub level: i64,
    pub energy: i64,
    pub ripe_at: i64,
    pub lineage: LineageId,
    pub genes: Genes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ground {
    pub energy: i64,
    pub max_energy: i64,
    pub baseline: i64,
    pub rock: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Side {
    pub level: i64,
    pub centre: Hex,
    pub way: Direction,
    pub strength: i64,
    pub is_great: bool,
    /// Taken so far in this minute.
    pub damage: i64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct EnergyLedger {
    pub sun: i64,
    pub foraged: i64,
    pub radiated: i64,
    pub spent: i64,
    pub spilled: i64,
}

pub struct Model {
    pub(super) settings: Settings,
    options: HashMap<&'static str, u64>,
    pub(super) minute: i64,
    pub(super) ground: HashMap<Hex, Ground>,
    pub(super) creatures: HashMap<Hex, Creature>,
    /// Oldest first.
    pub(super) eggs: HashMap<Hex, Vec<Egg>>,
    pub(super) things: HashMap<Hex, Thing>,
    pub(super) sides: Vec<Side>,
    /// The sides on each edge, and whether the edge is seen from inside the side's hexagon.
    covers: HashMap<(Hex, Direction), Vec<(usize, bool)>>,
    /// For the last minute.
    pub(super) ledger: EnergyLedger,
    /// Empty in Classic.
    pub(super) wild: Wild,
}

impl Model {
    pub fn of(world: &World) -> Self {
        let settings = world.settings().clone();
        let baselines = world.outline().ground_baselines;
        let mut model = Self {
            options: settings
                .entries()
                .filter_map(|(key, text)| Some((key, text.parse().ok()?)))
                .collect(),
            settings,
            minute: world.minute().into(),
            ground: HashMap::new(),
            creatures: HashMap::new(),
            eggs: HashMap::new(),
            things: world.things_in_rows(0..world.height()).collect(),
            wild: Wild::of(world),
            sides: Vec::new(),
            covers: HashMap::new(),
            ledger: EnergyLedger::default(),
        };
        for (at, cell) in crate::staging::cells(world) {
            let baseline = baselines[usize::from(cell.rock)].into();
            let (energy, max_energy) = (cell.energy.into(), cell.max_energy.into());
            model.ground.insert(
                at,
                Ground {
                    energy,
                    max_energy,
                    baseline,
                    rock: cell.rock,
                },
            );
        }
        for real in world.creatures_in_rows(0..world.height()) {
            let (id, level, energy) = (real.id as i64, real.level.into(), real.energy as i64);
            let other = model.creatures.insert(
                real.at,
                Creature {
                    id,
                    level,
                    head: real.head,
                    energy,
                    lineage: real.heritage.map_or(0, |it| it.lineage),
                    genes: real.heritage.map(|it| it.genes).unwrap_or_default(),
                    condition: real.condition,
                },
            );
            assert_eq!(other, None, "two creatures stand at {:?}", real.at);
        }
        for real in world.eggs_in_rows(0..world.height()) {
            let (level, energy, ripe_at) =
                (real.level.into(), real.energy as i64, real.ripe_at.into());
            model.eggs.entry(real.at).or_default().push(Egg {
                level,
                energy,
                ripe_at,
                lineage: real.heritage.map_or(0, |it| it.lineage),
                genes: real.heritage.map(|it| it.genes).unwrap_or_default(),
            });
        }
        for (number, wall) in world.walls().enumerate() {
            let (level, strength) = (wall.level.into(), wall.strength as i64);
            model.sides.push(Side {
                level,
                centre: wall.centre,
                way: wall.side,
                strength,
                is_great: wall.is_great,
                damage: 0,
            });
            for (at, way) in wall.edges() {
                model
                    .covers
                    .entry((at, way))
                    .or_default()
                    .push((number, true));
                let from_outside = (at.neighbour(way), way.opposite());
                model
                    .covers
                    .entry(from_outside)
                    .or_default()
                    .push((number, false));
            }
        }
        model
    }

    pub(super) fn option(&self, key: &str) -> i64 {
        self.options[key] as i64
    }

    pub fn dice(&self) -> Dice {
        Dice {
            seed: self.options["seed"],
            minute: self.minute,
            map_width: self.option("width"),
        }
    }

    pub(super) fn occupied_cells(&self) -> Vec<Hex> {
        self.creatures.keys().copied().collect()
    }

    pub(super) fn creature(&mut self, at: Hex) -> &mut Creature {
        self.creatures.get_mut(&at).unwrap()
    }

    pub(super) fn is_free(&self, at: Hex) -> bool {
        !self.creatures.contains_key(&at) && !self.things.contains_key(&at)
    }

    pub(super) fn remove(&mut self, at: Hex) -> Creature {
        self.creatures.remove(&at).unwrap()
    }

    /// M6: the highest closed side on an edge; of two, that of the cell's own hexagon.
    pub(super) fn wall_on(&self, at: Hex, way: Direction) -> Option<usize> {
        let covers = self.covers.get(&(at, way))?.iter();
        let closed = covers.filter(|&&(side, _)| self.sides[side].strength > 0);
        closed
            .max_by_key(|&&(side, is_own)| (self.sides[side].level, is_own))
            .map(|cover| cover.0)
    }

    /// M4.
    pub(super) fn is_blocked(&self, at: Hex, way: Direction) -> bool {
        self.wall_on(at, way).is_some() || !self.ground.contains_key(&at.neighbour(way))
    }

    /// Panics at the first thing that differs, and names it.
    pub fn assert_matches(&self, world: &World, ledger: grows_sim::EnergyLedger) {
        let (real, minute) = (Self::of(world), self.minute);
        assert_eq!(real.minute, minute);
        for (at, cell) in crate::staging::cells(world) {
            let place = (minute, at);
            assert_eq!(
                real.creatures.get(&at),
                self.creatures.get(&at),
                "creature, {place:?}"
            );
            assert_eq!(real.eggs.get(&at), self.eggs.get(&at), "eggs, {place:?}");
            assert_eq!(real.ground[&at], self.ground[&at], "ground, {place:?}");
            // A fallen wall leaves diamonds in bare cells, which the model does not place.
            let thing = cell.thing.filter(|&it| {
                it != Thing::Diamond
                    || self.things.contains_key(&at)
                    || world.fallen_walls().is_empty()
            });
            assert_eq!(thing, self.things.get(&at).copied(), "thing, {place:?}");
            let blocked =
                Direction::ALL.map(|way| u8::from(self.is_blocked(at, way)) << way.index());
            let level = self
                .creatures
                .get(&at)
                .map_or(0, |creature| creature.level as u8);
            let eggs = self.eggs.get(&at).map_or(0, |eggs| eggs.len() as u8);
            let expected = (blocked.iter().sum(), level, eggs);
            assert_eq!(
                (cell.blocked, cell.occupant_level, cell.eggs),
                expected,
                "cell, {place:?}"
            );
        }
        let standing: Vec<Side> = self
            .sides
            .iter()
            .filter(|side| side.strength > 0)
            .cloned()
            .collect();
        assert_eq!(real.sides, standing, "walls, minute {minute}");

        let census = world.census();
        assert_eq!(
            census.creatures_by_level.iter().sum::<u64>(),
            self.creatures.len() as u64
        );
        assert_eq!(census.eggs, self.eggs.values().flatten().count() as u64);
        assert_eq!(
            census.closed_sides_by_level.iter().sum::<u64>(),
            standing.len() as u64
        );
        self.wild.assert_matches(&real.wild, minute);
        let EnergyLedger {
            sun,
            foraged,
            radiated,
            spent,
            spilled,
        } = self.ledger;
        assert_eq!(
            [
                ledger.sun,
                ledger.foraged,
                ledger.radiated,
                ledger.spent,
                ledger.spilled
            ]
            .map(|quanta| quanta as i64),
            [sun, foraged, radiated, spent, spilled],
            "ledger, minute {minute}"
        );
    }
}
