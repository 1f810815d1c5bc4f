//! The uniforms through which a dive affects the map's shaders: lighting, hunter and prey rings, frost, pain.

use super::moment::{Moment, ease};
use super::signs::filled;
use grows_shaders::Shader;
use grows_sim::MAX_LEVEL;
use grows_sim::dive::{CueKind, MAX_CHILL, Standing, StrikeKind};

/// Mirrored in common.wgsl.
const MOST_EMPTIED: usize = 16;
const SWALLOW_SECONDS: f32 = 0.3;

/// Mirrors the end of `Frame` in common.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Influence {
    swimmer_centre: [f32; 2],
    pub hunter_levels: u32,
    pub prey_levels: u32,
    chill: f32,
    pain: f32,
    pub liveliness: f32,
    emptied_count: u32,
    biter: [f32; 2],
    bite_way: [f32; 2],
    rearing: f32,
    lunge: f32,
    least_warmth: f32,
    pub immersion: f32,
    emptied: [[i32; 4]; MOST_EMPTIED],
}

impl Influence {
    pub(super) fn of(now: &Moment<'_>) -> Self {
        let levels = |standing: Standing| {
            let levels = (1..=MAX_LEVEL).filter(|&level| now.dive.standing(level) == standing);
            levels.map(|level| 1 << level).sum()
        };
        let mut influence = Self {
            swimmer_centre: now.centre.into(),
            hunter_levels: levels(Standing::Hunter),
            prey_levels: levels(Standing::Prey),
            chill: chill(now),
            pain: pain(now),
            least_warmth: f32::from(now.dive.least_warm_ground_percent()) / 100.0,
            immersion: 1.0 - ease(20.0, 60.0, now.short_side()),
            ..Self::default()
        };
        if let Some(bite) = now
            .dive
            .strikes()
            .iter()
            .find(|it| it.kind == StrikeKind::Bite)
        {
            let filled = filled(now, bite);
            let recovered = ease(0.94, 1.0, filled);
            influence.biter = now.place(bite.from).into();
            influence.bite_way = (now.place(bite.at) - now.place(bite.from)).into();
            influence.rearing = ease(0.0, 0.15, filled) - recovered;
            influence.lunge = (ease(0.82, 0.94, filled) - recovered) * now.liveliness;
        }
        for (slot, hex) in influence.emptied.iter_mut().zip(now.dive.emptied()) {
            let meals = now.cues().filter(|(cue, _)| {
                matches!(cue.kind, CueKind::Engulfed { .. } | CueKind::Diamond)
                    && now.place(cue.at).distance(now.place(hex.centre())) < 1.1
            });
            let swallowed = meals
                .last()
                .map_or(1.0, |(_, age)| ease(0.0, SWALLOW_SECONDS, age));
            *slot = [hex.column(), hex.r, 1 + (255.0 * swallowed) as i32, 0];
            influence.emptied_count += 1;
        }
        influence
    }

    pub fn edge_shader(&self) -> Option<Shader> {
        let frosted = (self.chill > 0.0).then_some(Shader::FrostedEdge);
        frosted.or((self.pain > 0.0).then_some(Shader::PainedEdge))
    }
}

pub(super) fn chill(now: &Moment<'_>) -> f32 {
    f32::from(now.dive.cell().chill) / f32::from(MAX_CHILL)
}

pub(super) fn health(now: &Moment<'_>) -> f32 {
    let cell = now.dive.cell();
    f32::from(cell.health) / f32::from(cell.max_health())
}

/// The red vignette's strength: a flash for each hit, and a pulse that grows as health runs out.
fn pain(now: &Moment<'_>) -> f32 {
    let throb = (1.0 - ease(0.1, 0.4, health(now))) * (0.6 + 0.15 * now.wave(1.1, 0.0));
    now.echo(0.7, |kind| matches!(kind, CueKind::Hit(_) | CueKind::Died))
        .max(throb)
}
