//! The slow path of a Wild creature's turn (V1): combining, eating, reacting, laying and bumping.

use super::roaming::IdleAction;
use super::wishes::{TurnRolls, Wish, Wishes};
use crate::cells::{EMPTY, FIRST_THING, MAX_EGGS, TerrainFields};
use crate::creature::Act;
use crate::tick::surroundings::{Reach, Surroundings, lane_shift};
use crate::tick::turn_context::{EGG_GAP, TurnContext};
use crate::wild::endings::{End, Way};
use crate::wild::genome::Genome;
use crate::wild::things::{AMOEBA, BOULDER, DIAMOND, LAST_HIT};
use crate::{Gene, Genes, MAX_LEVEL, Motive, PREY_GAP};

/// A hunter with less than 1 / this of its maximum energy eats its own kin.
const STARVING_DIVISOR: u64 = 8;
/// The least Trunk gene that can graze amoeba. If it were lower, few colonies would survive an hour.
const GRAZING_TRUNK: u8 = 10;

#[derive(Clone, Copy)]
struct TurnInputs {
    slot: usize,
    level: u8,
    head: u8,
    genes: Genes,
    dice: TurnRolls,
    wishes: Wishes,
    around: Surroundings,
    reach: &'static Reach,
}

impl TurnInputs {
    fn sees(&self, way: u8) -> u8 {
        self.around.lane(self.reach, lane_shift(way))
    }

    fn wishes(&self, wish: Wish) -> bool {
        self.wishes.has(wish)
    }
}

impl TurnContext<'_, '_, Genome> {
    pub(super) fn deliberate(&mut self, slot: usize) {
        let cell = self.cell_of(slot);
        let Some(around) = self.surroundings(cell) else {
            return self.put_off(cell);
        };
        let (body, listed) = (&self.creature_list[slot], self.turn_in(slot));
        let turn = TurnInputs {
            slot,
            level: body.level,
            head: body.head(),
            genes: body.heredity.genes(),
            dice: TurnRolls(self.minute.action_draws.draw_at(body.index.into())),
            wishes: Wishes(listed.wishes),
            around,
            reach: listed.reach(),
        };
        let has_acted = self.try_combining(&turn)
            || self.try_eating(&turn)
            || self.try_reacting(&turn)
            || self.try_laying(&turn)
            || self.try_bumping(&turn);
        if !has_acted {
            self.wander(&turn, IdleAction::of(turn.wishes, turn.sees(turn.head)));
        }
    }

    fn wander(&mut self, turn: &TurnInputs, stroll: IdleAction) {
        self.stroll(turn.slot, stroll, turn.wishes);
    }

    fn give_reason(&mut self, slot: usize, motive: Motive) {
        self.did(slot, self.creature_list[slot].act, motive);
    }

    fn did(&mut self, slot: usize, act: Act, motive: Motive) {
        let body = &mut self.creature_list[slot];
        (body.act, body.heredity) = (act, body.heredity.because(motive));
    }

    fn is_kin(&self, turn: &TurnInputs, way: u8) -> bool {
        let lineage_slot = |slot: usize| self.creature_list[slot].heredity.lineage_slot();
        lineage_slot(self.neighbour(turn.slot, way)) == lineage_slot(turn.slot)
    }

    #[inline]
    pub(super) fn forage(&mut self, slot: usize, quanta: u64) {
        self.tally.ledger.foraged += quanta;
        self.gain(slot, quanta);
    }

    fn heredity_draw(&self, slot: usize) -> u64 {
        self.minute
            .climate
            .heredity_draws
            .draw_at(self.creature_list[slot].index.into())
    }

    /// Combines with a neighbour of the same level and lineage, crossing their genes (V2).
    fn try_combining(&mut self, turn: &TurnInputs) -> bool {
        if !turn.wishes(Wish::Grow) {
            return false;
        }
        let mut mates = turn.around.ways_with(turn.reach, turn.level, turn.head);
        let Some(way) = mates.find(|&way| self.is_kin(turn, way)) else {
            return false;
        };
        let (own, mate) = (
            self.creature_list[turn.slot],
            self.creature_list[self.neighbour(turn.slot, way)],
        );
        self.tally.ends.push(End {
            body: mate,
            way: Way::Combined(own),
        });
        let genes = turn
            .genes
            .crossed(mate.heredity.genes(), self.heredity_draw(turn.slot));
        self.combine(turn.slot, way);
        self.creature_list[turn.slot].heredity = Genome::new(own.heredity.lineage_slot(), genes);
        self.did(turn.slot, Act::Combine, Motive::Growing);
        true
    }

