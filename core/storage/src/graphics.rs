//! Switches graphics driver after a crash, since some Android drivers kill the process. State is kept in
//! empty marker files.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Exists from starting a driver until it has drawn or shut down. If it is found at launch, the driver
/// crashed.
const ON_TRIAL: &str = "on-trial";
/// Each exists while its driver has a window.
const VULKAN_IN_USE: &str = "vulkan-in-use";
const GLES_IN_USE: &str = "gles-in-use";
const COMPATIBLE: &str = "compatible";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    Vulkan,
    /// What Settings calls compatible graphics.
    Gles,
}

#[derive(Clone)]
pub struct Graphics {
    folder: PathBuf,
    cache_folder: PathBuf,
    has_two_drivers: bool,
}

impl Graphics {
    pub fn new(storage_folder: &Path, cache_folder: &Path, has_two_drivers: bool) -> Self {
        Self {
            folder: storage_folder.join("graphics"),
            cache_folder: cache_folder.to_owned(),
            has_two_drivers,
        }
    }

    /// The folder for the driver's pipeline cache.
    pub fn cache_folder(&self) -> &Path {
        &self.cache_folder
    }

    pub fn recall_last_exit(&self, was_native_crash: bool) {
        self.end_trial();
        for (name, was_compatible) in [(VULKAN_IN_USE, false), (GLES_IN_USE, true)] {
            if was_native_crash && self.folder.join(name).exists() {
                self.mark(COMPATIBLE, !was_compatible);
            }
        }
        self.set_in_use(None);
    }

    pub fn set_in_use(&self, driver: Option<Driver>) {
        self.mark(VULKAN_IN_USE, driver == Some(Driver::Vulkan));
        self.mark(GLES_IN_USE, driver == Some(Driver::Gles));
    }

    /// The driver to try first, if there is a choice. Unless [`Self::end_trial`] follows, the next launch
    /// prefers the other.
    pub fn begin_trial(&self) -> Option<Driver> {
        let is_compatible = self.is_compatible()?;
        self.mark(COMPATIBLE, is_compatible);
        self.mark(ON_TRIAL, true);
        Some(if is_compatible {
            Driver::Gles
        } else {
            Driver::Vulkan
        })
    }

    /// Records that the driver drew a frame or shut down without crashing.
    pub fn end_trial(&self) {
        self.mark(ON_TRIAL, false);
    }

    /// `None` on a device with only one driver.
    pub fn is_compatible(&self) -> Option<bool> {
        let is_marked = |name| self.folder.join(name).exists();
        self.has_two_drivers
            .then(|| is_marked(COMPATIBLE) != is_marked(ON_TRIAL))
    }

    pub fn set_compatible(&self, compatible: bool) {
        self.mark(COMPATIBLE, compatible);
        self.end_trial();
    }

    /// Creates or removes a marker file. A failure is only logged, so that it never prevents drawing.
    fn mark(&self, name: &str, is_so: bool) {
        let path = self.folder.join(name);
        let marked: io::Result<()> = match (path.exists(), is_so) {
            (false, true) => fs::create_dir_all(&self.folder).and_then(|()| fs::write(&path, "")),
            (true, false) => fs::remove_file(&path),
            _ => Ok(()),
        };
        if let Err(cause) = marked {
            log::warn!("cannot change {}: {cause}", path.display());
        }
    }
}
