//! Collision response: how the cell, rivals and motes push each other (P4).

use grows_circles::{Circle, Room};

use super::{Dive, Nature, Orb, Point, Sight, StrikeKind, Swimmer};

/// Even the largest rival yields this share of an overlap, so that none can trap the cell.
const LEAST_GIVE_PERCENT: i32 = 30;

struct Pool<'a> {
    sight: &'a Sight,
    cell: &'a Swimmer,
    /// A rival that is about to ram. It does not collide with the cell, or it would push its target out of
    /// the way.
    rammer: Option<u64>,
}

impl Room<Orb> for Pool<'_> {
    fn give_percent(
        &self,
        (mine, pusher): (Circle, &Orb),
        (theirs, other): (Circle, &Orb),
    ) -> Option<u8> {
        let percent = match (pusher.nature, other.nature) {
            (Nature::Cell, _) | (_, Nature::Cell) if self.cell.dead_steps > 0 => return None,
            (Nature::Cell, Nature::Mote(it))
                if self.cell.is_absorbing && self.cell.has_room_for(it) =>
            {
                return None;
            }
            (_, Nature::Mote(_)) => 100,
            (Nature::Mote(_), _) => return None,
            (_, Nature::Cell) if self.rammer == Some(pusher.seed.into()) => return None,
            (Nature::Cell, _) if self.rammer == Some(other.seed.into()) => return None,
            _ => (100 * mine.radius / (mine.radius + theirs.radius)).max(LEAST_GIVE_PERCENT) as u8,
        };
        let is_clear = self.sight.barrier(mine.centre, theirs.centre).is_none();
        is_clear.then_some(percent)
    }

    fn slide(&self, circle: Circle, by: Point) -> Point {
        self.sight.slide(circle.centre, by, circle.radius)
    }
}

impl Dive {
    pub(super) fn shove(&mut self, id: usize, by: Point) {
        let pool = Pool {
            sight: &self.sight,
            cell: &self.cell,
            rammer: (self.strike.filter(|it| it.kind == StrikeKind::Ram)).map(|it| it.attacker),
        };
        self.orbs.shove(id, by, &pool);
        self.cell.at = self.orbs.circle(super::CELL).centre;
    }

    pub(super) fn let_motes_drift(&mut self) {
        for id in 0..self.orbs.len() {
            let orb = &mut self.orbs[id];
            if orb.drive != Point::ZERO && orb.nutrient().is_some() {
                let by = orb.drive;
                orb.drive = by.scaled(15, 16);
                self.shove(id, by);
            }
        }
    }
}
