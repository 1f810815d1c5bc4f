//! P5: what grows in the live grids.

use grows_sim::dive::{CellStaging, Nutrient, Rules, StrikeKind};
use grows_sim::{Hex, Thing};
use grows_tests::diving::Diver;
use grows_tests::staging::Stage;

use super::after;
use crate::cell::{diver, east, gift, pool, rich, spring};
use crate::cell_among_others::{IDLE, warned_of};

#[test]
fn p5_nothing_grows_in_a_boulder_or_beyond_the_live_grids() {
    let stage = Stage::wild("width=100 height=48").thing(east(3), Thing::Boulder { hits_left: 6 });
    for (cells_east, count) in [(2, 1), (3, 0), (60, 0)] {
        let diver = diver(stage.clone()).with(spring(east(cells_east), Nutrient::Salt, 1));
        assert_eq!(diver.dive().motes().count(), count);
    }
}

#[test]
fn p5_a_cluster_has_one_mote_at_15_percent_and_one_more_for_each_10_up_to_eight() {
    let motes = |percent: u16, richness_percent| {
        let mut stage = Stage::wild("width=100 height=120");
        stage.snapshot.outline.ground_baselines[0] = 320 * percent;
        let rules = Rules {
            richness_percent,
            ..rich()
        };
        Diver::new(stage.build(), Hex::at(50, 57), rules)
            .dive()
            .motes()
            .count()
    };
    assert_eq!(motes(14, 100), 0);
    // Motes that would lie outside the nine grids are left out.
    for (percent, richness, each) in [
        (15, 100, 1),
        (24, 200, 2),
        (25, 100, 2),
        (84, 100, 7),
        (100, 50, 4),
    ] {
        let (found, all) = (motes(percent, richness), 9 * 12 * each);
        assert!(
            (all * 92 / 100..=all).contains(&found),
            "{percent}%: {found} of {all}"
        );
    }
}

#[test]
fn p5_nothing_grows_or_spills_past_the_most_that_a_save_may_hold() {
    let doomed = warned_of(StrikeKind::Bite).with(spring(east(-9), Nutrient::Salt, 1));
    let packed = doomed.with(gift([9; 4], [0; 4])).edited(|it| {
        it.cell.health = 1;
        it.strike.as_mut().unwrap().steps_left = 1;
        it.orbs.resize(8191, it.orbs[1]);
    });
    let diver = after(packed.with(spring(east(9), Nutrient::Iron, 5)), IDLE, 1);
    assert_eq!(
        (diver.dive().tally().deaths, diver.dive().motes().count()),
        (1, 8191)
    );
}

#[test]
fn p5_new_rules_leave_what_a_chapter_placed() {
    let diver = after(
        diver(pool("")).with(spring(east(5), Nutrient::Salt, 1)),
        IDLE,
        9,
    );
    let diver = diver.with(CellStaging::Rules(rich()));
    assert_eq!(
        diver.dive().motes().filter(|it| it.age_steps == 9).count(),
        1
    );
}
