//! Finds a safe place to spawn the player's cell.

use super::swimmer::FIRST_LEVEL;
use crate::{Direction, Hex, PREY_GAP, World};

const SEARCH_STEPS: i32 = 14;
const HUNTER_FREE_STEPS: i32 = 4;
/// The open area that a spawn point needs: over twice a cradle, with room for some clusters of nutrients.
const ROOMY_CELLS: usize = 120;

impl World {
    /// The nearest cell with room to swim and no hunter of a new cell close by, or else `at` itself.
    pub fn landing_near(&self, at: Hex) -> Hex {
        let is_safe = |place: Hex| {
            let mut around = place.disc(HUNTER_FREE_STEPS).filter_map(|it| self.cell(it));
            around.all(|it| it.occupant_level < FIRST_LEVEL + PREY_GAP)
        };
        let near = self.contains(at).then(|| at.disc(SEARCH_STEPS));
        let mut places = Vec::from_iter(near.into_iter().flatten());
        places.sort_by_key(|&it| (it - at).length());
        let fair = places
            .into_iter()
            .find(|&it| is_safe(it) && self.is_roomy(it));
        fair.unwrap_or(at)
    }

    fn is_roomy(&self, start: Hex) -> bool {
        let (mut reached, mut unexplored) = (Vec::new(), vec![start]);
        while let Some(at) = unexplored.pop().filter(|_| reached.len() < ROOMY_CELLS) {
            let Some(cell) = self
                .cell(at)
                .filter(|it| it.thing.is_none() && !reached.contains(&at))
            else {
                continue;
            };
            reached.push(at);
            let open = Direction::ALL
                .into_iter()
                .filter(|way| cell.blocked >> way.index() & 1 == 0);
            unexplored.extend(open.map(|way| at.neighbour(way)));
        }
        reached.len() == ROOMY_CELLS
    }
}
