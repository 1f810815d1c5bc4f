//! Worlds and files to test with. The tests of `grows-view` include this file too.

use std::fs;
use std::path::Path;

use grows_quest::{Quest, Run};
use grows_save::{Contents, Loaded, SaveError, SavePlace, SavedView};
use grows_scene::Viewpoint;
use grows_sim::{
    Cause, Command, Design, Entry, Event, FlyKind, Gene, Genes, Hex, Lineage, Origin, Restorer,
    Settings, Snapshot, Thing, Tool, Workers, World,
};
use grows_tests::forging::{Sections, taken_apart};

pub(crate) fn settings(pairs: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::default();
    for (key, value) in pairs {
        settings.set(key, value).unwrap();
    }
    settings
}

pub(crate) fn scattered(width: u32, height: u32) -> Settings {
    let (width, height) = (width.to_string(), height.to_string());
    settings(&[
        ("width", &width),
        ("height", &height),
        ("start", "scattered"),
    ])
}

pub(crate) fn played(mut world: World, minutes: u32) -> World {
    let workers = Workers::new(1).unwrap();
    for _ in 0..minutes {
        world.tick(&workers);
    }
    world
}

pub(crate) fn file_in(folder: impl AsRef<Path>) -> SavePlace {
    SavePlace::File(folder.as_ref().join("world.grows"))
}

pub(crate) fn bytes_of(contents: Contents<'_>) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    file_in(&folder).save(contents).unwrap();
    std::fs::read(file_in(&folder).path()).unwrap()
}

pub(crate) fn load_bytes(bytes: &[u8]) -> Result<Loaded, SaveError> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(file_in(&folder).path(), bytes).unwrap();
    file_in(&folder).load()
}

pub(crate) fn harvest() -> Quest {
    Quest::find("harvest").unwrap()
}

pub(crate) fn first_chapter() -> Quest {
    Quest::chapters().next().unwrap()
}

pub(crate) const DESIGN_NAME: &str = "Moss cow 🌱";

pub(crate) fn design_genes() -> Genes {
    let numbered = Gene::ALL.into_iter().zip(1..=12);
    numbered.fold(Genes::SOUND, |genes, (gene, value)| genes.with(gene, value))
}

pub(crate) fn every_event() -> Vec<Event> {
    use Cause::*;
    let mut events = vec![
        Event::FirstLevel {
            level: 9,
            lineage: 1,
        },
        Event::FirstWall { level: 1 },
        Event::HighWallFell { level: 3 },
        Event::LineageBorn { lineage: 1 },
        Event::LineageEnded { lineage: 2 },
        Event::NewLeader { lineage: 3 },
        Event::ColonyArose,
        Event::ColonyPetrified { cells: 204 },
        Event::ColonyCrystallised { cells: 31 },
        Event::Crash { percent_lost: 61 },
    ];
    let causes = [Hunger, Cold, Darkness, Blasts, Player, NeverLived];
    events.extend(causes.map(|cause| Event::Extinction { cause }));
    events
}

pub(crate) fn restored(snapshot: Snapshot) -> World {
    let mut restorer = Restorer::new(snapshot.outline).unwrap();
    for strip in snapshot.strips {
        restorer.add(strip).unwrap();
    }
    restorer.finish().unwrap()
}

/// Adds one of everything that a Wild save can hold, whatever the world has come to by itself.
pub(crate) fn furnished(mut world: World) -> World {
    let in_top_row = |tool, column| Command::Brush {
        tool,
        at: Hex::at(column, 0),
        radius: 0,
    };
    let design = Design {
        name: DESIGN_NAME.into(),
        genes: design_genes(),
        colour: None,
    };
    let at = Hex::at(world.width() as i32 / 2, world.height() as i32 - 1);
    let tools = [
        Tool::Amoeba,
        Tool::Boulder,
        Tool::Fly(FlyKind::Firefly),
        Tool::Fly(FlyKind::Butterfly),
        Tool::Egg { lineage: None },
    ];
    let mut commands = vec![
        Command::Release { design, at },
        Command::SetSun { percent: 130 },
        Command::SetMutation { percent: 77 },
        in_top_row(Tool::Erase, 0),
    ];
    for (tool, column) in tools.into_iter().zip((2..).step_by(2)) {
        commands.extend([in_top_row(Tool::Erase, column), in_top_row(tool, column)]);
    }
    for command in commands {
        world.apply(&command).unwrap();
    }

    let mut snapshot = world.snapshot();
    snapshot.strips[0]
        .things
        .insert(0, (Hex::at(0, 0), Thing::Diamond));
    let wild = snapshot.outline.wild.as_mut().unwrap();
    let ended = Lineage {
        id: wild.next_lineage,
        parent: Some(wild.lineages[0].id),
        origin: Origin::Split,
        ended_at: Some(world.minute()),
        population: 0,
        ..wild.lineages[0].clone()
    };
    wild.lineages.push(ended);
    wild.next_lineage += 1;
    let entries = every_event()
        .into_iter()
        .zip(1..)
        .map(|(event, number)| Entry {
            number,
            minute: world.minute(),
            at: (number % 2 == 0).then_some(at),
            event,
        });
    wild.chronicle = entries.collect();
    restored(snapshot)
}

pub(crate) fn wild_map(width: u32, height: u32) -> Settings {
    settings(&[
        ("mode", "wild"),
        ("width", &width.to_string()),
        ("height", &height.to_string()),
        ("start", "scattered"),
    ])
}

pub(crate) fn sections() -> Sections {
    let settings = settings(&[("width", "14"), ("height", "12"), ("cradles", "1")]);
    sections_of(&played(World::generate(&settings), 200))
}

pub(crate) fn wild_sections() -> Sections {
    sections_of(&furnished(played(World::generate(&wild_map(14, 9)), 70)))
}

pub(crate) fn sections_of(world: &World) -> Sections {
    let view = SavedView {
        viewpoint: Viewpoint::opening(world),
        paused: true,
    };
    taken_apart(&bytes_of(Contents::of(world, Some(view))))
}

pub(crate) fn quest_sections(quest: Quest) -> Sections {
    let (run, world) = Run::begin(quest);
    taken_apart(&bytes_of(Contents::of(&world, None).with_quest(&run)))
}

pub(crate) fn place_of(sections: &Sections, wanted: &[u8; 4]) -> usize {
    sections.iter().position(|(tag, _)| tag == wanted).unwrap()
}

pub(crate) fn slot_in(folder: impl AsRef<Path>) -> SavePlace {
    SavePlace::Slot {
        folder: folder.as_ref().join("saves"),
        slot: 7,
    }
}

pub(crate) fn save_minute(place: &SavePlace, minute: u32) -> Result<(), SaveError> {
    place.save(Contents::of(
        &played(World::generate(&scattered(12, 12)), minute),
        None,
    ))
}

pub(crate) fn damage(place: &SavePlace) {
    let mut bytes = fs::read(place.path()).unwrap();
    let in_the_rows = bytes.len() - 40;
    bytes[in_the_rows] ^= 1;
    fs::write(place.path(), bytes).unwrap();
}
