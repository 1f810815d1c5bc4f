//! Wild's creatures, on the map and in portraits.

use crate::stage::*;
use crate::studio::*;
use grows_scene::{
    Camera, Frame, LevelFilter, MapPoint, Picture, Scene, View, lineage_colour, portrait,
};
use grows_sim::{Fate, Gene, Genes, Hex, Tool};

pub(crate) fn above(at: Hex, cell_px: f64, side_px: u32) -> Camera {
    Camera {
        centre: MapPoint::centre_of(at),
        cell_px,
        width_px: side_px,
        height_px: side_px,
    }
}

pub(crate) fn changed_pixels(a: &Picture, b: &Picture) -> usize {
    let pixels = (0..a.width_px).flat_map(|x| (0..a.height_px).map(move |y| (x, y)));
    pixels
        .filter(|&(x, y)| apart(pixel(a, x, y), pixel(b, x, y)) > 90)
        .count()
}

#[test]
fn each_body_part_grows_with_its_gene() {
    let plain = portrait(bare(), 1, 5, 128);
    for part in BODY_PARTS {
        let sizes = [0, 3, 6, 9, 12, 15]
            .map(|value| changed_pixels(&plain, &portrait(bare().with(part, value), 1, 5, 128)));
        assert!(sizes.is_sorted_by(|a, b| a < b), "{part:?}: {sizes:?}");
        assert!(sizes[5] > 500, "{part:?}: {sizes:?}");
    }
}

#[test]
fn habits_do_not_show_and_every_level_does() {
    let habits = Gene::ALL.into_iter().filter(|gene| !gene.is_body_part());
    let other = habits.fold(bare(), |genes, habit| genes.with(habit, 15));
    assert!(portrait(other, 1, 5, 64) == portrait(bare(), 1, 5, 64));

    let levels = Vec::from_iter((1..=24).map(|level| portrait(bare(), 1, level, 128)));
    for (level, pair) in (1..).zip(levels.windows(2)) {
        assert!(changed_pixels(&pair[0], &pair[1]) > 10, "level {level}");
    }
}

/// The map's picture of each part is more like that part's portrait than any other's.
#[test]
fn a_body_on_the_map_is_that_of_its_portrait_close_and_at_middle_zoom() {
    /// The side of a portrait of level 5, in cells.
    const PORTRAIT_CELLS: f64 = 1.42;
    let designs = BODY_PARTS.map(|part| bare().with(part, 14));
    let place = |number: usize| Hex::at(20 + 5 * number as i32, 48);
    let stage = (designs.iter().enumerate()).fold(Stage::new(), |stage, (number, &genes)| {
        stage.creature(place(number), 0, genes, 5, 70)
    });
    let world = stage.world();
    for (cell_px, swell) in [(100.0, 1.0), (30.0, 1.15)] {
        let side_px = (PORTRAIT_CELLS * cell_px * swell) as u32;
        let portraits = designs.map(|genes| portrait(genes, stage.colours[0], 5, side_px));
        for number in 0..designs.len() {
            let camera = above(place(number), cell_px, side_px);
            let drawn = shot(&world, camera, View::Creatures, LevelFilter::All);
            // It faces right on the map, and down in a portrait.
            let upright = (0..side_px * side_px).flat_map(|index| {
                let [r, g, b] = pixel(&drawn, index / side_px, side_px - 1 - index % side_px);
                [r, g, b, 255]
            });
            let upright = Vec::from_iter(upright);
            let gaps = portraits
                .each_ref()
                .map(|it| difference(&it.rgba, &upright) as u32);
            let is_likest =
                (0..gaps.len()).all(|other| other == number || gaps[number] < gaps[other]);
            assert!(is_likest, "{:?} at {cell_px}: {gaps:?}", BODY_PARTS[number]);
        }
    }
}

