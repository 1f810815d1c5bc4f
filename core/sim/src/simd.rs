//! Lets a hot loop use a desktop's wider vectors. A phone's NEON needs no such choice.

/// Runs `work` as compiled for AVX2 if the processor has it. The closure must be `#[inline(always)]`, and only
/// what is inlined into it gains.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(crate) fn with_widest_vectors<Work: FnOnce() -> Output, Output>(work: Work) -> Output {
    work()
}

/// A column of 64-bit words, kept as two of 32 bits so that a loop over it has twice the lanes.
pub(crate) struct Halves<const LANES: usize> {
    low: [u32; LANES],
    high: [u32; LANES],
}

impl<const LANES: usize> Halves<LANES> {
    pub(crate) const ZEROS: Self = Self {
        low: [0; LANES],
        high: [0; LANES],
    };

    #[inline(always)]
    pub(crate) fn set(&mut self, lane: usize, word: u64) {
        (self.low[lane], self.high[lane]) = (word as u32, (word >> 32) as u32);
    }

    #[inline(always)]
    pub(crate) fn get(&self, lane: usize) -> u64 {
        u64::from(self.high[lane]) << 32 | u64::from(self.low[lane])
    }
}
