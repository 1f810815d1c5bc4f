//! Finds the chronicle's news of lineages at each half-hourly count: falls, epidemics, and what has evolved.

use super::Wild;
use crate::{Event, Genes, Guild, Lineage, LineageId, MINUTES_PER_DAY, Organ, Origin};

/// A trait counts as evolved once a lineage of this many has it.
const LEAST_POPULATION: u64 = 20;
/// Sickness is always going round, so it is news only when this share of a major lineage has it.
const EPIDEMIC_PERCENT: u64 = 50;
const DAYS_BETWEEN_EPIDEMICS: u32 = 8;

impl Lineage {
    /// Whether most of it has a trait that its first ancestor lacked, so that nobody designed or placed it.
    /// `lineages` are those of its world, by id.
    pub fn has_evolved(&self, lineages: &[Self], has: impl Fn(Genes) -> bool) -> bool {
        let parent = |it: &&Self| Self::find(lineages, it.parent?);
        let is_own_work = || {
            let first = std::iter::successors(Some(self), parent)
                .last()
                .unwrap_or(self);
            first.origin == Origin::Split || !has(first.first_genes)
        };
        self.population >= LEAST_POPULATION && has(self.genes) && is_own_work()
    }
}

impl Wild {
    pub(super) fn note_milestones(&mut self, minute: u32) {
        for (id, _) in self.lineages.living() {
            self.note_fall(id, minute);
        }
        let (all, chronicle) = (self.lineages.all(), &mut self.chronicle);
        let evolved = |has: &dyn Fn(Genes) -> bool| {
            all.iter()
                .find(|it| it.has_evolved(all, has))
                .map(|it| it.id)
        };
        for guild in [Guild::Grazer, Guild::Hunter] {
            if !chronicle.has_since(
                0,
                |it| matches!(it, Event::FirstOfGuild { guild: known, .. } if known == guild),
            ) && let Some(lineage) = evolved(&|genes| genes.speciality() == Some(guild))
            {
                chronicle.add(minute, None, Event::FirstOfGuild { guild, lineage });
            }
        }
        for organ in Organ::ALL {
            if !chronicle.has_since(
                0,
                |it| matches!(it, Event::NewOrgan { organ: known, .. } if known == organ),
            ) && let Some(lineage) = evolved(&|genes| genes.has(organ))
            {
                chronicle.add(minute, None, Event::NewOrgan { organ, lineage });
            }
        }
        let since = minute.saturating_sub(DAYS_BETWEEN_EPIDEMICS * MINUTES_PER_DAY);
        let has_epidemic = |it: &&Lineage| {
            it.strain.is_some_and(|strain| !strain.is_plague)
                && 100 * it.sick >= EPIDEMIC_PERCENT * it.population.max(1)
                && self.lineages.is_major(it)
        };
        if !chronicle.has_since(since, |it| matches!(it, Event::Epidemic { .. }))
            && let Some(it) = all.iter().filter(has_epidemic).max_by_key(|it| it.sick)
        {
            let percent_sick = (100 * it.sick / it.population.max(1)) as u8;
            chronicle.add(
                minute,
                None,
                Event::Epidemic {
                    lineage: it.id,
                    percent_sick,
                },
            );
        }
    }

    fn note_fall(&mut self, id: LineageId, minute: u32) -> Option<()> {
        let population = self.lineages.get(id)?.population as u32;
        let fall = self
            .lineages
            .fortunes_mut(id)?
            .add_population(population, minute)?;
        self.lineages
            .get(id)
            .filter(|it| it.origin == Origin::Designed || self.lineages.is_major(it))?;
        let reason = fall.reason.filter(|it| it.loss.is_death())?;
        let event = Event::Decline {
            lineage: id,
            from: fall.from,
            to: fall.to,
            reason,
        };
        self.chronicle.add(minute, None, event);
        Some(())
    }
}
