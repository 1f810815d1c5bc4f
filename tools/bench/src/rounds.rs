//! A figure that is measured many times.

/// Rounds in which the sides of a ratio take turns, so that a slow spell of the machine falls on both.
pub(crate) const ROUNDS: usize = 9;

/// One figure over the rounds.
#[derive(Default)]
pub(crate) struct Rounds(Vec<f64>);

impl Rounds {
    pub(crate) fn add(&mut self, figure: f64) {
        self.0
            .insert(self.0.partition_point(|&it| it < figure), figure);
    }

    /// Not a number if there were no rounds, which meets no target.
    pub(crate) fn median(&self) -> f64 {
        self.0.get(self.0.len() / 2).copied().unwrap_or(f64::NAN)
    }
}

impl FromIterator<f64> for Rounds {
    fn from_iter<Figures: IntoIterator<Item = f64>>(figures: Figures) -> Self {
        let mut rounds = Self::default();
        figures.into_iter().for_each(|figure| rounds.add(figure));
        rounds
    }
}

/// The median, then the range.
impl std::fmt::Display for Rounds {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [least, most] =
            [self.0.first(), self.0.last()].map(|it| it.copied().unwrap_or(f64::NAN));
        write!(out, "{:.2} ({least:.2}–{most:.2})", self.median())
    }
}
