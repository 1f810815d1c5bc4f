//! A Wild save of each format, which every later version must go on loading.

use grows_save::{Contents, SavePlace, code};
use grows_sim::{
    BOULDER_HITS, Coat, Condition, FlyKind, Food, Hex, Mode, Organ, Origin, Strain, Thing, World,
};
use grows_tests::golden::{self, stored_life};
use grows_tests::staging::{Stage, cells, creatures};

use crate::fixtures::{DESIGN_NAME, design_genes, every_event, furnished, played, settings};
use crate::golden::hashes;

const MINUTE: u32 = 700;
#[rustfmt::skip]
const SETTINGS: &[(&str, &str)] = &[
    ("width", "56"), ("height", "44"), ("levels", "3"), ("seed", "1984"),
    ("start", "cradles"), ("cradles", "3"), ("density", "9"),
    ("closed_0", "3"), ("closed_1", "14"), ("closed_2", "36"), ("closed_3", "61"),
    ("closed_4", "70"), ("closed_5", "81"), ("closed_6", "86"), ("closed_7", "91"),
    ("wall_strength", "190000"), ("wall_growth", "12"), ("bump_share", "11"),
    ("max_energy", "17000"), ("hatch_time", "10"),
    ("sun", "cycle"), ("sun_energy", "1000"), ("night", "42"),
    ("ground", "varied"), ("rocks", "5"), ("ground_energy", "30000"),
    ("warming", "45"), ("conduction", "280"),
    ("mode", "wild"), ("mutation", "45"), ("upkeep", "180"), ("year", "3"),
    ("amoeba_rate", "20"), ("amoeba_slow", "100"), ("cave", "880"),
];

/// The first line pins the world that its code makes.
fn all_hashes(world: World) -> String {
    let code = code::encode(world.settings());
    let start = World::generate(&code::decode(&code).unwrap());
    format!("minute 0: {:016x}\n{}", start.state_hash(), hashes(world))
}

/// Opens one, and checks what every format holds.
fn opened(format: u32) -> World {
    let place = SavePlace::File(golden::path(&format!("format-{format}-wild.grows")));
    let preview = place.preview().unwrap();
    assert_eq!(
        (preview.mode, preview.minute, preview.tools_used),
        (Mode::Wild, MINUTE, true)
    );
    let world = place.load().unwrap().world;
    let entries: Vec<_> = world.settings().entries().collect();
    assert_eq!(
        Vec::from_iter(entries.iter().map(|(key, value)| (*key, value.as_str()))),
        SETTINGS
    );

    assert_eq!((world.sun_percent(), world.mutation_percent()), (130, 77));
    assert_eq!(
        Vec::from_iter(world.chronicle().iter().map(|it| it.event)),
        every_event()
    );
    let [founded, .., designed, split] = world.lineages() else {
        panic!("a lineage of each origin must be in the file")
    };
    assert_eq!(
        [founded, designed, split].map(|it| it.origin),
        [Origin::Founded, Origin::Designed, Origin::Split]
    );
    assert_eq!(
        (designed.name.as_str(), designed.first_genes),
        (DESIGN_NAME, design_genes())
    );
    let things = [0, 2, 4].map(|column| world.cell(Hex::at(column, 0)).unwrap().thing.unwrap());
    assert_eq!(
        things,
        [
            Thing::Diamond,
            Thing::Amoeba,
            Thing::Boulder {
                hits_left: BOULDER_HITS
            }
        ]
    );
    let flies = Vec::from_iter(world.flies().map(|it| it.kind));
    assert!(flies.ends_with(&[FlyKind::Firefly, FlyKind::Butterfly]));
    assert!(preview.creatures > 0 && preview.eggs > 0 && world.history().len() > 2);
    golden::assert_hashes(
        &format!("format-{format}-wild"),
        &all_hashes(place.load().unwrap().world),
    );
    world
}

#[test]
fn the_golden_wild_save_of_format_1_keeps_its_genes_and_its_life_carries_on() {
    let world = opened(1);
    assert_eq!(stored_life(&world), (345, 23_474_360, 0x67_2d1c_a7e0_e99e));

    let fresh = World::generate(&code::decode(&code::encode(world.settings())).unwrap());
    assert!(
        cells(&fresh)
            .map(|it| it.1.rock)
            .eq(cells(&world).map(|it| it.1.rock))
    );
    assert_eq!(fresh.cradles(), world.cradles());

    let before = creatures(&world).len();
    assert!(creatures(&played(world, 3 * 1440)).len() > before / 2);
}

#[test]
fn the_golden_wild_save_of_format_2_keeps_organs_sickness_diets_and_pasture() {
    let genes = design_genes()
        .with_organ(Organ::Ink, true)
        .with_coat(Coat::Rayed);
    let strain = Some(Strain {
        fits: genes,
        began_at: 360,
        is_plague: false,
    });
    let condition = Condition {
        goal: Some(grows_sim::Direction::new(4)),
        rest_minutes: 7,
        sick_meals: 9,
    };
    golden::make_if_missing("format-2-wild.grows", |path| {
        let mut stage = Stage::from(&furnished(played(
            World::generate(&settings(SETTINGS)),
            MINUTE,
        )));
        stage.wild_state().lineages[0].strain = strain;
        stage.wild_state().pasture[0] = 1234;
        let world = stage.of(1, genes).feeling(condition).build();
        SavePlace::File(path)
            .save(Contents::of(&world, None))
            .unwrap();
    });
    let world = opened(2);
    let first = &world.lineages()[0];
    assert!(first.strain == strain && first.diet.percent(Food::Sun) > 0);
    assert_eq!(world.pasture_at(Hex::at(0, 0)), Some(1234));
    assert!(
        creatures(&world)
            .iter()
            .any(|it| it.condition == condition && it.heritage.unwrap().genes == genes)
    );
}
