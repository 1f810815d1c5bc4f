//! The pages that explain a Wild world: who leads and why, who eats whom, its family tree, charts and chronicle.

mod charts;
mod chronicle;
mod food_web;
mod fortunes;
mod lineage;
mod plot;
mod ranking;
mod summary;
mod tree;

pub(crate) use lineage::LineagePage;
pub(crate) use summary::FastStretch;

use crate::framework::prelude::*;

/// One page with five tabs.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum HistoryPage {
    Lineages,
    FoodWeb,
    FamilyTree,
    Charts,
    Chronicle,
}

impl Route for HistoryPage {
    fn prepare(&self, cx: &Context) -> Vec<Effect> {
        effects![cx.routes.front::<Self>().map(|_| RouteChange::Pop)]
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let all = [
            Self::Lineages,
            Self::FoodWeb,
            Self::Chronicle,
            Self::FamilyTree,
            Self::Charts,
        ];
        let options = all.map(|it| ui.option(text::name("history", it), Visit(it), it == *self));
        let mut rows = vec![tabs(options)];
        if let Some(wild) = ui.cx.session.wild() {
            rows.extend(match self {
                Self::Lineages | Self::FamilyTree if wild.lineages.is_empty() => {
                    vec![paragraph(t!("history-no-lineages"))]
                }
                Self::Lineages => ranking::rows(ui, wild),
                Self::FoodWeb => food_web::rows(ui, wild),
                Self::FamilyTree => tree::rows(ui, wild),
                Self::Charts => charts::rows(wild),
                Self::Chronicle => chronicle::rows(ui, wild),
            });
        }
        // Each tab has the same page id, so that the page does not slide in again when another is chosen.
        ui.page(t!("history-lineages"), rows)
            .with_title(text::name("history", self))
    }
}
