//! What frames would cost on a cheap phone's GPU: a model, from a real compiler's counts and measured coverage.
//!
//! docs/developer/performance.md lists what it assumes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use grows_render::DrawCount;
use grows_shaders::Shader;

use crate::Verdicts;
use crate::phone::Phone;
use crate::shots::{self, FRAMES, MODES, Shot};

const SCREEN_PX: (u32, u32) = (1080, 2400);
/// A Mali-G57 MC2: two cores of 32 lanes at 950 MHz.
const INSTRUCTIONS_A_MILLISECOND: f64 = 2.0 * 32.0 * 950e3;
/// A Mali keeps the brighter of two colours by running a shader.
const BLEND_SHADER_INSTRUCTIONS: f64 = 20.0;
const MEAN_MS: f64 = 10.0;
const WORST_MS: f64 = 16.0;
const DEVICE_MB: f64 = 96.0;
/// The 16 pipelines of version 0.1, all built before its first picture, by the same compiler.
const RELEASED_INSTRUCTIONS: f64 = 20728.0;
const FIRST_PICTURE_SHARE: f64 = 0.25;

/// Each shader's instructions on the Mali, for a vertex and for a pixel.
struct Counts(BTreeMap<Shader, [f64; 2]>);

impl Counts {
    fn read(file: &Path) -> Result<Self> {
        let text = fs::read_to_string(file)?;
        let row = |&shader: &Shader| {
            let mut rows = text.lines().map(|it| Vec::from_iter(it.split(',')));
            let row = rows.find(|it| it[0] == shader.name())?;
            Some((
                shader,
                [row.get(1)?.parse().ok()?, row.get(2)?.parse().ok()?],
            ))
        };
        let rows: Option<_> = Shader::ALL.iter().map(row).collect();
        Ok(Self(rows.context("a shader has not been counted")?))
    }

    /// As if every branch of a shader were taken for every pixel.
    fn milliseconds(&self, draw: &DrawCount) -> f64 {
        let [vertex, mut fragment] = self.0[&draw.shader];
        if draw.shader == Shader::Halos {
            fragment += BLEND_SHADER_INSTRUCTIONS;
        }
        // Pixels are shaded in blocks of 2×2, so each edge and the diagonal waste about a pixel's width.
        let (instances, pixels) = (f64::from(draw.instances), draw.pixels as f64);
        let wasted = 4.0 * (instances * pixels).sqrt();
        (vertex * f64::from(draw.vertices) + fragment * (pixels + wasted))
            / INSTRUCTIONS_A_MILLISECOND
    }
}

pub(crate) fn measure(verdicts: &mut Verdicts, counts: Option<&Path>, sides: &[u32]) -> Result<()> {
    let counts = &Counts::read(counts.context("run this as `cargo xtask bench phones`")?)?;
    for (mode, &side) in MODES
        .into_iter()
        .flat_map(|mode| sides.iter().map(move |side| (mode, side)))
    {
        let mut phone = shots::phone_for(SCREEN_PX, mode, side)?;
        println!("Modelled for a Mali-G57 MC2 at 1080×2400: {mode}, {side}×{side}");
        let mut most_bytes = 0;
        for (place, shot) in shots::shots(mode).into_iter().enumerate() {
            let frames = film(&mut phone, shot)?;
            if place == 0 {
                judge_first_picture(verdicts, counts, &frames[0]);
            }
            judge_shot(verdicts, counts, shot, &frames);
            most_bytes = most_bytes.max(phone.display.device_bytes());
        }
        // A lowered resolution adds a texture of the screen's size.
        let megabytes = (most_bytes + u64::from(4 * SCREEN_PX.0 * SCREEN_PX.1)) as f64 / 1e6;
        let figure = format!("  Textures and buffers, measured: {megabytes:.1} MB");
        verdicts.judge(megabytes < DEVICE_MB, &figure, &format!("{DEVICE_MB} MB"));
    }
    Ok(())
}

fn film(phone: &mut Phone, shot: Shot) -> Result<Vec<Vec<DrawCount>>> {
    shot.begin(phone)?;
    let count = |number| {
        let frame = shot.frame(phone, number)?;
        let draws = phone
            .display
            .count(&frame.drawable().context("no world")?)?;
        let pixels: u64 = draws.iter().map(|it| it.pixels).sum();
        ensure!(
            pixels >= u64::from(SCREEN_PX.0 * SCREEN_PX.1),
            "this driver does not count pixels"
        );
        Ok(draws)
    };
    (0..FRAMES).map(count).collect()
}

fn judge_shot(verdicts: &mut Verdicts, counts: &Counts, shot: Shot, frames: &[Vec<DrawCount>]) {
    let mut means = BTreeMap::<Shader, f64>::new();
    for draw in frames.iter().flatten() {
        *means.entry(draw.shader).or_default() += counts.milliseconds(draw) / frames.len() as f64;
    }
    let mean: f64 = means.values().sum();
    let totals = frames
        .iter()
        .map(|it| it.iter().map(|draw| counts.milliseconds(draw)).sum());
    let worst = totals.fold(0.0, f64::max);
    let mut dearest = Vec::from_iter(means);
    dearest.sort_by_key(|it| Reverse((it.1 * 1e6) as u64));
    let parts = Vec::from_iter(
        dearest
            .iter()
            .take(6)
            .map(|(shader, ms)| format!("{shader:?} {ms:.1}")),
    );
    let figure = format!(
        "  {shot:20} mean {mean:4.1} ms, worst {worst:4.1}; {}",
        parts.join(", ")
    );
    verdicts.judge(
        mean <= MEAN_MS && worst <= WORST_MS,
        &figure,
        &format!("{MEAN_MS}, {WORST_MS}"),
    );
}

fn judge_first_picture(verdicts: &mut Verdicts, counts: &Counts, draws: &[DrawCount]) {
    let shaders = BTreeSet::from_iter(draws.iter().map(|it| it.shader));
    let [share, whole_share] = [true, false].map(|is_essential_only| {
        let needed = shaders
            .iter()
            .filter(|it| it.is_essential() || !is_essential_only);
        needed.flat_map(|it| counts.0[it]).sum::<f64>() / RELEASED_INSTRUCTIONS
    });
    let figure = format!(
        "  Compiled before the first land, walls and creatures: {share:.2} of version 0.1's, and {whole_share:.2} with all that adorns them"
    );
    verdicts.judge(
        share <= FIRST_PICTURE_SHARE,
        &figure,
        &FIRST_PICTURE_SHARE.to_string(),
    );
}
