//! What a dive shows around the cell.

use crate::diver::{Diver, barren, count_near, draw, is_gold, is_green, is_red, middle_of};
use crate::stage::{MIDDLE, Stage, apart, bare, dab, nearest_hue};
use crate::studio::{advance, colour_at, pixel};
use grows_scene::{Diving, Frame, MapPoint, Marker, Stick, nutrient_colour, protein_colour};
use grows_sim::dive::{
    CELL_UNITS, CellStaging, Mouth, Move, Nutrient, Protein, Rules, WARNING_STEPS,
};
use grows_sim::{Command, Hex, Thing, Tool};

fn beside(q: i32, r: i32) -> Hex {
    MIDDLE + Hex::new(q, r)
}

fn with_a_hunter() -> Diver {
    Diver::new(
        Stage::new()
            .creature(beside(-2, 0), 0, bare(), 9, 50)
            .world(),
        MIDDLE,
        4,
    )
}

#[test]
fn nutrients_differ_in_shape_as_well_as_colour() {
    let colours = Nutrient::ALL.map(nutrient_colour);
    // How many times each one's edge crosses a circle about its middle.
    let crossings = Nutrient::ALL.map(|nutrient| {
        let mut diver = Diver::alone(1);
        diver.stage(CellStaging::Spring {
            at: beside(5, 0),
            nutrient,
            count: 1,
        });
        diver.rest(100);
        let mote = diver.dive().motes().next().unwrap();
        let (centre, radius) = (
            MapPoint::from(mote.at),
            f64::from(mote.radius) / f64::from(CELL_UNITS),
        );
        diver.camera.centre = centre;
        diver.camera.cell_px = 60.0 / radius;
        let picture = draw(&Frame {
            reduced_motion: true,
            ..diver.frame()
        });
        let at = |turn: f64, reach: f64| {
            let (y, x) = turn.sin_cos();
            let place = MapPoint {
                x: centre.x + x * reach * radius,
                y: centre.y + y * reach * radius,
            };
            colour_at(&picture, &diver.camera, place).unwrap()
        };
        assert_eq!(nearest_hue(at(0.0, 0.1), &colours), nutrient as usize);
        let is_inside = |degree: u32| {
            at(f64::from(degree).to_radians(), 1.0)
                .iter()
                .any(|&it| it > 175)
        };
        let corners = (0..360)
            .filter(|&degree| is_inside(degree) && !is_inside(degree + 1))
            .count();
        (
            corners,
            (0..360).filter(|&degree| is_inside(degree)).count() > 200,
        )
    });
    assert_eq!(crossings, [(0, true), (4, true), (3, false), (4, false)]);
}

#[test]
fn hunters_and_prey_are_ringed_and_peers_are_not() {
    let places = [beside(-1, -2), beside(3, -2), beside(-1, 2)];
    let stage = (places.iter().zip([3, 8, 9])).fold(Stage::new(), |stage, (&at, level)| {
        stage.creature(at, 0, bare(), level, 50)
    });
    let mut diver = Diver::new(stage.world(), MIDDLE, 6);
    let rings = |diver: &Diver| {
        let pictures = [&diver.shot(), &diver.backdrop()];
        let [green, red] = [is_green, is_red]
            .map(|is| diver.places(pictures, |now, before| is(now) && apart(now, before) > 100));
        places.map(|at| [&green, &red].map(|it| count_near(it, MapPoint::centre_of(at), 0.7) > 60))
    };
    assert_eq!(
        rings(&diver),
        [[true, false], [false, false], [false, true]]
    );
    diver.stage(CellStaging::Ranks([0, 0, 12, 0]));
    assert_eq!(rings(&diver), [[true, false]; 3]);
}

#[test]
fn a_rival_wears_the_colour_of_what_it_is_to_the_cell() {
    let green_pink_lilac_red = [
        [90, 255, 70],
        [255, 130, 200],
        [160, 140, 255],
        [255, 40, 40],
    ];
    for (expected, level) in [2, 6, 5, 9].into_iter().enumerate() {
        let mut diver = Diver::alone(6);
        diver.stage(CellStaging::Rival {
            at: beside(6, 0),
            level,
        });
        let rival = diver.dive().rivals().next().unwrap();
        diver.camera.centre = rival.at.into();
        let mut brow = diver.camera.centre;
        brow.y -= 0.68 * f64::from(rival.radius) / f64::from(CELL_UNITS);
        let colour = colour_at(&diver.shot(), &diver.camera, brow).unwrap();
        assert_eq!(
            nearest_hue(colour, &green_pink_lilac_red),
            expected,
            "{colour:?}"
        );
    }
}

