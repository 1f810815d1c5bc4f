//! Bringing a world into play, and letting go of it.

use std::ops::ControlFlow;
use std::sync::Arc;

use grows_quest::Run;
use grows_render::MapBounds;
use grows_sim::{RULES_VERSION, World};

use super::diving::Link;
use super::{Play, Simulation};
use crate::frame::Animation;
use crate::pace::Pace;
use crate::reading::Wish;
use crate::rewind::Past;
use crate::rig::Rig;
use crate::save::{Loaded, Session};
use crate::state::{Opening, Source, State};
use crate::text::Phrase;
use crate::{RewindStore, Viewpoint, quest, serial};

/// A dive that has no camera saved with it swoops in from here.
const OVER_THE_CELL_DP: f64 = 14.0;

impl Simulation {
    pub(super) fn close(&mut self) {
        self.finish_saving();
        self.play = None;
        self.shared.announce(|state| {
            (state.reading, state.stroke) = (None, None);
            state.forget_dive();
        });
    }

    pub(super) fn open(&mut self, source: Source, store: RewindStore, ticket: u64) {
        if wanted(&mut self.shared.lock(), ticket).is_none() {
            return;
        }
        self.finish_saving();
        let is_new = !matches!(source, Source::Load(_));
        let loaded = match source {
            Source::Generate(settings) => {
                World::generate_watched(&settings, &mut |percent| self.report(ticket, percent))
                    .map(|world| Ok(Loaded::fresh(world)))
            }
            Source::Quest(quest) => {
                let (run, world) = Run::begin(quest);
                let mut loaded = Loaded::fresh(world);
                loaded.quest = Some(run);
                Some(Ok(loaded))
            }
            Source::Load(place) => Some(place.load()),
        };
        match loaded {
            Some(Ok(loaded)) => {
                let is_replayable = loaded.rules_version == RULES_VERSION
                    && !loaded.world.tools_used()
                    && loaded.quest.is_none();
                // What a quest stages is in no log.
                let store = loaded.quest.as_ref().map_or(store, |_| RewindStore::NONE);
                let (scribe, workers) = (Arc::clone(&self.scribe), Arc::clone(&self.workers));
                let mut past = Past::of(&loaded.world, is_replayable, store, scribe, workers);
                if let Some(stamp) = loaded.stamp {
                    past.recall(stamp);
                }
                self.enter(loaded, past, is_new, ticket);
            }
            Some(Err(cause)) => self.shared.announce(|state| {
                if state
                    .opening
                    .take_if(|opening| opening.ticket == ticket)
                    .is_some()
                {
                    state.tell(Phrase::LoadFailed.fill(&[("cause", &cause)]), true);
                }
            }),
            None => {}
        }
    }

    fn report(&self, ticket: u64, percent: u8) -> ControlFlow<()> {
        let mut flow = ControlFlow::Break(());
        self.shared.announce(|state| {
            if let Some(opening) = wanted(state, ticket) {
                opening.percent = Some(percent);
                flow = ControlFlow::Continue(());
            }
        });
        flow
    }

    /// Puts a world in play, all at once, so that no frame mixes it with the one before.
    fn enter(&mut self, loaded: Loaded, past: Past, is_new: bool, ticket: u64) {
        let mut remark = loaded.remark();
        let map = MapBounds::of_map(loaded.world.width(), loaded.world.height());
        let (mut rig, wish) = self
            .shared
            .change(|state| (state.rig.clone(), state.wish()));
        let mut session = (loaded.session).unwrap_or_else(|| first_session(&loaded, &rig));
        rig.look_at(map, session.viewpoint);
        let mut play = Play::new(loaded.world, loaded.quest, past);
        // A fallback save, or one that version 0.1 left rewound, has a future that is in no save.
        if let Some(latest) = play.past.unkept_future()
            && let Err(cause) = play.keep_future(latest, session, &mut |it| self.report(ticket, it))
        {
            remark = Some(Phrase::FutureAtRisk.fill(&[("cause", &cause)]));
            session.paused = true;
        }
        let cell = play.world.dive().map(|it| it.cell());
        let awake_at = cell.filter(|it| it.is_awake).map(|it| it.at);
        // Nobody's thumbs are ready for a dive that was left half way.
        session.paused |= awake_at.is_some() && !is_new;
        play.link = awake_at.map(|_| Link::new(serial::unique(), is_new));
        let handover = play.handover();
        let reading = play.read(Wish {
            camera: rig.camera(),
            probe: None,
            ..wish
        });

        // Whichever world is left over is freed outside the lock.
        let (mut spare, mut has_entered) = (Some(play), false);
        self.shared.announce(|state| {
            let Some(opening) = state.opening.take_if(|it| it.ticket == ticket) else {
                return;
            };
            std::mem::swap(&mut self.play, &mut spare);
            has_entered = true;
            if !opening.pause_chosen {
                state.paused = session.paused;
            }
            state.rig.look_at(map, session.viewpoint);
            state.animation = Animation::default();
            state.pace = Pace::default();
            (state.ended, state.lookout) = (false, None);
            state.forget_pointers();
            state.forget_dive();
            if let Some((handover, at)) = handover.zip(awake_at) {
                state.swoop(handover.ticket, at.into());
                state.adopt(handover);
            }
            state.show(reading);
            (state.failure, state.notice, state.news) = (None, None, None);
            (state.remark, state.seek_warning) = (None, None);
            if let Some(remark) = remark {
                state.tell(remark, true);
            }
        });
        drop(spare);
        if let Some(play) = self.play.as_mut().filter(|_| has_entered) {
            play.past.move_in(&play.world);
            play.publish_timeline(&self.shared);
        }
    }
}

/// For a world that nobody has looked at yet.
fn first_session(loaded: &Loaded, rig: &Rig) -> Session {
    let challenge = loaded.quest.as_ref().and_then(|it| it.quest().challenge());
    let viewpoint = match (challenge, loaded.world.dive()) {
        (Some(challenge), _) => quest::showing(challenge.opening_shot(), rig),
        (None, Some(dive)) => Viewpoint {
            centre: dive.cell().at.into(),
            cell_dp: OVER_THE_CELL_DP,
        },
        (None, None) => Viewpoint::opening(&loaded.world),
    };
    Session {
        viewpoint,
        paused: challenge.is_some(),
    }
}

fn wanted(state: &mut State, ticket: u64) -> Option<&mut Opening> {
    state
        .opening
        .as_mut()
        .filter(|opening| opening.ticket == ticket)
}
