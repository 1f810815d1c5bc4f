//! The choice of view, the level filter, and the keys to their colours.

use grows_scene::{LevelFilter, Scale, Swatch, View};
use grows_sim::{Guild, Habitat, MAX_HEXAGON_LEVEL, MAX_LEVEL, Mode};

use crate::framework::prelude::*;

/// Shells blend between a legend's colours, so a flat band repeats one this often.
const BAND_COLOURS: usize = 24;

#[derive(Clone, Copy, Hash)]
enum ViewAction {
    View(View),
    Filter(LevelFilter),
    Guild(Guild),
}

impl Action for ViewAction {
    fn effects(self, _: &Context) -> Vec<Effect> {
        effects![match self {
            Self::View(view) => Message::SetView(view),
            Self::Filter(filter) => Message::SetLevelFilter(filter),
            Self::Guild(guild) => Message::SetGuild(Some(guild)),
        }]
    }
}

/// An end of the filter's range. Other kinds of filter have only the first.
#[derive(Clone, Copy, PartialEq, Hash)]
enum FilterLevel {
    First,
    Last,
}

impl Slider for FilterLevel {
    fn stops(self, cx: &Context) -> Vec<u64> {
        match cx.session.view {
            View::Walls => (0..=MAX_HEXAGON_LEVEL.into()).collect(),
            _ => (1..=MAX_LEVEL.into()).collect(),
        }
    }

    fn value(self, cx: &Context) -> u64 {
        let (first, last) = levels_of(cx.session.filter);
        u64::from(if self == Self::First { first } else { last })
    }

    fn set(self, value: u64, cx: &Context) -> Vec<Effect> {
        let level = value as u8;
        effects![Message::SetLevelFilter(match (cx.session.filter, self) {
            (LevelFilter::Range(_, last), Self::First) =>
                LevelFilter::Range(level, last.max(level)),
            (LevelFilter::Range(first, _), Self::Last) =>
                LevelFilter::Range(first.min(level), level),
            (filter, _) => with_levels(filter, level, level),
        })]
    }
}

/// The first and last level that a filter names, or would if its kind were changed.
fn levels_of(filter: LevelFilter) -> (u8, u8) {
    match filter {
        LevelFilter::All => (3, 5),
        LevelFilter::Equal(level) | LevelFilter::Less(level) | LevelFilter::Greater(level) => {
            (level, level.saturating_add(2).min(MAX_LEVEL))
        }
        LevelFilter::Range(first, last) => (first, last),
    }
}

fn with_levels(filter: LevelFilter, first: u8, last: u8) -> LevelFilter {
    match filter {
        LevelFilter::All => filter,
        LevelFilter::Equal(_) => LevelFilter::Equal(first),
        LevelFilter::Less(_) => LevelFilter::Less(first),
        LevelFilter::Greater(_) => LevelFilter::Greater(first),
        LevelFilter::Range(..) => LevelFilter::Range(first, last),
    }
}

/// Each kind of filter, at the levels that this one has.
fn kinds_of(filter: LevelFilter) -> [LevelFilter; 5] {
    let (first, last) = levels_of(filter);
    [
        LevelFilter::All,
        LevelFilter::Equal(first),
        LevelFilter::Less(first),
        LevelFilter::Greater(first),
        LevelFilter::Range(first, last),
    ]
}

pub(crate) fn next_filter(filter: LevelFilter) -> LevelFilter {
    let mut from_this = kinds_of(filter).into_iter().skip_while(|&it| it != filter);
    from_this.nth(1).unwrap_or(LevelFilter::All)
}

pub(crate) fn shifted_filter(filter: LevelFilter, first_by: i8, last_by: i8) -> LevelFilter {
    let (first, last) = levels_of(filter);
    let shifted = |level: u8, by| level.saturating_add_signed(by).clamp(1, MAX_LEVEL);
    with_levels(filter, shifted(first, first_by), shifted(last, last_by))
}

/// What the filter measures in this view.
fn level_name(view: View) -> String {
    if view == View::Walls {
        t!("level-of-walls")
    } else {
        t!("level-of-life")
    }
}

