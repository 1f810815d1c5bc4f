//! Budgets, limits, judging and saving.

use std::collections::HashSet;

use grows_quest::state::{PlayState, TrialState};
use grows_quest::{ConditionState, Denial, Means, Outcome, Price, Quest, Run};
use grows_sim::{
    Command, CommandError, Design, Disaster, FlyKind, Genes, Hex, Kin, Restorer, Staging, Tool,
    World,
};

use crate::player::Player;
use crate::solutions::{name_of, solution};

fn begin(id: &str) -> Player {
    Player::begin(Quest::find(id).unwrap())
}

fn dab(tool: Tool, column: i32, row: i32) -> Command {
    let at = Hex::at(column, row);
    Command::Brush {
        tool,
        at,
        radius: 0,
    }
}

fn release(name: &str, column: i32, row: i32) -> Command {
    let (name, genes) = (name.to_owned(), Genes::SOUND);
    Command::Release {
        design: Design {
            name,
            genes,
            colour: None,
        },
        at: Hex::at(column, row),
    }
}

fn assert_denied(player: &mut Player, command: &Command, denial: Denial) {
    let before = (player.world.state_hash(), player.run.state());
    assert_eq!(player.apply(command), Err(denial), "{command:?}");
    assert_eq!((player.world.state_hash(), player.run.state()), before);
}

fn copy_of(world: &World) -> World {
    let mut restorer = Restorer::new(world.outline()).unwrap();
    world.strips().for_each(|it| restorer.add(it).unwrap());
    restorer.finish().unwrap()
}

#[test]
fn every_challenge_opens_as_its_page_describes_it() {
    let mut ids = HashSet::new();
    for quest in Quest::challenges() {
        assert!(ids.insert(quest.key()) && Quest::find(quest.key()) == Some(quest));
        assert_eq!(quest.next(), Quest::challenges().nth(ids.len()));
        let (challenge, player) = (quest.challenge().unwrap(), Player::begin(quest));
        let view = player.view();
        assert!(player.world.contains(challenge.opening_shot().at));
        assert!(!view.is_outdated, "{}", quest.id());
        // Only a world can say which lineage a tool places.
        let terms = |it: &grows_quest::Offer| (name_of(it.means), it.price, it.uses_left);
        assert!(
            view.offers
                .iter()
                .map(terms)
                .eq(challenge.offers().iter().map(terms))
        );
        assert!(view.offers.iter().all(|it| it.is_usable));
        assert_eq!(view.budget, Some((challenge.budget(), challenge.budget())));
        assert!((1..=challenge.deadline_minute()).contains(&view.minutes_left.unwrap()));
        let states = Vec::from_iter(view.conditions.iter().map(|it| it.state));
        assert_eq!(states, [ConditionState::Open; 3]);
    }
}

#[test]
fn the_budget_runs_out() {
    let mut player = begin("harvest");
    for place in 0..56 {
        player
            .apply(&dab(Tool::Boulder, place % 20, place / 20))
            .unwrap();
    }
    let view = player.view();
    assert_eq!(view.budget, Some((4, 60)));
    assert_eq!(view.offers[1].price, Price::Points(5));
    assert!(view.offers[0].is_usable && !view.offers[1].is_usable);
    assert_denied(&mut player, &dab(Tool::Amoeba, 9, 9), Denial::TooDear);
    for column in 0..4 {
        player.apply(&dab(Tool::Boulder, column, 9)).unwrap();
    }
    assert_denied(&mut player, &dab(Tool::Boulder, 9, 9), Denial::TooDear);
}

#[test]
fn a_tool_is_used_up_though_points_are_left() {
    let mut player = begin("harvest");
    player.apply(&dab(Tool::Amoeba, 5, 5)).unwrap();
    assert_eq!(player.view().offers[1].uses_left, Some(0));
    assert_denied(&mut player, &dab(Tool::Amoeba, 9, 9), Denial::UsedUp);
}

#[test]
fn only_what_is_offered_can_be_used() {
    let mut player = begin("harvest");
    for command in [
        dab(Tool::Erase, 5, 5),
        release("Mine", 5, 5),
        Command::Reseed,
        Command::SetSun { percent: 50 },
        Command::SetMutation { percent: 50 },
    ] {
        assert_denied(&mut player, &command, Denial::NotOffered);
    }
}

#[test]
fn a_dab_that_changes_nothing_is_free() {
    let mut player = begin("harvest");
    player.apply(&dab(Tool::Boulder, 5, 5)).unwrap();
    assert_eq!(player.apply(&dab(Tool::Boulder, 5, 5)).unwrap().changed, 0);
    assert_eq!(player.view().budget, Some((59, 60)));
    let off_map = Denial::World(CommandError::OffMap);
    assert_denied(&mut begin("vault"), &dab(Tool::Erase, i32::MAX, 5), off_map);
}

#[test]
fn the_challenge_fixes_a_tools_size_and_kind() {
    let mut player = begin("outbreak");
    let (tool, at) = (Tool::Boulder, Hex::at(13, 33));
    let wide = Command::Brush {
        tool,
        at,
        radius: 8,
    };
    assert_eq!(player.apply(&wide).unwrap().changed, 1);
    player
        .apply(&dab(Tool::Fly(FlyKind::Butterfly), 3, 35))
        .unwrap();
    assert_eq!(player.world.flies().next().unwrap().kind, FlyKind::Firefly);

    let mut player = begin("level-ten");
    let beside_a_drifter = dab(Tool::Creature { lineage: Some(2) }, 13, 21);
    let placed = player.apply(&beside_a_drifter).unwrap().lineage.unwrap();
    assert_eq!(player.world.lineage(placed).unwrap().name, "Titans");
}

