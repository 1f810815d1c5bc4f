//! Random commands of the player's tools.

use std::ops::Range;

use grows_sim::{Command, Design, Disaster, FlyKind, Genes, Hex, MAX_BRUSH_RADIUS, Tool};
use proptest::prelude::*;

/// A few are out of range, and so are refused.
pub fn any_command(columns: Range<i32>, rows: Range<i32>) -> impl Strategy<Value = Command> {
    let place = (columns, rows).prop_map(|(column, row)| Hex::at(column, row));
    let tool = proptest::sample::select(vec![
        Tool::Egg { lineage: None },
        Tool::Creature { lineage: None },
        Tool::Creature { lineage: Some(2) },
        Tool::Warm,
        Tool::Chill,
        Tool::Rock(1),
        Tool::Rock(2),
        Tool::Boulder,
        Tool::WeakenWall,
        Tool::Amoeba,
        Tool::Amoeba,
        Tool::Fly(FlyKind::Firefly),
        Tool::Fly(FlyKind::Butterfly),
        Tool::Erase,
        Tool::Disaster(Disaster::Meteor),
        Tool::Disaster(Disaster::Fire),
        Tool::Disaster(Disaster::Plague),
        Tool::Disaster(Disaster::IceAge),
    ]);
    let design = (0..1u128 << 75).prop_map(|bits| Design {
        name: "Any".into(),
        genes: Genes::from_bits(bits).unwrap(),
        colour: None,
    });
    prop_oneof![
        20 => (tool, place.clone(), 0..=MAX_BRUSH_RADIUS)
            .prop_map(|(tool, at, radius)| Command::Brush { tool, at, radius }),
        2 => (design, place).prop_map(|(design, at)| Command::Release { design, at }),
        1 => Just(Command::Reseed),
        1 => (0..220_u16).prop_map(|percent| Command::SetSun { percent }),
        1 => (0..110_u8).prop_map(|percent| Command::SetMutation { percent }),
    ]
}
