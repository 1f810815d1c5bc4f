//! The virtual joystick and keys, turned into one step's steering.

use glam::DVec2;
use grows_scene::Stick;
use grows_sim::dive::{Mouth, Steering};

use crate::camera::CameraController;

/// A thumb this far from the stick's base asks for full speed, and any further drags the base along.
const RIM_DP: f64 = 44.0;
const DEAD_ZONE_DP: f64 = 6.0;
/// The idle joystick's inset from the side and the bottom of the screen.
const RESTING_DP: DVec2 = DVec2::new(95.0, 140.0);
/// Bounds the list even if a shell fails to report lifted fingers.
const MOST_HOLDING_FINGERS: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hands {
    /// The screen's left half steers, and its right half absorbs.
    #[default]
    SteerLeft,
    SteerRight,
    /// A finger anywhere steers, and the cell absorbs by itself.
    One,
}

#[derive(Default)]
pub(crate) struct Thumbs {
    stick: Option<HeldStick>,
    /// The fingers that are holding "absorb". Each keeps that role wherever it slides.
    holding: Vec<u32>,
    keyed_way: DVec2,
    is_key_held: bool,
    has_steered: bool,
}

struct HeldStick {
    id: u32,
    base_px: DVec2,
    thumb_px: DVec2,
}

impl Thumbs {
    pub(crate) fn put(
        &mut self,
        id: u32,
        thumb_px: DVec2,
        hands: Hands,
        control: &CameraController,
    ) {
        let is_on_steering_side = match hands {
            Hands::SteerLeft => thumb_px.x <= control.middle_px().x,
            Hands::SteerRight => thumb_px.x >= control.middle_px().x,
            Hands::One => true,
        };
        match &mut self.stick {
            Some(grip) if grip.id == id => {
                let reach_px =
                    (thumb_px - grip.base_px).clamp_length_max(RIM_DP * control.density());
                (grip.base_px, grip.thumb_px) = (thumb_px - reach_px, thumb_px);
            }
            _ if self.holding.contains(&id) => {}
            None if is_on_steering_side || !self.holding.is_empty() => {
                self.has_steered = true;
                self.stick = Some(HeldStick {
                    id,
                    base_px: thumb_px,
                    thumb_px,
                });
            }
            _ if hands == Hands::One || self.holding.len() == MOST_HOLDING_FINGERS => {}
            _ => self.holding.push(id),
        }
    }

    pub(crate) fn lift(&mut self, id: u32) {
        self.stick.take_if(|grip| grip.id == id);
        self.holding.retain(|&it| it != id);
    }

    pub(crate) fn key(&mut self, x: f64, y: f64, absorbs: bool) {
        let way = DVec2::new(x, y);
        if way.length().is_finite() {
            (self.keyed_way, self.is_key_held) = (way.clamp_length_max(1.0), absorbs);
            self.has_steered |= way != DVec2::ZERO;
        }
    }

    pub(crate) fn is_holding(&self) -> bool {
        self.is_key_held || !self.holding.is_empty()
    }

    pub(crate) fn steering(&self, hands: Hands, density: f64) -> Steering {
        let way = self.stick.as_ref().map_or(self.keyed_way, |grip| {
            let reach_dp = (grip.thumb_px - grip.base_px) / density;
            let share = (reach_dp.length() - DEAD_ZONE_DP) / (RIM_DP - DEAD_ZONE_DP);
            reach_dp.normalize_or_zero() * share.clamp(0.0, 1.0)
        });
        let way = (way * f64::from(i8::MAX)).round();
        Steering {
            x: way.x as i8,
            y: way.y as i8,
            mouth: match hands {
                _ if self.is_holding() => Mouth::Open,
                Hands::One => Mouth::Auto,
                _ => Mouth::Shut,
            },
        }
    }

    /// The idle joystick, shown as a hint until the player first steers.
    pub(crate) fn resting_stick(&self, hands: Hands, control: &CameraController) -> Option<Stick> {
        let (middle_px, inset_px) = (control.middle_px(), RESTING_DP * control.density());
        let aside_px = match hands {
            Hands::SteerLeft => inset_px.x - middle_px.x,
            Hands::SteerRight => middle_px.x - inset_px.x,
            Hands::One => 0.0,
        };
        // Kept in the bottom quarter, so that in landscape it does not cover the cell.
        let y = (2.0 * middle_px.y - inset_px.y).max(1.5 * middle_px.y);
        let base_px = (middle_px.x + aside_px, y);
        (!self.has_steered).then_some(Stick {
            base_px,
            thumb_px: base_px,
            radius_px: RIM_DP * control.density(),
        })
    }

    pub(crate) fn stick(&self, density: f64) -> Option<Stick> {
        self.stick.as_ref().map(|grip| Stick {
            base_px: grip.base_px.into(),
            thumb_px: grip.thumb_px.into(),
            radius_px: RIM_DP * density,
        })
    }
}
