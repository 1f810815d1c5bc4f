//! A Wild save of format 1 that every later version must go on loading.
//!
//! `REMAKE_GOLDEN=1 cargo test --workspace golden` makes it again.

use std::fs;

use grows_save::{Contents, SavePlace, code};
use grows_sim::{BOULDER_HITS, FlyKind, Hex, Mode, Origin, Thing, World};

use crate::fixtures::{DESIGN_NAME, design_genes, every_event, furnished, played, settings};
use crate::golden::hashes;

const SAVE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../tests/golden/format-1-wild.grows"
);
const HASHES: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../tests/golden/format-1-wild.hashes"
);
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

#[test]
fn the_golden_wild_save_loads_and_plays_on_as_it_always_has() {
    let place = SavePlace::File(SAVE.into());
    if std::env::var_os("REMAKE_GOLDEN").is_some() {
        let world = furnished(played(World::generate(&settings(SETTINGS)), MINUTE));
        place.save(Contents::of(&world, None)).unwrap();
        fs::write(HASHES, all_hashes(world)).unwrap();
    }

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
    assert_eq!(all_hashes(world), fs::read_to_string(HASHES).unwrap());
}
