//! The player's cell.

use crate::diver::{Diver, count_near, draw, middle_of};
use crate::stage::{MIDDLE, Stage, apart, bare, dab};
use crate::studio::{ONLY_LOW_WALLS, difference, shot, world};
use grows_scene::{
    Camera, Diving, Frame, LevelFilter, MapBounds, MapPoint, Rgb, View, cell_portrait,
    nutrient_colour,
};
use grows_sim::dive::{
    CELL_UNITS, CellStaging, Mood, Mouth, Move, Nutrient, Point, ROW_UNITS, Upgrade,
};
use grows_sim::{CellLook, Coat, Command, Gene, Genes, Hex, Organ, Tool};

fn body(diver: &Diver) -> Vec<MapPoint> {
    diver.changes(&diver.shot(), &diver.backdrop())
}

fn is_aqua([r, g, b]: Rgb) -> bool {
    g > 140 && b > 140 && r < g - 40
}

#[test]
fn the_cell_is_drawn_where_it_is_and_as_large_as_it_is() {
    for level in [1, 10, 27] {
        let mut diver = Diver::alone(level);
        diver.rest(400);
        let body = body(&diver);
        let radius = f64::from(diver.dive().cell().radius()) / f64::from(CELL_UNITS);
        let drawn = (body.len() as f64 / std::f64::consts::PI).sqrt() / diver.camera.cell_px;
        assert!((0.85..1.2).contains(&(drawn / radius)), "{level}: {drawn}");
        assert!(middle_of(&body).distance(diver.centre()) < 0.15 * radius);
    }
}

#[test]
fn the_cell_squashes_against_walls_and_nothing_of_it_shows_across_one() {
    let walled = format!("mode=wild width=96 height=96 amoeba_rate=0 {ONLY_LOW_WALLS}");
    let mut pool = world(&walled, 0);
    dab(&mut pool, Tool::Erase, MIDDLE, 8);
    let mut diver = Diver::new(pool, MIDDLE, 4);
    diver.stage(CellStaging::Ranks(Upgrade::ALL.map(Upgrade::top_rank)));
    let radius = diver.dive().cell().radius();
    let mut squashed = 0;
    for tilt in [
        (127, 0),
        (0, 127),
        (-127, 20),
        (-60, -110),
        (110, -60),
        (-90, 90),
        (20, -127),
        (90, 90),
    ] {
        diver.swim(tilt, Mouth::Shut, 50);
        diver.rest(200);
        diver.camera.centre = diver.centre();
        let (dive, core) = (diver.dive(), diver.dive().cell().at);
        let body = body(&diver);
        let is_seen = |place: &MapPoint| {
            let y = place.y / MapPoint::centre_of(Hex::new(0, 1)).y * f64::from(ROW_UNITS);
            let at = Point::new((place.x * f64::from(CELL_UNITS)) as i32, y as i32);
            // A body may curl a little way around the end of a wall.
            let aside = Point::new(core.y - at.y, at.x - core.x).scaled(1, 4);
            let near = at - (at - core).with_length(CELL_UNITS / 16);
            [near, near + aside, near - aside]
                .iter()
                .any(|&to| dive.is_clear(core, to))
        };
        assert!(body.len() > 1000, "{tilt:?}");
        assert_eq!(body.iter().filter(|it| !is_seen(it)).count(), 0, "{tilt:?}");
        squashed += usize::from(
            dive.outline(core, radius)
                .iter()
                .any(|&reach| reach < radius / 2),
        );
    }
    assert!(squashed >= 4, "{squashed}");
}

#[test]
fn it_stretches_along_its_way_and_looks_where_it_goes() {
    for (x, y) in [(127, 0), (-127, 0), (0, 127), (0, -127)] {
        let mut diver = Diver::alone(12);
        diver.rest(400);
        diver.swim((x, y), Mouth::Shut, 30);
        diver.camera.centre = diver.centre();
        let picture = draw(&Frame {
            reduced_motion: true,
            ..diver.frame()
        });
        let centre = diver.centre();
        let ahead = |it: &MapPoint, from: MapPoint| {
            ((it.x - from.x) * f64::from(x) + (it.y - from.y) * f64::from(y)) / 127.0
        };
        let aside = |it: &MapPoint| {
            ((it.y - centre.y) * f64::from(x) - (it.x - centre.x) * f64::from(y)) / 127.0
        };
        let body = diver.changes(&picture, &diver.backdrop());
        let long = body.iter().map(|it| ahead(it, centre)).fold(0.0, f64::max);
        let wide = body.iter().map(aside).fold(0.0, f64::max);
        assert!(long > 1.08 * wide, "{long} {wide}");

        let in_eyes = |wanted: fn(Rgb) -> bool| {
            let mut places = diver.find(&picture, wanted);
            let brow = centre.y + 0.14 * f64::from(y) / 127.0 - 0.14;
            places.retain(|it| it.distance(centre) < 0.7 && (it.y - brow).abs() < 0.3);
            middle_of(&places)
        };
        let pupils = in_eyes(|[_, g, _]| g < 110);
        let whites = in_eyes(|[r, ..]| r > 200);
        assert!(
            ahead(&pupils, whites) > 0.04,
            "{x} {y}: {}",
            ahead(&pupils, whites)
        );
    }
}

