//! Marks, disasters, sickness from afar, and what a tool shows as it is used.

use crate::bodies::{above, changed_pixels};
use crate::diver::draw;
use crate::stage::*;
use crate::studio::*;
use grows_scene::{Frame, Impact, LevelFilter, Picture, Rgb, Scene, View};
use grows_sim::{Disaster, Hex, Mark, MarkKind, Tool, World};

const SIDE_PX: u32 = 160;
/// From a few cells, to what the largest map has when all of it is on a phone's screen.
const ZOOMS_PX: [f64; 5] = [50.0, 12.0, 4.0, 1.5, 0.26];

fn look(world: &World, cell_px: f64) -> Picture {
    let camera = above(MIDDLE, cell_px, SIDE_PX);
    shot(world, camera, View::Everything, LevelFilter::All)
}

fn count(picture: &Picture, wanted: impl Fn(Rgb) -> bool) -> usize {
    let pixels = picture.rgba.as_chunks::<4>().0.iter();
    pixels.filter(|&&[r, g, b, _]| wanted([r, g, b])).count()
}

fn middle(picture: &Picture) -> Rgb {
    pixel(picture, SIDE_PX / 2, SIDE_PX / 2)
}

fn is_fiery([r, g, b]: Rgb) -> bool {
    r > 220 && g > 110 && b < 170
}

fn is_bone([r, g, b]: Rgb) -> bool {
    r > 225 && g > 215 && (190..220).contains(&b)
}

fn is_spore([r, g, b]: Rgb) -> bool {
    (185..215).contains(&r) && g > 225 && b < 100
}

/// A disc of marks that have lasted this percentage of their time.
fn marked(kind: MarkKind, age_percent: u32) -> World {
    let mut stage = Stage::new();
    let outline = &mut stage.snapshot.outline;
    outline.minute = 1440;
    let cells = (0..96 * 96).map(|it| Hex::at(it % 96, it / 96));
    let marks = cells
        .filter(|&at| (at - MIDDLE).length() <= 8)
        .map(|at| Mark {
            at,
            kind,
            made_at: 1440 - kind.lasts_minutes() * age_percent / 100,
            steps_left: 0,
        });
    outline.wild.as_mut().unwrap().marks = marks.collect();
    stage.world()
}

#[test]
fn one_dab_of_warm_or_chill_shows_at_once_at_any_zoom() {
    for cell_px in ZOOMS_PX {
        let [warmed, chilled] = [Tool::Warm, Tool::Chill].map(|tool| {
            let mut world = Stage::new().world();
            dab(&mut world, tool, MIDDLE, 8);
            middle(&look(&world, cell_px)).map(u32::from)
        });
        assert!(
            warmed[0] > 120 && warmed[0] > 2 * warmed[2],
            "{cell_px}: {warmed:?}"
        );
        assert!(
            chilled[1] > 130 && chilled[2] > 160,
            "{cell_px}: {chilled:?}"
        );
    }
}

#[test]
fn each_mark_has_its_own_look_and_fades_to_nothing() {
    let kinds = [
        MarkKind::Ash,
        MarkKind::Embers,
        MarkKind::Rime,
        MarkKind::Bones,
    ];
    for cell_px in [30.0, 2.0] {
        let gone = look(&marked(MarkKind::Ash, 100), cell_px);
        let mut seen = Vec::<Picture>::new();
        for kind in kinds {
            let [fresh, old, over] = [10, 85, 100].map(|age| look(&marked(kind, age), cell_px));
            let strength = |it: &Picture| difference(&it.rgba, &gone.rgba);
            assert!(
                strength(&fresh) > 1.5 * strength(&old),
                "{kind:?} {cell_px}"
            );
            assert!(strength(&old) > 0.0 && over == gone, "{kind:?} {cell_px}");
            assert!(
                seen.iter().all(|it| changed_pixels(it, &fresh) > 300),
                "{kind:?} {cell_px}"
            );
            seen.push(fresh);
        }
    }
    assert!(count(&look(&marked(MarkKind::Bones, 0), 50.0), is_bone) > 1000);
}

#[test]
fn the_smallest_fire_shows_at_once_at_any_zoom_and_flickers() {
    let mut world = Stage::new().world();
    dab(&mut world, Tool::Disaster(Disaster::Fire), MIDDLE, 0);
    for cell_px in ZOOMS_PX {
        let camera = above(MIDDLE, cell_px, SIDE_PX);
        let scene = Scene::capture(&world, &camera, LevelFilter::All, None);
        let [now, later] = [0.0, 0.25].map(|ambient_seconds| {
            draw(&Frame {
                ambient_seconds,
                ..Frame::still(&scene, camera, View::Everything)
            })
        });
        assert!(count(&now, is_fiery) > 25, "{cell_px}");
        assert!(changed_pixels(&now, &later) > 3, "{cell_px}");
    }
}

#[test]
fn from_afar_marks_are_drawn_by_the_block() {
    let world = marked(MarkKind::Ash, 0);
    let [near, far] = [4.0, 0.26].map(|cell_px| {
        let camera = above(MIDDLE, cell_px, SIDE_PX);
        let scene = Scene::capture(&world, &camera, LevelFilter::All, None).0;
        let all = &scene.marks.remains;
        all.runs(&all.squares_over(&scene.map)).flatten().count()
    });
    assert_eq!((near, far), (217, 4));
}

