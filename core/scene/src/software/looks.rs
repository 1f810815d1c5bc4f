//! A *look* is the atlas cache key: all that a sprite's picture depends on. Sprites with one look share a
//! tile.

use super::*;
use crate::capture::sprites::{Act, COAT_SHIFT, ORGANS_SHIFT, Sprite};
use grows_shaders::Shader;

/// Mirror the constants in common.wgsl.
const DIAMOND: u8 = 1;
const BADGE_COLOUR: u32 = 15;
/// An egg's ripeness, from 0 to 255, is quantised to this step.
const RIPENESS_STEP: u8 = 10;
/// Masks a boulder's seed to 32 variants.
const BOULDER_SEEDS: u8 = 0b1111_1000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Look {
    /// The shader that paints the tile.
    pub painter: Shader,
    /// Fields that do not affect the picture are zeroed.
    pub sprite: Sprite,
}

impl Look {
    fn new(painter: Shader, facts: [u8; 4], shares: [u8; 2], heritage: [u32; 2]) -> Self {
        let sprite = Sprite {
            cell: [0; 2],
            facts,
            shares: [shares[0], shares[1], 0, 0],
            heritage,
        };
        Self { painter, sprite }
    }

    /// Whether those that combine still show their old level.
    pub fn is_before_combining(tick_fraction: f32) -> bool {
        tick_fraction < COMBINED_AT
    }

    pub fn level_shown(creature: &Sprite, is_before_combining: bool) -> u8 {
        let [level, _, act, _] = creature.facts;
        level - u8::from(is_before_combining && act == Act::Combined as u8 && level > 1)
    }

    pub fn of_creature(creature: &Sprite, level: u8, is_wild: bool) -> Self {
        let [badge, parts] = creature.heritage;
        let organs = badge & 0xFF << ORGANS_SHIFT;
        let painter = match (is_wild, organs) {
            (false, _) => Shader::ClassicBodyTiles,
            (true, 0) => Shader::WildBodyTiles,
            (true, _) => Shader::OrganTiles,
        };
        let heritage = [badge & BADGE_COLOUR | organs, parts];
        Self::new(painter, [level, 0, 0, 0], [0; 2], heritage)
    }

    /// Facts: the level for its colour, a quantised level and clutch for its size, and 1 in the view of eggs.
    pub fn of_egg(egg: &Sprite, is_wild: bool, is_prominent: bool) -> Self {
        let [level, _, clutch, _] = egg.facts;
        let (size, crowd) = (level.min(9) / 3 * 3 + 2, clutch.min(6) / 4 * 4 + 1);
        let facts = [level * u8::from(!is_wild), size, crowd, is_prominent.into()];
        let ripeness = match egg.shares[0] {
            u8::MAX => u8::MAX,
            share => share / RIPENESS_STEP * RIPENESS_STEP,
        };
        let heritage = [egg.heritage[0] & BADGE_COLOUR, 0];
        Self::new(Shader::EggTiles, facts, [ripeness, 0], heritage)
    }

    pub fn is_diamond(mineral: &Sprite) -> bool {
        mineral.facts[0] == DIAMOND
    }

    pub fn of_mineral(mineral: &Sprite) -> Self {
        let shares = match Self::is_diamond(mineral) {
            true => [0; 2],
            false => [mineral.shares[0], mineral.shares[1] & BOULDER_SEEDS],
        };
        let facts = [mineral.facts[0], 0, 0, 0];
        Self::new(Shader::MineralTiles, facts, shares, [0; 2])
    }

    pub fn of_ring(is_hunter: bool, level: u8) -> Self {
        let facts = [is_hunter.into(), level, 0, 0];
        Self::new(Shader::RingTiles, facts, [0; 2], [0; 2])
    }

    /// While a look has no tile yet, one of the same family is drawn instead.
    pub fn family(&self) -> (Shader, u8, u32) {
        let (painter, kind) = match self.painter {
            Shader::WildBodyTiles | Shader::OrganTiles => (Shader::WildBodyTiles, 0),
            other => (other, self.sprite.facts[0]),
        };
        (painter, kind, self.sprite.heritage[0] & BADGE_COLOUR)
    }

    pub fn radius_px(&self, cell_px: f32) -> f32 {
        let [first, second, third, fourth] = self.sprite.facts.map(f32::from);
        cell_px
            * match self.painter {
                Shader::WildBodyTiles | Shader::OrganTiles => wild_radius(first, cell_px),
                Shader::ClassicBodyTiles => classic_radius(first, cell_px),
                Shader::EggTiles => egg_radius(second, third, fourth, cell_px),
                Shader::RingTiles => ring_radius(second),
                _ if Self::is_diamond(&self.sprite) => diamond_radius(cell_px),
                _ => boulder_radius(f32::from(self.sprite.shares[0]) / 255.0),
            }
    }

    /// How far the picture reaches to the left, to the right, and up and down, in its radii.
    pub fn reach(&self) -> [f32; 3] {
        match self.painter {
            Shader::WildBodyTiles | Shader::OrganTiles => body_reach(self.body()).into(),
            // From level 7 there are spines, and then rings.
            Shader::ClassicBodyTiles if self.sprite.facts[0] <= 6 => [1.95, 1.12, 1.32],
            Shader::ClassicBodyTiles => [1.95, 1.62, 1.62],
            Shader::EggTiles => [0.85 * EGG_EXTENT; 3],
            Shader::RingTiles => [RING_EXTENT; 3],
            _ if Self::is_diamond(&self.sprite) => [DIAMOND_EXTENT; 3],
            _ => [BOULDER_EXTENT; 3],
        }
    }

    fn body(&self) -> Body {
        let gene = |part: u32| (self.sprite.heritage[1] >> (4 * part) & 15) as f32 / 15.0;
        Body {
            colour: SNOW,
            energy: 1.0,
            px: 100.0,
            level: self.sprite.facts[0].into(),
            leaves: gene(0),
            fur: gene(1),
            trunk: gene(2),
            armour: gene(3),
            jaws: gene(4),
            eyes: gene(5),
            horn: gene(6),
            coat: (self.sprite.heritage[1] >> COAT_SHIFT) as f32,
            organs: (self.sprite.heritage[0] >> ORGANS_SHIFT) as f32,
            light: vec2f::ZERO,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_body_reaches_past_its_tile() {
        let alone = (0..7).flat_map(|part| (0..16).map(move |gene| gene << (4 * part)));
        let mixed = (1..200_u32).map(|seed| seed.wrapping_mul(0x9e37_79b1) >> 4);
        let plain = alone.chain(mixed).map(|parts| [0, parts]);
        for [organs, parts] in plain.chain((0..8).map(|organ| [1 << (ORGANS_SHIFT + organ), 0])) {
            let look = Look::new(Shader::OrganTiles, [9, 0, 0, 0], [0; 2], [organs, parts]);
            let [behind, ahead, aside] = look.reach();
            for share in (0..=200).map(|step| step as f32 / 200.0) {
                let (x, y) = (mix(-behind, ahead, share), aside * share);
                for p in [vec2f(x, aside), vec2f(-behind, y), vec2f(ahead, y)] {
                    let cover = with_body(vec4f::ZERO, p, look.body()).w;
                    assert!(cover < 0.02, "{organs:x} {parts:07x} covers {cover} of {p}");
                }
            }
        }
    }
}
