//! The list of saved worlds, and what can be done with one.

use std::sync::Arc;

use super::{Image, Pen, map_size, paragraph};
use crate::app::actions::Action;
use crate::app::library::{Listing, SaveId, unix_seconds};
use crate::app::navigation::{Destination, Renaming};
use crate::app::{Card, Emphasis, Glyph, Page, PageLayout, PageRow, names};
use crate::rewind::{Kept, RECENT_FUTURES_KEPT};
use crate::text::{self, Phrase};

impl Pen<'_> {
    pub(super) fn worlds(&mut self) -> Page {
        let mut rows = Vec::from_iter(self.exporting());
        rows.extend(self.desk.saves().map(|listing| {
            let label = Phrase::MoreAbout.fill(&[("name", &title(listing))]);
            let more = self.control(label, Action::Visit(Destination::World(listing.id)));
            let card = Card {
                id: Some(self.offer(Action::Play(listing.id))),
                more: Some(more.with(Glyph::More)),
                ..self.card(listing)
            };
            PageRow::Entry { card }
        }));
        if rows.is_empty() {
            rows.push(paragraph(Phrase::NoWorlds));
        }
        let actions = [
            self.control(Phrase::ExportEverything, Action::ExportEverything)
                .with(Glyph::Export),
            self.control(Phrase::Import, Action::Import)
                .with(Glyph::Import),
        ];
        self.page(PageLayout::Full, Phrase::Load, rows)
            .titled(Phrase::Worlds)
            .acting(actions)
    }

    pub(super) fn world(&mut self, id: SaveId) -> Page {
        let Some(listing) = self.desk.listing(id) else {
            return self.page(PageLayout::Full, Phrase::SavedWorld, Vec::new());
        };
        let mut rows = vec![self.card(listing).into()];
        rows.extend(id.kept.map(|kept| match kept {
            Kept::Own => paragraph(Phrase::OwnSaveHelp),
            Kept::Future(_) => {
                paragraph(Phrase::KeptFutureText.fill(&[("count", &RECENT_FUTURES_KEPT)]))
            }
        }));
        let play = self
            .control(Phrase::Play, Action::Play(id))
            .with(Glyph::Play);
        rows.push(play.emphasised(Emphasis::Primary).into());
        if id.kept.is_none() {
            let rename = Action::Visit(Destination::Rename(id.slot));
            rows.push(self.item(Phrase::Rename, Glyph::Pencil, rename));
        }
        let export = self
            .control(Phrase::Export, Action::Export(id))
            .with(Glyph::Export);
        let mut delete = self
            .control(Phrase::Delete, Action::Delete(id))
            .with(Glyph::Trash);
        let others = self
            .desk
            .saves()
            .filter(|it| it.id != id && id.covers(it.id));
        if let count @ 1.. = others.count() {
            delete = delete.detailed(text::other_saves(count as u64));
        }
        rows.extend([
            self.item(Phrase::Duplicate, Glyph::Duplicate, Action::Duplicate(id)),
            self.item(Phrase::Share, Glyph::Share, Action::Share(id)),
            export.detailed(Phrase::ExportHelp).into(),
            delete.emphasised(Emphasis::Destructive).into(),
        ]);
        rows.extend(self.exporting());
        self.page(PageLayout::Full, Phrase::SavedWorld, rows)
    }

    fn exporting(&self) -> Option<PageRow> {
        (self.desk.is_exporting).then_some(PageRow::Progress { share: None })
    }

    pub(super) fn rename(&mut self, renaming: &Renaming) -> Page {
        let refusal = names::accept(&renaming.text).err();
        let rename = self.control_if(refusal.is_none(), Phrase::Rename, Action::Rename);
        let rows = vec![
            PageRow::Field {
                id: self.offer(Action::EditName),
                label: Phrase::Name.into(),
                help: refusal.unwrap_or_default(),
                text: renaming.text.clone(),
                revision: renaming.revision,
            },
            self.item(Phrase::SuggestName, Glyph::Dice, Action::SuggestName),
        ];
        let actions = [
            self.leave(Phrase::Cancel),
            rename.emphasised(Emphasis::Primary),
        ];
        self.page(PageLayout::Dialog, Phrase::RenameWorld, rows)
            .acting(actions)
    }

    fn card(&mut self, listing: &Listing) -> Card {
        let (lines, badge, picture) = match &listing.preview {
            Ok(it) => {
                let size = map_size(it.columns, it.rows);
                let when = Phrase::ClockAndSize
                    .fill(&[("clock", &text::clock(it.minute)), ("size", &size)]);
                let meaning = (listing.id, listing.saved_at, it.minute);
                let picture = self.picture(&meaning, Image::Pixels(Arc::clone(&it.thumbnail)));
                // The world's own card, just above, gives the mode.
                let mode = listing.id.kept.map_or(text::mode(it.mode), |_| "");
                (
                    vec![when, text::population(it.creatures, it.eggs)],
                    mode.to_owned(),
                    Some(picture),
                )
            }
            Err(cause) => (
                vec![Phrase::LoadFailed.fill(&[("cause", cause)])],
                Phrase::Unreadable.into(),
                None,
            ),
        };
        Card {
            id: None,
            title: title(listing),
            lines,
            badge,
            unix_seconds: Some(unix_seconds(listing.saved_at)),
            picture,
            ..Card::default()
        }
    }
}

fn title(listing: &Listing) -> String {
    let phrase = match listing.id.kept {
        None => return listing.name.clone(),
        Some(Kept::Own) => Phrase::OwnSaveOf,
        Some(Kept::Future(_)) => Phrase::FutureOf,
    };
    phrase.fill(&[("name", &listing.name)])
}
