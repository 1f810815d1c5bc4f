use std::ops::{Add, Neg, Sub};

/// A position or a vector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    /// The 2D cross product.
    #[inline]
    pub fn cross(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }

    /// Rounded down.
    #[inline]
    pub fn length(self) -> i32 {
        let squared = self.dot(self).unsigned_abs();
        // Most vectors are short, and the 32-bit square root is faster.
        u32::try_from(squared).map_or_else(|_| squared.isqrt() as i32, |it| it.isqrt() as i32)
    }

    #[inline]
    pub fn is_shorter_than(self, length: i32) -> bool {
        self.dot(self) < i64::from(length).pow(2)
    }

    /// Rounded towards zero. A zero `denominator` gives zero.
    #[inline]
    pub fn scaled(self, numerator: impl Into<i64>, denominator: impl Into<i64>) -> Self {
        let (numerator, denominator) = (numerator.into(), denominator.into());
        let scale = |part: i32| (i64::from(part) * numerator).checked_div(denominator);
        Self::new(
            scale(self.x).unwrap_or(0) as i32,
            scale(self.y).unwrap_or(0) as i32,
        )
    }

    /// Zero stays zero.
    #[inline]
    pub fn with_length(self, length: i32) -> Self {
        // Scale a short vector up first, or its integer length would be too inexact.
        let fine = if self.is_shorter_than(256) {
            self.scaled(256, 1)
        } else {
            self
        };
        fine.scaled(length, fine.length())
    }

    pub fn at_most(self, length: i32) -> Self {
        if self.is_shorter_than(length) {
            self
        } else {
            self.with_length(length)
        }
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Circle {
    pub centre: Point,
    pub radius: i32,
}

impl Circle {
    /// Circles that only touch do not overlap.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        (self.centre - other.centre).is_shorter_than(self.radius + other.radius)
    }
}
