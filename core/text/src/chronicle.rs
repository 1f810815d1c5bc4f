//! The events of a Wild world.

use grows_sim::{Event, Lineage, Origin};

use crate::fortunes::{lineage_name, obituary, reason};
use crate::history::sentences;
use crate::{id_for, name, t};

/// A sentence or two on what happened. `lineages` gives the names.
pub fn event(event: &Event, lineages: &[Lineage]) -> String {
    let (id, name_of) = (id_for("history", event), |id| lineage_name(lineages, id));
    match *event {
        Event::FirstLevel { level, lineage } => t!(id, name = name_of(lineage), level = level),
        Event::FirstWall { level } => t!(id, level = level),
        Event::LineageBorn { lineage } => {
            let (born, name) = (Lineage::find(lineages, lineage), name_of(lineage));
            match (
                born.map(|it| it.origin),
                born.and_then(|it| Lineage::find(lineages, it.parent?)),
            ) {
                (Some(Origin::Designed), _) => t!("history-lineage-released", name = name),
                (_, Some(parent)) => {
                    t!("history-lineage-split", name = name, parent = &parent.name)
                }
                _ => t!("history-lineage-arose", name = name),
            }
        }
        Event::LineageEnded { lineage } => {
            let why = Lineage::find(lineages, lineage).and_then(|it| obituary(it, lineages));
            why.into_iter()
                .fold(t!(id, name = name_of(lineage)), sentences)
        }
        Event::NewLeader { lineage } => t!(id, name = name_of(lineage)),
        Event::ColonyArose | Event::HighWallFell { .. } | Event::ContinentsMet { .. } => t!(id),
        Event::ColonyPetrified { cells } | Event::ColonyCrystallised { cells } => {
            t!(id, count = cells)
        }
        Event::Crash { percent_lost } => t!(id, percent = percent_lost),
        Event::Extinction { cause } => t!(id, why = name("extinction", cause)),
        Event::Decline {
            lineage,
            from,
            to,
            reason: why,
        } => sentences(
            t!(id, name = name_of(lineage), from = from, to = to),
            reason(why, lineage, lineages),
        ),
        Event::InvasionBegan { invader, defender } => {
            t!(id, invader = name_of(invader), defender = name_of(defender))
        }
        Event::InvasionEnded {
            invader,
            defender,
            winner,
        } => {
            let id = match winner {
                Some(winner) if winner == invader => "history-invasion-won",
                Some(_) => "history-invasion-repelled",
                None => "history-invasion-drawn",
            };
            t!(id, invader = name_of(invader), defender = name_of(defender))
        }
        Event::FirstOfGuild { guild, lineage } => {
            t!(id_for("guild", guild) + "-first", name = name_of(lineage))
        }
        Event::NewOrgan { organ, lineage } => {
            let organ = id_for("organ", organ);
            t!(
                id,
                name = name_of(lineage),
                organ = t!(organ),
                help = t!(organ + "-help")
            )
        }
        Event::Epidemic {
            lineage,
            percent_sick,
        } => t!(id, name = name_of(lineage), percent = percent_sick),
        Event::DisasterBegan { kind } => t!(id_for("disaster", kind) + "-began"),
        Event::DisasterEnded { kind, killed } => {
            t!(id_for("disaster", kind) + "-ended", count = killed)
        }
        Event::Aftermath {
            lineage: Some(lineage),
            before,
            after,
            ..
        } => {
            t!(
                "history-aftermath-of-design",
                name = name_of(lineage),
                before = before,
                after = after
            )
        }
        Event::Aftermath {
            act, before, after, ..
        } => {
            let id = if act.is_worldwide() {
                "history-aftermath-in-all"
            } else {
                &id
            };
            t!(id, act = name("act", act), before = before, after = after)
        }
    }
}
