//! The world-code reader. Each input is tried as pasted text, and as the bytes of a code whose
//! checksum holds.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use grows_save::code;
use grows_session::Source;

use crate::player::play;

/// A code may ask for 4,096 a side, which would leave no time for other inputs.
const LONGEST_SIDE_PLAYED: u64 = 40;

static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    specification.encoding().unwrap()
});

pub fn try_input(input: &[u8]) {
    let whole = [input, &crc32fast::hash(input).to_le_bytes()].concat();
    try_text(&format!("GROWS-{}", BASE_32.encode(&whole)));
    try_text(&String::from_utf8_lossy(input));
}

fn try_text(text: &str) {
    let Ok(mut settings) = code::decode(text) else {
        return;
    };
    assert_eq!(code::decode(&code::encode(&settings)).unwrap(), settings);
    for key in ["width", "height"] {
        let side = settings.value(key).unwrap().min(LONGEST_SIDE_PLAYED);
        settings.set(key, &side.to_string()).unwrap();
    }
    play(Source::Generate(settings));
}
