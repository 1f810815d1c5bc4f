//! Whether Wild grows a food web and keeps changing, and whether its records stay small.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Mutex;

use anyhow::Result;
use grows_save::{Contents, SavePlace};
use grows_sim::{Gene, Habitat, MINUTES_PER_DAY, Organ, World};
use grows_tests::ecology::Vitality;
use grows_tests::staging::{play, world};
use grows_tests::wild::behaviour::Behaviour;
use grows_tests::wild::contests::{Trial, design_trials, share_against_scrambled};
use grows_tests::wild::continents::told_apart_percent;
use grows_tests::wild::kinds::{KIND_STEPS, Looks, most_typical, steps};
use grows_tests::wild::lifespans::median_life;
use grows_tests::wild::soak::{Soak, YEAR_DAYS, gene_means, genes_at_a_limit};

use crate::Verdicts;

/// The rules were tuned on seeds below 9,000.
const FIRST_SEED: u64 = 9001;
const SEEDS: u64 = 10;
const LEAST_SEEDS_MET: usize = 8;

/// A world of the default size on day 100.
#[derive(Debug)]
struct Century {
    vitality: Vitality,
    fewest_holding_territory: usize,
    hunters_percent: f64,
    behaviour: Behaviour,
    share_against_scrambled: f64,
    leaders: [Option<Looks>; 4],
    organs: BTreeSet<Organ>,
    genes_at_a_limit: Vec<Gene>,
    /// How many more steps of fur there are on frost than off it, and of armour on flint.
    suiting_steps: [f64; 2],
    /// Released at the end of day 3.
    good_and_bad_designs: [Trial; 2],
    median_life_minutes: u32,
    great_walls_fallen: usize,
}

/// A world of 128×128 on day 400.
#[derive(Debug)]
struct Age {
    /// From day 20 to day 300.
    hunters_percent: f64,
    most_days_without_hunters: f64,
    /// From day 200.
    new_kinds: usize,
}

fn keep(world: &World, folder: Option<&Path>) -> Result<()> {
    if let Some(folder) = folder {
        let seed = world.settings().get("seed").unwrap_or_default();
        let name = format!(
            "{}-{seed}-day-{}.grows",
            world.width(),
            world.minute() / MINUTES_PER_DAY
        );
        SavePlace::File(folder.join(name)).save(Contents::of(world, None))?;
    }
    Ok(())
}

fn century(seed: u64, saves: Option<&Path>) -> Result<Century> {
    let mut soak = Soak::new(world(&format!("mode=wild seed={seed}")));
    let great_walls = soak.world.great_walls().count();
    soak.play_until(3);
    let good_and_bad_designs = design_trials(&soak.world);
    soak.play_until(60);
    keep(&soak.world, saves)?;
    soak.play_until(100);
    let suiting_steps = [Habitat::Frost, Habitat::Flint].map(|habitat| {
        let mean = |is_on: bool| {
            let means = gene_means(&soak.world, |_, it| (it == habitat) == is_on);
            means.map_or(f64::NAN, |it| it[habitat.favoured_gene() as usize])
        };
        mean(true) - mean(false)
    });
    Ok(Century {
        vitality: soak.vitality.unwrap_or(Vitality::of(&soak.world)),
        fewest_holding_territory: soak.fewest_holding_territory,
        hunters_percent: soak.hunters(20, 100).0,
        behaviour: soak.behaviour,
        share_against_scrambled: share_against_scrambled(&soak.world),
        leaders: soak.leaders.latest,
        genes_at_a_limit: genes_at_a_limit(&soak.world),
        suiting_steps,
        good_and_bad_designs,
        great_walls_fallen: great_walls - soak.world.great_walls().count(),
        median_life_minutes: median_life(&mut soak.world).through_combinings,
        organs: soak.organs,
    })
}

fn age(seed: u64) -> Age {
    let mut soak = Soak::new(world(&format!(
        "mode=wild width=128 height=128 seed={seed}"
    )));
    soak.play_until(400);
    let (hunters_percent, most_days_without_hunters) = soak.hunters(20, 300);
    let new_kinds = soak
        .leaders
        .new_kind_days
        .iter()
        .filter(|&&day| day > 200)
        .count();
    Age {
        hunters_percent,
        most_days_without_hunters,
        new_kinds,
    }
}

