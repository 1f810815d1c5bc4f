//! The name, kills and young of the picked creature, and the record of those that the player has named.

use std::time::Duration;

use grows_session::Subject;
use grows_sim::{Design, MAX_NAME_CHARS};
use grows_storage::{NamedCreature, names};

use super::{sighting, sighting_card};
use crate::framework::prelude::*;

const MOST_NAMED: usize = 500;
/// A named creature's counts are stored no more often than this while it lives, as each time writes the profile.
const STORING_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Default)]
pub(crate) struct Watch {
    /// As of the last screen. It is in the profile only if the player has named it.
    pub creature: Option<NamedCreature>,
    pub was_followed: bool,
    pick_serial: u64,
    /// Its kills and young when it was picked.
    earlier: (u32, u32),
    is_named: bool,
    stored_at: Duration,
}

impl Listener for Watch {
    fn on_event(&mut self, event: &AppEvent, cx: &Context) -> Vec<Effect> {
        let now = match event {
            AppEvent::Refresh => picked(cx),
            AppEvent::WentHome => None,
            _ => return Vec::new(),
        };
        let serial = cx.session.pick_serial.unwrap_or(self.pick_serial);
        let (Some(now), Some(creature)) = (
            &now,
            self.creature
                .as_mut()
                .filter(|_| serial == self.pick_serial),
        ) else {
            let store = self.store();
            *self = now.map(|it| Self::of(it, serial, cx)).unwrap_or_default();
            return effects![store];
        };
        self.was_followed |= cx.session.is_following;
        let is_urgent = (creature.key, creature.has_died) != (now.key, now.has_died);
        (creature.key, creature.has_died) = (now.key, now.has_died);
        (creature.kills, creature.young) = (
            self.earlier.0.saturating_add(now.kills),
            self.earlier.1.saturating_add(now.young),
        );
        if !is_urgent && cx.now < self.stored_at + STORING_TIME {
            return Vec::new();
        }
        self.stored_at = cx.now;
        effects![self.store()]
    }
}

impl Watch {
    fn of(picked: NamedCreature, pick_serial: u64, cx: &Context) -> Self {
        let named = cx
            .profile
            .collection
            .named_creatures
            .iter()
            .find(|it| it.key == picked.key);
        Self {
            earlier: named.map_or((0, 0), |it| (it.kills, it.young)),
            is_named: named.is_some(),
            was_followed: cx.session.is_following,
            creature: Some(named.cloned().unwrap_or(picked)),
            pick_serial,
            stored_at: cx.now,
        }
    }

    pub(crate) fn is_named(&self) -> bool {
        self.is_named
    }

    fn store(&self) -> Option<Effect> {
        let creature = self.creature.clone().filter(|_| self.is_named)?;
        Some(edit_profile(move |profile| {
            let all = &mut profile.collection.named_creatures;
            if let Some(stored) = all.iter_mut().find(|it| is_same(it, &creature)) {
                *stored = creature;
            }
        }))
    }
}

fn is_same(one: &NamedCreature, other: &NamedCreature) -> bool {
    (&one.name, &one.sighting) == (&other.name, &other.sighting)
}

/// With a name made up from its id, and only what it has done since the tap.
fn picked(cx: &Context) -> Option<NamedCreature> {
    let inspection = cx.session.inspection()?;
    let (Subject::Creature(creature) | Subject::Vanished(creature)) = inspection.subject else {
        return None;
    };
    let heritage = creature.heritage?;
    let kind = Design {
        genes: heritage.genes,
        ..cx.session.wild()?.lineage(heritage.lineage)?.design()
    };
    Some(NamedCreature {
        name: names::given_name(creature.id),
        sighting: sighting(kind, cx),
        key: (
            cx.session.world.as_ref()?.settings.value("seed")?,
            creature.id,
        ),
        kills: inspection.kills,
        young: inspection.young,
        has_died: matches!(inspection.subject, Subject::Vanished(_)),
    })
}

#[derive(Clone, Hash)]
enum NameAction {
    Edit(String),
    Keep,
    /// By its name and key.
    Forget(String, (u64, u64)),
}

impl StatefulAction for NameAction {
    type State = Watch;

    fn update(self, state: &mut Watch, cx: &Context) -> Vec<Effect> {
        match (self, cx.routes.front::<NamePage>(), &mut state.creature) {
            (Self::Edit(typed), Some(_), _) => {
                effects![update_front(NamePage(names::bounded(&typed)))]
            }
            (Self::Keep, Some(page), Some(creature)) => {
                let Ok(name) = names::accept_within(&page.0, MAX_NAME_CHARS) else {
                    return Vec::new();
                };
                let old = creature.clone();
                (creature.name, state.is_named) = (name, true);
                let new = creature.clone();
                let store = edit_profile(move |profile| {
                    let all = &mut profile.collection.named_creatures;
                    all.retain(|it| !is_same(it, &old));
                    all.insert(0, new);
                });
                effects![store, RouteChange::Pop]
            }
            (Self::Forget(name, key), ..) => {
                state.is_named &= state.creature.as_ref().is_none_or(|it| it.key != key);
                let forget = edit_profile(move |it| {
                    it.collection
                        .named_creatures
                        .retain(|it| (&it.name, it.key) != (&name, key))
                });
                effects![forget, RouteChange::Pop]
            }
            _ => Vec::new(),
        }
    }
}

/// Asks for the picked creature's name. It holds what has been typed.
#[derive(Clone, Hash)]
pub(crate) struct NamePage(pub String);

impl Route for NamePage {
    fn kind(&self) -> RouteKind {
        RouteKind::Dialog
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let is_full = !ui.cx.state::<Watch>().is_named
            && ui.cx.profile.collection.named_creatures.len() >= MOST_NAMED;
        let refusal = names::accept_within(&self.0, MAX_NAME_CHARS)
            .err()
            .map(|it| it.to_string());
        let refusal = refusal.or_else(|| is_full.then(|| t!("named-too-many", limit = MOST_NAMED)));
        let keep = ui.control_if(refusal.is_none(), t!("designer-keep"), NameAction::Keep);
        let field = PageRow::Field {
            id: ui.on_edit(NameAction::Edit),
            label: t!("name"),
            help: refusal.unwrap_or_else(|| t!("named-help")),
            text: self.0.clone(),
            revision: 0,
        };
        ui.question(t!("named-ask"), vec![field], keep.primary())
    }
}

#[derive(Clone, Hash)]
struct ForgetPage(String, (u64, u64));

impl Route for ForgetPage {
    fn kind(&self) -> RouteKind {
        RouteKind::Dialog
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let forget = ui.control(t!("delete"), NameAction::Forget(self.0.clone(), self.1));
        ui.question(
            t!("named-forget", name = &self.0),
            Vec::new(),
            forget.destructive(),
        )
    }
}

pub(super) fn rows(ui: &mut ScreenBuilder) -> Vec<PageRow> {
    let all = &ui.cx.profile.collection.named_creatures;
    let mut rows = Vec::from_iter(all.is_empty().then(|| paragraph(t!("named-none"))));
    for it in all {
        let deeds = t!("named-deeds", kills = it.kills, young = it.young);
        let forget = Visit(ForgetPage(it.name.clone(), it.key));
        let more = Some(ui.button(t!("named-forget", name = &it.name), Glyph::Trash, forget));
        let badge = if it.has_died {
            t!("named-died")
        } else {
            String::new()
        };
        rows.push(
            Card {
                badge,
                more,
                ..sighting_card(ui, it.name.clone(), deeds, &it.sighting)
            }
            .into(),
        );
    }
    rows
}
