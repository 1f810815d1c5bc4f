//! Showing a friend: a picture of the map, a time-lapse, or a creature's card or code.

mod canvas;
mod card;
mod making;
mod picture;
mod received;
mod time_lapse;

use grows_save::code::encode_creature;
use grows_sim::Design;

use crate::framework::prelude::*;
use making::Making;
pub(crate) use picture::SharePicture;
pub(crate) use received::{CODE_SEARCH_BYTES, Received, contents_of, no_creature_notice};
pub(crate) use time_lapse::{ShareTimeLapse, time_lapse_obstacle};

/// Shares a creature's card, with its code in the message and in the picture's file.
#[derive(Clone, Hash)]
pub(crate) struct ShareCreature(pub Design);

impl Action for ShareCreature {
    fn effects(self, _: &Context) -> Vec<Effect> {
        let Self(design) = self;
        let (making, page) =
            Making::begin(t!("making-card"), &design.name, creature_message(&design));
        let job = making.job(move |making, library| {
            making.share(library, "png", |file| card::write(&design, file))
        });
        effects![page, job]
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
