//! Who wins, and who does not.

use grows_quest::{Means, Quest};
use grows_sim::Command;

use crate::player::Skill;
use crate::playthrough::{Playthrough, RandomInputs};

/// Longer than the scripted player takes over any chapter.
const PATIENCE_SECONDS: u32 = 300;

#[test]
fn following_the_arrow_and_pressing_what_is_lit_gets_through_the_tutorial() {
    for quest in Quest::chapters().take(3) {
        for is_one_handed in [false, true] {
            let mut game = Playthrough::new(quest);
            game.is_one_handed = is_one_handed;
            game.win(Skill::Novice);
            assert!(!game.has_found_secret(), "{}", game.describe());
        }
    }
}

#[test]
fn one_hand_wins_every_chapter_and_each_begins_about_where_the_last_ended() {
    let mut end = None;
    for quest in Quest::chapters() {
        let mut game = Playthrough::new(quest);
        let start = game.dive().cell().hex();
        game.is_one_handed = true;
        game.win(Skill::Able);
        // The arrow alone does not earn the third star.
        assert!(
            !game.has_found_secret() && game.run.stars() < 3,
            "{}",
            quest.id()
        );
        // That one is a tale of the past.
        if quest.id() != "first-mother" {
            let gap = (start - end.unwrap_or(start)).length();
            assert!(gap <= 16, "{} begins {gap} cells away", quest.id());
            end = Some(game.dive().cell().hex());
        }
    }
}

#[test]
fn leaving_the_arrow_to_find_the_secret_earns_every_third_star() {
    // The step at which the player turns aside, in each chapter.
    let steps = [7, 6, 13, 5, 13, 2, 8, 8, 8, 7, 18];
    assert_eq!(steps.len(), Quest::chapters().count());
    for (quest, step) in Quest::chapters().zip(steps) {
        let mut game = Playthrough::new(quest);
        game.play_until(Skill::Able, 900, |it| it.view.step.0 == step);
        game.seek_secret();
        game.win(Skill::Able);
        assert_eq!(game.run.stars(), 3, "{}", game.describe());
    }
}

#[test]
fn chapters_in_which_life_or_the_amoeba_does_not_wait_can_be_won_at_half_the_pace() {
    for id in ["what-you-eat", "hush", "way-back"] {
        let mut game = Playthrough::of(id);
        game.is_slow = true;
        game.win(Skill::Able);
    }
}

#[test]
fn doing_nothing_meets_no_goal() {
    for quest in Quest::chapters() {
        let mut game = Playthrough::new(quest);
        game.wait(PATIENCE_SECONDS);
        assert_eq!(game.view.step.0, 1, "{}", game.describe());
    }
}

#[test]
fn random_inputs_win_no_chapter() {
    for quest in Quest::chapters() {
        let mut game = Playthrough::new(quest);
        RandomInputs::new(quest.number() as u64).play(&mut game, PATIENCE_SECONDS);
        assert!(!game.is_won(), "{}", game.describe());
    }
}

/// It is played well until the tool is given, and the tool then costs nothing.
#[test]
fn one_tool_repeated_wins_no_chapter() {
    let mut tools_tried = 0;
    for quest in Quest::chapters().skip(5) {
        let mut game = Playthrough::new(quest);
        for place in 0.. {
            game.play_until(Skill::Able, 900, |it| it.view.offers.len() > place);
            let offer = game.view.offers.get(place);
            let Some(Means::Brush { tool, radius }) = offer.map(|it| it.means) else {
                break;
            };
            let mut random_inputs = RandomInputs::new(place as u64);
            for _ in 0..60 {
                game.give_proteins();
                let at = random_inputs.cell_near(game.dive().cell().hex());
                _ = game.apply(Command::Brush { tool, at, radius });
                game.wait(1);
            }
            assert!(!game.is_won(), "{tool:?}: {}", game.describe());
            tools_tried += 1;
        }
    }
    assert!(tools_tried >= 6, "{tools_tried}");
}