/// Runs each seed, on every core, and prints each result as it comes.
fn on_each_seed<T: Send + std::fmt::Debug>(
    run: impl Fn(u64) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let seeds = Mutex::new(FIRST_SEED..FIRST_SEED + SEEDS);
    let work = || {
        let own = std::iter::from_fn(|| seeds.lock().ok()?.next());
        Vec::from_iter(own.map(|seed| run(seed).inspect(|it| println!("Seed {seed}: {it:.2?}"))))
    };
    let cores = std::thread::available_parallelism()?.get();
    std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
        threads
            .into_iter()
            .flat_map(|it| it.join().expect("a run panicked"))
            .collect()
    })
}

/// Judges one figure of each seed.
fn judge<T>(
    verdicts: &mut Verdicts,
    runs: &[T],
    what: &str,
    target: impl std::ops::RangeBounds<f64> + std::fmt::Debug,
    figure: impl Fn(&T) -> f64,
) {
    let mut figures = Vec::from_iter(runs.iter().map(figure));
    figures.sort_by(f64::total_cmp);
    let met = figures.iter().filter(|it| target.contains(it)).count();
    let figure = format!("{what}: {figures:.2?}, within it on {met} seeds");
    verdicts.judge(
        met >= LEAST_SEEDS_MET,
        &figure,
        &format!("{target:?} on {LEAST_SEEDS_MET}"),
    );
}

/// The share of one seed's habitats whose leader is another kind than the other seeds' most typical.
fn share_unusual(run: &Century, all: &[Century]) -> f64 {
    let is_unusual = |(habitat, own): (usize, &Option<Looks>)| {
        let others = all.iter().filter(|it| !std::ptr::eq(*it, run));
        let typical = most_typical(&Vec::from_iter(others.filter_map(|it| it.leaders[habitat])))?;
        Some(steps(own.as_ref()?, &typical) >= KIND_STEPS)
    };
    let habitats = Vec::from_iter(run.leaders.iter().enumerate().filter_map(is_unusual));
    habitats.iter().filter(|&&it| it).count() as f64 / habitats.len() as f64
}

/// `saves` is a folder for each world on day 60.
pub(crate) fn measure_centuries(verdicts: &mut Verdicts, saves: Option<&Path>) -> Result<()> {
    let runs = &on_each_seed(|seed| century(seed, saves))?;
    judge(verdicts, runs, "Hunters, percent", 3.0..=25.0, |it| {
        it.hunters_percent
    });
    judge(
        verdicts,
        runs,
        "Share won against scrambled instincts",
        0.75..,
        |it| it.share_against_scrambled,
    );
    judge(verdicts, runs, "Stalking", 0.25.., |it| {
        it.behaviour.stalking.value()
    });
    judge(verdicts, runs, "Fleeing", 0.2.., |it| {
        it.behaviour.fleeing.value()
    });
    judge(verdicts, runs, "Herding", 2.0.., |it| {
        it.behaviour.herding.value()
    });
    judge(
        verdicts,
        runs,
        "Share of habitats with an unusual leader",
        0.5..,
        |it| share_unusual(it, runs),
    );
    judge(verdicts, runs, "Organs carried", 2.0..=5.0, |it| {
        it.organs.len() as f64
    });
    let unfound = Vec::from_iter(
        Organ::ALL
            .iter()
            .filter(|it| runs.iter().all(|run| !run.organs.contains(it))),
    );
    verdicts.judge(
        unfound.is_empty(),
        &format!("Organs in no world: {unfound:?}"),
        "none",
    );
    judge(
        verdicts,
        runs,
        "Genes at one limit in every guild",
        ..=0.0,
        |it| it.genes_at_a_limit.len() as f64,
    );
    judge(verdicts, runs, "Least occupied, percent", 4.0.., |it| {
        it.vitality.least_occupied_percent
    });
    judge(verdicts, runs, "Most occupied, percent", ..=35.0, |it| {
        it.vitality.most_occupied_percent
    });
    judge(verdicts, runs, "Fewest levels alive", 5.0.., |it| {
        it.vitality.fewest_levels_alive as f64
    });
    judge(
        verdicts,
        runs,
        "Fewest lineages with a territory",
        3.0..,
        |it| it.fewest_holding_territory as f64,
    );
    judge(verdicts, runs, "More fur on frost, steps", 1.0.., |it| {
        it.suiting_steps[0]
    });
    judge(verdicts, runs, "More armour on flint, steps", 1.0.., |it| {
        it.suiting_steps[1]
    });
    let growth = |trial: Trial| trial.later as f64 / trial.released as f64;
    judge(verdicts, runs, "A good design's growth", 3.0.., |it| {
        growth(it.good_and_bad_designs[0])
    });
    judge(verdicts, runs, "A bad design's", ..=0.0, |it| {
        growth(it.good_and_bad_designs[1])
    });
    judge(verdicts, runs, "Median life left, minutes", 80.0.., |it| {
        it.median_life_minutes.into()
    });
    judge(verdicts, runs, "Great walls fallen", 1.0.., |it| {
        it.great_walls_fallen as f64
    });

    let ponds = &on_each_seed(|seed| {
        let mut world = world(&format!("mode=wild width=32 height=32 seed={seed}"));
        play(&mut world, 30 * MINUTES_PER_DAY);
        Ok(Vitality::of(&world).least_occupied_percent)
    })?;
    judge(
        verdicts,
        ponds,
        "Occupied at 32×32 on day 30, percent",
        4.0..,
        |&it| it,
    );
    Ok(())
}

