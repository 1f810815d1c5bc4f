//! A spatial index of 3×3 live grids, each of 10×10 buckets (P3), which scroll to follow a point (P5).

use std::hint::select_unpredictable;

use smallvec::SmallVec;

use crate::crowd::MAX_PUSH_DEPTH;
use crate::{Circle, Point};

/// A list of circle ids. It is inline up to 64, so that frames seldom allocate.
pub type Ids = SmallVec<[usize; 64]>;

const BUCKETS_ACROSS: i32 = 10;
const GRIDS_ACROSS: i32 = 3;
/// Added to bucket coordinates to make them positive. A multiple of the live area's width.
const FAR_BUCKETS: i32 = (BUCKETS_ACROSS * GRIDS_ACROSS) << 24;

/// A grid's coordinates. Grid (0, 0) has its top left corner at the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GridPlace {
    pub x: i32,
    pub y: i32,
}

/// The inclusive range of buckets under a circle's bounding box, clamped to the live grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cover {
    first: Point,
    last: Point,
}

impl Cover {
    #[inline]
    fn each_bucket(self, mut visit: impl FnMut(Point)) {
        for y in self.first.y..self.last.y + 1 {
            for x in self.first.x..self.last.x + 1 {
                visit(Point::new(x, y));
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    circle: Circle,
    cover: Cover,
}

type Grid = [Vec<u32>; (BUCKETS_ACROSS * BUCKETS_ACROSS) as usize];

/// Circles that each carry a `T`, with dense ids from zero.
///
/// Results depend only on the circles and their ids, not on the history of insertions and moves.
#[derive(Clone, Debug)]
pub struct Index<T> {
    bucket_side: i32,
    middle: GridPlace,
    /// A ring buffer, indexed by grid coordinates modulo three.
    grids: Vec<Grid>,
    entries: Vec<Entry>,
    loads: Vec<T>,
    /// Empty, and kept only to save allocating it for each push.
    pub(crate) spare_list: Vec<usize>,
}

impl<T> Index<T> {
    /// `bucket_side` is rounded up to a power of two.
    pub fn new(bucket_side: u32, middle: GridPlace) -> Self {
        let grid = |_| std::array::from_fn(|_| Vec::new());
        Self {
            bucket_side: bucket_side.next_power_of_two() as i32,
            middle,
            grids: (0..GRIDS_ACROSS * GRIDS_ACROSS).map(grid).collect(),
            entries: Vec::new(),
            loads: Vec::new(),
            spare_list: Vec::new(),
        }
    }

    /// Makes room for this many more circles, even in one bucket.
    pub fn reserve(&mut self, circles: usize) {
        self.entries.reserve(circles);
        self.loads.reserve(circles);
        self.spare_list.reserve(circles * MAX_PUSH_DEPTH);
        for bucket in self.grids.as_flattened_mut() {
            bucket.reserve(circles);
        }
    }

    pub fn grid_side(&self) -> i32 {
        self.bucket_side * BUCKETS_ACROSS
    }

    pub fn middle(&self) -> GridPlace {
        self.middle
    }

    fn grid_under(&self, point: Point) -> GridPlace {
        GridPlace {
            x: point.x.div_euclid(self.grid_side()),
            y: point.y.div_euclid(self.grid_side()),
        }
    }

    /// In row order.
    pub fn live_grids(&self) -> [GridPlace; 9] {
        std::array::from_fn(|number| GridPlace {
            x: self.middle.x + number as i32 % GRIDS_ACROSS - 1,
            y: self.middle.y + number as i32 / GRIDS_ACROSS - 1,
        })
    }

    pub fn is_live(&self, point: Point) -> bool {
        let grid = self.grid_under(point);
        grid.x.abs_diff(self.middle.x) <= 1 && grid.y.abs_diff(self.middle.y) <= 1
    }

    /// Recentres the grids once `focus` is more than a bucket outside the middle one (hysteresis), and
    /// removes the circles that are then outside the live grids. Returns whether it did.
    pub fn follow(&mut self, focus: Point) -> bool {
        let bucket = self.bucket_under(focus);
        let is_near =
            |bucket: i32, grid| (-1..=BUCKETS_ACROSS).contains(&(bucket - grid * BUCKETS_ACROSS));
        if is_near(bucket.x, self.middle.x) && is_near(bucket.y, self.middle.y) {
            return false;
        }
        self.middle = self.grid_under(focus);
        for id in (0..self.len()).rev() {
            if self.is_live(self.circle(id).centre) {
                self.place(id, self.circle(id));
            } else {
                self.swap_remove(id);
            }
        }
        true
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    #[inline]
    pub fn circle(&self, id: usize) -> Circle {
        self.entries[id].circle
    }

    /// In order of id.
    pub fn iter(&self) -> impl Iterator<Item = (Circle, &T)> {
        self.entries.iter().map(|it| it.circle).zip(&self.loads)
    }

    /// Returns the new circle's id, which is the highest.
    pub fn insert(&mut self, circle: Circle, load: T) -> usize {
        let (id, cover) = (self.len(), self.cover(circle));
        self.entries.push(Entry { circle, cover });
        self.loads.push(load);
        self.file(id, cover);
        id
    }

    /// The circle with the highest id takes over `id`.
    pub fn swap_remove(&mut self, id: usize) -> T {
        let removed = self.entries.swap_remove(id);
        self.unfile(id, removed.cover);
        if let Some(&Entry { cover, .. }) = self.entries.get(id) {
            self.unfile(self.len(), cover);
            self.file(id, cover);
        }
        self.loads.swap_remove(id)
    }

    #[inline]
    pub fn place(&mut self, id: usize, circle: Circle) {
        let cover = self.cover(circle);
        let old = std::mem::replace(&mut self.entries[id], Entry { circle, cover }).cover;
        if old != cover {
            self.unfile(id, old);
            self.file(id, cover);
        }
    }

    /// The sorted ids of the circles that overlap `circle`.
    pub fn touching(&self, circle: Circle) -> Ids {
        let mut found = Ids::new();
        self.gather(circle, self.cover(circle), usize::MAX, |id| found.push(id));
        found.sort_unstable();
        found
    }

    /// Appends the sorted ids of the other circles that overlap circle `id`.
    #[inline]
    pub(crate) fn gather_contacts(&self, id: usize, found: &mut Vec<usize>) {
        let Entry { circle, cover } = self.entries[id];
        let first = found.len();
        self.gather(circle, cover, id, |other| found.push(other));
        found[first..].sort_unstable();
    }

    #[inline]
    fn gather(&self, circle: Circle, cover: Cover, left_out: usize, mut find: impl FnMut(usize)) {
        cover.each_bucket(|bucket| {
            let (grid, slot) = address(bucket);
            for &id in &self.grids[grid][slot] {
                let (id, other) = (id as usize, &self.entries[id as usize]);
                // Excludes `left_out` without a branch, which would be mispredicted, by making the radii sum
                // to zero.
                let radius =
                    select_unpredictable(id == left_out, -circle.radius, other.circle.radius);
                // Two circles may share several buckets, so report the pair only in the first.
                if circle.overlaps(Circle {
                    radius,
                    ..other.circle
                }) && bucket.x == cover.first.x.max(other.cover.first.x)
                    && bucket.y == cover.first.y.max(other.cover.first.y)
                {
                    find(id);
                }
            }
        });
    }

    #[inline]
    fn bucket_under(&self, point: Point) -> Point {
        let bits = self.bucket_side.trailing_zeros();
        Point::new(point.x >> bits, point.y >> bits)
    }

    #[inline]
    fn cover(&self, circle: Circle) -> Cover {
        let live = |bucket: i32, grid: i32| {
            bucket
                .max((grid - 1) * BUCKETS_ACROSS)
                .min((grid + 2) * BUCKETS_ACROSS - 1)
        };
        let corner = |reach| {
            let Point { x, y } = self.bucket_under(circle.centre + Point::new(reach, reach));
            Point::new(live(x, self.middle.x), live(y, self.middle.y))
        };
        Cover {
            first: corner(-circle.radius),
            last: corner(circle.radius),
        }
    }

    fn file(&mut self, id: usize, cover: Cover) {
        cover.each_bucket(|bucket| {
            let (grid, slot) = address(bucket);
            self.grids[grid][slot].push(id as u32);
        });
    }

    fn unfile(&mut self, id: usize, cover: Cover) {
        cover.each_bucket(|bucket| {
            let (grid, slot) = address(bucket);
            let ids = &mut self.grids[grid][slot];
            if let Some(place) = ids.iter().position(|&other| other == id as u32) {
                ids.swap_remove(place);
            }
        });
    }
}

impl<T> std::ops::Index<usize> for Index<T> {
    type Output = T;

    fn index(&self, id: usize) -> &T {
        &self.loads[id]
    }
}

impl<T> std::ops::IndexMut<usize> for Index<T> {
    fn index_mut(&mut self, id: usize) -> &mut T {
        &mut self.loads[id]
    }
}

#[inline]
fn address(bucket: Point) -> (usize, usize) {
    let (grids, buckets) = (GRIDS_ACROSS as usize, BUCKETS_ACROSS as usize);
    let [x, y] = [bucket.x, bucket.y].map(|part| (part + FAR_BUCKETS) as u32 as usize);
    (
        y / buckets % grids * grids + x / buckets % grids,
        y % buckets * buckets + x % buckets,
    )
}
