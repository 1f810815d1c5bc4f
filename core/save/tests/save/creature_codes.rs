//! Creature codes.

use grows_save::code::{self, CodeError};
use grows_sim::{Coat, Design, Gene, Genes, Organ, Settings};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Version 1 of the creature code. It must read the same in every later release.
const GOLDEN: &str = "GROWS-1YTR-216N-4HA4-0002-0G5M-TVVK-ECG6-6VVQ-6WS9-YNG";

fn moss_cow() -> Design {
    let genes = Genes::SOUND
        .with(Gene::Trunk, 13)
        .with(Gene::Leaves, 0)
        .with(Gene::Herding, 12);
    Design {
        colour: Some(10),
        ..Design::new(
            "Moss cow",
            genes.with_organ(Organ::Spines, true).with_coat(Coat::Pied),
        )
    }
}

#[test]
fn the_golden_code_keeps_its_meaning() {
    assert_eq!(code::encode_creature(&moss_cow()), GOLDEN);
    assert_eq!(code::decode_creature(GOLDEN), Ok(moss_cow()));
}

#[test]
fn a_code_survives_what_chat_apps_and_typists_do_to_it() {
    let wide = String::from_iter(
        GOLDEN
            .chars()
            .map(|it| char::from_u32(it as u32 + 0xFEE0).unwrap()),
    );
    for text in [
        format!("look! “{}” :)", GOLDEN.to_lowercase()),
        GOLDEN.replace('-', "\u{2011}\u{200b}\n> "),
        GOLDEN.replace('0', "O").replace('1', "l"),
        GOLDEN["GROWS-".len()..].to_owned(),
        wide,
    ] {
        assert_eq!(code::decode_creature(&text), Ok(moss_cow()), "{text}");
    }
}

#[test]
fn the_wrong_kind_a_slip_and_a_newer_version_are_each_named() {
    assert_eq!(code::decode(GOLDEN), Err(CodeError::IsCreature));
    assert_eq!(
        code::decode_creature(&code::encode(&Settings::default())),
        Err(CodeError::IsWorld)
    );
    assert_eq!(
        code::decode_creature(&GOLDEN[..GOLDEN.len() - 2]),
        Err(CodeError::Mistyped)
    );
    let unknown_colour = Design {
        colour: Some(16),
        ..moss_cow()
    };
    assert_eq!(
        code::decode_creature(&code::encode_creature(&unknown_colour)),
        Err(CodeError::Newer)
    );
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_design_comes_back_whole(name in "[^\\pC\\pZ]{1,24}", bits in 0..1u128 << 75, colour in proptest::option::of(0..16u8)) {
        let design = Design { name, genes: Genes::from_bits(bits).unwrap(), colour };
        prop_assert_eq!(code::decode_creature(&code::encode_creature(&design)), Ok(design));
    }
}
