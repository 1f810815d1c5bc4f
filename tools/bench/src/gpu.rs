//! The time from asking for a frame until the device has drawn it.

use std::time::Instant;

use anyhow::Result;

use crate::phone::{CLOSE_PX, FARTHEST_PX, HEIGHT_PX, Phone, WIDTH_PX};
use crate::rounds::Rounds;

/// Fills the screen at the farthest zoom that draws creatures.
const SIDE: u32 = 1024;
/// Two of them bring a new minute.
const FRAMES: usize = 30;

pub(crate) fn measure() -> Result<()> {
    for mode in ["classic", "wild"] {
        let mut phone = Phone::playing(mode, SIDE, (WIDTH_PX, HEIGHT_PX))?;
        let driver = phone.display.renderer.driver();
        println!("{WIDTH_PX}×{HEIGHT_PX}, {mode}, on {driver}");
        for cell_px in [CLOSE_PX, 14.0, 4.0, FARTHEST_PX] {
            phone.zoom_to(cell_px)?;
            let shot = format!("{:.1} px a cell", phone.frame()?.camera.cell_px);
            time_frames(&mut phone, &shot)?;
        }
        if mode == "wild" {
            phone.zoom_to(CLOSE_PX)?;
            phone.dive()?;
            time_frames(&mut phone, "swooping")?;
            time_frames(&mut phone, "diving")?;
        }
    }
    Ok(())
}

fn time_frames(phone: &mut Phone, shot: &str) -> Result<()> {
    let mut milliseconds = Rounds::default();
    for _ in 0..FRAMES {
        let start = Instant::now();
        phone.draw()?;
        phone.display.finish()?;
        milliseconds.add(start.elapsed().as_secs_f64() * 1e3);
        phone.settle();
    }
    println!("  {shot}: {milliseconds} ms");
    Ok(())
}
