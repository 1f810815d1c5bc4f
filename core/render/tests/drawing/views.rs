use crate::studio::*;
use grows_scene::{
    Camera, Frame, LevelFilter, MapPoint, Marker, Picture, Scale, Scene, View, thumbnail,
};
use grows_sim::{Cell, Direction, Hex, Mode};

const NO_LIFE: LevelFilter = LevelFilter::Less(1);

fn centres_where(camera: &Camera, wanted: impl Fn(Cell) -> bool) -> Vec<MapPoint> {
    let cells = cells_seen(&LIVING, camera).into_iter();
    let places: Vec<_> = cells
        .filter(|&hex| wanted(LIVING.cell(hex).unwrap()))
        .map(MapPoint::centre_of)
        .collect();
    assert!(!places.is_empty());
    places
}

fn large_camera(cell_px: f64) -> Camera {
    Camera {
        width_px: 700,
        height_px: 700,
        ..camera_near(48, 48, cell_px)
    }
}

#[test]
fn each_view_shows_its_own_things_close_up() {
    let camera = large_camera(50.0);
    let creatures = centres_where(&camera, |cell| cell.occupant_level > 0 && cell.eggs == 0);
    let eggs = centres_where(&camera, |cell| cell.occupant_level == 0 && cell.eggs == 1);
    let walls: Vec<_> = cells_seen(&LIVING, &camera)
        .into_iter()
        .filter(|&hex| {
            LIVING
                .wall_at(hex, Direction::new(0))
                .is_some_and(|wall| wall.level > 0)
        })
        .map(|hex| edge_middle(hex, Direction::new(0)))
        .collect();
    assert!(walls.len() > 3);

    for (view, expected) in [
        (View::Everything, [true, true, true]),
        (View::Walls, [false, false, true]),
        (View::Eggs, [false, true, false]),
        (View::Creatures, [true, false, false]),
    ] {
        let [full, bare] =
            [LevelFilter::All, NO_LIFE].map(|filter| shot(&LIVING, camera, view, filter));
        let kinds = [
            (&creatures, &full, is_life as fn(_) -> _),
            (&eggs, &full, is_life),
            (&walls, &bare, is_wall),
        ];
        for (kind, ((places, picture, is_drawn), expected)) in
            kinds.into_iter().zip(expected).enumerate()
        {
            for colour in places
                .iter()
                .filter_map(|&place| colour_at(picture, &camera, place))
            {
                assert_eq!(
                    is_drawn(colour),
                    expected,
                    "{view:?}, kind {kind}: {colour:?}"
                );
            }
        }
    }
}

#[test]
fn each_view_shows_its_own_things_from_afar() {
    let camera = camera_near(48, 48, 2.0);
    let inland = |picture: &Picture| -> Vec<[u8; 3]> {
        let cells = (8..88).flat_map(|column| (8..88).map(move |row| Hex::at(column, row)));
        cells
            .filter_map(|hex| colour_at(picture, &camera, MapPoint::centre_of(hex)))
            .collect()
    };
    for (view, has_life, has_walls) in [
        (View::Everything, true, true),
        (View::Walls, false, true),
        (View::Temperature, false, false),
        (View::Eggs, true, false),
        (View::Creatures, true, false),
    ] {
        let [full, bare] =
            [LevelFilter::All, NO_LIFE].map(|filter| shot(&LIVING, camera, view, filter));
        assert_eq!(full != bare, has_life, "{view:?}");
        assert_eq!(
            inland(&bare)
                .into_iter()
                .any(|colour| is_wall(colour) && colour[1] > 60),
            has_walls,
            "{view:?}"
        );
    }

    // Before any egg is laid, creatures glow and eggs do not.
    let young = world("width=96 height=96 start=scattered", 0);
    for (view, glows) in [(View::Creatures, true), (View::Eggs, false)] {
        let [full, bare] =
            [LevelFilter::All, NO_LIFE].map(|filter| shot(&young, camera, view, filter));
        assert_eq!(full != bare, glows, "{view:?}");
    }
}

