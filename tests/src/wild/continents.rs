//! Whether continents can be told apart by their creatures.

use grows_sim::{Genes, World};

use crate::staging::creatures;

/// From each continent.
const SAMPLE: usize = 200;
/// What a different coat, or each different organ, counts for.
const MARK_STEPS: u32 = 4;

fn visible_steps(one: Genes, other: Genes) -> u32 {
    let organs = (one.organs.bits() ^ other.organs.bits()).count_ones();
    one.body_distance(other) + MARK_STEPS * (organs + u32::from(one.coat != other.coat))
}

/// Learns half of a sample from each continent, and names the continent of each of the rest by the nearest in
/// body, coat and organs. Returns the percentage named rightly, and the number of continents with life.
pub fn told_apart_percent(world: &World) -> (f64, usize) {
    let mut faunas: Vec<Vec<Genes>> = Vec::new();
    for creature in creatures(world) {
        let continent = world.continent_at(creature.at).unwrap();
        faunas.resize(faunas.len().max(continent + 1), Vec::new());
        faunas[continent].extend(creature.heritage.map(|it| it.genes));
    }
    faunas.retain(|fauna| fauna.len() >= SAMPLE);
    let half = |parity: usize| {
        let of_continent = |(continent, all): (usize, &Vec<Genes>)| {
            let places = (parity..SAMPLE).step_by(2);
            Vec::from_iter(places.map(|place| (continent, all[place * all.len() / SAMPLE])))
        };
        Vec::from_iter(faunas.iter().enumerate().flat_map(of_continent))
    };
    let (known, strangers) = (half(0), half(1));
    let is_named = |&&(continent, genes): &&(usize, Genes)| {
        let nearest = known.iter().min_by_key(|it| visible_steps(it.1, genes));
        nearest.is_some_and(|it| it.0 == continent)
    };
    let named = strangers.iter().filter(is_named).count();
    (
        100.0 * named as f64 / strangers.len().max(1) as f64,
        faunas.len(),
    )
}
