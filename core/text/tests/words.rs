//! What the English text says.

use grows_quest::{Denial, Quest, Saying};
use grows_save::code::CodeError;
use grows_save::{Damage, LoadWarning, SaveError};
use grows_sim::{CommandError, OPTIONS, OptionRange, Settings, Workers, World};
use grows_text::{self as text, ScoreLine, t};

#[test]
fn every_option_and_choice_has_words() {
    for option in OPTIONS {
        let id = text::option_id(option.key);
        assert!(text::has(&id) && text::has(&format!("{id}-help")), "{id}");
        let choices = match option.range {
            OptionRange::Choice(names) => names.len(),
            OptionRange::Number { .. } => 0,
        };
        for place in 0..=choices {
            assert_eq!(
                text::has(&format!("{id}-{place}")),
                place < choices,
                "{id}-{place}"
            );
        }
    }
}

#[test]
fn the_clock_starts_at_sunrise_and_turns_the_day_at_midnight() {
    assert_eq!(
        [0, 1079, 1080].map(text::clock),
        ["Day 1, 06:00", "Day 1, 23:59", "Day 2, 00:00"]
    );
}

#[test]
fn counts_are_grouped_and_agree_with_their_nouns() {
    assert_eq!(text::population(1, 1_002_030), "1 creature, 1,002,030 eggs");
    assert_eq!(text::population(999, 1), "999 creatures, 1 egg");
}

#[test]
fn braces_in_a_value_stay_text() {
    assert_eq!(
        t!("load-failed", cause = "{ $cause } }"),
        "Could not load: { $cause } }"
    );
}

#[test]
fn the_lines_of_a_score_add_up() {
    let mut settings = Settings::default();
    for (key, value) in [("width", "24"), ("height", "24"), ("start", "scattered")] {
        settings.set(key, value).unwrap();
    }
    let (mut world, workers) = (World::generate(&settings), Workers::new(1).unwrap());
    (0..80).for_each(|_| _ = world.tick(&workers));
    let score = world.score();
    let [life, harshness, endurance, total] = ScoreLine::all(&score).map(|line| {
        let digits = line.value.replace(|it: char| !it.is_ascii_digit(), "");
        digits.parse::<u64>().unwrap()
    });
    assert!(score.total > 0);
    assert_eq!(
        [life * harshness * endurance / 10_000, total],
        [score.total; 2]
    );
}

#[test]
fn the_first_chapter_tells_a_one_handed_player_how_to_play() {
    let (quest, step) = (Quest::chapters().next().unwrap(), 0);
    let lines = (0..10).map(|place| Saying::Line { step, place });
    let mut sayings = lines.chain([Saying::Hint { step }]);
    assert!(
        sayings
            .any(|it| text::quests::line(quest, it, true) != text::quests::line(quest, it, false))
    );
}

#[test]
fn a_refused_file_or_code_is_explained() {
    let impossible = Damage::Impossible("width must be small".into());
    for (error, words) in [
        (SaveError::Foreign, "this is not a Grows save"),
        (
            SaveError::InTheWay,
            "what is already there is not a Grows save",
        ),
        (
            SaveError::Damaged(Damage::Trailing),
            "the save is damaged: there are stray bytes after its end",
        ),
        (SaveError::Damaged(Damage::Size), "claims a size"),
        (SaveError::Damaged(Damage::Missing), "missing"),
        (SaveError::Damaged(Damage::Quest), "does not fit its world"),
        (SaveError::Damaged(impossible), "damaged: width must be"),
        (
            SaveError::NewerRules { found: 3, known: 2 },
            "newer version of Grows (rules 3",
        ),
        (SaveError::NewerMode("story".into()), "mode \"story\""),
        (
            SaveError::NewerOption("gravity=9".into()),
            "newer version of Grows (option \"gravity=9\")",
        ),
        (SaveError::NewerQuest, "newer version"),
    ] {
        let said = text::save_error(&error);
        assert!(said.contains(words), "{said}");
    }
    assert!(text::code_error(CodeError::TooLong).contains("10,000"));
}

#[test]
fn every_warning_about_a_load_is_told() {
    assert_eq!(text::load_warnings(&[]), None);
    let said = text::load_warnings(&[LoadWarning::Fallback, LoadWarning::OlderRules]).unwrap();
    assert!(
        said.contains("the one before it") && said.contains("older rules"),
        "{said}"
    );
}

#[test]
fn a_refused_command_is_explained() {
    for (cause, words) in [
        (CommandError::OffMap, "That is off the map."),
        (CommandError::Classic, "Tools work only in Wild worlds."),
        (
            CommandError::Sun,
            "That cannot be done: the sun is at most 200%.",
        ),
    ] {
        assert_eq!(text::denial(Denial::World(cause)), words);
    }
}
