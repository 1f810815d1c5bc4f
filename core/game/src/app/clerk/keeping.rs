//! Saving and naming worlds, and keeping their list up to date.

use std::cmp::Reverse;
use std::collections::HashSet;

use grows_quest::Quest;

use super::{Clerk, trouble};
use crate::app::desk::{Current, Desk};
use crate::state::State;
use crate::text::Phrase;
use crate::{Event, SavePlace};

impl Clerk {
    /// Saves the world or the quest in memory, if there is one and it has changed.
    pub(super) fn save(&mut self) -> Result<(), String> {
        let (world, quest) = {
            let desk = self.office.lock();
            (desk.current.clone(), desk.quest)
        };
        let saved = match (world, quest) {
            (Some(world), _) => self.save_world(&world),
            (None, Some(quest)) => self.save_quest(quest),
            (None, None) => Ok(()),
        };
        if saved.is_err() {
            self.office.quietly(Desk::retry_saving_later);
        }
        saved
    }

    /// With the profile, if that could not be stored when it changed.
    pub(super) fn save_everything(&mut self) -> Result<(), String> {
        let saved = self.save();
        match self.profile_file.is_behind {
            true => saved.and(self.store_profile()),
            false => saved,
        }
    }

    pub(super) fn save_own(&mut self) -> Result<(), String> {
        self.save()?;
        let current = self.office.lock().current.clone();
        if let Some(Current { slot, .. }) = current {
            let kept = self.library.keep_own_save(slot);
            self.relist(slot);
            kept.map_err(trouble(Phrase::SaveFailed))?;
            self.announce(Phrase::Saved.into());
        }
        Ok(())
    }

    fn save_world(&mut self, Current { slot, name, .. }: &Current) -> Result<(), String> {
        let place = self.library.place(*slot);
        if !place.exists() {
            self.library
                .rename(*slot, name)
                .map_err(trouble(Phrase::SaveFailed))?;
        }
        let is_written = self.save_to(place);
        if is_written != Ok(false) {
            self.relist(*slot);
        }
        is_written.map(drop)
    }

    /// One that is over gives up its save, but only once its stars are safe.
    fn save_quest(&mut self, quest: Quest) -> Result<(), String> {
        let place = self.library.quest_place(quest);
        drop(self.game.shared.wait_until(State::has_obeyed));
        if !self.office.lock().quest_is_over() {
            self.save_to(place.clone())?;
        }
        let mut is_over = false;
        self.office.change(|desk| {
            is_over = desk.quest_is_over();
            desk.record_stars();
            desk.underway.extend(place.exists().then_some(quest));
        });
        if is_over && place.exists() {
            // With the copy that recording asks for, this puts them in the fallback too.
            self.store_profile()?;
            let deleted = self.library.delete_quest(quest);
            self.office.change(|desk| _ = desk.underway.remove(&quest));
            deleted.map_err(trouble(Phrase::DeleteFailed))?;
        }
        Ok(())
    }

    /// Says whether there was anything new to write.
    fn save_to(&mut self, place: SavePlace) -> Result<bool, String> {
        let now = {
            let state = self.game.shared.wait_until(State::has_obeyed);
            let Some(reading) = &state.reading else {
                return Ok(false);
            };
            let is_changing = reading.outdated || state.ticking || state.has_moves_queued();
            (!is_changing).then(|| (reading.revision, state.session()))
        };
        if now.is_some() && now == self.saved {
            return Ok(false);
        }
        self.game.send(Event::Autosave(place));
        let complaint = self.game.shared.wait_until(State::has_obeyed).notice.take();
        self.saved = now.filter(|_| complaint.is_none());
        complaint.map_or(Ok(true), |notice| Err(notice.text))
    }

    pub(super) fn rename(&self, slot: u32, name: String) -> Result<(), String> {
        self.library
            .rename(slot, &name)
            .map_err(trouble(Phrase::SaveFailed))?;
        self.relist(slot);
        self.office.change(|desk| {
            if let Some(current) = desk.current.as_mut().filter(|it| it.slot == slot) {
                current.name.clone_from(&name);
            }
            desk.change_profile(|profile| {
                let its_own = profile.high_scores.iter_mut().filter(|it| it.slot == slot);
                its_own.for_each(|entry| entry.name.clone_from(&name));
            });
        });
        Ok(())
    }

    /// A high score keeps its world's number, so that no later world can replace it.
    pub(super) fn free_slots(&self) -> impl Iterator<Item = u32> {
        let desk = self.office.lock();
        let mut taken =
            HashSet::<u32>::from_iter(desk.profile.high_scores.iter().map(|it| it.slot));
        taken.extend(desk.current.as_ref().map(|it| it.slot));
        (self.library.lowest_safe_slot()..)
            .filter(move |slot| !taken.contains(slot) && self.library.saves_of(*slot).is_empty())
    }

    pub(super) fn free_slot(&self) -> u32 {
        self.free_slots().next().unwrap_or_default()
    }

    pub(super) fn relist(&self, slot: u32) {
        let listings = self.library.listings(slot);
        self.office.change(|desk| {
            desk.listings.retain(|it| it.id.slot != slot);
            desk.listings.extend(listings);
            (desk.listings).sort_by_key(|it| Reverse((it.played_at, it.id.slot)));
        });
    }
}
