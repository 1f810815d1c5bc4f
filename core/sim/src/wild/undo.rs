//! Takes an edit back without a replay, by keeping the bands of the map that it overwrote.

use std::collections::BTreeMap;
use std::mem::swap;
use std::ops::{Range, RangeInclusive};

use super::Wild;
use super::founders::COLONY_RADIUS;
use super::genome::Genome;
use super::pasture::{BLOCK_SIDE, Pasture};
use crate::cells::Cells;
use crate::grid::Grid;
use crate::ground::Ground;
use crate::life::{Band, CreatureLists, Life};
use crate::map::wear::WearShards;
use crate::memory::band_bytes;
use crate::options::Key;
use crate::world::Land;
use crate::{Command, Disaster, Hexagon, Tool, Wall, World};

/// What some commands changed in a world, as it was before them. It is of use only until the next minute.
pub struct UndoRecord {
    /// With no creatures, pasture or history.
    wild: Wild,
    ground: Ground,
    fallen_walls: Vec<Wall>,
    closed_by_level: [u64; 8],
    wear: WearShards,
    bands: BTreeMap<usize, BandRecord>,
}

struct BandRecord {
    life: Band<Genome>,
    cells: Cells,
    pasture: Vec<u16>,
}

impl UndoRecord {
    /// `None` in Classic.
    pub fn begin(world: &World) -> Option<Self> {
        let (wild, land) = (world.life.wild()?, &world.land);
        let wild = Wild {
            creature_lists: CreatureLists {
                bands: Vec::new(),
                workspace: Default::default(),
            },
            pasture: Pasture {
                columns: 0,
                blocks: Vec::new(),
            },
            history: Vec::new(),
            lineages: wild.lineages.clone(),
            colonies: wild.colonies.clone(),
            flies: wild.flies.clone(),
            disasters: wild.disasters.clone(),
            marks: wild.marks.clone(),
            follow_ups: wild.follow_ups.clone(),
            chronicle: wild.chronicle.clone(),
            link: wild.link.clone(),
            traces: wild.traces.clone(),
            ..*wild
        };
        Some(Self {
            wild,
            ground: land.ground.clone(),
            fallen_walls: land.fallen_walls.clone(),
            closed_by_level: land.walls.closed_by_level,
            wear: WearShards::default(),
            bands: BTreeMap::new(),
        })
    }

    /// Call before each command is applied. `None` if the command could change any part of the map.
    pub fn covering(mut self, command: &Command, world: &World) -> Option<Self> {
        let (wild, land) = (world.life.wild()?, &world.land);
        let (at, reach) = match *command {
            Command::Brush { tool, at, radius } => (at, reach_of(tool, radius, land)),
            Command::Release { at, .. } => (at, COLONY_RADIUS.into()),
            Command::SetSun { .. } | Command::SetMutation { .. } | Command::SetCellLook(_) => {
                return Some(self);
            }
            Command::Reseed | Command::Dive { .. } | Command::Look { .. } | Command::Cell(_) => {
                return None;
            }
        };
        let row = |by: i32| {
            at.r.saturating_add(by)
                .clamp(0, land.grid.height as i32 - 1) as u32
        };
        self.cover(row(-reach)..=row(reach), wild, land);
        Some(self)
    }

    fn cover(
        &mut self,
        rows: RangeInclusive<u32>,
        wild: &Wild,
        Land {
            grid, cells, walls, ..
        }: &Land,
    ) {
        for band in grid.band_of_row(*rows.start())..=grid.band_of_row(*rows.end()) {
            let span = grid.span_of_band(band);
            self.bands.entry(band).or_insert_with(|| BandRecord {
                life: wild.creature_lists.bands[band].clone(),
                cells: Cells {
                    occupants: cells.occupants[span.clone()].to_vec(),
                    terrain: cells.terrain[span.clone()].to_vec(),
                    ground_offsets: cells.ground_offsets[span].to_vec(),
                },
                pasture: wild.pasture.blocks[blocks_of(band, grid, &wild.pasture)].to_vec(),
            });
        }
        self.wear.cover(&walls.worn, rows);
    }

    /// Takes the commands back, and makes this the record that does them again. No other command may have come since.
    pub fn swap(&mut self, world: &mut World) {
        let (Life::Wild(wild), land) = (&mut world.life, &mut world.land) else {
            return;
        };
        swap(&mut **wild, &mut self.wild);
        swap(&mut wild.creature_lists, &mut self.wild.creature_lists);
        swap(&mut wild.pasture, &mut self.wild.pasture);
        swap(&mut wild.history, &mut self.wild.history);
        swap(&mut land.ground, &mut self.ground);
        swap(&mut land.fallen_walls, &mut self.fallen_walls);
        swap(&mut land.walls.closed_by_level, &mut self.closed_by_level);
        self.wear.swap(&mut land.walls.worn);
        for (
            &band,
            BandRecord {
                life,
                cells,
                pasture,
            },
        ) in &mut self.bands
        {
            let (span, blocks) = (
                land.grid.span_of_band(band),
                blocks_of(band, &land.grid, &wild.pasture),
            );
            swap(&mut wild.creature_lists.bands[band], life);
            land.cells.occupants[span.clone()].swap_with_slice(&mut cells.occupants);
            land.cells.terrain[span.clone()].swap_with_slice(&mut cells.terrain);
            land.cells.ground_offsets[span].swap_with_slice(&mut cells.ground_offsets);
            wild.pasture.blocks[blocks].swap_with_slice(pasture);
        }
    }

    /// An estimate, from the parts that grow with the map.
    pub fn memory_bytes(&self) -> u64 {
        let of_band = |BandRecord {
                           life,
                           cells,
                           pasture,
                       }: &BandRecord| {
            let flat = cells.occupants.len()
                + 2 * (cells.terrain.len() + cells.ground_offsets.len() + pasture.len());
            band_bytes(life) + flat as u64
        };
        self.bands.values().map(of_band).sum::<u64>() + self.wear.memory_bytes() as u64
    }
}

/// How many rows from its centre a dab can change.
fn reach_of(tool: Tool, radius: u8, land: &Land) -> i32 {
    let radius = radius.min(crate::MAX_BRUSH_RADIUS);
    // A wall that is touched can fall along its whole length.
    let longest_wall = 2 * Hexagon::radius(land.settings.number(Key::Levels) as u8) + 2;
    match tool {
        Tool::WeakenWall => i32::from(radius) + longest_wall,
        Tool::Disaster(kind @ Disaster::Meteor) => i32::from(kind.reach(radius)) + longest_wall,
        Tool::Disaster(kind) => kind.reach(radius).into(),
        // A fly may appear beside the cell.
        _ => i32::from(radius) + 1,
    }
}

fn blocks_of(band: usize, grid: &Grid, pasture: &Pasture) -> Range<usize> {
    let rows = grid.rows_of_band(band);
    let [start, end] =
        [rows.start, rows.end].map(|row| row.div_ceil(BLOCK_SIDE) as usize * pasture.columns);
    start..end
}
