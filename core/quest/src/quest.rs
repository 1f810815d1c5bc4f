//! The list of all quests.

use grows_sim::Settings;

use crate::challenge::{self, Challenge};
use crate::story::{self, Chapter};

/// A chapter or a challenge. To persist one, store its [`Quest::id`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Quest(pub(crate) Entry);

/// An index into the list of chapters or of challenges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entry {
    Chapter(usize),
    Challenge(usize),
}

impl Quest {
    /// In the story's order.
    pub fn chapters() -> impl Iterator<Item = Self> {
        (0..story::all().len()).map(|place| Self(Entry::Chapter(place)))
    }

    /// The easiest first.
    pub fn challenges() -> impl Iterator<Item = Self> {
        (0..challenge::all().len()).map(|place| Self(Entry::Challenge(place)))
    }

    pub fn find(id: &str) -> Option<Self> {
        let mut all = Self::chapters().chain(Self::challenges());
        all.find(|quest| quest.id() == id)
    }

    pub fn is_chapter(self) -> bool {
        self.challenge().is_none()
    }

    pub fn chapter(self) -> Option<&'static Chapter> {
        match self.0 {
            Entry::Chapter(place) => Some(&story::all()[place]),
            Entry::Challenge(_) => None,
        }
    }

    pub fn challenge(self) -> Option<&'static Challenge> {
        match self.0 {
            Entry::Chapter(_) => None,
            Entry::Challenge(place) => Some(&challenge::all()[place]),
        }
    }

    /// From 1, within its kind.
    pub fn number(self) -> usize {
        match self.0 {
            Entry::Chapter(place) | Entry::Challenge(place) => place + 1,
        }
    }

    pub fn next(self) -> Option<Self> {
        match self.0 {
            Entry::Chapter(_) => Self::chapters().nth(self.number()),
            Entry::Challenge(_) => Self::challenges().nth(self.number()),
        }
    }

    /// It never changes, and no two quests of either kind share one.
    pub fn id(self) -> &'static str {
        match self.0 {
            Entry::Chapter(place) => &story::all()[place].id,
            Entry::Challenge(place) => &challenge::all()[place].id,
        }
    }

    pub fn settings(self) -> Settings {
        match self.0 {
            Entry::Chapter(place) => story::all()[place].settings(),
            Entry::Challenge(place) => challenge::all()[place].world.0.clone(),
        }
    }
}
