//! Wild's habitats and territories, and the brush.

use crate::stage::*;
use crate::studio::*;
use grows_scene::{
    Brush, Camera, Frame, LevelFilter, MapPoint, Picture, Rgb, Scene, View, habitat_colour,
    lineage_colour, thumbnail,
};
use grows_sim::{Direction, Habitat, Hex, Tool, World};

fn mean_around(picture: &Picture, x: u32, y: u32) -> Rgb {
    let square = || (0..25).map(|index| pixel(picture, x + index % 5 - 2, y + index / 5 - 2));
    [0, 1, 2].map(|i| (square().map(|colour| u32::from(colour[i])).sum::<u32>() / 25) as u8)
}

fn mean_at(picture: &Picture, camera: &Camera, at: Hex) -> Rgb {
    let (x, y) = camera.to_screen(MapPoint::centre_of(at));
    mean_around(picture, x as u32, y as u32)
}

fn recaptured(world: &World, camera: Camera, scene: &mut Option<Scene>) -> Picture {
    let next = Scene::capture(world, &camera, LevelFilter::All, scene.as_ref());
    let frame = Frame::still(scene.insert(next), camera, View::Everything);
    renderer().picture(&frame).unwrap()
}

#[test]
fn painted_rock_shows_its_habitat_with_no_tick_between() {
    let colours = Habitat::ALL.map(habitat_colour);
    for cell_px in [60.0, 12.0, 2.0] {
        let (mut world, mut scene) = (Stage::new().world(), None);
        let camera = camera_near(48, 48, cell_px);
        for rock in 0..4 {
            dab(&mut world, Tool::Rock(rock), MIDDLE, 8);
            let ground = mean_at(&recaptured(&world, camera, &mut scene), &camera, MIDDLE);
            assert_eq!(
                nearest_hue(ground, &colours),
                usize::from(rock),
                "{ground:?} at {cell_px}"
            );
        }
    }
}

#[test]
fn summer_warms_the_colour_of_the_ground_and_winter_cools_it() {
    let mut world = world(
        "mode=wild width=24 height=24 levels=0 closed_0=0 year=4 amoeba_rate=0",
        0,
    );
    let camera = Camera {
        height_px: 360,
        ..camera_near(12, 12, 24.0)
    };
    let [summer, winter] = [3 * 720, 4 * 720].map(|minutes| {
        advance(&mut world, minutes);
        let picture = shot(&world, camera, View::Walls, LevelFilter::All);
        let sum = |i| {
            picture
                .rgba
                .iter()
                .skip(i)
                .step_by(4)
                .map(|&it| f64::from(it))
                .sum::<f64>()
        };
        (world.summer(), sum(2) / sum(1))
    });
    assert!(summer.0 > 200 && winter.0 < -200, "{summer:?} {winter:?}");
    assert!(winter.1 > summer.1 * 1.1, "{summer:?} {winter:?}");
}

#[test]
fn territories_have_their_lineages_colours_right_up_to_the_front() {
    let stage = Stage::new().divided();
    let (world, colours) = (stage.world(), stage.colours.map(lineage_colour));
    let small = thumbnail(&world, 192);
    for cell_px in [1.5, 3.4] {
        let camera = camera_near(48, 48, cell_px);
        let picture = shot(&world, camera, View::Everything, LevelFilter::All);
        for row in (8..88).step_by(8) {
            for column in (8..=44).chain(51..88) {
                let owner = usize::from(column > 48);
                let on_map = mean_at(&picture, &camera, Hex::at(column, row));
                let in_small =
                    mean_around(&small, column as u32 * 2, row as u32 * small.height_px / 96);
                for colour in [on_map, in_small] {
                    assert_eq!(
                        nearest_hue(colour, &colours),
                        owner,
                        "{column}, {row}: {colour:?}"
                    );
                }
            }
            let (_, y) = camera.to_screen(MapPoint::centre_of(Hex::at(48, row)));
            let brightest = |xs: std::ops::Range<u32>| {
                xs.map(|x| apart(pixel(&picture, x, y as u32), [0; 3]))
                    .max()
                    .unwrap()
            };
            let inland = brightest(130..150).max(brightest(210..230));
            assert!(
                cell_px > 3.0 || brightest(170..190) > inland + 80,
                "row {row}"
            );
        }
    }
}

