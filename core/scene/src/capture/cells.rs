use super::region::Region;
use crate::LevelFilter;
use grows_sim::{Cell, Direction, FULL_PASTURE, Hex, MAX_HEXAGON_LEVEL, Mode, Thing, Wall, World};
use std::ops::Range;

/// Mirrored in amoeba.wgsl.
pub(super) const IS_AMOEBA: u8 = 16;
const IS_NEW: u8 = 32;
/// The top two bits are how lush its pasture is. Mirrored in window.wgsl.
const LUSHNESS_SHIFT: u32 = 6;
/// Pasture looks bare up to the first share of its fullness, and lush from the second.
const LOOKS_GRAZED: Range<f32> = 0.08..0.42;

/// A cell's edges in directions 0, 1 and 2, each as (level + 1) × 16 + wear, or 0 when open.
/// Its other three belong to its neighbours.
pub(super) type Edges = [u8; 3];

pub struct Cells {
    pub region: Region,
    /// In row order, as window.wgsl reads them: temperature, then rock with [`IS_AMOEBA`], [`IS_NEW`] and
    /// lushness.
    pub texels: Vec<[u8; 2]>,
}

impl Cells {
    pub(super) fn capture(
        world: &World,
        region: &Region,
        lowest_wall_level: u8,
        filter: LevelFilter,
    ) -> (Self, Vec<Edges>) {
        let mut cells = Self {
            region: region.clone(),
            texels: vec![[0; 2]; region.area()],
        };
        cells.mark_things(world);
        // Listing every level 0 wall is slow, so they are inferred: any blocked edge that no higher wall
        // covers.
        let infers_lowest = lowest_wall_level == 0 && filter == LevelFilter::All;
        let lowest = lowest_wall_level.max(u8::from(infers_lowest || !filter.admits(0)));
        let mut edges = vec![[0; 3]; region.area()];
        let walls = world.walls_near(region.columns.clone(), region.rows.clone(), lowest);
        (with_great_walls(world, walls, region, lowest).filter(|wall| filter.admits(wall.level)))
            .for_each(|wall| trace(&wall, region, &mut edges));
        cells.read(world, &mut edges, infers_lowest);
        if world.mode() == Mode::Wild {
            cells.add_pasture(world);
        }
        (cells, edges)
    }

    /// The same ground, with the amoeba and the new things of this minute.
    pub(super) fn with_things_of(&self, world: &World) -> Self {
        let ground = self
            .texels
            .iter()
            .map(|&[temperature, terrain]| [temperature, terrain & !(IS_AMOEBA | IS_NEW)]);
        let mut cells = Self {
            region: self.region.clone(),
            texels: ground.collect(),
        };
        cells.mark_things(world);
        cells
    }

    fn mark_things(&mut self, world: &World) {
        let things = world.things_in_rows(self.region.rows.clone());
        let amoeba = things
            .filter(|it| it.1 == Thing::Amoeba)
            .map(|it| (it.0, IS_AMOEBA));
        for (at, flag) in amoeba.chain(world.changed_things().iter().map(|&at| (at, IS_NEW))) {
            if let Some(index) = self.region.index_at(at) {
                self.texels[index][1] |= flag;
            }
        }
    }

    /// Whether the thing in this cell appeared in the last minute.
    pub(super) fn is_new(&self, at: Hex) -> bool {
        (self.region.index_at(at)).is_some_and(|index| self.texels[index][1] & IS_NEW != 0)
    }

