//! The names over the map.

use grows_session::{Labelled, SessionView};

use crate::framework::prelude::*;

pub(crate) fn labels(session: &SessionView) -> Vec<MapLabel> {
    Vec::from_iter(session.labels().into_iter().map(|label| {
        let (text, detail, colour) = match label.about {
            Labelled::Territory { name, colour, .. } => (name, String::new(), lineage_argb(colour)),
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
            colour,
        }
    }))
}
