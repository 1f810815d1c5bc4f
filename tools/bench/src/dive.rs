//! The time and memory of the cell's steps, against the size of the map and the distance swum.

use std::time::Instant;

use grows_sim::dive::{CELL_UNITS, Dive, Mouth, Move, Point, Protein, Rules, STEPS_PER_MINUTE};
use grows_sim::{Hex, World};
use grows_tests::diving::{Diver, heading};
use grows_tests::staging::{play, world};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region};

use crate::Verdicts;
use crate::rounds::Rounds;

const TIMED_MINUTES: usize = 300;
const MOST_GROWTH: f64 = 1.5;

/// With no walls, so that the cell can swim on in a straight line.
fn open_water(width: u32, height: u32) -> World {
    world(&format!(
        "mode=wild width={width} height={height} start=scattered levels=0 closed_0=0 sun=constant ground=uniform amoeba_rate=0"
    ))
}

/// A copy of a dive that swims east, as the game's does, and the world that follows it.
struct Voyage {
    diver: Diver,
    dive: Dive,
    /// For each minute. A step's time includes its share of taking in the minute's sight.
    step_microseconds: Vec<f64>,
    sight_microseconds: Vec<f64>,
}

impl Voyage {
    fn new(world: World, at: Hex) -> Self {
        let harmless = Rules {
            damage_percent: 0,
            ..Rules::default()
        };
        let diver = Diver::new(world, at, harmless);
        Self {
            dive: diver.dive().clone(),
            diver,
            step_microseconds: Vec::new(),
            sight_microseconds: Vec::new(),
        }
    }

    fn swim_a_minute(&mut self) {
        play(&mut self.diver.world, 1);
        let swim = Move::Swim(vec![
            heading(Point::new(1, 0), Mouth::Open);
            STEPS_PER_MINUTE as usize
        ]);
        let start = Instant::now();
        let sight = self.diver.world.sight(self.dive.cell().hex());
        self.sight_microseconds
            .push(start.elapsed().as_secs_f64() * 1e6);
        let start = Instant::now();
        self.dive.look(sight);
        _ = self.dive.play(&swim);
        self.step_microseconds
            .push(start.elapsed().as_secs_f64() * 1e6 / f64::from(STEPS_PER_MINUTE));

        self.diver.look();
        self.diver.play(swim);
        // Spending keeps room in the pouch.
        for it in Protein::ALL
            .map(|protein| [Move::Make(protein), Move::Pay { protein, count: 1 }])
            .concat()
        {
            if self.dive.play(&it).is_ok() {
                self.diver.play(it);
            }
        }
    }

    /// The time of a step in its last minutes, and the memory that dropping the dive frees.
    fn end(self) -> [f64; 2] {
        let [step, sight] = [self.step_microseconds, self.sight_microseconds]
            .map(|all| Rounds::from_iter(all.into_iter().rev().take(TIMED_MINUTES)).median());
        let (cells, region) = (
            self.dive.tally().swum_units / CELL_UNITS as u64,
            Region::new(&INSTRUMENTED_SYSTEM),
        );
        drop(self.dive);
        let kilobytes = region.change().bytes_deallocated as f64 / 1e3;
        println!(
            "{}×{}, after {cells} cells: a step takes {step:.1} µs and the dive {kilobytes:.0} kB; making a sight takes {sight:.0} µs",
            self.diver.world.width(),
            self.diver.world.height()
        );
        [step, kilobytes]
    }
}

/// They take turns, so that a busy machine slows both alike.
fn compare(verdicts: &mut Verdicts, name: &str, mut voyages: [Voyage; 2]) {
    for _ in 0..TIMED_MINUTES {
        voyages.iter_mut().for_each(Voyage::swim_a_minute);
    }
    let [less, more] = voyages.map(Voyage::end);
    let [time, memory] = [0, 1].map(|part| more[part] / less[part]);
    let figure = format!("{name}: {time:.2}× the time and {memory:.2}× the memory");
    verdicts.judge(
        time.max(memory) < MOST_GROWTH,
        &figure,
        "no growth beyond noise, under 1.5×",
    );
}

pub(crate) fn measure(verdicts: &mut Verdicts) {
    let [small, large] =
        [512, 4096].map(|side| Voyage::new(open_water(side, side), Hex::at(50, 256)));
    compare(verdicts, "64 times the map", [small, large]);

    // Both are timed over the same stretch, among life of the same age.
    let mut far = Voyage::new(open_water(4096, 96), Hex::at(50, 48));
    (0..9 * TIMED_MINUTES).for_each(|_| far.swim_a_minute());
    let mut same_world = open_water(4096, 96);
    play(&mut same_world, far.diver.world.minute());
    let fresh = Voyage::new(same_world, far.dive.cell().hex());
    compare(verdicts, "Ten times the distance", [fresh, far]);
}
