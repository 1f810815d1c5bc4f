//! The list of saved worlds, and what can be done with one.

use grows_session::{Kept, RECENT_FUTURES_KEPT};
use grows_storage::{Listing, SaveId, names, unix_seconds};

use crate::features::opening::PlaySave;
use crate::framework::prelude::*;

#[derive(Clone, Hash)]
enum WorldsAction {
    Search(String),
    ShowMore,
    Import,
    Export(Export),
    Duplicate(SaveId),
    Delete(SaveId),
    UndoDelete,
    EditName(String),
    SuggestName,
    Rename,
}

impl Action for WorldsAction {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        let list = cx.routes.front::<WorldsPage>();
        let renaming = cx.routes.front::<RenamePage>().cloned();
        match self {
            Self::Search(typed) => effects![list.map(|_| update_front(WorldsPage {
                extensions: 0,
                search: names::bounded(&typed)
            }))],
            Self::ShowMore => effects![list.map(|it| update_front(WorldsPage {
                extensions: it.extensions + 1,
                ..it.clone()
            }))],
            Self::Import => effects![PlatformRequest::PickImport],
            Self::Export(export) => effects![StorageJob::Export(export)],
            Self::Duplicate(id) => effects![RouteChange::Pop, StorageJob::Duplicate(id)],
            Self::Delete(id) => effects![cx.listing(id).map(|listing| {
                let text_id = id.kept.map_or("deleted", |_| "deleted-save");
                let text = t!(text_id, name = &listing.name);
                let notice = Notice::new(NoticeKind::DeletedSave(id), text);
                let undoable = notice.offering(t!("undo"), Self::UndoDelete);
                effects![undoable, RouteChange::Pop]
            })],
            Self::UndoDelete => vec![Effect::CancelDeletion],
            Self::EditName(typed) => effects![renaming.map(|it| update_front(RenamePage {
                text: names::bounded(&typed),
                ..it
            }))],
            Self::SuggestName => effects![renaming.map(|it| update_front(RenamePage {
                text: names::suggestion(cx.random()),
                revision: it.revision + 1,
                ..it
            }))],
            Self::Rename => effects![renaming.and_then(|RenamePage { slot, text, .. }| {
                let name = names::accept(&text).ok()?;
                let rename = StorageJob::Rename { slot, name };
                Some(effects![RouteChange::Pop, rename])
            })],
        }
    }
}

/// The list grows by this many saves at a time, so that it opens as quickly with hundreds.
const SAVES_AT_A_TIME: usize = 12;

#[derive(Clone, Default, Hash)]
pub(crate) struct WorldsPage {
    /// How often the player has asked for more.
    extensions: usize,
    search: String,
}

impl WorldsPage {
    fn search_field(&self, ui: &mut ScreenBuilder) -> Option<PageRow> {
        let is_long = ui.cx.listings().nth(SAVES_AT_A_TIME).is_some();
        (is_long || !self.search.is_empty()).then(|| PageRow::Field {
            id: ui.on_edit(WorldsAction::Search),
            label: t!("find-world"),
            help: String::new(),
            text: self.search.clone(),
            revision: 0,
        })
    }
}

impl Route for WorldsPage {
    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let mut rows = Vec::from_iter(export_progress(&ui.cx.saves));
        rows.extend(self.search_field(ui));
        let wanted = names::search_key(&self.search);
        let mut found = ui
            .cx
            .listings()
            .filter(|it| wanted.is_empty() || names::search_key(&it.name).contains(&wanted))
            .peekable();
        if found.peek().is_none() {
            rows.push(paragraph(if wanted.is_empty() {
                t!("no-worlds")
            } else {
                t!("no-world-found")
            }));
        }
        rows.extend(
            found
                .by_ref()
                .take(SAVES_AT_A_TIME * (1 + self.extensions))
                .map(|listing| {
                    let label = t!("more-about", name = title(listing));
                    PageRow::from(Card {
                        id: Some(ui.offer(PlaySave(listing.id))),
                        more: Some(ui.button(label, Glyph::More, Visit(WorldPage(listing.id)))),
                        ..card(ui, listing)
                    })
                }),
        );
        if let count @ 1.. = found.count() {
            let more = ui.button(t!("older-worlds"), Glyph::More, WorldsAction::ShowMore);
            rows.push(
                more.with_detail(t!("older-worlds-count", count = count))
                    .into(),
            );
        }
        let export = WorldsAction::Export(Export::Everything);
        let actions = [
            ui.button(t!("export-everything"), Glyph::Export, export),
            ui.button(t!("import"), Glyph::Import, WorldsAction::Import),
        ];
        ui.page(t!("load"), rows)
            .with_title(t!("worlds"))
            .with_actions(actions)
    }
}

