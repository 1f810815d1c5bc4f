//! Worlds arranged for a test, built through the same door as a loaded save.

use grows_sim::{
    Cell, Condition, Creature, CreatureState, Diet, Direction, Egg, EggState, Genes, Hex, Lineage,
    LineageId, MinuteReport, Origin, RestoreError, Restorer, Settings, Snapshot, Strip, Thing,
    WildState, Workers, World,
};

/// Level 1's maximum energy in a [`Stage`].
pub const UNIT: u64 = 1 << 14;

/// The defaults, changed by words of the form `key=value`.
pub fn settings(changes: &str) -> Settings {
    let mut settings = Settings::default();
    for change in changes.split_whitespace() {
        let (key, value) = change.split_once('=').unwrap();
        settings.set(key, value).unwrap();
    }
    settings
}

pub fn world(changes: &str) -> World {
    World::generate(&settings(changes))
}

pub fn restore(snapshot: Snapshot) -> Result<World, RestoreError> {
    let mut restorer = Restorer::new(snapshot.outline)?;
    snapshot
        .strips
        .into_iter()
        .try_for_each(|strip| restorer.add(strip))?;
    restorer.finish()
}

/// Plays on one thread, and returns the report of the last minute.
pub fn play(world: &mut World, minutes: u32) -> MinuteReport {
    let workers = Workers::new(1).unwrap();
    (0..minutes).fold(MinuteReport::default(), |_, _| world.tick(&workers))
}

/// In row order.
pub fn cells(world: &World) -> impl Iterator<Item = (Hex, Cell)> {
    (0..world.height()).flat_map(|row| {
        let places = (0..).map(move |column| Hex::at(column, row as i32));
        places.zip(world.cells_in_row(row, 0..world.width()))
    })
}

/// In row order.
pub fn creatures(world: &World) -> Vec<Creature> {
    let mut creatures: Vec<Creature> = world.creatures_in_rows(0..world.height()).collect();
    creatures.sort_by_key(|creature| (creature.at.r, creature.at.q));
    creatures
}

pub fn eggs(world: &World) -> Vec<Egg> {
    world.eggs_in_rows(0..world.height()).collect()
}

/// A small world in which nothing happens but what a test puts there: no life, walls, sunshine,
/// conduction, laying or idle spinning, unless the test's own settings bring them back.
#[derive(Clone)]
pub struct Stage {
    pub snapshot: Snapshot,
}

impl Stage {
    pub fn new(changes: &str) -> Self {
        let still = "width=16 height=16 levels=0 start=scattered density=0 closed_0=0 \
            ground=uniform sun=constant sun_energy=0 conduction=0 max_energy=16384 hatch_time=10 \
            lay_chance=0 spin_chance=0 bump_chance=100 bump_share=10";
        Self::from(&world(&format!("{still} {changes}")))
    }

    /// Goes on from a world as it is. The whole map is one strip.
    pub fn from(world: &World) -> Self {
        let Snapshot { outline, strips } = world.snapshot();
        let mut whole = Strip::default();
        for strip in strips {
            whole.rocks.extend(strip.rocks);
            whole.ground_offsets.extend(strip.ground_offsets);
            whole.creatures.extend(strip.creatures);
            whole.eggs.extend(strip.eggs);
            whole.things.extend(strip.things);
        }
        Self {
            snapshot: Snapshot {
                outline,
                strips: vec![whole],
            },
        }
    }

    /// Ids count up from 0 in the order of these calls.
    pub fn creature(mut self, at: Hex, level: u8, head: u8, energy: u64) -> Self {
        let creatures = &mut self.snapshot.strips[0].creatures;
        let (id, head) = (creatures.len() as u64, Direction::new(head));
        creatures.push(CreatureState {
            id,
            at,
            level,
            head,
            energy,
            genome: None,
            condition: Condition::default(),
        });
        self
    }

    pub fn egg(mut self, at: Hex, level: u8, ripe_at: u32) -> Self {
        self.snapshot.strips[0].eggs.push(EggState {
            at,
            level,
            ripe_at,
            genome: None,
        });
        self
    }

    /// A still Wild world, where living is free, with lineages 1 and 2 at home on its one rock.
    pub fn wild(changes: &str) -> Self {
        let still = "mode=wild upkeep=0 mutation=0 year=0 amoeba_rate=0";
        Self::new(&format!("{still} {changes}"))
            .lineage(0)
            .lineage(0)
    }

    pub fn wild_state(&mut self) -> &mut WildState {
        self.snapshot.outline.wild.as_mut().unwrap()
    }

    /// Ids count up from 1 in the order of these calls.
    pub fn lineage(mut self, home_rock: u8) -> Self {
        let wild = self.wild_state();
        wild.lineages.push(Lineage {
            id: wild.next_lineage,
            parent: None,
            name: format!("Lineage {}", wild.next_lineage),
            origin: Origin::Founded,
            colour: 0,
            home_rock,
            born_at: 0,
            birthplace: Hex::at(0, 0),
            ended_at: None,
            first_genes: Genes::SOUND,
            genes: Genes::SOUND,
            population: 0,
            peak_population: 0,
            diet: Diet::default(),
            strain: None,
            sick: 0,
            fortunes: Default::default(),
        });
        wild.next_lineage += 1;
        self
    }

    /// Gives the last creature its heritage.
    pub fn of(mut self, lineage: LineageId, genes: Genes) -> Self {
        self.snapshot.strips[0].creatures.last_mut().unwrap().genome = Some((lineage, genes));
        self
    }

    /// Gives the last creature its condition.
    pub fn feeling(mut self, condition: Condition) -> Self {
        self.snapshot.strips[0]
            .creatures
            .last_mut()
            .unwrap()
            .condition = condition;
        self
    }

    /// A diamond or a boulder.
    pub fn thing(mut self, at: Hex, thing: Thing) -> Self {
        self.snapshot.strips[0].things.push((at, thing));
        self
    }

    pub fn all_rock(mut self, rock: u8) -> Self {
        self.snapshot.strips[0].rocks.fill(rock);
        self
    }

    pub fn at_minute(mut self, minute: u32) -> Self {
        self.snapshot.outline.minute = minute;
        self
    }

    pub fn build(self) -> World {
        restore(self.snapshot).unwrap()
    }

    pub fn after(self, minutes: u32) -> World {
        let mut world = self.build();
        play(&mut world, minutes);
        world
    }
}
