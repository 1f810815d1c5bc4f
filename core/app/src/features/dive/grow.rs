//! The page on which the cell's proteins are made and spent. The dive waits behind it.

use grows_quest::Light;
use grows_sim::dive::{Dive, Nutrient, Protein, Upgrade};

use super::purchase;
use crate::features::dive::DiveAction;
use crate::features::dive::hud::{pouch, protein_emblem};
use crate::features::dive::purchase::Purchase;
use crate::features::quests::goal_text;
use crate::features::tools::offered_tools;
use crate::framework::prelude::*;

/// Its upgrades keep the order that they had when it opened, so that none moves under a finger.
#[derive(Clone, Copy, Hash)]
pub(crate) struct GrowPage([Upgrade; 4]);

impl GrowPage {
    /// The upgrade that the story asks for comes first, and those that can go no higher last.
    pub(crate) fn new(cx: &Context) -> Self {
        let light = cx.session.quest().and_then(|it| it.view.light);
        let mut upgrades = Upgrade::ALL;
        upgrades.sort_by_key(|&it| {
            let is_wanted =
                [Some(Light::Buy(it)), Some(Light::Make(it.protein()))].contains(&light);
            let price = cx.session.dive.as_ref().and_then(|dive| dive.price(it));
            (price.is_none(), !is_wanted)
        });
        Self(upgrades)
    }
}

impl Route for GrowPage {
    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let page = ui.page(t!("cell-grow"), Vec::new());
        let Some(dive) = ui.cx.session.dive.as_deref() else {
            return page;
        };
        let unlocked = purchase::unlocked(dive, Upgrade::ALL);
        let proteins = Vec::from_iter(unlocked.into_iter().map(Upgrade::protein));
        let held = proteins.iter().map(|&it| held(dive, it)).collect();
        let mut nutrients = pouch(dive);
        for (gauge, nutrient) in nutrients.iter_mut().zip(Nutrient::ALL) {
            gauge.text =
                text::cell::amount(dive.cell().pouch[nutrient as usize], "nutrient", nutrient);
        }
        let mut rows = Vec::from([nutrients, held].map(|gauges| PageRow::Gauges { gauges }));
        rows.push(paragraph(t!("cell-upgrades-help")));
        let upgrades = purchase::unlocked(dive, self.0).into_iter();
        rows.extend(upgrades.map(|it| upgrade_card(ui, dive, it).into()));
        let belt = belt_cards(ui, dive);
        rows.extend((!belt.is_empty()).then(|| heading(t!("cell-belt"))));
        rows.extend(belt.into_iter().map(PageRow::from));
        rows.push(heading(t!("cell-proteins")));
        rows.push(paragraph(t!("cell-proteins-help")));
        rows.extend(proteins.iter().map(|&it| protein_card(ui, dive, it).into()));
        let swim_on = ui.leave(t!("cell-swim-on")).with_glyph(Glyph::Play);
        Page { rows, ..page }
            .with_portrait(cell_portrait(ui, dive))
            .with_actions([swim_on.primary()])
    }
}

/// What is left to gather, if anything.
fn gather(lacking: &[(Nutrient, u16)]) -> Option<String> {
    let amount = |&(it, count): &(Nutrient, u16)| text::cell::amount(count, "nutrient", it);
    let and = |first, second| t!("cell-and", first = first, second = second);
    let amounts = lacking.iter().map(amount).reduce(and)?;
    Some(t!("cell-lacking", amounts = amounts))
}

fn held(dive: &Dive, protein: Protein) -> Gauge {
    let name = text::name("protein", protein);
    let count = dive.cell().proteins[protein as usize];
    let Emblem { glyph, colour } = protein_emblem(protein);
    Gauge {
        label: t!("cell-held", name = name, count = count),
        glyph,
        text: text::cell::amount(count, "protein", protein),
        share: None,
        colour,
    }
}

