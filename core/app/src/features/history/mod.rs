//! The pages that explain a Wild world: its lineages, its charts and its chronicle.

mod charts;
mod chronicle;
mod lineage;
mod plot;
mod tree;

pub(crate) use lineage::LineagePage;

use crate::features::history::chronicle::chronicle_rows;
use crate::features::history::tree::lineages_rows;
use crate::framework::prelude::*;

/// One page with three tabs.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum HistoryPage {
    Lineages,
    Charts,
    Chronicle,
}

impl Route for HistoryPage {
    fn prepare(&self, cx: &Context) -> Vec<Effect> {
        effects![cx.routes.front::<Self>().map(|_| RouteChange::Pop)]
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let all = [Self::Lineages, Self::Charts, Self::Chronicle];
        let options = all.map(|it| ui.option(text::name("history", it), Visit(it), it == *self));
        let mut rows = vec![tabs(options)];
        if let Some(wild) = ui.cx.session.wild() {
            rows.extend(match self {
                Self::Lineages => lineages_rows(ui, wild),
                Self::Charts => charts::rows(&wild.history),
                Self::Chronicle => chronicle_rows(ui, wild),
            });
        }
        // Each tab has the same page id, so that the page does not slide in again when another is chosen.
        ui.page(t!("history-lineages"), rows)
            .with_title(text::name("history", self))
    }
}
