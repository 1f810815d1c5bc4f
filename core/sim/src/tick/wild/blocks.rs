//! What a meal finds in each block of 4×4 cells. Creatures share its food (V3), and then steer by it (V6).

use crate::creature::Body;
use crate::grid::Grid;
use crate::wild::genome::Genome;
use crate::wild::mouth::skill;
use crate::{BLOCK_SIDE, Coat, Gene, Genes, Guild, Hex, Mouth};

/// What each level, up to 5, multiplies a mouthful by, in 256ths.
const MOUTHFULS_BY_LEVEL: [u32; 6] = [151, 151, 197, 256, 333, 433];

/// It is remade at each meal, and so is neither saved nor hashed.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(crate) struct Block {
    /// By [`Feeder::look`].
    pub(super) look_alikes: [u8; Guild::COUNT * Coat::COUNT],
    /// Sums over its creatures, in 256ths of whole leaves and of a whole trunk.
    pub(super) leaves: u16,
    pub(super) mouthfuls: u16,
    /// The food that whole leaves get under a full sun: those already here, and those of a newcomer.
    pub(super) own_light: u16,
    // The next five are in this order so that steering reads them as two words.
    pub(super) newcomers_light: u16,
    /// The food that a whole trunk gets.
    pub(super) pasture: u16,
    /// What a creature with no fur loses, in 256ths of the upkeep.
    pub(super) chill: u16,
    pub(super) rock: u8,
    pub(super) is_on_map: bool,
    /// Of the creatures that others fear, the largest and then the last in row order: its level, above two bits
    /// each of its row and column in the block. Zero if there is none.
    pub(super) hunter: u16,
    /// A bit for each guild that has someone sick here.
    pub(super) sick_guilds: u8,
}

/// Blocks are kept in row order, inside a border that is off the map.
pub(super) fn block_stride(grid: &Grid) -> usize {
    grid.width.div_ceil(BLOCK_SIDE) as usize + 2
}

/// How a creature feeds, worked out from its genes and level.
#[derive(Clone, Copy)]
pub(super) struct Feeder {
    /// In 256ths of whole leaves, and of a whole trunk at level 3.
    pub leaves: u16,
    pub trunk: u16,
    /// Look-alikes share a guild and a coat.
    pub look: u8,
}

impl Feeder {
    #[inline]
    pub(super) fn of(genes: Genes, level: u8) -> Self {
        /// By the steps of leaves, trunk and jaws. A table, as sharing out the mouth takes three divisions.
        static MOUTHS: [(u16, u16, u8); 1 << 12] = {
            let (mut mouths, mut entry) = ([(0, 0, 0); 1 << 12], 0);
            while entry < mouths.len() {
                let genes = Genes::BLANK
                    .with(Gene::Leaves, entry as u8 & 15)
                    .with(Gene::Trunk, entry as u8 >> 4)
                    .with(Gene::Jaws, (entry >> 8) as u8);
                let mouth = genes.mouth();
                mouths[entry] = (
                    skill(mouth.leaves, mouth.trunk),
                    skill(mouth.trunk, mouth.leaves),
                    mouth.guild() as u8 * Coat::COUNT as u8,
                );
                entry += 1;
            }
            mouths
        };
        let [leaves, trunk, jaws] = Mouth::PARTS.map(|part| usize::from(genes.get(part)));
        let (leaves, trunk, first_look) = MOUTHS[jaws << 8 | trunk << 4 | leaves];
        let size = MOUTHFULS_BY_LEVEL[usize::from(level.min(5))];
        Self {
            leaves,
            trunk: ((u32::from(trunk) * size) >> 8) as u16,
            look: first_look + genes.coat as u8,
        }
    }

    #[inline]
    pub(super) fn guild_bit(self) -> u8 {
        1 << (self.look / Coat::COUNT as u8)
    }
}

impl Block {
    #[inline]
    pub(super) fn count(&mut self, body: &Body<Genome>, at: Hex, feeder: Feeder) {
        let hunter = u16::from(body.level) << 4 | (at.r as u16 & 3) << 2 | at.column() as u16 & 3;
        self.look_alikes[usize::from(feeder.look)] += 1;
        self.leaves += feeder.leaves;
        self.hunter = self
            .hunter
            .max(hunter * u16::from(body.heredity.genes().is_feared()));
        self.sick_guilds |= feeder.guild_bit() * u8::from(body.heredity.sick_meals > 0);
    }
}
