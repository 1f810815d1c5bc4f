//! Asking for a world, and the dialogs on the way to it.

use grows_quest::Quest;
use grows_storage::SaveId;

use crate::framework::prelude::*;

/// Shown while the storage worker opens a world. Closing it cancels the request.
pub(crate) struct OpeningPage {
    request_id: u64,
    is_new: bool,
    /// Its last picture shows meanwhile.
    save: Option<SaveId>,
}

/// The world in memory could not be saved.
pub(crate) struct UnsavedPage {
    pub problem: Problem,
    /// `None` if the player was quitting.
    pub wanted: Option<Wanted>,
}

pub(crate) fn open(wanted: Wanted, cx: &Context) -> Vec<Effect> {
    request(wanted, false, cx)
}

fn request(wanted: Wanted, discards_unsaved: bool, cx: &Context) -> Vec<Effect> {
    let (request_id, is_new) = (cx.serial, wanted.is_new());
    let save = if let Wanted::Saved(id) = wanted {
        Some(id)
    } else {
        None
    };
    // The room that a deletion frees may be needed to save.
    effects![
        cx.is_playing.then_some(Effect::GoHome),
        FINISH_DELETING,
        push(OpeningPage {
            request_id,
            is_new,
            save
        }),
        StorageJob::Open {
            request_id,
            wanted,
            discards_unsaved
        }
    ]
}

pub(crate) fn is_opening(model: &Model, request_id: u64) -> bool {
    let page = model.routes.find::<OpeningPage>();
    page.is_some_and(|it| it.request_id == request_id)
}

pub(crate) fn stop_opening() -> Vec<Effect> {
    effects![
        RouteChange::close::<OpeningPage>(),
        Message::CancelOpening,
        Effect::GoHomeIfBlank
    ]
}

/// Notes in the profile what the next launch should go back to.
pub(crate) fn remember_what_is_open(cx: &Context) -> Vec<Effect> {
    let slot = cx.world.as_ref().map(|it| it.slot);
    let quest = cx.quest.map(|it| it.id().into_owned());
    vec![edit_profile(move |profile| {
        profile.last_slot = slot.or(profile.last_slot);
        (profile.last_quest, profile.was_playing) = (quest, true);
    })]
}

/// Goes back to what was on the screen when the last process ended.
pub(crate) fn reopen(cx: &Context) -> Vec<Effect> {
    let profile = &cx.profile;
    let last = match &profile.last_quest {
        Some(id) => Quest::find(id)
            .filter(|&it| cx.is_underway(it))
            .map(Wanted::Quest),
        None => cx.last_played_save().map(|it| Wanted::Saved(it.id)),
    };
    match last.filter(|_| profile.was_playing) {
        // If opening it gets the process killed, the next launch must not try again.
        Some(wanted) => effects![edit_profile(|it| it.was_playing = false), open(wanted, cx)],
        None if !profile.tutorial_seen && cx.saves.listings.is_empty() => {
            open(Wanted::Tutorial, cx)
        }
        None => vec![Effect::GoHome],
    }
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct PlaySave(pub SaveId);

impl Action for PlaySave {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        let in_memory = cx.world.as_ref().map(|it| SaveId::autosave(it.slot));
        match in_memory == Some(self.0) {
            true => vec![Effect::ShowWorld],
            false => open(Wanted::Saved(self.0), cx),
        }
    }
}

#[derive(Clone, Copy, Hash)]
struct GoOnUnsaved;

impl Action for GoOnUnsaved {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        let page = cx.routes.front::<UnsavedPage>();
        effects![page.map(|page| match page.wanted.clone() {
            Some(wanted) => effects![RouteChange::Pop, request(wanted, true, cx)],
            None => effects![RouteChange::Pop, Effect::Quit],
        })]
    }
}

impl Route for OpeningPage {
    fn kind(&self) -> RouteKind {
        RouteKind::Dialog
    }

    fn back(&self) -> Vec<Effect> {
        stop_opening()
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let percent = ui.cx.session.opening_percent;
        let share = percent.map(|it| f32::from(it) / 100.0);
        let rows = vec![PageRow::Progress { share }];
        let title = match self.is_new {
            true => t!("making-world"),
            false => t!("opening"),
        };
        let portrait = self.save.and_then(|id| {
            let listing = ui.cx.listing(id)?;
            let clock = text::clock(listing.preview.as_ref().ok()?.minute);
            Some(Portrait {
                picture: ui.thumbnail(listing)?,
                label: listing.name.clone(),
                lines: vec![listing.name.clone(), clock],
            })
        });
        let page = ui.page(title, rows).with_actions([ui.leave(t!("cancel"))]);
        Page { portrait, ..page }
    }
}

impl Route for UnsavedPage {
    fn kind(&self) -> RouteKind {
        RouteKind::Dialog
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let (text, go_on) = match self.wanted.is_none() {
            true => (t!("unsaved-quit-text"), t!("quit-unsaved")),
            false => (
                t!("unsaved-text", name = ui.cx.world_name()),
                t!("go-on-unsaved"),
            ),
        };
        let rows = vec![paragraph(self.problem.to_string()), paragraph(text)];
        let actions = [
            ui.control(go_on, GoOnUnsaved).destructive(),
            ui.leave(t!("cancel")).primary(),
        ];
        ui.page(t!("unsaved"), rows).with_actions(actions)
    }
}
