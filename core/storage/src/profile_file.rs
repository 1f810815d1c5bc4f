//! The profile on disk, in the save container format, with the previous version as a fallback.
//!
//! A profile that is unreadable but not damaged is never overwritten. Changes then go to an interim file,
//! which is merged in by the first launch that can read both.

use std::fs::{self, File};
use std::io::{BufReader, BufWriter};
use std::path::{Path, PathBuf};

use grows_save::SaveError;
use grows_save::files::{paths_in, remove_or_warn};

use crate::{Profile, names, profile_format};

const INTERIM_PREFIX: &str = "interim-";

/// Why the profile could not be loaded.
#[derive(Debug)]
pub enum ProfileError {
    /// The profile and its fallback are damaged, and have been renamed.
    Lost(SaveError),
    /// It is from a newer version, or the system would not let it be read.
    Unreadable(SaveError),
}

pub struct ProfileFile {
    folder: PathBuf,
    /// Where to write while the real profile has not been read.
    interim: Option<PathBuf>,
    /// Interim files that were merged on loading, to delete after the next successful store.
    merged: Vec<PathBuf>,
    newest_is_whole: bool,
    /// The last change is not on disk.
    pub is_behind: bool,
}

impl ProfileFile {
    pub fn new(storage_folder: &Path) -> Self {
        let folder = storage_folder.join("profile");
        Self {
            interim: Some(folder.join(format!("{INTERIM_PREFIX}{:016x}", names::random_seed()))),
            folder,
            merged: Vec::new(),
            newest_is_whole: false,
            is_behind: false,
        }
    }

    /// Returns the default profile if there is none yet.
    pub fn load(&mut self) -> (Profile, Option<ProfileError>) {
        let (mut found, mut damage, mut obstacle) = (None, None, None);
        for name in ["current", "previous"] {
            match self.read_or_set_aside(&self.folder.join(name)) {
                Ok(profile) => {
                    (found, self.newest_is_whole) = (Some(profile), name == "current");
                    break;
                }
                Err(cause) if cause.is_absence() => {}
                Err(cause) if cause.is_damage_or_absence() => damage = damage.or(Some(cause)),
                Err(cause) => obstacle = obstacle.or(Some(cause)),
            }
        }
        self.interim.take_if(|_| obstacle.is_none());
        let loss = damage.filter(|_| found.is_none()).map(ProfileError::Lost);

        let mut profile = found.unwrap_or_default();
        for path in self.interim_files() {
            if let Ok(mut later) = self.read_or_set_aside(&path) {
                later.merge(profile);
                profile = later;
                self.merged.push(path);
            }
        }
        (profile, obstacle.map(ProfileError::Unreadable).or(loss))
    }

    /// Oldest first.
    fn interim_files(&self) -> Vec<PathBuf> {
        let is_interim = |path: &PathBuf| {
            let name = path.file_name().and_then(|it| it.to_str());
            name.is_some_and(|it| it.starts_with(INTERIM_PREFIX))
        };
        let mut paths = Vec::from_iter(paths_in(&self.folder).filter(is_interim));
        paths.sort_by_cached_key(|path| path.metadata().and_then(|it| it.modified()).ok());
        paths
    }

    /// A damaged file is renamed to the first free of `unreadable`, `unreadable-2` and so on.
    fn read_or_set_aside(&self, path: &Path) -> Result<Profile, SaveError> {
        let outcome = profile_format::read(BufReader::new(File::open(path)?));
        if outcome.as_ref().is_err_and(SaveError::is_damage_or_absence) {
            let later_names = (2_u32..).map(|number| format!("unreadable-{number}"));
            let names = ["unreadable".to_owned()].into_iter().chain(later_names);
            let free = names.map(|it| self.folder.join(it)).find(|it| !it.exists());
            fs::rename(path, free.unwrap_or_default())?;
        }
        outcome
    }

    pub fn is_unreadable(&self) -> bool {
        self.interim.is_some()
    }

    pub fn store(&mut self, profile: &Profile) -> Result<(), SaveError> {
        self.is_behind = true;
        fs::create_dir_all(&self.folder)?;
        let [part, newest, previous] =
            ["part", "current", "previous"].map(|it| self.folder.join(it));
        let file = File::create(&part)?;
        profile_format::write(profile, BufWriter::new(&file))?;
        file.sync_all()?;
        if std::mem::take(&mut self.newest_is_whole) && newest.exists() {
            fs::rename(&newest, previous)?;
        }
        fs::rename(part, self.interim.as_ref().unwrap_or(&newest))?;
        self.newest_is_whole = self.interim.is_none();
        File::open(&self.folder)?.sync_all()?;
        self.merged.drain(..).for_each(|it| remove_or_warn(&it));
        self.is_behind = false;
        Ok(())
    }
}
