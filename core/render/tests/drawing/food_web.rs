//! Pasture, organs and coats, sickness, kills, and each guild's territories.

use crate::bodies::{above, changed_pixels};
use crate::stage::*;
use crate::studio::*;
use grows_scene::{Frame, LevelFilter, Picture, Scene, Selection, View, lineage_colour, portrait};
use grows_sim::{Coat, Deed, FULL_PASTURE, Gene, Guild, Hex, Organ, World};

fn look(world: &World, cell_px: f64) -> Picture {
    shot(
        world,
        above(MIDDLE, cell_px, 160),
        View::Everything,
        LevelFilter::All,
    )
}

#[test]
fn grazed_ground_is_browner_at_any_zoom_and_nothing_else_marks_it() {
    let with_pasture = |fullness: fn(usize) -> u16| {
        let mut stage = Stage::new();
        let pasture = &mut stage.snapshot.outline.wild.as_mut().unwrap().pasture;
        *pasture = (0..pasture.len()).map(fullness).collect();
        stage
            .snapshot
            .strips
            .iter_mut()
            .for_each(|it| it.rocks.fill(0));
        stage.world()
    };
    let (lush, bare) = (with_pasture(|_| FULL_PASTURE), with_pasture(|_| 0));
    let patchy = with_pasture(|block| FULL_PASTURE * (block % 2) as u16);
    for cell_px in [60.0, 12.0, 2.0] {
        let redness = |world| {
            let picture = look(world, cell_px);
            let sum = |channel| {
                picture
                    .rgba
                    .iter()
                    .skip(channel)
                    .step_by(4)
                    .map(|&it| f64::from(it))
                    .sum::<f64>()
            };
            sum(0) / sum(1)
        };
        assert!(redness(&bare) > 1.3 * redness(&lush), "{cell_px}");
        assert_eq!(
            changed_pixels(&look(&patchy, cell_px), &look(&lush, cell_px)),
            0,
            "{cell_px}"
        );
    }
}

#[test]
fn each_organ_and_coat_has_its_own_look_on_the_map_and_in_a_portrait() {
    let organs = Organ::ALL.map(|it| bare().with_organ(it, true));
    let looks = [organs, Coat::ALL.map(|it| bare().with_coat(it))].concat();
    let on_map = |genes| {
        look(
            &Stage::new().creature(MIDDLE, 0, genes, 5, 80).world(),
            110.0,
        )
    };
    let in_portrait = |genes| portrait(genes, 1, 5, 160);
    for pictures in [
        Vec::from_iter(looks.iter().copied().map(on_map)),
        Vec::from_iter(looks.iter().copied().map(in_portrait)),
    ] {
        for (place, one) in pictures.iter().enumerate() {
            for (other_place, other) in pictures[..place].iter().enumerate() {
                assert!(changed_pixels(one, other) > 60, "{place} and {other_place}");
            }
        }
    }
}

#[test]
fn the_sick_are_marked() {
    let with_sick_meals = |meals| {
        let mut stage = Stage::new().creature(MIDDLE, 0, bare(), 5, 80);
        let all = stage
            .snapshot
            .strips
            .iter_mut()
            .flat_map(|it| &mut it.creatures);
        all.for_each(|it| it.condition.sick_meals = meals);
        look(&stage.world(), 60.0)
    };
    assert!(changed_pixels(&with_sick_meals(0), &with_sick_meals(9)) > 60);
}

#[test]
fn a_kill_is_marked_in_red() {
    let hunter = bare().with(Gene::Jaws, 15);
    let stage = Stage::new().creature(MIDDLE, 0, hunter, 5, 28);
    let mut world = stage
        .creature(MIDDLE + Hex::new(1, 0), 1, bare(), 1, 50)
        .world();
    advance(&mut world, 1);
    assert!(
        world
            .creatures_in_rows(0..96)
            .all(|it| it.deed == Deed::Ate)
    );
    let camera = above(MIDDLE, 60.0, 240);
    let scene = Scene::capture(&world, &camera, LevelFilter::All, None);
    let reds = [0.0, 0.6].map(|tick_fraction| {
        let frame = Frame {
            tick_fraction,
            ..Frame::still(&scene, camera, View::Everything)
        };
        let picture = renderer().picture(&frame).unwrap();
        // The rows above both bodies.
        let pixels = picture.rgba.chunks(4).take(240 * 92);
        pixels.filter(|it| it[0] > 150 && it[0] / 2 > it[1]).count()
    });
    assert!(reds[0] == 0 && reds[1] > 10, "{reds:?}");
}

#[test]
fn where_guilds_share_land_the_map_shows_the_chosen_ones_territories() {
    let mouths = [Gene::Leaves, Gene::Trunk].map(|it| bare().with(it, 15));
    let stage = (0..96 * 96).step_by(5).fold(Stage::new(), |stage, it| {
        let lineage = it as usize % 2;
        stage.creature(Hex::at(it % 96, it / 96), lineage, mouths[lineage], 3, 50)
    });
    let (world, camera) = (stage.world(), above(MIDDLE, 2.0, 160));
    let colours = stage.colours.map(lineage_colour);
    for (lineage, guild) in [Guild::SunEater, Guild::Grazer].into_iter().enumerate() {
        let selection = Selection {
            guild: Some(guild),
            ..Selection::new(View::Everything, LevelFilter::All)
        };
        let scene = Scene::capture(&world, &camera, selection, None);
        let picture = renderer()
            .picture(&Frame::still(&scene, camera, View::Everything))
            .unwrap();
        assert_eq!(nearest_hue(pixel(&picture, 80, 80), &colours), lineage);
    }
}
