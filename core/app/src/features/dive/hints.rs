//! The lines that teach a player who dives in Wild what the story has not.

use grows_quest::Quest;
use grows_session::Hands;
use grows_sim::dive::{CELL_UNITS, Dive, Protein, STEPS_PER_SECOND};
use grows_storage::{Hint, Profile};

use crate::features::dive::purchase::{can_grow, can_make};
use crate::features::dive::{DiveAction, DiveState};
use crate::framework::prelude::*;

const SHORTEST_STEPS: u64 = 2 * STEPS_PER_SECOND as u64;
const LONGEST_STEPS: u64 = 10 * STEPS_PER_SECOND as u64;

pub(crate) fn hint_line(ui: &mut ScreenBuilder) -> Option<Line> {
    let state = ui.cx.state::<DiveState>();
    let (hint, _) = state.hint?;
    let text = match (hint, ui.cx.session.options.hands) {
        (Hint::Steer, Hands::SteerLeft) => t!("cell-hint-steer-left"),
        (Hint::Steer, Hands::SteerRight) => t!("cell-hint-steer-right"),
        (Hint::Steer, Hands::One) => t!("cell-hint-steer-anywhere"),
        (Hint::Absorb, _) if state.bearings.is_barren() => t!("cell-hint-barren"),
        (Hint::Absorb, Hands::One) => t!("cell-hint-absorb-by-itself"),
        _ => text::name("cell-hint", hint),
    };
    Some(Line {
        skip: ui.control(t!("dismiss"), DiveAction::SkipHint(hint)),
        speaker: String::new(),
        text,
    })
}

/// Moves `shown` on to the next hint when its time comes. Returns the one that has now been seen, if any.
pub(crate) fn advance_hint(
    shown: &mut Option<(Hint, u64)>,
    dive: &Dive,
    profile: &Profile,
) -> Option<Hint> {
    let last = shown.map(|it| it.0);
    let is_wanted =
        |hint: Hint| !is_known(hint, profile) && last != Some(hint) && is_due(hint, dive);
    // An attack will not wait. The hint that it cuts short comes back later.
    if is_wanted(Hint::Dodge) {
        *shown = Some((Hint::Dodge, dive.steps()));
        return None;
    }
    if shown.is_some_and(|(it, since)| !is_over(it, dive, dive.steps().saturating_sub(since))) {
        return None;
    }
    let mut hints = Hint::ALL.into_iter().map(|it| it.0);
    let next = hints.find(|&it| is_wanted(it));
    *shown = next.map(|it| (it, dive.steps()));
    last
}

/// It has been shown, or the chapter that teaches it has been finished.
fn is_known(hint: Hint, profile: &Profile) -> bool {
    let chapter = match hint {
        Hint::Steer | Hint::Absorb | Hint::Make | Hint::Grow => Quest::find("yolk"),
        Hint::Dodge => Quest::find("teeth"),
        Hint::Egg => Quest::find("spare"),
        Hint::Cold => Quest::find("long-night"),
        Hint::Surface => None,
    };
    profile.hints_seen[hint as usize] || chapter.is_some_and(|it| profile.stars_of(it) > 0)
}

fn is_due(hint: Hint, dive: &Dive) -> bool {
    match hint {
        Hint::Steer | Hint::Absorb => true,
        Hint::Dodge => !dive.strikes().is_empty(),
        Hint::Cold => dive.cell().is_cold || dive.shelter_steps() > 0,
        Hint::Egg => dive.tally().deaths > 0,
        Hint::Make => Protein::ALL.into_iter().any(|it| can_make(dive, it)),
        Hint::Grow => can_grow(dive),
        Hint::Surface => dive.steps() > 3 * LONGEST_STEPS,
    }
}

fn is_over(hint: Hint, dive: &Dive, shown_steps: u64) -> bool {
    let tally = dive.tally();
    let is_stale = shown_steps > LONGEST_STEPS;
    shown_steps > SHORTEST_STEPS
        && match hint {
            // Nothing else can be done until these two are learnt.
            Hint::Steer => tally.swum_units > 3 * CELL_UNITS as u64,
            Hint::Absorb => tally.absorbed.iter().sum::<u32>() >= 3,
            Hint::Make | Hint::Grow => is_stale || !is_due(hint, dive),
            Hint::Dodge | Hint::Cold | Hint::Egg | Hint::Surface => is_stale,
        }
}
