//! Writes a world as sections.

use std::io::{self, Write};

use grows_quest::Run;
use grows_sim::{Hex, Hexagon, Mode, Outline, Record, WildState, Workers, World, WornWall};
use serde::Serialize;

use crate::container::{SectionWriter, Tag};
use crate::rows::{self, DeltaCursor};
use crate::stored::ITEMS_PER_SECTION;
use crate::twin::Twin;
use crate::{
    SavedView, stored, stored_dive, stored_ecology, stored_quest, stored_records, stored_wild,
};

const THUMBNAIL_PX: u32 = 128;

pub struct Contents<'w> {
    /// The world's name. Only exported files have one.
    pub name: Option<String>,
    summary: stored::Summary,
    wild_summary: Option<stored_wild::WildSummary>,
    quest: Option<stored_quest::RunState>,
    thumbnail: stored::Thumbnail,
    view: Option<stored::Session>,
    /// A random id by which the rewind history's index refers to this save.
    pub stamp: Option<u64>,
    record: Record<'w>,
}

impl<'w> Contents<'w> {
    /// Reads the world strip by strip while it is being written, and so needs little memory.
    pub fn of(world: &'w World, view: Option<SavedView>) -> Self {
        Self::around(world.record(), world, view)
    }

    /// Copies the world now, so that it can play on while the copy is written.
    pub fn copied(world: &World, view: Option<SavedView>, workers: &Workers) -> Self {
        Self::around(world.copy(workers), world, view)
    }

    /// Adds the state of the chapter or challenge being played, if any.
    pub fn with_quest<'r>(self, run: impl Into<Option<&'r Run>>) -> Self {
        Self {
            quest: run.into().map(|run| Twin::of(&run.state())),
            ..self
        }
    }

    fn around(record: Record<'w>, world: &World, view: Option<SavedView>) -> Self {
        let census = world.census();
        let picture = grows_scene::thumbnail(world, THUMBNAIL_PX);
        let pixels = picture.rgba.as_chunks().0.iter();
        Self {
            name: None,
            summary: stored::Summary {
                columns: world.width(),
                rows: world.height(),
                minute: world.minute(),
                creatures: census.creatures_by_level.iter().sum(),
                eggs: census.eggs,
                score: world.score().total,
            },
            wild_summary: (world.mode() == Mode::Wild).then(|| stored_wild::WildSummary {
                lineages: census.lineages.len() as u32,
                tools_used: world.tools_used(),
            }),
            quest: None,
            thumbnail: stored::Thumbnail {
                width_px: picture.width_px,
                height_px: picture.height_px,
                rgb: pixels.map(|&[r, g, b, _]| [r, g, b]).collect(),
            },
            view: view.map(|SavedView { viewpoint, paused }| stored::Session {
                centre_x: viewpoint.centre.x,
                centre_y: viewpoint.centre.y,
                cell_dp: viewpoint.cell_dp,
                paused,
            }),
            stamp: None,
            record,
        }
    }

    pub fn cells(&self) -> u64 {
        u64::from(self.summary.columns) * u64::from(self.summary.rows)
    }

    pub fn write(&mut self, out: impl Write) -> io::Result<()> {
        let mut file = SectionWriter::begin(out)?;
        file.add_each(stored::NAME, &self.name)?;
        file.add(stored::SUMMARY, &self.summary)?;
        file.add_each(stored_wild::SUMMARY, &self.wild_summary)?;
        file.add_each(stored_quest::STATE, &self.quest)?;
        file.add(stored::THUMBNAIL, &self.thumbnail)?;
        file.add_each(stored::SESSION, &self.view)?;
        file.add_each(stored::STAMP, self.stamp)?;

        let outline = self.record.outline();
        let best_life = outline.best_life.map(|it| (it.minute, it.life));
        file.add_each(stored::BEST_LIFE, best_life)?;
        let populations = outline.wild.as_ref().map(|it| &it.recent_populations);
        file.add_each(stored_wild::RECENT_POPULATIONS, populations)?;
        file.add(stored::WORLD, &world(outline))?;
        let hexagons = self.record.hexagons().map(hexagon);
        add_list(&mut file, stored::HEXAGONS, hexagons)?;
        if let Some(wild) = &outline.wild {
            add_wild_state(&mut file, wild)?;
        }

        let columns = self.summary.columns;
        let mut start = DeltaCursor::new(columns);
        for strip in self.record.strips() {
            for (rows, life, conditions) in rows::cut(&strip, start) {
                if outline.wild.is_some() {
                    file.add(stored_wild::LIFE, &life)?;
                    file.add(stored_ecology::CONDITIONS, &conditions)?;
                }
                file.add(stored::ROWS, &rows)?;
            }
            start.cell += strip.rocks.len() as u32;
        }

        file.add_each(stored_wild::COLONY, parts_of_colonies(outline, columns))?;
        let walls = self.record.worn_walls().map(worn_wall);
        add_list(&mut file, stored::WORN_WALLS, walls)?;
        file.finish()
    }
}

