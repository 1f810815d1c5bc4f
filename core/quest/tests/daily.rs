//! The goals of today's world, on dates that they were not tuned on.

use grows_quest::{Quest, Run, date_of};
use grows_sim::{Command, Design, Gene, Genes, Hex, Tool, Workers};

/// Each with its minute.
fn plan(key: &str) -> Vec<(u32, Command)> {
    let lean = [
        Gene::Leaves,
        Gene::Trunk,
        Gene::Jaws,
        Gene::Horn,
        Gene::Armour,
        Gene::Stature,
    ];
    let lean = lean
        .into_iter()
        .fold(Genes::SOUND.with(Gene::Appetite, 14), |genes, gene| {
            genes.with(gene, 0)
        });
    let release = |minute, genes, row| {
        (
            minute,
            Command::Release {
                design: Design::new("Mine", genes),
                at: Hex::at(28, row),
            },
        )
    };
    let paint = || {
        let dabs = (0..40).map(|it| Command::Brush {
            tool: Tool::Rock(0),
            at: Hex::at(14 + it % 5 * 6, 10 + it / 5 * 6),
            radius: 0,
        });
        Vec::from_iter(
            dabs.chain([Command::SetMutation { percent: 100 }])
                .map(|it| (0, it)),
        )
    };
    let hunter = lean
        .with(Gene::Jaws, 12)
        .with(Gene::Leaves, 3)
        .with(Gene::Pursuit, 14)
        .with(Gene::Horn, 4);
    match key {
        "daily-settlers" => vec![release(
            0,
            lean.with(Gene::Leaves, 15).with(Gene::Herding, 4),
            32,
        )],
        "daily-pack" => vec![
            release(1500, hunter, 14),
            release(1800, hunter, 32),
            release(1900, hunter, 50),
        ],
        "daily-jewels" => {
            let dab = |tool, (column, row)| {
                (
                    2760,
                    Command::Brush {
                        tool,
                        at: Hex::at(column, row),
                        radius: 0,
                    },
                )
            };
            let fence = (0..=12).flat_map(|step| [(step, 12), (12, step)]);
            let fence = fence.map(|at| dab(Tool::Boulder, at));
            let seeds = [(3, 3), (8, 3), (3, 8), (8, 8)].map(|at| dab(Tool::Amoeba, at));
            let places = [2, 6, 10];
            let cleared = places
                .into_iter()
                .flat_map(|row| places.map(|column| dab(Tool::Erase, (column, row))));
            cleared.chain(fence).chain(seeds).collect()
        }
        _ => paint(),
    }
}

/// Its score and stars.
fn played(quest: Quest, plan: &[(u32, Command)]) -> (u32, u8) {
    let ((mut run, mut world), workers) = (Run::begin(quest), Workers::new(1).unwrap());
    for minute in 0..quest.challenge().unwrap().deadline_minute() {
        for (_, command) in plan.iter().filter(|it| it.0 == minute) {
            run.apply(&mut world, command).unwrap();
        }
        world.tick(&workers);
        run.minute(&mut world);
        if minute == 2800 {
            let view = run.view(&world);
            let (have, need) = view.progress.unwrap();
            assert!(have == view.score.unwrap() || view.step.0 == 3 && have == need);
        }
    }
    assert!(run.outcome().is_some());
    (run.view(&world).score.unwrap(), run.stars())
}

#[test]
fn a_plain_plan_beats_doing_nothing_and_leaves_room_to_do_better() {
    let mut stars = [0, 0];
    for day in 1..=8 {
        let quest = Quest::on(date_of(2026, 4, day).unwrap());
        let (idle, planned) = (played(quest, &[]), played(quest, &plan(quest.key())));
        println!("{}: {idle:?} idle, {planned:?} by the plan", quest.key());
        assert!(planned.0 > idle.0 && idle.1 < 2);
        stars = [stars[0] + idle.1, stars[1] + planned.1];
    }
    assert!(
        stars[0] <= 2 && (8..=20).contains(&stars[1]),
        "{stars:?} of 24"
    );
}

#[test]
fn a_design_cannot_be_released_just_before_the_count() {
    let quests = (1..=4).map(|day| Quest::on(date_of(2026, 4, day).unwrap()));
    let releasing =
        Vec::from_iter(quests.filter(|it| ["daily-pack", "daily-settlers"].contains(&it.key())));
    assert_eq!(releasing.len(), 2);
    for quest in releasing {
        let ((mut run, mut world), workers) = (Run::begin(quest), Workers::new(1).unwrap());
        while world.minute() <= 2160 {
            assert!(run.view(&world).offers[0].is_usable);
            world.tick(&workers);
        }
        let late = run.apply(&mut world, &plan(quest.key())[0].1);
        assert_eq!(late.err(), Some(grows_quest::Denial::UsedUp));
    }
}
