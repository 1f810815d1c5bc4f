//! A file that is being made to share, in steps on the storage worker, and the dialog that shows how far it is.

use std::fs::File;
use std::io;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Weak};

use grows_save::SaveError;
use grows_scene::Picture;
use grows_storage::{Library, names};

use crate::framework::offscreen::{Drawing, Subject};
use crate::framework::prelude::*;

struct MakingPage {
    title: String,
    percent: Arc<AtomicU8>,
}

impl Route for MakingPage {
    fn kind(&self) -> RouteKind {
        RouteKind::Dialog
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let percent = self.percent.load(Ordering::Relaxed);
        let share = (percent > 0).then(|| f32::from(percent) / 100.0);
        let cancel = ui.leave(t!("cancel"));
        ui.page(&self.title, vec![PageRow::Progress { share }])
            .with_actions([cancel])
    }
}

#[derive(Clone)]
pub(super) struct Making {
    /// The dialog owns it, so closing the dialog cancels the steps that are left.
    percent: Weak<AtomicU8>,
    file_stem: String,
    message: String,
}

type Step = io::Result<Vec<Effect>>;

impl Making {
    /// Also returns the change that opens the dialog. The file is named after `name`, and sent with `message`.
    pub(super) fn begin(title: String, name: &str, message: String) -> (Self, RouteChange) {
        let percent = Arc::default();
        let making = Self {
            percent: Arc::downgrade(&percent),
            file_stem: names::file_stem(name),
            message,
        };
        (making, push(MakingPage { title, percent }))
    }

    pub(super) fn set_progress(&self, done: usize, whole: usize) {
        if let Some(percent) = self.percent.upgrade() {
            percent.store((100 * done / whole.max(1)) as u8, Ordering::Relaxed);
        }
    }

    pub(super) fn job(
        &self,
        step: impl FnOnce(&Self, &Library) -> Step + Send + 'static,
    ) -> StorageJob {
        let making = self.clone();
        StorageJob::Run(Box::new(move |library| {
            if making.percent.strong_count() == 0 {
                return Vec::new();
            }
            step(&making, library).unwrap_or_else(|cause| {
                let cause = text::save_error(&cause.into());
                let notice = Notice::new(NoticeKind::Problem, t!("share-failed", cause = cause));
                effects![RouteChange::close::<MakingPage>(), notice]
            })
        }))
    }

    /// Has the shell draw `subject`, and then does `step` as a job.
    pub(super) fn draw(
        &self,
        subject: Subject,
        step: impl FnOnce(&Self, &Library, Picture) -> Step + Send + 'static,
    ) -> Effect {
        let making = self.clone();
        let then = Box::new(move |drawn: Result<Picture, String>| {
            making.job(|making, library| step(making, library, drawn.map_err(io::Error::other)?))
        });
        Effect::DrawOffscreen(Drawing { subject, then })
    }

    /// The last step: writes the file, closes the dialog and opens the share sheet.
    pub(super) fn share(
        &self,
        library: &Library,
        extension: &str,
        write: impl FnOnce(&File) -> io::Result<()>,
    ) -> Step {
        let name = format!("{}.{extension}", self.file_stem);
        let path = library.put_in_outbox(&name, |file| Ok(write(file)?));
        let path = path.map_err(|cause| match cause {
            SaveError::System(cause) => cause,
            other => io::Error::other(text::save_error(&other)),
        })?;
        if self.percent.strong_count() == 0 {
            return Ok(Vec::new());
        }
        let request = PlatformRequest::Share {
            path: path.to_string_lossy().into_owned(),
            text: self.message.clone(),
        };
        Ok(effects![RouteChange::close::<MakingPage>(), request])
    }
}
