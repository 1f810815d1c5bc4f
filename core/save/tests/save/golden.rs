//! A save of format 1 that every later version must go on loading.

use std::fs;

use grows_save::{SavePlace, SavedView};
use grows_scene::{MapPoint, Viewpoint};
use grows_sim::World;

use crate::fixtures::played;

const SAVE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../tests/golden/format-1.grows"
);
const HASHES: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../tests/golden/format-1.hashes"
);
const MINUTE: u32 = 700;
const VIEW: SavedView = SavedView {
    viewpoint: Viewpoint {
        centre: MapPoint { x: 20.5, y: 13.25 },
        cell_dp: 24.0,
    },
    paused: true,
};
#[rustfmt::skip]
const SETTINGS: &[(&str, &str)] = &[
    ("width", "56"), ("height", "44"), ("levels", "3"), ("seed", "2013"),
    ("start", "cradles"), ("cradles", "2"), ("density", "9"),
    ("closed_0", "3"), ("closed_1", "14"), ("closed_2", "36"), ("closed_3", "61"),
    ("closed_4", "70"), ("closed_5", "81"), ("closed_6", "86"), ("closed_7", "91"),
    ("wall_strength", "200000"), ("wall_growth", "12"), ("bump_share", "11"),
    ("max_energy", "20000"), ("hatch_time", "8"),
    ("sun", "cycle"), ("sun_energy", "1300"), ("night", "30"),
    ("ground", "varied"), ("rocks", "5"), ("ground_energy", "30000"),
    ("warming", "45"), ("conduction", "280"),
    ("lay_warmth", "36"), ("lay_chance", "55"), ("spin_chance", "22"), ("bump_chance", "30"),
];

pub(crate) fn hashes(world: World) -> String {
    let line = |world: &World| format!("minute {}: {:016x}\n", world.minute(), world.state_hash());
    line(&world) + &line(&played(world, 1000))
}

#[test]
fn the_golden_save_loads_and_plays_on_as_it_always_has() {
    let place = SavePlace::File(SAVE.into());
    let preview = place.preview().unwrap();
    assert_eq!(
        (preview.columns, preview.rows, preview.minute),
        (56, 44, MINUTE)
    );
    let loaded = place.load().unwrap();
    assert_eq!(loaded.view, Some(VIEW));
    let entries: Vec<_> = loaded.world.settings().entries().collect();
    assert_eq!(
        Vec::from_iter(entries.iter().map(|(key, value)| (*key, value.as_str()))),
        SETTINGS
    );

    let outline = loaded.world.outline();
    assert!(
        preview.creatures > 0 && preview.eggs > 0,
        "every stored type must be in the file"
    );
    assert!(!outline.cradles.is_empty() && outline.worn_walls.iter().any(|it| it.strength == 0));
    assert_eq!(hashes(loaded.world), fs::read_to_string(HASHES).unwrap());
}