#[test]
fn the_temperature_view_shows_the_colours_of_its_legend() {
    let legend = View::Temperature.legends(Mode::Classic).remove(0);
    assert_eq!(legend.scale, Scale::TemperaturePercent);
    let colour_of = |percent: f32| -> [f32; 3] {
        let pair = legend
            .swatches
            .windows(2)
            .find(|pair| percent <= pair[1].value)
            .unwrap();
        let share = (percent - pair[0].value) / (pair[1].value - pair[0].value);
        [0, 1, 2].map(|i| {
            f32::from(pair[0].colour[i]) * (1.0 - share) + f32::from(pair[1].colour[i]) * share
        })
    };
    let percent_at = |hex: Hex| {
        LIVING
            .cell(hex)
            .map(|cell| 100.0 * cell.energy as f32 / cell.max_energy as f32)
            .unwrap()
    };
    // From afar a pixel shows a mean of cells, so it is held only to the legend on average.
    for (cell_px, worst_allowed) in [(10.0, 4.0), (2.0, 255.0)] {
        let camera = camera_near(48, 48, cell_px);
        let picture = shot(&LIVING, camera, View::Temperature, LevelFilter::All);
        let cells = (32..64).flat_map(|column| (32..64).map(move |row| Hex::at(column, row)));
        let mut bias = [0.0; 3];
        for hex in cells {
            let drawn = colour_at(&picture, &camera, MapPoint::centre_of(hex)).unwrap();
            for (i, wanted) in colour_of(percent_at(hex)).into_iter().enumerate() {
                let error = f32::from(drawn[i]) - wanted;
                assert!(error.abs() <= worst_allowed, "{hex:?}: {drawn:?}");
                bias[i] += error / 1024.0;
            }
        }
        assert!(
            bias.iter().all(|error| error.abs() < 4.0),
            "{cell_px}: {bias:?}"
        );
    }
}

#[test]
fn the_filter_leaves_exactly_its_levels_close_up() {
    let camera = large_camera(50.0);
    for (filter, levels) in [
        (LevelFilter::Equal(3), 3..=3),
        (LevelFilter::Less(3), 1..=2),
        (LevelFilter::Greater(3), 4..=24),
        (LevelFilter::Range(4, 2), 2..=4),
    ] {
        let [creatures, eggs] =
            [View::Creatures, View::Eggs].map(|view| shot(&LIVING, camera, view, filter));
        let mut outcomes = std::collections::BTreeSet::new();
        for hex in cells_seen(&LIVING, &camera) {
            let cell = LIVING.cell(hex).unwrap();
            let is_drawn =
                |picture| is_life(colour_at(picture, &camera, MapPoint::centre_of(hex)).unwrap());
            assert_eq!(
                is_drawn(&creatures),
                levels.contains(&cell.occupant_level),
                "{filter:?} {hex:?}"
            );
            if cell.eggs == 1 {
                let row = hex.r as u32;
                let egg = LIVING
                    .eggs_in_rows(row..row + 1)
                    .find(|egg| egg.at == hex)
                    .unwrap();
                assert_eq!(
                    is_drawn(&eggs),
                    levels.contains(&egg.level),
                    "{filter:?} {hex:?}"
                );
                outcomes.insert(is_drawn(&eggs));
            }
        }
        assert_eq!(outcomes.len(), 2, "{filter:?}");
    }
}

#[test]
fn the_filter_leaves_exactly_its_levels_from_afar() {
    let camera = camera_near(48, 48, 2.5);
    let all: Vec<_> = LIVING.creatures_in_rows(0..96).collect();
    let highest = all.iter().map(|creature| creature.level).max().unwrap();
    let giants: Vec<_> = all
        .iter()
        .filter(|one| one.level == highest)
        .map(|one| MapPoint::centre_of(one.at))
        .collect();
    let [filtered, bare] = [LevelFilter::Equal(highest), NO_LIFE]
        .map(|filter| shot(&LIVING, camera, View::Creatures, filter));
    let mut dark = 0;
    for place in all
        .iter()
        .filter(|one| (2..94).contains(&one.at.r) && (2..94).contains(&one.at.column()))
        .map(|one| MapPoint::centre_of(one.at))
    {
        let [with, without] =
            [&filtered, &bare].map(|picture| colour_at(picture, &camera, place).unwrap());
        if giants.contains(&place) {
            assert!(with[0] > without[0] + 30, "{place:?}");
        } else if giants
            .iter()
            .all(|giant| (giant.x - place.x).hypot(giant.y - place.y) > 15.0)
        {
            assert_eq!(with, without, "{place:?}");
            dark += 1;
        }
    }
    assert!(dark > 0);
}

