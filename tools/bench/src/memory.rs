//! Peak resident memory at 4096×4096, each figure from a process of its own.

use anyhow::{Result, ensure};
use grows_ui::{Input, Shortcut};

use crate::Verdicts;
use crate::peak::Peak;
use crate::phone::{FARTHEST_PX, HEIGHT_PX, Phone, WIDTH_PX};

const SIDE: u32 = 4096;
const CELLS: f64 = (SIDE * SIDE) as f64;
/// On its second afternoon a scattered world is nearly as full as on its first, and more walls are worn.
const FULLEST_MINUTE: u32 = 1860;
/// About 15% of cells are occupied by then. The fourth afternoon has twice as many, but takes long to reach.
const WILD_MINUTE: u32 = 600;
const MINUTES_BETWEEN_SAVES: u32 = 60;

/// What each run of `grows` is called, and its arguments. By the next morning most walls are worn.
const RUNS: [(&str, &str); 2] = [
    (
        "Generating and saving",
        "new it.grows --mode classic --size 4096x4096 --set start=scattered",
    ),
    (
        "Loading that, playing a day and saving",
        "run it.grows --minutes 1440 --out it.grows",
    ),
];

pub(crate) fn measure(verdicts: &mut Verdicts) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let peak_of = |program: &str, arguments: &str| -> Result<f64> {
        let peak = Peak::of(program, arguments, folder.path())?;
        ensure!(peak.status.success(), "`{program} {arguments}` failed");
        Ok(peak.bytes as f64 / CELLS)
    };
    for (name, arguments) in RUNS {
        let peak = peak_of("grows", arguments)?;
        verdicts.judge(
            peak < 32.0,
            &format!("{name}: {peak:.1} bytes a cell"),
            "under 32",
        );
    }
    let peak = peak_of("grows-bench", "saving-and-drawing")?;
    let figure = format!("The app, saving and drawing: {peak:.1} bytes a cell");
    verdicts.judge(peak < 48.0, &figure, "under 48");
    Ok(())
}

pub(crate) fn measure_wild(verdicts: &mut Verdicts) -> Result<()> {
    let peak = Peak::of(
        "grows-bench",
        "saving-and-rewinding",
        tempfile::tempdir()?.path(),
    )?;
    ensure!(peak.status.success(), "the app failed");
    let peak = peak.bytes as f64 / CELLS;
    verdicts.judge(
        peak < 48.0,
        &format!("Wild in the app, saving and rewinding: {peak:.1} bytes a cell"),
        "under 48",
    );
    Ok(())
}

pub(crate) fn save_and_rewind() -> Result<()> {
    let mut phone = Phone::playing("wild", SIDE, (WIDTH_PX, HEIGHT_PX))?;
    phone.zoom_to(FARTHEST_PX)?;
    phone.play_until(WILD_MINUTE)?;
    phone.send(Input::Checkpoint);
    phone.draw()?;
    let before = phone.minute()?;
    phone.send(Input::Shortcut {
        shortcut: Shortcut::RewindAnHour,
    });
    if !phone.screen.pages.is_empty() {
        phone.press(|screen| screen.pages.last()?.actions.last())?;
    }
    ensure!(phone.minute()? < before, "it did not rewind");
    Ok(())
}

/// Plays on through each autosave, with the whole map in view. The software driver's memory counts.
pub(crate) fn save_and_draw() -> Result<()> {
    let mut phone = Phone::playing("classic", SIDE, (WIDTH_PX, HEIGHT_PX))?;
    phone.zoom_to(FARTHEST_PX)?;
    for hour in 1..=FULLEST_MINUTE.div_ceil(MINUTES_BETWEEN_SAVES) + 1 {
        phone.app.send(Input::Checkpoint);
        phone.draw()?;
        phone.play_until(hour * MINUTES_BETWEEN_SAVES)?;
    }
    phone.settle();
    Ok(())
}
