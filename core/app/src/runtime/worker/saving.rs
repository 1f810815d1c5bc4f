//! Saving and naming worlds, and keeping their list up to date.

use std::collections::HashSet;

use grows_quest::Quest;
use grows_save::SavePlace;
use grows_session::SessionError;

use crate::features::quests::record_stars;
use crate::framework::prelude::*;
use crate::runtime::worker::StorageWorker;

impl StorageWorker {
    /// Saves the world or the quest in memory, if there is one and it has changed.
    pub(super) fn save(&mut self) -> Result<(), Problem> {
        let saved = match self.app.read(|cx| (cx.world.clone(), cx.quest)) {
            (Some(world), _) => self.save_world(world.slot, &world.name),
            (None, Some(quest)) => self.save_quest(quest),
            (None, None) => Ok(()),
        };
        saved.inspect_err(|_| self.retry_later())
    }

    /// Saves the world, and the profile too if that could not be stored when it changed.
    pub(super) fn save_everything(&mut self) -> Result<(), Problem> {
        let saved = self.save();
        match self.profile_file.is_behind {
            true => saved.and(self.store_profile()),
            false => saved,
        }
    }

    pub(super) fn save_own(&mut self) -> Result<(), Problem> {
        self.save()?;
        if let Some(slot) = self.slot_in_memory() {
            let kept = self.library.keep_own_save(slot);
            self.relist(slot);
            kept.map_err(Problem::saving)?;
            self.announce(t!("saved"));
        }
        Ok(())
    }

    pub(super) fn store_profile(&mut self) -> Result<(), Problem> {
        let profile = self.app.read(|cx| cx.profile.clone());
        self.profile_file
            .store(&profile)
            .inspect_err(|_| self.retry_later())
            .map_err(Problem::saving)
    }

    fn retry_later(&self) {
        self.app
            .guarded(|state| state.autosave.retry_later(&state.model));
    }

    fn save_world(&mut self, slot: u32, name: &str) -> Result<(), Problem> {
        let place = self.library.place(slot);
        if !place.exists() {
            self.library.rename(slot, name).map_err(Problem::saving)?;
        }
        let is_written = self.save_to(place);
        if !matches!(is_written, Ok(false)) {
            self.relist(slot);
        }
        is_written.map(drop)
    }

    /// A quest that is over has its save deleted, but only once its stars are stored.
    fn save_quest(&mut self, quest: Quest) -> Result<(), Problem> {
        let place = self.library.quest_place(quest);
        self.sessions.player.flush();
        if !self.sessions.player.view().is_ended {
            self.save_to(place.clone())?;
        }
        let (exists, mut is_over) = (place.exists(), false);
        self.app.change(|state| {
            state.run(|cx| {
                is_over = cx.session.is_ended;
                record_stars(cx)
            });
            let underway = &mut state.model.saves.quests_underway;
            underway.extend(exists.then_some(quest));
        });
        if is_over && exists {
            // Recording the stars queued one write. This second one puts them in the profile's fallback too.
            self.store_profile()?;
            let deleted = self.library.delete_quest(quest);
            self.app
                .change(|state| _ = state.model.saves.quests_underway.remove(&quest));
            deleted.map_err(Problem::Delete)?;
        }
        Ok(())
    }

    /// Says whether there was anything new to write.
    fn save_to(&mut self, place: SavePlace) -> Result<bool, Problem> {
        let session = &self.sessions.player;
        session.flush();
        let fingerprint = session.view().save_fingerprint();
        if fingerprint.is_some() && fingerprint == self.saved {
            return Ok(false);
        }
        let saved = session.save(place).wait();
        self.saved = fingerprint.filter(|_| saved.is_ok());
        match saved {
            Ok(()) => Ok(true),
            Err(SessionError::NoWorld) => Ok(false),
            Err(cause) => Err(Problem::Save(cause)),
        }
    }

    pub(super) fn rename(&self, slot: u32, name: String) -> Result<(), Problem> {
        self.library.rename(slot, &name).map_err(Problem::saving)?;
        self.relist(slot);
        self.app.change(|state| {
            if let Some(world) = state.model.world.as_mut().filter(|it| it.slot == slot) {
                world.name.clone_from(&name);
            }
            state.apply(vec![edit_profile(move |profile| {
                let its_own = profile.high_scores.iter_mut().filter(|it| it.slot == slot);
                its_own.for_each(|entry| entry.name.clone_from(&name));
            })]);
        });
        Ok(())
    }

    pub(super) fn slot_in_memory(&self) -> Option<u32> {
        self.app.read(|cx| cx.world.as_ref().map(|it| it.slot))
    }

    /// A deleted world's slot stays taken while it has a high score, which a new world there would replace.
    pub(super) fn free_slots(&self) -> impl Iterator<Item = u32> {
        let mut taken: HashSet<u32> = self
            .app
            .read(|cx| cx.profile.high_scores.iter().map(|it| it.slot).collect());
        taken.extend(self.slot_in_memory());
        (self.library.lowest_safe_slot()..)
            .filter(move |slot| !taken.contains(slot) && self.library.saves_of(*slot).is_empty())
    }

    pub(super) fn free_slot(&self) -> u32 {
        self.free_slots().next().unwrap_or_default()
    }

    pub(super) fn relist(&self, slot: u32) {
        let fresh = self.library.listings(slot);
        self.app.change(|state| {
            state.model.saves.listings.retain(|it| it.id.slot != slot);
            state.model.saves.add(fresh);
        });
    }
}
