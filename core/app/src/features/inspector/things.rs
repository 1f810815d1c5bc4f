//! What the inspector says of amoeba, diamonds, boulders and flies.

use grows_sim::{BOULDER_HITS, Colony, Thing};

use crate::framework::prelude::*;

/// Its name and its rows.
pub(super) fn describe(thing: Thing, colony: Option<&Colony>) -> (String, Vec<PageRow>) {
    let out_of = |label: String, part: u64, whole: u64| {
        let value = t!("inspector-out-of", part = part, whole = whole);
        gauge_row(label, value, share(part, whole))
    };
    let mut rows = Vec::new();
    let (name, about) = match thing {
        Thing::Amoeba => {
            if let Some(colony) = colony {
                let label = t!("inspector-colony-cells");
                rows.push(out_of(label, colony.cells.into(), colony.too_many.into()));
                rows.push(fact(t!("options-growth"), text::colony_pace(colony)));
            }
            (t!("thing-amoeba"), t!("thing-amoeba-text"))
        }
        Thing::Diamond => (t!("thing-diamond"), t!("thing-diamond-text")),
        Thing::Boulder { hits_left } => {
            let label = t!("inspector-wall-left");
            rows.push(out_of(label, hits_left.into(), BOULDER_HITS.into()));
            (t!("thing-boulder"), t!("thing-boulder-text"))
        }
        Thing::Firefly => (t!("thing-firefly"), t!("thing-firefly-text")),
        Thing::Butterfly => (t!("thing-butterfly"), t!("thing-butterfly-text")),
    };
    rows.push(paragraph(about));
    (name, rows)
}
