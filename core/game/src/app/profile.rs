//! What is kept of the player: settings, high scores, designs, stars and where they left off.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::time::SystemTime;

use grows_quest::Quest;
use grows_sim::{Design, Genes, MAX_NAME_CHARS, Mode};

use super::DEFAULT_SIDE;
use super::designs::DesignKey;
use super::desk::Current;
use super::hints::Hint;
use super::library::unix_seconds;
use super::questing::MOST_STARS;
use crate::Hands;
use crate::save::container::Section;
use crate::state::Reading;

/// In each table: one for each mode and scoring.
const KEPT_SCORES: usize = 20;
/// Raised when scores stop being comparable with earlier ones.
pub(super) const SCORING: u8 = 2;
/// Of scores, designs, stars or unknown settings. Many times what play can make, but few enough to store.
const MOST_IMPORTED_ITEMS: usize = 2000;
const LONGEST_IMPORTED_TEXT_BYTES: usize = 256;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Profile {
    pub preferences: Preferences,
    pub tutorial_seen: bool,
    pub last_slot: Option<u32>,
    /// Its id, unless a world has been played since.
    pub last_quest: Option<String>,
    /// That quest or world was on the screen, and is to be again at the next launch.
    pub was_playing: bool,
    /// Best first. A world has one in each table.
    pub high_scores: Vec<HighScore>,
    /// Newest first.
    pub designs: Vec<Design>,
    /// A new design that was on the drawing board, and has not been kept.
    pub sketch: Option<Design>,
    /// The best for each quest's id. Those of quests that this version lacks are kept.
    pub stars: BTreeMap<String, u8>,
    pub hints_seen: [bool; Hint::ALL.len()],
    /// What a later version stored. It is written back as it came.
    pub unknown_values: BTreeMap<String, u64>,
    pub unknown_sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Preferences {
    pub haptics: bool,
    pub minimap: bool,
    pub keep_awake: bool,
    pub reduced_motion: bool,
    pub news: bool,
    pub pause_on_events: bool,
    pub one_handed: bool,
    pub steers_right: bool,
    pub volume_percent: u8,
    /// Of the next new map.
    pub side: u32,
    pub classic: bool,
}

impl Preferences {
    pub(super) fn hands(&self) -> Hands {
        match (self.one_handed, self.steers_right) {
            (true, _) => Hands::One,
            (false, false) => Hands::SteerLeft,
            (false, true) => Hands::SteerRight,
        }
    }

    pub(super) fn mode(&self) -> Mode {
        if self.classic {
            Mode::Classic
        } else {
            Mode::Wild
        }
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            haptics: true,
            minimap: true,
            keep_awake: true,
            reduced_motion: false,
            news: true,
            pause_on_events: false,
            one_handed: false,
            steers_right: false,
            volume_percent: 70,
            side: DEFAULT_SIDE,
            classic: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Preference {
    Haptics,
    Minimap,
    KeepAwake,
    ReducedMotion,
    News,
    PauseOnEvents,
    OneHanded,
}

impl Preference {
    pub(super) fn of(self, preferences: &mut Preferences) -> &mut bool {
        match self {
            Self::Haptics => &mut preferences.haptics,
            Self::Minimap => &mut preferences.minimap,
            Self::KeepAwake => &mut preferences.keep_awake,
            Self::ReducedMotion => &mut preferences.reduced_motion,
            Self::News => &mut preferences.news,
            Self::PauseOnEvents => &mut preferences.pause_on_events,
            Self::OneHanded => &mut preferences.one_handed,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct HighScore {
    pub score: u64,
    pub slot: u32,
    pub name: String,
    pub minute: u32,
    pub columns: u32,
    pub rows: u32,
    pub unix_seconds: i64,
    pub is_wild: bool,
    pub tools_used: bool,
    pub scoring: u8,
}

impl HighScore {
    pub(super) fn now(world: &Current, reading: &Reading) -> Self {
        Self {
            score: reading.score.total,
            slot: world.slot,
            name: world.name.clone(),
            minute: reading.minute,
            columns: reading.size.0,
            rows: reading.size.1,
            unix_seconds: unix_seconds(SystemTime::now()),
            is_wild: reading.wild.is_some(),
            tools_used: reading.wild.as_ref().is_some_and(|it| it.tools_used),
            scoring: SCORING,
        }
    }

    fn shares_table_with(&self, other: &Self) -> bool {
        (self.is_wild, self.scoring) == (other.is_wild, other.scoring)
    }

    /// Whatever its world's name and slot have become since.
    fn is_same_game(&self, other: &Self) -> bool {
        let game = |it: &Self| (it.score, it.minute, it.columns, it.rows, it.unix_seconds);
        game(self) == game(other) && self.shares_table_with(other)
    }
}

impl Profile {
    /// Returns its rank from 1 in its table, unless that is full of better ones or this world has done better.
    pub(super) fn record(&mut self, entry: HighScore) -> Option<usize> {
        let scores = &mut self.high_scores;
        let is_rival = |it: &HighScore| it.shares_table_with(&entry);
        let is_its_own = |it: &HighScore| is_rival(it) && it.slot == entry.slot;
        if scores
            .iter()
            .any(|it| is_its_own(it) && it.score > entry.score)
        {
            return None;
        }
        // An import can make a table longer, and it then stays so.
        let room = KEPT_SCORES.max(scores.iter().filter(|it| is_rival(it)).count());
        scores.retain(|it| !is_its_own(it));
        let place = scores.partition_point(|it| it.score >= entry.score);
        let rank = 1 + scores[..place].iter().filter(|it| is_rival(it)).count();
        scores.insert(place, entry.clone());
        let mut count = 0;
        scores.retain(|it| {
            count += usize::from(is_rival(it));
            !is_rival(it) || count <= room
        });
        (rank <= room).then_some(rank)
    }

    /// Whether the two together are small enough to store.
    pub(super) fn has_room_for(&self, other: &Self) -> bool {
        let counts = |it: &Self| {
            [
                it.high_scores.len(),
                it.designs.len(),
                it.stars.len(),
                it.unknown_values.len(),
            ]
        };
        let score_names = other.high_scores.iter().map(|it| &it.name);
        let mut texts = score_names
            .chain(other.stars.keys())
            .chain(other.unknown_values.keys());
        texts.all(|it| it.len() <= LONGEST_IMPORTED_TEXT_BYTES)
            && (counts(self).into_iter().zip(counts(other)))
                .all(|(ours, theirs)| ours + theirs <= MOST_IMPORTED_ITEMS)
    }

    /// Adds all that `other` has and this lacks. A setting is taken only where this one has the default.
    pub(super) fn merge(&mut self, mut other: Self) {
        let (mut plain, theirs) = (Self::default(), other.preferences.clone());
        let switches = self.switches().zip(other.switches().zip(plain.switches()));
        for ((name, ours), ((_, theirs), (_, plain))) in switches {
            if ours == plain && name != "was_playing" {
                *ours = *theirs;
            }
        }
        if self.preferences.side == plain.preferences.side {
            self.preferences.side = theirs.side;
        }
        if self.preferences.volume_percent == plain.preferences.volume_percent {
            self.preferences.volume_percent = theirs.volume_percent;
        }
        for (id, stars) in other.stars {
            let best = self.stars.entry(id).or_default();
            *best = stars.max(*best);
        }
        for entry in other.high_scores {
            if !self.high_scores.iter().any(|it| it.is_same_game(&entry)) {
                self.high_scores.push(entry);
            }
        }
        self.high_scores.sort_by_key(|it| Reverse(it.score));
        other.designs.into_iter().for_each(|it| self.add_design(it));
        self.sketch = self.sketch.take().or(other.sketch);
        other.unknown_values.append(&mut self.unknown_values);
        self.unknown_values = other.unknown_values;
        (other.unknown_sections)
            .retain(|it| self.unknown_sections.iter().all(|ours| ours.tag != it.tag));
        self.unknown_sections.append(&mut other.unknown_sections);
    }

    /// One whose name belongs to a different design is numbered.
    fn add_design(&mut self, design: Design) {
        let taken: HashMap<DesignKey, Genes> = HashMap::from_iter(
            self.designs
                .iter()
                .map(|it| (DesignKey::of(&it.name), it.genes)),
        );
        let numbered = (2_u32..).map(|number| {
            let suffix = format!(" {number}");
            let stem = String::from_iter(design.name.chars().take(MAX_NAME_CHARS - suffix.len()));
            stem.trim_end().to_owned() + &suffix
        });
        for name in [design.name.clone()].into_iter().chain(numbered) {
            match taken.get(&DesignKey::of(&name)) {
                Some(&genes) if genes == design.genes => return,
                Some(_) => {}
                None => return self.designs.push(Design { name, ..design }),
            }
        }
    }

    /// A quest with any is finished.
    pub(super) fn stars_of(&self, quest: Quest) -> u8 {
        self.stars
            .get(quest.id())
            .map_or(0, |&it| it.min(MOST_STARS))
    }

    /// Each with the name that it is stored under.
    pub(super) fn switches(&mut self) -> impl Iterator<Item = (&'static str, &mut bool)> {
        let hints = Hint::ALL
            .map(|it| it.1)
            .into_iter()
            .zip(&mut self.hints_seen);
        [
            ("haptics", &mut self.preferences.haptics),
            ("minimap", &mut self.preferences.minimap),
            ("keep_awake", &mut self.preferences.keep_awake),
            ("reduced_motion", &mut self.preferences.reduced_motion),
            ("news", &mut self.preferences.news),
            ("pause_on_events", &mut self.preferences.pause_on_events),
            ("one_handed", &mut self.preferences.one_handed),
            ("steers_right", &mut self.preferences.steers_right),
            ("classic", &mut self.preferences.classic),
            ("tutorial_seen", &mut self.tutorial_seen),
            ("was_playing", &mut self.was_playing),
        ]
        .into_iter()
        .chain(hints)
    }
}
