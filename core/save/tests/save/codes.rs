//! World codes, as they come out of other people's messages.

use grows_save::code::{CodeError, MAX_PASTE_CHARS, decode, encode};
use grows_sim::{Mode, OPTIONS, OptionRange, Settings, World};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::fixtures::settings;

const LETTERS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const MARKER: &str = "GROWS-";

/// A code put together from `docs/developer/save-format.md`, not by the game's own code.
fn forged(body: &[u8]) -> String {
    let bytes = [body, &crc32fast::hash(body).to_le_bytes()].concat();
    let bits: String = bytes.iter().map(|byte| format!("{byte:08b}")).collect();
    let letters = bits.as_bytes().chunks(5).map(|five| {
        let five = format!("{:0<5}", str::from_utf8(five).unwrap());
        LETTERS.as_bytes()[usize::from_str_radix(&five, 2).unwrap()] as char
    });
    MARKER.chars().chain(letters).collect()
}

fn spelt(settings: &Settings) -> String {
    let pairs = settings.entries().map(|(key, it)| format!("{key}={it}"));
    Vec::from_iter(pairs).join(" ")
}

/// Each option keeps the default of the mode, or takes any value in its range.
fn any_settings() -> impl Strategy<Value = Settings> {
    let values = OPTIONS.iter().map(|option| {
        let range = match option.range {
            OptionRange::Number { min, max } => min..=max,
            OptionRange::Choice(names) => 0..=names.len() as u64 - 1,
        };
        prop::option::of(prop_oneof![Just(*range.start()), Just(*range.end()), range])
    });
    let modes = prop_oneof![Just(Mode::Classic), Just(Mode::Wild)];
    (modes, Vec::from_iter(values)).prop_map(|(mode, values)| {
        let mut settings = Settings::new(mode);
        for (option, value) in OPTIONS.iter().zip(values) {
            if let Some(value) = value.filter(|_| option.applies_to(mode) && option.key != "mode") {
                settings.set(option.key, &option.text(value)).unwrap();
            }
        }
        settings
    })
}

#[test]
fn a_code_is_laid_out_as_the_manual_says() {
    let mut chosen = decode(&forged(&[0b0000_1000, 1])).unwrap();
    for (key, value) in [("seed", "300"), ("height", "64"), ("sun", "constant")] {
        chosen.set(key, value).unwrap();
    }
    let expected = forged(&[0b0000_1000, 0xac, 0x02, 1, 64, 19, 1]);
    assert_eq!(encode(&chosen).replace('-', ""), expected.replace('-', ""));
}

#[test]
fn pinned_codes_keep_their_meaning() {
    let shared = "width=256 height=256 levels=4 seed=7 start=cradles cradles=6 density=8 \
        closed_0=2 closed_1=12 closed_2=35 closed_3=60 closed_4=75 closed_5=80 closed_6=85 \
        closed_7=90 wall_strength=200000 wall_growth=17 bump_share=10 max_energy=16384 \
        hatch_time=12 sun=cycle sun_energy=800 night=40 ground=varied rocks=4 \
        ground_energy=32000 warming=40 conduction=300";
    let classic = "lay_warmth=35 lay_chance=50 spin_chance=30 bump_chance=15";
    let wild = "mode=wild mutation=40 upkeep=200 year=8 amoeba_rate=10 amoeba_slow=360 cave=880";
    let other = "mode=wild mutation=1 upkeep=2 year=3 amoeba_rate=4 amoeba_slow=5 cave=map";
    for (code, own) in [
        ("GROWS-103N-83B4-2W", classic),
        ("GROWS-143H-AF3Z-1R", wild),
        ("GROWS-143H-Y090-08GG-68G4-4C2J-80B7-DX25-A", other),
    ] {
        let settings = decode(code).unwrap();
        assert_eq!(spelt(&settings), format!("{shared} {own}"));
        assert_eq!(encode(&settings), code);
    }
}

#[test]
fn generator_1_makes_the_world_that_it_always_has() {
    let world = World::generate(&decode("GROWS-102G-0C01-501G-35A0-2TBG").unwrap());
    assert_eq!((world.width(), world.height()), (48, 40));
    assert_eq!(format!("{:016x}", world.state_hash()), "e644c99ad2cfbbec");
}

#[test]
fn an_option_that_the_mode_does_not_use_is_left_out() {
    let unused = settings(&[("mode", "classic"), ("mutation", "77")]);
    assert_eq!(encode(&unused), encode(&Settings::new(Mode::Classic)));
}

#[test]
fn a_code_is_found_in_the_message_around_it() {
    let world = settings(&[("seed", "1010101"), ("width", "96"), ("night", "1")]);
    let code = encode(&world);
    let (start, end) = code.split_at(13);
    for message in [
        format!("Grows grows on you! 🌱 Try “{code}”, it grows 2 islands"),
        format!("> Ann wrote:\r\n> {start}\r\n> {end}\r\nThanks 12345"),
        format!("GROWS-1234-5678 was wrong, I meant{code}and nothing else"),
        code.replace('-', "\u{2011}\u{200b}"),
        code.replace('0', "o").replace('1', "l"),
        code[MARKER.len()..].to_owned(),
    ] {
        assert_eq!(decode(&message).as_ref(), Ok(&world), "{message}");
    }
}

