use super::portrait::{framed, half_side_px};
use super::*;
use crate::Picture;
use crate::dive::Build;
use crate::palette::{CELL_COLOUR, COLD_CELL_COLOUR};
use grows_sim::dive::Mood;

// The shaders' mood constants must match the simulation's enum.
const _: () = assert!(
    Mood::Eager as u32 == EAGER && Mood::Cold as u32 == COLD && Mood::Asleep as u32 == ASLEEP
);

/// The player's cell on a dark square, with the parts that `ranks` give it, in the order of `Upgrade`.
///
/// `side_px` is brought within 1 to 1024.
pub fn cell_portrait(ranks: [u8; 4], mood: Mood, side_px: u32) -> Picture {
    let half_px = half_side_px(side_px);
    let build = Build::of(ranks);
    let colour = shade_of(if mood == Mood::Cold {
        COLD_CELL_COLOUR
    } else {
        CELL_COLOUR
    });
    let jelly = Jelly {
        colour,
        px: half_px * (0.66 - 0.13 * build.tail),
        heading: heading(-0.72),
        sway: 0.3,
        pace: 0.5,
        tail: build.tail,
        membrane: build.membrane,
        drill: build.drill,
        spines: 0.0,
    };
    let face = Face {
        skin: colour,
        px: jelly.px * build.face_radius(),
        mood: mood as u32,
        gaze: vec2f(0.3, -0.1),
        eyes_open: 1.0,
        gape: 0.0,
    };
    framed(colour, half_px, |backdrop, pixel| {
        let p = pixel / jelly.px - jelly.heading * 0.3 * build.tail;
        let ahead = seen_facing(p, jelly.heading);
        let turn = atan2(ahead.y, ahead.x);
        let reach = 1.0 + 0.03 * cos(2.0 * turn) + 0.02 * sin(3.0 * turn);
        let edge = length(p) - reach;
        let limbs = with_fringe(with_whips(backdrop, p, reach, jelly), turn, edge, jelly);
        let outside = mix(backdrop, limbs, coverage(-edge * jelly.px));
        let plasm = with_plasm(outside, p / reach, edge, jelly);
        let body = with_membrane(plasm, p / reach, turn, edge, jelly);
        let drilled = with_drill(body, p, reach, 9.0, 0.0, jelly);
        with_face(drilled, p / build.face_radius(), face)
    })
}
