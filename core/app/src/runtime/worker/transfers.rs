//! Bringing worlds and backups in, and sending them out.

use std::collections::{HashMap, HashSet};

use grows_quest::Quest;
use grows_save::SaveError;
use grows_storage::{Backup, IncomingWorld, Profile, SaveId, move_into_place, write_backup};

use crate::features::tutorial::is_in_tutorial;
use crate::features::worlds::WorldsPage;
use crate::framework::prelude::*;
use crate::runtime::worker::StorageWorker;

impl StorageWorker {
    pub(super) fn export(&mut self, export: Export) -> Result<PlatformRequest, Problem> {
        let exported = match export {
            Export::File(id) | Export::Shared(id) => {
                if self.slot_in_memory().map(SaveId::autosave) == Some(id) {
                    self.save()?;
                }
                self.library.export(id)
            }
            Export::Everything => {
                self.save()?;
                if self.profile_file.is_unreadable() {
                    return Err(Problem::BackupLacksProfile);
                }
                let (mut slots, profile) = self.app.read(|cx| {
                    (
                        Vec::from_iter(cx.saves.listings.iter().rev().map(|it| it.id.slot)),
                        cx.profile.clone(),
                    )
                });
                slots.dedup();
                let write = |file: &_| write_backup(&self.library, &slots, &profile, file);
                self.library.put_in_outbox(&t!("backup-file-name"), write)
            }
        };
        let path = exported.map_err(|it| Problem::Export(it.into()))?;
        let path = path.to_string_lossy().into_owned();
        Ok(match export {
            Export::Shared(_) => PlatformRequest::Share {
                path,
                text: String::new(),
            },
            _ => PlatformRequest::Export { path },
        })
    }

    pub(super) fn duplicate(&mut self, id: SaveId) -> Result<(), Problem> {
        self.save()?;
        let copy = IncomingWorld::duplicate(&self.library, id).map_err(Problem::saving)?;
        self.adopt_one(copy, "duplicated")
    }

    pub(super) fn import(&mut self, import: Import, is_unasked: bool) -> Result<(), Problem> {
        match import {
            Import::World(incoming) => self.adopt_one(incoming, "imported")?,
            Import::Backup(backup) => self.merge(*backup)?,
        }
        // A file that another app sent is shown in the list, unless the player is in the middle of something.
        self.app.run(|cx| {
            let is_free = (cx.routes.is_at_home() || cx.map_is_live()) && !is_in_tutorial(cx);
            effects![
                (is_unasked && is_free)
                    .then(|| effects![Effect::GoHome, push(WorldsPage::default())])
            ]
        });
        Ok(())
    }

    /// The message `news_id` is then shown, with the world's `$name`.
    fn adopt_one(&self, incoming: IncomingWorld, news_id: &str) -> Result<(), Problem> {
        let news = t!(news_id, name = &incoming.name);
        self.adopt(incoming, self.free_slot())
            .map_err(Problem::saving)?;
        self.announce(news);
        Ok(())
    }

    fn adopt(&self, incoming: IncomingWorld, slot: u32) -> Result<(), SaveError> {
        let moved = incoming.move_to_slot(&self.library, slot);
        self.relist(slot);
        moved
    }

    /// Adds what this device lacks, and replaces nothing.
    fn merge(&mut self, mut backup: Backup) -> Result<(), Problem> {
        let is_one_save =
            backup.profile.is_none() && backup.quests.is_empty() && backup.failures.is_empty();
        if is_one_save && let [(None, _)] = backup.worlds[..] {
            return self.adopt_one(backup.worlds.remove(0).1, "imported");
        }
        let is_too_large = |it: &mut Profile| !self.app.read(|cx| cx.profile.has_room_for(it));
        if backup.profile.take_if(is_too_large).is_some() {
            backup.failures.push(SaveError::ProfileTooLarge);
        }
        let failed = |cause: SaveError| Problem::Import(cause.into());
        for (quest, incoming) in backup.quests {
            let leftover = self.adopt_quest(quest, incoming).map_err(failed)?;
            backup.worlds.extend(leftover.map(|it| (None, it)));
        }
        let (added, new_slots) = self.adopt_worlds(backup.worlds).map_err(failed)?;
        let news_id = match backup.profile.is_some() {
            true => "imported-backup",
            false => "imported",
        };
        if let Some(profile) = backup.profile {
            self.merge_profile(profile, new_slots);
        }
        let news = t!(news_id, name = t!("new-worlds", count = added));
        if !backup.failures.is_empty() {
            let failures = backup.failures;
            return Err(Problem::ImportedInPart { news, failures });
        }
        self.announce(news);
        Ok(())
    }

    /// Returns the save, to be listed with the worlds, if this device has another attempt at that quest.
    fn adopt_quest(
        &self,
        quest: Quest,
        incoming: IncomingWorld,
    ) -> Result<Option<IncomingWorld>, SaveError> {
        let place = self.library.quest_place(quest);
        if place.exists() || self.app.read(|cx| cx.quest == Some(quest)) {
            return Ok(Some(incoming).filter(|it| !it.is_among(&[place])));
        }
        for save in incoming.saves {
            move_into_place(&save.file, &place.path())?;
        }
        self.app
            .change(|state| _ = state.model.saves.quests_underway.insert(quest));
        Ok(None)
    }

    /// Skips the worlds that are here already. Returns how many it added, and each old slot's new one.
    fn adopt_worlds(
        &self,
        worlds: Vec<(Option<u32>, IncomingWorld)>,
    ) -> Result<(u64, HashMap<u32, u32>), SaveError> {
        let mut here = HashMap::<String, Vec<_>>::new();
        for slot in self.library.slots() {
            let saves = self.library.saves_of(slot).into_iter();
            let places = Vec::from_iter(saves.map(|id| self.library.place_of(id)));
            let name = self.library.name(slot);
            here.entry(name).or_default().push((slot, places));
        }
        let (mut added, mut new_slots, mut free) = (0, HashMap::new(), self.free_slots());
        for (old_slot, incoming) in worlds {
            let mut namesakes = here.get(&incoming.name).into_iter().flatten();
            let slot = match namesakes.find(|it| incoming.is_among(&it.1)) {
                Some(&(slot, _)) => slot,
                None => {
                    let slot = free.next().unwrap_or_default();
                    self.adopt(incoming, slot)?;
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
        let mut unplaced = HashSet::<u32>::from_iter(profile.high_scores.iter().map(|it| it.slot));
        unplaced.retain(|it| !new_slots.contains_key(it));
        new_slots.extend(unplaced.into_iter().zip(self.free_slots()));
        for entry in &mut profile.high_scores {
            entry.slot = new_slots.get(&entry.slot).copied().unwrap_or_default();
        }
        // Sections from a later version are dropped: this one cannot check their contents or limit their size.
        profile.unknown_sections.clear();
        let merge = edit_profile(|ours| ours.merge(profile));
        self.app.run(|_| effects![merge, AppEvent::ProfileLoaded]);
    }
}
