//! Amoeba, diamonds, boulders, flies and blasts.

use crate::stage::*;
use crate::studio::*;
use grows_scene::{
    Camera, Frame, LevelFilter, MapPoint, Picture, Rgb, Scene, View, thing_colour, thumbnail,
};
use grows_sim::{BOULDER_HITS, Direction, FlyKind, Hex, Thing, Tool, World};

const WHOLE: Thing = Thing::Boulder {
    hits_left: BOULDER_HITS,
};
const THINGS: [Thing; 5] = [
    Thing::Amoeba,
    Thing::Diamond,
    WHOLE,
    Thing::Firefly,
    Thing::Butterfly,
];

/// One fly, or a patch of anything else.
fn world_with(thing: Thing) -> World {
    let tool = match thing {
        Thing::Amoeba => Tool::Amoeba,
        Thing::Firefly => Tool::Fly(FlyKind::Firefly),
        Thing::Butterfly => Tool::Fly(FlyKind::Butterfly),
        _ => {
            let patch = (0..25).map(|index| Hex::at(46 + index % 5, 46 + index / 5));
            return patch
                .fold(Stage::new(), |stage, at| stage.thing(at, thing))
                .world();
        }
    };
    let mut world = Stage::new().world();
    dab(&mut world, tool, MIDDLE, 2);
    world
}

fn at_time(scene: &Scene, camera: Camera, tick_fraction: f32, ambient_seconds: f64) -> Picture {
    let frame = Frame {
        tick_fraction,
        ambient_seconds,
        ..Frame::still(scene, camera, View::Everything)
    };
    renderer().picture(&frame).unwrap()
}

/// The pixels that are far brighter than any ground.
fn bright(picture: &Picture) -> Vec<(u32, u32, Rgb)> {
    let middle = |side_px: u32| side_px / 2 - 40..side_px / 2 + 40;
    middle(picture.width_px)
        .flat_map(|x| middle(picture.height_px).map(move |y| (x, y, pixel(picture, x, y))))
        .filter(|&(.., colour)| apart(colour, [0; 3]) > 280)
        .collect()
}

#[test]
fn each_thing_shows_in_its_own_colour_close_and_from_afar() {
    let colours = THINGS.map(thing_colour);
    for (kind, thing) in THINGS.into_iter().enumerate() {
        let world = world_with(thing);
        let mut pictures = Vec::from([50.0, 5.0, 1.5].map(|cell_px| {
            shot(
                &world,
                camera_near(48, 48, cell_px),
                View::Everything,
                LevelFilter::All,
            )
        }));
        if kind < 3 {
            pictures.push(thumbnail(&world, 192));
        }
        for (zoom, picture) in pictures.iter().enumerate() {
            let lit = bright(picture);
            assert!(lit.len() > 20, "{thing:?} in picture {zoom}");
            let sum = |i: usize| lit.iter().map(|it| usize::from(it.2[i])).sum::<usize>();
            let mean = [0, 1, 2].map(|i| (sum(i) / lit.len()) as u8);
            let nearest = match thing {
                // Grey has no hue to go by.
                WHOLE => (0..5)
                    .min_by_key(|&other| apart(mean, colours[other]))
                    .unwrap(),
                _ => nearest_hue(
                    mean,
                    &colours.map(|it| if it == colours[2] { [0; 3] } else { it }),
                ),
            };
            assert_eq!(nearest, kind, "{thing:?} in picture {zoom}: {mean:?}");
        }
    }
}

#[test]
fn all_but_boulders_move_with_the_ambient_clock_and_only_with_it() {
    let camera = camera_near(48, 48, 50.0);
    for thing in THINGS {
        let scene = Scene::capture(&world_with(thing), &camera, LevelFilter::All, None);
        let [first, again, later] =
            [1.0, 1.0, 1.6].map(|seconds| at_time(&scene, camera, 1.0, seconds));
        assert!(first == again);
        let moved = bright(&first)
            .into_iter()
            .filter(|&(x, y, colour)| apart(colour, pixel(&later, x, y)) > 40);
        assert_eq!(moved.count() > 30, thing != WHOLE, "{thing:?}");
    }
}

#[test]
fn amoeba_is_joined_across_its_cells_and_keeps_to_them() {
    let world = world_with(Thing::Amoeba);
    let camera = camera_near(48, 48, 40.0);
    let picture = shot(&world, camera, View::Everything, LevelFilter::All);
    let is_amoeba = |hex| world.cell(hex).unwrap().thing == Some(Thing::Amoeba);
    let is_green =
        |place| colour_at(&picture, &camera, place).is_some_and(|[r, g, _]| g > 70 && g > r);
    for hex in cells_seen(&world, &camera) {
        assert_eq!(
            is_green(MapPoint::centre_of(hex)),
            is_amoeba(hex),
            "{hex:?}"
        );
        for way in Direction::ALL {
            let is_joint = is_amoeba(hex) && is_amoeba(hex.neighbour(way));
            assert!(
                !is_joint || is_green(edge_middle(hex, way)),
                "{hex:?} {way:?}"
            );
        }
    }
}

#[test]
fn a_boulder_cracks_further_with_each_hit() {
    let stone = Vec::from_iter((1..=BOULDER_HITS).map(|hits_left| {
        let world = Stage::new()
            .thing(MIDDLE, Thing::Boulder { hits_left })
            .world();
        let camera = Camera {
            centre: MapPoint::centre_of(MIDDLE),
            ..camera_near(0, 0, 160.0)
        };
        bright(&shot(&world, camera, View::Everything, LevelFilter::All)).len()
    }));
    assert!(stone.is_sorted_by(|a, b| a < b), "{stone:?}");
    assert!(stone[0] * 5 < stone[stone.len() - 1] * 4, "{stone:?}");
}

#[test]
fn a_fly_glides_from_its_last_cell_to_its_new_one() {
    let mut world = world_with(Thing::Butterfly);
    advance(&mut world, 1);
    let fly = world.flies().next().unwrap();
    assert!(fly.has_moved);
    let camera = camera_near(48, 48, 20.0);
    let scene = Scene::capture(&world, &camera, LevelFilter::All, None);
    for share in [0.0, 0.5, 1.0] {
        let lit = bright(&at_time(&scene, camera, share, 0.0));
        let mean = |of: fn(&(u32, u32, Rgb)) -> u32| {
            f64::from(lit.iter().map(of).sum::<u32>()) / lit.len() as f64
        };
        let drawn = camera.to_map(mean(|it| it.0), mean(|it| it.1));
        let due = MapPoint::centre_of(MIDDLE).toward(MapPoint::centre_of(fly.at), share.into());
        assert!(drawn.distance(due) < 0.2, "{share}: {drawn:?} {due:?}");
    }
}

#[test]
fn a_blast_shows_close_and_far_and_is_over_in_three_minutes() {
    for cell_px in [20.0, 1.5] {
        let mut world = Stage::new().world();
        dab(&mut world, Tool::Amoeba, MIDDLE, 0);
        dab(&mut world, Tool::Fly(FlyKind::Firefly), Hex::at(49, 48), 0);
        let camera = camera_near(49, 48, cell_px);
        let mut scene = None;
        let sizes = [0; 4].map(|_| {
            advance(&mut world, 1);
            let next = Scene::capture(&world, &camera, LevelFilter::All, scene.as_ref());
            bright(&at_time(scene.insert(next), camera, 0.5, 0.0)).len()
        });
        assert!(
            sizes[0] > 200 && sizes[1] > 50 && sizes[3] == 0,
            "{sizes:?}"
        );
    }
}
