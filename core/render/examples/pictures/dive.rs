use crate::{Album, PHONE_PX};
use grows_render::Renderer;
use grows_scene::{
    Camera, Diving, Frame, LevelFilter, MapPoint, Picture, Scene, Stick, View, cell_portrait,
};
use grows_sim::dive::{CellStaging, Mood, Mouth, Move, Nutrient, STEPS_PER_MINUTE, Steering};
use grows_sim::{Command, Hex, Workers, World};
use std::error::Error;

const FLIGHT_RADIANS: f64 = 1.1;
const CELLS_ACROSS: f64 = 10.0;

pub(crate) fn album(renderer: &mut Renderer) -> Album {
    let mut world = crate::wild::grown_world("128", "128")?;
    let at = crate::wild::meeting_place(&world);
    world.apply(&Command::Dive { at })?;
    let near = |q, r| at + Hex::new(q, r);
    let spring = |at, nutrient| CellStaging::Spring {
        at,
        nutrient,
        count: 8,
    };
    let rival = |at, level| CellStaging::Rival { at, level };
    for staging in [
        CellStaging::Ranks([3, 1, 8, 1]),
        CellStaging::Give {
            nutrients: [16, 10, 14, 6],
            proteins: [0; 4],
        },
        spring(near(3, -2), Nutrient::Sugar),
        spring(near(-5, 4), Nutrient::Iron),
        rival(near(-2, -1), 10),
        rival(near(1, 4), 8),
        rival(near(5, -4), 4),
    ] {
        world.stage_cell(&staging)?;
    }
    Ok(vec![
        ("dive", chase(renderer, &mut world)?),
        ("moods", moods()),
    ])
}

/// The cell feeds in a circle until it is attacked, and is caught in flight.
fn chase(renderer: &mut Renderer, world: &mut World) -> Result<Picture, Box<dyn Error>> {
    let workers = Workers::new(1)?;
    for step in 0..4096 {
        let dive = world.dive().ok_or("the cell is missing")?;
        let (angle, mouth) = match dive.strikes() {
            [] => (f64::from(step) / 40.0 - 5.2, Mouth::Open),
            _ => (FLIGHT_RADIANS, Mouth::Shut),
        };
        let (y, x) = angle.sin_cos();
        let steering = Steering {
            x: (127.0 * x) as i8,
            y: (127.0 * y) as i8,
            mouth,
        };
        world.apply(&Command::Cell(Move::Swim(vec![steering])))?;
        let dive = world.dive().ok_or("the cell is missing")?;
        let played = step % STEPS_PER_MINUTE + 1;
        if dive.strikes().iter().any(|strike| strike.steps_left == 18) {
            let still = Diving::still(dive);
            let cell = still.cell_centre();
            let centre = MapPoint {
                x: cell.x + 1.0,
                y: cell.y - 1.9,
            };
            let (width_px, height_px) = PHONE_PX;
            let cell_px = f64::from(width_px) / CELLS_ACROSS;
            let camera = Camera {
                centre,
                cell_px,
                width_px,
                height_px,
            };
            let scene = Scene::capture(world, &camera, LevelFilter::All, None);
            let stick = Stick {
                base_px: (250.0, 1600.0),
                thumb_px: (250.0 + 95.0 * x, 1600.0 + 95.0 * y),
                radius_px: 120.0,
            };
            return Ok(renderer.picture(&Frame {
                tick_fraction: played as f32 / STEPS_PER_MINUTE as f32,
                diving: Some(Diving {
                    stick: Some(stick),
                    guide: Some(MapPoint {
                        x: cell.x + 9.0,
                        y: cell.y + 3.0,
                    }),
                    ..still
                }),
                ..Frame::still(&scene, camera, View::Everything)
            })?);
        }
        if played == STEPS_PER_MINUTE {
            let around = dive.cell().hex();
            world.tick(&workers);
            world.apply(&Command::Look { around })?;
        }
    }
    Err("nothing attacked the cell".into())
}

/// Each mood, on a cell that gains its upgrades from left to right.
fn moods() -> Picture {
    use Mood::{Afraid, Angry, Asleep, Calm, Cold, Eager, Happy, Hurt, Straining};
    let moods = [
        Calm, Eager, Happy, Afraid, Hurt, Cold, Straining, Angry, Asleep,
    ];
    let portraits = (0..)
        .zip(moods)
        .map(|(place, mood)| cell_portrait([place * 2 / 3, place / 2, 4, place / 3], mood, 240));
    crate::sheet(&Vec::from_iter(portraits), moods.len())
}
