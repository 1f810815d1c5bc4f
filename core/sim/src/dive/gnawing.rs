//! Actions that take time while absorbing: gnawing through an obstacle, and combining with a rival.

use super::cues::count_one;
use super::moves::FULL_TILT;
use super::obstacles::Barrier;
use super::plane::hundredths;
use super::sight::WHOLE_PERMILLE;
use super::swimmer::drill_rank_for;
use super::{
    CELL, CueKind, Deed, Dive, Nutrient, STEPS_PER_SECOND, Standing, Steering, Task, TaskKind,
    Upgrade,
};
use crate::{BOULDER_HITS, Thing};

const BITE_STEPS: u16 = 20;
const BITES_OF_AMOEBA: u16 = 4;
const COMBINING_STEPS: u16 = STEPS_PER_SECOND as u16;
/// Enough to find the wall from the back of a corner.
const GNAWING_REACH: i32 = hundredths(55);

impl Dive {
    pub(super) fn has_a_task(&self, steering: Steering) -> bool {
        self.rival_at_lips(Standing::Mate).is_some() || self.pressed_against(steering).is_some()
    }

    pub(super) fn work_at_task(&mut self, steering: Steering) {
        let last = self.cell.task.take();
        if !self.cell.is_absorbing {
            return;
        }
        let steps = |is_combining| {
            let same = last.filter(|it| (it.kind == TaskKind::Combining) == is_combining);
            same.map_or(1, |it| it.steps % (BITE_STEPS * COMBINING_STEPS) + 1)
        };
        if let Some(mate) = self.rival_at_lips(Standing::Mate) {
            self.cell.task = self.combine(mate, steps(true));
        } else if let Some(barrier) = self.pressed_against(steering) {
            self.cell.task = self.gnaw(barrier, steps(false));
        }
    }

    /// The obstacle that the cell is steering into, if it slows the cell. Sliding along one does not count.
    fn pressed_against(&self, steering: Steering) -> Option<Barrier> {
        let (cell, tilt) = (&self.cell, steering.tilt());
        let is_held_back = cell
            .velocity
            .is_shorter_than(self.orbs[CELL].drive.length() * 3 / 5);
        let barrier = self
            .sight
            .barrier(cell.at, cell.at + tilt.with_length(GNAWING_REACH));
        barrier.filter(|_| is_held_back && !tilt.is_shorter_than(FULL_TILT / 4))
    }

    fn combine(&mut self, mate: usize, steps: u16) -> Option<Task> {
        let at = self.orbs.circle(mate).centre;
        if steps < COMBINING_STEPS {
            return Some(Task {
                kind: TaskKind::Combining,
                at,
                percent: (100 * steps / COMBINING_STEPS) as u8,
                steps,
            });
        }
        self.take(mate);
        self.raise(Upgrade::Size);
        count_one(&mut self.tally.combined);
        self.cue(CueKind::Combined, at);
        None
    }

    /// Advances gnawing by a step. `None` at the map's edge, which cannot be gnawed.
    fn gnaw(&mut self, barrier: Barrier, steps: u16) -> Option<Task> {
        let Barrier { at, cell, way } = barrier;
        let (beyond, bites) = (cell.neighbour(way), steps.is_multiple_of(BITE_STEPS));
        let (kind, percent) = if self.sight.has_wall(cell, way) {
            self.gnaw_wall(barrier, bites)?
        } else {
            let thing = self.sight.thing(beyond)?;
            let (is_struck, percent) = match thing {
                Thing::Boulder { hits_left } => (
                    bites,
                    100 - 100 * u16::from(hits_left) / u16::from(BOULDER_HITS),
                ),
                _ => {
                    let whole = BITE_STEPS * BITES_OF_AMOEBA;
                    (steps.is_multiple_of(whole), 100 * (steps % whole) / whole)
                }
            };
            if is_struck {
                self.commit(Deed::Bite {
                    cell: beyond,
                    thing,
                });
            }
            if is_struck && thing == Thing::Amoeba {
                self.pocket(Nutrient::Amino);
            }
            (TaskKind::Gnawing, percent)
        };
        match kind {
            TaskKind::TooHard { .. } if bites => {
                self.cue_seldom(CueKind::TooHard, at, 2 * u64::from(STEPS_PER_SECOND))
            }
            _ if bites && percent < 100 => self.cue(CueKind::Gnawed, at),
            _ => {}
        }
        let percent = percent as u8;
        Some(Task {
            kind,
            at,
            percent,
            steps,
        })
    }

    fn gnaw_wall(
        &mut self,
        Barrier { cell, way, .. }: Barrier,
        bites: bool,
    ) -> Option<(TaskKind, u16)> {
        let wall = *self
            .sight
            .walls
            .iter()
            .find(|it| (it.cell, it.way) == (cell, way))?;
        let Some(spare_ranks) = self.cell.spare_drill_ranks(wall.level) else {
            let drill_rank = drill_rank_for(wall.level);
            return Some((TaskKind::TooHard { drill_rank }, 0));
        };
        if bites && wall.left_permille > 0 {
            let bites_to_fell = 6 + 4 * u16::from(wall.level);
            let permille = (WHOLE_PERMILLE * u16::from(1 + spare_ranks)).div_ceil(bites_to_fell);
            let key = wall.key;
            self.commit(Deed::Wear {
                cell,
                way,
                key,
                permille,
            });
            if permille >= wall.left_permille {
                count_one(&mut self.tally.walls_felled[usize::from(wall.level)]);
            }
        }
        Some((
            TaskKind::Gnawing,
            (WHOLE_PERMILLE - wall.left_permille) / 10,
        ))
    }
}
