//! Remembers that a driver took the process down with it, as some Android drivers do.

use std::path::{Path, PathBuf};
use std::{fs, io};

use grows_render::Backend;

use super::DeviceFacts;

/// There from the moment that a driver is started until it has proved itself.
const ON_TRIAL: &str = "on-trial";
/// Each is there for as long as its driver has a window.
const VULKAN_IN_USE: &str = "vulkan-in-use";
const GLES_IN_USE: &str = "gles-in-use";
const COMPATIBLE: &str = "compatible";

/// Which graphics drivers to try on this device.
#[derive(Clone)]
pub struct Graphics {
    folder: PathBuf,
    cache_folder: PathBuf,
}

impl Graphics {
    pub(super) fn new(facts: &DeviceFacts) -> Self {
        Self {
            folder: Path::new(&facts.storage_folder).join("graphics"),
            cache_folder: facts.cache_folder.clone().into(),
        }
    }

    /// For what a driver compiles.
    pub fn cache_folder(&self) -> &Path {
        &self.cache_folder
    }

    pub(super) fn recall_last_exit(&self, was_native_crash: bool) {
        self.end_trial();
        for (name, was_compatible) in [(VULKAN_IN_USE, false), (GLES_IN_USE, true)] {
            if was_native_crash && self.folder.join(name).exists() {
                self.mark(COMPATIBLE, !was_compatible);
            }
        }
        self.set_in_use(None);
    }

    pub fn set_in_use(&self, backend: Option<Backend>) {
        self.mark(VULKAN_IN_USE, backend == Some(Backend::Vulkan));
        self.mark(GLES_IN_USE, backend == Some(Backend::Gles));
    }

    /// The drivers to try, best first. Unless [`Self::end_trial`] follows, the next has the other first.
    pub fn begin_trial(&self) -> Vec<Backend> {
        let mut backends = Backend::preferred();
        if let Some(compatible) = self.is_compatible() {
            if compatible {
                backends.reverse();
            }
            self.mark(COMPATIBLE, compatible);
            self.mark(ON_TRIAL, true);
        }
        backends
    }

    /// The driver has drawn or been put away, and the process lives.
    pub fn end_trial(&self) {
        self.mark(ON_TRIAL, false);
    }

    /// `None` on a device with only one driver.
    pub(super) fn is_compatible(&self) -> Option<bool> {
        let is_marked = |name| self.folder.join(name).exists();
        (Backend::preferred() == [Backend::Vulkan, Backend::Gles])
            .then(|| is_marked(COMPATIBLE) != is_marked(ON_TRIAL))
    }

    pub(super) fn set_compatible(&self, compatible: bool) {
        self.mark(COMPATIBLE, compatible);
        self.end_trial();
    }

    /// Drawing matters more than remembering, so a failure is only logged.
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
