//! The field guide: what has evolved in any of the player's worlds, and the creatures that they have named.

mod named;

pub(crate) use named::{NamePage, Watch};

use std::time::SystemTime;

use grows_sim::{Design, Lineage};
use grows_storage::{Discovery, Sighting, unix_seconds};

use crate::features::tutorial::is_in_tutorial;
use crate::framework::prelude::*;

/// Lineages are counted no more often than this.
const SEARCH_MINUTES: u32 = 30;

#[derive(Clone, Default)]
pub(crate) struct Discoveries {
    searched_period: Option<u32>,
}

impl Listener for Discoveries {
    fn on_event(&mut self, event: &AppEvent, cx: &Context) -> Vec<Effect> {
        self.searched_period
            .take_if(|_| matches!(event, AppEvent::WorldOpened(_)));
        let (AppEvent::Refresh, Some(world), Some(wild)) =
            (event, &cx.session.world, cx.session.wild())
        else {
            return Vec::new();
        };
        let period = Some(world.minute / SEARCH_MINUTES);
        if !cx.is_playing || std::mem::replace(&mut self.searched_period, period) == period {
            return Vec::new();
        }
        let unknown =
            Discovery::all().filter(|it| !cx.profile.collection.sightings.contains_key(it.1));
        let found = Vec::from_iter(unknown.filter_map(|(discovery, key)| {
            let shows_it = |it: &&Lineage| {
                it.has_evolved(&wild.lineages, |genes| discovery.is_shown_by(genes))
            };
            Some((
                discovery,
                key,
                sighting(wild.lineages.iter().find(shows_it)?.design(), cx),
            ))
        }));
        let Some(&(newest, ..)) = found.last() else {
            return Vec::new();
        };
        let is_free = cx.map_is_live()
            && !cx.is_diving()
            && !is_in_tutorial(cx)
            && cx.quest.is_none()
            && cx.session.stopped_for.is_none();
        let is_welcome = is_free
            && cx.profile.preferences.news
            && matches!(
                cx.notice_kind(),
                None | Some(NoticeKind::WorldNews | NoticeKind::Info)
            );
        let news = is_welcome.then(|| {
            let text = match newest {
                Discovery::Organ(_) => t!("guide-new-organ", name = title(newest)),
                Discovery::WayOfLife(_) => t!("guide-new-way", name = title(newest)),
            };
            Notice::new(NoticeKind::WorldNews, text)
                .offering(t!("show"), Visit(GuidePage::of(newest)))
        });
        let sightings = found
            .into_iter()
            .map(|(_, key, sighting)| (key.to_owned(), sighting));
        effects![
            edit_profile(|it| it.collection.sightings.extend(sightings)),
            news
        ]
    }
}

fn sighting(kind: Design, cx: &Context) -> Sighting {
    Sighting {
        kind,
        world_name: cx.world_name(),
        minute: cx.session.world.as_ref().map_or(0, |it| it.minute),
        unix_seconds: unix_seconds(SystemTime::now()),
    }
}

/// The id of its title, with which those of its other messages begin.
fn message_id(discovery: Discovery) -> String {
    match discovery {
        Discovery::WayOfLife(way) => text::id_for("way", way),
        Discovery::Organ(organ) => text::id_for("organ", organ),
    }
}

fn title(discovery: Discovery) -> String {
    t!(message_id(discovery))
}

/// One page with three tabs.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum GuidePage {
    WaysOfLife,
    Organs,
    Named,
}

impl GuidePage {
    fn of(discovery: Discovery) -> Self {
        match discovery {
            Discovery::WayOfLife(_) => Self::WaysOfLife,
            Discovery::Organ(_) => Self::Organs,
        }
    }
}

impl Route for GuidePage {
    fn prepare(&self, cx: &Context) -> Vec<Effect> {
        effects![cx.routes.front::<Self>().map(|_| RouteChange::Pop)]
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let options = [Self::WaysOfLife, Self::Organs, Self::Named]
            .map(|it| ui.option(text::name("guide", it), Visit(it), it == *self));
        let mut rows = vec![tabs(options)];
        rows.extend(match self {
            Self::Named => named::rows(ui),
            _ => discovery_rows(ui, *self),
        });
        ui.page(t!("guide"), rows)
    }
}

/// Those that have been found come first.
fn discovery_rows(ui: &mut ScreenBuilder, tab: GuidePage) -> Vec<PageRow> {
    let (sightings, mut found, mut unknown) =
        (&ui.cx.profile.collection.sightings, Vec::new(), Vec::new());
    for (discovery, key) in Discovery::all().filter(|it| GuidePage::of(it.0) == tab) {
        let id = message_id(discovery);
        match sightings.get(key) {
            Some(sighting) => {
                found.push(sighting_card(ui, title(discovery), help_for(&id), sighting))
            }
            None => unknown.push(Card {
                title: t!("guide-unknown"),
                lines: vec![t!(id + "-clue")],
                emblem: Some(Emblem {
                    glyph: Glyph::Help,
                    colour: PLAIN_COLOUR,
                }),
                is_faded: true,
                ..Card::default()
            }),
        }
    }
    let count = t!(
        text::id_for("guide", tab) + "-found",
        count = found.len(),
        total = found.len() + unknown.len()
    );
    [paragraph(count)]
        .into_iter()
        .chain(found.into_iter().chain(unknown).map(PageRow::from))
        .collect()
}

fn sighting_card(
    ui: &mut ScreenBuilder,
    title: String,
    about: String,
    sighting: &Sighting,
) -> Card {
    let Sighting {
        kind,
        world_name,
        minute,
        unix_seconds,
    } = sighting;
    Card {
        lines: vec![
            about,
            t!(
                "guide-seen",
                name = &kind.name,
                world = world_name,
                clock = text::clock(*minute)
            ),
        ],
        unix_seconds: Some(*unix_seconds),
        picture: Some(ui.portrait(kind.genes, kind.colour.unwrap_or(0))),
        title,
        ..Card::default()
    }
}

/// The button for Home and for a world's menu.
pub(crate) fn guide_entry(ui: &mut ScreenBuilder) -> PageRow {
    let count = Discovery::all()
        .filter(|it| ui.cx.profile.collection.sightings.contains_key(it.1))
        .count();
    let detail = t!(
        "guide-progress",
        count = count,
        total = Discovery::all().count()
    );
    ui.button(t!("guide"), Glyph::Compass, Visit(GuidePage::WaysOfLife))
        .with_detail(detail)
        .into()
}
