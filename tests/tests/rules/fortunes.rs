//! What is counted of each lineage, and what the chronicle makes of it.

use std::collections::{BTreeMap, HashMap};

use grows_sim::{
    Cause, Command, Design, Disaster, Event, Fate, Gene, Genes, Guild, Hex, Importance,
    Intervention, LineageId, Loss, MINUTES_PER_DAY, Organ, Reason, Tool, Trend, World,
};
use grows_tests::staging::{play, world};

const PERIOD_MINUTES: u32 = 360;

fn events(world: &World) -> Vec<Event> {
    Vec::from_iter(world.chronicle().iter().map(|it| it.event))
}

fn pond(changes: &str) -> World {
    world(&format!(
        "mode=wild width=64 height=64 start=scattered levels=2 {changes}"
    ))
}

fn meteor(world: &mut World, radius: u8) -> u32 {
    let (tool, at) = (
        Tool::Disaster(Disaster::Meteor),
        Hex::at(world.width() as i32 / 2, world.height() as i32 / 2),
    );
    world
        .apply(&Command::Brush { tool, at, radius })
        .unwrap()
        .killed
}

/// Every death and every half-hourly census, kept apart from the world's own records.
#[derive(Default)]
struct Witness {
    deaths: HashMap<LineageId, Vec<(u32, Fate)>>,
    populations: HashMap<LineageId, Vec<u64>>,
}

impl Witness {
    fn note_deaths(
        &mut self,
        world: &World,
        counted_in_minute: u32,
        is_new: impl Fn(Fate) -> bool,
    ) {
        for ending in world
            .endings()
            .filter(|it| is_new(it.fate) && !matches!(it.fate, Fate::Combined { .. }))
        {
            self.deaths
                .entry(ending.heritage.lineage)
                .or_default()
                .push((counted_in_minute, ending.fate));
        }
    }

