//! The files in `tests/golden`, which every later version must go on opening. None is ever overwritten.

use std::fs;
use std::path::{Path, PathBuf};

use grows_sim::{Heritage, World};

use crate::staging::{creatures, eggs};

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("golden")
        .join(name)
}

fn is_remaking() -> bool {
    std::env::var_os("REMAKE_GOLDEN").is_some()
}

/// With `REMAKE_GOLDEN` set, makes the file or folder of a new format.
pub fn make_if_missing(name: &str, make: impl FnOnce(PathBuf)) {
    if is_remaking() && !path(name).exists() {
        make(path(name));
    }
}

/// With `REMAKE_GOLDEN` set, renews them first. That is only right when the rules version has risen.
#[track_caller]
pub fn assert_hashes(stem: &str, hashes: &str) {
    let file = path(stem).with_extension("hashes");
    if is_remaking() {
        fs::write(&file, hashes).unwrap();
    }
    assert_eq!(hashes, fs::read_to_string(file).unwrap());
}

/// What no change of rules may alter in a save: the number of creatures and eggs, their energy, and the
/// sum of each one's lineage times its stored genes.
pub fn stored_life(world: &World) -> (usize, u64, u128) {
    let (creatures, eggs) = (creatures(world), eggs(world));
    let heritages = creatures
        .iter()
        .map(|it| it.heritage)
        .chain(eggs.iter().map(|it| it.heritage));
    let weigh = |it: Heritage| u128::from(it.lineage) * it.genes.bits();
    let energy = creatures
        .iter()
        .map(|it| it.energy)
        .chain(eggs.iter().map(|it| it.energy))
        .sum();
    (
        creatures.len() + eggs.len(),
        energy,
        heritages.flatten().map(weigh).sum(),
    )
}
