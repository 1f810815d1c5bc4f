//! The words that explain a Wild world: its lineages, its charts and its chronicle.

use std::cmp::Reverse;

use grows_sim::{Cause, Event, Gene, Genes, Lineage, LineageId};

use super::number;

/// A gene this high shapes a creature's life.
const STRONG: u8 = 6;
/// A habit this near either end of its range is worth a word.
const NEAR_AN_END: u8 = 4;

phrases! { pub(crate) AnnalPhrase:
    Lineages "Lineages",
    Charts "Charts",
    Chronicle "Chronicle",

    Population "Population",
    FamilyTree "Family tree",
    OneLiving "1 lineage is alive.",
    ManyLiving "{count} lineages are alive.",
    OneLeftOut "1 lesser lineage that died out is not shown.",
    ManyLeftOut "{count} lesser lineages that died out are not shown.",
    NoLineages "No lineage has lived here yet.",
    Others "Others",
    AtHome "{way} · {habitat}",
    DiedOutAt "Died out: {clock}",
    DescendsFrom "Split from {name}",
    YourDesign "Your design",
    Leader "The leading lineage",

    Forgotten "This lineage died out so long ago that nothing more is known of it.",
    BodyOf "The body of {name}",
    OnlyEggs "Only eggs are left",
    ShareOfLife "Share of all creatures",
    Peak "Most ever alive",
    Home "Home",
    HomeHelp "It gets full sun on its own rock, and half elsewhere.",
    Territory "Territory",
    TerritoryCells "About {count} cells",
    NoTerritory "None",
    Founded "Founded",
    SplitOff "Split off",
    Released "Released",
    Lasted "Lasted",
    Evolution "How it has evolved",
    Unchanged "Its genes are much as they began.",
    GeneRose "Up from {from} to {to} of {most}",
    GeneFell "Down from {from} to {to} of {most}",
    Parent "Split from",
    Offshoots "Offshoots",
    GoToIt "Go to it",
    GoToBirthplace "Go to its birthplace",
    DesignFromIt "Design from it",

    TooEarly "Charts appear once the world has run for a little while.",
    ChartSummary "From {first} at {start} to {last} at {end}. The highest is {peak}.",
    Averaged "{title}, daily average",
    Levels "Creatures by level",
    Level "Level {level}",
    Energy "Energy in creatures",
    WallsFallen "Walls brought down",
    WallsStanding "Walls still standing",
    Eggs "Eggs",
    Things "Amoeba, diamonds and boulders",
    Amoeba "Amoeba",
    Diamonds "Diamonds",
    Boulders "Boulders",
    SeriesSummary "{label}: {summary}",

    NothingYet "Nothing has happened yet. Firsts and disasters will be written here.",
    TapToGo "Tap an event to go to where it happened.",
    First "First",
    NewLineage "New lineage",
    Disaster "Disaster",
    About "About {name}",
    Nameless "A forgotten lineage",
    FirstLevel "{name} reached level {level} before any other.",
    FirstWall "The first level {level} wall fell.",
    GreatWallFell "A great wall of level {level} came down.",
    LineageArose "{name} arose.",
    LineageSplit "{name} split from {parent}.",
    LineageReleased "You released {name}.",
    LineageEnded "{name} died out.",
    NewLeader "{name} took the lead.",
    ColonyArose "An amoeba colony appeared.",
    ColonyPetrified "A colony grew too big, and its {count} cells turned to boulders.",
    ColonyCrystallised "A colony was penned in, and turned to {count} diamonds.",
    CellCrystallised "A speck of amoeba was penned in, and turned to a diamond.",
    Crash "The population crashed by {percent}% in a day.",
    Extinction "All life died out. {why}",

    Hunger "The last creatures spent more than they could find, and starved.",
    HungerAdvice "A brighter sun or a plainer body would help.",
    Cold "The ground drew the heat out of the last creatures.",
    ColdAdvice "Warmer ground or thicker fur would help.",
    Darkness "The sun was too dim to live on.",
    DarknessAdvice "Turn it up before life begins again.",
    Blasts "The last creatures were caught in blasts.",
    BlastsAdvice "Keep flies away from amoeba, where they explode.",
    Player "Your tools removed the last of it.",
    PlayerAdvice "An undo will bring it back.",
    NeverLived "This world began with nothing alive in it.",
    NeverLivedAdvice "Sow some life, or release a design.",
    Sentences "{first} {second}",

    WayOfLife "{adjective} {noun}",
    Leafy "Leafy",
    Furry "Furry",
    LongNosed "Long-nosed",
    Armoured "Armoured",
    Fanged "Fanged",
    SharpEyed "Sharp-eyed",
    Horned "Horned",
    Restless "Restless",
    Settled "Settled",
    Sunbather "sunbather",
    Winterer "winterer",
    Grazer "grazer",
    Shellback "shellback",
    Hunter "hunter",
    Scout "scout",
    Miner "miner",
    Generalist "generalist",

    LivesByLeaves "It lives on sunlight, which its leaves catch best on meadow and in summer.",
    LivesByFur "Its fur keeps out the cold of frost and of winter.",
    LivesByTrunk "It grazes moss as it goes, and a long enough trunk takes amoeba too.",
    LivesByArmour "Its armour turns away bites and the sharp scree of flint.",
    LivesByJaws "It hunts other creatures with its jaws.",
    LivesByEyes "Its eyes find the food and the danger beside it.",
    LivesByHorn "It digs ore from flint, walls and boulders with its horn.",
    LivesPlainly "Its body is plain and cheap to keep, and it gets by on sunlight.",
    Sits "It seldom moves, and saves its energy.",
    Roams "It is always on the move.",
    Flees "It runs from anything bigger.",
    LaysEarly "It lays as soon as it can.",
    LaysLate "It lays only when it is well fed.",
    GrowsTo "It grows to level {level}.",
}