#[test]
fn a_strike_is_ringed_at_once_and_fills_until_it_lands() {
    let mut diver = with_a_hunter();
    diver.swim_until((0, 0), Mouth::Shut, |dive| !dive.strikes().is_empty());
    let strike = diver.dive().strikes()[0];
    let (centre, radius) = (
        MapPoint::from(strike.at),
        f64::from(strike.radius) / f64::from(CELL_UNITS),
    );
    let rim = MapPoint {
        y: centre.y - radius,
        ..centre
    };
    let mut redness = Vec::new();
    for _ in 0..4 {
        let picture = draw(&Frame {
            reduced_motion: true,
            ..diver.frame()
        });
        assert!(is_red(colour_at(&picture, &diver.camera, rim).unwrap()));
        let reds = diver.places([&picture; 2], |[r, g, _], _| r > 120 && g < 210);
        redness.push(count_near(&reds, centre, 0.7 * radius));
        diver.swim((0, 127), Mouth::Shut, usize::from(WARNING_STEPS) / 4);
    }
    assert!(
        redness.is_sorted() && redness[3] > 2 * redness[0],
        "{redness:?}"
    );
    diver.rest(40);
    assert!(!is_red(
        colour_at(&diver.shot(), &diver.camera, rim).unwrap()
    ));
}

#[test]
fn a_hit_reddens_the_edge_of_the_screen_for_a_moment_and_the_dead_are_not_drawn() {
    let mut diver = with_a_hunter();
    let corner = |diver: &Diver| pixel(&diver.shot(), 2, 2);
    let calm = corner(&diver);
    diver.swim_until((0, 0), Mouth::Shut, |dive| dive.tally().hits == 1);
    assert!(corner(&diver)[0] > calm[0] + 80);
    diver.rest(64);
    assert!(apart(corner(&diver), calm) < 20);

    diver.stage(CellStaging::Rules(Rules {
        damage_percent: 1000,
        ..barren()
    }));
    diver.swim_until((-30, 0), Mouth::Shut, |dive| dive.cell().dead_steps == 1);
    diver.camera.centre = diver.centre();
    let shown = diver.places([&diver.shot(); 2], |[r, g, b], _| {
        r < 170 && g > 200 && b > 200
    });
    assert_eq!(count_near(&shown, diver.centre(), 0.3), 0);
}

#[test]
fn cold_frosts_the_edge_of_the_screen_and_warm_ground_glows() {
    let mut pool = Stage::new().world();
    pool.apply(&Command::SetSun { percent: 45 }).unwrap();
    advance(&mut pool, 1);
    dab(&mut pool, Tool::Chill, MIDDLE, 8);
    for _ in 0..4 {
        dab(&mut pool, Tool::Warm, beside(1, -2), 0);
    }
    // The tools' own marks would hide the dive's glow.
    let mut unmarked = Stage::new();
    unmarked.snapshot = pool.snapshot();
    unmarked
        .snapshot
        .outline
        .wild
        .as_mut()
        .unwrap()
        .marks
        .clear();
    let mut diver = Diver::new(unmarked.world(), MIDDLE, 4);
    diver.stage(CellStaging::Rules(Rules {
        has_cold: true,
        ..barren()
    }));
    let frost = |diver: &Diver| {
        let picture = diver.shot();
        (0..picture.height_px)
            .map(|y| u32::from(pixel(&picture, 3, y)[2]))
            .sum::<u32>()
            / picture.height_px
    };
    let frosts = [0, 32, 64].map(|steps| {
        diver.rest(steps);
        frost(&diver)
    });
    assert!(
        frosts[0] + 4 < frosts[1] && frosts[1] + 30 < frosts[2],
        "{frosts:?}"
    );
    let [warm, plain] = [diver.shot(), diver.backdrop()]
        .map(|it| colour_at(&it, &diver.camera, MapPoint::centre_of(beside(1, -2))).unwrap());
    assert!(warm[0] > plain[0] + 25, "{warm:?} {plain:?}");
}

#[test]
fn what_it_has_eaten_goes_from_a_scene_that_still_holds_it() {
    let meal = beside(1, 0);
    let stages = [
        Stage::new().creature(meal, 0, bare(), 1, 50),
        Stage::new().thing(meal, Thing::Diamond),
        Stage::new().thing(meal, Thing::Boulder { hits_left: 1 }),
    ];
    let mut slimed = Stage::new().world();
    dab(&mut slimed, Tool::Amoeba, meal, 0);
    let nothing = Diver::alone(4).backdrop();
    for pool in stages.iter().map(Stage::world).chain([slimed]) {
        let mut diver = Diver::new(pool, MIDDLE, 4);
        let left = |diver: &Diver| {
            let shown = diver.places([&diver.shot(), &nothing], |a, b| apart(a, b) > 150);
            count_near(&shown, MapPoint::centre_of(meal), 0.3)
        };
        assert!(left(&diver) > 300);
        diver.swim_until((127, 0), Mouth::Open, |dive| dive.emptied().count() == 1);
        diver.swim((-127, 0), Mouth::Shut, 100);
        assert_eq!(left(&diver), 0);
    }
}

