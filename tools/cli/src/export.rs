//! The whole state as JSON, written as it is read from the world.

use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use grows_save::code::encode_creature;
use grows_sim::{
    Counts, Diet, FlyKind, Food, Gene, Genes, Habitat, Hex, Hexagon, Loss, Organ, Origin, Thing,
    World,
};
use serde::{Serialize, Serializer};

use crate::cell::CellReport;
use crate::commands::load;

/// What the world gives in no set order is sorted this many rows at a time.
const ROWS_AT_ONCE: u32 = 256;

/// Writes `"name":[...]`, with an object on each line. A comma follows, unless another ending is given.
macro_rules! list {
    ($out:ident, $name:literal, $items:expr, |$item:pat_param| $fields:tt) => {
        list!($out, $name, $items, |$item| $fields, ",\n");
    };
    ($out:ident, $name:literal, $items:expr, |$item:pat_param| { $($key:ident: $value:expr),* }, $end:literal) => {
        write!($out, "\"{}\":[", $name)?;
        for (index, $item) in $items.enumerate() {
            let mut separator = if index == 0 { "\n{" } else { ",\n{" };
            $(
                let before = std::mem::replace(&mut separator, ",");
                write!($out, concat!("{}\"", stringify!($key), "\":"), before)?;
                serde_json::to_writer(&mut $out, &$value)?;
            )*
            write!($out, "}}")?;
        }
        write!($out, concat!("]", $end))?;
    };
}

/// An object with a key for each gene.
struct ByKey(Genes);

impl Serialize for ByKey {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Gene::ALL.map(|gene| (gene.key(), self.0.get(gene))))
    }
}

/// An object with a percentage for each food.
struct Percents(Diet);

impl Serialize for Percents {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Food::ALL.map(Food::key).into_iter().zip(self.0.percents()))
    }
}

/// An object with a count for each cause of death.
struct Deaths(Counts);

impl Serialize for Deaths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let causes = Loss::ALL.into_iter().filter(|it| it.is_death());
        serializer.collect_map(causes.map(|it| (it.key(), self.0.lost_to(it))))
    }
}

fn organ_keys(genes: Genes) -> Vec<&'static str> {
    genes.organs.iter().map(Organ::key).collect()
}

pub(crate) fn export(file: &Path) -> Result<()> {
    let world = load(file)?.world;
    let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    Ok(write(&world, out)?)
}

