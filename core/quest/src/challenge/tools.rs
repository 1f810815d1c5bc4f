//! `[[tool]]`: what a challenge lets the player use.

use std::mem::discriminant;

use grows_sim::{Command, CommandError, Disaster, FlyKind, Tool, World};
use serde::Deserialize;

use super::scene::lineage_named;
use crate::parts::RockName;
use crate::{Means, Offer, Price};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    /// Of the lineage with this name.
    Creature(String),
    Egg(String),
    Rock(RockName),
    Warm,
    Boulder,
    Weaken,
    Amoeba,
    Firefly,
    Butterfly,
    Erase,
    Meteor,
    Fire,
    Plague,
    IceAge,
    Design,
    Sun,
    Mutation,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChallengeTool {
    kind: Kind,
    #[serde(default)]
    radius: u8,
    #[serde(default)]
    pub price: u32,
    uses: Option<u32>,
    /// The last minute in which it can be used.
    until: Option<u32>,
}

impl ChallengeTool {
    fn means(&self) -> Means {
        let tool = match self.kind {
            Kind::Creature(_) => Tool::Creature { lineage: None },
            Kind::Egg(_) => Tool::Egg { lineage: None },
            Kind::Rock(rock) => Tool::Rock(rock.0),
            Kind::Warm => Tool::Warm,
            Kind::Boulder => Tool::Boulder,
            Kind::Weaken => Tool::WeakenWall,
            Kind::Amoeba => Tool::Amoeba,
            Kind::Firefly => Tool::Fly(FlyKind::Firefly),
            Kind::Butterfly => Tool::Fly(FlyKind::Butterfly),
            Kind::Erase => Tool::Erase,
            Kind::Meteor => Tool::Disaster(Disaster::Meteor),
            Kind::Fire => Tool::Disaster(Disaster::Fire),
            Kind::Plague => Tool::Disaster(Disaster::Plague),
            Kind::IceAge => Tool::Disaster(Disaster::IceAge),
            Kind::Design => return Means::Design,
            Kind::Sun => return Means::Sun,
            Kind::Mutation => return Means::Mutation,
        };
        Means::Brush {
            tool,
            radius: self.radius,
        }
    }

    pub(super) fn offer(&self, used: u32, points_left: u32, minute: u32) -> Offer {
        let uses_left = match self.until {
            Some(until) if minute > until => Some(0),
            _ => self.uses.map(|uses| uses.saturating_sub(used)),
        };
        Offer {
            means: self.means(),
            price: Price::Points(self.price),
            uses_left,
            is_usable: uses_left != Some(0) && self.price <= points_left,
        }
    }

    pub(super) fn covers(&self, command: &Command) -> bool {
        match (self.means(), command) {
            (Means::Brush { tool: own, .. }, Command::Brush { tool, .. }) => match own {
                // Each disaster has a button of its own.
                Tool::Disaster(_) => own == *tool,
                _ => discriminant(&own) == discriminant(tool),
            },
            (Means::Design, Command::Release { .. })
            | (Means::Sun, Command::SetSun { .. })
            | (Means::Mutation, Command::SetMutation { .. }) => true,
            _ => false,
        }
    }

    /// Rewrites a command to use this allowance's radius, lineage, rock and kind of fly.
    pub(super) fn fit(&self, command: &Command, world: &World) -> Result<Command, CommandError> {
        Ok(
            match (self.means_in(world).ok_or(CommandError::Lineage)?, command) {
                (Means::Brush { tool, radius }, &Command::Brush { at, .. }) => {
                    Command::Brush { tool, at, radius }
                }
                _ => command.clone(),
            },
        )
    }

    /// With the lineage that it places. `None` if the world has no such lineage.
    pub(super) fn means_in(&self, world: &World) -> Option<Means> {
        let mut means = self.means();
        if let (
            Kind::Creature(name) | Kind::Egg(name),
            Means::Brush {
                tool: Tool::Creature { lineage } | Tool::Egg { lineage },
                ..
            },
        ) = (&self.kind, &mut means)
        {
            *lineage = Some(lineage_named(world, name)?);
        }
        Some(means)
    }
}
