//! What the benchmarks of drawing film: each zoom and a dive, in each kind of motion.
//!
//! `cargo xtask bench gpu` also builds this file against version 0.1.

use std::fmt;

use anyhow::Result;

use crate::api::{Frame, Input};
use crate::phone::{FARTHEST_PX, Phone, WIDTH_PX};

pub(crate) const MODES: [&str; 2] = ["classic", "wild"];
pub(crate) const SIDES: [u32; 2] = [256, 4096];
/// A small map plays this much more first, so that it has eggs, worn walls and lineages that have drifted.
const SMALL_MAP_MINUTES: u32 = 1800;
/// A pinch halves the zoom and doubles it again, each within this many frames.
const PINCH_FRAMES: u32 = 15;
/// A hard drag.
const PAN_PX_A_FRAME: f32 = 40.0;
pub(crate) const FRAMES: u32 = 2 * PINCH_FRAMES;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Zoom {
    Close,
    Middle,
    CrossFade,
    Far,
    Dive,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Motion {
    /// At 1×, as are the next two.
    Still,
    Panning,
    Pinching,
    /// Every frame shows a new minute.
    FullSpeed,
    /// The camera's flight down to the cell.
    Swooping,
    Swimming,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Shot {
    pub zoom: Zoom,
    pub motion: Motion,
}

impl fmt::Display for Shot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&format!("{:?}, {:?}", self.zoom, self.motion))
    }
}

/// In the order in which they must be filmed.
pub(crate) fn shots(mode: &str) -> Vec<Shot> {
    let motions = [
        Motion::Still,
        Motion::Panning,
        Motion::Pinching,
        Motion::FullSpeed,
    ];
    let zooms = [Zoom::Close, Zoom::Middle, Zoom::CrossFade, Zoom::Far];
    let watching = zooms
        .into_iter()
        .flat_map(|zoom| motions.map(|motion| Shot { zoom, motion }));
    let diving = [Motion::Swooping, Motion::Swimming].map(|motion| Shot {
        zoom: Zoom::Dive,
        motion,
    });
    watching
        .chain(diving.into_iter().filter(|_| mode == "wild"))
        .collect()
}

pub(crate) fn phone_for(screen_px: (u32, u32), mode: &str, side: u32) -> Result<Phone> {
    let mut phone = Phone::playing_on(screen_px, mode, side, screen_px)?;
    if side == SIDES[0] {
        phone.zoom_to(FARTHEST_PX)?;
        phone.skip_minutes(SMALL_MAP_MINUTES)?;
    }
    Ok(phone)
}

impl Shot {
    /// Jumps there. The frames that follow pay for whatever that leaves to be refreshed.
    pub(crate) fn begin(self, phone: &mut Phone) -> Result<()> {
        let (width_px, height_px) = phone.screen_px;
        let in_the_hand = f64::from(width_px) / f64::from(WIDTH_PX);
        let cell_px = match (self.zoom, self.motion) {
            (Zoom::Dive, Motion::Swimming) => return Ok(()),
            (Zoom::Close | Zoom::Dive, _) => 56.0 * in_the_hand,
            (Zoom::Middle, _) => 14.0,
            // Both cells and summaries are drawn, and longer screens fade at closer zooms.
            (Zoom::CrossFade, _) => 3.5 * (f64::from(height_px) / 2800.0).max(1.0),
            (Zoom::Far, _) => FARTHEST_PX,
        };
        phone.zoom_to(cell_px)?;
        if self.zoom == Zoom::Dive {
            phone.dive()?;
        }
        Ok(())
    }

    /// Waits for the simulation, so that every run draws the same pictures.
    pub(crate) fn frame(self, phone: &mut Phone, number: u32) -> Result<Frame> {
        let way = if number < PINCH_FRAMES { 1.0 } else { -1.0 };
        match self.motion {
            Motion::Panning => phone.send(Input::Pan {
                by_x: 0.6 * PAN_PX_A_FRAME * way,
                by_y: 0.8 * PAN_PX_A_FRAME * way,
            }),
            Motion::Pinching => {
                // From the whole map there is nowhere to go but in, and from the cross-fade that is dearer.
                let is_near = matches!(self.zoom, Zoom::Close | Zoom::Middle);
                let doublings =
                    f64::from(if is_near { -way } else { way }) / f64::from(PINCH_FRAMES);
                phone.zoom_to(phone.frame()?.camera.cell_px * doublings.exp2())?;
            }
            Motion::FullSpeed => phone.skip_minutes(1)?,
            Motion::Still | Motion::Swooping | Motion::Swimming => phone.settle(),
        }
        phone.next_frame()
    }
}
