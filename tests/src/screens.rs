//! Finds what can be pressed on a screen.

use grows_ui::{Card, Control, Page, PageRow, Screen};

pub fn cards(page: &Page) -> Vec<Card> {
    Vec::from_iter(page.rows.iter().flat_map(|row| match row {
        PageRow::Gallery { cards } => cards.clone(),
        PageRow::Entry { card } | PageRow::Branch { card, .. } => vec![card.clone()],
        _ => Vec::new(),
    }))
}

/// Those in front first.
pub fn controls(screen: &Screen) -> Vec<Control> {
    let mut all = Vec::new();
    if let Some(banner) = screen.banner.clone() {
        all.extend(banner.action);
    }
    if let Some(page) = screen.pages.last().cloned() {
        all.extend(page.actions.into_iter().chain(page.back));
        all.extend(page.rows.into_iter().flat_map(|row| match row {
            PageRow::Item { control } | PageRow::Toggle { control } => vec![control],
            PageRow::Choice { options, .. } => options,
            PageRow::Slider { lower, raise, .. } | PageRow::Timeline { lower, raise, .. } => {
                vec![lower, raise]
            }
            PageRow::Entry { card } | PageRow::Branch { card, .. } => Vec::from_iter(card.more),
            _ => Vec::new(),
        }));
    }
    if let Some(it) = screen.hud.clone() {
        match it.tray {
            Some(tray) => all.extend([tray.kinds, tray.tools, tray.actions].concat()),
            None => all.extend([it.views, it.slower, it.faster, it.pause, it.step, it.menu]),
        }
        all.extend(it.score);
        all.extend(it.shortcuts);
        all.extend(it.map_actions);
    }
    if let Some(it) = screen.dive.clone() {
        all.extend(it.recipes.into_iter().map(|it| it.make).chain(it.belt));
        all.extend(it.grow.into_iter().chain(it.surface).chain([it.menu]));
        all.extend(it.map_actions);
    }
    all.extend(screen.goal.clone().map(|it| it.control));
    all.extend(screen.line.clone().map(|it| it.skip));
    all
}

/// Of the card or else the control with these words.
pub fn id_of(screen: &Screen, label: &str) -> Option<u64> {
    let card = screen
        .pages
        .last()
        .into_iter()
        .flat_map(cards)
        .find(|it| it.title == label);
    card.and_then(|it| it.id)
        .or_else(|| Some(controls(screen).iter().find(|it| it.label == label)?.id))
}
