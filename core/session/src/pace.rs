use std::time::Duration;

/// How fast the clock runs. At 1× four game minutes pass each second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Speed {
    Quarter,
    Half,
    #[default]
    Normal,
    Double,
    Quadruple,
    Sixteenfold,
    Fastest,
}

impl Speed {
    /// Slowest first.
    pub const ALL: [Self; 7] = [
        Self::Quarter,
        Self::Half,
        Self::Normal,
        Self::Double,
        Self::Quadruple,
        Self::Sixteenfold,
        Self::Fastest,
    ];

    pub(crate) fn faster(self) -> Self {
        *Self::ALL.get(self as usize + 1).unwrap_or(&self)
    }

    pub(crate) fn slower(self) -> Self {
        Self::ALL[(self as usize).saturating_sub(1)]
    }

    /// The real time that a game minute takes, or `None` when it is not paced.
    pub fn minute_length(self) -> Option<Duration> {
        let microseconds = match self {
            Self::Quarter => 1_000_000,
            Self::Half => 500_000,
            Self::Normal => 250_000,
            Self::Double => 125_000,
            Self::Quadruple => 62_500,
            Self::Sixteenfold => 15_625,
            Self::Fastest => return None,
        };
        Some(Duration::from_micros(microseconds))
    }
}

/// How far the simulation may fall behind before time is dropped rather than caught up.
const MAX_LAG: Duration = Duration::from_millis(250);
const SLOWED_LINGERS: Duration = Duration::from_secs(2);

/// A fixed-timestep accumulator: turns the time between frames into game minutes that are due.
#[derive(Debug, Default)]
pub(crate) struct Pace {
    toward_next_minute: Duration,
    /// Includes the minute being simulated, until it finishes.
    owed_minutes: u32,
    slowed_for: Duration,
}

impl Pace {
    pub(crate) fn advance(&mut self, elapsed: Duration, speed: Speed) {
        let Some(length) = speed.minute_length() else {
            return;
        };
        self.slowed_for = self.slowed_for.saturating_sub(elapsed);
        self.toward_next_minute += elapsed;
        let due = self.toward_next_minute.div_duration_f64(length) as u32;
        self.toward_next_minute = self.toward_next_minute.saturating_sub(length * due);
        let lagging = length * self.owed_minutes > MAX_LAG.max(length);
        if !lagging {
            self.owed_minutes += due;
        } else if due > 0 {
            self.slowed_for = SLOWED_LINGERS;
        }
    }

    pub(crate) fn owes_a_minute(&self) -> bool {
        self.owed_minutes > 0
    }

    pub(crate) fn minute_played(&mut self) {
        self.owed_minutes = self.owed_minutes.saturating_sub(1);
    }

    pub(crate) fn is_slowed(&self) -> bool {
        !self.slowed_for.is_zero()
    }
}

/// Tracks how far the animation of the last simulated minute has got.
#[derive(Debug, Default)]
pub(crate) struct TickInterpolation {
    minute: Option<u32>,
    since_minute: Duration,
    length: Duration,
}

impl TickInterpolation {
    /// From 0 when `minute` is first shown to 1 when the next is expected.
    pub(crate) fn advance(&mut self, elapsed: Duration, minute: u32, length: Duration) -> f32 {
        self.since_minute += elapsed;
        match self.minute.replace(minute) {
            Some(shown) if shown == minute => {}
            Some(shown) if shown + 1 == minute => {
                (self.since_minute, self.length) = (Duration::ZERO, length);
            }
            // Do not animate after skipped minutes: creatures would start from positions that were never
            // drawn.
            _ => (self.since_minute, self.length) = (Duration::ZERO, Duration::ZERO),
        }
        if self.since_minute >= self.length {
            return 1.0;
        }
        self.since_minute.div_duration_f32(self.length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME: Duration = Duration::from_millis(20);

    fn play(pace: &mut Pace, frames: u32, frames_a_minute: u32) -> u32 {
        let mut played = 0;
        for frame in 1..=frames {
            pace.advance(FRAME, Speed::Sixteenfold);
            while frames_a_minute == 0 && pace.owes_a_minute() {
                pace.minute_played();
                played += 1;
            }
            if frames_a_minute > 0 && frame % frames_a_minute == 0 {
                pace.minute_played();
                played += 1;
            }
        }
        played
    }

    #[test]
    fn a_simulation_that_keeps_up_is_never_slowed() {
        let mut pace = Pace::default();
        assert_eq!(play(&mut pace, 500, 0), 640);
        assert!(!pace.is_slowed());
    }

    #[test]
    fn a_slow_simulation_is_slowed_and_does_not_race_to_catch_up() {
        let mut pace = Pace::default();
        play(&mut pace, 500, 5);
        assert!(pace.is_slowed());
        let next_three_seconds = play(&mut pace, 150, 0);
        assert!(
            (190..=212).contains(&next_three_seconds),
            "{next_three_seconds}"
        );
        assert!(!pace.is_slowed());
    }
}
