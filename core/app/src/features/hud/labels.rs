//! The names over the map.

use grows_session::{Labelled, SessionView};

use crate::framework::prelude::*;

/// A lineage is labelled as sick once one in this many is, which explains the spores over its land.
const SICK_DIVISOR: u64 = 5;

/// A deep blue or red is hard to read in small letters.
fn lightened(argb: u32) -> u32 {
    u32::from_be_bytes(argb.to_be_bytes().map(|it| it + (u8::MAX - it) / 4))
}

pub(crate) fn labels(session: &SessionView) -> Vec<MapLabel> {
    Vec::from_iter(session.labels().into_iter().map(|label| {
        let (text, detail, colour) = match label.about {
            Labelled::Territory {
                lineage,
                name,
                colour,
            } => {
                let lineage = session.wild().and_then(|it| it.lineage(lineage));
                let is_sick = lineage.is_some_and(|it| it.sick * SICK_DIVISOR > it.population);
                let detail = if is_sick {
                    t!("history-sick")
                } else {
                    String::new()
                };
                (name, detail, lineage_argb(colour))
            }
            Labelled::Design {
                name,
                colour,
                creatures,
                ..
            } => {
                let text = t!("name-and-count", name = name, count = creatures);
                (text, String::new(), lineage_argb(colour))
            }
            Labelled::Colony(it) => (
                t!("colony-label", cells = it.cells),
                text::colony_pace(&it),
                argb(grows_scene::thing_colour(grows_sim::Thing::Amoeba)),
            ),
        };
        MapLabel {
            id: label.key,
            x: label.at_px.x as f32,
            y: label.at_px.y as f32,
            text,
            detail,
            colour: lightened(colour),
        }
    }))
}