    /// Its motive for eating the neighbour in direction `way`, or `None` if it would not.
    fn appetite(&self, turn: &TurnInputs, way: u8) -> Option<Motive> {
        match turn.sees(way) {
            DIAMOND => Some(Motive::Feasting),
            AMOEBA if turn.genes.get(Gene::Trunk) < GRAZING_TRUNK => None,
            AMOEBA => turn
                .dice
                .passes(turn.genes, Gene::Trunk)
                .then_some(Motive::Grazing),
            EMPTY | FIRST_THING.. => None,
            prey if prey + PREY_GAP > turn.level || !turn.wishes(Wish::Bite) => None,
            _ if !self.is_kin(turn, way) => Some(Motive::Hunting),
            _ => {
                let least = self.minute.laws.max_energy(turn.level) / STARVING_DIVISOR;
                (self.creature_list[turn.slot].energy < least).then_some(Motive::Starving)
            }
        }
    }

    fn try_eating(&mut self, turn: &TurnInputs) -> bool {
        let Some(motive) = self.appetite(turn, turn.head) else {
            return false;
        };
        let (slot, climate) = (turn.slot, &self.minute.climate);
        if let Motive::Feasting | Motive::Grazing = motive {
            let is_diamond = motive == Motive::Feasting;
            let cell = self.cell_beside(slot, turn.head);
            self.patch.occupants[cell] = EMPTY;
            self.forage(
                slot,
                if is_diamond {
                    climate.diamond_energy
                } else {
                    climate.amoeba_energy
                },
            );
        } else {
            let prey = self.creature_list[self.neighbour(slot, turn.head)];
            if turn.dice.passes(prey.heredity.genes(), Gene::Armour) {
                // The armour held. The attacker turns away, or it would just bite again.
                self.wander(turn, IdleAction::Turn);
                self.give_reason(slot, Motive::Repelled);
                return true;
            }
            self.tally.ends.push(End {
                body: prey,
                way: Way::Eaten(self.creature_list[slot]),
            });
            self.eat(slot);
        }
        self.did(slot, Act::Eat, motive);
        true
    }

    /// Runs from danger or turns towards food, if it notices them.
    fn try_reacting(&mut self, turn: &TurnInputs) -> bool {
        if !turn.wishes(Wish::Notice) {
            return false;
        }
        let hunters = turn.level + PREY_GAP..=MAX_LEVEL;
        if turn.wishes(Wish::Flee) && (0..6).any(|way| hunters.contains(&turn.sees(way))) {
            let has_room = turn.sees(turn.head) == EMPTY;
            self.wander(
                turn,
                if has_room {
                    IdleAction::Step
                } else {
                    IdleAction::Turn
                },
            );
            self.give_reason(turn.slot, Motive::Fleeing);
            return true;
        }
        // Check the other directions, smallest turn first, and spin towards the first with food.
        for sixths in [1, 5, 2, 4, 3] {
            if self.appetite(turn, (turn.head + sixths) % 6).is_some() {
                self.stroll(
                    turn.slot,
                    IdleAction::Turn,
                    turn.wishes.spinning(sixths <= 3),
                );
                self.give_reason(turn.slot, Motive::Chasing);
                return true;
            }
        }
        false
    }

    /// Lays an egg, which may mutate (C7, V2).
    fn try_laying(&mut self, turn: &TurnInputs) -> bool {
        let (body, nest) = (&self.creature_list[turn.slot], self.cell_behind(turn.slot));
        let can_lay = turn.wishes(Wish::Lay)
            && usize::from(self.patch.terrain[nest].eggs()) < MAX_EGGS
            && self.patch.occupants[nest] < FIRST_THING;
        if can_lay {
            // Maps the gene's 0 to 15 onto 0 to 3, with random rounding.
            let size =
                (3 * turn.genes.get(Gene::EggSize) + turn.dice.roll(Gene::EggSize).min(14)) / 15;
            let level = turn.level.saturating_sub(EGG_GAP - size).max(1);
            let draw = self.heredity_draw(turn.slot);
            let mutates = self.minute.climate.mutation.passes((draw >> 48) as u16);
            let genes = if mutates {
                turn.genes.mutated(draw)
            } else {
                turn.genes
            };
            let genome = Genome::new(body.heredity.lineage_slot(), genes).because(Motive::Newborn);
            self.lay(turn.slot, level, genome);
            self.did(turn.slot, Act::Lay, Motive::Breeding);
        }
        can_lay
    }

    /// Bumps the wall (C4) or boulder (A5) ahead.
    fn try_bumping(&mut self, turn: &TurnInputs) -> bool {
        let (slot, ahead) = (turn.slot, turn.sees(turn.head));
        if !turn.wishes(Wish::Bump) {
            return false;
        }
        if let LAST_HIT..=BOULDER = ahead {
            let cell = self.cell_beside(slot, turn.head);
            if turn.wishes(Wish::Blow) {
                self.patch.occupants[cell] = if ahead == LAST_HIT { EMPTY } else { ahead - 1 };
            }
            self.forage(
                slot,
                self.minute.climate.ore(self.patch.terrain[cell].rock()),
            );
            self.did(slot, Act::Bump, Motive::Smashing);
        } else if turn.wishes(Wish::Blow)
            && matches!(IdleAction::of(turn.wishes, ahead), IdleAction::Chip)
        {
            self.did(slot, Act::Bump, Motive::Mining);
            self.bump(slot);
        } else {
            return false;
        }
        true
    }
}
