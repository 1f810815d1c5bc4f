//! The random draws of a minute, as `docs/player/classic.md` defines them.

use grows_sim::Hex;

/// Output number `skipped + 1` of WyRand from this state.
fn wyrand(state: u64, skipped: u64) -> u64 {
    let state = state.wrapping_add((skipped + 1).wrapping_mul(0xA076_1D64_78BD_642F));
    let product = u128::from(state) * u128::from(state ^ 0xE703_7ED1_A0B4_28DB);
    (product >> 64) as u64 ^ product as u64
}

pub(super) fn chance(bits: i64, percent: i64) -> bool {
    bits < percent * 65_536 / 100
}

pub(super) fn pick(bits: i64, count: i64) -> i64 {
    bits * count / 65_536
}

pub struct Dice {
    pub(super) seed: u64,
    pub(super) minute: i64,
    pub(super) map_width: i64,
}

impl Dice {
    pub(super) fn draw(&self, purpose: u64, number: u64) -> u64 {
        wyrand(
            wyrand(wyrand(self.seed, 0), purpose << 32 | self.minute as u64),
            number,
        )
    }

    /// The number that keys a cell's draws.
    pub(super) fn place(&self, at: Hex) -> u64 {
        let stride = (self.map_width + 2..)
            .find(|stride| stride % 7 == 5)
            .unwrap();
        (i64::from(at.q) + stride * (i64::from(at.r) + 1) + 2) as u64
    }

    pub(super) fn quarters(&self, purpose: u64, at: Hex) -> [i64; 4] {
        [0, 16, 32, 48].map(|shift| i64::from((self.draw(purpose, self.place(at)) >> shift) as u16))
    }

    /// For draws that hold for the whole life of a world.
    pub(super) fn at_minute_0(&self) -> Self {
        Self { minute: 0, ..*self }
    }

    pub(super) fn shuffle<T>(&self, purpose: u64, items: &mut [T]) {
        for (number, last) in (1..items.len()).rev().enumerate() {
            let bits = self.draw(purpose, number as u64) & 0xFFFF_FFFF;
            items.swap(last, ((bits * (last as u64 + 1)) >> 32) as usize);
        }
    }

    /// M3's order for the unused cells, given in row order at minute 0.
    pub fn shuffle_for_fill(&self, cells: &mut [Hex]) {
        self.shuffle(1, cells);
    }

    /// For each colour, how many others act before it.
    pub fn colour_ranks(&self) -> [usize; 7] {
        let mut ranks = [0, 1, 2, 3, 4, 5, 6];
        self.shuffle(5, &mut ranks);
        ranks
    }

    pub(super) fn for_hatching(&self, at: Hex) -> i64 {
        self.quarters(6, at)[0]
    }

    pub(super) fn for_action(&self, at: Hex) -> [i64; 4] {
        self.quarters(7, at)
    }
}
