//! What disasters and tools leave on the ground for a while. Only flames and ash affect a rule (D2).

use std::collections::BTreeMap;

use super::genes::keyed_enum;
use crate::Hex;
use crate::world::Land;

/// Past this many, no more are made and so fire stops spreading.
pub const MAX_MARKS: usize = 1 << 16;

keyed_enum! {
    /// The order is that of the save format.
    MarkKind {
        Flame "flame",
        Ash "ash",
        /// Ground that a meteor or the Warm tool has heated.
        Embers "embers",
        /// Ground that ice or the Chill tool has frozen.
        Rime "rime",
        /// Where the plague or the Chill tool killed.
        Bones "bones",
    }
}

impl MarkKind {
    pub const fn lasts_minutes(self) -> u32 {
        match self {
            Self::Flame => 8,
            Self::Embers | Self::Rime => 120,
            Self::Ash | Self::Bones => 720,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub at: Hex,
    pub kind: MarkKind,
    pub made_at: u32,
    /// How many more cells a flame can spread.
    pub steps_left: u8,
}

/// By cell index.
#[derive(Clone, Default)]
pub(super) struct Marks(pub BTreeMap<usize, Mark>);

impl Marks {
    /// Flames and ash give way to nothing, as a cell must not burn twice in one fire.
    pub(super) fn put(&mut self, land: &Land, index: usize, kind: MarkKind) -> Option<&mut Mark> {
        let has_room = match self.0.get(&index) {
            Some(old) => !matches!(old.kind, MarkKind::Flame | MarkKind::Ash),
            None => self.0.len() < MAX_MARKS,
        };
        let mark = Mark {
            at: land.grid.hex(index),
            kind,
            made_at: land.minute,
            steps_left: 0,
        };
        has_room.then(|| self.0.entry(index).insert_entry(mark).into_mut())
    }

    pub(super) fn put_all(&mut self, land: &Land, indices: &[usize], kind: MarkKind) {
        for &index in indices {
            self.put(land, index, kind);
        }
    }

    pub(super) fn flames(&self) -> impl Iterator<Item = (usize, Mark)> {
        let flames = self.0.iter().filter(|it| it.1.kind == MarkKind::Flame);
        flames.map(|(&index, &mark)| (index, mark))
    }

    /// Removes those whose time is up, other than flames, and returns where ash was.
    pub(super) fn fade(&mut self, minute: u32) -> Vec<Hex> {
        let is_over = |_: &usize, it: &mut Mark| {
            it.kind != MarkKind::Flame && minute - it.made_at >= it.kind.lasts_minutes()
        };
        let faded = self.0.extract_if(.., is_over);
        Vec::from_iter(faded.filter_map(|(_, it)| (it.kind == MarkKind::Ash).then_some(it.at)))
    }
}