    fn check(&self, world: &World, lineage: LineageId, to: u32, reason: Reason) {
        let day = self.populations[&lineage].iter().rev().take(48);
        assert_eq!(u64::from(to), day.clone().sum::<u64>() / day.count() as u64);
        let high_at = world
            .lineage(lineage)
            .unwrap()
            .fortunes
            .last_fall
            .unwrap()
            .began_at;
        let since = (high_at / PERIOD_MINUTES).saturating_sub(4) * PERIOD_MINUTES;
        let fates = Vec::from_iter(
            self.deaths[&lineage]
                .iter()
                .filter(|it| it.0 > since)
                .map(|it| it.1),
        );
        let count = |is_it: fn(&&Fate) -> bool| fates.iter().filter(is_it).count() as u32;
        let (eaten, starved) = (
            count(|it| matches!(it, Fate::Eaten { .. })),
            count(|it| **it == Fate::Starved),
        );
        assert_eq!(reason.deaths as usize, fates.len());
        match reason.loss {
            Loss::Eaten => {
                let mut eaters = BTreeMap::<LineageId, u32>::new();
                for fate in &fates {
                    if let Fate::Eaten { lineage, .. } = fate {
                        *eaters.entry(*lineage).or_default() += 1;
                    }
                }
                assert!(reason.creatures == eaten && 3 * eaten >= starved);
                assert_eq!(eaters.get(&reason.by.unwrap()), eaters.values().max());
            }
            Loss::Hunger | Loss::Cold | Loss::Sickness => {
                assert!((eaten.max(starved.div_ceil(3))..=starved).contains(&reason.creatures))
            }
            Loss::Meteor => assert_eq!(
                reason.creatures,
                count(|it| **it == Fate::Disaster(Disaster::Meteor))
            ),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn on_ten_worlds_each_stated_decline_agrees_with_the_deaths_and_the_census() {
    let mut causes = BTreeMap::<Loss, u32>::new();
    for seed in 7001..=7010 {
        let (mut world, mut witness) = (
            pond(&format!("seed={seed} amoeba_rate=0")),
            Witness::default(),
        );
        for minute in 0..=9 * MINUTES_PER_DAY {
            play(&mut world, minute.min(1));
            witness.note_deaths(&world, minute, |_| true);
            if minute % 30 == 0 {
                for (id, count) in world.census().lineages {
                    witness.populations.entry(id).or_default().push(count);
                }
            }
            for entry in world
                .chronicle()
                .iter()
                .rev()
                .take_while(|it| it.minute == minute)
            {
                if let Event::Decline {
                    lineage,
                    from,
                    to,
                    reason,
                } = entry.event
                {
                    assert!(to <= from / 2);
                    witness.check(&world, lineage, to, reason);
                    *causes.entry(reason.loss).or_default() += 1;
                }
            }
            if seed % 3 == 0 && minute == 6 * MINUTES_PER_DAY + 7 {
                meteor(&mut world, 8);
                witness.note_deaths(&world, minute, |it| matches!(it, Fate::Disaster(_)));
            }
        }
    }
    println!("{causes:?}");
    assert!(
        causes.values().sum::<u32>() >= 10 && causes.len() >= 3,
        "{causes:?}"
    );
}

#[test]
fn a_dimmed_sun_shows_as_less_food_for_each_and_a_fall_from_hunger_or_cold() {
    let mut world = pond("seed=3 mutation=0 year=0 amoeba_rate=0");
    play(&mut world, 3 * MINUTES_PER_DAY);
    world.apply(&Command::SetSun { percent: 55 }).unwrap();
    play(&mut world, MINUTES_PER_DAY);
    let largest = world
        .lineages()
        .iter()
        .max_by_key(|it| it.fortunes.population_yesterday())
        .unwrap();
    let (fortunes, quanta) = (&largest.fortunes, |it: grows_sim::Intake| {
        it.0.iter().sum::<u64>()
    });
    assert_eq!(
        fortunes.last_day().intake_quanta,
        quanta(largest.diet.yesterday)
    );
    assert!(
        fortunes.food_percent().unwrap() < 92,
        "{:?}",
        fortunes.food_percent()
    );
    assert_eq!(fortunes.trend(largest.population), Trend::Falling);
    assert!(matches!(
        fortunes.reason_today(largest.population).unwrap().loss,
        Loss::Hunger | Loss::Cold
    ));
    assert!(
        matches!(events(&world).last(), Some(&Event::Aftermath { act: Intervention::Sun, before, after, .. }) if after < before)
    );
}

#[test]
fn the_chronicle_tells_of_invasions_and_of_each_first_once() {
    let mut world = world("mode=wild width=160 height=160 seed=14");
    play(&mut world, 31 * MINUTES_PER_DAY);
    let all = events(&world);
    let firsts = Vec::from_iter(all.iter().filter_map(|it| match it {
        Event::FirstOfGuild { guild, .. } => Some(*guild),
        _ => None,
    }));
    assert_eq!(firsts, [Guild::Grazer, Guild::Hunter]);
    let ends = Vec::from_iter(all.iter().enumerate().filter_map(|(place, it)| match *it {
        Event::InvasionEnded {
            invader, defender, ..
        } => Some((place, Event::InvasionBegan { invader, defender })),
        _ => None,
    }));
    assert!(
        !ends.is_empty()
            && ends
                .iter()
                .all(|(place, start)| all[..*place].contains(start))
    );
    assert!(all.iter().any(|it| matches!(it, Event::NewOrgan { .. })));
    let notable = all
        .iter()
        .filter(|it| it.importance_among(world.lineages()) > Importance::Routine);
    assert!(
        notable.clone().count() >= 8
            && notable
                .clone()
                .all(|it| !matches!(it, Event::ColonyArose | Event::ColonyPetrified { .. }))
    );
}

#[test]
fn what_the_player_designed_has_not_evolved_and_is_followed_up_next_day() {
    let mut world = pond("density=0 mutation=0 amoeba_rate=0");
    let genes = Genes::SOUND
        .with(Gene::Leaves, 0)
        .with(Gene::Trunk, 15)
        .with(Gene::Jaws, 0)
        .with_organ(Organ::Hump, true);
    let design = Design {
        colour: Some(3),
        ..Design::new("Cow", genes)
    };
    let released = world
        .apply(&Command::Release {
            design,
            at: Hex::at(30, 30),
        })
        .unwrap();
    play(&mut world, MINUTES_PER_DAY);
    let cow = &world.lineages()[0];
    assert!(cow.population >= 20 && cow.colour == 3, "{cow:?}");
    assert!(
        !events(&world)
            .iter()
            .any(|it| matches!(it, Event::NewOrgan { .. } | Event::FirstOfGuild { .. }))
    );
    let (before, after) = (released.changed, cow.population as u32);
    assert!(events(&world).contains(&Event::Aftermath {
        act: Intervention::Release,
        lineage: Some(cow.id),
        before,
        after
    }));
}

#[test]
fn two_continents_meet_once_when_a_great_wall_falls() {
    let mut world = world("mode=wild width=256 height=256 density=0 start=scattered");
    let great = Vec::from_iter(world.walls().filter(|it| it.is_great));
    for (at, _) in great
        .iter()
        .flat_map(|it| it.edges())
        .filter(|it| it.0.r % 8 == 0)
    {
        let _ = world.apply(&Command::Brush {
            tool: Tool::Disaster(Disaster::Meteor),
            at,
            radius: 0,
        });
        if world.chronicle().len() > 200 {
            break;
        }
    }
    let mut meetings = Vec::from_iter(events(&world).into_iter().filter_map(|it| match it {
        Event::ContinentsMet { one, other } => Some((one, other)),
        _ => None,
    }));
    let count = meetings.len();
    meetings.sort_unstable();
    meetings.dedup();
    assert!(
        count > 0 && count == meetings.len() && meetings.iter().all(|it| it.0 < it.1),
        "{meetings:?}"
    );
}

#[test]
fn an_extinction_is_traced_to_the_minute_of_its_cause() {
    let mut dark = pond("seed=3 amoeba_rate=0");
    play(&mut dark, 1000);
    dark.apply(&Command::SetSun { percent: 0 }).unwrap();
    play(&mut dark, 4 * MINUTES_PER_DAY);
    assert_eq!(
        (dark.extinction(), dark.extinction_began_at()),
        (Some(Cause::Darkness), Some(1000))
    );

    let mut struck = world("mode=wild width=16 height=16 start=scattered density=30");
    play(&mut struck, 100);
    assert_eq!(struck.extinction_began_at(), None);
    meteor(&mut struck, 8);
    assert_eq!(
        (struck.extinction(), struck.extinction_began_at()),
        (Some(Cause::Player), Some(100))
    );
    assert!(
        struck
            .lineages()
            .iter()
            .all(|it| it.fortunes.last_fall.unwrap().reason.is_some())
    );
}
