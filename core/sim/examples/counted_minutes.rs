//! Plays ten minutes of the mode that is named, for `cargo xtask instructions`, and prints their creature-minutes.

use std::error::Error;
use std::hint::black_box;

use grows_sim::{Settings, Workers, World};

const SETTINGS: [(&str, &str); 4] = [
    ("width", "128"),
    ("height", "256"),
    ("start", "scattered"),
    ("seed", "8101"),
];
const WARMING_MINUTES: u32 = 60;
const COUNTED_MINUTES: u32 = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let mut settings = Settings::default();
    settings.set("mode", &std::env::args().nth(1).ok_or("name a mode")?)?;
    for (key, value) in SETTINGS {
        settings.set(key, value)?;
    }
    let (mut world, workers) = (World::generate(&settings), Workers::new(1)?);
    let mut play = |minutes| -> u64 {
        (0..minutes)
            .map(|_| world.tick(&workers).creature_minutes)
            .sum()
    };
    play(WARMING_MINUTES);
    begin_counting();
    println!("{}", play(COUNTED_MINUTES));
    Ok(())
}

/// The counter looks for this name in the emulator's trace.
#[inline(never)]
fn begin_counting() {
    black_box("begin");
}
