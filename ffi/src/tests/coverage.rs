//! Which pages and modes the monkey reached, as read from the screens that it was shown.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use grows_ui::{PageLayout, PageRow, Screen};

use super::phone::{controls, rows};

/// Pages that are known by their titles.
#[rustfmt::skip]
const TITLES: &[&str] = &[
    "Grows", "New game", "Advanced", "World code", "Your worlds", "Saved world", "Rename world",
    "High scores", "Settings", "Help", "Credits", "Views", "Score", "Sun and mutation", "Rewind",
    "Lineages", "Charts", "Chronicle", "Designs", "Design a creature", "Grow", "Paused", "Story",
    "Challenges", "Start again?", "Making the world…", "Opening the world…", "Game over",
    "Memory is running short", "Ground",
];
/// Pages that are named after a world, a quest or a lineage, by a control that only they have.
const MARKS: &[(&str, &str)] = &[
    ("End game", "a world's menu"),
    ("Design from it", "a lineage"),
    ("Hint", "a challenge's briefing"),
    ("Follow", "a creature"),
    ("Let go", "a followed creature"),
    ("Skip", "the tutorial"),
];
const ACTIVITIES: &[&str] = &[
    "Classic",
    "Wild",
    "tools",
    "dive in Wild",
    "chapter",
    "challenge",
    "rewind",
    "undo",
    "export",
    "import",
    "surface drawn to",
    "surface taken away",
    "surface lost unannounced",
];
/// Counted, but too rare to insist on.
const RARE_TITLES: &[&str] = &[
    "All life has died out",
    "The map cannot be drawn",
    "Chapter complete",
    "Challenge won",
    "Challenge lost",
    "Out of time",
];

#[derive(Default)]
pub(super) struct Coverage {
    arrivals: BTreeMap<&'static str, u32>,
    /// By the ids of their goals' buttons.
    chapters: BTreeSet<u64>,
    challenges: BTreeSet<u64>,
}

impl Coverage {
    pub(super) fn note(&mut self, what: &'static str) {
        *self.arrivals.entry(what).or_default() += 1;
    }

    pub(super) fn note_screen(&mut self, old: &Screen, new: &Screen) {
        assert_is_valid(new);
        let before = features_shown(old);
        features_shown(new)
            .difference(&before)
            .for_each(|it| self.note(it));
        if let Some(goal) = &new.goal {
            match goal.stars {
                None => self.chapters.insert(goal.control.id),
                Some(_) => self.challenges.insert(goal.control.id),
            };
        }
        if let (Some(from), Some(to)) = (&old.hud, &new.hud)
            && (to.clock_text.len(), &to.clock_text) < (from.clock_text.len(), &from.clock_text)
        {
            match (
                &to.tray,
                rows(new)
                    .iter()
                    .any(|it| matches!(it, PageRow::Timeline { .. })),
            ) {
                (_, true) => self.note("rewind"),
                (Some(_), _) if new.goal.is_none() => self.note("undo"),
                _ => {}
            }
        }
    }

    pub(super) fn kinds(&self) -> usize {
        self.arrivals.len()
    }

    pub(super) fn missed(&self) -> Vec<&'static str> {
        let all = TITLES
            .iter()
            .chain(ACTIVITIES)
            .chain(MARKS.iter().map(|it| &it.1));
        all.copied()
            .filter(|it| !self.arrivals.contains_key(it))
            .collect()
    }
}

fn features_shown(screen: &Screen) -> BTreeSet<&'static str> {
    let title = screen.pages.last().map(|it| it.title.as_str());
    let titles = TITLES.iter().chain(RARE_TITLES).copied();
    let mut features_shown = BTreeSet::from_iter(titles.filter(|it| Some(*it) == title));
    let controls = controls(screen);
    let marks = MARKS
        .iter()
        .filter(|mark| controls.iter().any(|it| it.label == mark.0));
    features_shown.extend(marks.map(|it| it.1));
    features_shown.extend(match (&screen.hud, &screen.dive, &screen.goal) {
        (_, Some(_), None) => Some("dive in Wild"),
        (_, Some(_), Some(_)) => Some("chapter"),
        (_, _, Some(goal)) => goal.stars.as_ref().map(|_| "challenge"),
        (Some(hud), ..) if hud.tray.is_some() => Some("tools"),
        (Some(hud), ..) if !hud.shortcuts.is_empty() => Some("Wild"),
        (Some(hud), ..) if title.is_none() && hud.score.is_some() => Some("Classic"),
        _ => None,
    });
    let is_import = |text: &str| text.starts_with("Imported");
    features_shown.extend(
        screen
            .banner
            .iter()
            .filter(|it| is_import(&it.text))
            .map(|_| "import"),
    );
    features_shown
}

/// What a shell relies on, whatever was sent.
fn assert_is_valid(screen: &Screen) {
    let is_fault = screen
        .pages
        .iter()
        .any(|it| it.title == "Something went wrong");
    let has_controls = screen.hud.is_some() || screen.dive.is_some();
    let has_page = screen.pages.iter().any(|it| {
        it.back.is_some() || !matches!(it.layout, PageLayout::Panel | PageLayout::Prompt)
    });
    assert!(
        !is_fault && (has_controls || has_page),
        "a fault or a dead end: {screen:#?}"
    );
    assert!(
        screen.dive.is_none() || (screen.hud.is_none() && screen.pages.is_empty()),
        "{screen:#?}"
    );
    let it = screen.arrangement;
    let sizes_dp = [
        it.main_width_dp,
        it.card_width_dp,
        it.tallest_card_dp,
        it.tray_width_dp,
    ];
    assert!(
        sizes_dp.iter().all(|dp| dp.is_finite() && *dp >= 0.0),
        "{it:#?}"
    );
    if let Some(hud) = &screen.hud {
        let labels = hud.labels.iter().flat_map(|it| [it.x, it.y]);
        let frame = hud
            .minimap
            .iter()
            .flat_map(|it| [it.left, it.top, it.right, it.bottom]);
        assert!(labels.chain(frame).all(f32::is_finite), "{hud:#?}");
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (what, count) in &self.arrivals {
            writeln!(out, "{count:>7}  {what}")?;
        }
        let (chapters, challenges) = (self.chapters.len(), self.challenges.len());
        write!(
            out,
            "It played {chapters} different chapters and {challenges} different challenges."
        )
    }
}
