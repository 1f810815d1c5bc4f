//! From a live world to sections.

use std::io::{self, Write};

use grows_quest::Run;
use grows_sim::{Hexagon, Mode, Outline, RULES_VERSION, Record, Workers, World, WornWall};
use serde::Serialize;

use super::container::{SectionWriter, Tag};
use super::rows::{self, Walk};
use super::stored::ITEMS_PER_SECTION;
use super::twin::Twin;
use super::{Session, stored, stored_dive, stored_quest, stored_wild};

const THUMBNAIL_PX: u32 = 128;

/// What is about to be saved.
pub struct Contents<'w> {
    /// For a file that leaves the app.
    pub(crate) name: Option<String>,
    summary: stored::Summary,
    wild_summary: Option<stored_wild::WildSummary>,
    quest: Option<stored_quest::RunState>,
    thumbnail: stored::Thumbnail,
    session: Option<stored::Session>,
    /// Tells a timeline's index which of its saves this is.
    pub(crate) stamp: Option<u64>,
    record: Record<'w>,
}

impl<'w> Contents<'w> {
    /// Reads the world strip by strip while it is being written, and so needs little memory.
    pub fn of(world: &'w World, session: Option<Session>) -> Self {
        Self::around(world.record(), world, session)
    }

    /// Copies the world now, so that it can play on while the copy is written.
    pub(crate) fn copied(world: &World, session: Option<Session>, workers: &Workers) -> Self {
        Self::around(world.copy(workers), world, session)
    }

    /// Adds the chapter or challenge that the world is of, if any.
    pub fn with_quest<'r>(self, run: impl Into<Option<&'r Run>>) -> Self {
        Self {
            quest: run.into().map(|run| Twin::of(&run.state())),
            ..self
        }
    }

    fn around(record: Record<'w>, world: &World, session: Option<Session>) -> Self {
        let census = world.census();
        let picture = grows_render::thumbnail(world, THUMBNAIL_PX);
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
            session: session.map(|Session { viewpoint, paused }| stored::Session {
                centre_x: viewpoint.centre.x,
                centre_y: viewpoint.centre.y,
                cell_dp: viewpoint.cell_dp,
                paused,
            }),
            stamp: None,
            record,
        }
    }

    pub(crate) fn cells(&self) -> u64 {
        u64::from(self.summary.columns) * u64::from(self.summary.rows)
    }

    pub fn write(&mut self, out: impl Write) -> io::Result<()> {
        let mut file = SectionWriter::begin(out)?;
        file.add_each(stored::NAME, &self.name)?;
        file.add(stored::SUMMARY, &self.summary)?;
        file.add_each(stored_wild::SUMMARY, &self.wild_summary)?;
        file.add_each(stored_quest::STATE, &self.quest)?;
        file.add(stored::THUMBNAIL, &self.thumbnail)?;
        file.add_each(stored::SESSION, &self.session)?;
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
            file.add(stored_wild::STATE, &stored_wild::WildState::of(wild))?;
            let dive = wild.dive.as_deref().map(stored_dive::DiveState::of);
            file.add_each(stored_dive::STATE, dive)?;
        }

        let columns = self.summary.columns;
        let mut start = Walk { cell: 0, columns };
        for strip in self.record.strips() {
            for (rows, life) in rows::cut(&strip, start) {
                file.add_each(stored_wild::LIFE, outline.wild.as_ref().map(|_| life))?;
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

/// Cuts a list of any length into sections.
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
        rules_version: RULES_VERSION,
        mode: mode.to_owned(),
        settings: Vec::from_iter(settings.map(|(key, value)| (key.to_owned(), value))),
        minute: outline.minute,
        cradles: outline.cradles.iter().copied().map(hexagon).collect(),
        ground_baselines: outline.ground_baselines.clone(),
    }
}

fn hexagon(Hexagon { level, centre }: Hexagon) -> stored::Hexagon {
    stored::Hexagon {
        level,
        q: centre.q,
        r: centre.r,
    }
}

fn worn_wall(wall: WornWall) -> stored::WornWall {
    stored::WornWall {
        hexagon: hexagon(Hexagon {
            level: wall.level,
            centre: wall.centre,
        }),
        side: wall.side.index(),
        strength: wall.strength,
    }
}

fn parts_of_colonies(outline: &Outline, columns: u32) -> impl Iterator<Item = stored_wild::Colony> {
    let colonies = outline.wild.iter().flat_map(|wild| &wild.colonies);
    colonies.flat_map(move |colony| {
        colony.cells.chunks(ITEMS_PER_SECTION).map(move |cells| {
            let mut walk = Walk { cell: 0, columns };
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
