//! The nested hexagons: their outlines, the filter on walls, and those that hold a picked cell.

use crate::studio::{camera_near, cells_seen, colour_at, edge_middle, renderer, world};
use grows_scene::{Camera, Frame, LevelFilter, Picture, Scene, Selection, View};
use grows_sim::{Direction, Hex, Hexagon, World};

const OPEN: &str =
    "width=96 height=96 levels=3 start=scattered closed_0=0 closed_1=0 closed_2=0 closed_3=0";
const WALLED: &str =
    "width=96 height=96 levels=3 start=scattered closed_0=20 closed_1=50 closed_2=50 closed_3=50";

fn walls_view(world: &World, camera: Camera, filter: LevelFilter, hexagons: &[Hexagon]) -> Picture {
    let scene = Scene::capture(world, &camera, Selection::new(View::Walls, filter), None);
    let frame = Frame {
        hexagons,
        ..Frame::still(&scene, camera, View::Walls)
    };
    renderer().picture(&frame).unwrap()
}

/// Each edge on the screen, with its colour.
fn edges(world: &World, camera: Camera, picture: &Picture) -> Vec<(Hex, Direction, [u8; 3])> {
    let all = cells_seen(world, &camera)
        .into_iter()
        .flat_map(|at| Direction::ALL.map(|way| (at, way)));
    Vec::from_iter(all.filter_map(|(at, way)| {
        Some((at, way, colour_at(picture, &camera, edge_middle(at, way))?))
    }))
}

fn holder(world: &World, at: Hex, level: usize) -> Option<Hexagon> {
    world.hexagons_holding(at).nth(level)
}

#[test]
fn a_cell_is_in_each_hexagon_that_is_said_to_hold_it_and_the_last_nests_in_none() {
    let world = world(OPEN, 0);
    let outermost = Vec::from_iter(world.hexagons());
    for at in (0..96 * 96).step_by(37).map(|it| Hex::at(it % 96, it / 96)) {
        let holding = Vec::from_iter(world.hexagons_holding(at));
        for (level, hexagon) in (0..).zip(&holding) {
            assert!(hexagon.level == level && hexagon.cells().any(|it| it == at));
        }
        assert!(outermost.contains(holding.last().unwrap()));
    }
    assert_eq!(world.hexagons_holding(Hex::at(-1, 0)).count(), 0);
}

#[test]
fn open_sides_show_faintly_and_the_higher_the_brighter() {
    let (world, camera) = (world(OPEN, 0), camera_near(48, 48, 14.0));
    let picture = walls_view(&world, camera, LevelFilter::All, &[]);
    let mut reds = [(); 4].map(|()| Vec::new());
    for (at, way, [red, ..]) in edges(&world, camera, &picture) {
        let parts =
            |&level: &usize| holder(&world, at, level) != holder(&world, at.neighbour(way), level);
        reds[(1..=3).filter(parts).count()].push(u32::from(red));
    }
    let means = reds.map(|it| it.iter().sum::<u32>() / it.len() as u32);
    assert!(
        means.windows(2).all(|it| it[0] + 8 < it[1]) && means[3] < 140,
        "{means:?}"
    );
}

#[test]
fn the_filter_leaves_the_walls_of_its_levels_even_beneath_higher_ones() {
    let (world, camera) = (world(WALLED, 0), camera_near(48, 48, 40.0));
    for level in 0..=2 {
        let walls = world.walls_from_level(level).filter(|it| it.level == level);
        let wanted = Vec::from_iter(walls.flat_map(|it| it.edges()));
        let picture = walls_view(&world, camera, LevelFilter::Equal(level), &[]);
        let mut lit = 0;
        for (at, way, [red, green, _]) in edges(&world, camera, &picture) {
            let is_wanted = wanted.contains(&(at, way))
                || wanted.contains(&(at.neighbour(way), way.opposite()));
            let is_lit = green > red.saturating_add([35, 70, 100][usize::from(level)]);
            assert_eq!(
                is_lit, is_wanted,
                "level {level} at {at:?} {way:?}: {red}, {green}"
            );
            lit += u32::from(is_lit);
        }
        assert!(lit > 5, "level {level}");
    }
}

#[test]
fn the_hexagons_that_hold_a_cell_are_outlined_in_gold() {
    let (world, camera) = (world(WALLED, 0), camera_near(48, 48, 16.0));
    let holding = Vec::from_iter(world.hexagons_holding(Hex::at(48, 48)).skip(1));
    let picture = walls_view(&world, camera, LevelFilter::All, &holding);
    let mut gold = 0;
    for (at, way, [red, _, blue]) in edges(&world, camera, &picture) {
        let is_in =
            |at, hexagon: &Hexagon| holder(&world, at, hexagon.level.into()) == Some(*hexagon);
        let is_on_one = holding
            .iter()
            .any(|it| is_in(at, it) != is_in(at.neighbour(way), it));
        assert_eq!(red > 150 && red > blue, is_on_one, "{at:?} {way:?}");
        gold += u32::from(is_on_one);
    }
    assert!(gold > 100);
}
