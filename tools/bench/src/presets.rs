//! Whether each preset, as the app starts it, stays alive and varied.

use grows_app::{PRESETS, SMALLEST_SIDE};
use grows_storage::DEFAULT_SIDE;
use grows_tests::ecology::Vitality;

use crate::Verdicts;

const DAYS: u32 = 30;

pub(crate) fn measure(verdicts: &mut Verdicts) {
    for side in [SMALLEST_SIDE, DEFAULT_SIDE] {
        for preset in PRESETS {
            let run = |seed| Vitality::once_settled(&preset.settings(side, seed), DAYS);
            let all = (2..=10).map(run).fold(run(1), Vitality::and);
            let figure = format!(
                "{} at {side}×{side}: {:.1}–{:.1}% occupied, at least {} levels",
                preset.key,
                all.least_occupied_percent,
                all.most_occupied_percent,
                all.fewest_levels_alive
            );
            verdicts.judge(all.is_alive_and_varied(), &figure, "1% and 6 levels");
        }
    }
}
