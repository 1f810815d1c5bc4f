//! Actions, which are what controls do, and events, which features listen for.

use std::any::TypeId;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;

use grows_session::{Message, SessionEvent};
use grows_sim::Design;

use crate::framework::context::Context;
use crate::framework::effect::{Effect, effects};
use crate::framework::storage_job::Wanted;

/// What a feature remembers between screens. It starts as its default, and needs no registering.
pub(crate) trait FeatureState: Clone + Default + Send + Sync + 'static {}

impl<T: Clone + Default + Send + Sync + 'static> FeatureState for T {}

/// Something that a control does. Its hash is the control's id.
pub(crate) trait Action: Clone + Hash + Send + Sync + 'static {
    /// Returns all that it wants done.
    fn effects(self, cx: &Context) -> Vec<Effect>;

    /// False if it has a sound of its own, or should have none.
    fn clicks(&self) -> bool {
        true
    }
}

/// An [`Action`] that may also change its own feature's state.
pub(crate) trait StatefulAction: Clone + Hash + Send + Sync + 'static {
    type State: FeatureState;

    fn update(self, state: &mut Self::State, cx: &Context) -> Vec<Effect>;

    fn clicks(&self) -> bool {
        true
    }
}

impl<A: StatefulAction> Action for A {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        with_state(cx, |state| self.update(state, cx))
    }

    fn clicks(&self) -> bool {
        StatefulAction::clicks(self)
    }
}

type EffectsFn = dyn Fn(&Context) -> Vec<Effect> + Send + Sync;

/// An action of any feature.
#[derive(Clone)]
pub(crate) struct AnyAction {
    pub id: u64,
    pub clicks: bool,
    pub effects: Arc<EffectsFn>,
}

impl AnyAction {
    pub(crate) fn new<A: Action>(action: A) -> Self {
        Self {
            id: id_of(&action),
            clicks: action.clicks(),
            effects: Arc::new(move |cx| action.clone().effects(cx)),
        }
    }
}

/// News for any feature that cares, so that the one it comes from need not import them.
pub(crate) enum AppEvent {
    /// A screen is about to be built, as something may have changed.
    Refresh,
    Session(SessionEvent),
    /// At launch, and after a backup has been merged into it.
    ProfileLoaded,
    WorldOpened(Wanted),
    WentHome,
    /// The player moved or tapped the map.
    Gesture(Message),
    DesignReleased,
    /// The player has accepted a creature's code.
    CreatureReceived(Design),
    LastDesignDeleted,
}

/// A feature's state that follows events. It must be listed in `features::LISTENERS`.
pub(crate) trait Listener: FeatureState {
    fn on_event(&mut self, event: &AppEvent, cx: &Context) -> Vec<Effect>;
}

pub(crate) fn deliver<L: Listener>(event: &AppEvent, cx: &Context) -> Vec<Effect> {
    with_state(cx, |state: &mut L| state.on_event(event, cx))
}

/// Runs `update` on a copy of a feature's state. The first effect stores that copy.
fn with_state<S: FeatureState>(
    cx: &Context,
    update: impl FnOnce(&mut S) -> Vec<Effect>,
) -> Vec<Effect> {
    let mut state = S::clone(&cx.state());
    let effects = update(&mut state);
    effects![Effect::SetState(Arc::new(state)), effects]
}

/// An id that is good within one process. Equal values of different types have different ids.
pub(crate) fn id_of<T: Hash + 'static>(value: &T) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one((TypeId::of::<T>(), value))
}