#[test]
fn it_opens_its_mouth_to_absorb_and_blinks() {
    let mut diver = Diver::alone(12);
    diver.rest(400);
    let count = |diver: &Diver, ambient_seconds, wanted: fn(Rgb) -> bool| {
        let picture = draw(&Frame {
            ambient_seconds,
            ..diver.frame()
        });
        count_near(&diver.find(&picture, wanted), diver.centre(), 0.65)
    };
    let whites = (0..40).map(|tenth| {
        count(&diver, f64::from(tenth) * 0.103, |[r, _, b]| {
            r > 235 && b > 235
        })
    });
    let shut = whites.filter(|&count| count < 30).count();
    assert!((1..4).contains(&shut), "{shut}");

    let is_throat = |[r, g, b]: Rgb| r > 50 && g < 20 && b < 60;
    assert_eq!(count(&diver, 0.0, is_throat), 0);
    diver.swim((0, 0), Mouth::Open, 10);
    assert!(count(&diver, 0.0, is_throat) > 150);
}

#[test]
fn each_mood_has_its_own_face() {
    use Mood::{Afraid, Angry, Asleep, Calm, Cold, Eager, Happy, Hurt, Straining};
    let moods = [
        Calm, Eager, Happy, Afraid, Hurt, Cold, Straining, Angry, Asleep,
    ];
    let faces = moods.map(|mood| cell_portrait([0, 0, 4, 0], mood, 96).rgba);
    for (a, b) in (0..moods.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        assert!(
            difference(&faces[a], &faces[b]) > 1.5,
            "{:?} {:?}",
            moods[a],
            moods[b]
        );
    }
    assert_eq!(cell_portrait([255; 4], Calm, 0).rgba.len(), 4);
}

#[test]
fn upgrades_and_the_pouch_show_on_its_body() {
    let mut diver = Diver::alone(12);
    diver.rest(400);
    for upgrade in [Upgrade::Speed, Upgrade::Membrane, Upgrade::Drill] {
        let [none, first, top] = [0, 1, upgrade.top_rank()].map(|rank| {
            let mut ranks = [0, 0, 12, 0];
            ranks[upgrade as usize] = rank;
            diver.stage(CellStaging::Ranks(ranks));
            (diver.shot(), cell_portrait(ranks, Mood::Calm, 96).rgba)
        });
        for (before, after) in [(&none, &first), (&first, &top)] {
            let changed = diver
                .places([&before.0, &after.0], |a, b| apart(a, b) > 90)
                .len();
            assert!(changed > 100, "{upgrade:?}: {changed}");
            assert!(difference(&before.1, &after.1) > 0.3, "{upgrade:?}");
        }
    }
    for nutrient in [Nutrient::Sugar, Nutrient::Amino, Nutrient::Iron] {
        let beads = [0, 8, 99].map(|count| {
            let mut nutrients = [0; 4];
            nutrients[nutrient as usize] = count;
            diver.stage(CellStaging::Give {
                nutrients,
                proteins: [0; 4],
            });
            diver
                .find(&diver.shot(), |it| {
                    apart(it, nutrient_colour(nutrient)) < 50
                })
                .len()
        });
        assert!(
            beads[0] + 15 < beads[1] && beads[1] + 15 < beads[2],
            "{nutrient:?}: {beads:?}"
        );
    }
}

#[test]
fn it_glides_between_steps() {
    let mut diver = Diver::alone(4);
    diver.rest(400);
    diver.swim((127, 0), Mouth::Shut, 30);
    let before = diver.centre();
    diver.swim((127, 0), Mouth::Shut, 1);
    diver.camera.centre = before;
    diver.camera.cell_px = 150.0;
    let stride = diver.centre().x - before.x;
    let drawn = [0.0, 0.5, 1.0].map(|step_fraction| {
        let diving = Diving {
            step_fraction,
            ..Diving::still(diver.dive())
        };
        assert!(
            diving
                .cell_centre()
                .distance(before.toward(diver.centre(), step_fraction.into()))
                < 1e-9
        );
        middle_of(&diver.changes(&draw(&diver.frame_of(diving)), &diver.backdrop())).x
    });
    for pair in drawn.windows(2) {
        assert!(
            (0.35..0.65).contains(&((pair[1] - pair[0]) / stride)),
            "{drawn:?}"
        );
    }
}

