//! What particular steps and tools do.

use grows_quest::state::PlayState;
use grows_quest::{Denial, Occasion};
use grows_sim::dive::{CellStaging, Protein};
use grows_sim::{Command, Gene, Genes, Tool};

use crate::player::Skill;
use crate::playthrough::Playthrough;

/// Those within a few cells of the pasture's middle are enough.
fn herd(game: &Playthrough) -> Vec<Genes> {
    let home = game.dive().cell().home;
    let all = game.world.creatures_in_rows(0..game.world.height());
    let near = all.filter(|it| (it.at.centre() - home).length() < 14 * grows_sim::dive::CELL_UNITS);
    near.map(|it| it.heritage.unwrap().genes).collect()
}

fn mean_horn(game: &Playthrough) -> f32 {
    let herd = herd(game);
    herd.iter()
        .map(|it| f32::from(it.get(Gene::Horn)))
        .sum::<f32>()
        / herd.len() as f32
}

#[test]
fn eating_the_hornless_gives_the_herd_horns_that_it_does_not_grow_by_itself() {
    let [mut chosen, mut left_alone] = [(); 2].map(|()| Playthrough::of("what-you-eat"));
    chosen.play_to_goal("Stop the Gapes");
    left_alone.play_to_goal("Eat the hornless");
    left_alone.wait(chosen.seconds() - left_alone.seconds());
    let means = [&chosen, &left_alone].map(mean_horn);
    assert!(means[0] > means[1] + 2.0, "{means:?}");

    let has_both = |it: &Genes| it.get(Gene::Horn) >= 9 && it.get(Gene::Armour) >= 9;
    assert!(!herd(&chosen).iter().any(has_both));
    chosen.play_to_goal("new herds");
    assert!(herd(&chosen).iter().any(has_both));
}

#[test]
fn a_lost_race_starts_over_with_more_time() {
    let mut game = Playthrough::of("burr");
    game.play_to_goal("record");
    assert_eq!(game.view.minutes_left, None);
    let start = |game: &mut Playthrough| {
        game.play_until(Skill::Able, 60, |it| it.view.minutes_left.is_some());
        game.view.minutes_left.unwrap()
    };
    let first = start(&mut game);
    game.play_until(Skill::Able, 60, |it| it.view.progress.unwrap().0 == 2);
    game.wait(first / 2);
    assert_eq!(game.view.progress.unwrap().0, 0);
    assert_eq!(start(&mut game), first + first / 3);
}

#[test]
fn a_protein_buys_some_uses_of_a_tool_once_the_story_has_given_it() {
    let mut game = Playthrough::of("hush");
    let mut at = game.dive().cell().hex();
    let mut drop_boulder = |game: &mut Playthrough| {
        at.q -= 3;
        let (tool, radius) = (Tool::Boulder, 8);
        let dab = game.apply(Command::Brush { tool, at, radius });
        let shells = game.dive().cell().proteins[Protein::Shell as usize];
        dab.map(|it| (it.changed, shells))
    };
    assert_eq!(drop_boulder(&mut game), Err(Denial::NotOffered));
    game.play_to_goal("second pen");
    for shells in [1, 1, 1, 0, 0, 0] {
        assert_eq!(drop_boulder(&mut game), Ok((7, shells)));
    }
    assert_eq!(drop_boulder(&mut game), Err(Denial::TooDear));
}

#[test]
fn each_line_is_begun_before_the_next_goal_and_no_aside_holds_that_up() {
    let mut game = Playthrough::of("yolk");
    game.play_to_goal("Make a Motor");
    let (nutrients, proteins) = ([99; 4], [1, 0, 0, 0]);
    let gift = CellStaging::Give {
        nutrients,
        proteins,
    };
    game.world.stage_cell(&gift).unwrap();
    let mut heard = String::new();
    game.play_until(Skill::Able, 8, |it| {
        let line = |saying| grows_text::quests::line(it.run.quest(), saying, false);
        heard.extend(it.view.line.and_then(line).map(|it| it.text));
        it.goal() != "Make a Motor"
    });
    assert!(game.goal().contains("buy Speed"), "{}", game.describe());
    assert!(heard.contains("family recipe") && !heard.contains("You're full"));
}

#[test]
fn the_cell_cannot_be_carried_across_the_map() {
    let mut game = Playthrough::of("yolk");
    let mut at = game.dive().cell().hex();
    at.q += 20;
    assert_eq!(game.apply(Command::Dive { at }), Err(Denial::NotOffered));
}

#[test]
fn a_full_pouch_is_not_remarked_on_until_a_protein_can_be_made_of_it() {
    let mut game = Playthrough::of("yolk");
    let (nutrients, proteins) = ([99; 4], [0; 4]);
    game.world
        .stage_cell(&CellStaging::Give {
            nutrients,
            proteins,
        })
        .unwrap();
    let is_remarked = |game: &Playthrough| {
        let PlayState::Chapter(state) = game.run.state().play else {
            panic!("a chapter")
        };
        state.speech.remarked.contains(&Occasion::FullPouch)
    };
    game.play_to_goal("Make a Motor");
    assert!(!is_remarked(&game));
    game.wait(1);
    assert!(is_remarked(&game));
}