#[test]
fn night_is_darker_than_noon() {
    let mut world = world("width=32 height=32 start=scattered density=0", 360);
    let brightness = |world: &_| {
        let picture = shot(world, camera_near(16, 16, 30.0), View::Everything, NO_LIFE);
        picture
            .rgba
            .iter()
            .skip(1)
            .step_by(4)
            .map(|&green| f64::from(green))
            .sum::<f64>()
    };
    let noon = brightness(&world);
    advance(&mut world, 720);
    assert!(brightness(&world) < 0.8 * noon);
}

#[test]
fn every_scale_gets_lighter_as_it_rises() {
    let luminance = |colour: [u8; 3]| -> f64 {
        colour
            .iter()
            .zip([0.2126, 0.7152, 0.0722])
            .map(|(&value, weight)| weight * (f64::from(value) / 255.0).powf(2.2))
            .sum()
    };
    for legend in View::ALL
        .into_iter()
        .flat_map(|view| view.legends(Mode::Classic))
    {
        for pair in legend.swatches.windows(2) {
            assert!(
                luminance(pair[0].colour) < luminance(pair[1].colour),
                "{pair:?}"
            );
        }
    }
}

#[test]
fn a_drawn_legend_holds_every_swatch() {
    let views = |mode| [View::Everything, View::Walls, View::Eggs].map(|view| (view, mode));
    for (view, mode) in [Mode::Classic, Mode::Wild].into_iter().flat_map(views) {
        let mut picture = Picture {
            width_px: 400,
            height_px: 300,
            rgba: vec![255; 480_000],
        };
        picture.add_legend(view, mode);
        for swatch in view
            .legends(mode)
            .into_iter()
            .flat_map(|legend| legend.swatches)
        {
            assert!(
                picture
                    .rgba
                    .chunks(4)
                    .any(|pixel| pixel[..3] == swatch.colour),
                "{swatch:?}"
            );
        }
    }
}

#[test]
fn a_thumbnail_has_the_shape_of_the_map_and_glows_where_life_is() {
    let world = world("width=256 height=128 cradles=1", 0);
    let picture = thumbnail(&world, 128);
    assert_eq!((picture.width_px, picture.height_px), (128, 55));
    let cradle = world.cradles()[0].centre;
    let (x, y) = (cradle.column() as u32 / 2, cradle.r as u32 * 55 / 128);
    let is_rosy = |[r, g, _]: [u8; 3]| r > g;
    assert!(is_rosy(pixel(&picture, x, y)));
    assert!((0..55).all(|y| !is_rosy(pixel(&picture, (x + 64) % 128, y))));
}

#[test]
fn a_marker_rings_its_place_and_stays_in_sight_from_afar() {
    for (cell_px, radius_px) in [(60.0, 60.0), (1.5, 8.0)] {
        let camera = Camera {
            width_px: 400,
            height_px: 400,
            ..camera_near(40, 40, cell_px)
        };
        let scene = Scene::capture(&LIVING, &camera, LevelFilter::All, None);
        let frame = Frame {
            marker: Some(Marker {
                centre: camera.to_map(150.0, 250.5),
                radius_cells: 1.0,
            }),
            ..Frame::still(&scene, camera, View::Temperature)
        };
        let picture = renderer().picture(&frame).unwrap();
        let is_white = |x: f64| picture.rgba[(250 * 400 + x as usize) * 4..][..3] == [255; 3];
        assert!(is_white(150.0 + radius_px) && is_white(150.0 - radius_px) && !is_white(150.0));
    }
}
