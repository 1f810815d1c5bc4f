//! The menu of a world that is watched.

use super::share_menu::SharePage;
use crate::features::designer::DesignsPage;
use crate::features::guide::guide_entry;
use crate::features::help::HelpPage;
use crate::features::new_game::CodeAction;
use crate::features::news::Reseed;
use crate::features::quests::quest_menu;
use crate::features::rewind::RewindPage;
use crate::features::scores::EndGame;
use crate::features::settings::SettingsPage;
use crate::features::tools::ClimatePage;
use crate::framework::prelude::*;

#[derive(Clone, Copy, Hash)]
struct SaveOwn;

impl Action for SaveOwn {
    fn effects(self, _: &Context) -> Vec<Effect> {
        effects![RouteChange::Clear, StorageJob::SaveOwn]
    }
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct MenuPage;

impl Route for MenuPage {
    fn kind(&self) -> RouteKind {
        RouteKind::Panel
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let mut rows = match ui.cx.quest_in_play() {
            Some(quest) => quest_menu(ui, quest.quest),
            None => world_menu(ui),
        };
        rows.extend([
            ui.item(t!("settings"), Glyph::Gear, Visit(SettingsPage)),
            ui.item(t!("help"), Glyph::Help, Visit(HelpPage)),
        ]);
        // A quest saves itself, and has no point to come back to, just as it has no rewind.
        let save =
            (ui.cx.quest_in_play().is_none()).then(|| ui.button(t!("save"), Glyph::Save, SaveOwn));
        let home = ui.button(t!("home"), Glyph::Home, GoHome);
        let actions = save.into_iter().chain([home]);
        ui.page(t!("menu"), rows)
            .with_title(ui.cx.world_name())
            .with_actions(actions)
    }
}

fn world_menu(ui: &mut ScreenBuilder) -> Vec<PageRow> {
    let mut rows = Vec::new();
    if let Some(wild) = ui.cx.session.wild() {
        if wild.extinction.is_some() {
            rows.push(ui.item(t!("reseed"), Glyph::Sprout, Reseed));
        }
        rows.push(ui.item(t!("designs"), Glyph::Helix, Visit(DesignsPage)));
        rows.push(guide_entry(ui));
        rows.push(ui.item(t!("climate"), Glyph::Sun, Visit(ClimatePage)));
    } else {
        rows.push(ui.item(t!("rewind"), Glyph::Rewind, Visit(RewindPage::default())));
    }
    rows.push(ui.item(t!("share"), Glyph::Share, Visit(SharePage)));
    rows.push(ui.item(t!("friends-code"), Glyph::Paste, CodeAction::Open));
    rows.push(ui.item(t!("end-game"), Glyph::Flag, EndGame));
    rows
}
