use crate::{MapBounds, MapPoint};
use grows_sim::World;

/// The width at which a new world shows its cradle. On a phone this leaves room around it.
const OPENING_CRADLE_DP: f64 = 220.0;

/// At these sizes a creature's eyes and level can be made out.
const OPENING_CELL_DP: std::ops::RangeInclusive<f64> = 16.0..=30.0;

/// A camera position that is independent of the screen's size and density.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub centre: MapPoint,
    /// Density-independent pixels between the centres of neighbouring cells.
    pub cell_dp: f64,
}

impl Viewpoint {
    /// Close on the cradle nearest the map's middle, or on the middle if there is none.
    pub fn opening(world: &World) -> Self {
        let middle = MapBounds::of_map(world.width(), world.height()).centre();
        let distance = |point: MapPoint| point.distance(middle);
        let cradles = world.cradles().iter().map(|cradle| {
            let cells_across = 7_f64.powi(cradle.level.into()).sqrt() * 1.2;
            let cell_dp = (OPENING_CRADLE_DP / cells_across)
                .clamp(*OPENING_CELL_DP.start(), *OPENING_CELL_DP.end());
            Self {
                centre: MapPoint::centre_of(cradle.centre),
                cell_dp,
            }
        });
        cradles
            .min_by(|a, b| distance(a.centre).total_cmp(&distance(b.centre)))
            .unwrap_or(Self {
                centre: middle,
                cell_dp: *OPENING_CELL_DP.start(),
            })
    }
}