#[derive(Clone, Copy, Hash)]
struct WorldPage(SaveId);

impl Route for WorldPage {
    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let id = self.0;
        let Some(listing) = ui.cx.listing(id) else {
            return ui.page(t!("saved-world"), Vec::new());
        };
        let mut rows = vec![card(ui, listing).into()];
        rows.extend(id.kept.map(|kept| match kept {
            Kept::Own => paragraph(t!("own-save-help")),
            Kept::Future(_) => paragraph(t!("kept-future-text", count = RECENT_FUTURES_KEPT)),
        }));
        let play = ui.button(t!("play"), Glyph::Play, PlaySave(id));
        rows.push(play.primary().into());
        if id.kept.is_none() {
            let rename = Visit(RenamePage {
                slot: id.slot,
                text: listing.name.clone(),
                revision: 0,
            });
            rows.push(ui.item(t!("rename"), Glyph::Pencil, rename));
        }
        let duplicate = WorldsAction::Duplicate(id);
        let share = WorldsAction::Export(Export::Shared(id));
        let export = WorldsAction::Export(Export::File(id));
        let export = ui.button(t!("export"), Glyph::Export, export);
        let mut delete = ui.button(t!("delete"), Glyph::Trash, WorldsAction::Delete(id));
        let goes_with_it = |it: &&Listing| it.id != id && id.covers(it.id);
        if let count @ 1.. = ui.cx.listings().filter(goes_with_it).count() {
            delete.detail = t!("other-saves", count = count);
        }
        rows.extend([
            ui.item(t!("duplicate"), Glyph::Duplicate, duplicate),
            ui.item(t!("share"), Glyph::Share, share),
            export.with_detail(t!("export-help")).into(),
            delete.destructive().into(),
        ]);
        rows.extend(export_progress(&ui.cx.saves));
        ui.page(t!("saved-world"), rows)
    }
}

fn export_progress(saves: &Saves) -> Option<PageRow> {
    let progress = PageRow::Progress { share: None };
    saves.is_exporting.then_some(progress)
}

#[derive(Clone, Hash)]
struct RenamePage {
    slot: u32,
    text: String,
    revision: u32,
}

impl Route for RenamePage {
    fn kind(&self) -> RouteKind {
        RouteKind::Dialog
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let refusal = names::accept(&self.text).err();
        let rename = ui.control_if(refusal.is_none(), t!("rename"), WorldsAction::Rename);
        let rows = vec![
            PageRow::Field {
                id: ui.on_edit(WorldsAction::EditName),
                label: t!("name"),
                help: refusal.map(|it| it.to_string()).unwrap_or_default(),
                text: self.text.clone(),
                revision: self.revision,
            },
            ui.item(t!("suggest-name"), Glyph::Dice, WorldsAction::SuggestName),
        ];
        ui.question(t!("rename-world"), rows, rename.primary())
    }
}

fn card(ui: &mut ScreenBuilder, listing: &Listing) -> Card {
    let mut card = Card {
        title: title(listing),
        unix_seconds: Some(unix_seconds(listing.saved_at)),
        ..Card::default()
    };
    match &listing.preview {
        Ok(it) => {
            let (clock, size) = (text::clock(it.minute), map_size(it.columns, it.rows));
            let when = t!("clock-and-size", clock = clock, size = size);
            card.lines = vec![when, text::population(it.creatures, it.eggs)];
            card.picture = ui.thumbnail(listing);
            // A kept save needs no mode, as its world's card is just above it.
            if listing.id.kept.is_none() {
                card.badge = text::name("mode", it.mode);
            }
        }
        Err(cause) => {
            card.lines = vec![t!("load-failed", cause = text::save_error(cause))];
            card.badge = t!("unreadable");
        }
    }
    card
}

fn title(listing: &Listing) -> String {
    match listing.id.kept {
        None => listing.name.clone(),
        Some(Kept::Own) => t!("own-save-of", name = &listing.name),
        Some(Kept::Future(_)) => t!("future-of", name = &listing.name),
    }
}
