//! Places the first creatures, either scattered or in cradles: walled hexagons that they must break out of.

use std::cmp::Reverse;

use crate::cells::{Terrain, TerrainFields};
use crate::creature::Body;
use crate::grid::Grid;
use crate::laws::Laws;
use crate::map::continents::Continents;
use crate::map::nesting::Nesting;
use crate::options::Key;
use crate::random::{Chance, Purpose, WyRand, scale};
use crate::{Direction, Hex, Hexagon, Mode, Settings};

const CRADLE_LEVEL: u8 = 2;
/// Founders are big and full, so that they have eggs to spare and the force to break out.
const FOUNDER_LEVELS: [u8; 6] = [4, 5, 6, 7, 8, 9];
/// How many random sites are compared for each cradle.
const SITES_TRIED: usize = 12;

/// On continents, the `cradles` option counts for each stretch of this many cells across the map.
const CELLS_PER_CRADLE_COUNT: usize = 256;

/// How many cradles a map is to have, if there is room.
pub(crate) fn cradles_wanted(grid: &Grid, settings: &Settings) -> usize {
    let cradles = settings.number(Key::Cradles) as usize;
    match settings.has_continents() {
        true => cradles.max(cradles * grid.cell_count().isqrt() / CELLS_PER_CRADLE_COUNT),
        false => cradles,
    }
}

/// Picks hexagons for cradles, well apart, on each continent in turn. A small map may have room for fewer than were asked for.
/// In Wild, spreading them over different kinds of rock matters more than distance.
pub(crate) fn choose_cradles(
    grid: &Grid,
    nesting: &Nesting,
    terrain: &[Terrain],
    settings: &Settings,
) -> Vec<Hexagon> {
    if !settings.starts_in_cradles() {
        return Vec::new();
    }
    // Use the middle child of a larger hexagon, as no higher-level wall can run along its sides.
    let highest = nesting.islands().first().map_or(0, |island| island.level);
    let (level, host_level) = (highest.min(CRADLE_LEVEL), highest.min(CRADLE_LEVEL + 1));
    let hosts = nesting
        .near(grid.region(), host_level)
        .filter(|host| host.level == host_level);
    let continents = Continents::new(grid, settings);
    let mut sites_by_continent = vec![Vec::new(); continents.count()];
    for host in hosts {
        let continent = continents.holding(host.centre, nesting).unwrap_or(0);
        sites_by_continent[continent].push(grid.index(host.centre) as u32);
    }
    sites_by_continent
        .iter_mut()
        .for_each(|sites| sites.sort_unstable());

    let mut draws = WyRand::keyed(settings.number(Key::Seed), Purpose::Start, 1);
    let mut cradles: Vec<Hexagon> = Vec::new();
    for number in 0..cradles_wanted(grid, settings) {
        let sites = &mut sites_by_continent[number % continents.count()];
        if sites.is_empty() {
            continue;
        }
        let room = |&site: &usize| {
            let at = grid.hex(sites[site] as usize);
            let gaps = cradles.iter().map(|cradle| (cradle.centre - at).length());
            let rock_at = |at| terrain[grid.index(at)].rock();
            let rivals = cradles.iter().filter(|cradle| {
                settings.mode() == Mode::Wild && rock_at(cradle.centre) == rock_at(at)
            });
            (
                Reverse(rivals.count()),
                gaps.fold(2 * cells_from_rim(grid, at), i32::min),
            )
        };
        let tried = (0..SITES_TRIED).map(|_| draws.below(sites.len() as u32) as usize);
        if let Some(best) = tried.max_by_key(room) {
            cradles.push(Hexagon {
                level,
                centre: grid.hex(sites.swap_remove(best) as usize),
            });
        }
    }
    cradles
}

fn cells_from_rim(grid: &Grid, at: Hex) -> i32 {
    let (column, row) = (at.column(), at.r);
    column
        .min(row)
        .min(grid.width as i32 - 1 - column)
        .min(grid.height as i32 - 1 - row)
}

/// Calls `place` for each creature of minute 0, with the number of its cradle if it has one.
pub(crate) fn first_creatures(
    grid: &Grid,
    laws: &Laws,
    settings: &Settings,
    cradles: &[Hexagon],
    mut place: impl FnMut(Body, Option<usize>),
) {
    let draws = WyRand::keyed(settings.number(Key::Seed), Purpose::Start, 0);
    let head = |draw: u64| Direction::new(scale((draw >> 16) as u16, 6) as u8);
    if settings.starts_in_cradles() {
        for (number, cradle) in cradles.iter().enumerate() {
            // Founders stand on a lattice that leaves a gap around each.
            let cells = cradle.cells();
            for at in cells.filter(|&at| (at.q - at.r - cradle.centre.q + cradle.centre.r) % 3 == 0)
            {
                let (index, draw) = (grid.index(at), draws.draw_at(grid.index(at) as u64));
                let level =
                    FOUNDER_LEVELS[scale(draw as u16, FOUNDER_LEVELS.len() as u32) as usize];
                place(
                    Body::born(0, index, level, head(draw), laws.max_energy(level)),
                    Some(number),
                );
            }
        }
    } else {
        let density = Chance::percent(settings.number(Key::Density));
        for index in (0..grid.height).flat_map(|row| grid.row(row)) {
            let draw = draws.draw_at(index as u64);
            if density.passes(draw as u16) {
                // Each level up to 5 is half as common as the one below.
                let level = 1 + (draw >> 32).trailing_zeros().min(4) as u8;
                place(
                    Body::born(0, index, level, head(draw), laws.max_energy(level) / 2),
                    None,
                );
            }
        }
    }
}
