//! What a frame costs its own thread on the largest map, against a small one.

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use grows_scene::MapBounds;
use grows_ui::Input;

use crate::phone::{CLOSE_PX, FARTHEST_PX, HEIGHT_PX, Phone, TOKEN_TARGET_PX};
use crate::{Verdicts, allocations};

const SIDES: [u32; 2] = [256, 4096];
/// At 1× and 60 Hz.
const FRAMES_A_MINUTE: u32 = 15;
const SETTLING_MINUTES: u32 = 4;
const TIMED_MINUTES: u32 = 32;
const COUNTED_FRAMES: u32 = 2 * FRAMES_A_MINUTE;
const DRAG_PX_A_FRAME: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shot {
    Close,
    /// The farthest at which the small map fills the screen. It has no margin beyond to capture.
    Filling,
    Whole,
    Dragging,
    Diving,
}

impl Shot {
    fn set_up(self, phone: &mut Phone) -> Result<()> {
        let small_map = MapBounds::of_map(SIDES[0], SIDES[0]);
        match self {
            Self::Close | Self::Dragging => phone.zoom_to(CLOSE_PX),
            Self::Filling => phone.zoom_to(f64::from(HEIGHT_PX) / small_map.height()),
            Self::Whole => phone.zoom_to(FARTHEST_PX),
            Self::Diving => phone.dive(),
        }
    }

    fn touch(self, phone: &Phone, frame: u32) {
        if self == Self::Dragging {
            // There and back, to stay on the small map.
            let turns = frame / (8 * FRAMES_A_MINUTE);
            let by = DRAG_PX_A_FRAME * if turns.is_multiple_of(2) { 1.0 } else { -1.0 };
            phone.app.send(Input::Pan { by_x: by, by_y: by });
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Cost {
    frames: u32,
    microseconds: f64,
    bytes: u64,
    /// Summed over each minute's dearest frame.
    dearest_microseconds: f64,
}

impl Cost {
    /// Between frames it waits for the minute that is due and for the device, off the clock.
    fn add_minute(&mut self, phone: &mut Phone, shot: Shot) -> Result<()> {
        let mut dearest = 0.0_f64;
        for _ in 0..FRAMES_A_MINUTE {
            shot.touch(phone, self.frames);
            let start = ThreadTime::now();
            self.bytes += phone.draw()?.0;
            phone.update();
            let microseconds = start.elapsed().as_secs_f64() * 1e6;
            self.microseconds += microseconds;
            dearest = dearest.max(microseconds);
            self.frames += 1;
            phone.app.settle();
            phone.display.finish()?;
        }
        self.dearest_microseconds += dearest;
        Ok(())
    }
}

pub(crate) fn measure(verdicts: &mut Verdicts) -> Result<()> {
    use Shot::*;
    let modes = [
        ("classic", &[Close, Filling, Whole, Dragging][..]),
        ("wild", &[Close, Filling, Whole, Dragging, Diving]),
    ];
    for (mode, shots) in modes {
        let [small, large] = SIDES.map(|side| Phone::playing(mode, side, TOKEN_TARGET_PX));
        let mut phones = [small?, large?];
        for &shot in shots {
            let name = format!("{shot:?}, {mode}");
            compare(verdicts, &name, &mut phones, shot)?;
            count_allocations(verdicts, &name, &mut phones[1], shot)?;
        }
    }
    Ok(())
}

fn compare(verdicts: &mut Verdicts, name: &str, phones: &mut [Phone; 2], shot: Shot) -> Result<()> {
    for phone in &mut *phones {
        shot.set_up(phone)?;
        let mut unwanted = Cost::default();
        (0..SETTLING_MINUTES).try_for_each(|_| unwanted.add_minute(phone, shot))?;
    }
    let first_minutes = [phones[0].minute()?, phones[1].minute()?];
    let mut costs = [Cost::default(); 2];
    // They take turns, so that a slow spell of the machine falls on both.
    for _ in 0..TIMED_MINUTES {
        for (cost, phone) in costs.iter_mut().zip(&mut *phones) {
            cost.add_minute(phone, shot)?;
        }
    }
    // A dive plays at half speed.
    let due = TIMED_MINUTES / if shot == Shot::Diving { 2 } else { 1 };
    for (place, cost) in costs.iter().enumerate() {
        let played = phones[place].minute()? - first_minutes[place];
        ensure!(played + 1 >= due, "{name}: {played} minutes of {due}");
        println!(
            "{name}, {side}×{side}: a frame takes {:.0} µs and uploads {:.1} kB; the dearest in 15 takes {:.0} µs",
            cost.microseconds / f64::from(cost.frames),
            cost.bytes as f64 / f64::from(cost.frames) / 1e3,
            cost.dearest_microseconds / f64::from(TIMED_MINUTES),
            side = SIDES[place],
        );
    }
    let [small, large] = costs;
    let time = large.microseconds / small.microseconds;
    let upload = large.bytes as f64 / small.bytes as f64;
    let most = if shot == Shot::Whole { 3.0 } else { 1.5 };
    verdicts.judge(
        time.max(upload) <= most,
        &format!("{name}: {time:.2}× the CPU time and {upload:.2}× the upload"),
        &format!("{most}×"),
    );
    Ok(())
}

/// A [`Screen`](grows_ui::Screen) is made of strings, so describing one is counted apart.
fn count_allocations(
    verdicts: &mut Verdicts,
    name: &str,
    phone: &mut Phone,
    shot: Shot,
) -> Result<()> {
    let (mut ours, mut wgpu, mut describing, mut screens) = (0, 0, 0, 0);
    phone.update();
    for frame in 0..COUNTED_FRAMES {
        shot.touch(phone, frame);
        let (drawn, drawing) = allocations::count(|| phone.draw());
        drawn?;
        phone.app.settle();
        phone.display.finish()?;
        let ((), updating) = allocations::count(|| phone.update());
        ours += drawing.ours;
        wgpu += drawing.wgpu;
        describing += updating.ours;
        screens += u32::from(updating.ours > 0);
    }
    ensure!(wgpu > 0 && describing > 0, "the counter is deaf");
    let figure = format!(
        "{name}: {ours} allocations of ours in drawing {COUNTED_FRAMES} frames, beside {} a frame within wgpu and {} for each of {screens} screens",
        wgpu / COUNTED_FRAMES,
        describing / screens,
    );
    // One for each minute; in a dive, for each quarter second too; in a drag, for each frame.
    let most_screens = match shot {
        Shot::Dragging => COUNTED_FRAMES,
        Shot::Diving => 3,
        _ => 2,
    };
    let target = format!("none of ours, and {most_screens} screens");
    verdicts.judge(ours == 0 && screens <= most_screens, &figure, &target);
    Ok(())
}
