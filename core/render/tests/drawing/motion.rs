use crate::studio::*;
use grows_scene::{Camera, Frame, LevelFilter, MapPoint, Picture, Scene, View};
use grows_sim::{Creature, Deed, World};

fn at_fraction(scene: &Scene, camera: Camera, view: View, tick_fraction: f32) -> Picture {
    renderer()
        .picture(&Frame {
            tick_fraction,
            ..Frame::still(scene, camera, view)
        })
        .unwrap()
}

fn camera_on(centre: MapPoint) -> Camera {
    Camera {
        centre,
        cell_px: 80.0,
        width_px: 240,
        height_px: 240,
    }
}

/// A creature with no other of a level near its own within three cells, and the filter for those levels.
fn loner(wanted: impl Fn(Deed) -> bool) -> (Creature, LevelFilter) {
    let all: Vec<_> = LIVING.creatures_in_rows(0..96).collect();
    let filter_for = |one: &Creature| LevelFilter::Range(one.level - 1, one.level);
    let found = all.iter().find(|one| {
        let is_near = |other: &Creature| {
            (other.at.q - one.at.q)
                .abs()
                .max((other.at.r - one.at.r).abs())
                <= 3
        };
        wanted(one.deed)
            && all
                .iter()
                .filter(|other| is_near(other) && filter_for(one).admits(other.level))
                .count()
                == 1
    });
    found.map(|one| (*one, filter_for(one))).unwrap()
}

#[test]
fn a_creature_glides_from_the_cell_behind_it() {
    let (mover, filter) = loner(|deed| deed == Deed::Moved);
    let back = mover.head.opposite();
    let path = [
        MapPoint::centre_of(mover.at.neighbour(back)),
        edge_middle(mover.at, back),
        MapPoint::centre_of(mover.at),
    ];
    let camera = camera_on(path[1]);
    let scene = Scene::capture(&LIVING, &camera, filter, None);
    for (step, fraction) in [0.0, 0.5, 1.0].into_iter().enumerate() {
        let picture = at_fraction(&scene, camera, View::Creatures, fraction);
        let drawn = path.map(|place| is_life(colour_at(&picture, &camera, place).unwrap()));
        assert!(drawn[step], "{fraction}: {drawn:?}");
        assert!(step == 1 || !drawn[2 - step], "{fraction}: {drawn:?}");
    }
}

#[test]
fn eyes_turn_from_the_old_heading_to_the_new() {
    let (spinner, filter) = loner(|deed| matches!(deed, Deed::Spun { .. }));
    let Deed::Spun { from } = spinner.deed else {
        unreachable!()
    };
    let camera = Camera {
        cell_px: 200.0,
        ..camera_on(MapPoint::centre_of(spinner.at))
    };
    let scene = Scene::capture(&LIVING, &camera, filter, None);
    for (fraction, head) in [(0.0, from), (1.0, spinner.head)] {
        let picture = at_fraction(&scene, camera, View::Creatures, fraction);
        let body = (80..160).flat_map(|x| (80..160).map(move |y| (x, y)));
        let ink = body.filter(|&(x, y)| matches!(pixel(&picture, x, y), [5..20, ..15, ..45]));
        let (x, y) = ink.fold((0.0, 0.0), |sum, (x, y)| {
            (sum.0 + f64::from(x) - 119.5, sum.1 + f64::from(y) - 119.5)
        });
        assert!(x.hypot(y) > 100.0);
        let sixths = (y.atan2(x) / std::f64::consts::FRAC_PI_3)
            .round()
            .rem_euclid(6.0);
        assert_eq!(sixths as u8, head.index());
    }
}

#[test]
fn a_partner_slides_in_and_is_gone_by_the_end_of_the_minute() {
    let (joiner, filter) = loner(|deed| matches!(deed, Deed::Combined { .. }));
    let Deed::Combined { with } = joiner.deed else {
        unreachable!()
    };
    let camera = camera_on(MapPoint::centre_of(joiner.at.neighbour(with)));
    let scene = Scene::capture(&LIVING, &camera, filter, None);
    let drawn = [0.0, 1.0].map(|fraction| {
        is_life(pixel(
            &at_fraction(&scene, camera, View::Creatures, fraction),
            120,
            120,
        ))
    });
    assert_eq!(drawn, [true, false]);
}

fn weak_walled_world() -> World {
    world(
        &format!("width=48 height=48 start=scattered wall_strength=20000 {ONLY_LOW_WALLS}"),
        0,
    )
}

#[test]
fn a_wall_darkens_with_cracks_as_it_wears() {
    let (whole, mut worn) = (weak_walled_world(), weak_walled_world());
    advance(&mut worn, 60);
    let wall = worn
        .walls()
        .find(|wall| wall.strength * 4 < wall.first_strength && (5..40).contains(&wall.centre.r))
        .unwrap();
    let camera = Camera {
        cell_px: 400.0,
        width_px: 100,
        height_px: 100,
        ..camera_on(edge_middle(wall.centre, wall.side))
    };
    let [before, after] = [&whole, &worn].map(|world| {
        shot(world, camera, View::Walls, LevelFilter::All)
            .rgba
            .chunks(4)
            .filter(|pixel| pixel[1] > 45)
            .count()
    });
    assert!(after > 0 && after * 10 < before * 8, "{before} {after}");
}

#[test]
fn a_fallen_wall_bursts_and_is_gone_three_minutes_later() {
    let mut world = weak_walled_world();
    let wall = (0..200)
        .find_map(|_| {
            advance(&mut world, 1);
            world.fallen_walls().iter().copied().find(|wall| {
                (5..40).contains(&wall.centre.r) && (5..40).contains(&wall.centre.column())
            })
        })
        .unwrap();
    let camera = Camera {
        width_px: 40,
        height_px: 40,
        ..camera_on(edge_middle(wall.centre, wall.side))
    };
    let mut scene = None;
    let mut reddest = Vec::new();
    for _ in 0..4 {
        let now = scene.insert(Scene::capture(
            &world,
            &camera,
            LevelFilter::All,
            scene.clone().as_ref(),
        ));
        reddest.push(
            at_fraction(now, camera, View::Walls, 0.0)
                .rgba
                .into_iter()
                .step_by(4)
                .max()
                .unwrap(),
        );
        advance(&mut world, 1);
    }
    assert!(
        reddest[0] > 200 && reddest[1] > 80 && reddest[3] < 70,
        "{reddest:?}"
    );
}
