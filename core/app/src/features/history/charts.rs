//! What each chart shows.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use grows_scene::{View, thing_colour};
use grows_session::WildView;
use grows_sim::{Guild, Lineage, LineageId, Mode, Sample, Thing};

use super::plot::{self, Line};
use crate::framework::prelude::*;

/// More bands than this cannot be told apart, and their key would fill the screen.
const NAMED_BANDS: usize = 10;
/// Duller than any lineage's.
const GUILD_COLOURS: [u32; Guild::COUNT] = [0xff_a8_94_48, 0xff_4c_8c_58, 0xff_a8_50_50];
const FORGOTTEN_COLOUR: u32 = 0xff_5c_6b_7a;
const ENERGY_COLOUR: u32 = 0xff_f8_b8_4a;
const WALLS_COLOUR: u32 = 0xff_8f_b8_e8;
const EGGS_COLOUR: u32 = 0xff_e8_dc_c8;

pub(crate) fn rows(wild: &WildView) -> Vec<PageRow> {
    let history = &wild.history[..];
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
        of_all_lineages(history, &wild.lineages),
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

/// A band for each of the greatest lineages, the oldest lowest. A lesser one is counted with its nearest
/// ancestor among those, or else with its guild.
fn of_all_lineages(history: &[Sample], lineages: &[Lineage]) -> PageRow {
    let mut totals = BTreeMap::<LineageId, u64>::new();
    for &(id, count) in history.iter().flat_map(|it| &it.lineages) {
        *totals.entry(id).or_default() += u64::from(count);
    }
    let mut named = Vec::from_iter(lineages);
    named.sort_by_key(|it| Reverse(totals.get(&it.id)));
    named.truncate(NAMED_BANDS);
    named.sort_by_key(|it| it.id);
    let band_of = |id: LineageId| {
        let own = Lineage::find(lineages, id);
        let mut ancestry = std::iter::successors(own, |it| Lineage::find(lineages, it.parent?));
        let band = ancestry.find_map(|it| named.iter().position(|named| named.id == it.id));
        band.unwrap_or(named.len() + own.map_or(Guild::COUNT, |it| it.genes.guild() as usize))
    };
    let bands_by_id = BTreeMap::from_iter(totals.keys().map(|&id| (id, band_of(id))));
    let keys = named.iter().enumerate().map(|(place, lineage)| {
        // Colours are reused as lineages die, so each earlier wearer is a shade darker.
        let later_wearers = named[place + 1..]
            .iter()
            .filter(|it| it.colour == lineage.colour);
        let darken = |colour: [u8; 3], _| colour.map(|channel| channel / 5 * 3);
        (
            lineage.name.clone(),
            argb(later_wearers.fold(grows_scene::lineage_colour(lineage.colour), darken)),
        )
    });
    let guilds = Guild::ALL
        .into_iter()
        .zip(GUILD_COLOURS)
        .map(|(it, colour)| (t!(text::id_for("guild", it) + "-others"), colour));
    let keys = keys
        .chain(guilds)
        .chain([(t!("history-forgotten-lineages"), FORGOTTEN_COLOUR)]);
    let mut bands =
        Vec::from_iter(keys.map(|(label, colour)| Line::of(history, label, colour, |_| 0)));
    for (place, sample) in history.iter().enumerate() {
        for (id, count) in &sample.lineages {
            bands[bands_by_id[id]].values[place] += u64::from(*count);
        }
    }
    bands.retain(|it| it.values.iter().any(|&count| count > 0));
    plot::stacked(t!("history-population-by-family"), history, bands)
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
