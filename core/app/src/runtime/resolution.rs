//! Lowers the map's resolution while frames run late, and raises it again once they do not.

use std::time::Duration;

use grows_scene::Frame;

/// A frame is late if it comes this many periods after the last. One missed refresh at 90 Hz is not.
const LATE_PERIODS: f32 = 1.4;
/// A longer gap is a stall or a rest, and says nothing of the drawing.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// Running means take this share from each frame.
const SMOOTHING: f32 = 0.1;
/// The share of frames that may be late. One late frame by itself stays below it.
const TOLERATED_SHARE: f32 = 0.2;
const FALL_A_SECOND: f32 = 0.6;
const RISE_A_SECOND: f32 = 0.1;
/// How long frames must be on time before it rises. Each rise that fails doubles it.
const FIRST_WAIT_SECONDS: f32 = 2.0;
const LONGEST_WAIT_SECONDS: f32 = 32.0;
/// If this long at the lowest leaves frames as late as they were, something else is slow.
const FUTILE_SECONDS: f32 = 2.0;

pub(crate) struct Resolution {
    share: f32,
    last_frame: Option<Duration>,
    late_share: f32,
    mean_gap_seconds: f32,
    /// The longest that mean has been since the resolution began to fall.
    worst_gap_seconds: f32,
    calm_seconds: f32,
    wait_seconds: f32,
    seconds_at_lowest: f32,
    /// For this much longer, lateness is put down to something else.
    excused_seconds: f32,
}

impl Default for Resolution {
    fn default() -> Self {
        Self {
            share: 1.0,
            last_frame: None,
            late_share: 0.0,
            mean_gap_seconds: 0.0,
            worst_gap_seconds: 0.0,
            calm_seconds: 0.0,
            wait_seconds: FIRST_WAIT_SECONDS,
            seconds_at_lowest: 0.0,
            excused_seconds: 0.0,
        }
    }
}

impl Resolution {
    /// The share of the screen's width and height for a frame at `now`. It tends to at most `highest`.
    pub(crate) fn next(&mut self, now: Duration, frames_per_second: u32, highest: f32) -> f32 {
        let last_frame = self.last_frame.replace(now);
        let gap = last_frame.map(|last| now.saturating_sub(last));
        if let Some(gap) = gap.filter(|it| !it.is_zero() && *it <= LONGEST_GAP) {
            let seconds = gap.as_secs_f32();
            let is_late = seconds * frames_per_second as f32 > LATE_PERIODS;
            self.late_share += (f32::from(is_late) - self.late_share) * SMOOTHING;
            self.mean_gap_seconds += (seconds - self.mean_gap_seconds) * SMOOTHING;
            self.adjust(seconds, is_late, highest);
        }
        self.share
    }

    /// Frames have stopped, so the next will not be late.
    pub(crate) fn rest(&mut self) {
        self.last_frame = None;
    }

    fn adjust(&mut self, seconds: f32, is_late: bool, highest: f32) {
        self.excused_seconds = (self.excused_seconds - seconds).max(0.0);
        if self.mean_gap_seconds > 1.2 * self.worst_gap_seconds {
            // It has grown worse as the resolution rose, so the drawing was to blame after all.
            self.excused_seconds = 0.0;
        }
        let is_excused = self.excused_seconds > 0.0;
        if is_late && self.late_share > TOLERATED_SHARE && !is_excused {
            return self.fall(seconds);
        }
        self.calm_seconds += seconds;
        self.seconds_at_lowest = 0.0;
        if self.share > highest {
            self.share = (self.share - FALL_A_SECOND * seconds).max(highest);
        } else if is_excused || self.calm_seconds > self.wait_seconds {
            self.share = (self.share + RISE_A_SECOND * seconds).min(highest);
        }
        if self.calm_seconds > 2.0 * LONGEST_WAIT_SECONDS {
            self.wait_seconds = FIRST_WAIT_SECONDS;
        }
    }

    fn fall(&mut self, seconds: f32) {
        if self.calm_seconds > self.wait_seconds {
            self.worst_gap_seconds = 0.0;
            if self.share < 1.0 {
                self.wait_seconds = (2.0 * self.wait_seconds).min(LONGEST_WAIT_SECONDS);
            }
        }
        self.calm_seconds = 0.0;
        self.worst_gap_seconds = self.worst_gap_seconds.max(self.mean_gap_seconds);
        self.share = (self.share - FALL_A_SECOND * seconds).max(Frame::LOWEST_RESOLUTION);
        if self.share == Frame::LOWEST_RESOLUTION {
            self.seconds_at_lowest += seconds;
        }
        if self.seconds_at_lowest > FUTILE_SECONDS
            && self.mean_gap_seconds > 0.9 * self.worst_gap_seconds
        {
            self.excused_seconds = 2.0 * LONGEST_WAIT_SECONDS;
        }
    }
}
