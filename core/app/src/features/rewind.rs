//! The timeline's card, and the question before a long undo or a slow replay.

use std::ops::RangeInclusive;
use std::sync::Arc;

use grows_session::{
    SHORT_JUMP_MINUTES, SeekTarget, SeekWarning, SessionEvent, SessionView, WildView, WorldView,
};
use grows_sim::{Entry, Importance, MINUTES_PER_DAY};

use crate::framework::prelude::*;

const STRIP_PICTURES: u64 = 6;
/// More would run together on a phone.
const MOST_MARKS: usize = 24;
const DAY: i32 = MINUTES_PER_DAY as i32;
const LEAPS: [(&str, i32); 4] = [
    ("day-back", -DAY),
    ("hour-back", -60),
    ("hour-on", 60),
    ("day-on", DAY),
];

#[derive(Clone, Copy, Hash)]
enum RewindAction {
    /// The finger is this many minutes along the timeline.
    Scrub(u32),
    ToChosen,
    /// By this many minutes.
    Shift(i32),
    ToStart,
    ToLatest,
    Cancel,
    PlayOn,
}

impl Action for RewindAction {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        let (Some(page), Some(world)) = (cx.routes.front::<RewindPage>(), &cx.session.world) else {
            return Vec::new();
        };
        let ((first, last), minute) = (span(world).into_inner(), page.playhead(&cx.session));
        let seek = |minute| Message::Seek(SeekTarget::Minute(minute));
        let message = match self {
            // It pauses, as the timeline must not grow under the finger.
            Self::Scrub(along) => {
                let chosen = Some(first.saturating_add(along).min(last));
                return effects![Message::Pause, update_front(RewindPage { chosen })];
            }
            Self::ToChosen => seek(minute),
            Self::Shift(by) => seek(minute.saturating_add_signed(by)),
            Self::ToStart => Message::Seek(SeekTarget::Start),
            Self::ToLatest => seek(last),
            Self::Cancel => Message::CancelRewind,
            Self::PlayOn => return effects![RouteChange::Pop, Message::Resume],
        };
        effects![update_front(RewindPage::default()), message]
    }
}

/// Opens the timeline. After an extinction it also goes back to just before the cause.
#[derive(Clone, Copy, Hash)]
pub(crate) struct OpenRewind;

impl Action for OpenRewind {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        let cause = cx.session.wild().and_then(|it| it.extinction_began_at);
        let target = cause.map(|minute| {
            minute
                .checked_sub(1)
                .map_or(SeekTarget::Start, SeekTarget::Minute)
        });
        effects![Visit(RewindPage::default()), target.map(Message::Seek)]
    }
}

/// The world as it was at the end of the timeline, whose chronicle a rewound world has yet to live through.
#[derive(Clone, Default)]
pub(crate) struct LatestChronicle(Option<WildView>);

impl Listener for LatestChronicle {
    fn on_event(&mut self, event: &AppEvent, cx: &Context) -> Vec<Effect> {
        let is_latest = cx
            .session
            .world
            .as_ref()
            .is_none_or(|it| it.timeline.future_minute.is_none());
        if is_latest || matches!(event, AppEvent::WorldOpened(_)) {
            self.0 = cx.session.wild().cloned();
        }
        Vec::new()
    }
}