#[test]
fn no_part_of_a_brush_reaches_into_a_barred_ring() {
    let mut player = begin("long-road");
    let Means::Brush { tool, radius: 2 } = player.view().offers[0].means else {
        panic!("the first tool is a brush of radius 2");
    };
    assert_denied(&mut player, &dab(tool, 19, 35), Denial::InsideRing);
    assert!(player.apply(&dab(tool, 20, 35)).unwrap().changed > 0);
    let inside = release("Mine", 17, 16);
    assert_denied(&mut begin("made-to-measure"), &inside, Denial::InsideRing);
}

#[test]
fn a_disaster_is_offered_by_its_kind_and_barred_by_its_reach() {
    let (mut player, fire) = (begin("tinder"), Tool::Disaster(Disaster::Fire));
    let meteor = dab(Tool::Disaster(Disaster::Meteor), 0, 33);
    assert_denied(&mut player, &meteor, Denial::NotOffered);
    assert_denied(&mut player, &dab(fire, 1, 19), Denial::InsideRing);
    assert!(player.apply(&dab(fire, 0, 19)).unwrap().changed > 0);
}

#[test]
fn a_star_is_missed_once_its_last_minute_has_passed() {
    let mut player = begin("tinder");
    player.play_until(480);
    assert_eq!(player.view().conditions[2].state, ConditionState::Open);
    player.play_until(481);
    let states = Vec::from_iter(player.view().conditions.iter().map(|it| it.state));
    use ConditionState::{Missed, Open};
    assert_eq!(states, [Open, Open, Missed]);
}

#[test]
fn a_world_with_other_creatures_than_the_challenge_now_has_is_outdated() {
    let player = begin("oasis");
    let mut world = World::generate(&player.run.quest().settings());
    let old_ferns = Staging::Creatures {
        cells: vec![Hex::at(3, 3)],
        level: 4,
        full_percent: 60,
        kin: Kin::New {
            name: Some("Ferns".to_owned()),
            genes: Genes::SOUND,
            home_rock: None,
        },
    };
    world.stage(&old_ferns).unwrap();
    let run = Run::resume(player.run.state(), &world).unwrap();
    assert!(run.view(&world).is_outdated);
}

#[test]
fn a_design_cannot_pass_for_a_lineage_of_the_challenge() {
    let mut player = begin("eclipse");
    let tally = player.view().conditions[0].tally.unwrap();
    player.apply(&release("Bindweed", 12, 14)).unwrap();
    assert_eq!(player.view().conditions[0].tally, Some(tally));
}

#[test]
fn overspending_forfeits_the_third_star_and_the_run_ends_with_two() {
    let mut player = begin("harvest");
    for column in 0..10 {
        player.apply(&dab(Tool::Boulder, column, 20)).unwrap();
    }
    let moves = solution(player.run.quest());
    moves.iter().for_each(|it| player.make(it));
    let states = Vec::from_iter(player.view().conditions.iter().map(|it| it.state));
    use ConditionState::{Missed, Open};
    assert_eq!(states, [Open, Open, Missed]);
    assert_eq!(player.play_out(), 2);
    let view = player.view();
    assert_eq!(view.outcome, Some(Outcome::Won));
    assert!(view.minutes_left > Some(0));
    assert_denied(&mut player, &dab(Tool::Boulder, 20, 20), Denial::Over);
}

#[test]
fn a_colony_that_turns_to_stone_does_not_count_as_gone() {
    let mut player = begin("outbreak");
    let mut moves = solution(player.run.quest());
    moves[0].on_each = None;
    // Two of the three specks are blasted.
    for (column, row) in [(4, 9), (22, 11)] {
        let fly = dab(Tool::Fly(FlyKind::Firefly), column, row);
        player.apply(&fly).unwrap();
    }
    assert_eq!(player.follow(&moves), 1);
    assert_eq!(player.world.census().amoeba, 0);
}

#[test]
fn a_run_that_is_saved_and_restored_after_each_move_goes_on_the_same() {
    for quest in Quest::challenges() {
        let (mut steady, mut broken) = (Player::begin(quest), Player::begin(quest));
        for it in &solution(quest) {
            steady.make(it);
            broken.make(it);
            broken.world = copy_of(&broken.world);
            broken.run = Run::resume(broken.run.state(), &broken.world).unwrap();
            assert_eq!(broken.view(), steady.view(), "{}", quest.id());
        }
        assert_eq!((steady.play_out(), broken.play_out()), (3, 3));
        assert_eq!(broken.world.state_hash(), steady.world.state_hash());
    }
}

#[test]
fn a_state_that_does_not_fit_is_refused() {
    let player = begin("harvest");
    assert!(Run::resume(begin("vault").run.state(), &player.world).is_none());
    let harms: [fn(&mut TrialState); 3] = [
        |it| it.uses.push(0),
        |it| it.uses.fill(u32::MAX),
        |it| it.stars = 4,
    ];
    for harm in harms {
        let mut state = player.run.state();
        let PlayState::Challenge(trial) = &mut state.play else {
            panic!("a challenge")
        };
        harm(trial);
        assert!(Run::resume(state, &player.world).is_none());
    }
}
