//! The goal of enclosing an amoeba colony in a site, the pen.

use std::collections::HashSet;

use grows_sim::{Direction, Event, Hex, Staging, Thing, World};
use serde::Deserialize;

use super::scene::stage;
use super::site::Site;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pen {
    pub site: Site,
    /// With this many cells outside the pen, the colony has escaped, and is cleared for another try.
    spill: usize,
    /// The side that the player's cell must block with its body. If `None`, boulders are used.
    plug: Option<u8>,
}

impl Pen {
    pub(super) fn is_by_body(&self) -> bool {
        self.plug.is_some()
    }

    /// The cell can block only one gap, so any other gap is filled with boulders.
    pub(super) fn mend(&self, world: &mut World) {
        let Some(side) = self.plug else {
            return;
        };
        let doorstep = Site(self.site.0.beside(Direction::new(side)));
        let cells = self.site.0.cells();
        let edges = cells.flat_map(|at| Direction::ALL.map(|way| (at, way)));
        let open = edges.filter(|&(at, way)| world.wall_at(at, way).is_none());
        let beyond = open.map(|(at, way)| at.neighbour(way));
        let gaps = beyond.filter(|&at| !self.site.holds(at) && !doorstep.holds(at));
        stage(world, &Staging::Boulders(gaps.collect()));
    }

    fn amoeba(&self, world: &World) -> Vec<Hex> {
        let reach = 3 * i32::from(self.site.0.level) + 4;
        let is_amoeba = |&at: &Hex| world.cell(at).and_then(|it| it.thing) == Some(Thing::Amoeba);
        self.site.centre().disc(reach).filter(is_amoeba).collect()
    }

    /// The first free cells outside the site that the amoeba could grow into.
    pub(super) fn leaks(&self, world: &World) -> Vec<Hex> {
        let (mut pending, mut leaks) = (self.amoeba(world), Vec::new());
        let mut seen = HashSet::<Hex>::from_iter(pending.iter().copied());
        while let Some(at) = pending.pop() {
            let blocked = world.cell(at).map_or(u8::MAX, |it| it.blocked);
            let ways = Direction::ALL.into_iter();
            for way in ways.filter(|way| blocked >> way.index() & 1 == 0) {
                let next = at.neighbour(way);
                if world.cell(next).is_some_and(|it| it.thing.is_none()) && seen.insert(next) {
                    if self.site.holds(next) {
                        pending.push(next);
                    } else {
                        leaks.push(next);
                    }
                }
            }
        }
        leaks
    }

    /// A pen of boulders is shut once it has no leaks. One blocked by the cell must hold until the colony
    /// crystallises.
    pub(super) fn is_shut(&self, world: &World) -> bool {
        let news = world.chronicle().iter().rev();
        let has_crystallised = news
            .take_while(|it| it.minute == world.minute())
            .filter(|it| matches!(it.event, Event::ColonyCrystallised { .. }))
            .any(|it| it.at.is_some_and(|at| self.site.holds(at)));
        has_crystallised
            || !self.is_by_body() && !self.amoeba(world).is_empty() && self.leaks(world).is_empty()
    }

    /// Returns whether the colony had escaped.
    pub(super) fn clear_if_spilled(&self, world: &mut World) -> bool {
        let amoeba = self.amoeba(world);
        let outside = amoeba.iter().filter(|&&at| !self.site.holds(at));
        let has_spilled = outside.count() >= self.spill;
        if has_spilled {
            stage(world, &Staging::Clear(amoeba));
        }
        has_spilled
    }
}
