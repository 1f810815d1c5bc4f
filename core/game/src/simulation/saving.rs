//! When a save is begun, and how its outcome is told.

use std::io::BufWriter;
use std::sync::Arc;

use super::{Simulation, catching_panics};
use crate::SavePlace;
use crate::game::Shared;
use crate::save::Contents;
use crate::state::WriteRequest;
use crate::text::Phrase;

/// A save that has been asked for.
pub(super) struct Request {
    place: SavePlace,
    announce: bool,
}

impl Simulation {
    /// If the scribe still holds a large copy, minutes go on until it has let go, or an order comes.
    pub(super) fn save(&mut self, place: SavePlace, announce: bool) {
        self.waiting_save = Some(Request { place, announce });
        self.hear_scribe();
    }

    pub(super) fn hear_scribe(&mut self) {
        let mut has_room = true;
        if let Some(play) = &mut self.play {
            play.past.collect();
            play.publish_timeline(&self.shared);
            has_room = play.past.has_room_to_copy(&play.world);
        }
        if has_room {
            self.begin_waiting_save();
        }
    }

    /// Copies the world between minutes, and leaves compressing and writing to the scribe.
    pub(super) fn begin_waiting_save(&mut self) {
        let Some(Request { place, announce }) = self.waiting_save.take() else {
            return;
        };
        let Some(play) = &mut self.play else {
            let complaint = announce.then(|| Phrase::NothingToSave.text().to_owned());
            return report(&self.shared, complaint.map_or(Ok(()), Err), false);
        };
        // Made first, so that even a panic from here on is reported as a failed save.
        let verdict = Verdict {
            shared: Arc::clone(&self.shared),
            announce,
            outcome: Err(String::new()),
        };
        play.catch_up(&self.shared);
        play.log_act();
        let (session, hidden) = self.shared.change(|state| (state.session(), state.hidden));
        let (world, run) = (&play.world, play.run.as_ref());
        // With nobody watching there is no need for a copy, whose memory may be just what is short.
        if hidden || !play.past.memory.allows_a_copy(play.seek.is_some()) {
            let contents = catching_panics(|| Contents::of(world, Some(session)).with_quest(run));
            let outcome = contents.and_then(|it| play.past.save_at_once(it, place));
            play.publish_timeline(&self.shared);
            return verdict.tell(outcome);
        }
        play.past.wait_for_room_to_copy(world);
        match catching_panics(|| Contents::copied(world, Some(session), &self.workers)) {
            Ok(copy) => (play.past).save(world, copy.with_quest(run), place, |it| verdict.tell(it)),
            Err(cause) => verdict.tell(Err(cause)),
        }
    }

    /// Writes the world straight to a file, apart from its slot and its past.
    pub(super) fn write(&mut self, WriteRequest { file, name, reply }: WriteRequest) {
        let Some(play) = &mut self.play else {
            return;
        };
        play.catch_up(&self.shared);
        let session = self.shared.lock().session();
        let mut contents = Contents::of(&play.world, Some(session)).with_quest(play.run.as_ref());
        contents.name = Some(name);
        _ = reply.send(contents.write(BufWriter::new(file)));
    }

    pub(super) fn finish_saving(&mut self) {
        self.begin_waiting_save();
        if let Some(play) = &mut self.play {
            play.past.finish_writing();
        }
    }
}

/// Reports when it is dropped, so that nobody waits for ever for a save.
struct Verdict {
    shared: Arc<Shared>,
    announce: bool,
    outcome: Result<(), String>,
}

impl Verdict {
    fn tell(mut self, outcome: Result<(), String>) {
        self.outcome = outcome;
    }
}

impl Drop for Verdict {
    fn drop(&mut self) {
        report(&self.shared, self.outcome.clone(), self.announce);
    }
}

fn report(shared: &Shared, outcome: Result<(), String>, announce: bool) {
    shared.announce(|state| {
        state.unfinished_saves -= 1;
        match outcome {
            Ok(()) if announce => state.tell(Phrase::Saved.text().to_owned(), false),
            Ok(()) => {}
            Err(cause) => state.tell(Phrase::SaveFailed.fill(&[("cause", &cause)]), true),
        }
    });
}
