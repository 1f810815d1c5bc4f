use crate::studio::*;
use grows_scene::{Camera, LevelFilter, MapBounds, MapPoint, View};
use grows_sim::{Direction, Hex, World};

#[test]
fn picking_agrees_with_hexx() {
    for (column, row, cell_px) in [
        (0, 0, 37.3),
        (4095, 4095, 211.0),
        (-9, 4000, 4.7),
        (700, -3, 0.4),
    ] {
        let camera = camera_near(column, row, cell_px);
        // hexx works in f32, so it is given places relative to a nearby cell.
        let near = Hex::at(column, row);
        let layout = hexx::HexLayout::pointy().with_hex_size((cell_px / 3f64.sqrt()) as f32);
        let oracle = |x: f64, y: f64| {
            let from_near = hexx::Vec2::new(
                (x - 180.0 + 0.31 * cell_px) as f32,
                (y - 220.0 - 0.17 * cell_px) as f32,
            );
            let hex = layout.world_pos_to_hex(from_near);
            near + Hex::new(hex.x, hex.y)
        };
        for (x, y) in
            (0..4000).map(|n| (f64::from(n * 37 % 360) + 0.5, f64::from(n * 91 % 439) + 0.5))
        {
            let within_rounding = [
                (0.0, 0.0),
                (1e-3, 0.0),
                (-1e-3, 0.0),
                (0.0, 1e-3),
                (0.0, -1e-3),
            ];
            let answers = within_rounding.map(|(dx, dy)| oracle(x + dx, y + dy));
            assert!(
                answers.contains(&camera.pick(x, y)),
                "{camera:?} at {x}, {y}"
            );
        }
    }
}

#[test]
fn screen_and_map_places_convert_back_and_forth() {
    let camera = camera_near(4095, 4095, 300.0);
    let (x, y) = camera.to_screen(camera.to_map(12.25, 431.5));
    assert!((x - 12.25).abs() < 1e-6 && (y - 431.5).abs() < 1e-6);

    let whole = Camera::showing(MapBounds::of_map(300, 40), 1080, 2340);
    for corner in [Hex::at(0, 0), Hex::at(299, 39)] {
        let (x, y) = whole.to_screen(MapPoint::centre_of(corner));
        assert!((0.0..1080.0).contains(&x) && (0.0..2340.0).contains(&y));
        assert_eq!(whole.pick(x, y), corner);
    }
}

/// Where taps on neighbouring pixels pick different cells, a wall is drawn exactly if one stands.
/// A tap on a drawn body picks a cell with a creature, and every creature is drawn.
fn assert_taps_match_pixels(world: &World, camera: Camera) {
    let walls = shot(world, camera, View::Walls, LevelFilter::All);
    let creatures = shot(world, camera, View::Creatures, LevelFilter::All);
    let pick = |x: u32, y: u32| camera.pick(f64::from(x) + 0.5, f64::from(y) + 0.5);
    let (mut closed, mut open, mut bodies) = (0, 0, 0);
    for (x, y) in (1..camera.width_px).flat_map(|x| (1..camera.height_px).map(move |y| (x, y))) {
        let here = pick(x, y);
        let Some(cell) = world.cell(here) else {
            continue;
        };
        let place = camera.to_map(x.into(), y.into());
        let is_near = |to: MapPoint, cells: f64| (to.x - place.x).hypot(to.y - place.y) < cells;
        for way in Direction::ALL {
            let borders = [pick(x - 1, y), pick(x, y - 1)].contains(&here.neighbour(way));
            if borders && is_near(edge_middle(here, way), 0.08) {
                let is_closed = cell.blocked >> way.index() & 1 == 1;
                assert_eq!(
                    is_wall(pixel(&walls, x, y)),
                    is_closed,
                    "{here:?} {way:?} at {x}, {y}"
                );
                *(if is_closed { &mut closed } else { &mut open }) += 1;
            }
        }
        if is_near(MapPoint::centre_of(here), 0.03) {
            assert_eq!(
                is_life(pixel(&creatures, x, y)),
                cell.occupant_level > 0,
                "{here:?}"
            );
            bodies += u32::from(cell.occupant_level > 0);
        }
    }
    assert!(
        closed > 50 && open > 50 && bodies > 5,
        "{closed} {open} {bodies}"
    );
}

#[test]
fn a_tap_picks_the_cell_that_was_drawn_there() {
    let world = world(
        &format!("width=200 height=131 start=scattered density=40 {ONLY_LOW_WALLS}"),
        0,
    );
    // Both corners, and where four tiles meet.
    for (column, row) in [(1, 2), (198, 129), (64, 64)] {
        assert_taps_match_pixels(&world, camera_near(column, row, 57.3));
    }
}

#[test]
fn a_tap_picks_the_drawn_cell_in_the_far_corner_of_the_largest_map() {
    let settings =
        "width=4096 height=4096 start=scattered density=15 ground=uniform levels=0 closed_0=6";
    let world = world(settings, 0);
    assert_taps_match_pixels(&world, camera_near(4093, 4092, 57.3));

    let whole = Camera::showing(MapBounds::of_map(4096, 4096), 360, 440);
    let [all, none] = [LevelFilter::All, LevelFilter::Less(1)]
        .map(|filter| shot(&world, whole, View::Creatures, filter));
    let far_corner = MapPoint::centre_of(Hex::at(4050, 4050));
    assert!(
        colour_at(&all, &whole, far_corner).unwrap()[2]
            > colour_at(&none, &whole, far_corner).unwrap()[2] + 20
    );
}

#[test]
fn far_walls_follow_the_edges_that_they_block() {
    let world = world(
        "width=140 height=150 levels=4 closed_0=0 closed_1=0 closed_2=0 closed_3=0 closed_4=100 start=scattered",
        0,
    );
    let camera = camera_near(70, 75, 2.5);
    let picture = shot(&world, camera, View::Walls, LevelFilter::All);
    let middles: Vec<_> = world
        .walls()
        .flat_map(|wall| wall.edges())
        .map(|(hex, way)| edge_middle(hex, way))
        .collect();
    assert!(middles.len() > 200);
    for &middle in &middles {
        assert!(
            colour_at(&picture, &camera, middle).unwrap()[1] > 100,
            "{middle:?}"
        );
    }
    for hex in (3..137).flat_map(|column| (3..147).map(move |row| Hex::at(column, row))) {
        let centre = MapPoint::centre_of(hex);
        if colour_at(&picture, &camera, centre).unwrap()[1] > 160 {
            assert!(
                middles
                    .iter()
                    .any(|at| (at.x - centre.x).hypot(at.y - centre.y) < 1.5),
                "{hex:?}"
            );
        }
    }
}