#[test]
fn an_ice_age_whitens_land_far_from_its_glacier() {
    let [mut iced, mut mild] = [(); 2].map(|()| Stage::new().world());
    dab(
        &mut iced,
        Tool::Disaster(Disaster::IceAge),
        Hex::at(5, 5),
        0,
    );
    let mut last = [0; 3];
    for minutes in [30, 150] {
        advance(&mut iced, minutes);
        advance(&mut mild, minutes);
        for (last, cell_px) in last.iter_mut().zip([50.0, 8.0, 1.0]) {
            let [iced, mild] = [&iced, &mild].map(|it| middle(&look(it, cell_px)));
            assert!(
                iced[2] > iced[0] && iced[1] > mild[1],
                "{cell_px}: {iced:?}"
            );
            assert!(apart(iced, mild) > *last + 45, "{cell_px} {minutes}");
            *last = apart(iced, mild);
        }
    }
}

/// One lineage all over the map.
fn crowd(sick_meals: u8) -> World {
    let mut stage = (0..96 * 96).step_by(5).fold(Stage::new(), |stage, it| {
        stage.creature(Hex::at(it % 96, it / 96), 1, bare(), 3, 50)
    });
    let all = stage
        .snapshot
        .strips
        .iter_mut()
        .flat_map(|it| &mut it.creatures);
    all.for_each(|it| it.condition.sick_meals = sick_meals);
    stage.world()
}

#[test]
fn a_sick_territory_is_dotted_and_keeps_its_colour_between_the_dots() {
    for cell_px in [4.0, 1.5] {
        let [well, sick] = [0, 9].map(|meals| look(&crowd(meals), cell_px));
        assert!(
            count(&well, is_spore) == 0 && count(&sick, is_spore) > 100,
            "{cell_px}"
        );
        let pairs = well.rgba.chunks(4).zip(sick.rgba.chunks(4));
        let kept = pairs.filter(|(a, b)| a == b).count() as u32;
        assert!(kept > SIDE_PX * SIDE_PX * 3 / 4, "{cell_px}: {kept}");
    }
}

#[test]
fn the_plague_looks_unlike_sickness_at_any_zoom() {
    let (sick, mut plagued) = (crowd(9), crowd(0));
    dab(&mut plagued, Tool::Disaster(Disaster::Plague), MIDDLE, 8);
    let is_violet = |[r, g, b]: Rgb| r / 3 > g && b / 3 > g && r > 30;
    for cell_px in ZOOMS_PX {
        let [sick, plagued] = [&sick, &plagued].map(|it| look(it, cell_px));
        assert!(
            count(&plagued, is_violet) > count(&sick, is_violet) + 100,
            "{cell_px}"
        );
        if cell_px < 8.0 {
            assert!(
                count(&plagued, is_bone) > count(&sick, is_bone) + 40,
                "{cell_px}"
            );
        }
    }
}

fn struck(tool: Tool, cell_px: f64, age_seconds: f32, reduced_motion: bool) -> Picture {
    let camera = above(MIDDLE, cell_px, SIDE_PX);
    let scene = Scene::capture(&MENAGERIE, &camera, LevelFilter::All, None);
    let impact = Impact {
        age_seconds,
        ..Impact::of(tool, MIDDLE, 2).unwrap()
    };
    draw(&Frame {
        impacts: &[impact],
        reduced_motion,
        ..Frame::still(&scene, camera, View::Everything)
    })
}

#[test]
fn a_meteor_flashes_and_burns_unless_motion_is_reduced_and_then_is_gone() {
    for cell_px in [2.0, 0.26] {
        let calm = look(&MENAGERIE, cell_px);
        let at = |age, reduced| struck(Tool::Disaster(Disaster::Meteor), cell_px, age, reduced);
        let corner_change = |it: &Picture| apart(pixel(it, 0, 0), pixel(&calm, 0, 0));
        assert!(corner_change(&at(0.02, false)) > 150);
        assert_eq!(corner_change(&at(0.4, false)), 0);
        assert!(count(&at(0.4, false), is_fiery) > count(&calm, is_fiery) + 100);
        let reduced = at(0.02, true);
        assert_eq!(
            (corner_change(&reduced), middle(&reduced)),
            (0, middle(&calm))
        );
        assert!(changed_pixels(&reduced, &calm) > 10);
        for age in [1.8, -1.0, f32::NAN, f32::INFINITY] {
            assert!(at(age, false) == calm, "{age}");
        }
    }
}

#[test]
fn tools_whose_work_is_too_small_to_see_from_afar_light_up_where_they_worked() {
    let calm = look(&MENAGERIE, 4.0);
    for tool in [
        Tool::WeakenWall,
        Tool::Erase,
        Tool::Rock(1),
        Tool::Egg { lineage: None },
    ] {
        assert!(
            changed_pixels(&struck(tool, 4.0, 0.1, false), &calm) > 100,
            "{tool:?}"
        );
        assert!(struck(tool, 4.0, 1.0, false) == calm, "{tool:?}");
    }
}

#[test]
fn one_dab_of_weaken_cracks_walls_at_a_middle_zoom() {
    let mut world = world("mode=wild width=96 height=96 levels=3", 0);
    let before = look(&world, 14.0);
    dab(&mut world, Tool::WeakenWall, MIDDLE, 8);
    let cracked = changed_pixels(&before, &look(&world, 14.0));
    assert!(cracked > 20, "{cracked}");
}
