//! What each effect plays. Good news rises and bad news falls.

use crate::Effect;
use crate::instruments::note;
use crate::track::Track;

pub(crate) fn play(effect: Effect, take: u8) -> Track {
    let mut track = Track::new(take.into());
    let (it, take) = (&mut track, i32::from(take));
    match effect {
        Effect::Absorb => it.drip(take, 0.3, 1.0),
        Effect::PouchFull => {
            it.drip(0, 0.09, 1.0);
            it.at(0.09).drip(0, 0.12, 0.7);
        }
        Effect::Engulf => {
            it.slide(1, -4, 0.16, 0.8);
            it.at(0.12).slide(-4, 0, 0.14, 0.8);
            it.at(0.22).drip(3, 0.35, 0.9);
            it.bubbles(4, [0.28, 0.5], [900.0, 1400.0], 0.25);
        }
        Effect::Diamond => run(it, Track::glass, &[8, 10, 12, 13], 0.0, 0.045, 0.6),
        Effect::Combine => {
            // Two tones slide to one note, followed by an arpeggio.
            it.slide(-2, 0, 0.45, 0.5);
            it.slide(3, 0, 0.45, 0.4);
            run(it, Track::chime, &[0, 3, 5, 7], 0.25, 0.06, 1.0);
        }
        Effect::Make => {
            it.bubbles(3, [0.0, 0.08], [600.0, 1000.0], 0.6);
            run(it, Track::chime, &[3, 5], 0.08, 0.07, 0.5);
        }
        Effect::Buy => {
            run(it, Track::chime, &[0, 2, 3, 5], 0.0, 0.06, 0.6);
            it.at(0.24).glass(10, 0.8, 0.45);
        }
        Effect::Lay => {
            it.slide(-3, 0, 0.2, 0.5);
            it.at(0.17).bubble(520.0, 1.0);
            it.at(0.27).glass(7, 0.6, 0.5);
        }
        Effect::Gnaw => {
            it.wetness = 0.03;
            for (at, gain) in [(0.0, 1.0), (0.035, 0.6), (0.075, 0.8)] {
                let hz = it.between(1100.0, 2300.0);
                it.at(at).crunch(hz, 0.06, gain);
            }
            it.at(0.0).knock(take - 4, 0.08, 0.5);
        }
        Effect::TooHard => {
            it.knock(1, 0.08, 1.0);
            it.glass(9, 0.12, 0.5);
            it.at(0.13).knock(-1, 0.1, 0.7);
        }
        Effect::Bump => it.knock(take - 5, 0.13, 1.0),
        Effect::Warning => {
            // A♭ and E♭ stand out: they are the only notes outside the scale, and in the ear's most sensitive
            // range.
            it.wetness = 0.02;
            for (at, hz) in [
                (0.0, 1661.2),
                (0.09, 1244.5),
                (0.18, 1661.2),
                (0.27, 1244.5),
            ] {
                it.at(at).pip(hz, 0.08);
            }
        }
        Effect::Dodge => {
            it.wash(700.0, 3200.0, 0.2, 0.7);
            it.at(0.12).drip(8, 0.18, 0.6);
        }
        Effect::Hit => {
            it.knock(-5, 0.3, 1.0);
            it.crunch(1500.0, 0.18, 0.5);
            it.at(0.04).slide(3, -2, 0.28, 0.8);
        }
        Effect::Shiver => {
            for shake in 0..7 {
                let gain = 1.0 - 0.11 * shake as f32;
                it.at(0.055 * shake as f32)
                    .glass(12 - shake % 2, 0.09, gain);
            }
            it.at(0.0).wash(4200.0, 2600.0, 0.5, 0.06);
        }
        Effect::Die => {
            it.knock(-5, 0.25, 0.9);
            it.slide(4, -6, 0.9, 0.7);
            it.bubbles(12, [0.05, 0.9], [1500.0, 450.0], 0.45);
            run(it, Track::chime, &[2, 1, -1], 0.35, 0.24, 0.9);
        }
        Effect::Reborn => {
            it.bubbles(7, [0.0, 0.4], [450.0, 1300.0], 0.4);
            it.at(0.0).glow(0, 0.9, 0.35);
            run(it, Track::drip, &[0, 3, 5, 8], 0.25, 0.11, 0.6);
        }
        Effect::NewGrid => {
            it.wetness = 0.2;
            it.glow(0, 0.9, 1.0);
            it.at(0.15).glow(3, 0.9, 0.8);
            it.at(0.3).glow(6, 0.9, 0.5);
        }
        Effect::Dive => {
            it.bubble(420.0, 1.4);
            it.wash(2800.0, 350.0, 0.7, 0.3);
            it.bubbles(14, [0.1, 0.9], [1300.0, 420.0], 0.55);
        }
        Effect::Surface => {
            it.wash(400.0, 3400.0, 0.55, 0.25);
            it.bubbles(9, [0.0, 0.35], [450.0, 1500.0], 0.6);
            run(it, Track::drip, &[8, 10], 0.4, 0.14, 0.22);
        }
        Effect::Line => run(it, Track::drip, &[2, 4], 0.0, 0.08, 0.22),
        Effect::Goal => run(it, Track::chime, &[3, 5, 7, 8], 0.0, 0.1, 1.0),
        Effect::OneStar => fanfare(it, &[5]),
        Effect::TwoStars => fanfare(it, &[5, 7]),
        Effect::ThreeStars => fanfare(it, &[5, 7, 10]),
        Effect::Failure => {
            it.wetness = 0.16;
            run(it, Track::chime, &[4, 2, 1, -1], 0.0, 0.22, 1.1);
            it.at(0.5).glow(-6, 1.2, 0.35);
        }
        Effect::Press => {
            it.wetness = 0.02;
            it.drip(4, 0.05, 1.0);
        }
        Effect::Refusal => {
            it.wetness = 0.03;
            it.knock(-2, 0.1, 1.0);
            it.at(0.1).knock(-4, 0.14, 1.0);
        }
        Effect::Dab => {
            it.wetness = 0.05;
            it.bubble(note(take), 1.0);
            it.crunch(1800.0, 0.04, 0.15);
        }
        Effect::WorldHatch => {
            it.crunch(3000.0, 0.02, 0.3);
            it.at(0.02).drip([7, 9, 8, 10][take as usize], 0.12, 1.0);
        }
        Effect::WorldCombine => {
            let step = [0, 3, 2][take as usize];
            it.slide(step - 2, step, 0.18, 0.7);
            it.at(0.1).chime(step, 0.45, 1.0);
        }
        Effect::WorldChase => {
            // Footsteps that quicken and rise.
            it.wetness = 0.04;
            for (step, at) in [0.0, 0.12, 0.22, 0.3, 0.37].into_iter().enumerate() {
                let step = step as i32;
                it.at(at).knock(
                    take - 1 + step / 2 + step % 2,
                    0.05,
                    0.6 + 0.1 * step as f32,
                );
            }
        }
        Effect::WorldKill => {
            it.crunch(1900.0, 0.05, 0.8);
            it.knock(2 - take, 0.1, 1.0);
            it.at(0.07).slide(7 - take, 2 - take, 0.16, 0.7);
        }
        Effect::WallFall => {
            it.knock(-7, 0.4, 0.8);
            it.wash(1100.0, 400.0, 0.8, 0.35);
            for stone in 0..9 {
                let at = 0.07 * stone as f32 + it.between(0.0, 0.05);
                let hz = it.between(900.0, 2400.0);
                it.at(at).crunch(hz, 0.1, 0.9 - 0.08 * stone as f32);
            }
        }
        Effect::Blast => {
            it.knock(-8, 0.4, 1.0);
            it.crunch(1100.0, 0.6, 1.0);
            it.bubbles(8, [0.12, 0.6], [500.0, 1300.0], 0.35);
        }
        Effect::Crystallise => {
            it.wetness = 0.2;
            let steps = [5, 8, 7, 10, 9, 12, 11, 13, 15];
            run(it, Track::glass, &steps, 0.0, 0.065, 0.7);
        }
        Effect::Meteor => {
            // The blow comes first, with the flash. A roar and falling stones follow.
            it.wetness = 0.2;
            it.knock(-9, 0.7, 0.9);
            it.crunch(1500.0, 0.5, 0.6);
            it.wash(1500.0, 420.0, 1.0, 0.7);
            it.at(0.2).wash(800.0, 380.0, 1.6, 0.55);
            for stone in 0..12 {
                let at = 0.55 + 0.09 * stone as f32 + it.between(0.0, 0.07);
                let hz = it.between(1200.0, 3000.0);
                it.at(at).crunch(hz, 0.07, 0.4 - 0.025 * stone as f32);
            }
        }
        Effect::Fire => {
            // A rush of air as it catches, and then crackling.
            it.wetness = 0.04;
            it.wash(450.0, 1900.0, 0.45, 1.0);
            it.at(0.15).wash(900.0, 650.0, 1.4, 0.4);
            for crackle in 0..26 {
                let at = 0.25 + 0.05 * crackle as f32 + it.between(0.0, 0.06);
                let (hz, gain) = (it.between(2200.0, 4400.0), it.between(0.4, 1.0));
                it.at(at).crunch(hz, 0.035, gain);
            }
        }
        Effect::Plague => {
            // A bell tolls three times, lower each time, over a slow groan.
            it.wetness = 0.22;
            for (toll, step) in [1, -1, -4].into_iter().enumerate() {
                it.at(0.45 * toll as f32).glass(step, 1.1, 0.6);
                it.glass(step + 5, 0.9, 0.7);
            }
            it.at(0.1).slide(-1, -6, 1.6, 0.25);
            it.bubbles(9, [0.3, 1.5], [800.0, 380.0], 0.2);
        }
        Effect::IceAge => {
            // Ice cracks, a wind rises, and high notes fall through it.
            it.wetness = 0.22;
            it.crunch(3800.0, 0.12, 0.6);
            it.wash(1300.0, 3400.0, 1.9, 0.3);
            run(it, Track::glass, &[14, 12, 11, 9, 7, 6], 0.03, 0.2, 0.9);
        }
    }
    track
}

