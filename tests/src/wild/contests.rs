//! Creatures set against others, in a copy of their world.

use grows_sim::{
    Command, Design, Gene, Genes, Guild, Hex, LineageId, MINUTES_PER_DAY, Origin, World,
};

use crate::staging::{Stage, play, restore};

/// The creatures of the lineages that pass, and of their offshoots.
fn population(world: &World, is_wanted: impl Fn(LineageId) -> bool) -> u64 {
    let ancestry = |id| std::iter::successors(Some(id), |&id| world.lineage(id)?.parent);
    let counts = world.census().lineages.into_iter();
    counts
        .filter(|it| ancestry(it.0).any(&is_wanted))
        .map(|it| it.1)
        .sum()
}

/// Gives every other creature and egg random instincts, as a twin of its lineage. Returns the share of all
/// creatures that the rest have a day later, with mutation off.
pub fn share_against_scrambled(source: &World) -> f64 {
    let mut stage = Stage::from(source);
    let wild = stage.wild_state();
    wild.lineages.retain(|it| it.ended_at.is_none());
    wild.lineages
        .iter_mut()
        .for_each(|it| (it.parent, it.origin) = (None, Origin::Founded));
    // The smallest go without a twin if there is no room.
    let mut twins = wild.lineages.clone();
    twins.sort_by_key(|it| std::cmp::Reverse(it.population));
    twins.truncate(source.lineage_limits().living - twins.len());
    twins.sort_by_key(|it| it.id);
    let (first_twin, twinned) = (
        wild.next_lineage,
        Vec::from_iter(twins.iter().map(|it| it.id)),
    );
    for mut twin in twins {
        twin.id = wild.next_lineage;
        wild.next_lineage += 1;
        wild.lineages.push(twin);
    }
    let twins = first_twin..wild.next_lineage;
    wild.mutation_percent = 0;
    let strip = &mut stage.snapshot.strips[0];
    let genomes = strip.creatures.iter_mut().map(|it| &mut it.genome);
    let genomes = genomes.chain(strip.eggs.iter_mut().map(|it| &mut it.genome));
    for (number, (lineage, genes)) in genomes.flatten().enumerate().step_by(2) {
        if let Ok(place) = twinned.binary_search(lineage) {
            let instincts = Gene::ALL.into_iter().filter(|gene| gene.is_instinct());
            *lineage = first_twin + place as LineageId;
            *genes = instincts.fold(*genes, |genes, gene| {
                let bytes = [number as u64, gene as u64].map(u64::to_le_bytes);
                let bits = crc32fast::hash(bytes.as_flattened()).wrapping_mul(0x9E37_79B1);
                genes.with(gene, (bits >> 28) as u8)
            });
        }
    }
    let world = stage.after(MINUTES_PER_DAY);
    let untouched = population(&world, |id| twinned.contains(&id));
    untouched as f64 / (untouched + population(&world, |id| twins.contains(&id))).max(1) as f64
}

/// A colony's creatures when it was released and two days later, its offshoots included.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub released: u64,
    pub later: u64,
}

/// Releases a good design, and in a copy of the world a bad one, amid the largest territory of sun-eaters. The
/// good one is all leaves, seeks light away from its kin, and suits its ground. The bad one has every part.
pub fn design_trials(source: &World) -> [Trial; 2] {
    let territories = source.territories();
    let largest = territories.iter().find(|it| it.guild == Guild::SunEater);
    let at = largest.map_or(Hex::at(0, 0), |it| it.at);
    let with_parts = |size: u8| {
        let parts = Gene::ALL.into_iter().filter(|gene| gene.is_body_part());
        parts.fold(Genes::SOUND, |genes, part| genes.with(part, size))
    };
    let favoured = grows_sim::Habitat::of_rock(source.cell(at).unwrap().rock).favoured_gene();
    let good = [
        (favoured, if favoured == Gene::Fur { 13 } else { 3 }),
        (Gene::Leaves, 15),
        (Gene::Trunk, 0),
        (Gene::Thrift, 3),
        (Gene::EggSize, 8),
        (Gene::Stature, 0),
        (Gene::Restlessness, 6),
        (Gene::Appetite, 15),
        (Gene::Herding, 3),
    ];
    let good = good
        .into_iter()
        .fold(with_parts(0), |genes, (gene, value)| {
            genes.with(gene, value)
        });
    [good, with_parts(Gene::MAX)].map(|genes| {
        let design = Design {
            name: "Trial".into(),
            genes,
            colour: None,
        };
        let mut world = restore(source.snapshot()).unwrap();
        let applied = world.apply(&Command::Release { design, at }).unwrap();
        play(&mut world, 5 * MINUTES_PER_DAY);
        Trial {
            released: applied.changed.into(),
            later: population(&world, |id| Some(id) == applied.lineage),
        }
    })
}
