//! What each chart shows.

use std::cmp::Reverse;

use grows_scene::{View, thing_colour};
use grows_sim::{Lineage, LineageId, Mode, Sample, Thing};

use super::plot::{self, Line};
use crate::framework::prelude::*;

/// More bands than this cannot be told apart, and their key would fill the screen.
const NAMED_BANDS: usize = 10;
const OTHERS_COLOUR: u32 = 0xff_5c_6b_7a;
const ENERGY_COLOUR: u32 = 0xff_f8_b8_4a;
const WALLS_COLOUR: u32 = 0xff_8f_b8_e8;
const EGGS_COLOUR: u32 = 0xff_e8_dc_c8;

pub(crate) fn rows(history: &[Sample]) -> Vec<PageRow> {
    let [first, .., last] = history else {
        return vec![paragraph(t!("history-too-early"))];
    };
    let single = |title, colour, value: &dyn Fn(&Sample) -> u64| {
        plot::stacked(title, history, vec![Line::of(history, "", colour, value)])
    };
    let thing = |label: String, thing, count: fn(&Sample) -> u32| {
        let colour = argb(thing_colour(thing));
        Line::of(history, label, colour, |it| count(it).into())
    };
    let boulder = Thing::Boulder { hits_left: 1 };
    let things = vec![
        thing(t!("history-amoeba"), Thing::Amoeba, |it| it.amoeba),
        thing(t!("history-diamonds"), Thing::Diamond, |it| it.diamonds),
        thing(t!("history-boulders"), boulder, |it| it.boulders),
    ];
    // So many walls stand that a chart of those would look flat.
    let fallen = |it: &Sample| first.closed_sides.saturating_sub(it.closed_sides);
    let fallen = Line::of(history, "", WALLS_COLOUR, fallen);
    let standing = text::number(last.closed_sides);
    vec![
        plot::stacked(t!("history-levels"), history, levels(history)),
        single(t!("history-energy"), ENERGY_COLOUR, &|it| it.energy),
        plot::side_by_side(t!("history-walls-fallen"), history, vec![fallen]),
        fact(t!("history-walls-standing"), standing),
        single(t!("history-eggs"), EGGS_COLOUR, &|it| it.eggs),
        plot::side_by_side(t!("history-things"), history, things),
    ]
}

fn levels(history: &[Sample]) -> Vec<Line> {
    let highest_in = |it: &Sample| it.creatures_by_level.iter().rposition(|&count| count > 0);
    let highest = history.iter().filter_map(highest_in).max().unwrap_or(0);
    let legends = View::Creatures.legends(Mode::Classic);
    let scale = &legends[0].swatches;
    let line = |index: usize| {
        // The levels that have lived are spread over the whole scale.
        let colour = scale[index * (scale.len() - 1) / highest.max(1)].colour;
        let label = t!("history-level", level = index + 1);
        let count = |it: &Sample| it.creatures_by_level.get(index).map_or(0, |&it| it.into());
        Line::of(history, label, argb(colour), count)
    };
    (0..=highest).map(line).collect()
}

/// A band for each of the greatest lineages, the oldest lowest, and one for the rest.
pub(crate) fn of_all_lineages(history: &[Sample], lineages: &[Lineage]) -> PageRow {
    let mut named = Vec::from_iter(lineages);
    named.sort_by_key(|it| Reverse(it.peak_population));
    named.truncate(NAMED_BANDS);
    named.sort_by_key(|it| it.id);
    let others = Line::of(history, t!("history-others"), OTHERS_COLOUR, |sample| {
        let all = sample.lineages.iter();
        let unnamed = all.filter(|(id, _)| named.iter().all(|it| it.id != *id));
        unnamed.map(|&(_, count)| u64::from(count)).sum()
    });
    let bands = named.iter().map(|it| band(history, it, &it.name));
    let bands = bands
        .chain([others])
        .filter(|it| it.values.iter().any(|&count| count > 0));
    plot::stacked(t!("history-population"), history, bands.collect())
}

/// From just before its birth to just after its end.
pub(crate) fn of_one_lineage(history: &[Sample], lineage: &Lineage) -> PageRow {
    let ended_at = lineage.ended_at.unwrap_or(u32::MAX);
    let end = (history.partition_point(|it| it.minute < ended_at) + 1).min(history.len());
    let start = history[..end].partition_point(|it| it.minute < lineage.born_at);
    let life = &history[start.saturating_sub(1).min(end.saturating_sub(2))..end];
    let bands = vec![band(life, lineage, "")];
    plot::stacked(t!("history-population"), life, bands)
}

fn band(history: &[Sample], lineage: &Lineage, label: &str) -> Line {
    let colour = lineage_argb(lineage.colour);
    Line::of(history, label, colour, |it| population(it, lineage.id))
}

fn population(sample: &Sample, id: LineageId) -> u64 {
    let found = sample.lineages.iter().find(|it| it.0 == id);
    found.map_or(0, |&(_, count)| count.into())
}
