//! The timeline's card, and the question before a long undo or a slow replay.

use std::sync::Arc;

use grows_sim::MINUTES_PER_DAY;

use super::{Image, Pen, paragraph};
use crate::app::actions::Action;
use crate::app::rewinding::{RewindAction, playhead, span};
use crate::app::{Control, Emphasis, Glyph, Page, PageLayout, PageRow, Portrait};
use crate::rewind::{Aim, SHORT_JUMP_MINUTES, SeekWarning};
use crate::state::Reading;
use crate::text::{self, Phrase};

const STRIP_PICTURES: u64 = 6;
const DAY: i32 = MINUTES_PER_DAY as i32;
const LEAPS: [(Phrase, i32); 4] = [
    (Phrase::DayBack, -DAY),
    (Phrase::HourBack, -60),
    (Phrase::HourOn, 60),
    (Phrase::DayOn, DAY),
];

impl Pen<'_> {
    pub(super) fn rewind(&mut self, chosen: Option<u32>) -> Page {
        let Some(reading) = &self.state.reading else {
            return self.page(PageLayout::Panel, Phrase::Rewind, Vec::new());
        };
        let (first, last) = span(reading).into_inner();
        // The very start lies before `first` if the minutes between are unknown.
        let minute = playhead(chosen, self.state).min(last);
        let mut shift = |label: Phrase, by: i32| -> Control {
            let has_room = if by < 0 {
                minute > first
            } else {
                minute < last
            };
            self.control_if(has_room, label, Action::Rewind(RewindAction::Shift(by)))
        };
        let (lower, raise) = (shift(Phrase::MinuteBack, -1), shift(Phrase::MinuteOn, 1));
        let leaps = LEAPS.map(|(label, by)| shift(label, by));
        let pictures = (0..STRIP_PICTURES).filter_map(|place| {
            let along = u64::from(last - first) * (2 * place + 1) / (2 * STRIP_PICTURES);
            self.still(reading, first + along as u32)
        });
        let pictures = pictures.collect();
        let distance = match last - minute {
            0 => Phrase::Latest.into(),
            minutes => Phrase::Ago.fill(&[("time", &text::duration(minutes))]),
        };

        // It comes first because the card grows upward, and the timeline must not jump.
        let rewinding = self.state.rewinding();
        let mut rows = Vec::from_iter(rewinding.as_ref().map(|it| PageRow::Progress {
            share: Some(f32::from(it.percent) / 100.0),
        }));
        rows.push(PageRow::Timeline {
            id: self.offer(Action::Rewind(RewindAction::Scrub)),
            label: Phrase::Timeline.into(),
            value_text: text::clock(minute),
            start_text: text::clock(first),
            end_text: text::clock(last),
            position: minute.saturating_sub(first),
            last_position: last - first,
            pictures,
            lower: lower.with(Glyph::Slower),
            raise: raise.with(Glyph::Faster),
        });
        rows.push(PageRow::Choice {
            label: String::new(),
            help: String::new(),
            options: leaps.into(),
        });
        if first > 0 {
            let (label, glyph, action) = match minute < first {
                true => (Phrase::ToLatest, Glyph::Redo, RewindAction::ToLatest),
                false => (Phrase::StartOver, Glyph::Rewind, RewindAction::ToStart),
            };
            let gap = Phrase::PastUnknown.fill(&[("clock", &text::clock(first))]);
            rows.push(
                self.control(label, Action::Rewind(action))
                    .with(glyph)
                    .detailed(gap)
                    .into(),
            );
        }

        let (label, glyph, action) = match (chosen, rewinding) {
            (Some(_), _) => (Phrase::RewindToHere, Glyph::Rewind, RewindAction::ToChosen),
            (None, Some(_)) => (Phrase::Cancel, Glyph::Close, RewindAction::Cancel),
            (None, None) => (Phrase::PlayFromHere, Glyph::Play, RewindAction::PlayOn),
        };
        let action = self.control(label, Action::Rewind(action)).with(glyph);
        let help = match last - minute {
            0 => Phrase::RewindHelp,
            1..=SHORT_JUMP_MINUTES => Phrase::FutureHelp,
            _ => Phrase::KeptFutureHelp,
        };
        let portrait = self.still(reading, minute).map(|picture| Portrait {
            picture,
            label: text::clock(minute),
            lines: vec![distance, help.into()],
        });
        let page = self.page(PageLayout::Panel, Phrase::Rewind, rows);
        Page {
            portrait,
            ..page.acting([action.emphasised(Emphasis::Primary)])
        }
    }

    pub(super) fn confirm_seek(&mut self, warning: &SeekWarning) -> Page {
        let (from, to) = (warning.from_minute, warning.to_minute);
        let (time, clock) = (text::duration(from.abs_diff(to)), text::clock(to));
        let (title, going, go) = match warning.aim {
            Aim::BeforeLastAct => (Phrase::UndoTitle, Phrase::UndoGoesBack, Phrase::Undo),
            _ if to > from => (Phrase::SlowSeekTitle, Phrase::SeekGoesOn, Phrase::GoThere),
            _ => (Phrase::SlowSeekTitle, Phrase::SeekGoesBack, Phrase::GoThere),
        };
        let mut rows = vec![paragraph(going.fill(&[("time", &time), ("clock", &clock)]))];
        let slowness = |it| paragraph(Phrase::SlowSeek.fill(&[("wait", &text::wait(it))]));
        rows.extend(warning.seconds.map(slowness));
        let go = self.control(go, Action::Rewind(RewindAction::Confirm));
        let actions = [self.leave(Phrase::Cancel), go.emphasised(Emphasis::Primary)];
        self.page(PageLayout::Dialog, title.fill(&[("time", &time)]), rows)
            .acting(actions)
    }

    fn still(&mut self, reading: &Reading, minute: u32) -> Option<u64> {
        let still = reading.timeline.still_near(minute)?;
        Some(self.picture(
            &("still", still.serial),
            Image::Pixels(Arc::clone(&still.picture)),
        ))
    }
}