#[test]
fn wide_letters_and_other_scripts_digits_and_dashes_read_as_plain_ones() {
    let plain = decode("GROWS-143H-AF3Z-1R");
    for typed in [
        "ＧＲＯＷＳ－１４３Ｈ－ＡＦ３Ｚ－１Ｒ",
        "ｇｒｏｗｓ　１４３ｈーａｆ３ｚー１ｒ",
        "GROWS-۱۴۳H-AF۳Z-۱R",
        "\u{200F}GROWS-١٤٣H-AF٣Z-١R",
        "GROWS-१४३H-AF३Z-१R",
        "𝐆𝐑𝐎𝐖𝐒-𝟏𝟒𝟑𝐇-𝐀𝐅𝟑𝐙-𝟏𝐑",
        "GROWS-143H🌱AF3Z я 1R",
    ] {
        assert!(plain.is_ok() && decode(typed) == plain, "{typed}");
    }
    for cut in [
        "GROWS–143H–AF",
        "GROWS—143H",
        "GROWS−14",
        "ＧＲＯＷＳ－１４３Ｈ",
    ] {
        assert_eq!(decode(cut), Err(CodeError::Mistyped), "{cut}");
    }
}

#[test]
fn every_slip_of_one_or_two_neighbouring_letters_is_called_mistyped() {
    let code = encode(&settings(&[("seed", "2013"), ("start", "scattered")]));
    let letters = code[MARKER.len()..].replace('-', "").into_bytes();
    let mut slips = Vec::new();
    for position in 0..letters.len() {
        let (before, after) = (&letters[..position], &letters[position + 1..]);
        for other in LETTERS.bytes().chain([b'U']) {
            slips.push([before, &[other], after].concat());
            slips.push([before, &[other, letters[position]], after].concat());
        }
        slips.extend([before.to_vec(), [before, after].concat()]);
        if let [next, rest @ ..] = after {
            slips.push([before, &[*next, letters[position]], rest].concat());
        }
    }
    for slip in slips.iter().filter(|slip| !slip.starts_with(&letters)) {
        let typed = format!("{MARKER}{}", str::from_utf8(slip).unwrap());
        assert_eq!(decode(&typed), Err(CodeError::Mistyped), "{typed}");
    }
}

#[test]
fn a_whole_code_that_asks_for_something_unknown_is_from_a_newer_version() {
    assert!(decode(&forged(&[0b0000_1001, 7, 3, 1])).is_ok());
    for (what, body) in [
        ("generator", &[0b0001_0001, 7][..]),
        ("mode", &[0b0000_1010, 7]),
        ("option", &[0b0000_1001, 7, 120, 1]),
        ("choice", &[0b0000_1001, 7, 3, 2]),
        ("range", &[0b0000_1001, 7, 2, 8]),
        ("layout", &[0b0000_1001, 7, 3]),
    ] {
        assert_eq!(decode(&forged(body)), Err(CodeError::Newer), "{what}");
    }
}

#[test]
fn a_text_with_no_code_or_past_the_limit_is_refused_by_name() {
    for text in ["", " \n", "Grows is free. It grows, and grows!", "🌱"] {
        assert_eq!(decode(text), Err(CodeError::Absent), "{text}");
    }
    let code = encode(&Settings::default());
    let longest = "é".repeat(MAX_PASTE_CHARS - code.len()) + &code;
    assert_eq!(decode(&longest), Ok(Settings::default()));
    assert_eq!(decode(&(longest + " ")), Err(CodeError::TooLong));
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..Config::with_cases(128)
    })]

    #[test]
    fn any_settings_survive_any_case_spacing_and_company(
        settings in any_settings(),
        habits in prop::collection::vec((any::<bool>(), "[ \t\r\n>*_]{0,2}"), 1..9),
        before in "(\\PC|Grows ){0,30}",
        after in "[ -~]{0,30}",
    ) {
        let mut message = before;
        for (letter, (is_lower, gap)) in encode(&settings).chars().zip(habits.iter().cycle()) {
            message.push(if *is_lower { letter.to_ascii_lowercase() } else { letter });
            message.push_str(gap);
        }
        prop_assert_eq!(decode(&(message + &after)), Ok(settings));
    }

    #[test]
    fn any_whole_code_gives_settings_that_have_a_code_or_is_refused(
        first in 8_u8..10,
        rest in prop::collection::vec(prop_oneof![4 => 0_u8..40, 1 => any::<u8>()], 0..8),
    ) {
        match decode(&forged(&[&[first], &rest[..]].concat())) {
            Ok(settings) => prop_assert_eq!(decode(&encode(&settings)), Ok(settings)),
            Err(error) => prop_assert_eq!(error, CodeError::Newer),
        }
    }
}
