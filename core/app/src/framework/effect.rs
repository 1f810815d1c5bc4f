//! All that an update can ask for. `runtime/state.rs` carries these out, in order.

use std::any::Any;
use std::sync::Arc;

use grows_session::Message;
use grows_sound::Effect as Sound;
use grows_storage::Profile;
use grows_ui::PlatformRequest;

use crate::framework::action::{Action, AnyAction, AppEvent};
use crate::framework::notice::{Notice, NoticeKind};
use crate::framework::offscreen::Drawing;
use crate::framework::route::RouteChange;
use crate::framework::storage_job::StorageJob;

pub(crate) enum Effect {
    /// Runs an action, and all of its effects before the next one here.
    Dispatch(AnyAction),
    Publish(AppEvent),
    /// Replaces the feature state of this type.
    SetState(Arc<dyn Any + Send + Sync>),
    Send(Message),
    Navigate(RouteChange),
    /// Leaves the world for Home, and saves it.
    GoHome,
    /// Goes home if neither a world nor a page is in view.
    GoHomeIfBlank,
    /// Closes the pages, and shows the world that is in memory.
    ShowWorld,
    Notify(Notice),
    /// Takes the banner away if it is of such a kind. A deletion that it offered to undo is carried out.
    DismissIf(fn(NoticeKind) -> bool),
    /// Takes the banner away, and keeps the save that it says was deleted.
    CancelDeletion,
    /// The profile is stored if this changes it.
    EditProfile(Box<dyn FnOnce(&mut Profile)>),
    Store(StorageJob),
    Autosave,
    DrawOffscreen(Drawing),
    Sound(Sound),
    /// A light tap, if the player wants haptics.
    Haptic,
    Platform(PlatformRequest),
    /// Lets the desktop window close.
    Quit,
}

pub(crate) fn edit_profile(edit: impl FnOnce(&mut Profile) + 'static) -> Effect {
    Effect::EditProfile(Box::new(edit))
}

/// A list of effects, from effects, actions, the values that effects wrap, and `Option`s and `Vec`s of those.
macro_rules! effects {
    ($($part:expr),+ $(,)?) => {{
        let mut list = Vec::new();
        $($crate::framework::effect::Effects::add_to($part, &mut list);)+
        list
    }};
}

pub(crate) use effects;

/// What `effects!` accepts.
pub(crate) trait Effects {
    fn add_to(self, list: &mut Vec<Effect>);
}

impl<A: Action> Effects for A {
    fn add_to(self, list: &mut Vec<Effect>) {
        list.push(Effect::Dispatch(AnyAction::new(self)));
    }
}

impl<T: Effects> Effects for Option<T> {
    fn add_to(self, list: &mut Vec<Effect>) {
        self.into_iter().for_each(|it| it.add_to(list));
    }
}

impl<T: Effects> Effects for Vec<T> {
    fn add_to(self, list: &mut Vec<Effect>) {
        self.into_iter().for_each(|it| it.add_to(list));
    }
}

macro_rules! wrapped_by {
    ($($value:ty => $wrap:expr),*) => {$(
        impl Effects for $value {
            fn add_to(self, list: &mut Vec<Effect>) { list.push($wrap(self)); }
        }
    )*};
}

wrapped_by!(
    Effect => std::convert::identity, AppEvent => Effect::Publish, Message => Effect::Send,
    RouteChange => Effect::Navigate, Notice => Effect::Notify, StorageJob => Effect::Store,
    Sound => Effect::Sound, PlatformRequest => Effect::Platform
);