    /// Each cell reads the pasture at a random place nearby and rounds it at random, which hides the blocks.
    fn add_pasture(&mut self, world: &World) {
        let Region { columns, rows } = &self.region;
        let last = [world.width(), world.height()].map(|it| it as i32 - 1);
        for (line, row) in self.texels.chunks_mut(columns.len()).zip(rows.clone()) {
            for (texel, column) in line.iter_mut().zip(columns.clone()) {
                let mixed = (row << 16 | column).wrapping_mul(0x9e37_79b1);
                let [_, across, down, rounding] = (mixed ^ mixed >> 15)
                    .wrapping_mul(0x2c1b_3c6d)
                    .to_le_bytes();
                let near = |at: u32, luck: u8, last: i32| {
                    (at as i32 + i32::from(luck % 3) - 1).clamp(0, last)
                };
                let lushness = lushness(
                    world,
                    Hex::at(near(column, across, last[0]), near(row, down, last[1])),
                );
                texel[1] |=
                    ((3.0 * lushness + f32::from(rounding) / 256.0) as u8) << LUSHNESS_SHIFT;
            }
        }
    }

    fn read(&mut self, world: &World, edges: &mut [Edges], infers_lowest: bool) {
        let Region { columns, rows } = &self.region;
        let lines = self.texels.chunks_mut(columns.len());
        for ((line, edges), row) in lines.zip(edges.chunks_mut(columns.len())).zip(rows.clone()) {
            let cells = world.cells_in_row(row, columns.clone());
            let places = line.iter_mut().zip(edges).zip(columns.clone());
            for (((texel, edges), column), cell) in places.zip(cells) {
                texel[0] = (temperature(&cell) * 255.0 + 0.5) as u8;
                texel[1] |= cell.rock;
                let known = u8::from(edges[0] > 0)
                    | u8::from(edges[1] > 0) << 1
                    | u8::from(edges[2] > 0) << 2;
                let unknown = cell.blocked & 0b111 & !known;
                if infers_lowest && unknown != 0 {
                    for edge in (0..3).filter(|edge| unknown >> edge & 1 == 1) {
                        let wall =
                            world.wall_at(Hex::at(column as i32, row as i32), Direction::new(edge));
                        edges[usize::from(edge)] = wall.as_ref().map_or(0, edge_code);
                    }
                }
            }
        }
    }
}

fn trace(wall: &Wall, region: &Region, edges: &mut [Edges]) {
    let code = edge_code(wall);
    for (hex, direction) in wall.edges() {
        let (owner, edge) = match direction.index() {
            edge @ 0..3 => (hex, edge),
            edge => (hex.neighbour(direction), edge - 3),
        };
        if let Some(index) = region.index_at(owner) {
            let known = &mut edges[index][usize::from(edge)];
            *known = code.max(*known);
        }
    }
}

fn edge_code(wall: &Wall) -> u8 {
    (shown_level(wall) + 1) << 4 | (wear(wall) * 15.0 + 0.5) as u8
}

/// A great wall is drawn like one of the highest level, whatever its own.
pub(super) fn shown_level(wall: &Wall) -> u8 {
    if wall.is_great {
        MAX_HEXAGON_LEVEL
    } else {
        wall.level
    }
}

/// `walls` are those from level `lowest` up. This adds the great walls below it, or there would be gaps.
pub(super) fn with_great_walls(
    world: &World,
    walls: impl Iterator<Item = Wall>,
    region: &Region,
    lowest: u8,
) -> impl Iterator<Item = Wall> {
    let near = region.widened(3_u32.pow(lowest.into()));
    walls.chain(
        world
            .great_walls()
            .filter(move |it| it.level < lowest && near.holds(it.centre)),
    )
}

/// 0 where the pasture looks bare, and 1 where it looks untouched.
#[inline]
pub(super) fn lushness(world: &World, at: Hex) -> f32 {
    let fullness = world
        .pasture_at(at)
        .map_or(1.0, |it| f32::from(it) / f32::from(FULL_PASTURE));
    ((fullness - LOOKS_GRAZED.start) / (LOOKS_GRAZED.end - LOOKS_GRAZED.start)).clamp(0.0, 1.0)
}

pub(super) fn temperature(cell: &Cell) -> f32 {
    cell.energy as f32 / cell.max_energy as f32
}

/// 0 when undamaged, 1 when about to fall.
pub(super) fn wear(wall: &Wall) -> f32 {
    1.0 - wall.strength as f32 / wall.first_strength as f32
}
