use super::*;
use crate::{Picture, lineage_colour};
use grows_sim::{Gene, Genes, MAX_LEVEL};

const LARGEST_PX: u32 = 1024;
const BACKDROP: vec3f = vec3f(0.025, 0.06, 0.12);

/// A creature of these genes, upright on a dark square. `colour` is its lineage's.
///
/// `level` is brought within 1 to 24, and `side_px` within 1 to 1024.
pub fn portrait(genes: Genes, colour: u8, level: u8, side_px: u32) -> Picture {
    let level = f32::from(level.clamp(1, MAX_LEVEL));
    let part = |gene| f32::from(genes.get(gene)) / f32::from(Gene::MAX);
    let half_px = half_side_px(side_px);
    // Size differences are compressed, so that a small creature's parts can be seen.
    let size = (wild_body_radius(level) / wild_body_radius(MAX_LEVEL.into())).powf(0.35);
    let body = Body {
        colour: shade_of(lineage_colour(colour)),
        energy: 0.7,
        px: half_px / BODY_REACH * size,
        level,
        leaves: part(Gene::Leaves),
        fur: part(Gene::Fur),
        trunk: part(Gene::Trunk),
        armour: part(Gene::Armour),
        jaws: part(Gene::Jaws),
        eyes: part(Gene::Eyes),
        horn: part(Gene::Horn),
        coat: f32::from(genes.coat as u8),
        organs: genes.organs.bits().into(),
        light: vec2f(-ROW_PITCH, 0.5),
    };
    framed(body.colour, half_px, |backdrop, pixel| {
        let p = seen_facing(pixel, vec2f::Y) / body.px;
        if length(p) < BODY_REACH {
            with_body(backdrop, p, body)
        } else {
            backdrop
        }
    })
}

pub(super) fn half_side_px(side_px: u32) -> f32 {
    side_px.clamp(1, LARGEST_PX) as f32 / 2.0
}

/// A dark square that glows in `colour`. `paint` is given the backdrop and the way from the middle, in pixels.
pub(super) fn framed(
    colour: vec3f,
    half_px: f32,
    paint: impl Fn(vec4f, vec2f) -> vec4f,
) -> Picture {
    let side_px = (2.0 * half_px) as u32;
    let rgba = (0..side_px * side_px).flat_map(|index| {
        let pixel = vec2f((index % side_px) as f32, (index / side_px) as f32) + 0.5 - half_px;
        let glow = deepened(colour) * 0.6 * falloff(length(pixel), 1.3 * half_px);
        (paint((BACKDROP + glow).extend(1.0), pixel) * 255.0 + 0.5)
            .to_array()
            .map(|channel| channel as u8)
    });
    Picture {
        width_px: side_px,
        height_px: side_px,
        rgba: rgba.collect(),
    }
}
