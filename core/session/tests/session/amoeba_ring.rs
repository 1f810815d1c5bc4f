//! The trick with the amoeba: draw a ring of boulders around it, and it turns to diamonds.

use std::f64::consts::TAU;

use grows_scene::MapPoint;
use grows_session::Message;
use grows_sim::Event::{ColonyCrystallised, ColonyPetrified};
use grows_sim::{Hex, Tool};

use crate::player::{brush, dab, open_field, wild};
use crate::shell::{Shell, point};

const MIDDLE: Hex = Hex::at(20, 20);
const RING_RADIUS_CELLS: f64 = 4.5;

/// Seeds a colony, and draws `turns` of a circle around it so fast that the finger is seen only
/// every few cells. Returns the colony's end, if it is not eaten.
fn ring_a_colony(shell: &Shell, turns: f64) -> Option<grows_sim::Event> {
    shell.draw(brush(Tool::Amoeba, 1), &[MIDDLE]);
    let (middle, camera) = (MapPoint::centre_of(MIDDLE), shell.camera());
    let ring = (0..=9).map(|sample| {
        let (sin, cos) = (0.3 + TAU * turns * f64::from(sample) / 9.0).sin_cos();
        let (x, y) = camera.to_screen(MapPoint {
            x: middle.x + RING_RADIUS_CELLS * cos,
            y: middle.y + RING_RADIUS_CELLS * sin,
        });
        point(x, y)
    });
    shell.drag(brush(Tool::Boulder, 0), &Vec::from_iter(ring));
    shell.send([Message::EndStroke]);
    for _ in (0..24).take_while(|_| !shell.wild().colonies.is_empty()) {
        shell.step(60);
    }
    let chronicle = shell.wild().chronicle;
    let mut events = chronicle.iter().map(|it| it.event);
    events.find(|it| matches!(it, ColonyCrystallised { .. } | ColonyPetrified { .. }))
}

#[test]
fn a_ring_holds_even_if_the_finger_stops_a_little_short_but_an_arc_does_not() {
    let on_empty_ground = |turns| {
        let shell = Shell::paused(open_field(40));
        let everywhere = (0..25).map(|it| Hex::at(it % 5 * 8 + 4, it / 5 * 8 + 4));
        shell.send(everywhere.map(|at| dab(Tool::Erase, at, 8)));
        ring_a_colony(&shell, turns)
    };
    for turns in [1.1, 1.0, 0.93] {
        let end = on_empty_ground(turns);
        assert!(
            matches!(end, Some(ColonyCrystallised { cells: 35..=70 })),
            "{turns}: {end:?}"
        );
    }
    assert!(matches!(
        on_empty_ground(0.75),
        Some(ColonyPetrified { .. })
    ));
}

#[test]
fn a_player_can_pull_it_off_among_walls_and_living_creatures() {
    let ends = Vec::from_iter((1..=32).map(|seed| {
        let shell = Shell::paused(wild(40, &[("seed", &seed.to_string())]));
        ring_a_colony(&shell, 1.0)
    }));
    let is_diamonds = |it: &&Option<_>| matches!(it, Some(ColonyCrystallised { .. }));
    assert!(ends.iter().filter(is_diamonds).count() >= 24, "{ends:?}");
}
