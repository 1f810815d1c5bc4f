//! The largest map: its rate against a small one's, its empty land and its ground pass.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, ensure};
use grows_sim::{Hex, Workers, World};
use grows_tests::staging::{restore, world};

use crate::rounds::{ROUNDS, Rounds};
use crate::ticking::{Timing, warmed};
use crate::{Verdicts, speed};

const SIDE: usize = 4096;
const ROUND_MINUTES: u32 = 24;
/// A square of this side is 1% of the largest map.
const OASIS_SIDE: usize = 410;
/// Large enough that no tile falls asleep while it is timed.
const WARM_OFFSET: i16 = 3000;

pub(crate) fn measure(verdicts: &mut Verdicts) -> Result<()> {
    let workers = Workers::new(1)?;
    let mut small = warmed(world(speed::MAP), 1)?;
    let mut large = warmed(
        world(&format!("{} width={SIDE} height={SIDE}", speed::MAP)),
        1,
    )?;
    let mut oasis = oasis_of(&large)?;
    // A loaded world's tiles are all awake.
    oasis.tick(&workers);

    let [mut rates, mut percents, mut empty_ratios]: [Rounds; 3] = Default::default();
    for _ in 0..ROUNDS {
        let [small, large, oasis] = [&mut small, &mut large, &mut oasis]
            .map(|world| Timing::of(world, &workers, ROUND_MINUTES));
        rates.add(large.rate());
        percents.add(100.0 * large.rate() / small.rate());
        empty_ratios.add(large.elapsed.div_duration_f64(oasis.elapsed));
    }
    let figure =
        format!("4096×4096: {rates} million creature-minutes a second, {percents} % of 1024×1024");
    verdicts.judge(percents.median() >= 85.0, &figure, "85");
    let figure = format!("With life in 1% of it, a minute is {empty_ratios} times as fast");
    verdicts.judge(empty_ratios.median() >= 20.0, &figure, "20");
    Ok(())
}

/// The same world, with nothing alive or warmed outside a square in its middle.
fn oasis_of(world: &World) -> Result<World> {
    let span = (SIDE - OASIS_SIDE) / 2..(SIDE + OASIS_SIDE) / 2;
    let is_within = |column: usize, row: usize| span.contains(&column) && span.contains(&row);
    let holds = |at: Hex| is_within(at.column() as usize, at.r as usize);
    let mut snapshot = world.snapshot();
    for strip in &mut snapshot.strips {
        strip.creatures.retain(|creature| holds(creature.at));
        strip.eggs.retain(|egg| holds(egg.at));
    }
    let offsets = snapshot
        .strips
        .iter_mut()
        .flat_map(|strip| &mut strip.ground_offsets);
    for (_, offset) in offsets
        .enumerate()
        .filter(|(cell, _)| !is_within(cell % SIDE, cell / SIDE))
    {
        *offset = 0;
    }
    Ok(restore(snapshot)?)
}

/// With no life and every cell off its baseline, a minute is the ground pass and nothing else.
pub(crate) fn measure_ground(verdicts: &mut Verdicts) -> Result<()> {
    let workers = Workers::new(1)?;
    let mut snapshot = world(&format!(
        "width={SIDE} height={SIDE} start=scattered density=0"
    ))
    .snapshot();
    let offsets = snapshot
        .strips
        .iter_mut()
        .flat_map(|strip| &mut strip.ground_offsets);
    offsets
        .zip([WARM_OFFSET, -WARM_OFFSET].into_iter().cycle())
        .for_each(|(offset, warm)| *offset = warm);
    let mut world = restore(snapshot)?;
    let (source, mut copy) = (vec![WARM_OFFSET; SIDE * SIDE], vec![1; SIDE * SIDE]);

    let [mut pass_ms, mut ratios]: [Rounds; 2] = Default::default();
    for _ in 0..ROUNDS {
        let pass = Timing::of(&mut world, &workers, ROUND_MINUTES).elapsed;
        let started = Instant::now();
        for _ in 0..ROUND_MINUTES {
            black_box(&mut copy).copy_from_slice(black_box(&source));
        }
        ratios.add(pass.div_duration_f64(started.elapsed()));
        pass_ms.add((pass / ROUND_MINUTES).as_secs_f64() * 1e3);
    }
    let is_awake = world
        .strips()
        .all(|strip| !strip.ground_offsets.contains(&0));
    ensure!(
        is_awake,
        "some ground reached its baseline while it was timed"
    );
    let figure =
        format!("The ground pass at 4096×4096: {pass_ms} ms, {ratios} times a copy of its bytes");
    verdicts.judge(ratios.median() <= 2.0, &figure, "2");
    Ok(())
}
