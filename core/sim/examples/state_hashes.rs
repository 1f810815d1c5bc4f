//! Plays each mode and prints its state hashes. `cargo xtask test arm64` holds two processors to one output.

use std::error::Error;

use grows_sim::dive::{Mouth, Move, STEPS_PER_MINUTE, Steering};
use grows_sim::{Command, Design, FlyKind, Genes, Hex, Settings, Tool, Workers, World};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Three bands, so that it has seams, and an odd width, so that vector loops have a remainder.
const MAP: &str = "width=83 height=140 start=scattered seed=2013 wall_strength=20000";
const MIDDLE: Hex = Hex::at(40, 64);
/// From sunrise to well into the night.
const MINUTES: u32 = 1000;
const DIVE_MINUTES: u32 = 200;

fn main() -> Outcome {
    let workers = Workers::new(2)?;
    let mut classic = generate("mode=classic")?;
    for _ in 0..MINUTES {
        classic.tick(&workers);
        report("Classic", &classic);
    }

    let mut wild = generate("mode=wild mutation=100 year=1 amoeba_slow=60")?;
    use_tools(&mut wild)?;
    for _ in 0..MINUTES {
        wild.tick(&workers);
        report("Wild", &wild);
    }

    let mut dived = generate("mode=wild closed_0=0")?;
    dived.apply(&Command::Dive { at: MIDDLE })?;
    for minute in 0..DIVE_MINUTES {
        swim(&mut dived, minute)?;
        dived.tick(&workers);
        let around = dived.dive().ok_or("no cell")?.cell().hex();
        dived.apply(&Command::Look { around })?;
        report("The cell", &dived);
    }
    let absorbed = dived.dive().ok_or("no cell")?.tally().absorbed;
    assert!(absorbed.iter().any(|&it| it > 0), "the cell met nothing");
    Ok(())
}

fn generate(changes: &str) -> Outcome<World> {
    let mut settings = Settings::default();
    for change in changes.split(' ').chain(MAP.split(' ')) {
        let (key, value) = change.split_once('=').ok_or("no value")?;
        settings.set(key, value)?;
    }
    Ok(World::generate(&settings))
}

fn use_tools(world: &mut World) -> Outcome {
    let tools = [
        Tool::Amoeba,
        Tool::Fly(FlyKind::Butterfly),
        Tool::Boulder,
        Tool::Warm,
        Tool::WeakenWall,
    ];
    for (tool, row) in tools.into_iter().zip((56..).step_by(5)) {
        let at = Hex::at(20, row);
        world.apply(&Command::Brush {
            tool,
            at,
            radius: 2,
        })?;
    }
    let design = Design {
        name: "Travellers".into(),
        genes: Genes::SOUND,
        colour: None,
    };
    world.apply(&Command::Release { design, at: MIDDLE })?;
    Ok(())
}

/// It holds a heading for two minutes, and then takes another.
fn swim(world: &mut World, minute: u32) -> Outcome {
    let [x, y, ..] = (minute / 2)
        .wrapping_mul(0x9E37_79B9)
        .to_be_bytes()
        .map(u8::cast_signed);
    let steps = vec![
        Steering {
            x,
            y,
            mouth: Mouth::Open
        };
        STEPS_PER_MINUTE as usize
    ];
    world.apply(&Command::Cell(Move::Swim(steps)))?;
    Ok(())
}

fn report(mode: &str, world: &World) {
    let minute = world.minute();
    if minute.is_multiple_of(50) {
        let creatures: u64 = world.census().creatures_by_level.iter().sum();
        assert!(creatures > 0, "{mode} has died out");
        println!("{mode}, minute {minute}: {:016x}", world.state_hash());
    }
}
