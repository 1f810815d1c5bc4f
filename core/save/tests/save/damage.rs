//! Accidents to a file: each is refused under its own name.

use grows_save::{Contents, Damage, SaveError};
use grows_sim::World;

use crate::fixtures::{bytes_of, furnished, load_bytes, played, wild_map};

/// Wild has every kind of section. A thin map has a small thumbnail, which keeps trying every
/// byte quick.
fn small_save() -> Vec<u8> {
    bytes_of(Contents::of(
        &furnished(played(World::generate(&wild_map(120, 4)), 200)),
        None,
    ))
}

#[test]
fn a_save_cut_at_any_byte_is_truncated() {
    let bytes = small_save();
    for length in 0..bytes.len() {
        assert!(
            matches!(load_bytes(&bytes[..length]), Err(SaveError::Truncated)),
            "{length}"
        );
    }
}

#[test]
fn a_flipped_bit_in_any_byte_is_noticed() {
    let bytes = small_save();
    for position in 0..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[position] ^= 1 << (position % 8);
        let error = load_bytes(&flipped).err().expect("a refusal");
        let is_named_right = match position {
            0..=7 => matches!(error, SaveError::Foreign),
            8..=11 => matches!(error, SaveError::NewerFormat { .. }),
            _ => matches!(error, SaveError::Damaged(_)),
        };
        assert!(is_named_right, "byte {position}: {error}");
    }
}

#[test]
fn a_line_ending_or_padding_after_the_end_is_no_damage_and_anything_else_is() {
    let after = |stray: &[u8]| load_bytes(&[&small_save(), stray].concat());
    for padding in [&b"\n"[..], b"\r\n\r\n", b" \x1A", &[0; 511]] {
        assert!(after(padding).is_ok(), "{padding:?}");
    }
    for stray in [&b"\nx"[..], &small_save(), &[b'\n'; 5000]] {
        assert!(matches!(
            after(stray),
            Err(SaveError::Damaged(Damage::Trailing))
        ));
    }
}
