//! A step in which every one of 5,000 circles moves, with the index and by trying all pairs.

use std::time::Instant;

use grows_circles::{Circle, GridPlace, Index, Point, Room};
use grows_sim::dive::CELL_UNITS;

use crate::Verdicts;
use crate::rounds::Rounds;

const CIRCLES: i32 = 5000;
const STEPS: usize = 40;
/// The game's buckets, and so its nine grids.
const BUCKET_UNITS: i32 = 2 * CELL_UNITS;
const LIVE_UNITS: i32 = 30 * BUCKET_UNITS;

struct OpenWater;

impl Room<()> for OpenWater {
    fn give_percent(&self, _: (Circle, &()), _: (Circle, &())) -> Option<u8> {
        Some(100)
    }

    fn slide(&self, circle: Circle, by: Point) -> Point {
        circle.centre + by
    }
}

/// Motes, and one in a hundred as large as a rival, each with the stride of a swimming cell.
fn crowd() -> (Vec<Circle>, Vec<Point>) {
    let draw = |number: i32, part: u8, bound: i32| {
        let hasher = std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default();
        (std::hash::BuildHasher::hash_one(&hasher, (number, part)) % bound as u64) as i32
    };
    let circle = |number| Circle {
        centre: Point::new(draw(number, 0, LIVE_UNITS), draw(number, 1, LIVE_UNITS)),
        radius: CELL_UNITS * if number % 100 == 0 { 90 } else { 13 } / 100,
    };
    let stride = |number| Point::new(draw(number, 2, 401) - 200, draw(number, 3, 401) - 200);
    (0..CIRCLES)
        .map(|number| (circle(number), stride(number)))
        .unzip()
}

/// The least that all pairs can do: each pair is tried once, and a push is not passed on.
fn step_by_all_pairs(circles: &mut [Circle], strides: &[Point]) -> usize {
    let mut pushes = 0;
    for (id, &stride) in strides.iter().enumerate() {
        circles[id].centre = circles[id].centre + stride;
        let pusher = circles[id];
        for other in circles[id + 1..]
            .iter_mut()
            .filter(|it| pusher.overlaps(**it))
        {
            let apart = other.centre - pusher.centre;
            other.centre = pusher.centre + apart.with_length(pusher.radius + other.radius);
            pushes += 1;
        }
    }
    pushes
}

pub(crate) fn measure(verdicts: &mut Verdicts) {
    let (mut circles, strides) = crowd();
    let mut index = Index::new(BUCKET_UNITS as u32, GridPlace { x: 1, y: 1 });
    for &circle in &circles {
        index.insert(circle, ());
    }
    let (mut seconds, mut pushes) = (<[Rounds; 2]>::default(), [0, 0]);
    for _ in 0..STEPS {
        let start = Instant::now();
        for (id, &stride) in strides.iter().enumerate() {
            pushes[0] += index.shove(id, stride, &OpenWater);
        }
        seconds[0].add(start.elapsed().as_secs_f64());
        let start = Instant::now();
        pushes[1] += step_by_all_pairs(&mut circles, &strides);
        seconds[1].add(start.elapsed().as_secs_f64());
    }
    let [indexed, plain] = seconds.map(|it| it.median());
    let [indexed_pushes, plain_pushes] = pushes.map(|it| it / STEPS);
    let figure = format!(
        "A step of {CIRCLES} moving circles: {:.2} ms with {indexed_pushes} pushes, and by all pairs {:.1} ms with {plain_pushes}, so {:.1}×",
        indexed * 1e3,
        plain * 1e3,
        plain / indexed
    );
    verdicts.judge(plain / indexed >= 20.0, &figure, "at least 20×");
}
