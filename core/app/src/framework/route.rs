//! Pages, and the stack of those that are open.

use std::any::{Any, TypeId};
use std::hash::Hash;
use std::sync::Arc;

use grows_session::Message;
use grows_ui::Page;

use crate::framework::action::Action;
use crate::framework::builder::ScreenBuilder;
use crate::framework::context::Context;
use crate::framework::effect::{Effect, effects};
use crate::framework::notice::DISMISS_WORLD_NEWS;

/// A page that can be opened. Its fields say which world, lineage or quest it is about.
pub(crate) trait Route: Any + Send + Sync {
    fn page(&self, ui: &mut ScreenBuilder) -> Page;

    fn kind(&self) -> RouteKind {
        RouteKind::Full
    }

    /// What [`Visit`] does first.
    fn prepare(&self, _: &Context) -> Vec<Effect> {
        Vec::new()
    }

    /// What Back does while it is in front.
    fn back(&self) -> Vec<Effect> {
        effects![RouteChange::Pop, Effect::GoHomeIfBlank]
    }

    /// Whether it closes when another page is visited.
    fn gives_way(&self) -> bool {
        self.kind() == RouteKind::Panel
    }

    /// Whether it stays open when a world comes into view, as news from the device or another app does.
    fn outlasts_opening(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RouteKind {
    Home,
    Full,
    /// A card beside the live map.
    Panel,
    Dialog,
    /// A card over a small world of its own, which [`StorageJob::FillDish`](crate::framework::storage_job::StorageJob) sets up.
    Dish,
    /// A dialog that leaves the HUD in view behind it.
    Alert,
}

pub(crate) enum RouteChange {
    Push(Arc<dyn Route>),
    /// Takes the place of a page that gives way. If that is of the same type, it only closes.
    Show(Arc<dyn Route>),
    /// Closes any panel and goes in front, unless a page of its type is open.
    Interrupt(Arc<dyn Route>),
    /// Closes any panel, and goes behind the other pages.
    PushBehind(Arc<dyn Route>),
    /// Gives the page in front new fields.
    Update(Arc<dyn Route>),
    Pop,
    /// Closes every page of this type.
    Close(TypeId),
    Clear,
}

impl RouteChange {
    pub(crate) fn close<R: Route>() -> Self {
        Self::Close(TypeId::of::<R>())
    }
}

#[derive(Default)]
pub(crate) struct RouteStack {
    routes: Vec<Arc<dyn Route>>,
    /// Rises whenever a page opens or closes.
    revision: u64,
}

fn type_of(route: &Arc<dyn Route>) -> TypeId {
    (&**route as &dyn Any).type_id()
}

impl RouteStack {
    /// The one in front is last.
    pub(crate) fn all(&self) -> &[Arc<dyn Route>] {
        &self.routes
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.routes.is_empty()
    }

    /// The page in front, if it is of this type.
    pub(crate) fn front<R: Route>(&self) -> Option<&R> {
        (&**self.routes.last()? as &dyn Any).downcast_ref()
    }

    pub(crate) fn find<R: Route>(&self) -> Option<&R> {
        let mut front_to_back = self.routes.iter().rev();
        front_to_back.find_map(|it| (&**it as &dyn Any).downcast_ref())
    }

    pub(crate) fn contains<R: Route>(&self) -> bool {
        self.find::<R>().is_some()
    }

    /// Home is open, with nothing in front of it.
    pub(crate) fn is_at_home(&self) -> bool {
        matches!(&self.routes[..], [only] if only.kind() == RouteKind::Home)
    }

    pub(crate) fn shows_dish(&self) -> bool {
        self.routes.iter().any(|it| it.kind() == RouteKind::Dish)
    }

    pub(crate) fn retain(&mut self, stays: impl Fn(&Arc<dyn Route>) -> bool) {
        let count = self.routes.len();
        self.routes.retain(stays);
        self.revision += u64::from(self.routes.len() != count);
    }

    pub(crate) fn apply(&mut self, change: RouteChange) {
        let count = self.routes.len();
        match change {
            RouteChange::Push(route) => self.routes.push(route),
            RouteChange::Show(route) => {
                let replaced = self.routes.pop_if(|it| it.gives_way());
                self.revision += 1;
                if replaced.is_none_or(|it| type_of(&it) != type_of(&route)) {
                    self.routes.push(route);
                }
            }
            RouteChange::Interrupt(route)
                if self.routes.iter().any(|it| type_of(it) == type_of(&route)) => {}
            RouteChange::Interrupt(route) => {
                self.retain(|it| it.kind() != RouteKind::Panel);
                self.routes.push(route);
            }
            RouteChange::PushBehind(route) => {
                self.retain(|it| it.kind() != RouteKind::Panel);
                self.routes.insert(0, route);
            }
            RouteChange::Update(route) => {
                self.routes.pop();
                self.routes.push(route);
            }
            RouteChange::Pop => _ = self.routes.pop(),
            RouteChange::Close(closed) => self.retain(|it| type_of(it) != closed),
            RouteChange::Clear => self.routes.clear(),
        }
        self.revision += u64::from(self.routes.len() != count);
    }
}

pub(crate) fn push(route: impl Route) -> RouteChange {
    RouteChange::Push(Arc::new(route))
}

pub(crate) fn interrupt(route: impl Route) -> RouteChange {
    RouteChange::Interrupt(Arc::new(route))
}

pub(crate) fn update_front(route: impl Route) -> RouteChange {
    RouteChange::Update(Arc::new(route))
}

/// The action that opens a page.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Visit<R>(pub R);

impl<R: Route + Clone + Hash> Action for Visit<R> {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        visit(self.0, cx)
    }
}

/// What [`Visit`] does, for a page that cannot be hashed.
pub(crate) fn visit(route: impl Route, cx: &Context) -> Vec<Effect> {
    // A panel and the inspector's card share one place on the screen.
    let close_inspector = (route.kind() == RouteKind::Panel).then_some(Message::DropPick);
    let prepare = route.prepare(cx);
    let show = RouteChange::Show(Arc::new(route));
    effects![prepare, DISMISS_WORLD_NEWS, close_inspector, show]
}

/// The action that closes the page at this depth.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Leave(pub usize);

impl Action for Leave {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        let route = cx.routes.all().get(self.0);
        effects![route.map(|it| it.back())]
    }
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct GoHome;

impl Action for GoHome {
    fn effects(self, _: &Context) -> Vec<Effect> {
        vec![Effect::GoHome]
    }
}
