//! How the HUD shares a window of a given size. The core chooses, and each shell places its widgets to suit.

/// The part of the window that the HUD may use, inside any notch and system bars.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Room {
    pub width_dp: f32,
    pub height_dp: f32,
    /// The system's text is much larger than usual.
    pub has_large_text: bool,
}

/// A narrow window has one column. A wide one has a second for the card, which is a panel or a prompt.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Arrangement {
    pub is_wide: bool,
    /// The width of the column with the dashboard and the bar.
    pub main_width_dp: f32,
    pub card_width_dp: f32,
    pub tallest_card_dp: f32,
    /// Otherwise the card is at the bottom.
    pub is_card_at_top: bool,
    /// 0 if there is no room for the minimap.
    pub minimap_side_dp: f32,
    pub shows_legends: bool,
    /// The clock, the population and the score.
    pub shows_dashboard: bool,
    /// In a wide window the tray runs under both columns, unless it is no wider than the main one.
    pub tray_width_dp: f32,
    /// The tray's actions stand beside its tools, and not beneath them.
    pub is_tray_one_line: bool,
    pub dive: DiveArrangement,
}

/// Where a dive's buttons go, on the side that does not steer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum DiveArrangement {
    /// Beside the pad, with the goal beside the cell's health.
    Wide,
    /// In two rows along the bottom, in a window that is both narrow and low.
    Low,
    /// Above the pad, with the belt in two columns.
    Upright,
    /// Above the pad, with the belt in one column.
    Tall,
}
