use grows_sim::{Creature, Deed, Fate, Fly, Habitat, LineageId, Mode, Motive, World};

use crate::inspection::{Pick, commonest_lineage_near, creatures_around, origin_of_fly};
use crate::{Inspection, Subject};

pub(crate) struct PickTracker {
    pub(crate) pick_serial: u64,
    subject: Subject,
    fly: Option<Fly>,
    born_at: Option<u32>,
    residents: Option<LineageId>,
    combinings: u32,
    kills: u32,
    young: u32,
    /// The minute of death and, in Wild, its cause.
    death: Option<(u32, Option<Fate>)>,
}

impl PickTracker {
    pub(crate) fn begin(pick: &Pick, world: &World) -> Self {
        let subject = Subject::under(pick, world);
        let (born_at, fly) = match subject {
            Subject::Creature(it) => (Some(it.born_at_minute()), None),
            Subject::Cell(at) => {
                let just_left = |it: &Fly| pick.world_was_moving && origin_of_fly(it) == at;
                let flies = world.flies().filter(|it| it.at == at || just_left(it));
                (None, flies.min_by_key(|it| it.at != at))
            }
            _ => (None, None),
        };
        Self {
            pick_serial: pick.serial,
            subject: fly.map_or(subject, |it| Subject::Cell(it.at)),
            fly,
            born_at,
            residents: commonest_lineage_near(world, pick.point.hex()),
            combinings: 0,
            kills: 0,
            young: 0,
            death: None,
        }
    }

    /// Must be called every minute: the search is local, and the world keeps only the last minute's endings.
    pub(crate) fn minute_played(&mut self, world: &World, is_followed: bool) {
        if let Some(before) = self.fly {
            self.fly =
                (world.flies()).find(|it| it.kind == before.kind && origin_of_fly(it) == before.at);
            self.subject = Subject::Cell(self.fly.unwrap_or(before).at);
        }
        let Subject::Creature(before) = self.subject else {
            return;
        };
        self.find_creature(before, world);
        if is_followed
            && world.mode() == Mode::Classic
            && self.death.is_some()
            && let Some(heir) = classic_heir(&before, world)
        {
            (self.subject, self.death) = (Subject::Creature(heir), None);
        }
        if let Subject::Creature(now) = self.subject {
            self.combinings += u32::from(now.level.saturating_sub(before.level));
            self.kills += u32::from(
                now.deed == Deed::Ate
                    && !matches!(now.motive, Some(Motive::Grazing | Motive::Feasting)),
            );
            self.young += u32::from(now.deed == Deed::Laid);
        }
    }

    pub(crate) fn commands_applied(&mut self, world: &World) {
        let find = |before: Fly| world.flies().find(|it| it.at == before.at);
        self.fly = self.fly.and_then(find);
        if let Subject::Creature(before) = self.subject {
            self.find_creature(before, world);
        }
    }

    /// Follows a chain of merges, since the merged creature may merge again or be eaten in the same minute.
    fn find_creature(&mut self, mut last: Creature, world: &World) {
        let fate = loop {
            if let Some(now) = creatures_around(world, last.at, 2).find(|it| it.id == last.id) {
                self.subject = Subject::Creature(now);
                return;
            }
            let Some(ending) = world.endings().find(|it| it.id == last.id) else {
                break None;
            };
            (last.at, last.level, last.heritage) = (ending.at, ending.level, Some(ending.heritage));
            match ending.fate {
                Fate::Combined { into } => last.id = into,
                fate => break Some(fate),
            }
        };
        self.subject = Subject::Vanished(last);
        self.death = Some((world.minute(), fate));
    }

    pub(crate) fn inspect(&self, world: &World) -> Option<Inspection> {
        let at = self.subject.at();
        let cell = world.cell(at)?;
        let eggs = world.eggs_in_rows(at.r as u32..at.r as u32 + 1);
        let lived_until = self.death.map_or(world.minute(), |it| it.0);
        let is_cell = matches!(self.subject, Subject::Cell(_));
        Some(Inspection {
            subject: self.subject,
            cell,
            eggs: Vec::from_iter(eggs.filter(|egg| egg.at == at).take(cell.eggs.into())),
            wall: match self.subject {
                Subject::Wall { at, way } => world.wall_at(at, way),
                _ => None,
            },
            pasture: world.pasture_at(at),
            habitat: (world.mode() == Mode::Wild).then(|| Habitat::of_rock(cell.rock)),
            age_minutes: self.born_at.map(|it| lived_until.saturating_sub(it)),
            residents: self.residents,
            combinings: self.combinings,
            kills: self.kills,
            young: self.young,
            fate: self.death.and_then(|it| it.1),
            colony: world.colony_at(at).filter(|_| is_cell),
            fly: world.flies().find(|it| is_cell && it.at == at),
            hexagons: match self.subject {
                Subject::Cell(_) | Subject::Wall { .. } => {
                    world.hexagons_holding(at).skip(1).collect()
                }
                Subject::Creature(_) | Subject::Vanished(_) => Default::default(),
            },
        })
    }
}

/// The creature that `lost` merged into. Classic records no endings, so it is inferred from neighbours'
/// deeds.
fn classic_heir(lost: &Creature, world: &World) -> Option<Creature> {
    let partner_at = |it: &Creature| match it.deed {
        Deed::Combined { with } if it.level == lost.level + 1 => Some(it.at.neighbour(with)),
        _ => None,
    };
    [lost.at, lost.at.neighbour(lost.head)]
        .into_iter()
        .find_map(|at| creatures_around(world, at, 1).find(|it| partner_at(it) == Some(at)))
}