/// Empty while it hides nothing.
pub(crate) fn filter_text(filter: LevelFilter, view: View) -> String {
    let (first, last) = levels_of(filter);
    let (low, high) = (first.min(last), first.max(last));
    let id = text::id_for("showing", filter);
    match filter {
        LevelFilter::All => String::new(),
        _ => t!(
            id,
            what = level_name(view),
            level = first,
            low = low,
            high = high
        ),
    }
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct ViewsPage;

impl Route for ViewsPage {
    fn kind(&self) -> RouteKind {
        RouteKind::Panel
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let (shown, filter) = (ui.cx.session.view, ui.cx.session.filter);
        let views = View::ALL
            .map(|it| ui.option(text::name("view", it), ViewAction::View(it), it == shown));
        let filters = kinds_of(filter).map(|it| {
            ui.control(text::name("filter", it), ViewAction::Filter(it))
                .selected_if(it == filter)
        });
        let legends = legends(ui.cx);
        let filters = choice(
            t!("levels", what = level_name(shown)),
            String::new(),
            filters,
        );
        let mut rows = vec![tabs(views)];
        rows.extend(guilds(ui));
        rows.extend([PageRow::Legends { legends }, filters]);
        let sliders: &[_] = match filter {
            LevelFilter::All => &[],
            LevelFilter::Range(..) => &[
                (FilterLevel::First, "from-level"),
                (FilterLevel::Last, "to-level"),
            ],
            _ => &[(FilterLevel::First, "level")],
        };
        for &(slider, id) in sliders {
            let level = text::number(slider.value(ui.cx));
            rows.push(ui.slider(
                slider,
                t!(id, what = level_name(shown)),
                String::new(),
                level,
            ));
        }
        ui.page(t!("views"), rows)
    }
}

/// For the views that show territories.
fn guilds(ui: &mut ScreenBuilder) -> Option<PageRow> {
    let session = &ui.cx.session;
    session
        .wild()
        .filter(|_| !matches!(session.view, View::Walls | View::Temperature))?;
    let shown = session.shown_guild();
    let options =
        Guild::ALL.map(|it| ui.option(text::name("guild", it), ViewAction::Guild(it), it == shown));
    Some(choice(t!("territories-of"), String::new(), options))
}

pub(crate) fn legends(cx: &Context) -> Vec<Legend> {
    let mode = cx.session.wild().map_or(Mode::Classic, |_| Mode::Wild);
    let legends = cx.session.view.legends(mode);
    Vec::from_iter(legends.iter().flat_map(|legend| match legend.scale {
        Scale::Habitat => habitats(),
        scale => vec![gradient(scale, &legend.swatches)],
    }))
}

fn gradient(scale: Scale, swatches: &[Swatch]) -> Legend {
    let end = |swatch: Option<&Swatch>| {
        swatch.map(|it| match scale {
            Scale::TemperaturePercent => t!("percent", percent = it.value),
            Scale::Habitat | Scale::Lineage => String::new(),
            _ => text::number(it.value as u8),
        })
    };
    Legend {
        title: text::name("legend", scale),
        low_text: end(swatches.first()).unwrap_or_default(),
        high_text: end(swatches.last()).unwrap_or_default(),
        colours: swatches.iter().map(|it| argb(it.colour)).collect(),
    }
}

/// A legend names only its two ends, so the habitats go in pairs, each as a flat band.
fn habitats() -> Vec<Legend> {
    let (pairs, _) = Habitat::ALL.as_chunks();
    let titles = [t!("legend-habitat"), String::new()];
    let band = |habitat| [argb(grows_scene::habitat_colour(habitat)); BAND_COLOURS];
    let titled = pairs.iter().zip(titles);
    Vec::from_iter(titled.map(|(&[low, high], title)| Legend {
        title,
        low_text: text::name("habitat", low),
        high_text: text::name("habitat", high),
        colours: [band(low), band(high)].concat(),
    }))
}
