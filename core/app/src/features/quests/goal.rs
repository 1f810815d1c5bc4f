//! The strip that says what a quest asks for, and the line of story under it.

use grows_quest::{ConditionState, Outcome, Sought, View};
use grows_session::QuestView;
use grows_sim::dive::{STEPS_PER_MINUTE, STEPS_PER_SECOND};

use crate::features::quests::lists::stars_of;
use crate::features::quests::{QuestAction, QuestProgress};
use crate::framework::prelude::*;

const WARNING_COLOUR: u32 = 0xFFFF_B454;
/// From here on the time left is counted in minutes, and stands out.
const LAST_MINUTES: u32 = 60;
const LAST_SECONDS: u32 = 10;
const LAST_PAR_SECONDS: u32 = 30;

pub(crate) fn goal_text(cx: &Context) -> Option<String> {
    let QuestView { quest, view } = cx.quest_in_play()?;
    let is_one_handed = cx.profile.preferences.one_handed;
    Some(match view.outcome {
        Some(outcome @ Outcome::Won) => text::quests::outcome(*quest, outcome),
        _ => text::quests::goal(*quest, view, is_one_handed),
    })
}

pub(crate) fn goal(ui: &mut ScreenBuilder) -> Option<Goal> {
    let model = ui.cx.quest_in_play()?;
    let view = &model.view;
    let control = ui.control(goal_text(ui.cx)?, QuestAction::ShowBriefing(model.quest));
    Some(Goal {
        control: control.with_detail(standing(view).unwrap_or_default()),
        share: view
            .progress
            .map(|(have, need)| share(have.into(), need.into())),
        gauges: budget(view)
            .into_iter()
            .chain(time_left(model).or_else(|| time_played(model)))
            .collect(),
        stars: (!model.quest.is_chapter()).then(|| stars_of(view.stars)),
    })
}

pub(crate) fn story_line(ui: &mut ScreenBuilder) -> Option<Line> {
    let QuestView { quest, view } = ui.cx.quest_in_play()?;
    let skipped = ui.cx.state::<QuestProgress>().skipped_line;
    let saying = view.line.filter(|&it| Some(it) != skipped)?;
    let line = text::quests::line(*quest, saying, ui.cx.profile.preferences.one_handed)?;
    Some(Line {
        skip: ui.control(t!("dismiss"), QuestAction::SkipLine(saying)),
        speaker: line.speaker,
        text: line.text,
    })
}

/// A count, or else the nutrient that the goal is waiting for.
fn standing(view: &View) -> Option<String> {
    match (view.progress, view.guide.as_ref().map(|it| it.sought)) {
        (Some(progress), _) => Some(text::quests::progress(progress)),
        (None, Some(Sought::Nutrient(it))) => {
            Some(t!("quest-needs", nutrient = text::name("nutrient", it)))
        }
        _ => None,
    }
}

fn budget(view: &View) -> Option<Gauge> {
    let (left, total) = view.budget.filter(|it| it.1 > 0)?;
    Some(Gauge {
        label: t!("quest-points-left", count = left, total = total),
        glyph: Glyph::Budget,
        text: text::number(left),
        share: Some(share(left.into(), total.into())),
        colour: PLAIN_COLOUR,
    })
}

fn time_left(QuestView { quest, view, .. }: &QuestView) -> Option<Gauge> {
    let minutes = view.minutes_left?;
    let (time, is_short) = match quest.is_chapter() {
        // A chapter's time limit is shown in real seconds.
        true => {
            let seconds = (minutes * STEPS_PER_MINUTE).div_ceil(STEPS_PER_SECOND);
            let time = t!("quest-seconds", count = seconds);
            (time, seconds <= LAST_SECONDS)
        }
        false if minutes <= LAST_MINUTES => (text::duration(minutes), true),
        false => (text::duration(minutes / 10 * 10), false),
    };
    Some(Gauge {
        label: t!("quest-time-left", time = &time),
        glyph: Glyph::Timer,
        text: time,
        share: None,
        colour: if is_short {
            WARNING_COLOUR
        } else {
            PLAIN_COLOUR
        },
    })
}

/// A chapter's time against its par, for as long as that can earn a star.
fn time_played(QuestView { quest, view }: &QuestView) -> Option<Gauge> {
    let (seconds, par_seconds) = (view.seconds_played?, quest.chapter()?.par_seconds());
    let [time, par] = [seconds, par_seconds].map(text::quests::stopwatch);
    let counts = view.conditions.last()?.state != ConditionState::Missed;
    counts.then(|| Gauge {
        label: t!("quest-time-of-par", time = &time, par = &par),
        glyph: Glyph::Timer,
        text: t!("quest-progress", have = time, need = par),
        share: None,
        colour: match seconds + LAST_PAR_SECONDS >= par_seconds {
            true => WARNING_COLOUR,
            false => PLAIN_COLOUR,
        },
    })
}
