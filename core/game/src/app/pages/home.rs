//! Home, and the pages off it that need no world.

use grows_sim::Mode;

use super::{Pen, heading, map_size, paragraph};
use crate::app::actions::Action;
use crate::app::library::SaveId;
use crate::app::navigation::Destination;
use crate::app::profile::{HighScore, SCORING};
use crate::app::questing::QuestAction;
use crate::app::{Card, Control, Emphasis, Glyph, Page, PageLayout, PageRow};
use crate::text::{self, Phrase};

impl Pen<'_> {
    pub(super) fn home(&mut self) -> Page {
        let mut resume = self.continuation();
        let [mut story, challenges] = self.quest_entries();
        // The first world is the tutorial's. Whoever has made another knows what they want.
        let is_new = self.desk.is_new_to_the_story() && self.desk.worlds().count() <= 1;
        match &mut resume {
            Some(resume) if !is_new => resume.emphasis = Emphasis::Primary,
            _ => story.emphasis = Emphasis::Primary,
        }
        let mut rows = vec![paragraph(Phrase::Tagline)];
        rows.extend(
            resume
                .into_iter()
                .chain([story, challenges])
                .map(PageRow::from),
        );
        for (label, glyph, destination) in [
            (Phrase::NewGame, Glyph::Sprout, Destination::NewGame),
            (Phrase::Load, Glyph::Folder, Destination::Worlds),
            (Phrase::HighScores, Glyph::Trophy, Destination::HighScores),
            (Phrase::Settings, Glyph::Gear, Destination::Settings),
            (Phrase::Help, Glyph::Help, Destination::Help),
            (Phrase::Credits, Glyph::Heart, Destination::Credits),
        ] {
            rows.push(self.item(label, glyph, Action::Visit(destination)));
        }
        self.page(PageLayout::Home, Phrase::Title, rows)
    }

    /// Goes on with whatever was played last.
    fn continuation(&mut self) -> Option<Control> {
        let (action, name) = match self.desk.quest_to_continue() {
            Some(quest) => (
                Action::Quest(QuestAction::Play(quest)),
                text::quests::name(quest),
            ),
            None => {
                let (slot, name) = self.desk.latest_world()?;
                (Action::Play(SaveId::autosave(slot)), name.to_owned())
            }
        };
        Some(
            self.control(Phrase::Continue, action)
                .with(Glyph::Play)
                .detailed(name),
        )
    }

    pub(super) fn high_scores(&mut self) -> Page {
        let mut rows = Vec::new();
        for is_current in [true, false] {
            for mode in [Mode::Wild, Mode::Classic] {
                let is_in_table = |it: &&HighScore| {
                    it.is_wild == (mode == Mode::Wild) && (it.scoring == SCORING) == is_current
                };
                let mut scores = self
                    .desk
                    .profile
                    .high_scores
                    .iter()
                    .filter(is_in_table)
                    .peekable();
                let title = match is_current {
                    true => text::mode(mode).to_owned(),
                    false => Phrase::OldScores.fill(&[("mode", &text::mode(mode))]),
                };
                rows.extend(scores.peek().map(|_| heading(title)));
                rows.extend(scores.zip(1..).map(|(entry, rank)| score_row(entry, rank)));
            }
        }
        if rows.is_empty() {
            rows.push(paragraph(Phrase::NoHighScores));
        }
        self.page(PageLayout::Full, Phrase::HighScores, rows)
    }
}

fn score_row(entry: &HighScore, rank: usize) -> PageRow {
    let mut lines = vec![
        text::clock(entry.minute),
        map_size(entry.columns, entry.rows),
    ];
    lines.extend(entry.tools_used.then(|| Phrase::ToolsUsed.into()));
    PageRow::Entry {
        card: Card {
            id: None,
            title: Phrase::RankedWorld.fill(&[("rank", &rank), ("name", &entry.name)]),
            lines,
            badge: text::number(entry.score),
            unix_seconds: Some(entry.unix_seconds),
            picture: None,
            ..Card::default()
        },
    }
}
