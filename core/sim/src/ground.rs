//! Ground that warms and cools with the sun (E2, E3).
//!
//! A cell's energy is its rock's baseline plus its own offset. Baselines move towards the sun and offsets
//! towards zero by the same [`Ground::step`], which never grows faster than the gap. So the sum stays between
//! zero and the rock's maximum without clamping.

use crate::options::Key;
use crate::simd::with_widest_vectors;
use crate::{EnergyLedger, FULL_TEMPERATURE, Settings};

pub(crate) const MAX_ROCKS: usize = 16;
/// Offsets are faded in tiles of this many cells. A tile whose offsets are all zero "sleeps", and is skipped.
pub(crate) const TILE_CELLS: usize = 256;
/// The SIMD width. Each lane sums 16 steps of at most 5% of 2¹⁵, which fits an `i16`.
const LANES: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rock {
    pub max_energy: u16,
    pub baseline: u16,
    pub cell_count: u32,
    /// The temperature per unit of energy, in 32.32 fixed point, rounded up. Accurate enough to match
    /// division for energies up to 2¹⁵.
    quantum_temperature: u64,
}

impl Rock {
    #[inline]
    pub(crate) fn energy(&self, offset: i16) -> i32 {
        i32::from(self.baseline) + i32::from(offset)
    }

    #[inline]
    pub(crate) fn temperature(&self, offset: i16) -> i64 {
        ((self.energy(offset) as u64 * self.quantum_temperature) >> 32) as i64
    }

    fn energy_at(&self, temperature: u32) -> u16 {
        (u32::from(self.max_energy) * temperature / FULL_TEMPERATURE) as u16
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Ground {
    pub rocks: [Rock; MAX_ROCKS],
    /// The share of a gap that closes each minute, in 65,536ths.
    warming_rate: u16,
}

impl Ground {
    /// Rocks start at the sun's temperature. Their capacities range evenly from `ground_energy` to half of
    /// it.
    pub(crate) fn new(settings: &Settings, sunlight: u32) -> Self {
        let heaviest = settings.number(Key::GroundEnergy);
        let last_rock = settings.rock_count() as u64 - 1;
        let rocks = std::array::from_fn(|rock| {
            let lighter_by = heaviest * last_rock.min(rock as u64) / (2 * last_rock.max(1));
            let mut rock = Rock {
                max_energy: (heaviest - lighter_by) as u16,
                baseline: 0,
                cell_count: 0,
                quantum_temperature: (u64::from(FULL_TEMPERATURE) << 32)
                    .div_ceil(heaviest - lighter_by),
            };
            rock.baseline = rock.energy_at(sunlight);
            rock
        });
        let warming_rate = ((settings.number(Key::Warming) << 16) / 10_000) as u16;
        Self {
            rocks,
            warming_rate,
        }
    }

    /// The signed amount by which a gap closes in a minute: `warming_rate` of it, and at least 1.
    #[inline]
    fn step(&self, gap: i16) -> i16 {
        let sign = gap.clamp(-1, 1);
        let size = gap.wrapping_mul(sign) as u16;
        let share = ((u32::from(size) * u32::from(self.warming_rate)) >> 16) as i16;
        share.max(1).wrapping_mul(sign)
    }

    pub(crate) fn follow_sun(&mut self, sunlight: u32, ledger: &mut EnergyLedger) {
        for kind in 0..MAX_ROCKS {
            let rock = self.rocks[kind];
            let target = rock.energy_at(sunlight);
            let step = self.step(target.abs_diff(rock.baseline) as i16) as u16;
            let quanta = u64::from(step) * u64::from(rock.cell_count);
            if target > rock.baseline {
                self.rocks[kind].baseline += step;
                ledger.sun += quanta;
            } else {
                self.rocks[kind].baseline -= step;
                ledger.radiated += quanta;
            }
        }
    }

    /// Moves the offsets of awake tiles towards zero, and puts tiles that were all zero to sleep.
    pub(crate) fn fade_offsets(
        &self,
        offsets: &mut [i16],
        awake: &mut [bool],
        ledger: &mut EnergyLedger,
    ) {
        let (whole_tiles, last_tile) = offsets.as_chunks_mut::<TILE_CELLS>();
        let mut fade = |tile: &mut [i16; TILE_CELLS], is_awake: &mut bool| {
            let (risen, fallen) = with_widest_vectors(
                #[inline(always)]
                || self.fade_tile(tile),
            );
            ledger.sun += u64::from(risen);
            ledger.radiated += u64::from(fallen);
            *is_awake = risen | fallen != 0;
        };
        for (tile, is_awake) in whole_tiles.iter_mut().zip(&mut *awake) {
            if *is_awake {
                fade(tile, is_awake);
            }
        }
        if let Some(is_awake @ true) = awake.get_mut(whole_tiles.len()) {
            let mut padded = [0; TILE_CELLS];
            padded[..last_tile.len()].copy_from_slice(last_tile);
            fade(&mut padded, is_awake);
            last_tile.copy_from_slice(&padded[..last_tile.len()]);
        }
    }

    /// Returns the total rise and the total fall. Written in lanes so that it vectorises.
    #[inline(always)]
    fn fade_tile(&self, tile: &mut [i16; TILE_CELLS]) -> (u32, u32) {
        let (mut net_falls, mut falls) = ([0i16; LANES], [0i16; LANES]);
        for vector in tile.as_chunks_mut::<LANES>().0 {
            for lane in 0..LANES {
                let fall = self.step(vector[lane]);
                vector[lane] = vector[lane].wrapping_sub(fall);
                net_falls[lane] = net_falls[lane].wrapping_add(fall);
                falls[lane] = falls[lane].wrapping_add(fall.max(0));
            }
        }
        let total = |lanes: [i16; LANES]| {
            lanes
                .iter()
                .fold(0i32, |sum, &lane| sum.wrapping_add(lane.into()))
        };
        (
            (total(falls) - total(net_falls)) as u32,
            total(falls) as u32,
        )
    }
}
