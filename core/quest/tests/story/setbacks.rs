//! No chapter can be made unwinnable.

use glam::Vec2;
use grows_quest::Quest;
use grows_sim::dive::{CellStaging, Move, Protein, Upgrade};
use grows_sim::{Command, Staging};

use crate::player::{Skill, Thumbs, cells};
use crate::playthrough::{Playthrough, RandomInputs};

/// Makes trouble as each step begins, and then plays the step out.
fn win_every_chapter_despite(mut trouble: impl FnMut(&mut Playthrough)) {
    for quest in Quest::chapters() {
        let mut game = Playthrough::new(quest);
        while !game.is_won() {
            let step = game.view.step;
            trouble(&mut game);
            game.play_until(Skill::Able, 600, |it| it.view.step != step);
            assert!(
                game.is_won() || game.view.step != step,
                "{}",
                game.describe()
            );
        }
    }
}

#[test]
fn a_player_who_wanders_off_and_presses_everything_can_still_win() {
    let mut random_inputs = RandomInputs::new(1);
    win_every_chapter_despite(|game| random_inputs.play(game, 8));
}

#[test]
fn a_player_who_loses_a_level_every_protein_and_all_that_is_near_at_each_step_can_still_win() {
    win_every_chapter_despite(|game| {
        let cell = game.dive().cell().clone();
        for (protein, count) in Protein::ALL.into_iter().zip(cell.proteins) {
            let payment = Command::Cell(Move::Pay { protein, count });
            game.apply(payment).unwrap();
        }
        let mut ranks = cell.ranks;
        ranks[Upgrade::Size as usize] = (cell.level() - 1).max(1);
        game.world.stage_cell(&CellStaging::Ranks(ranks)).unwrap();
        let near = Staging::Clear(cell.hex().disc(40).collect());
        game.world.stage(&near).unwrap();
    });
}

#[test]
fn a_pen_whose_walls_have_been_gnawed_away_can_still_be_plugged() {
    let mut game = Playthrough::of("hush");
    game.play_to_goal("Plug the gap");
    let middle = game.world.colonies()[0].at;
    let small = game.world.walls().filter(|it| it.level == 1);
    let walls = Vec::from_iter(small.filter(|it| (it.centre - middle).length() <= 4));
    assert!(walls.len() >= 5);
    for wall in walls {
        let left_percent = 0;
        game.world
            .stage(&Staging::Wear { wall, left_percent })
            .unwrap();
    }
    game.play_to_goal("Eat the diamonds");
}

#[test]
fn a_death_costs_the_second_star_and_dawdling_the_third() {
    let stars_after = |trouble: fn(&mut Playthrough)| {
        let mut game = Playthrough::of("teeth");
        trouble(&mut game);
        game.play_to_goal("third Drill");
        game.seek_secret();
        game.win(Skill::Able);
        game.run.stars()
    };
    assert_eq!(stars_after(|_| {}), 3);
    let dawdle = |game: &mut Playthrough| {
        let par_seconds = game.run.quest().chapter().unwrap().par_seconds();
        game.wait(par_seconds);
    };
    assert_eq!(stars_after(dawdle), 2);
    let die = |game: &mut Playthrough| {
        game.play_to_goal("Dodge");
        while game.dive().tally().deaths == 0 && game.seconds() < 120 {
            let hunter = game.view.guide.as_ref().unwrap().mark(game.dive()).0;
            let way = cells(hunter - game.dive().cell().at);
            let stick = if way.length() > 1.5 {
                way.normalize()
            } else {
                Vec2::ZERO
            };
            game.act(Thumbs {
                stick,
                ..Thumbs::default()
            });
        }
        assert_eq!(game.dive().tally().deaths, 1);
    };
    assert_eq!(stars_after(die), 1);
}
