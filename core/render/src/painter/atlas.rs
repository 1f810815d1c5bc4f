//! The sprite atlas: a cache of painted tiles, keyed by `Look`.
//!
//! Each frame has a budget of pixels to paint. Until its turn, a look is drawn from a tile of another size or
//! of the same family.

use super::shelves::{PAGE_PX, Shelves};
use grows_scene::capture::sprites::Sprite;
use grows_scene::software::looks::Look;
use grows_shaders::Shader;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// A size `s` is a radius of 2^(s/3) pixels, so this is 2 pixels.
const SMALLEST_SIZE: u16 = 3;
/// A family with no tile gets one at once, outside the budget, of at most this size (8 pixels).
const HURRIED_SIZE: u16 = 9;
const NO_TILE: u16 = u16::MAX;
const SOFTENED_PX: f32 = 15.0;
/// While zooming, a tile this close to its ideal size is not repainted.
const TOLERATED_SIZES: u16 = 2;
/// So that at least four fit a page.
const LARGEST_TILE_PX: f32 = (PAGE_PX / 2 - 6) as f32;
/// If the looks in view would fill more of the atlas than this, all are painted smaller to avoid thrashing.
const FULLEST_SHARE: f32 = 1.0 / 3.0;

/// Mirrors `Tile` in tile.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct Tile {
    bounds: [u16; 4],
    middle: [u16; 2],
    size: u16,
    pub page: u16,
}

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct TiledSprite {
    pub sprite: Sprite,
    pub tile: Tile,
}

/// A look that is in view.
#[derive(Clone, Copy)]
struct Wanted {
    look: Look,
    reach: [f32; 3],
    size: u16,
    tile: Option<Tile>,
}

/// A tile that is being painted, a strip in each frame.
#[derive(Clone, Copy)]
struct Job {
    look: Look,
    tile: Tile,
    next_row: u16,
}

pub(super) struct Atlas {
    shelves: Shelves,
    tiles: FxHashMap<Look, Tile>,
    wanted: Vec<Wanted>,
    numbers: FxHashMap<Look, u32>,
    unfinished: Option<Job>,
    /// This and `relatives` are scratch buffers.
    queue: Vec<(Reverse<u16>, u32)>,
    relatives: FxHashMap<(Shader, u8, u32), Tile>,
    /// What is to be painted before this frame is drawn, in order.
    pub strips: Vec<(Shader, TiledSprite)>,
    /// Whether every look in view has its own tile, of the right size.
    pub is_settled: bool,
}

impl Atlas {
    pub(super) fn new(page_count: u16) -> Self {
        Self {
            shelves: Shelves::new(page_count),
            tiles: FxHashMap::default(),
            wanted: Vec::new(),
            numbers: FxHashMap::default(),
            unfinished: None,
            queue: Vec::new(),
            relatives: FxHashMap::default(),
            strips: Vec::new(),
            is_settled: true,
        }
    }

    pub(super) fn forget_wanted(&mut self) {
        self.wanted.clear();
        self.numbers.clear();
    }

    /// Returns the number to ask [`Self::tile`] for.
    pub(super) fn want(&mut self, look: Look, cell_px: f32) -> u32 {
        *self.numbers.entry(look).or_insert_with(|| {
            let reach = look.reach();
            let largest_px = LARGEST_TILE_PX / (reach[0] + reach[1]).max(2.0 * reach[2]);
            // Filtering blurs small tiles most, so they are painted one size larger.
            let radius_px = look.radius_px(cell_px);
            let ideal = (3.0 * radius_px.log2() - 0.15).ceil() + f32::from(radius_px < SOFTENED_PX);
            self.wanted.push(Wanted {
                look,
                reach,
                size: (ideal.min(3.0 * largest_px.log2()) as u16).max(SMALLEST_SIZE),
                tile: None,
            });
            self.wanted.len() as u32 - 1
        })
    }

    pub(super) fn tile(&self, number: u32) -> Option<Tile> {
        self.wanted[number as usize].tile
    }

