//! Sliders, whatever they set.

use std::hash::Hash;

use crate::framework::action::Action;
use crate::framework::context::Context;
use crate::framework::effect::Effect;

pub(crate) trait Slider: Copy + Hash + Send + Sync + 'static {
    /// The values that it can take, lowest first. Never empty.
    fn stops(self, cx: &Context) -> Vec<u64>;

    fn value(self, cx: &Context) -> u64;

    fn set(self, value: u64, cx: &Context) -> Vec<Effect>;

    /// Its place among the stops, and the last place.
    fn position(self, cx: &Context) -> (u32, u32) {
        let (stops, value) = (self.stops(cx), self.value(cx));
        let last = stops.len() - 1;
        let position = stops.partition_point(|&it| it < value).min(last);
        (position as u32, last as u32)
    }
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum MoveSlider<S> {
    To(S, u32),
    By(S, i32),
}

impl<S: Slider> Action for MoveSlider<S> {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        let (slider, position) = match self {
            Self::To(slider, position) => (slider, position),
            Self::By(slider, steps) => (slider, slider.position(cx).0.saturating_add_signed(steps)),
        };
        let stops = slider.stops(cx);
        slider.set(stops[(position as usize).min(stops.len() - 1)], cx)
    }
}