#[test]
fn creatures_and_eggs_wear_their_lineage_s_colour_and_a_highlight_dims_the_rest() {
    let creatures = [Hex::at(47, 47), Hex::at(49, 47)];
    let eggs = [Hex::at(47, 49), Hex::at(49, 49)];
    let stage = Stage::new()
        .creature(creatures[0], 0, bare(), 4, 70)
        .creature(creatures[1], 1, bare(), 4, 70);
    let mut world = stage.world();
    for (at, lineage) in eggs.into_iter().zip(stage.lineages.map(Some)) {
        dab(&mut world, Tool::Egg { lineage }, at, 0);
    }
    let camera = camera_near(48, 48, 80.0);
    let scene = Scene::capture(&world, &camera, LevelFilter::All, None);
    let [plain, highlighted] = [None, Some(stage.lineages[0])].map(|highlight| {
        let frame = Frame {
            highlight,
            ..Frame::still(&scene, camera, View::Everything)
        };
        renderer().picture(&frame).unwrap()
    });
    for pair in [creatures, eggs] {
        for (lineage, at) in pair.into_iter().enumerate() {
            let [colour, dimmed] = [&plain, &highlighted]
                .map(|picture| colour_at(picture, &camera, MapPoint::centre_of(at)).unwrap());
            assert_eq!(
                nearest_hue(colour, &stage.colours.map(lineage_colour)),
                lineage
            );
            assert_eq!(
                apart(colour, dimmed) > 150,
                lineage == 1,
                "{colour:?} {dimmed:?}"
            );
        }
    }
}

#[test]
fn one_that_starves_leaves_a_ghost_for_three_minutes() {
    let costly = (BODY_PARTS.into_iter()).fold(Genes::SOUND, |genes, part| genes.with(part, 15));
    let mut world = Stage::new().creature(MIDDLE, 0, costly, 20, 0).world();
    advance(&mut world, 1);
    let ending = world.endings().next().unwrap();
    assert_eq!(ending.fate, Fate::Starved);

    let camera = above(ending.at, 60.0, 160);
    let mut scene = None;
    let sizes = [0; 4].map(|_| {
        let next = Scene::capture(&world, &camera, LevelFilter::All, scene.as_ref());
        let frame = Frame {
            tick_fraction: 0.3,
            ..Frame::still(&next, camera, View::Creatures)
        };
        let picture = renderer().picture(&frame).unwrap();
        let empty = shot(&world, camera, View::Creatures, LevelFilter::Less(1));
        scene = Some(next);
        advance(&mut world, 1);
        changed_pixels(&picture, &empty)
    });
    assert!(
        sizes.is_sorted_by(|a, b| a > b) && sizes[3] == 0,
        "{sizes:?}"
    );
}

#[test]
fn pips_can_be_counted_at_an_ordinary_zoom() {
    for level in 1..=6 {
        let mut stage = Stage::new().creature(MIDDLE, 1, bare(), level, 55);
        stage.snapshot.outline.minute = 360;
        let camera = above(MIDDLE, 64.0, 64);
        let picture = shot(&stage.world(), camera, View::Everything, LevelFilter::All);
        let pixels = (0..64_i32).flat_map(|x| (0..64_i32).map(move |y| (x, y)));
        let mut gold = Vec::from_iter(pixels.filter(|&(x, y)| {
            let [r, g, b] = pixel(&picture, x as u32, y as u32);
            r > 215 && g > 170 && b < 150
        }));
        let mut areas = Vec::new();
        while let Some(first) = gold.pop() {
            let (mut pip, mut done) = (vec![first], 0);
            while let Some(&(x, y)) = pip.get(done) {
                pip.extend(gold.extract_if(.., |it| (it.0 - x).abs() + (it.1 - y).abs() == 1));
                done += 1;
            }
            areas.push(pip.len());
        }
        areas.retain(|&area| area >= 10);
        assert_eq!(areas.len(), usize::from(level), "{areas:?}");
    }
}
