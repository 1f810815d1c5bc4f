//! What each input does.

use grows_sound::Effect;

use super::actions::Action;
use super::clerk::Chore;
use super::desk::{Conditions, Desk};
use super::navigation::Place;
use super::rewinding::RewindAction;
use super::{Input, names, pages};
use crate::text::Phrase;
use crate::{Event, ScreenPoint};

impl Desk {
    pub(super) fn take(&mut self, input: Input) {
        let point = |x: f32, y: f32| ScreenPoint {
            x: x.into(),
            y: y.into(),
        };
        match input {
            Input::Press { id } => {
                if let Some(action) = self.offered(id) {
                    if action.clicks() {
                        self.sound(Effect::Press);
                    }
                    self.perform(action);
                }
            }
            Input::Slide { id, position } => match self.offered(id) {
                Some(Action::Slide(dial)) => self.turn(dial, position),
                Some(Action::Rewind(RewindAction::Scrub)) => self.scrub(position),
                _ => {}
            },
            Input::LetGo { id } => {
                if let Some(Action::Rewind(action @ RewindAction::Scrub)) = self.offered(id) {
                    self.handle_rewind(action);
                }
            }
            Input::Edit { id, text } => {
                match (self.offered(id), self.places.last_mut(), &mut self.sketch) {
                    (Some(Action::EditName), Some(Place::Rename(renaming)), _) => {
                        renaming.text = names::bounded(&text)
                    }
                    (Some(Action::EditName), _, Some(sketch)) => {
                        sketch.name = names::bounded(&text)
                    }
                    (Some(Action::EditCode), ..) => self.type_code(&text),
                    _ => {}
                }
            }
            Input::Pasted { text } => self.paste_code(&text),
            Input::Back => self.go_back(),
            Input::Locate { across, down } if self.map_is_live() && !self.is_diving() => {
                let shared = &self.game.shared;
                shared.announce(|state| {
                    state.pursuit = None;
                    state.rig.locate(across.into(), down.into());
                });
            }
            Input::Locate { .. } => {}

            Input::Touch => self.gesture(Event::Touch),
            Input::Pan { by_x, by_y } => self.gesture(Event::Pan {
                by_px: point(by_x, by_y),
            }),
            Input::Fling {
                x_per_second,
                y_per_second,
            } => self.gesture(Event::Fling {
                px_per_second: point(x_per_second, y_per_second),
            }),
            Input::Pinch { x, y, factor } => self.gesture(Event::Pinch {
                focus_px: point(x, y),
                factor: factor.into(),
            }),
            Input::DoubleTap { x, y } => self.gesture(Event::DoubleTap { at_px: point(x, y) }),
            Input::Tap { x, y } => self.tap(point(x, y)),
            Input::Draw { x, y } => self.draw_to(point(x, y)),
            Input::EndStroke => self.end_stroke(),
            Input::CancelStroke => self.cancel_stroke(),
            Input::Thumb { id, x, y } => self.press_thumb(id, point(x, y)),
            Input::Lift { id } => self.game.send(Event::Lift { id }),

            Input::Resize {
                width_px,
                height_px,
                density,
            } => {
                for game in self.games() {
                    game.send(Event::Resize {
                        width_px,
                        height_px,
                        density: density.into(),
                    });
                }
            }
            Input::SetVisible { visible } => self.set_visible(visible),
            Input::SetConditions {
                hot,
                saving_battery,
                reduced_motion,
            } => {
                self.conditions = Conditions {
                    hot,
                    saving_battery,
                    reduced_motion,
                };
            }
            Input::Checkpoint => self.autosave(),
            Input::LowMemory => self.run_short_of_memory(),
            Input::Exported { problem: None } => self.tell(Phrase::Exported.into(), false),
            Input::Exported {
                problem: Some(cause),
            } => self.complain(Phrase::ExportFailed, &cause),
            Input::ImportFailed { problem } => self.complain(Phrase::ImportFailed, &problem),
        }
        // A finger that never lifts would hold the clock for good.
        if !(self.visible && self.shows_tray()) {
            self.cancel_stroke();
        }
    }

    /// Only what can be touched now counts, so a late or doubled press does nothing.
    fn offered(&self, id: u64) -> Option<Action> {
        pages::draw(self).actions.get(&id).copied()
    }

    pub(super) fn gesture(&mut self, event: Event) {
        if self.map_is_live() {
            self.cancel_stroke();
            self.practise(&event);
            self.game.send(event);
        }
    }

    pub(super) fn tap(&mut self, at_px: ScreenPoint) {
        if self.shows_tray() {
            self.draw_to(at_px);
            self.end_stroke();
        } else if self.map_is_live() && !self.is_diving() && self.places.pop().is_none() {
            self.errands.extend(self.haptic());
            self.gesture(Event::Tap { at_px });
        }
    }

    fn set_visible(&mut self, visible: bool) {
        self.visible = visible;
        if !visible {
            self.hold_the_dive();
            self.finish_deleting();
            self.direct_games();
            self.autosave();
        }
    }

    fn run_short_of_memory(&mut self) {
        if self.playing || self.awaits_a_world() {
            // A rewind holds a second world.
            self.game.send(Event::CancelRewind);
            self.game.send(Event::Pause);
            self.interrupt(Place::ShortOfMemory);
            self.autosave();
        } else {
            self.chores.push_back(Chore::Close);
        }
    }
}
