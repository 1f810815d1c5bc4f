//! How often frames come, and at what resolution the map is drawn when they cannot keep up.

use std::time::Duration;

use grows_ui::Input;

use crate::phone::Phone;

const REFRESH_MS: f32 = 1000.0 / 60.0;

/// A display at 60 Hz, and a GPU that takes as long as `cost_ms` says for a share of the pixels.
struct Gpu {
    now: Duration,
}

impl Gpu {
    fn new() -> Self {
        Self {
            now: Duration::from_secs(100),
        }
    }

    /// Each frame's resolution, and whether it was late.
    fn run(
        &mut self,
        phone: &Phone,
        seconds: u64,
        cost_ms: impl Fn(f32) -> f32,
    ) -> Vec<(f32, bool)> {
        let (end, mut frames) = (self.now + Duration::from_secs(seconds), Vec::new());
        while self.now < end {
            let mut refreshes = 1.0;
            if let Some(frame) = phone.app.frame(self.now) {
                refreshes = (cost_ms(frame.resolution.powi(2)) / REFRESH_MS).ceil();
                frames.push((frame.resolution, refreshes > 1.0));
            }
            self.now += Duration::from_secs_f32(refreshes * REFRESH_MS / 1e3);
        }
        frames
    }
}

fn conditions(hot: bool, saving_battery: bool) -> Input {
    Input::SetConditions {
        hot,
        saving_battery,
        reduced_motion: false,
    }
}

#[test]
fn late_frames_lower_the_resolution_smoothly_until_they_are_on_time_and_it_comes_back() {
    let (phone, mut gpu) = (Phone::in_a_pond(), Gpu::new());
    assert!(gpu.run(&phone, 3, |_| 9.0).iter().all(|it| it.0 == 1.0));

    let heavy = gpu.run(&phone, 60, |share| 30.0 * share);
    assert!(heavy.windows(2).all(|it| (it[0].0 - it[1].0).abs() < 0.025));
    let settled = &heavy[60..];
    let late = settled.iter().filter(|it| it.1).count();
    assert!(late * 50 < settled.len(), "{late} of {}", settled.len());
    // 0.745 would just do.
    assert!(settled.iter().all(|it| it.0 > 0.66));

    assert_eq!(gpu.run(&phone, 40, |_| 9.0).last().unwrap().0, 1.0);
}

#[test]
fn a_lone_late_frame_changes_nothing() {
    let (phone, mut gpu) = (Phone::in_a_pond(), Gpu::new());
    for _ in 0..5 {
        assert!(gpu.run(&phone, 1, |_| 9.0).iter().all(|it| it.0 == 1.0));
        gpu.now += Duration::from_millis(50);
    }
}

#[test]
fn frames_that_are_late_at_any_resolution_are_drawn_sharp() {
    let frames = Gpu::new().run(&Phone::in_a_pond(), 30, |_| 25.0);
    assert!(frames[frames.len() / 2..].iter().all(|it| it.0 == 1.0));
}

#[test]
fn heat_and_the_battery_saver_lower_the_rate_and_the_resolution_but_a_paused_map_is_sharp() {
    let (mut phone, mut gpu) = (Phone::in_a_pond(), Gpu::new());
    assert_eq!(phone.screen.frames_per_second, 60);
    for (hot, resolution) in [(false, 0.8), (true, 0.67)] {
        phone.send(conditions(hot, !hot));
        let frames = gpu.run(&phone, 2, |_| 5.0);
        assert!((59..=61).contains(&frames.len()) && phone.screen.frames_per_second == 30);
        assert_eq!(frames.last().unwrap().0, resolution);
    }
    phone.press("Pause");
    assert_eq!(gpu.run(&phone, 2, |_| 5.0).last().unwrap().0, 1.0);
}

#[test]
fn home_gets_thirty_frames_a_second() {
    let phone = Phone::at_home();
    assert_eq!(phone.screen.frames_per_second, 30);
    assert!((59..=61).contains(&Gpu::new().run(&phone, 2, |_| 5.0).len()));
}

#[test]
fn a_phone_that_falls_behind_even_at_the_lowest_resolution_stays_near_it() {
    let (phone, mut gpu) = (Phone::in_a_pond(), Gpu::new());
    gpu.run(&phone, 20, |share| 58.0 * share);
    let hotter = gpu.run(&phone, 60, |share| 90.0 * share);
    assert!(hotter.iter().all(|it| it.0 < 0.7));
}

#[test]
fn a_display_that_stays_at_120_hz_is_drawn_at_60_and_one_at_90_hz_misses_nothing() {
    let phone = Phone::in_a_pond();
    for (start_seconds, hertz, frames) in [(100, 120, 60), (200, 90, 90), (300, 60, 60)] {
        let times = (0..hertz)
            .map(|it| Duration::from_secs(start_seconds) + Duration::from_secs(1) * it / hertz);
        assert_eq!(times.filter_map(|now| phone.app.frame(now)).count(), frames);
    }
}
