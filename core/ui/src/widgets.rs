//! The small parts that HUDs and pages share.

use crate::Glyph;

/// Anything to press.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Control {
    /// For `Input::Press`. It stays the same for as long as the control means the same.
    pub id: u64,
    pub label: String,
    /// A second, quieter line.
    pub detail: String,
    pub glyph: Option<Glyph>,
    /// A small round picture before its label, on a tray's kinds and a choice's options.
    pub picture: Option<u64>,
    pub emphasis: Emphasis,
    pub enabled: bool,
    pub selected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Emphasis {
    Plain,
    Primary,
    Destructive,
}

/// An icon with a short text, and a bar or ring if there is a `share`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Gauge {
    /// What a screen reader says in place of it all.
    pub label: String,
    pub glyph: Glyph,
    pub text: String,
    /// From 0 to 1.
    pub share: Option<f32>,
    /// Of the icon and the bar, as 0xAARRGGBB.
    pub colour: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Stars {
    pub filled: u8,
    pub total: u8,
    /// What a screen reader says.
    pub label: String,
}

/// A colour scale between two labelled ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Legend {
    pub title: String,
    pub low_text: String,
    pub high_text: String,
    /// Evenly spaced, as 0xAARRGGBB.
    pub colours: Vec<u32>,
}

impl Control {
    pub fn with_glyph(mut self, glyph: Glyph) -> Self {
        self.glyph = Some(glyph);
        self
    }

    pub fn with_picture(mut self, picture: u64) -> Self {
        self.picture = Some(picture);
        self
    }

    pub fn with_detail(mut self, detail: impl Into<String>) -> Self {
        self.detail = detail.into();
        self
    }

    pub fn primary(self) -> Self {
        self.with_emphasis(Emphasis::Primary)
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        if is_primary { self.primary() } else { self }
    }

    pub fn destructive(self) -> Self {
        self.with_emphasis(Emphasis::Destructive)
    }

    fn with_emphasis(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    pub fn selected_if(self, selected: bool) -> Self {
        Self { selected, ..self }
    }
}
