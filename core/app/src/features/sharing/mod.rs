//! Showing a friend: a picture of the map, a time-lapse, or a creature's card or code.

use grows_save::code::encode_creature;
use grows_sim::Design;

use crate::framework::prelude::*;

/// Shares a creature's card, with its code in the message and in the picture's file.
#[derive(Clone, Hash)]
pub(crate) struct ShareCreature(pub Design);

impl Action for ShareCreature {
    fn effects(self, _: &Context) -> Vec<Effect> {
        effects![ShareCreatureCode(self.0)]
    }
}

/// Shares a creature's code as text alone.
#[derive(Clone, Hash)]
pub(crate) struct ShareCreatureCode(pub Design);

impl Action for ShareCreatureCode {
    fn effects(self, _: &Context) -> Vec<Effect> {
        let text = creature_message(&self.0);
        effects![PlatformRequest::ShareText { text }]
    }
}

fn creature_message(design: &Design) -> String {
    let code = encode_creature(design);
    t!("creature-message", code = code, name = &design.name)
}
