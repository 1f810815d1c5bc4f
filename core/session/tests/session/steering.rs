//! Thumbs and keys.

use grows_session::{Hands, Message};
use grows_sim::dive::Point;

use crate::diver::{DIVE, keys, thumb};
use crate::shell::{Shell, hidden, set_hands};

const STILL: Point = Point { x: 0, y: 0 };
const LEFT_PX: f64 = 250.0;
const RIGHT_PX: f64 = 830.0;
const FOOT_PX: f64 = 2000.0;

/// Which finger holds the stick, told by where its base is, and whether the cell absorbs.
fn jobs(shell: &mut Shell) -> (Option<f64>, bool) {
    shell.swim(2);
    let stick = shell.session.frame(shell.now).stick();
    let is_absorbing = shell.dive().cell().is_absorbing;
    (stick.map(|it| it.base_px.0), is_absorbing)
}

#[test]
fn the_stick_has_a_dead_zone_and_reaches_full_speed_at_its_rim() {
    let mut shell = Shell::diving();
    shell.send([thumb(1, LEFT_PX, FOOT_PX)]);
    let rim_px = shell.session.frame(shell.now).stick().unwrap().radius_px;
    let [resting, gentle, full, beyond] = [0.1, 0.6, 1.0, 2.0].map(|share| {
        shell.send([thumb(1, LEFT_PX, FOOT_PX - rim_px * share)]);
        shell.drift()
    });
    assert_eq!(resting, STILL);
    assert!(gentle.x == 0 && gentle.y < 0 && full.y < gentle.y * 3 / 2);
    shell.send([Message::Lift { id: 1 }, keys(0.0, -5.0, false)]);
    for speed in [beyond.y, shell.drift().y] {
        assert!(
            (speed - full.y).abs() < full.y.abs() / 50,
            "{speed} {full:?}"
        );
    }
}

#[test]
fn the_stick_follows_a_thumb_past_its_rim_so_that_turning_back_is_short() {
    let mut shell = Shell::diving();
    shell.send([thumb(1, 100.0, FOOT_PX), thumb(1, 1000.0, FOOT_PX)]);
    let stick = shell.session.frame(shell.now).stick().unwrap();
    assert_eq!(stick.thumb_px, (1000.0, FOOT_PX));
    assert!((stick.base_px.0 - (1000.0 - stick.radius_px)).abs() < 1e-6);
    assert!(shell.drift().x > 0 && !shell.dive().cell().is_absorbing);
    shell.send([thumb(1, 1000.0 - 2.0 * stick.radius_px, FOOT_PX)]);
    assert!(shell.drift().x < 0);
}

#[test]
fn one_side_steers_and_the_other_absorbs_for_either_hand() {
    let mut shell = Shell::diving();
    for (hands, steers_px, absorbs_px) in [
        (Hands::SteerLeft, LEFT_PX, RIGHT_PX),
        (Hands::SteerRight, RIGHT_PX, LEFT_PX),
    ] {
        shell.send([set_hands(hands), thumb(7, absorbs_px, FOOT_PX)]);
        assert_eq!(jobs(&mut shell), (None, true));
        shell.send([thumb(7, steers_px + 9.0, 0.0), thumb(8, steers_px, FOOT_PX)]);
        assert_eq!(jobs(&mut shell), (Some(steers_px), true));
        shell.send([Message::Lift { id: 7 }]);
        assert_eq!(jobs(&mut shell), (Some(steers_px), false));
        shell.send([thumb(9, steers_px + 50.0, 900.0)]);
        assert_eq!(jobs(&mut shell), (Some(steers_px), true));
        shell.send([8, 9].map(|id| Message::Lift { id }));
        assert_eq!(jobs(&mut shell), (None, false));
    }
}

#[test]
fn one_handed_any_finger_steers_and_the_cell_feeds_itself() {
    let absorbed = |hands, x_px: f64| {
        let mut shell = Shell::diving();
        shell.send([set_hands(hands), thumb(1, x_px, FOOT_PX)]);
        for (across_px, down_px) in [(200.0, 0.0), (200.0, 600.0), (-400.0, 600.0), (-400.0, 0.0)] {
            shell.send([thumb(1, x_px + across_px, FOOT_PX + down_px)]);
            shell.swim(200);
        }
        shell.dive().tally().absorbed.iter().sum::<u32>()
    };
    assert_eq!(absorbed(Hands::SteerLeft, LEFT_PX), 0);
    assert!(absorbed(Hands::One, RIGHT_PX) > 0);
}

#[test]
fn pausing_hiding_and_surfacing_lift_every_finger_and_key() {
    let mut shell = Shell::diving();
    for (away, back) in [
        (Message::Pause, Message::Resume),
        (hidden(true), hidden(false)),
        (Message::Surface, DIVE),
    ] {
        let fingers = [
            thumb(1, LEFT_PX, FOOT_PX),
            thumb(1, LEFT_PX, 0.0),
            thumb(2, RIGHT_PX, FOOT_PX),
            keys(1.0, 0.0, true),
        ];
        shell.send(fingers.clone());
        assert!(shell.drift().y < 0 && shell.dive().cell().is_absorbing);
        shell.send([away].into_iter().chain(fingers).chain([back]));
        assert_eq!(jobs(&mut shell), (None, false));
        shell.swim(64);
        assert_eq!(shell.drift(), STILL);
    }
}

#[test]
fn a_resting_stick_shows_where_to_steer_until_a_thumb_has() {
    let mut shell = Shell::diving();
    let drawn = |shell: &Shell| shell.session.frame(shell.now).drawable()?.diving?.stick;
    for hands in [Hands::SteerLeft, Hands::SteerRight, Hands::One] {
        shell.send([set_hands(hands)]);
        let (x, y) = drawn(&shell).unwrap().base_px;
        shell.send([thumb(1, x, y)]);
        assert_eq!(jobs(&mut shell).0, Some(x));
        shell.send([Message::Lift { id: 1 }]);
        assert_eq!(drawn(&shell), None);
    }
    shell.send([Message::Pause]);
    assert_eq!(drawn(&shell), None);
}

#[test]
fn numbers_that_are_no_place_steer_nothing() {
    let mut shell = Shell::diving();
    shell.send([thumb(1, LEFT_PX, FOOT_PX)]);
    for bad in [f64::NAN, f64::INFINITY, -1e300] {
        shell.send([thumb(1, bad, 0.0), thumb(2, 0.0, bad), keys(bad, bad, true)]);
    }
    shell.send([Message::Lift { id: u32::MAX }]);
    assert_eq!(jobs(&mut shell), (Some(LEFT_PX), false));
    assert_eq!(shell.drift(), STILL);
}
