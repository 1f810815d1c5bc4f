//! Instances bucketed by square of the map, so that a frame uploads and draws only those in view.

use super::region::Region;

#[derive(Clone, Default)]
pub struct Placed<T> {
    /// A square is 2ⁿ cells wide.
    power: u32,
    squares: Region,
    /// Where each square's quads begin, in row order, and then where the last one's end.
    starts: Vec<u32>,
    quads: Vec<T>,
}

impl<T: Copy> Placed<T> {
    /// A stable counting sort. `place` gives a quad's column and row, which are clamped to the region.
    pub(super) fn new(
        unsorted: Vec<T>,
        region: &Region,
        power: u32,
        place: impl Fn(&T) -> (i32, i32),
    ) -> Self {
        let squares = region.in_squares(1 << power);
        let square_of = |quad: &T| {
            let (column, row) = place(quad);
            let along = |cell: i32, range: &std::ops::Range<u32>| {
                ((cell >> power) - range.start as i32).clamp(0, range.len() as i32 - 1) as usize
            };
            along(row, &squares.rows) * squares.columns.len() + along(column, &squares.columns)
        };
        let mut starts = vec![0; squares.area() + 1];
        for quad in &unsorted {
            starts[square_of(quad)] += 1;
        }
        let mut end = 0;
        for count in &mut starts {
            end += *count;
            *count = end;
        }
        let mut quads = unsorted.clone();
        for quad in unsorted.iter().rev() {
            let start = &mut starts[square_of(quad)];
            *start -= 1;
            quads[*start as usize] = *quad;
        }
        Self {
            power,
            squares,
            starts,
            quads,
        }
    }

    pub fn squares_over(&self, cells: &Region) -> Region {
        cells.in_squares(1 << self.power).within(&self.squares)
    }

    /// One contiguous slice of quads for each row of `squares`.
    pub fn runs(&self, squares: &Region) -> impl Iterator<Item = &[T]> + Clone + use<'_, T> {
        let Region { columns, rows } = squares.clone();
        rows.filter_map(move |row| {
            let first = self.squares.index_of(columns.start, row)?;
            let [start, end] = [first, first + columns.len()].map(|it| self.starts[it] as usize);
            Some(&self.quads[start..end])
        })
    }
}
