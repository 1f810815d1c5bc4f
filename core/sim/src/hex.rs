use std::ops::{Add, Sub};

/// A cell's place. The `r` axis lies 60° from `q`, and each value of `r` is one row of the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hex {
    pub q: i32,
    pub r: i32,
}

impl Hex {
    pub const fn new(q: i32, r: i32) -> Self {
        Self { q, r }
    }

    /// The cell in a column and row of the map's rectangle. Odd rows sit half a cell further right.
    ///
    /// ```
    /// # use grows_sim::Hex;
    /// assert_eq!(Hex::at(0, 5), Hex::new(-2, 5));
    /// assert_eq!(Hex::at(7, 5).column(), 7);
    /// ```
    pub const fn at(column: i32, row: i32) -> Self {
        Self::new(column.wrapping_sub(row >> 1), row)
    }

    pub const fn column(self) -> i32 {
        self.q.wrapping_add(self.r >> 1)
    }

    pub fn neighbour(self, direction: Direction) -> Self {
        self + direction.step()
    }

    /// The product of two Eisenstein integers `q + rω`: one scaled and turned by the other.
    pub(crate) const fn times(self, other: Self) -> Self {
        Self::new(
            self.q * other.q - self.r * other.r,
            self.q * other.r + self.r * other.q + self.r * other.r,
        )
    }

    /// The cells within `radius` steps, in row order.
    pub fn disc(self, radius: i32) -> impl Iterator<Item = Self> {
        let span = move || -radius..=radius;
        let square = span().flat_map(move |r| span().map(move |q| Self::new(q, r)));
        square
            .filter(move |offset| offset.length() <= radius)
            .map(move |offset| self + offset)
    }

    /// The number of steps from the origin.
    pub const fn length(self) -> i32 {
        (self.q.abs() + self.r.abs() + (self.q + self.r).abs()) / 2
    }
}

// Wrapping, so that a place far off the map stays a harmless value.
impl Add for Hex {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.q.wrapping_add(other.q), self.r.wrapping_add(other.r))
    }
}

impl Sub for Hex {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.q.wrapping_sub(other.q), self.r.wrapping_sub(other.r))
    }
}

/// One of six ways: 0 to 5 are (1,0) (0,1) (−1,1) (−1,0) (0,−1) (1,−1).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Direction(u8);

impl Direction {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// `index` is taken modulo 6.
    pub const fn new(index: u8) -> Self {
        Self(index % 6)
    }

    pub const fn index(self) -> u8 {
        self.0
    }

    pub const fn opposite(self) -> Self {
        Self::new(self.0 + 3)
    }

    pub const fn step(self) -> Hex {
        const STEPS: [Hex; 6] = [
            Hex::new(1, 0),
            Hex::new(0, 1),
            Hex::new(-1, 1),
            Hex::new(-1, 0),
            Hex::new(0, -1),
            Hex::new(1, -1),
        ];
        STEPS[self.0 as usize]
    }
}
