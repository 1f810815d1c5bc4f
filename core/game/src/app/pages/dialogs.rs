//! The pages that need an answer before the game goes on.

use grows_sim::{Cause, Score};

use super::panels::score_rows;
use super::{Pen, paragraph};
use crate::app::actions::Action;
use crate::app::library::SaveId;
use crate::app::navigation::Destination;
use crate::app::questing::QuestAction;
use crate::app::{Emphasis, Glyph, Page, PageLayout, PageRow};
use crate::text::{self, Phrase};

impl Pen<'_> {
    pub(super) fn opening(&mut self, is_new: bool) -> Page {
        let percent = self
            .state
            .opening
            .as_ref()
            .and_then(|opening| opening.percent);
        let rows = vec![PageRow::Progress {
            share: percent.map(|it| f32::from(it) / 100.0),
        }];
        let title = if is_new {
            Phrase::MakingWorld
        } else {
            Phrase::Opening
        };
        self.page(PageLayout::Dialog, title, rows)
            .acting([self.leave(Phrase::Cancel)])
    }

    pub(super) fn unsaved(&mut self, cause: &str, is_quitting: bool) -> Page {
        let (text, go_on) = match is_quitting {
            true => (Phrase::UnsavedQuitText, Phrase::QuitUnsaved),
            false => (Phrase::UnsavedText, Phrase::GoOnUnsaved),
        };
        let rows = vec![
            paragraph(cause),
            paragraph(text.fill(&[("name", &self.desk.name())])),
        ];
        let actions = [
            self.control(go_on, Action::GoOnUnsaved)
                .emphasised(Emphasis::Destructive),
            self.leave(Phrase::Cancel).emphasised(Emphasis::Primary),
        ];
        self.page(PageLayout::Dialog, Phrase::Unsaved, rows)
            .acting(actions)
    }

    pub(super) fn game_over(&mut self, score: &Score, rank: Option<usize>) -> Page {
        let verdict = match rank {
            Some(1) => Phrase::BestScore.into(),
            Some(rank) => Phrase::RankedScore.fill(&[("rank", &rank)]),
            None => Phrase::UnrankedScore.into(),
        };
        let mut rows = vec![paragraph(verdict)];
        rows.extend(score_rows(score));
        rows.extend(self.tools_remark());
        rows.push(self.item(
            Phrase::HighScores,
            Glyph::Trophy,
            Action::Visit(Destination::HighScores),
        ));
        let actions = [
            self.leave(Phrase::KeepWatching),
            self.control(Phrase::NewGame, Action::PlayAgain)
                .emphasised(Emphasis::Primary),
        ];
        self.page(PageLayout::Dialog, Phrase::Ended, rows)
            .acting(actions)
    }

    pub(super) fn extinct(&mut self, cause: Cause) -> Page {
        let rows = vec![
            paragraph(text::annals::extinction(cause)),
            self.control(Phrase::Rewind, Action::Visit(Destination::Rewind))
                .with(Glyph::Rewind)
                .detailed(Phrase::RewindAfterExtinction)
                .into(),
            self.control(Phrase::Reseed, Action::Reseed)
                .with(Glyph::Sprout)
                .detailed(Phrase::ReseedHelp)
                .into(),
        ];
        self.page(PageLayout::Dialog, Phrase::Lifeless, rows)
            .acting([self.leave(Phrase::LookAround)])
    }

    pub(super) fn short_of_memory(&mut self) -> Page {
        let rows = vec![paragraph(Phrase::ShortOfMemoryText)];
        let actions = [
            self.control(Phrase::Home, Action::PutAway),
            self.leave(Phrase::Stay).emphasised(Emphasis::Primary),
        ];
        self.page(PageLayout::Dialog, Phrase::ShortOfMemory, rows)
            .acting(actions)
    }

    pub(super) fn too_full(&mut self) -> Page {
        self.page(
            PageLayout::Dialog,
            Phrase::TooFull,
            vec![paragraph(Phrase::TooFullText)],
        )
        .acting([self.leave(Phrase::Close)])
    }

    pub(super) fn no_graphics(&mut self, cause: &str) -> Page {
        let rows = vec![paragraph(Phrase::NoGraphicsText), paragraph(cause)];
        self.page(PageLayout::Dialog, Phrase::NoGraphics, rows)
            .acting([self.leave(Phrase::Close)])
    }

    pub(super) fn fault(&mut self, message: &str) -> Page {
        let mut rows = vec![paragraph(message)];
        let mut actions = vec![self.leave(Phrase::Home)];
        let quest = self.desk.quest_to_continue();
        if let Some(quest) = quest.filter(|it| self.desk.underway.contains(it)) {
            let open = self.control(
                Phrase::OpenLastSave,
                Action::Quest(QuestAction::Play(quest)),
            );
            actions.push(open.emphasised(Emphasis::Primary));
        } else if let Some(listing) = self
            .desk
            .latest_world()
            .and_then(|(slot, _)| self.desk.listing(SaveId::autosave(slot)))
            && let Ok(preview) = &listing.preview
        {
            let clock = text::clock(preview.minute);
            rows.push(paragraph(
                Phrase::LastGoodSave.fill(&[("name", &listing.name), ("clock", &clock)]),
            ));
            let open = self.control(Phrase::OpenLastSave, Action::Play(listing.id));
            actions.push(open.emphasised(Emphasis::Primary));
        }
        self.page(PageLayout::Dialog, Phrase::Fault, rows)
            .acting(actions)
    }
}
