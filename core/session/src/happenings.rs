//! One-off events for which the app plays a sound or a vibration.

use std::collections::VecDeque;
use std::time::Duration;

use grows_scene::{Camera, MapPoint};
use grows_sim::dive::{CueKind, Refusal};
use grows_sim::{Deed, Disaster, Event, Hex, Motive, World};

const MOST_WAITING: usize = 64;
/// The cooldown between two world events of the same kind.
const QUIET_TIME: Duration = Duration::from_millis(400);
/// Zoomed out beyond this many cells across the shorter side, creatures and walls make no sound.
const MOST_CELLS_ACROSS: f64 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// An event of the player's cell in a dive.
    Cue(CueKind),
    Refused(Refusal),
    Dived,
    Surfaced,
    /// The player began one.
    Disaster(Disaster),
    /// This and the variants below are world events, reported only when on screen.
    Hatched,
    Combined,
    /// A hunter went after prey.
    Chase,
    Kill,
    WallFell,
    Blast,
    Crystallised,
}

/// A bounded queue of happenings, drained by [`crate::Session::take_events`].
#[derive(Default)]
pub(crate) struct Happenings {
    waiting: VecDeque<Happening>,
    /// The time left until each kind may be reported again.
    cooldowns: Vec<(Happening, Duration)>,
}

impl Happenings {
    pub(crate) fn add(&mut self, happening: Happening) {
        if self.waiting.len() == MOST_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(happening);
    }

    pub(crate) fn add_cues(&mut self, cues: impl Iterator<Item = CueKind>) {
        cues.for_each(|it| self.add(Happening::Cue(it)));
    }

    pub(crate) fn add_world_happenings(&mut self, happenings: &[Happening]) {
        for &doing in happenings {
            if self.cooldowns.iter().all(|it| it.0 != doing) {
                self.cooldowns.push((doing, QUIET_TIME));
                self.add(doing);
            }
        }
    }

    pub(crate) fn advance(&mut self, elapsed: Duration) {
        self.cooldowns.retain_mut(|(_, left)| {
            *left = left.saturating_sub(elapsed);
            !left.is_zero()
        });
    }

    /// Clears the cooldowns when frames stop, since only frames count them down.
    pub(crate) fn rest(&mut self) {
        self.cooldowns.clear();
    }

    pub(crate) fn take(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.waiting).into()
    }
}

/// Finds the on-screen world events since the previous view.
pub(crate) struct HappeningDetector {
    minute: u32,
    /// How many of this minute's fallen walls were already reported. Tools can add more within a minute.
    fallen_walls: usize,
    last_entry: Option<u64>,
}

impl HappeningDetector {
    pub(crate) fn of(world: &World) -> Self {
        Self {
            minute: world.minute(),
            fallen_walls: world.fallen_walls().len(),
            last_entry: world.chronicle().last().map(|it| it.number),
        }
    }

    /// Reports each kind at most once. Skipped minutes contribute only their chronicle entries.
    pub(crate) fn detect(&mut self, world: &World, camera: &Camera) -> Vec<Happening> {
        let heard = std::mem::replace(self, Self::of(world));
        let is_new_minute = heard.minute != self.minute;
        let view = camera.visible();
        let is_seen = |at: Hex| {
            let MapPoint { x, y } = MapPoint::centre_of(at);
            (view.min.x..view.max.x).contains(&x) && (view.min.y..view.max.y).contains(&y)
        };
        let is_close = view.width().min(view.height()) <= MOST_CELLS_ACROSS;
        let [
            mut has_hatched,
            mut has_combined,
            mut has_chased,
            mut has_killed,
        ] = [false; 4];
        if is_close && is_new_minute {
            let row = |point: MapPoint| point.hex().r.clamp(0, world.height() as i32 - 1) as u32;
            let creatures = world.creatures_in_rows(row(view.min)..row(view.max) + 1);
            creatures.for_each(|creature| match creature.deed {
                Deed::Hatched => has_hatched |= is_seen(creature.at),
                Deed::Combined { .. } => has_combined |= is_seen(creature.at),
                _ => match creature.motive {
                    Some(Motive::Hunting | Motive::Starving) => has_killed |= is_seen(creature.at),
                    Some(Motive::Stalking | Motive::Repelled) => has_chased |= is_seen(creature.at),
                    _ => {}
                },
            });
        }
        let heard_walls = if is_new_minute { 0 } else { heard.fallen_walls };
        let fallen = world.fallen_walls().iter().skip(heard_walls);
        let has_fallen = is_close && fallen.flat_map(|it| it.edges()).any(|(at, _)| is_seen(at));
        let has_blown = is_new_minute && world.blasts().iter().any(|it| is_seen(it.at));
        let has_crystallised = (world.chronicle().iter().rev())
            .take_while(|it| Some(it.number) > heard.last_entry)
            .filter(|it| matches!(it.event, Event::ColonyCrystallised { .. }))
            .any(|it| it.at.is_some_and(is_seen));
        let happenings = [
            has_hatched.then_some(Happening::Hatched),
            has_combined.then_some(Happening::Combined),
            has_chased.then_some(Happening::Chase),
            has_killed.then_some(Happening::Kill),
            has_fallen.then_some(Happening::WallFell),
            has_blown.then_some(Happening::Blast),
            has_crystallised.then_some(Happening::Crystallised),
        ];
        Vec::from_iter(happenings.into_iter().flatten())
    }
}