/// One sentence on what happened. `lineages` gives the names.
pub fn event(event: &Event, lineages: &[Lineage]) -> String {
    use AnnalPhrase as Words;
    let find = |id: LineageId| lineages.iter().find(|it| it.id == id);
    let name = |id| find(id).map_or(Words::Nameless.text(), |it| &it.name);
    let of_cells = |words: Words, cells: u32| words.fill(&[("count", &number(cells.into()))]);
    match *event {
        Event::FirstLevel { level, lineage } => {
            Words::FirstLevel.fill(&[("name", &name(lineage)), ("level", &level)])
        }
        Event::FirstWall { level } => Words::FirstWall.fill(&[("level", &level)]),
        Event::GreatWallFell { level } => Words::GreatWallFell.fill(&[("level", &level)]),
        Event::LineageBorn { lineage } => {
            let born = find(lineage);
            let parent = born.and_then(|it| find(it.parent?));
            let words = match born.map(|it| it.origin) {
                Some(grows_sim::Origin::Designed) => Words::LineageReleased,
                _ if parent.is_some() => Words::LineageSplit,
                _ => Words::LineageArose,
            };
            let parent = parent.map_or("", |it| &it.name);
            words.fill(&[("name", &name(lineage)), ("parent", &parent)])
        }
        Event::LineageEnded { lineage } => Words::LineageEnded.fill(&[("name", &name(lineage))]),
        Event::NewLeader { lineage } => Words::NewLeader.fill(&[("name", &name(lineage))]),
        Event::ColonyArose => Words::ColonyArose.into(),
        Event::ColonyPetrified { cells } => of_cells(Words::ColonyPetrified, cells),
        Event::ColonyCrystallised { cells: 1 } => Words::CellCrystallised.into(),
        Event::ColonyCrystallised { cells } => of_cells(Words::ColonyCrystallised, cells),
        Event::Crash { percent_lost } => Words::Crash.fill(&[("percent", &percent_lost)]),
        Event::Extinction { cause } => {
            Words::Extinction.fill(&[("why", &why_and_advice(cause).0.text())])
        }
    }
}

