//! The chronicle and the history compare like hours.

use grows_sim::{Command, Event, Hex, MINUTES_PER_DAY as DAY, Tool, World};
use grows_tests::staging::{play, restore, world};

fn crashes(world: &World) -> Vec<(u32, u8)> {
    let crashes = world.chronicle().iter().filter_map(|it| match it.event {
        Event::Crash { percent_lost } => Some((it.minute, percent_lost)),
        _ => None,
    });
    crashes.collect()
}

#[test]
fn an_ordinary_night_is_no_crash_and_a_massacre_is_one() {
    let mut world = world(
        "mode=wild width=80 height=80 start=scattered year=0 amoeba_rate=0 night=10 sun_energy=1500",
    );
    play(&mut world, 4 * DAY + 480);
    let last_day = world.history().iter().rev().take(48);
    let counts = Vec::<u32>::from_iter(last_day.map(|it| it.creatures_by_level.iter().sum()));
    let (least, most) = (*counts.iter().min().unwrap(), *counts.iter().max().unwrap());
    assert!(
        most > 400 && 5 * least < 2 * most,
        "nights take most: {counts:?}"
    );
    assert_eq!(crashes(&world), []);

    // Yesterday's counts are part of a save.
    let mut world = restore(world.snapshot()).unwrap();
    for (column, row) in (0..10).flat_map(|column| (0..8).map(move |row| (column, row))) {
        let (tool, at) = (Tool::Erase, Hex::at(8 * column + 4, 8 * row));
        world
            .apply(&Command::Brush {
                tool,
                at,
                radius: 8,
            })
            .unwrap();
    }
    let minute = world.minute();
    play(&mut world, 120);
    assert!(
        matches!(crashes(&world)[..], [(at, 51..)] if at == minute + 30),
        "{:?}",
        crashes(&world)
    );
}

#[test]
fn a_long_history_has_all_its_samples_at_one_time_of_day() {
    let mut world = world("mode=wild width=2 height=2 start=scattered density=0 amoeba_rate=0");
    for (day, interval) in [(29, 120), (31, DAY), (359, DAY), (362, 2 * DAY)] {
        let minutes = day * DAY - world.minute();
        play(&mut world, minutes);
        let sampled = world.history().iter().map(|it| it.minute);
        assert!(
            sampled.eq((0..=day * DAY).step_by(interval as usize)),
            "day {day}"
        );
    }
}
