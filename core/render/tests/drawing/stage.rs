//! Wild worlds laid out by hand, so that no test leans on how life happens to go.

use crate::studio::{advance, world};
use grows_scene::Rgb;
use grows_sim::{
    Command, CreatureState, Design, Direction, FlyKind, Gene, Genes, Hex, LineageId, Restorer,
    Snapshot, Strip, Thing, Tool, World,
};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

const SIDE: i32 = 96;
pub(crate) const MIDDLE: Hex = Hex::at(48, 48);
pub(crate) const BODY_PARTS: [Gene; 7] = [
    Gene::Leaves,
    Gene::Fur,
    Gene::Trunk,
    Gene::Armour,
    Gene::Jaws,
    Gene::Eyes,
    Gene::Horn,
];

pub(crate) fn bare() -> Genes {
    (BODY_PARTS.into_iter()).fold(Genes::SOUND, |genes, part| genes.with(part, 0))
}

pub(crate) fn dab(world: &mut World, tool: Tool, at: Hex, radius: u8) {
    world.apply(&Command::Brush { tool, at, radius }).unwrap();
}

/// Open flint with nothing on it, and two lineages to draw on.
#[derive(Clone)]
pub(crate) struct Stage {
    pub snapshot: Snapshot,
    first_max_energy: u64,
    pub lineages: [LineageId; 2],
    pub colours: [u8; 2],
}

impl Stage {
    pub(crate) fn new() -> Self {
        let mut world = world(
            &format!(
                "mode=wild width={SIDE} height={SIDE} levels=0 closed_0=0 amoeba_rate=0 mutation=0"
            ),
            0,
        );
        let lineages = [20, 70].map(|column| {
            let design = Design {
                name: format!("Column {column}"),
                genes: bare(),
                colour: None,
            };
            let at = Hex::at(column, 20);
            let applied = world.apply(&Command::Release { design, at }).unwrap();
            applied.lineage.unwrap()
        });
        for at in every_cell().step_by(17) {
            dab(&mut world, Tool::Rock(3), at, 8);
        }
        let anyone = world.creatures_in_rows(0..SIDE as u32).next().unwrap();
        let mut snapshot = world.snapshot();
        for strip in &mut snapshot.strips {
            strip.creatures.clear();
            strip.eggs.clear();
        }
        Self {
            snapshot,
            first_max_energy: anyone.max_energy >> (anyone.level - 1),
            lineages,
            colours: lineages.map(|id| world.lineage(id).unwrap().colour),
        }
    }

    fn strip_of(&mut self, at: Hex) -> &mut Strip {
        let rows = self.snapshot.strips[0].rocks.len() / SIDE as usize;
        &mut self.snapshot.strips[at.r as usize / rows]
    }

    /// It faces right.
    pub(crate) fn creature(
        mut self,
        at: Hex,
        lineage: usize,
        genes: Genes,
        level: u8,
        energy_percent: u64,
    ) -> Self {
        let creature = CreatureState {
            id: (at.r * SIDE + at.column()) as u64,
            at,
            level,
            head: Direction::new(0),
            energy: (self.first_max_energy << (level - 1)) * energy_percent / 100,
            genome: Some((self.lineages[lineage], genes)),
            condition: Default::default(),
        };
        self.strip_of(at).creatures.push(creature);
        self
    }

    pub(crate) fn thing(mut self, at: Hex, thing: Thing) -> Self {
        self.strip_of(at).things.push((at, thing));
        self
    }

    /// The first lineage on the left and the second on the right, each with strays of the other.
    pub(crate) fn divided(self) -> Self {
        let places = every_cell().step_by(5).enumerate();
        places.fold(self, |stage, (number, at)| {
            let lineage = (at.column() >= SIDE / 2) != (number % 7 == 0);
            let genes = bare().with(BODY_PARTS[number % 7], 12);
            stage.creature(at, lineage.into(), genes, 2 + (number % 4) as u8, 50)
        })
    }

    /// Divided too, but with the creatures in other places each minute.
    pub(crate) fn milling(&self, minute: u32) -> Self {
        let mut stage = self.clone();
        stage.snapshot.outline.minute = minute;
        let is_taken = |at: &Hex| {
            let mut hasher = DefaultHasher::new();
            (at, minute).hash(&mut hasher);
            hasher.finish().is_multiple_of(6)
        };
        every_cell().filter(is_taken).fold(stage, |stage, at| {
            stage.creature(at, (at.column() >= SIDE / 2).into(), bare(), 2, 50)
        })
    }

    pub(crate) fn world(&self) -> World {
        let mut restorer = Restorer::new(self.snapshot.outline.clone()).unwrap();
        for strip in &self.snapshot.strips {
            restorer.add(strip.clone()).unwrap();
        }
        restorer.finish().unwrap()
    }
}

fn every_cell() -> impl Iterator<Item = Hex> {
    (0..SIDE * SIDE).map(|index| Hex::at(index % SIDE, index / SIDE))
}

/// Something of all that Wild draws, in its bottom left corner.
pub(crate) static MENAGERIE: LazyLock<World> = LazyLock::new(|| {
    let mut world = Stage::new()
        .divided()
        .thing(Hex::at(3, 90), Thing::Diamond)
        .thing(Hex::at(4, 90), Thing::Boulder { hits_left: 2 })
        .world();
    for rock in 0..3 {
        dab(
            &mut world,
            Tool::Rock(rock),
            Hex::at(2, 87 + 2 * i32::from(rock)),
            1,
        );
    }
    dab(&mut world, Tool::Amoeba, Hex::at(1, 93), 1);
    dab(&mut world, Tool::Fly(FlyKind::Firefly), Hex::at(1, 95), 0);
    advance(&mut world, 1);
    dab(&mut world, Tool::Fly(FlyKind::Firefly), Hex::at(1, 88), 0);
    dab(&mut world, Tool::Fly(FlyKind::Butterfly), Hex::at(3, 88), 0);
    world
});

/// Which of `colours` has the nearest hue, whatever its brightness.
pub(crate) fn nearest_hue(colour: Rgb, colours: &[Rgb]) -> usize {
    let hue = |colour: Rgb| {
        let shade = glam::Vec3::from(colour.map(f32::from));
        (shade - shade.element_sum() / 3.0).normalize_or_zero()
    };
    let likeness = |&index: &usize| (hue(colour).dot(hue(colours[index])) * 1e4) as i32;
    (0..colours.len()).max_by_key(likeness).unwrap()
}

pub(crate) fn apart(a: Rgb, b: Rgb) -> u32 {
    (0..3).map(|i| u32::from(a[i].abs_diff(b[i]))).sum()
}