fn cell_portrait(ui: &mut ScreenBuilder, dive: &Dive) -> Portrait {
    let swimmer = dive.cell();
    let level = t!("cell-level", level = swimmer.level());
    let most = swimmer.max_health();
    let health = t!("cell-health", health = swimmer.health, most = most);
    let goal = goal_text(ui.cx).map(|it| t!("quest-present-goal", goal = it));
    Portrait {
        picture: ui.picture(&swimmer.ranks, Image::Cell(swimmer.ranks)),
        label: t!("cell-your-cell"),
        lines: [level, health].into_iter().chain(goal).collect(),
    }
}

/// A card with no title yet. `about` comes before what is left to gather for it.
fn purchase_card(ui: &mut ScreenBuilder, dive: &Dive, purchase: Purchase, about: String) -> Card {
    let action = match purchase {
        Purchase::Upgrade(upgrade) => DiveAction::Buy(upgrade),
        Purchase::Egg => DiveAction::Lay,
        Purchase::Use(slot, _) => DiveAction::Use(slot),
    };
    let is_within_reach = purchase.is_within_reach(dive);
    let price = purchase.price(dive);
    let price = price.map(|(it, count)| text::cell::amount(count, "protein", it));
    let mut lines = vec![about];
    lines.extend(gather(&purchase.lacking(dive)));
    Card {
        id: is_within_reach.then(|| ui.offer(action)),
        lines,
        badge: price.unwrap_or_default(),
        is_faded: !is_within_reach,
        ..Card::default()
    }
}

fn upgrade_card(ui: &mut ScreenBuilder, dive: &Dive, upgrade: Upgrade) -> Card {
    let (rank, top) = (dive.cell().rank(upgrade), upgrade.top_rank());
    let standing = match upgrade {
        Upgrade::Size => t!("cell-level", level = rank),
        _ => t!("cell-rank", rank = rank, top = top),
    };
    let next = match dive.price(upgrade) {
        Some(_) => text::cell::next_rank(upgrade, rank),
        None if rank >= top => t!("cell-top-rank"),
        None => t!("cell-top-rank-here"),
    };
    let about = t!("cell-rank-and-next", rank = standing, next = next);
    Card {
        title: text::name("upgrade", upgrade),
        emblem: Some(protein_emblem(upgrade.protein())),
        ..purchase_card(ui, dive, Purchase::Upgrade(upgrade), about)
    }
}

fn belt_cards(ui: &mut ScreenBuilder, dive: &Dive) -> Vec<Card> {
    let mut cards = Vec::new();
    let colour = PLAIN_COLOUR;
    let emblem = |glyph| Some(Emblem { glyph, colour });
    if dive.rules().may_lay {
        let about = match dive.cell().egg {
            Some(_) => t!("cell-egg-waiting"),
            None => t!("cell-egg-help"),
        };
        cards.push(Card {
            title: t!("cell-egg"),
            emblem: emblem(Glyph::Egg),
            ..purchase_card(ui, dive, Purchase::Egg, about)
        });
    }
    for (slot, offer) in offered_tools(ui.cx) {
        let about = t!("cell-tool-help", price = text::quests::price(&offer.price));
        let card = purchase_card(ui, dive, Purchase::Use(slot, offer), about);
        cards.push(Card {
            title: slot.label(),
            emblem: emblem(slot.glyph()),
            badge: match offer.uses_left {
                Some(count @ 1..) => text::quests::uses_left(count),
                _ => card.badge,
            },
            ..card
        });
    }
    cards
}

fn protein_card(ui: &mut ScreenBuilder, dive: &Dive, protein: Protein) -> Card {
    let can_make = purchase::can_make(dive, protein);
    let mut lines = vec![text::cell::recipe(protein)];
    lines.extend(gather(&purchase::lacking(dive, protein, 1)));
    let count = dive.cell().proteins[protein as usize];
    Card {
        id: can_make.then(|| ui.offer(DiveAction::Make(protein))),
        title: text::name("protein", protein),
        lines,
        badge: t!("cell-have", count = count),
        emblem: Some(protein_emblem(protein)),
        is_faded: !can_make,
        ..Card::default()
    }
}