    /// Queues about `budget_px` pixels of painting, the most urgent first, and assigns each look a tile.
    pub(super) fn plan(
        &mut self,
        mut budget_px: u32,
        is_zooming: bool,
        mut can_paint: impl FnMut(Shader) -> bool,
    ) {
        self.fit_wanted();
        let whole_budget_px = budget_px as f32;
        if let Some(job) = self.unfinished.take() {
            self.paint(job, &mut budget_px);
        }
        let mut queue = std::mem::take(&mut self.queue);
        queue.clear();
        let urgencies = (0..)
            .zip(&self.wanted)
            .map(|(number, it)| (Reverse(self.urgency(it)), number));
        let tolerated = if is_zooming { TOLERATED_SIZES } else { 0 };
        queue.extend(urgencies.filter(|it| it.0.0 > tolerated));
        queue.sort_unstable();
        for &(Reverse(urgency), number) in &queue {
            let Wanted { look, reach, .. } = self.wanted[number as usize];
            let mut size = self.wanted[number as usize].size;
            // A missing tile that would take more than one frame is painted smaller first.
            while urgency == NO_TILE
                && size > HURRIED_SIZE
                && area_px(reach, size) > whole_budget_px
            {
                size -= 1;
            }
            if budget_px > 0 && can_paint(look.painter) {
                let job = self.begin(look, reach, size);
                self.paint(job, &mut budget_px);
            }
        }
        self.queue = queue;
        let page = self.shelves.page();
        self.hand_out_tiles(&mut can_paint);
        // Painting a family's first tile may have recycled a page whose tiles were just assigned.
        if self.shelves.page() != page {
            self.hand_out_tiles(can_paint);
        }
        self.is_settled = self.wanted.iter().all(|it| self.urgency(it) == 0);
    }

    fn fit_wanted(&mut self) {
        let area_px = |it: &Wanted| area_px(it.reach, it.size);
        let room_px = f32::from(self.shelves.page_count()) * f32::from(PAGE_PX).powi(2);
        while self.wanted.iter().map(area_px).sum::<f32>() > FULLEST_SHARE * room_px
            && self.wanted.iter().any(|it| it.size > 0)
        {
            self.wanted
                .iter_mut()
                .for_each(|it| it.size = it.size.saturating_sub(1));
        }
    }

    /// 0 if it need not be painted.
    fn urgency(&self, wanted: &Wanted) -> u16 {
        match self.tiles.get(&wanted.look) {
            None => NO_TILE,
            // That page is the next to be painted over.
            Some(tile) if tile.page == self.shelves.next_page() => NO_TILE - 1,
            Some(tile) => tile.size.abs_diff(wanted.size),
        }
    }

    fn begin(&mut self, look: Look, reach: [f32; 3], size: u16) -> Job {
        let [left, right, up] = reach_px(reach, size);
        let last_page = self.shelves.page();
        let [x, y] = self.shelves.place(left + right, 2 * up);
        let page = self.shelves.page();
        if page != last_page {
            self.tiles.retain(|_, tile| tile.page != page);
            self.unfinished.take_if(|job| job.tile.page == page);
        }
        let tile = Tile {
            bounds: [x, y, x + left + right, y + 2 * up],
            middle: [x + left, y + up],
            size,
            page,
        };
        Job {
            look,
            tile,
            next_row: y,
        }
    }

    fn paint(&mut self, job: Job, budget_px: &mut u32) {
        let [left, _, right, bottom] = job.tile.bounds;
        let width = u32::from(right - left);
        let rows = budget_px
            .div_ceil(width)
            .min((bottom - job.next_row).into());
        *budget_px = budget_px.saturating_sub(rows * width);
        let next_row = job.next_row + rows as u16;
        let strip = TiledSprite {
            sprite: job.look.sprite,
            tile: Tile {
                bounds: [left, job.next_row, right, next_row],
                ..job.tile
            },
        };
        self.strips.push((job.look.painter, strip));
        if next_row == bottom {
            self.tiles.insert(job.look, job.tile);
        } else {
            self.unfinished = Some(Job { next_row, ..job });
        }
    }

    fn hand_out_tiles(&mut self, mut can_paint: impl FnMut(Shader) -> bool) {
        self.relatives.clear();
        for wanted in &mut self.wanted {
            wanted.tile = self.tiles.get(&wanted.look).copied();
            if let Some(tile) = wanted.tile {
                self.relatives.entry(wanted.look.family()).or_insert(tile);
            }
        }
        for number in 0..self.wanted.len() {
            let wanted @ Wanted { look, .. } = self.wanted[number];
            if !self.relatives.contains_key(&look.family()) && can_paint(look.painter) {
                let job = self.begin(look, wanted.reach, wanted.size.min(HURRIED_SIZE));
                self.paint(job, &mut { u32::MAX });
                self.relatives.insert(look.family(), job.tile);
            }
            let relative = self.relatives.get(&look.family()).copied();
            self.wanted[number].tile = wanted.tile.or(relative);
        }
    }
}

fn area_px(reach: [f32; 3], size: u16) -> f32 {
    let [left, right, up] = reach_px(reach, size).map(f32::from);
    (left + right) * 2.0 * up
}

/// With a texel more, for the edge to fade over.
fn reach_px(reach: [f32; 3], size: u16) -> [u16; 3] {
    let radius_px = (f32::from(size) / 3.0).exp2();
    reach.map(|radii| (radii * radius_px).ceil() as u16 + 1)
}
