use grows_sim::{Hex, MINUTES_PER_DAY as DAY, Score, World};
use grows_tests::staging::{Stage, play, restore, world};

/// The score for one creature of this level in each of so many rows, all born `age` minutes ago.
fn score_at_age(changes: &str, rows: i32, level: u8, minute: u32, age: u32) -> Score {
    let stage = Stage::new(&format!("sun_energy=800 {changes}")).at_minute(minute);
    let mut stage = (0..rows).fold(stage, |stage, row| {
        stage.creature(Hex::at(0, row), level, 0, 0)
    });
    for creature in &mut stage.snapshot.strips[0].creatures {
        creature.id += u64::from(minute - age) << 24;
    }
    stage.snapshot.outline.best_life = None;
    let score = stage.build().score();
    assert_eq!(
        score.total,
        score.life * score.harshness_percent * score.endurance_percent / 10_000
    );
    score
}

fn score(changes: &str, rows: i32, level: u8) -> u64 {
    score_at_age(changes, rows, level, 10 * DAY, 1).total
}

/// At each sunrise, from the first.
fn daily_scores(mut world: World, days: u32) -> Vec<u64> {
    let mut scores = vec![world.score().total];
    for _ in 0..days {
        play(&mut world, DAY);
        scores.push(world.score().total);
    }
    scores
}

#[test]
fn c11_more_and_higher_life_scores_more() {
    assert_eq!(score("", 0, 3), 0);
    assert!(score("", 9, 3) > score("", 8, 3));
    assert!(score("", 8, 4) > score("", 8, 3));
    assert_eq!(
        score("height=64", 32, 3),
        score("", 8, 3),
        "a bigger map alone does not"
    );
}

#[test]
fn c11_harsher_settings_score_more() {
    for harsher in [
        "sun_energy=400",
        "max_energy=65536",
        "hatch_time=30",
        "sun=cycle",
        "closed_0=30",
    ] {
        assert!(score(harsher, 8, 3) > score("", 8, 3), "{harsher}");
    }
    assert!(score("closed_0=30 wall_strength=9000000", 8, 3) > score("closed_0=30", 8, 3));
}

#[test]
fn c11_the_parts_of_the_score_add_up_as_the_manual_says() {
    let parts = |minute| {
        let score = score_at_age("", 1, 8, minute, 1);
        (score.life, score.endurance_percent)
    };
    assert_eq!(
        [5 * DAY, 10 * DAY, 60 * DAY].map(parts),
        [(250, 50), (250, 100), (250, 100)]
    );
    // Each hardship is level with its ease here, and so adds half of its most.
    let level = "sun_energy=1024 hatch_time=10 density=8 wall_strength=100000";
    let harshness = |changes| {
        Stage::new(&format!("{level} {changes}"))
            .build()
            .score()
            .harshness_percent
    };
    assert_eq!(harshness(""), 50 + 15 + 10);
    assert_eq!(harshness("sun=cycle night=25"), 75 + 15);
    assert_eq!(harshness("start=cradles cradles=5"), 65 + 25);
    assert_eq!(
        harshness("mode=wild upkeep=200 amoeba_rate=10"),
        75 + 30 + 5
    );
    assert_eq!(harshness("levels=1 closed_0=5 closed_1=35"), 75 + 10);
}

#[test]
fn c11_neither_founders_nor_the_old_count() {
    let life = |minute, age| score_at_age("", 1, 8, minute, age).life;
    assert_eq!([life(DAY, DAY), life(DAY, DAY - 1)], [0, 250]);
    assert_eq!(
        [life(9 * DAY, 3 * DAY), life(9 * DAY, 3 * DAY - 1)],
        [0, 250]
    );
}

#[test]
fn c11_a_healthy_world_gains_and_never_loses_and_a_doomed_one_earns_little() {
    for mode in ["wild", "classic"] {
        let small = format!("mode={mode} width=48 height=48 start=scattered amoeba_rate=0 seed=41");
        let healthy = daily_scores(world(&small), 12);
        assert!(
            healthy[0] == 0 && healthy[10] > 2 * healthy[3],
            "{healthy:?}"
        );
        assert!(healthy.is_sorted(), "{healthy:?}");
        // The first dies out, and the second stands still for ever.
        for rest in [
            "",
            "upkeep=0 conduction=0 closed_0=100 wall_strength=67108864",
            "hatch_time=1",
        ] {
            let dark = format!("{small} density=100 sun_energy=0 hatch_time=240 night=0 {rest}");
            let doomed = daily_scores(world(&dark), 12);
            assert!(
                doomed[0] == 0 && 3 * doomed[12] < healthy[10],
                "{mode} {rest}: {doomed:?}"
            );
            assert_eq!(doomed[12], doomed[10], "{mode} {rest}: idling");
        }
    }
}

#[test]
fn c11_the_best_is_kept_in_a_snapshot_and_an_impossible_one_is_refused() {
    let mut world = world("width=24 height=24 start=scattered");
    play(&mut world, DAY - 200);
    assert!(world.score().minute < world.minute() - 60, "it is night");
    let mut snapshot = world.snapshot();
    assert_eq!(restore(snapshot.clone()).unwrap().score(), world.score());
    snapshot.outline.best_life.as_mut().unwrap().life = u64::MAX;
    assert!(restore(snapshot).unwrap_err().to_string().contains("score"));
}
