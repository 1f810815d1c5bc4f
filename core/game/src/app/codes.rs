//! Sharing a world's code, and starting from one.

use super::Errand;
use super::clerk::Wanted;
use super::desk::Desk;
use super::navigation::Place;
use crate::text::Phrase;
use crate::{Settings, code};

/// The field shows this much of a text that holds no code.
const SHOWN_CHARS: usize = 200;

/// What has been typed or pasted.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct CodeEntry {
    pub text: String,
    pub revision: u32,
    /// The world, or a line on why there is none.
    pub world: Result<Settings, String>,
}

impl Default for CodeEntry {
    fn default() -> Self {
        Self {
            text: String::new(),
            revision: 0,
            world: Err(Phrase::CodeHelp.into()),
        }
    }
}

impl Desk {
    pub(super) fn share_code(&mut self) {
        let state = self.game.shared.lock();
        let (Some(reading), Some(current)) = (&state.reading, &self.current) else {
            return;
        };
        let message = match reading.wild.as_ref().is_some_and(|it| it.tools_used) {
            true => Phrase::CodeMessageAfterTools,
            false => Phrase::CodeMessage,
        };
        // The code comes first, so that a world named like a code cannot be taken for it.
        let code = code::encode(&reading.settings);
        let text = message.fill(&[("code", &code), ("name", &current.name)]);
        self.errands.push(Errand::ShareText { text });
    }

    pub(super) fn type_code(&mut self, typed: &str) {
        let world = self.world_in(typed);
        if let Some(Place::Code(entry)) = self.places.last_mut() {
            entry.text = typed.chars().take(SHOWN_CHARS).collect();
            entry.world = match typed.trim() {
                "" => CodeEntry::default().world,
                _ => world,
            };
        }
    }

    pub(super) fn paste_code(&mut self, pasted: &str) {
        let world = self.world_in(pasted);
        let text = match &world {
            Ok(settings) => code::encode(settings),
            Err(_) => pasted.chars().take(SHOWN_CHARS).collect(),
        };
        let entry = CodeEntry {
            text: text.replace(char::is_control, " "),
            revision: self.next_serial() as u32,
            world,
        };
        self.places.retain(|it| !matches!(it, Place::Code(_)));
        self.interrupt(Place::Code(entry));
    }

    fn world_in(&self, text: &str) -> Result<Settings, String> {
        let refusal = |cause: &dyn std::fmt::Display| Phrase::CodeRefused.fill(&[("cause", cause)]);
        let settings = code::decode(text).map_err(|cause| refusal(&cause))?;
        if self
            .capacity
            .holds(settings.mode(), super::sizes::cells_of(&settings))
        {
            Ok(settings)
        } else {
            Err(refusal(&Phrase::TooLargeForDevice.text()))
        }
    }

    pub(super) fn start_code(&mut self) {
        if let Some(Place::Code(CodeEntry {
            world: Ok(settings),
            ..
        })) = self.places.pop()
        {
            self.stop_opening();
            self.open(Wanted::New(settings), false);
        }
    }
}
