//! What the simulation's thread publishes of the world.

use std::sync::Arc;

use grows_quest::{Quest, Run, View};
use grows_render::{Camera, Scene, Selection};
use grows_sim::dive::Dive;
use grows_sim::{Census, Score, Settings, World};

use crate::happenings::Listener;
use crate::inspection::{Inspection, Probe};
use crate::overview::Overview;
use crate::rewind::Past;
use crate::{Happening, Timeline, Wild};

/// What the player wants to see of the world.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Wish {
    pub(crate) camera: Camera,
    pub(crate) selection: Selection,
    pub(crate) probe: Option<Probe>,
    pub(crate) wants_overview: bool,
    /// A chapter words its lines to suit.
    pub(crate) is_one_handed: bool,
}

/// All that is known of the world outside the simulation's thread.
pub(crate) struct Reading {
    pub(crate) wish: Wish,
    /// Changes whenever the world does: by a minute, a command or a rewind.
    pub(crate) revision: u64,
    pub(crate) scene: Scene,
    pub(crate) settings: Arc<Settings>,
    pub(crate) size: (u32, u32),
    pub(crate) minute: u32,
    pub(crate) sunlight: u32,
    pub(crate) census: Census,
    pub(crate) score: Score,
    pub(crate) inspection: Option<Inspection>,
    pub(crate) overview: Option<Overview>,
    pub(crate) timeline: Arc<Timeline>,
    /// `None` in Classic.
    pub(crate) wild: Option<Wild>,
    pub(crate) dive: Option<Arc<Dive>>,
    pub(crate) quest: Option<(Quest, Arc<View>)>,
    /// In view, since the last reading.
    pub(crate) doings: Vec<Happening>,
    /// The world has changed since.
    pub(crate) outdated: bool,
    pub(crate) drawn: bool,
}

/// Makes one world's readings, each sharing with the last what has not changed.
pub(crate) struct Reader {
    settings: Arc<Settings>,
    scene: Option<Scene>,
    /// With the revision that it is of. It scans the map, which the camera's moving is no reason for.
    census: Option<(Census, u64)>,
    overview: Option<Overview>,
    timeline: Option<Arc<Timeline>>,
    wild: Option<Wild>,
    /// With the revision and the hands that it is for.
    quest_view: Option<(Arc<View>, (u64, bool))>,
    listener: Listener,
}

impl Reader {
    pub(crate) fn of(world: &World) -> Self {
        Self {
            settings: Arc::new(world.settings().clone()),
            scene: None,
            census: None,
            overview: None,
            timeline: None,
            wild: None,
            quest_view: None,
            listener: Listener::of(world),
        }
    }

    /// Has the next reading remake what is otherwise allowed to be some minutes old.
    pub(crate) fn look_afresh(&mut self) {
        self.overview = None;
        self.wild.iter_mut().for_each(Wild::expire_survey);
    }

    pub(crate) fn timeline(&mut self, past: &Past) -> Arc<Timeline> {
        let timeline = past.timeline();
        self.timeline.take_if(|old| **old != timeline);
        Arc::clone(self.timeline.get_or_insert_with(|| Arc::new(timeline)))
    }

    /// A chapter's view finds a path, so the camera's moving is no reason to make it again.
    fn quest_view(&mut self, run: &Run, world: &World, key: (u64, bool)) -> Arc<View> {
        let view = match self.quest_view.take() {
            Some((old, old_key)) if old_key == key => old,
            old => {
                let view = run.view(world, key.1);
                let same = old.map(|it| it.0).filter(|old| **old == view);
                same.unwrap_or_else(|| Arc::new(view))
            }
        };
        self.quest_view = Some((Arc::clone(&view), key));
        view
    }

    pub(crate) fn read(
        &mut self,
        world: &World,
        run: Option<&Run>,
        past: &Past,
        revision: u64,
        wish: Wish,
    ) -> Reading {
        let scene = Scene::capture(world, &wish.camera, wish.selection, self.scene.as_ref());
        self.census.take_if(|it| it.1 != revision);
        let (census, _) = (self.census).get_or_insert_with(|| (world.census(), revision));
        let census = census.clone();
        self.overview = (wish.wants_overview).then(|| Overview::of(world, self.overview.take()));
        self.wild = Wild::of(world, &census, self.wild.as_ref());
        Reading {
            wish,
            revision,
            scene: self.scene.insert(scene).clone(),
            settings: Arc::clone(&self.settings),
            size: (world.width(), world.height()),
            minute: world.minute(),
            sunlight: world.sunlight(),
            score: world.score(),
            census,
            inspection: None,
            overview: self.overview.clone(),
            timeline: self.timeline(past),
            wild: self.wild.clone(),
            dive: world.dive().cloned().map(Arc::new),
            quest: run.map(|run| {
                let key = (revision, wish.is_one_handed);
                (run.quest(), self.quest_view(run, world, key))
            }),
            doings: self.listener.listen(world, &wish.camera),
            outdated: false,
            drawn: false,
        }
    }
}
