//! Chooses how the HUD is laid out. What has no room is left out, the least needed first.

use crate::framework::prelude::*;

/// Between the parts of the HUD, and around them.
const GAP_DP: f32 = 8.0;
/// Room for the bar, a gap and the narrowest card.
const TWO_COLUMNS_DP: f32 = 612.0;
const BAR_DP: f32 = 344.0;

pub(crate) fn arrange(
    room: Room,
    hud: Option<&Hud>,
    pages: &[Page],
    has_goal: bool,
    has_line: bool,
) -> Arrangement {
    let [width, height] = [room.width_dp, room.height_dp].map(|side| match side.is_finite() {
        true => (side - 2.0 * GAP_DP).max(0.0),
        false => 0.0,
    });
    let is_card = |it: &&Page| matches!(it.layout, PageLayout::Panel | PageLayout::Prompt);
    let card = pages.iter().rfind(is_card);
    let has_panel = card.is_some_and(|it| it.layout == PageLayout::Panel);
    let has_tray = hud.is_some_and(|it| it.tray.is_some());
    let is_wide = width >= TWO_COLUMNS_DP;
    let (main_width_dp, card_width_dp) = if is_wide {
        let card_width = (width / 2.0 - 40.0).clamp(260.0, 400.0);
        (BAR_DP.min(width - card_width - GAP_DP), card_width)
    } else {
        (width, width)
    };

    // Over the tray, a prompt would cover the ground that it asks the player to draw on.
    let is_card_at_top = has_tray && !is_wide && card.is_some() && !has_panel;
    // In one column, a card leaves the upper part of the map in view.
    let card_share = match card {
        _ if is_wide => 1.0,
        _ if room.has_large_text && has_tray => 0.5,
        _ if room.has_large_text => 0.62,
        _ if is_card_at_top => 0.32,
        Some(page) if page.portrait.is_some() => 0.52,
        _ => 0.44,
    };
    let least_card_dp = if is_card_at_top { 200.0 } else { 260.0 };

    // A panel needs the whole height of its column.
    let tray_width_dp = match has_panel {
        true => main_width_dp,
        false => width.min(1000.0),
    };
    let is_crowded = has_tray && has_line && height < if is_wide { 500.0 } else { 700.0 };
    let shows_minimap = (card.is_none() || height >= 900.0) && !is_card_at_top && !is_crowded;
    let least_height_for_dashboard = match (has_tray, card.is_some() || has_goal) {
        (true, _) => 520.0,
        (false, true) => 440.0,
        (false, false) => 0.0,
    };
    Arrangement {
        is_wide,
        main_width_dp,
        card_width_dp,
        tallest_card_dp: (height * card_share).max(least_card_dp).min(height),
        is_card_at_top,
        minimap_side_dp: match room.width_dp.min(room.height_dp) {
            _ if !shows_minimap => 0.0,
            600.0.. => 152.0,
            _ => 92.0,
        },
        shows_legends: if is_wide {
            !has_tray || height >= 500.0
        } else {
            card.is_none()
        },
        shows_dashboard: is_wide || height >= least_height_for_dashboard,
        tray_width_dp,
        is_tray_one_line: tray_width_dp >= 540.0,
        dive: match (room.width_dp, room.height_dp) {
            (560.0.., _) => DiveArrangement::Wide,
            (_, 740.0..) => DiveArrangement::Tall,
            (_, 540.0..) => DiveArrangement::Upright,
            _ => DiveArrangement::Low,
        },
    }
}
