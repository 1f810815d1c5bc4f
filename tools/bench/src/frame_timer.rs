//! Times the frames of each shot, one shot for each line that it reads, so that two versions can take turns.
//!
//! `cargo xtask bench gpu` also builds this file against version 0.1.

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::phone::{HEIGHT_PX, WIDTH_PX};
use crate::shots::{self, FRAMES};

/// A frame this slow was the first to use some pipeline, and is left out. Painting tiles is never so slow.
const COMPILING_MEDIANS: f64 = 5.0;
/// After a frame this slow, the next few are played but not drawn, or a software driver would take an hour.
const SLOW_FRAME_SECONDS: f64 = 0.3;
const FRAMES_SKIPPED: u32 = 4;
const WARMING_TIME: Duration = Duration::from_secs(1);

/// The first line names a mode and a side, and is answered with the driver. Each later one is
/// answered with the next shot's mean milliseconds, from asking for a frame until the device has drawn it.
pub(crate) fn serve() -> Result<()> {
    let mut lines = io::stdin().lines();
    let first = lines.next().context("no world was named")??;
    let (mode, side) = first.split_once(' ').context("name a mode and a side")?;
    let mut phone = shots::phone_for((WIDTH_PX, HEIGHT_PX), mode, side.parse()?)?;
    // Drivers compile on first use, which is not a frame's cost.
    let mut warm_up = |cell_px| -> Result<()> {
        phone.zoom_to(cell_px)?;
        (0..2).try_for_each(|_| phone.draw().map(drop))
    };
    [0.01, 2.0, 4.0, 6.0, 8.0, 11.0, 14.0, 18.0, 22.0, 56.0]
        .into_iter()
        .try_for_each(&mut warm_up)?;
    println!("{}", phone.display.renderer.driver());
    for ((place, shot), _) in shots::shots(mode).into_iter().enumerate().zip(lines) {
        shot.begin(&mut phone)?;
        if place == 0 {
            // A GPU that has been idle takes a moment to raise its clock.
            phone.display.finish()?;
            let start = Instant::now();
            while start.elapsed() < WARMING_TIME {
                phone.draw()?;
                phone.display.finish()?;
            }
        }
        let (mut seconds, mut next_drawn) = (Vec::new(), 0);
        for number in 0..FRAMES {
            let frame = shot.frame(&mut phone, number)?;
            phone.settle();
            if number < next_drawn {
                continue;
            }
            let start = Instant::now();
            phone.display.draw(&frame.drawable().context("no world")?)?;
            phone.display.finish()?;
            let elapsed = start.elapsed().as_secs_f64();
            seconds.push(elapsed);
            if elapsed > SLOW_FRAME_SECONDS {
                next_drawn = number + 1 + FRAMES_SKIPPED;
            }
        }
        seconds.sort_by(f64::total_cmp);
        let median = seconds[seconds.len() / 2];
        seconds.retain(|&it| it < COMPILING_MEDIANS * median);
        println!(
            "{}",
            1e3 * seconds.iter().sum::<f64>() / seconds.len() as f64
        );
    }
    Ok(())
}
