//! The banner, which also holds a deletion back for as long as it can be undone.

use std::fmt::Display;

use super::actions::Action;
use super::clerk::Chore;
use super::desk::Desk;
use super::library::SaveId;
use crate::text::Phrase;

pub(super) struct News {
    pub serial: u64,
    pub text: String,
    pub is_problem: bool,
    /// Its files go only when the news does, so that deleting can be undone.
    pub deleted: Option<SaveId>,
    pub offer: Option<(Phrase, Action)>,
}

impl Desk {
    pub(super) fn tell(&mut self, text: String, is_problem: bool) {
        // The problem may be that a copy of the deleted world failed, so it undoes the deletion.
        if is_problem || !self.offers_undo() {
            self.post(text, is_problem, None);
        }
    }

    /// News with a button.
    pub(super) fn offer(&mut self, text: String, label: Phrase, action: Action) {
        self.post(text, false, None).offer = Some((label, action));
    }

    pub(super) fn tell_deleted(&mut self, text: String, id: SaveId) {
        self.finish_deleting();
        let news = self.post(text, false, Some(id));
        news.offer = Some((Phrase::Undo, Action::Undelete(news.serial)));
    }

    fn post(&mut self, text: String, is_problem: bool, deleted: Option<SaveId>) -> &mut News {
        let serial = self.next_serial();
        self.deleted_design = None;
        self.news.insert(News {
            serial,
            text,
            is_problem,
            deleted,
            offer: None,
        })
    }

    /// `trouble` has a gap for its cause.
    pub(super) fn complain(&mut self, trouble: Phrase, cause: &dyn Display) {
        let text = trouble.fill(&[("cause", cause)]);
        log::warn!("{text}");
        self.tell(text, true);
    }

    fn offers_undo(&self) -> bool {
        self.news
            .as_ref()
            .is_some_and(|news| news.deleted.is_some())
    }

    pub(super) fn is_deleted(&self, id: SaveId) -> bool {
        self.news
            .as_ref()
            .is_some_and(|news| news.deleted.is_some_and(|it| it.covers(id)))
    }

    pub(super) fn finish_deleting(&mut self) {
        if self.offers_undo() {
            self.dismiss_news();
        }
    }

    /// It belongs over the bare map.
    pub(super) fn drop_news_of_the_world(&mut self) {
        self.news
            .take_if(|news| matches!(news.offer, Some((_, Action::GoTo(_)))));
    }

    pub(super) fn dismiss_news(&mut self) {
        self.deleted_design = None;
        if let Some(id) = self.news.take().and_then(|news| news.deleted) {
            self.listings.retain(|listing| !id.covers(listing.id));
            (self.current).take_if(|current| SaveId::autosave(current.slot) == id);
            self.chores.push_back(Chore::Delete(id));
        }
    }
}
