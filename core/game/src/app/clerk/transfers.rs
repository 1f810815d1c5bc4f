//! Bringing worlds and backups in, and sending them out.

use std::collections::{HashMap, HashSet};

use grows_quest::Quest;

use super::{Clerk, Export, Import, trouble};
use crate::app::Errand;
use crate::app::arrival::Arrival;
use crate::app::backup::{self, Backup};
use crate::app::library::{SaveId, move_into_place};
use crate::app::navigation::Place;
use crate::app::profile::Profile;
use crate::save::SaveError;
use crate::text::{self, Phrase};

impl Clerk {
    pub(super) fn export(&mut self, export: Export) -> Result<Errand, String> {
        let in_memory = self.office.lock().current.as_ref().map(|it| it.slot);
        let exported = match export {
            Export::File(id) | Export::Shared(id) => {
                if in_memory.map(SaveId::autosave) == Some(id) {
                    self.save()?;
                }
                self.library.export(id)
            }
            Export::Everything => {
                self.save()?;
                if self.profile_file.is_unreadable() {
                    return Err(Phrase::BackupLacksProfile.into());
                }
                let desk = self.office.lock();
                let mut slots = Vec::from_iter(desk.listings.iter().rev().map(|it| it.id.slot));
                slots.dedup();
                let profile = desk.profile.clone();
                drop(desk);
                let write = |file: &_| backup::write(&self.library, &slots, &profile, file);
                (self.library).put_in_outbox(Phrase::BackupFileName.text(), write)
            }
        };
        let path = exported.map_err(trouble(Phrase::ExportFailed))?;
        let path = path.to_string_lossy().into_owned();
        Ok(match export {
            Export::Shared(_) => Errand::Share { path },
            _ => Errand::Export { path },
        })
    }

    pub(super) fn duplicate(&mut self, id: SaveId) -> Result<(), String> {
        self.save()?;
        let copy = Arrival::duplicate(&self.library, id);
        self.adopt_one(
            copy.map_err(trouble(Phrase::SaveFailed))?,
            Phrase::Duplicated,
        )
    }

    pub(super) fn import(&mut self, import: Import, is_unasked: bool) -> Result<(), String> {
        let outcome = match import {
            Import::World(arrival) => self.adopt_one(arrival, Phrase::Imported),
            Import::Backup(backup) => self.merge(*backup),
        };
        // A file sent from another app is shown where it has gone.
        self.office.change(|desk| {
            let is_free = desk.places == [Place::Home] || desk.map_is_live();
            if outcome.is_ok() && is_unasked && is_free && desk.tutorial.is_none() {
                desk.go_home();
                desk.places.push(Place::Worlds);
            }
        });
        outcome
    }

    /// `news` has a gap for the world's name.
    fn adopt_one(&self, arrival: Arrival, news: Phrase) -> Result<(), String> {
        let text = news.fill(&[("name", &arrival.name)]);
        (self.adopt(arrival, self.free_slot())).map_err(trouble(Phrase::SaveFailed))?;
        self.announce(text);
        Ok(())
    }

    fn adopt(&self, arrival: Arrival, slot: u32) -> Result<(), SaveError> {
        let moved = arrival.move_in(&self.library, slot);
        self.relist(slot);
        moved
    }

    /// Adds what this device lacks, and replaces nothing.
    fn merge(&mut self, mut backup: Backup) -> Result<(), String> {
        let is_one_save =
            backup.profile.is_none() && backup.quests.is_empty() && backup.failures.is_empty();
        if is_one_save && let [(None, _)] = backup.worlds[..] {
            return self.adopt_one(backup.worlds.remove(0).1, Phrase::Imported);
        }
        if (backup.profile.as_ref()).is_some_and(|it| !self.office.lock().profile.has_room_for(it))
        {
            backup.profile = None;
            backup.failures.push(Phrase::ProfileTooLarge.into());
        }
        let failed = trouble(Phrase::ImportFailed);
        for (quest, arrival) in backup.quests {
            let leftover = self.adopt_quest(quest, arrival).map_err(&failed)?;
            backup.worlds.extend(leftover.map(|it| (None, it)));
        }
        let (added, new_slots) = self.adopt_worlds(backup.worlds).map_err(&failed)?;
        let has_profile = backup.profile.is_some();
        if let Some(profile) = backup.profile {
            self.merge_profile(profile, new_slots);
        }
        let phrase = if has_profile {
            Phrase::ImportedBackup
        } else {
            Phrase::Imported
        };
        let news = phrase.fill(&[("name", &text::new_worlds(added))]);
        let Some(cause) = backup.failures.first() else {
            self.announce(news);
            return Ok(());
        };
        let count = backup.failures.len();
        Err(Phrase::ImportedInPart.fill(&[("news", &news), ("count", &count), ("cause", cause)]))
    }

    /// Gives it back, to be listed with the worlds, if this device has another attempt at that quest.
    fn adopt_quest(&self, quest: Quest, arrival: Arrival) -> Result<Option<Arrival>, SaveError> {
        let place = self.library.quest_place(quest);
        if place.exists() || self.office.lock().quest == Some(quest) {
            return Ok(Some(arrival).filter(|it| !it.is_among(&[place])));
        }
        for save in arrival.saves {
            move_into_place(&save.file, &place.path())?;
        }
        self.office.change(|desk| _ = desk.underway.insert(quest));
        Ok(None)
    }

    /// Passes over those that are here already. Returns how many it added, and each old slot's new one.
    fn adopt_worlds(
        &self,
        worlds: Vec<(Option<u32>, Arrival)>,
    ) -> Result<(u64, HashMap<u32, u32>), SaveError> {
        let places_of = |slot| {
            let saves = self.library.saves_of(slot).into_iter();
            (
                slot,
                Vec::from_iter(saves.map(|id| self.library.place_of(id))),
            )
        };
        let mut here = HashMap::<String, Vec<_>>::new();
        for slot in self.library.slots() {
            here.entry(self.library.name(slot))
                .or_default()
                .push(places_of(slot));
        }
        let (mut added, mut new_slots, mut free) = (0, HashMap::new(), self.free_slots());
        for (old_slot, arrival) in worlds {
            let mut namesakes = here.get(&arrival.name).into_iter().flatten();
            let slot = match namesakes.find(|it| arrival.is_among(&it.1)) {
                Some(&(slot, _)) => slot,
                None => {
                    let slot = free.next().unwrap_or_default();
                    self.adopt(arrival, slot)?;
                    added += 1;
                    slot
                }
            };
            new_slots.extend(old_slot.map(|old| (old, slot)));
        }
        Ok((added, new_slots))
    }

    fn merge_profile(&self, mut profile: Profile, mut new_slots: HashMap<u32, u32>) {
        // A deleted world's score needs a number of its own too.
        let unplaced = HashSet::<u32>::from_iter(profile.high_scores.iter().map(|it| it.slot));
        let unplaced = Vec::from_iter(
            unplaced
                .into_iter()
                .filter(|it| !new_slots.contains_key(it)),
        );
        new_slots.extend(unplaced.into_iter().zip(self.free_slots()));
        for entry in &mut profile.high_scores {
            entry.slot = new_slots.get(&entry.slot).copied().unwrap_or_default();
        }
        // Only a later version could tell what they hold, or how large they may grow.
        profile.unknown_sections.clear();
        self.office.change(|desk| {
            desk.change_profile(|ours| ours.merge(profile));
            desk.take_up_stored_sketch();
        });
    }
}