/// Notes in turn, the last of which rings for `ring_seconds` and the rest for half of that.
fn run(
    track: &mut Track,
    instrument: fn(&mut Track, i32, f32, f32),
    steps: &[i32],
    from_seconds: f32,
    apart_seconds: f32,
    ring_seconds: f32,
) {
    for (index, &step) in steps.iter().enumerate() {
        let is_last = index + 1 == steps.len();
        let (length, gain) = if is_last { (1.0, 1.0) } else { (0.5, 0.8) };
        track.at(from_seconds + apart_seconds * index as f32);
        instrument(track, step, ring_seconds * length, gain);
    }
}

/// A flourish, and then a bell for each star over the key's chord.
fn fanfare(track: &mut Track, stars: &[i32]) {
    const FLOURISH_SECONDS: f32 = 0.36;
    const STAR_SECONDS: f32 = 0.3;
    track.wetness = 0.16;
    run(track, Track::drip, &[0, 1, 2, 3], 0.0, 0.08, 0.3);
    for (index, &step) in stars.iter().enumerate() {
        track.at(FLOURISH_SECONDS + STAR_SECONDS * index as f32);
        track.chime(step, 1.2, 1.0);
        track.glass(step + 5, 0.9, 0.3);
    }
    let seconds = 1.0 + STAR_SECONDS * stars.len() as f32;
    for step in [-5, -2, 0, 2] {
        track.at(0.2).glow(step, seconds, 0.13);
    }
}