pub(crate) fn measure_long_runs(verdicts: &mut Verdicts) -> Result<()> {
    let runs = &on_each_seed(|seed| Ok(age(seed)))?;
    judge(verdicts, runs, "Hunters, percent", 3.0..=25.0, |it| {
        it.hunters_percent
    });
    judge(
        verdicts,
        runs,
        "Most days without hunters",
        ..f64::from(YEAR_DAYS),
        |it| it.most_days_without_hunters,
    );
    judge(verdicts, runs, "New leading kinds", 3.0.., |it| {
        it.new_kinds as f64
    });
    Ok(())
}

/// One seed only, as it takes as long as the ten small ones.
pub(crate) fn measure_continents(verdicts: &mut Verdicts, saves: Option<&Path>) -> Result<()> {
    let mut world = world(&format!(
        "mode=wild width=2048 height=2048 seed={FIRST_SEED}"
    ));
    let newest = |world: &World| world.lineages().last().map_or(0, |it| it.id);
    let mut born = 0;
    for day in 1..=30 {
        let before = newest(&world);
        world = crate::ticking::warmed(world, 1)?;
        born = newest(&world) - before;
        let (living, occupied) = (
            world.census().lineages.len(),
            Vitality::of(&world).least_occupied_percent,
        );
        println!("Day {day}: {occupied:.1}% occupied, {living} lineages, {born} new");
    }
    keep(&world, saves)?;
    let living = world.census().lineages.len();
    verdicts.judge(
        living > 200 && born > 0,
        &format!("{living} lineages, {born} of them new"),
        "over 200, and some",
    );
    let (percent, continents) = told_apart_percent(&world);
    let figure =
        format!("Creatures whose looks name their continent, of {continents}: {percent:.0}%");
    verdicts.judge(percent >= 50.0, &figure, "half");
    Ok(())
}

pub(crate) fn measure_ages(verdicts: &mut Verdicts) {
    let mut world = world("mode=wild width=128 height=128 amoeba_rate=40");
    let mut most = [0; 3];
    for _ in 0..1000 {
        play(&mut world, MINUTES_PER_DAY);
        let sizes = [
            world.history().len(),
            world.lineages().len(),
            world.chronicle().len(),
        ];
        most = std::array::from_fn(|record| most[record].max(sizes[record]));
    }
    let [samples, lineages, entries] = most;
    let born = world.lineages().last().map_or(0, |lineage| lineage.id);
    let told = world.chronicle().last().map_or(0, |entry| entry.number);
    let living = world.census().lineages.len();
    let figure = format!(
        "In 1,000 days: at most {samples} samples, {lineages} of {born} lineages and {entries} of \
         {told} entries kept, and {living} lineages living at the end"
    );
    let is_met = samples <= 360 && lineages <= 256 && entries <= 300 && living > 0;
    verdicts.judge(is_met, &figure, "360, 256, 300 and some");
}
