//! The pool: the map on which every chapter is played.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use grows_sim::{Direction, Hex, Hexagon, Settings, Staging, Wall, World};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Chapter;
use super::site::{Site, scramble};
use crate::parts::{GeneTable, RockName, WorldTable, parse, whole_map};

pub(super) const FILE: &str = include_str!("../../chapters/pool.toml");
pub(super) static POOL: LazyLock<Pool> = LazyLock::new(|| parse(FILE));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pool {
    world: toml::Table,
    #[serde(rename = "sites")]
    _sites: IgnoredAny,
    /// The rock outside the pool.
    beyond: RockName,
    /// Later entries paint over earlier ones.
    ground: Vec<(RockName, Vec<Site>)>,
    /// For each level from 1, the percentage of walls that stand unless a rule says otherwise.
    standing_percents: Vec<u32>,
    walls: WallRules,
    pub kinds: BTreeMap<String, Kind>,
}

/// A lineage that chapters can place by name.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Kind {
    pub genes: GeneTable,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WallRules {
    /// All lower-level walls in and around these sites are removed.
    bare: Vec<Site>,
    /// All six sides of these stand.
    sealed: Vec<Site>,
    /// These sides are removed.
    open: Vec<Side>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Side(Site, u8);

/// Identifies a wall by its level and doubled midpoint, which are the same from both of its hexagons.
fn wall_key(hexagon: Hexagon, side: Direction) -> (u8, Hex) {
    (hexagon.level, hexagon.centre + hexagon.beside(side).centre)
}

impl Side {
    fn is(self, wall: &Wall) -> bool {
        wall_key(self.0.0, Direction::new(self.1)) == wall_key(wall.hexagon(), wall.side)
    }

    /// `None` once it has fallen.
    pub(super) fn wall(self, world: &World) -> Option<Wall> {
        let mut walls = world.walls_from_level(self.0.0.level);
        walls.find(|wall| self.is(wall))
    }

    pub(super) fn site(self) -> Site {
        self.0
    }
}

impl WallRules {
    /// Whether the wall stands, or `None` if no rule covers it.
    fn verdict(&self, wall: &Wall) -> Option<bool> {
        let owners = [wall.hexagon(), wall.hexagon().beside(wall.side)];
        let bares = |site: &Site| {
            site.0.level > wall.level && owners.iter().any(|it| site.holds(it.centre))
        };
        if self.open.iter().any(|side| side.is(wall)) {
            Some(false)
        } else if self.sealed.iter().any(|site| owners.contains(&site.0)) {
            Some(true)
        } else {
            self.bare.iter().any(bares).then_some(false)
        }
    }
}

impl Pool {
    pub(super) fn settings(&self, changes: &toml::Table) -> Settings {
        let table = BTreeMap::from_iter(self.world.clone().into_iter().chain(changes.clone()));
        let table = WorldTable::try_from(table).expect("the tests play every built-in file");
        table.0
    }

    /// The pool is generated with every wall closed. This opens most of them, and paints the ground.
    pub(super) fn build(&self, world: &mut World, chapter: &Chapter) {
        let earlier = super::all().iter().take_while(|it| it.id != chapter.id);
        let breaches = Vec::from_iter(earlier.flat_map(|it| &it.breaches));
        let stands = |wall: &Wall| {
            let is_breached = || breaches.iter().any(|side| side.is(wall));
            let own = chapter.walls.verdict(wall);
            own.or_else(|| is_breached().then_some(false))
                .or_else(|| self.walls.verdict(wall))
                .unwrap_or_else(|| self.stands_by_chance(wall))
        };
        let open = world.walls_from_level(1).filter(|wall| !stands(wall));
        let mut stagings = Vec::from_iter(open.map(|wall| Staging::Wear {
            wall,
            left_percent: 0,
        }));
        let everywhere = whole_map(world).into_iter();
        let painted = self.ground.iter().map(|(rock, sites)| Staging::Rock {
            cells: sites.iter().flat_map(|site| site.cells()).collect(),
            rock: rock.0,
        });
        stagings.push(Staging::Rock {
            cells: everywhere.filter(|&at| !Site::pool().holds(at)).collect(),
            rock: self.beyond.0,
        });
        for staging in stagings.into_iter().chain(painted) {
            super::scene::stage(world, &staging);
        }
    }

    fn stands_by_chance(&self, wall: &Wall) -> bool {
        let (pool, hexagon) = (Site::pool(), wall.hexagon());
        let is_inland = pool.holds(hexagon.centre) && pool.holds(hexagon.beside(wall.side).centre);
        let percent = self.standing_percents.get(usize::from(wall.level) - 1);
        let draw = scramble(wall_key(hexagon, wall.side).1) % 100;
        is_inland && percent.is_some_and(|&percent| draw < percent)
    }
}