fn write(world: &World, mut out: impl Write) -> io::Result<()> {
    write!(out, "{{")?;
    let hexagons = runs_of_rows(world).flat_map(|rows| {
        let is_in_rows = |it: &Hexagon| rows.contains(&(it.centre.r as u32));
        sorted(world.hexagons().filter(is_in_rows), |it| {
            row_order(it.centre)
        })
    });
    list!(out, "hexagons", hexagons, |it| { level: it.level, q: it.centre.q, r: it.centre.r });

    let cells = (0..world.height()).flat_map(|row| {
        let places = (0..).map(move |column| Hex::at(column, row as i32));
        places.zip(world.cells_in_row(row, 0..world.width()))
    });
    list!(out, "cells", cells, |(at, it)| {
        q: at.q, r: at.r, energy: it.energy, max_energy: it.max_energy, blocked: it.blocked,
        rock: it.rock, pasture: world.pasture_at(at), continent: world.continent_at(at)
    });

    let sides = runs_of_rows(world).flat_map(|rows| {
        let near = world.walls_near(0..world.width(), rows.clone(), 0);
        let walls = near.filter(|it| rows.contains(&(it.centre.r as u32)));
        sorted(walls, |it| {
            (row_order(it.centre), it.level, it.side.index())
        })
    });
    list!(out, "sides", sides, |it| {
        level: it.level, q: it.centre.q, r: it.centre.r, side: it.side.index(), strength: it.strength,
        great: it.is_great
    });

    let creatures = runs_of_rows(world)
        .flat_map(|rows| sorted(world.creatures_in_rows(rows), |it| row_order(it.at)));
    list!(out, "creatures", creatures, |it| {
        id: it.id, q: it.at.q, r: it.at.r, level: it.level, head: it.head.index(),
        energy: it.energy, max_energy: it.max_energy,
        lineage: it.heritage.map(|it| it.lineage), genes: it.heritage.map(|it| ByKey(it.genes)),
        organs: it.heritage.map(|it| organ_keys(it.genes)),
        coat: it.heritage.map(|it| it.genes.coat.key()), sick: it.condition.sick_meals > 0
    });

    let eggs = runs_of_rows(world)
        .flat_map(|rows| sorted(world.eggs_in_rows(rows), |it| row_order(it.at)));
    list!(out, "eggs", eggs, |it| {
        q: it.at.q, r: it.at.r, level: it.level, energy: it.energy, ripe_at: it.ripe_at,
        lineage: it.heritage.map(|it| it.lineage), genes: it.heritage.map(|it| ByKey(it.genes)),
        organs: it.heritage.map(|it| organ_keys(it.genes)),
        coat: it.heritage.map(|it| it.genes.coat.key())
    });

    write_things(world, &mut out)?;

    let living = world.census().lineages;
    let population = |id| living.iter().find(|it| it.0 == id).map_or(0, |it| it.1);
    list!(out, "lineages", world.lineages().iter(), |it| {
        id: it.id, parent: it.parent, name: it.name, origin: origin_key(it.origin),
        home_rock: it.home_rock, habitat: Habitat::of_rock(it.home_rock).key(),
        born_at: it.born_at, ended_at: it.ended_at, population: population(it.id),
        peak_population: it.peak_population, genes: ByKey(it.genes), organs: organ_keys(it.genes),
        coat: it.genes.coat.key(), guild: it.genes.guild().key(), diet: Percents(it.diet),
        sick: it.sick, code: encode_creature(&it.design()),
        deaths: Deaths(it.fortunes.last_day()) }, "");
    if let Some(dive) = world.dive() {
        write!(out, ",\n\"cell\":")?;
        serde_json::to_writer(&mut out, &CellReport::of(dive.cell()))?;
    }
    writeln!(out, "}}")?;
    out.flush()
}

fn write_things(world: &World, mut out: impl Write) -> io::Result<()> {
    let things = || {
        runs_of_rows(world)
            .flat_map(|rows| sorted(world.things_in_rows(rows), |it| row_order(it.0)))
    };
    let places_of = |wanted| things().filter(move |it| it.1 == wanted).map(|it| it.0);
    list!(out, "amoeba", places_of(Thing::Amoeba), |at| { q: at.q, r: at.r });
    list!(out, "diamonds", places_of(Thing::Diamond), |at| { q: at.q, r: at.r });

    let boulders = things().filter_map(|(at, thing)| match thing {
        Thing::Boulder { hits_left } => Some((at, hits_left)),
        _ => None,
    });
    list!(out, "boulders", boulders, |(at, hits_left)| { q: at.q, r: at.r, hits_left: hits_left });

    list!(out, "flies", sorted(world.flies(), |it| row_order(it.at)), |it| {
        q: it.at.q, r: it.at.r, kind: fly_key(it.kind), head: it.head.index()
    });

    list!(out, "colonies", sorted(world.colonies().into_iter(), |it| row_order(it.at)), |it| {
        id: it.id, q: it.at.q, r: it.at.r, cells: it.cells, too_many: it.too_many,
        born_at: it.born_at, slow_minutes_left: it.slow_minutes_left, enclosed: it.is_enclosed
    });
    Ok(())
}

fn fly_key(kind: FlyKind) -> &'static str {
    match kind {
        FlyKind::Firefly => "firefly",
        FlyKind::Butterfly => "butterfly",
    }
}

fn origin_key(origin: Origin) -> &'static str {
    match origin {
        Origin::Founded => "founded",
        Origin::Split => "split",
        Origin::Designed => "designed",
    }
}

fn row_order(at: Hex) -> (i32, i32) {
    (at.r, at.q)
}

fn runs_of_rows(world: &World) -> impl Iterator<Item = Range<u32>> {
    (0..world.height())
        .step_by(ROWS_AT_ONCE as usize)
        .map(|first| first..first + ROWS_AT_ONCE)
}

/// Stable, so that the eggs of one cell stay oldest first.
fn sorted<T, K: Ord>(
    items: impl Iterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> std::vec::IntoIter<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_by_key(key);
    items.into_iter()
}