/// A mark for each notable event in the span, and the words for the one that is nearest to `minute`.
fn events_on(
    span: RangeInclusive<u32>,
    minute: u32,
    cx: &Context,
) -> (Vec<TimelineMark>, Option<String>) {
    let latest = cx.state::<LatestChronicle>();
    let Some(wild) = &latest.0 else {
        return (Vec::new(), None);
    };
    let (first, length) = (*span.start(), span.end() - span.start());
    let importance = |it: &Entry| it.event.importance_among(&wild.lineages);
    let mut entries = Vec::from_iter(
        wild.chronicle
            .iter()
            .filter(|it| span.contains(&it.minute) && importance(it) > Importance::Routine),
    );
    entries.sort_by_key(|it| importance(it));
    entries.drain(..entries.len().saturating_sub(MOST_MARKS));
    let mark = |it: &&Entry| TimelineMark {
        share: share((it.minute - first).into(), length.into()),
        colour: event_argb(it.event),
    };
    let nearest = entries
        .iter()
        .rev()
        .min_by_key(|it| it.minute.abs_diff(minute));
    let nearest =
        nearest.filter(|it| it.minute.abs_diff(minute) <= 1.max(length / MOST_MARKS as u32));
    let words = nearest.map(|it| {
        t!(
            "timeline-event",
            clock = text::clock(it.minute),
            event = text::event(&it.event, &wild.lineages)
        )
    });
    (entries.iter().map(mark).collect(), words)
}

pub(crate) fn on_event(event: &AppEvent, cx: &Context) -> Vec<Effect> {
    match *event {
        AppEvent::Session(SessionEvent::SeekNeedsConfirming(warning)) if cx.map_is_live() => {
            effects![interrupt(ConfirmSeekPage {
                warning,
                is_from_timeline: cx.routes.contains::<RewindPage>()
            })]
        }
        AppEvent::Session(SessionEvent::FutureKept { minute }) => {
            effects![Notice::info(t!("future-kept", clock = text::clock(minute)))]
        }
        AppEvent::Session(SessionEvent::RewindStoppedShort { minute }) => effects![Notice::info(
            t!("earliest-in-reach", clock = text::clock(minute))
        )],
        _ => Vec::new(),
    }
}

/// The minutes that the timeline spans.
fn span(world: &WorldView) -> RangeInclusive<u32> {
    let latest = world.timeline.future_minute.unwrap_or(world.minute);
    world.timeline.earliest_minute.min(latest)..=latest
}

#[derive(Clone, Copy, Default, Hash)]
pub(crate) struct RewindPage {
    /// The minute under the finger.
    chosen: Option<u32>,
}

impl RewindPage {
    /// Under the finger, or else being replayed to, or else on the map.
    fn playhead(&self, session: &SessionView) -> u32 {
        let on_the_way = session.rewinding.map(|it| it.to_minute);
        let shown = session.world.as_ref().map(|it| it.minute);
        self.chosen.or(on_the_way).or(shown).unwrap_or(0)
    }
}