/// Why life died out, and what would help.
pub fn extinction(cause: Cause) -> String {
    let (why, advice) = why_and_advice(cause);
    joined(why.into(), advice.into())
}

fn why_and_advice(cause: Cause) -> (AnnalPhrase, AnnalPhrase) {
    use AnnalPhrase as Words;
    match cause {
        Cause::Hunger => (Words::Hunger, Words::HungerAdvice),
        Cause::Cold => (Words::Cold, Words::ColdAdvice),
        Cause::Darkness => (Words::Darkness, Words::DarknessAdvice),
        Cause::Blasts => (Words::Blasts, Words::BlastsAdvice),
        Cause::Player => (Words::Player, Words::PlayerAdvice),
        Cause::NeverLived => (Words::NeverLived, Words::NeverLivedAdvice),
    }
}

/// The words for a body part that a creature lives by.
struct Part {
    adjective: AnnalPhrase,
    noun: AnnalPhrase,
    sentence: AnnalPhrase,
}

/// The strongest first.
fn strong_parts(genes: Genes) -> impl Iterator<Item = Part> {
    use AnnalPhrase::*;
    let mut parts = [
        (Gene::Jaws, Fanged, Hunter, LivesByJaws),
        (Gene::Horn, Horned, Miner, LivesByHorn),
        (Gene::Trunk, LongNosed, Grazer, LivesByTrunk),
        (Gene::Leaves, Leafy, Sunbather, LivesByLeaves),
        (Gene::Fur, Furry, Winterer, LivesByFur),
        (Gene::Armour, Armoured, Shellback, LivesByArmour),
        (Gene::Eyes, SharpEyed, Scout, LivesByEyes),
    ];
    // Stable, so that a tie goes to the part that says more about how it feeds.
    parts.sort_by_key(|part| Reverse(genes.get(part.0)));
    let strong = parts
        .into_iter()
        .filter(move |part| genes.get(part.0) >= STRONG);
    strong.map(|(_, adjective, noun, sentence)| Part {
        adjective,
        noun,
        sentence,
    })
}

/// Two words for how a creature with these genes lives, such as "Armoured miner".
pub fn way_of_life(genes: Genes) -> String {
    let mut parts = strong_parts(genes);
    let noun = parts.next().map_or(AnnalPhrase::Generalist, |it| it.noun);
    let adjective = match parts.next() {
        Some(second) => second.adjective,
        None if genes.get(Gene::Restlessness) > Gene::MAX / 2 => AnnalPhrase::Restless,
        None => AnnalPhrase::Settled,
    };
    AnnalPhrase::WayOfLife.fill(&[("adjective", &adjective.text()), ("noun", &noun.text())])
}

/// The same in a paragraph.
pub fn life_story(genes: Genes) -> String {
    use AnnalPhrase as Words;
    let mut sentences = Vec::from_iter(strong_parts(genes).take(3).map(|it| it.sentence));
    if sentences.is_empty() {
        sentences.push(Words::LivesPlainly);
    }
    let is_low = |gene| genes.get(gene) < NEAR_AN_END;
    let is_high = |gene| genes.get(gene) > Gene::MAX - NEAR_AN_END;
    let habits = [
        is_low(Gene::Restlessness).then_some(Words::Sits),
        is_high(Gene::Restlessness).then_some(Words::Roams),
        is_high(Gene::Caution).then_some(Words::Flees),
        is_low(Gene::Thrift).then_some(Words::LaysEarly),
        is_high(Gene::Thrift).then_some(Words::LaysLate),
    ];
    sentences.extend(habits.into_iter().flatten());
    let size = Words::GrowsTo.fill(&[("level", &genes.adult_level())]);
    sentences
        .into_iter()
        .rfold(size, |rest, it| joined(it.into(), rest))
}

fn joined(first: String, second: String) -> String {
    AnnalPhrase::Sentences.fill(&[("first", &first), ("second", &second)])
}

pub(crate) fn counted(count: u64, one: AnnalPhrase, other: AnnalPhrase) -> String {
    if count == 1 { one } else { other }.fill(&[("count", &number(count))])
}
