use glam::{Mat3, Vec3};
use grows_scene::{Rgb, lineage_colour, nutrient_colour};
use grows_sim::dive::Nutrient;

/// Normal sight, then Machado, Oliveira and Fernandes's protanopia, deuteranopia and tritanopia, by rows.
#[rustfmt::skip]
const SIGHTS: [[f32; 9]; 4] = [
    [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0],
    [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
    [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
    [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
];
#[rustfmt::skip]
const TO_OKLAB: [[f32; 9]; 2] = [
    [0.412221, 0.536333, 0.051446, 0.211903, 0.6807, 0.107397, 0.088302, 0.281719, 0.629979],
    [0.210454, 0.793618, -0.004072, 1.977998, -2.428592, 0.450594, 0.025904, 0.782772, -0.808676],
];

fn oklab(colour: Rgb, sight: &[f32; 9]) -> Vec3 {
    let times = |rows: &[f32; 9], vector: Vec3| Mat3::from_cols_array(rows).transpose() * vector;
    let linear = colour.map(|channel| match f32::from(channel) / 255.0 {
        value @ ..0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    });
    let seen = times(sight, linear.into()).clamp(Vec3::ZERO, Vec3::ONE);
    times(&TO_OKLAB[1], times(&TO_OKLAB[0], seen).map(f32::cbrt))
}

/// A difference of 0.02 in Oklab can just be seen.
#[test]
fn lineage_colours_are_light_and_stay_apart_for_the_colour_blind() {
    for (count, least_by_sight) in [(8, [0.15, 0.09, 0.09, 0.07]), (16, [0.1, 0.05, 0.05, 0.05])] {
        for (sight, least) in SIGHTS.iter().zip(least_by_sight) {
            for (a, b) in (0..count).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let gap = oklab(lineage_colour(a), sight).distance(oklab(lineage_colour(b), sight));
                assert!(gap > least, "{a} and {b}: {gap}");
            }
        }
    }
    assert!((0..16).all(|colour| oklab(lineage_colour(colour), &SIGHTS[0]).x > 0.59));
}

#[test]
fn nutrient_colours_stay_apart_for_the_colour_blind() {
    for sight in &SIGHTS {
        let seen = Nutrient::ALL.map(|it| oklab(nutrient_colour(it), sight));
        for (a, b) in (0..4).flat_map(|a| (0..a).map(move |b| (a, b))) {
            assert!(seen[a].distance(seen[b]) > 0.1, "{a} and {b}");
        }
    }
}
