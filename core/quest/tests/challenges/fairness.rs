//! Understanding wins a challenge, and nothing else does.

use grows_quest::{Means, Outcome, Quest};

use crate::player::{Gesture, Habit, Player, habits};
use crate::solutions::{moves_in, name_of, solution};

/// A player starts at some time in the first 40 minutes, which is 10 s at 1×.
const LATEST_START_MINUTE: u32 = 40;

fn tools(quest: Quest) -> Vec<Means> {
    let offers = quest.challenge().unwrap().offers();
    offers.into_iter().map(|it| it.means).collect()
}

/// The stars and the last minute of the solution, begun at this many different minutes.
fn solved(quest: Quest, starts: u32) -> Vec<(u8, u32)> {
    let play = |start| {
        let mut player = Player::begin(quest);
        player.play_until(start * LATEST_START_MINUTE / (starts - 1));
        let stars = player.follow(&solution(quest));
        // At 1×, that is two touches a second at most.
        let is_unhurried = |one: &Gesture, next: &Gesture| one.minute + 2 <= next.minute;
        assert!(player.inputs.is_sorted_by(is_unhurried));
        (stars, player.world.minute())
    };
    (0..starts).map(play).collect()
}

fn tapped_at_random(quest: Quest, seeds: u8) -> Vec<u8> {
    let play = |seed| Player::begin(quest).tap_away(&tools(quest), &Habit::default(), seed);
    (0..seeds).map(play).collect()
}

/// Repeated in each habit, and then used just as the solution uses it.
fn with_one_tool(quest: Quest, means: Means, seeds: u8) -> Vec<u8> {
    let (mut moves, mut stars) = (solution(quest), Vec::new());
    for habit in habits(quest, &moves, means) {
        stars.extend((0..seeds).map(|seed| Player::begin(quest).tap_away(&[means], &habit, seed)));
    }
    moves.retain(|it| it.tool == name_of(means));
    stars.push(Player::begin(quest).follow(&moves));
    stars
}

#[test]
fn the_solution_wins_three_stars_whenever_it_is_begun() {
    assert!(Quest::challenges().count() >= 20);
    for quest in Quest::challenges() {
        let runs = solved(quest, 6);
        assert!(runs.iter().all(|it| it.0 == 3), "{}: {runs:?}", quest.id());
    }
}

#[test]
fn the_obvious_first_attempt_misses_the_third_star() {
    for quest in Quest::challenges() {
        let attempt = moves_in(include_str!("first_attempts.toml"), quest);
        assert!(Player::begin(quest).follow(&attempt) < 3, "{}", quest.id());
    }
}

#[test]
fn doing_nothing_wins_nothing() {
    for quest in Quest::challenges() {
        let mut player = Player::begin(quest);
        assert_eq!(player.play_out(), 0, "{}", quest.id());
        let outcome = player.view().outcome.unwrap();
        let is_lost = outcome == Outcome::Lost && quest.challenge().unwrap().can_be_lost();
        assert!(
            is_lost || outcome == Outcome::OutOfTime,
            "{}: {outcome:?}",
            quest.id()
        );
    }
}

#[test]
fn random_taps_earn_at_most_one_star() {
    for quest in Quest::challenges() {
        let stars = tapped_at_random(quest, 18);
        assert!(stars.iter().all(|&it| it <= 1), "{}: {stars:?}", quest.id());
    }
}

#[test]
fn one_tool_earns_at_most_one_star() {
    for quest in Quest::challenges() {
        for means in tools(quest) {
            let stars = with_one_tool(quest, means, 3);
            let id = quest.id();
            assert!(stars.iter().all(|&it| it <= 1), "{id} {means:?}: {stars:?}");
        }
    }
}

#[test]
#[ignore = "prints the table of docs/developer/quests.md, from larger samples than the tests take"]
fn table() {
    let tally = |stars: &[u8]| {
        let count = |least, most| {
            stars
                .iter()
                .filter(|it| (least..=most).contains(*it))
                .count()
        };
        format!("{} / {} / {}", count(0, 0), count(1, 1), count(2, 3))
    };
    for quest in Quest::challenges() {
        let runs = solved(quest, LATEST_START_MINUTE + 1);
        let wins = Vec::from_iter(runs.iter().filter(|it| it.0 == 3).map(|it| it.1));
        let alone = tools(quest).into_iter();
        let alone = Vec::from_iter(alone.flat_map(|means| with_one_tool(quest, means, 12)));
        println!(
            "| {} | {} | {}–{} of {} | {} | {} |",
            grows_text::quests::title(quest),
            wins.len(),
            wins.iter().min().unwrap(),
            wins.iter().max().unwrap(),
            quest.challenge().unwrap().deadline_minute(),
            tally(&tapped_at_random(quest, 200)),
            tally(&alone),
        );
    }
}
