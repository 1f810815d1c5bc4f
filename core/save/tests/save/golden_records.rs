//! The golden save of the sections that hold fortunes, disasters and their marks.

use grows_save::{Contents, SavePlace};
use grows_sim::{CellLook, Command, Disaster, Event, Genes, Hex, Loss, MarkKind, Tool, World};
use grows_tests::golden;
use grows_tests::staging::{play, world};

const LOOK: CellLook = CellLook {
    colour: 9,
    genes: Genes::SOUND,
};

fn stricken() -> World {
    let mut world = world(
        "mode=wild width=32 height=32 levels=1 start=scattered density=20 seed=5 hatch_time=4",
    );
    let strike = |world: &mut World, tool, column, row| {
        world
            .apply(&Command::Brush {
                tool,
                at: Hex::at(column, row),
                radius: 1,
            })
            .unwrap();
    };
    play(&mut world, 400);
    strike(&mut world, Tool::Disaster(Disaster::Meteor), 4, 4);
    play(&mut world, 1500);
    for (kind, column, row) in [
        (Disaster::Plague, 24, 8),
        (Disaster::IceAge, 6, 26),
        (Disaster::Fire, 22, 22),
    ] {
        strike(&mut world, Tool::Disaster(kind), column, row);
    }
    strike(&mut world, Tool::Warm, 4, 4);
    world.apply(&Command::SetCellLook(Some(LOOK))).unwrap();
    play(&mut world, 20);
    world
}

#[test]
fn the_golden_save_of_disasters_keeps_them_under_way_with_their_marks_and_tolls() {
    let name = "format-2-disasters.grows";
    golden::make_if_missing(name, |path| {
        SavePlace::File(path)
            .save(Contents::of(&stricken(), None))
            .unwrap()
    });
    let mut world = SavePlace::File(golden::path(name)).load().unwrap().world;
    assert_eq!(
        Vec::from_iter(world.disasters().iter().map(|it| it.kind)),
        [Disaster::Plague, Disaster::IceAge, Disaster::Fire]
    );
    assert!(
        MarkKind::ALL
            .iter()
            .all(|&kind| world.marks_in_rows(0..32).any(|it| it.kind == kind))
    );
    assert!(
        world
            .lineages()
            .iter()
            .any(|it| it.fortunes.last_day().lost_to(Loss::Fire) > 0)
    );
    assert_eq!(world.cell_look(), Some(LOOK));
    let aftermaths = |world: &World| {
        world
            .chronicle()
            .iter()
            .filter(|it| matches!(it.event, Event::Aftermath { .. }))
            .count()
    };
    assert_eq!(aftermaths(&world), 1);
    play(&mut world, 1440);
    assert!(aftermaths(&world) >= 4);
}
