//! Sums over blocks of cells, and the blurred mip levels made from them.

use super::region::Region;
use super::summary::{COARSEST_TEXELS, Layer, MIP_COUNT};
use grows_sim::{Cell, Hex, World};
use std::ops::{Add, Mul};

pub(super) trait Amount:
    Copy + Default + Add<Output = Self> + Mul<f32, Output = Self>
{
}

impl<T: Copy + Default + Add<Output = T> + Mul<f32, Output = T>> Amount for T {}

pub(super) struct Blocks {
    /// A block is 2ⁿ cells wide.
    pub power: u32,
    pub texels: Region,
    /// Those of their cells that are on the map.
    pub cells: Region,
}

impl Blocks {
    /// Covers `region`, rounded out so that every mip level halves evenly.
    pub(super) fn over(world: &World, region: &Region, power: u32) -> Self {
        let texels = region.in_squares(1 << power).rounded_out(COARSEST_TEXELS);
        Self {
            power,
            cells: texels.scaled(1 << power).within(&Region::of_map(world)),
            texels,
        }
    }

    #[inline]
    pub(super) fn index_of(&self, at: Hex) -> Option<usize> {
        self.cells.holds(at).then(|| {
            let x = (at.column() as u32 - self.cells.columns.start) >> self.power;
            let y = (at.r as u32 - self.cells.rows.start) >> self.power;
            y as usize * self.texels.columns.len() + x as usize
        })
    }
}

pub(super) struct Grid<T> {
    width: usize,
    pub sums: Vec<T>,
}

impl<T: Amount> Grid<T> {
    pub(super) fn over(blocks: &Blocks) -> Self {
        Self::new(blocks.texels.columns.len(), blocks.texels.rows.len())
    }

    pub(super) fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            sums: vec![T::default(); width * height],
        }
    }

    /// Each block's mean, sampled from its middle row only, since ground varies slowly.
    pub(super) fn of_ground(
        world: &World,
        blocks: &Blocks,
        amount: impl Fn(Hex, &Cell) -> T,
    ) -> Self {
        let Blocks { power, cells, .. } = blocks;
        let mut grid = Self::over(blocks);
        let filled = cells.columns.len().div_ceil(1 << power);
        let lines = grid.sums.chunks_mut(grid.width);
        for (line, texel_row) in lines.zip(blocks.texels.rows.clone()) {
            let row = ((texel_row << power) + (1 << power) / 2).min(cells.rows.end - 1);
            for (place, cell) in world.cells_in_row(row, cells.columns.clone()).enumerate() {
                let at = Hex::at(cells.columns.start as i32 + place as i32, row as i32);
                line[place >> power] = line[place >> power] + amount(at, &cell);
            }
            for (x, sum) in line[..filled].iter_mut().enumerate() {
                let count = (cells.columns.len() - (x << power)).min(1 << power);
                *sum = *sum * (count as f32).recip();
            }
            let last = line[filled - 1];
            line[filled..].fill(last);
        }
        grid
    }

    #[inline]
    pub(super) fn add(&mut self, blocks: &Blocks, at: Hex, amount: T) {
        if let Some(index) = blocks.index_of(at) {
            self.sums[index] = self.sums[index] + amount;
        }
    }

    pub(super) fn mips(mut self, soften: bool, tone: impl Fn(T) -> [u8; 4]) -> Layer {
        let encode = |grid: &Self| -> Vec<_> { grid.sums.iter().map(|&sum| tone(sum)).collect() };
        let mut mips = Vec::new();
        for _ in 0..MIP_COUNT {
            mips.push(if soften {
                encode(&self.blurred())
            } else {
                encode(&self)
            });
            self = self.halved();
        }
        mips
    }

    /// A separable 1-2-1 blur.
    pub(super) fn blurred(&self) -> Self {
        let lines: Vec<&[T]> = self.sums.chunks(self.width).collect();
        let mut sums = Vec::with_capacity(self.sums.len());
        for (y, line) in lines.iter().enumerate() {
            let above = lines[y.saturating_sub(1)];
            let below = lines[(y + 1).min(lines.len() - 1)];
            let column = |x: usize| above[x] + line[x] * 2.0 + below[x];
            let (mut left, mut middle) = (column(0), column(0));
            sums.extend((0..self.width).map(|x| {
                let right = column((x + 1).min(self.width - 1));
                let sum = left + middle * 2.0 + right;
                (left, middle) = (middle, right);
                sum * (1.0 / 16.0)
            }));
        }
        Self {
            width: self.width,
            sums,
        }
    }

    fn halved(&self) -> Self {
        let mut sums = Vec::with_capacity(self.sums.len() / 4);
        for pair in self.sums.chunks_exact(2 * self.width) {
            let (upper, lower) = pair.split_at(self.width);
            let (upper, lower) = (upper.as_chunks::<2>().0, lower.as_chunks::<2>().0);
            let squares = upper.iter().zip(lower);
            sums.extend(squares.map(|(&[a, b], &[c, d])| (a + b + c + d) * 0.25));
        }
        Self {
            width: self.width / 2,
            sums,
        }
    }
}
