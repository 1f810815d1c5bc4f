//! The reader of world and creature codes. Each input is tried as pasted text, and as the bytes of a code whose
//! checksum holds.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use grows_save::code::{self, Code};
use grows_session::Source;
use grows_sim::{Command, Design, Hex, Mode, Settings, Workers, World};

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
    match code::read(text) {
        Ok(Code::World(settings)) => try_world(settings),
        Ok(Code::Creature(design)) => try_creature(design),
        Err(_) => {}
    }
}

/// Whatever is read can be released, and lives by the rules.
fn try_creature(design: Design) {
    assert_eq!(
        code::decode_creature(&code::encode_creature(&design)).unwrap(),
        design
    );
    let mut settings = Settings::new(Mode::Wild);
    for (key, value) in [("width", "12"), ("height", "12"), ("start", "scattered")] {
        settings.set(key, value).unwrap();
    }
    let (mut world, workers) = (World::generate(&settings), Workers::new(1).unwrap());
    world
        .apply(&Command::Release {
            design,
            at: Hex::at(6, 6),
        })
        .unwrap();
    (0..8).for_each(|_| _ = world.tick(&workers));
}

fn try_world(mut settings: Settings) {
    assert_eq!(code::decode(&code::encode(&settings)).unwrap(), settings);
    for key in ["width", "height"] {
        let side = settings.value(key).unwrap().min(LONGEST_SIDE_PLAYED);
        settings.set(key, &side.to_string()).unwrap();
    }
    play(Source::Generate(settings));
}
