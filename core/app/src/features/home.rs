//! Home, over its living backdrop.

use grows_storage::SaveId;

use crate::features::guide::guide_entry;
use crate::features::help::{CreditsPage, HelpPage};
use crate::features::new_game::{CodeAction, NewGamePage};
use crate::features::opening::PlaySave;
use crate::features::quests::{
    QuestAction, is_new_to_the_story, quest_entries, quest_to_continue, today_entry,
};
use crate::features::scores::HighScoresPage;
use crate::features::settings::SettingsPage;
use crate::features::worlds::WorldsPage;
use crate::framework::prelude::*;

/// What follows once the world is out of view.
pub(crate) fn go_home() -> Vec<Effect> {
    effects![
        RouteChange::Clear,
        push(HomePage),
        Message::DropPick,
        DISMISS_WORLD_NEWS,
        AppEvent::WentHome,
        Effect::Autosave,
        edit_profile(|it| it.was_playing = false)
    ]
}

struct HomePage;

impl Route for HomePage {
    fn kind(&self) -> RouteKind {
        RouteKind::Home
    }

    fn back(&self) -> Vec<Effect> {
        Vec::new()
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let mut resume = continuation(ui);
        let [mut story, challenges] = quest_entries(ui);
        // A new player, whose only world is the tutorial's, is pointed to the story.
        let is_new = is_new_to_the_story(ui.cx) && ui.cx.worlds().count() <= 1;
        match &mut resume {
            Some(resume) if !is_new => resume.emphasis = Emphasis::Primary,
            _ => story.emphasis = Emphasis::Primary,
        }
        let mut rows = vec![paragraph(t!("tagline"))];
        rows.extend(resume.map(PageRow::from));
        if quest_to_continue(ui.cx).is_some() {
            rows.extend(latest_world(ui, t!("back-to-world")).map(PageRow::from));
        }
        rows.extend([story.into(), challenges.into()]);
        rows.extend(today_entry(ui));
        rows.extend([
            ui.item(t!("new-game"), Glyph::Sprout, Visit(NewGamePage)),
            guide_entry(ui),
            ui.item(t!("friends-code"), Glyph::Paste, CodeAction::Open),
            ui.item(t!("load"), Glyph::Folder, Visit(WorldsPage::default())),
            ui.item(t!("high-scores"), Glyph::Trophy, Visit(HighScoresPage)),
            ui.item(t!("settings"), Glyph::Gear, Visit(SettingsPage)),
            ui.item(t!("help"), Glyph::Help, Visit(HelpPage)),
            ui.item(t!("credits"), Glyph::Heart, Visit(CreditsPage)),
        ]);
        ui.page(t!("title"), rows)
    }
}

/// Goes on with whatever was played last.
fn continuation(ui: &mut ScreenBuilder) -> Option<Control> {
    if let Some(quest) = quest_to_continue(ui.cx) {
        let play = ui.button(t!("continue"), Glyph::Play, QuestAction::Play(quest));
        return Some(play.with_detail(text::quests::name(quest)));
    }
    latest_world(ui, t!("continue"))
}

fn latest_world(ui: &mut ScreenBuilder, label: String) -> Option<Control> {
    let (slot, name) = ui.cx.latest_world()?;
    let save = SaveId::autosave(slot);
    let play = ui.button(label, Glyph::Play, PlaySave(save));
    Some(play.with_detail(name))
}
