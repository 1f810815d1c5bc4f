//! The slow path of a Wild creature's turn (V1): combining, eating, reacting, laying, burrowing and bumping.

use super::bites::{bite_chance, rest_minutes};
use super::meals::is_starving;
use super::roaming::IdleAction;
use super::wishes::{TurnRolls, Wish, Wishes};
use crate::cells::{EMPTY, FIRST_THING, MAX_EGGS, TerrainFields};
use crate::creature::Act;
use crate::tick::order::Turn;
use crate::tick::surroundings::{Occupants, Reach, Surroundings, WALLED, lane_shift};
use crate::tick::turn_context::{EGG_GAP, TurnContext};
use crate::wild::endings::{End, Way};
use crate::wild::genome::{Course, Genome};
use crate::wild::things::{AMOEBA, BOULDER, DIAMOND, LAST_HIT};
use crate::{Direction, Food, Gene, Genes, Habitat, Motive, PREY_GAP};

/// The least Trunk gene that can graze amoeba. If it were lower, few colonies would survive an hour.
const GRAZING_TRUNK: u8 = 10;
/// Claws pass under walls up to this level (V8).
const HIGHEST_BURROWED_LEVEL: u8 = 2;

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
    pub(super) fn deliberate(&mut self, listed: Turn) {
        let (slot, cell) = (listed.slot as usize, listed.cell as usize);
        let Some(around) = self.surroundings(cell) else {
            return self.put_off(cell);
        };
        let body = &self.creature_list[slot];
        let turn = TurnInputs {
            slot,
            level: body.level,
            head: body.head(),
            genes: body.heredity.genes(),
            dice: TurnRolls(self.minute.action_draws.draw_at(body.index.into())),
            wishes: Wishes(listed.wishes()),
            around,
            reach: listed.reach(),
        };
        let has_acted = self.try_combining(&turn)
            || self.try_eating(&turn)
            || self.try_reacting(&turn)
            || self.try_laying(&turn)
            || self.try_burrowing(&turn)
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
        body.act = act;
        body.heredity.set_motive(motive);
    }

    fn is_kin(&self, turn: &TurnInputs, way: u8) -> bool {
        let lineage_slot = |slot: usize| self.creature_list[slot].heredity.lineage_slot();
        lineage_slot(self.neighbour(turn.slot, way)) == lineage_slot(turn.slot)
    }

    #[inline]
    pub(super) fn forage(&mut self, slot: usize, food: Food, quanta: u64) {
        self.tally.ledger.foraged += quanta;
        self.count_intake(slot, food, quanta);
        self.gain(slot, quanta);
    }

    fn count_intake(&mut self, slot: usize, food: Food, quanta: u64) {
        let lineage_slot = self.creature_list[slot].heredity.lineage_slot();
        self.tally.intakes.add(lineage_slot, food, quanta);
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
        let genes =
            self.minute
                .tables
                .inheritance
                .crossed(turn.genes, mate.heredity.genes(), own.index);
        self.combine(turn.slot, way);
        self.creature_list[turn.slot].heredity = own.heredity.with_genes(genes);
        self.did(turn.slot, Act::Combine, Motive::Growing);
        true
    }

    /// Its motive for eating the neighbour in direction `way`, or `None` if it would not.
    #[inline(always)]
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
            _ => is_starving(&self.creature_list[turn.slot], self.minute.laws)
                .then_some(Motive::Starving),
        }
    }

    fn try_eating(&mut self, turn: &TurnInputs) -> bool {
        let Some(motive) = self.appetite(turn, turn.head) else {
            return false;
        };
        let (slot, level_one_max) = (turn.slot, self.minute.laws.max_energy(1));
        let thing = match motive {
            Motive::Feasting => Some((Food::Diamonds, 2 * level_one_max)),
            Motive::Grazing => Some((Food::Amoeba, level_one_max / 4)),
            _ => None,
        };
        if let Some((food, quanta)) = thing {
            let cell = self.cell_beside(slot, turn.head);
            self.patch.occupants[cell] = EMPTY;
            self.forage(slot, food, quanta);
        } else {
            let prey_slot = self.neighbour(slot, turn.head);
            let prey = self.creature_list[prey_slot];
            let season_percent = self.minute.tables.bite_season_percent;
            let chance = bite_chance(turn.genes, prey.heredity.genes(), season_percent);
            if turn.dice.for_biting() >= chance {
                // The attacker turns away, or it would just bite again.
                self.wander(turn, IdleAction::TurnAway);
                self.give_reason(slot, Motive::Repelled);
                return true;
            }
            self.tally.ends.push(End {
                body: prey,
                way: Way::Eaten(self.creature_list[slot]),
            });
            self.eat(slot);
            // Read after eating, which first charges the prey for any bump.
            let quanta = self.creature_list[prey_slot].energy;
            self.count_intake(slot, Food::Prey, quanta);
            self.creature_list[slot].heredity.rest_minutes = rest_minutes(quanta, level_one_max);
        }
        self.did(slot, Act::Eat, motive);
        true
    }

    /// Runs from a hunter beside it, or turns towards food there.
    fn try_reacting(&mut self, turn: &TurnInputs) -> bool {
        let turns_to = |wanted: Occupants| turn.around.turns_to(turn.reach, &wanted, turn.head);
        let way_of = |sixths: u8| (turn.head + sixths) % 6;
        let larger = Occupants::within([turn.level + PREY_GAP..FIRST_THING, 0..0]);
        let is_hunter = |&sixths: &u8| {
            self.creature_list[self.neighbour(turn.slot, way_of(sixths))]
                .heredity
                .genes()
                .is_feared()
        };
        if turn.wishes(Wish::Flee)
            && let Some(sixths) = turns_to(larger).find(is_hunter)
        {
            self.creature_list[turn.slot].heredity.course =
                Course::towards(way_of(sixths + 3), Motive::Fleeing);
            let has_room = turn.sees(turn.head) == EMPTY;
            let stroll = if has_room {
                IdleAction::Step
            } else {
                IdleAction::Turn
            };
            self.stroll(turn.slot, stroll, turn.wishes.spinning(sixths > 3));
            self.give_reason(turn.slot, Motive::Fleeing);
            return true;
        }
        let largest_prey = turn.level.saturating_sub(PREY_GAP) * u8::from(turn.wishes(Wish::Bite));
        let food = Occupants::within([1..largest_prey + 1, AMOEBA..DIAMOND + 1]);
        let is_wanted = |&sixths: &u8| sixths > 0 && self.appetite(turn, way_of(sixths)).is_some();
        if turn.wishes(Wish::Chase)
            && let Some(sixths) = turns_to(food).find(is_wanted)
        {
            self.stroll(
                turn.slot,
                IdleAction::Turn,
                turn.wishes.spinning(sixths <= 3),
            );
            self.give_reason(turn.slot, Motive::Chasing);
            return true;
        }
        false
    }

    /// Lays an egg, which may mutate (C7, V2).
    fn try_laying(&mut self, turn: &TurnInputs) -> bool {
        let (body, nest) = (&self.creature_list[turn.slot], self.cell_behind(turn.slot));
        let can_lay = turn.wishes(Wish::Lay)
            && usize::from(self.patch.terrain[nest].eggs()) < MAX_EGGS
            && self.patch.occupants[nest] < FIRST_THING
            && !self.has_great_wall_behind(turn);
        if can_lay {
            // Maps the gene's 0 to 15 onto 0 to 3, with random rounding.
            let size =
                (3 * turn.genes.get(Gene::EggSize) + turn.dice.roll(Gene::EggSize).min(14)) / 15;
            let level = turn.level.saturating_sub(EGG_GAP - size).max(1);
            let genes = self
                .minute
                .tables
                .inheritance
                .of_egg(turn.genes, body.index);
            self.lay(turn.slot, level, body.heredity.with_genes(genes).newborn());
            self.did(turn.slot, Act::Lay, Motive::Breeding);
        }
        can_lay
    }

    /// An egg passes any other wall, so without this no two faunas would stay apart for a day.
    fn has_great_wall_behind(&self, turn: &TurnInputs) -> bool {
        let (at, behind) = (
            self.minute
                .grid
                .hex(self.creature_list[turn.slot].index as usize),
            Direction::new(turn.head).opposite(),
        );
        turn.sees(behind.index()) >= WALLED
            && self
                .minute
                .walls
                .over_edge(at, behind)
                .is_some_and(|wall| wall.is_great)
    }

    /// Steps under a low wall, if it has claws and the ground is not flint (V8).
    fn try_burrowing(&mut self, turn: &TurnInputs) -> bool {
        let (cell, body) = (self.cell_of(turn.slot), &self.creature_list[turn.slot]);
        let wall_ahead = || {
            let at = self.minute.grid.hex(body.index as usize);
            self.minute.walls.over_edge(at, Direction::new(turn.head))
        };
        let burrows = turn.wishes(Wish::Burrow)
            && turn.sees(turn.head) == WALLED | EMPTY
            && matches!(IdleAction::of(turn.wishes, EMPTY), IdleAction::Step)
            && Habitat::of_rock(self.patch.terrain[cell].rock()) != Habitat::Flint
            && wall_ahead()
                .is_some_and(|wall| wall.level <= HIGHEST_BURROWED_LEVEL && !wall.is_great);
        if burrows {
            self.wander(turn, IdleAction::Step);
            self.give_reason(turn.slot, Motive::Burrowing);
        }
        burrows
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
                Food::Ore,
                self.minute.tables.ore(self.patch.terrain[cell].rock()),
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