#[test]
fn an_erased_territory_goes_at_once() {
    let (mut world, mut scene) = (Stage::new().divided().world(), None);
    let (camera, at) = (camera_near(48, 48, 2.0), Hex::at(24, 48));
    recaptured(&world, camera, &mut scene);
    for way in Direction::ALL.map(Direction::step) {
        dab(
            &mut world,
            Tool::Erase,
            at + Hex::new(7 * way.q, 7 * way.r),
            8,
        );
    }
    let empty = shot(&world, camera, View::Everything, LevelFilter::Less(1));
    let erased = recaptured(&world, camera, &mut scene);
    assert!(apart(mean_at(&erased, &camera, at), mean_at(&empty, &camera, at)) < 4);
}

#[test]
fn fronts_tremble_less_than_the_creatures_that_make_them() {
    let (stage, mut scene) = (Stage::new(), None);
    let camera = Camera {
        height_px: 200,
        ..camera_near(48, 48, 2.4)
    };
    let minutes = [0, 1, 2, 3, 4, 5, 6, 7].map(|minute| {
        let world = stage.milling(minute).world();
        [&mut scene, &mut None].map(|scene| recaptured(&world, camera, scene))
    });
    let [eased, fresh] = [0, 1].map(|which| {
        let steps = minutes.windows(2).map(|pair| {
            let channels = pair[0][which].rgba.iter().zip(&pair[1][which].rgba);
            channels.filter(|(a, b)| a.abs_diff(**b) > 80).count()
        });
        steps.sum::<usize>()
    });
    assert!(eased * 3 < fresh, "{eased} {fresh}");
}

#[test]
fn a_highlight_dims_the_other_territories() {
    let stage = Stage::new().divided();
    let camera = camera_near(48, 48, 2.0);
    let scene = Scene::capture(&stage.world(), &camera, LevelFilter::All, None);
    let [plain, highlighted] = [None, Some(stage.lineages[0])].map(|highlight| {
        let frame = Frame {
            highlight,
            ..Frame::still(&scene, camera, View::Everything)
        };
        let picture = renderer().picture(&frame).unwrap();
        [24, 72].map(|column| mean_at(&picture, &camera, Hex::at(column, 48)))
    });
    assert_eq!(plain[0], highlighted[0]);
    assert!(
        apart(plain[1], highlighted[1]) > 40,
        "{plain:?} {highlighted:?}"
    );
}

#[test]
fn a_brush_outlines_the_very_cells_that_its_tool_changes() {
    let camera = camera_near(48, 48, 36.0);
    for radius in [0, 1, 3] {
        let mut world = Stage::new().world();
        let scene = Scene::capture(&world, &camera, LevelFilter::All, None);
        let frame = Frame {
            brush: Some(Brush { at: MIDDLE, radius }),
            ..Frame::still(&scene, camera, View::Everything)
        };
        let picture = renderer().picture(&frame).unwrap();
        dab(&mut world, Tool::Rock(0), MIDDLE, radius);
        let is_painted = |hex| world.cell(hex).unwrap().rock == 0;
        for hex in cells_seen(&world, &camera) {
            for way in Direction::ALL {
                let Some(colour) = colour_at(&picture, &camera, edge_middle(hex, way)) else {
                    continue;
                };
                let is_outline = is_painted(hex) != is_painted(hex.neighbour(way));
                assert_eq!(colour[0] > 200, is_outline, "{radius}: {hex:?} {way:?}");
            }
        }
    }
}

#[test]
fn a_challenge_s_ring_parts_the_cells_within_its_steps_from_the_rest() {
    let (world, camera) = (Stage::new().world(), camera_near(48, 48, 22.0));
    let scene = Scene::capture(&world, &camera, LevelFilter::All, None);
    let (at, radius) = (MIDDLE, 7);
    let frame = Frame {
        ring: Some(Brush { at, radius }),
        ..Frame::still(&scene, camera, View::Everything)
    };
    let picture = renderer().picture(&frame).unwrap();
    let is_inside = |cell: Hex| (cell - at).length() <= radius.into();
    for cell in cells_seen(&world, &camera) {
        for way in Direction::ALL {
            let Some([r, _, b]) = colour_at(&picture, &camera, edge_middle(cell, way)) else {
                continue;
            };
            let is_border = is_inside(cell) != is_inside(cell.neighbour(way));
            assert_eq!(r > 150 && b < r / 2, is_border, "{cell:?} {way:?}");
        }
    }
}