impl Route for RewindPage {
    fn kind(&self) -> RouteKind {
        RouteKind::Panel
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let Some(world) = &ui.cx.session.world else {
            return ui.page(t!("rewind"), Vec::new());
        };
        let (first, last) = span(world).into_inner();
        // The very start lies before `first` if the minutes between are unknown.
        let minute = self.playhead(&ui.cx.session).min(last);
        let mut shift = |id: &str, by: i32| -> Control {
            let has_room = (by < 0 && minute > first) || (by > 0 && minute < last);
            ui.control_if(has_room, t!(id), RewindAction::Shift(by))
        };
        let (lower, raise) = (shift("minute-back", -1), shift("minute-on", 1));
        let leaps = LEAPS.map(|(label, by)| shift(label, by));
        let pictures = (0..STRIP_PICTURES).filter_map(|place| {
            let along = u64::from(last - first) * (2 * place + 1) / (2 * STRIP_PICTURES);
            thumbnail(ui, world, first + along as u32)
        });
        let pictures = pictures.collect();
        let (marks, event) = events_on(first..=last, minute, ui.cx);
        let distance = match last - minute {
            0 => t!("latest"),
            minutes => t!("ago", time = text::duration(minutes)),
        };

        // It comes first because the card grows upward, and the timeline must not jump.
        let rewinding = ui.cx.session.rewinding;
        let mut rows = Vec::from_iter(rewinding.as_ref().map(|it| PageRow::Progress {
            share: Some(f32::from(it.percent) / 100.0),
        }));
        rows.push(PageRow::Timeline {
            id: ui.on_slide(RewindAction::Scrub, Some(RewindAction::ToChosen)),
            label: t!("timeline"),
            value_text: text::clock(minute),
            start_text: text::clock(first),
            end_text: text::clock(last),
            position: minute.saturating_sub(first),
            last_position: last - first,
            pictures,
            marks,
            lower: lower.with_glyph(Glyph::Slower),
            raise: raise.with_glyph(Glyph::Faster),
        });
        rows.push(tabs(leaps));
        if first > 0 {
            let (label, glyph, action) = match minute < first {
                true => (t!("to-latest"), Glyph::Redo, RewindAction::ToLatest),
                false => (t!("start-over"), Glyph::Rewind, RewindAction::ToStart),
            };
            let gap = t!("past-unknown", clock = text::clock(first));
            rows.push(ui.button(label, glyph, action).with_detail(gap).into());
        }

        let (label, glyph, action) = match (self.chosen, rewinding) {
            (Some(_), _) => (t!("rewind-to-here"), Glyph::Rewind, RewindAction::ToChosen),
            (None, Some(_)) => (t!("cancel"), Glyph::Close, RewindAction::Cancel),
            (None, None) => (t!("play-from-here"), Glyph::Play, RewindAction::PlayOn),
        };
        let action = ui.button(label, glyph, action);
        let help = match last - minute {
            0 => t!("rewind-help"),
            1..=SHORT_JUMP_MINUTES => t!("future-help"),
            _ => t!("kept-future-help"),
        };
        let mut page = ui.page(t!("rewind"), rows).with_actions([action.primary()]);
        page.portrait = thumbnail(ui, world, minute).map(|picture| Portrait {
            picture,
            label: text::clock(minute),
            lines: vec![distance, event.filter(|_| minute < last).unwrap_or(help)],
        });
        page
    }
}

fn thumbnail(ui: &mut ScreenBuilder, world: &WorldView, minute: u32) -> Option<u64> {
    let thumbnail = world.timeline.thumbnail_near(minute)?;
    let image = Image::Pixels(Arc::clone(&thumbnail.picture));
    Some(ui.picture(&("thumbnail", thumbnail.serial), image))
}

/// Goes ahead with a long undo or a slow replay.
#[derive(Clone, Copy, Hash)]
struct ConfirmSeek;

impl Action for ConfirmSeek {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        let page = cx.routes.front::<ConfirmSeekPage>();
        effects![page.map(|it| effects![it.back(), Message::ConfirmSeek(it.warning.aim)])]
    }
}

struct ConfirmSeekPage {
    warning: SeekWarning,
    is_from_timeline: bool,
}

impl Route for ConfirmSeekPage {
    fn kind(&self) -> RouteKind {
        RouteKind::Alert
    }

    fn back(&self) -> Vec<Effect> {
        let timeline = self.is_from_timeline.then(|| push(RewindPage::default()));
        effects![RouteChange::Pop, timeline]
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let (from, to) = (self.warning.from_minute, self.warning.to_minute);
        let (time, clock) = (text::duration(from.abs_diff(to)), text::clock(to));
        let (title, going, go) = match self.warning.aim {
            SeekTarget::BeforeLastEdit => ("undo-title", "undo-goes-back", "undo"),
            _ if to > from => ("slow-seek-title", "seek-goes-on", "go-there"),
            _ => ("slow-seek-title", "seek-goes-back", "go-there"),
        };
        let mut rows = vec![paragraph(t!(going, time = &time, clock = clock))];
        let seconds = self.warning.seconds;
        rows.extend(seconds.map(|it| paragraph(t!("slow-seek", wait = text::wait(it)))));
        let go = ui.control(t!(go), ConfirmSeek).primary();
        ui.question(t!(title, time = time), rows, go)
    }
}
