//! The section that the player's cell adds to format 1, and the stored form of its moves.
//!
//! The order of these fields and variants is the file format: never change it.

use grows_sim::dive as live;

use crate::SaveError;
use crate::container::Tag;
use crate::stored_wild::{Direction, Hex, Thing};
use crate::twin::{Twin, twin_enum, twin_struct};

/// Holds a `DiveState`. It follows Wild's state, in a world whose player has dived.
pub(super) const STATE: Tag = *b"DIVE";

twin_struct! { DiveState {
    steps: u64,
    cell: Swimmer,
    rules: Rules,
    tally: Tally,
    middle_grid: GridPlace,
    orbs: Vec<(Point, Orb)>,
    nutrient_field: NutrientField,
    sight: Sight,
    minute_steps: u32,
    deeds: Vec<Deed>,
    deeds_done: u64,
    strike: Option<Strike>,
    truce_steps: u16,
}}

impl Twin for (Point, Orb) {
    type Live = (live::Point, live::Orb);

    fn of((centre, orb): &Self::Live) -> Self {
        (Twin::of(centre), Twin::of(orb))
    }

    fn live(self) -> Result<Self::Live, SaveError> {
        Ok((self.0.live()?, self.1.live()?))
    }
}

twin_struct! { Point {
    x: i32,
    y: i32,
}}

twin_struct! { GridPlace {
    x: i32,
    y: i32,
}}

twin_struct! { Swimmer {
    at: Point,
    velocity: Point,
    heading: Point,
    ranks: [u8; 4],
    health: u16,
    pouch: [u16; 4],
    proteins: [u16; 4],
    home: Point,
    egg: Option<Point>,
    is_awake: bool,
    is_absorbing: bool,
    is_cold: bool,
    chill: u8,
    dead_steps: u16,
    safe_steps: u16,
    mood: Mood,
    glad_steps: u8,
    task: Option<Task>,
}}

twin_enum! { Mood {
    Calm,
    Eager,
    Happy,
    Afraid,
    Hurt,
    Cold,
    Straining,
    Angry,
    Asleep,
}}

twin_struct! { Task {
    kind: TaskKind,
    at: Point,
    percent: u8,
    steps: u16,
}}

twin_enum! { TaskKind {
    Gnawing,
    Combining,
    TooHard { drill_rank: u8 },
}}

twin_struct! { Rules {
    richness_percent: u16,
    rivals_per_grid: u8,
    rival_levels: (u8, u8),
    damage_percent: u16,
    has_cold: bool,
    may_combine: bool,
    may_lay: bool,
    top_ranks: [u8; 4],
}}

twin_struct! { Tally {
    absorbed: [u32; 4],
    made: [u32; 4],
    engulfed: u32,
    rivals_engulfed: u32,
    highest_engulfed: u8,
    combined: u32,
    diamonds: u32,
    eggs_laid: u32,
    hatched: u32,
    walls_felled: [u32; 8],
    dodged: u32,
    hits: u32,
    deaths: u32,
    grids_crossed: u32,
    swum_units: u64,
    cold_steps: u32,
    huddled_steps: u32,
}}

twin_struct! { Orb {
    slot: Option<u64>,
    seed: u32,
    born_step: u64,
    was_at: Point,
    drive: Point,
    nature: Nature,
}}

twin_enum! { Nature {
    Cell,
    Mote(nutrient: Nutrient),
    Rival(mind: Mind),
}}

twin_enum! { Nutrient {
    Sugar,
    Salt,
    Amino,
    Iron,
}}

twin_struct! { Mind {
    level: u8,
    mood: Mood,
    goal: Point,
    sated_steps: u16,
}}

twin_struct! { NutrientField {
    seed: u64,
    taken: Vec<Taken>,
    springs: Vec<Spring>,
    lairs: Vec<Lair>,
}}

twin_struct! { Taken {
    slot: u64,
    until_minute: u32,
}}

twin_struct! { Spring {
    at: Hex,
    nutrient: Nutrient,
    count: u8,
}}

twin_struct! { Lair {
    at: Hex,
    level: u8,
}}

twin_struct! { Sight {
    around: Hex,
    minute: u32,
    sun_percent: u8,
    deeds_done: u64,
    left: i32,
    top: i32,
    columns: u16,
    spots: Vec<Spot>,
    creatures: Vec<SeenCreature>,
    walls: Vec<SeenWall>,
    emptied: Vec<Hex>,
}}

twin_struct! { Spot {
    blocked: u8,
    rock: u8,
    warmth_percent: u8,
    thing: Option<Thing>,
}}

twin_struct! { SeenCreature {
    id: u64,
    cell: Hex,
    level: u8,
    head: Direction,
    has_moved: bool,
}}

twin_struct! { SeenWall {
    cell: Hex,
    way: Direction,
    key: u64,
    level: u8,
    left_permille: u16,
}}

twin_enum! { Deed {
    Engulf { id: u64, cell: Hex },
    Bite { cell: Hex, thing: Thing },
    Wear { cell: Hex, way: Direction, key: u64, permille: u16 },
}}

twin_struct! { Strike {
    kind: StrikeKind,
    attacker: u64,
    from: Point,
    at: Point,
    radius: i32,
    steps_left: u16,
    damage: u16,
}}

twin_enum! { StrikeKind {
    Bite,
    Spark,
    Ram,
}}

twin_enum! { Move {
    Swim(steps: Vec<Steering>),
    Make(protein: Protein),
    Buy(upgrade: Upgrade),
    Lay,
    Pay { protein: Protein, count: u16 },
    Sleep,
    Wake,
}}

twin_struct! { Steering {
    x: i8,
    y: i8,
    mouth: Mouth,
}}

twin_enum! { Mouth {
    Shut,
    Open,
    Auto,
}}

twin_enum! { Protein {
    Motor,
    Shell,
    Growth,
    Enzyme,
}}

twin_enum! { Upgrade {
    Speed,
    Membrane,
    Size,
    Drill,
}}