fn add_wild_state(file: &mut SectionWriter<impl Write>, wild: &WildState) -> io::Result<()> {
    let mut state = stored_wild::WildState::of(wild);
    let history = state.take_history();
    file.add(stored_wild::STATE, &state)?;
    file.add_each(
        stored_ecology::HISTORY,
        history.chunks(stored_ecology::SAMPLES_PER_SECTION),
    )?;
    let welfare = wild.lineages.iter().map(stored_ecology::Welfare::of);
    file.add(stored_ecology::WELFARE, &Vec::from_iter(welfare))?;
    add_list(file, stored_ecology::PASTURE, wild.pasture.iter())?;
    for some in wild.lineages.chunks(stored_records::FORTUNES_PER_SECTION) {
        let fortunes = some
            .iter()
            .map(|it| stored_records::Fortunes::of(&it.fortunes));
        file.add(stored_records::FORTUNES, &Vec::from_iter(fortunes))?;
    }
    file.add(
        stored_records::DISASTERS,
        &stored_records::Disasters::of(wild),
    )?;
    add_list(
        file,
        stored_records::MARKS,
        wild.marks.iter().map(stored_records::Mark::of),
    )?;
    let dive = wild.dive.as_deref().map(stored_dive::DiveState::of);
    file.add_each(stored_dive::STATE, dive)
}

fn add_list(
    file: &mut SectionWriter<impl Write>,
    tag: Tag,
    mut items: impl Iterator<Item: Serialize>,
) -> io::Result<()> {
    let some = || Some(Vec::from_iter(items.by_ref().take(ITEMS_PER_SECTION)));
    let sections = std::iter::from_fn(some).take_while(|some| !some.is_empty());
    file.add_each(tag, sections)
}

fn world(outline: &Outline) -> stored::World {
    let mode = match outline.settings.mode() {
        Mode::Classic => stored::CLASSIC_MODE,
        Mode::Wild => stored_wild::MODE,
    };
    let settings = outline.settings.entries().filter(|(key, _)| *key != "mode");
    stored::World {
        rules_version: outline.settings.mode().rules_version(),
        mode: mode.to_owned(),
        settings: Vec::from_iter(settings.map(|(key, value)| (key.to_owned(), value))),
        minute: outline.minute,
        cradles: outline.cradles.iter().copied().map(hexagon).collect(),
        ground_baselines: outline.ground_baselines.clone(),
    }
}

fn hexagon(Hexagon { level, centre }: Hexagon) -> stored::Hexagon {
    let Hex { q, r } = centre;
    stored::Hexagon { level, q, r }
}

fn worn_wall(wall: WornWall) -> stored::WornWall {
    let WornWall { level, centre, .. } = wall;
    stored::WornWall {
        hexagon: hexagon(Hexagon { level, centre }),
        side: wall.side.index(),
        strength: wall.strength,
    }
}

fn parts_of_colonies(outline: &Outline, columns: u32) -> impl Iterator<Item = stored_wild::Colony> {
    let colonies = outline.wild.iter().flat_map(|wild| &wild.colonies);
    colonies.flat_map(move |colony| {
        colony.cells.chunks(ITEMS_PER_SECTION).map(move |cells| {
            let mut walk = DeltaCursor::new(columns);
            stored_wild::Colony {
                id: colony.id,
                born_at: colony.born_at,
                counted: colony.counted,
                is_enclosed: colony.is_enclosed,
                steps: cells.iter().map(|&at| walk.step_to(at)).collect(),
            }
        })
    })
}