#[test]
fn reduced_motion_stills_it() {
    let mut diver = Diver::alone(12);
    diver.swim((60, 0), Mouth::Open, 20);
    let moves = |reduced_motion| {
        // In this view the water has no ripples of its own.
        let at = |ambient_seconds| {
            draw(&Frame {
                ambient_seconds,
                reduced_motion,
                view: View::Walls,
                ..diver.frame()
            })
        };
        diver
            .places([&at(0.0), &at(1.85)], |a, b| apart(a, b) > 30)
            .len()
    };
    assert!(moves(false) > 500);
    assert_eq!(moves(true), 0);
}

#[test]
fn a_sleeper_and_its_egg_are_drawn_from_the_scene_and_it_shows_from_any_distance() {
    let mut diver = Diver::new(Stage::new().world(), MIDDLE, 8);
    diver.stage(CellStaging::Give {
        nutrients: [0; 4],
        proteins: [20; 4],
    });
    diver.play(Move::Lay);
    diver.swim((127, 0), Mouth::Shut, 45);
    diver.play(Move::Sleep);
    let egg = diver.dive().cell().egg.unwrap().into();
    let picture = shot(
        &diver.world,
        diver.camera,
        View::Everything,
        LevelFilter::All,
    );
    let shown = diver.changes(&picture, &diver.backdrop());
    assert!(count_near(&shown, egg, 0.3) > 600);
    assert!(count_near(&shown, diver.centre(), 0.6) > 3000);

    for cell_px in [8.0, 0.1] {
        let whole = Camera::showing(MapBounds::of_map(96, 96), 720, 720);
        diver.camera = Camera { cell_px, ..whole };
        let picture = shot(
            &diver.world,
            diver.camera,
            View::Everything,
            LevelFilter::All,
        );
        let found = count_near(
            &diver.find(&picture, is_aqua),
            diver.centre(),
            16.0 / cell_px,
        );
        assert!(found > 400, "{cell_px}: {found}");
    }
}

#[test]
fn it_is_as_exact_in_the_far_corner_of_the_largest_map() {
    let largest =
        "mode=wild width=4096 height=4096 levels=0 closed_0=0 amoeba_rate=0 ground=uniform";
    let corner = Hex::at(4088, 4088);
    let mut pool = world(largest, 0);
    dab(&mut pool, Tool::Erase, corner, 7);
    let [near, far] = [Diver::alone(1), Diver::new(pool, corner, 1)].map(|mut diver| {
        diver.rest(400);
        diver.swim((50, 31), Mouth::Shut, 9);
        // At this zoom f32 would be a pixel or two out.
        diver.camera.cell_px = 4000.0;
        diver.camera.centre = diver.centre();
        diver.camera.centre.x += 0.14;
        let picture = diver.shot();
        let pixels = picture.rgba.as_chunks::<4>().0.iter();
        Vec::from_iter(pixels.map(|&[_, g, ..]| g < 90))
    });
    assert!(near.iter().filter(|&&is_dark| is_dark).count() > 5000);
    assert!(near.iter().zip(&far).filter(|(a, b)| a != b).count() < 60);
}

#[test]
fn the_cell_takes_a_creature_s_colour_coat_and_parts_and_keeps_its_face() {
    let wearing = |genes: Option<Genes>| {
        let mut world = Stage::new().world();
        let look = genes.map(|genes| CellLook { colour: 0, genes });
        world.apply(&Command::SetCellLook(look)).unwrap();
        let mut diver = Diver::new(world, MIDDLE, 4);
        diver.rest(400);
        diver.camera.cell_px = 140.0;
        (diver.shot(), diver)
    };
    let ((own, diver), plain) = (wearing(None), wearing(Some(bare())).0);
    let radius = f64::from(diver.dive().cell().radius()) / f64::from(CELL_UNITS);
    let on_body = |picture, wanted: fn(Rgb) -> bool| {
        count_near(&diver.find(picture, wanted), diver.centre(), 0.9 * radius)
    };
    let is_orange = |[r, g, b]: Rgb| r > 200 && g < 170 && b < 120;
    assert!(on_body(&plain, is_orange) > 2000 && on_body(&own, is_orange) < 100);

    let changes = |picture| diver.places([picture, &plain], |a, b| apart(a, b) > 90);
    let coated = wearing(Some(bare().with_coat(Coat::ALL[2]))).0;
    let stripes = changes(&coated);
    assert!(stripes.len() > 500);
    assert_eq!(
        count_near(&stripes, diver.centre(), 1.1 * radius),
        stripes.len()
    );
    let grown = [
        bare().with(Gene::Leaves, 12),
        bare().with_organ(Organ::Wings, true),
    ];
    for picture in &grown.map(|genes| wearing(Some(genes)).0) {
        let parts = changes(picture);
        assert!(parts.len() > 1000 && count_near(&parts, diver.centre(), 0.85 * radius) == 0);
    }
    let pupils = [&own, &coated].map(|it| on_body(it, |it| apart(it, [10, 8, 28]) < 12));
    assert!(
        pupils[0] > 200 && pupils[0].abs_diff(pupils[1]) < pupils[0] / 5,
        "{pupils:?}"
    );
}
