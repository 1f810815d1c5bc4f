//! Many like creatures, in which chances can be counted.

use grows_sim::{
    Condition, Creature, Direction, Gene, Genes, Hex, MEAL_MINUTES, Motive, Thing, World,
};
use grows_tests::staging::{Stage, UNIT, creatures};

/// Creatures far enough apart not to meet in a minute. Each has a block to itself.
pub(crate) struct Troop {
    pub stage: Stage,
    pub places: Vec<Hex>,
}

/// No urges, and zero for every other gene but these.
pub(crate) fn genes(values: &[(Gene, u8)]) -> Genes {
    values
        .iter()
        .fold(Genes::default(), |genes, &(gene, value)| {
            genes.with(gene, value)
        })
}

impl Troop {
    /// They face direction 0, and are `percent` full.
    pub(crate) fn new(changes: &str, level: u8, percent: u64, values: &[(Gene, u8)]) -> Self {
        Self::of(changes, level, percent, genes(values))
    }

    pub(crate) fn of(changes: &str, level: u8, percent: u64, genes: Genes) -> Self {
        let places = (0..40 * 40).map(|it| Hex::at(2 + it % 40 * 5, 2 + it / 40 * 5));
        let places = Vec::from_iter(places);
        let energy = ((UNIT << (level - 1)) * percent).div_ceil(100);
        let stage = Stage::wild(&format!("width=200 height=200 {changes}"));
        let add = |stage: Stage, &at| stage.creature(at, level, 0, energy).of(1, genes);
        Self {
            stage: places.iter().fold(stage, add),
            places,
        }
    }

    /// Gives each a nearly empty neighbour, which faces away.
    pub(crate) fn beside(self, way: u8, level: u8, lineage: u32, values: &[(Gene, u8)]) -> Self {
        self.near(way, 1, level, lineage, genes(values))
    }

    /// The same, some cells off.
    pub(crate) fn near(
        mut self,
        way: u8,
        cells: i32,
        level: u8,
        lineage: u32,
        genes: Genes,
    ) -> Self {
        let step = Direction::new(way).step();
        for &at in &self.places {
            let at = at + Hex::new(cells * step.q, cells * step.r);
            self.stage = self.stage.creature(at, level, way, 100).of(lineage, genes);
        }
        self
    }

    /// Each means to go this way.
    pub(crate) fn heading(mut self, way: u8) -> Self {
        for creature in &mut self.stage.snapshot.strips[0].creatures[..self.places.len()] {
            creature.condition = Condition {
                goal: Some(Direction::new(way)),
                ..Condition::default()
            };
        }
        self
    }

    /// The next minute has a meal.
    pub(crate) fn before_a_meal(mut self) -> Self {
        self.stage = self.stage.at_minute(MEAL_MINUTES - 1);
        self
    }

    /// Puts a diamond or a boulder next to each.
    pub(crate) fn by(mut self, way: u8, thing: Thing) -> Self {
        for at in &self.places {
            self.stage = self.stage.thing(at.neighbour(Direction::new(way)), thing);
        }
        self
    }

    /// The world a minute on, and those of the troop that are left.
    pub(crate) fn after_a_minute(self) -> (World, Vec<Creature>) {
        let world = self.stage.after(1);
        let mut left = creatures(&world);
        left.retain(|creature| creature.id < self.places.len() as u64);
        (world, left)
    }

    /// How many in 16 act from this motive.
    pub(crate) fn sixteenths(self, motive: Motive) -> usize {
        let count = self.places.len();
        let acting = self
            .after_a_minute()
            .1
            .iter()
            .filter(|it| it.motive == Some(motive))
            .count();
        (16 * acting + count / 2) / count
    }
}