#[test]
fn a_task_s_ring_closes_as_it_goes_on() {
    let mut diver = Diver::new(
        Stage::new()
            .thing(
                beside(1, 0),
                Thing::Boulder {
                    hits_left: grows_sim::BOULDER_HITS,
                },
            )
            .world(),
        MIDDLE,
        4,
    );
    let rings = [20, 70].map(|percent| {
        diver.swim_until((127, 0), Mouth::Open, |dive| {
            dive.cell().task.is_some_and(|it| it.percent >= percent)
        });
        diver
            .find(&diver.shot(), |it| {
                apart(it, protein_colour(Protein::Enzyme)) < 70
            })
            .len()
    });
    assert!(rings[0] > 50 && 2 * rings[1] > 3 * rings[0], "{rings:?}");
}

#[test]
fn an_effect_plays_and_is_gone() {
    let mut diver = Diver::alone(4);
    diver.stage(CellStaging::Give {
        nutrients: [8; 4],
        proteins: [0; 4],
    });
    diver.play(Move::Make(Protein::Motor));
    let oranges = [20, 100].map(|steps| {
        diver.rest(steps);
        diver
            .find(&diver.shot(), |it| {
                apart(it, protein_colour(Protein::Motor)) < 30
            })
            .len()
    });
    assert!(oranges[0] > 150 && oranges[1] < 10, "{oranges:?}");
}

#[test]
fn the_arrow_points_at_the_guide_and_the_goal_is_ringed() {
    let diver = Diver::alone(4);
    let centre = diver.centre();
    let gold = |diving| diver.find(&draw(&diver.frame_of(diving)), is_gold);
    let still = Diving::still(diver.dive());
    for (x, y) in [(3000.0, 0.0), (-4.0, 3.0)] {
        let guide = Some(MapPoint {
            x: centre.x + x,
            y: centre.y + y,
        });
        let arrow = middle_of(&gold(Diving { guide, ..still }));
        assert!(((arrow.y - centre.y).atan2(arrow.x - centre.x) - y.atan2(x)).abs() < 0.15);
    }
    assert!(
        gold(Diving {
            guide: Some(centre),
            ..still
        })
        .is_empty()
    );

    let goal = Marker {
        centre: MapPoint::centre_of(beside(1, -2)),
        radius_cells: 1.0,
    };
    let ring = gold(Diving {
        goal: Some(goal),
        ..still
    });
    assert!(ring.len() > 800);
    assert!(
        ring.iter()
            .all(|it| (it.distance(goal.centre) - 1.0).abs() < 0.2)
    );
}

#[test]
fn the_knob_follows_the_thumb_as_far_as_the_stick_s_rim() {
    let diver = Diver::alone(4);
    for (thumb_px, knob_px) in [
        ((100.0, 340.0), (100.0, 340.0)),
        ((900.0, 360.0), (130.0, 360.0)),
    ] {
        let stick = Some(Stick {
            base_px: (90.0, 360.0),
            thumb_px,
            radius_px: 40.0,
        });
        let picture = draw(&diver.frame_of(Diving {
            stick,
            ..Diving::still(diver.dive())
        }));
        let knob = diver.camera.to_map(knob_px.0, knob_px.1);
        assert!(
            count_near(
                &diver.places([&picture, &diver.shot()], |a, b| apart(a, b) > 150),
                knob,
                0.25
            ) > 500
        );
    }
}

#[test]
fn numbers_that_mean_nothing_draw_without_failing() {
    let mut diver = with_a_hunter();
    diver.swim_until((0, 0), Mouth::Shut, |dive| !dive.strikes().is_empty());
    let plain = diver.shot();
    for odd in [f64::NAN, f64::INFINITY, -1e300, 0.0] {
        let place = MapPoint { x: odd, y: odd };
        let mut frame = diver.frame_of(Diving {
            dive: diver.dive(),
            step_fraction: odd as f32,
            stick: Some(Stick {
                base_px: (odd, 0.0),
                thumb_px: (0.0, odd),
                radius_px: odd,
            }),
            guide: Some(place),
            goal: Some(Marker {
                centre: place,
                radius_cells: odd,
            }),
        });
        frame.ambient_seconds = odd;
        draw(&frame);
        (frame.camera.centre, frame.camera.cell_px) = (place, odd);
        draw(&frame);
    }
    assert!(diver.shot() == plain);
}
