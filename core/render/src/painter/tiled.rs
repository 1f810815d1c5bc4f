//! The sprites in view that are drawn from the atlas, each paired with its tile.

use super::atlas::{Atlas, TiledSprite};
use super::draws::Draws;
use super::pipeline_specs::Pass;
use super::stores::{Held, InView, Quads};
use super::zoom::Zoom;
use grows_scene::View;
use grows_scene::capture::Contents;
use grows_scene::capture::placed::Placed;
use grows_scene::capture::region::Region;
use grows_scene::capture::sprites::{Act, Sprite};
use grows_scene::dive::Influence;
use grows_scene::software::looks::Look;
use grows_shaders::Shader;
use grows_sim::Mode;
use std::ops::Range;

/// No tile reaches further from its own cell, even in a lunge.
const REACH_CELLS: u32 = 2;
/// The listed region is rounded out to about this, so that a slow pan seldom rebuilds the lists.
const STEP_PX: f32 = 64.0;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Eggs,
    Boulders,
    Diamonds,
    Rings,
    Creatures,
    /// Creatures that hatch, combine, run, are sick or are killed.
    Bursts,
}

/// The cache key of the lists, apart from the scene.
#[derive(Clone, Default, PartialEq)]
struct ListCacheKey {
    cells: Region,
    /// The zoom in sixths of a doubling.
    zoom_step: i32,
    view: View,
    has_creatures: bool,
    has_eggs: bool,
    is_before_combining: bool,
    hunter_levels: u32,
    prey_levels: u32,
}

pub(super) struct Tiled {
    atlas: Atlas,
    held: Held<Contents, ListCacheKey>,
    last_cell_px: f32,
    /// Sprites with their looks' numbers, grouped by [`Kind`].
    listed: Vec<(Sprite, u32)>,
    ends: [u32; 6],
    /// This and `painted` are scratch buffers.
    paired: Vec<TiledSprite>,
    painted: Vec<TiledSprite>,
    pub quads: Quads,
    pub strips: Quads,
}

impl Tiled {
    pub(super) fn new(page_count: u16) -> Self {
        Self {
            atlas: Atlas::new(page_count),
            held: Held::default(),
            last_cell_px: 0.0,
            listed: Vec::new(),
            ends: [0; 6],
            paired: Vec::new(),
            painted: Vec::new(),
            quads: Quads::default(),
            strips: Quads::default(),
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.atlas.is_settled
    }

    pub(super) fn range_of(&self, kind: Kind) -> Range<u32> {
        let before = (kind as usize).checked_sub(1);
        before.map_or(0, |it| self.ends[it])..self.ends[kind as usize]
    }

    /// Lists what is in view if that has changed, and adds the draws that paint its tiles.
    pub(super) fn hold(
        &mut self,
        view: &InView<'_>,
        zoom: &Zoom,
        dive: &Influence,
        budget_px: u32,
        draws: &mut Draws<'_>,
    ) {
        let step_cells = (STEP_PX / zoom.cell_px) as u32;
        let step = step_cells.clamp(1, 16).next_power_of_two();
        let key = ListCacheKey {
            cells: zoom.seen.widened(REACH_CELLS).rounded_out(step),
            zoom_step: (6.0 * zoom.cell_px.log2()).round() as i32,
            view: zoom.view,
            has_creatures: !matches!(zoom.creatures(), None | Some(Shader::CreatureSpecks)),
            has_eggs: zoom.eggs() == Some(Shader::Eggs),
            is_before_combining: Look::is_before_combining(zoom.tick_fraction),
            hunter_levels: dive.hunter_levels,
            prey_levels: dive.prey_levels,
        };
        let is_zooming = std::mem::replace(&mut self.last_cell_px, zoom.cell_px) != zoom.cell_px;
        if self.held.takes(view.scene, &key, ListCacheKey::eq) {
            self.list(view.scene, zoom, &key);
        } else if self.atlas.is_settled {
            return;
        }
        self.atlas
            .plan(budget_px, is_zooming, |painter| draws.is_ready(painter));
        // A sprite with no tile yet gets an empty one, and is invisible.
        let pair = |&(sprite, number): &(Sprite, u32)| TiledSprite {
            sprite,
            tile: self.atlas.tile(number).unwrap_or_default(),
        };
        self.paired.clear();
        self.paired.extend(self.listed.iter().map(pair));
        self.quads.hold(view.gpu, &self.paired);
        self.paint_strips(view, draws);
    }

    fn paint_strips(&mut self, view: &InView<'_>, draws: &mut Draws<'_>) {
        let page_of = |it: &(Shader, TiledSprite)| it.1.tile.page;
        let strips = &mut self.atlas.strips;
        // A page's strips never overlap, so they may be put in any order.
        for page in strips.chunk_by_mut(|a, b| page_of(a) == page_of(b)) {
            page.sort_unstable_by_key(|it| it.0);
        }
        self.painted.clear();
        self.painted.extend(strips.iter().map(|it| it.1));
        self.strips.hold(view.gpu, &self.painted);
        let mut start = 0;
        for run in strips.chunk_by(|a, b| (a.0, page_of(a)) == (b.0, page_of(b))) {
            let range = start..start + run.len() as u32;
            start = range.end;
            let pass = Pass::Atlas(page_of(&run[0]));
            draws.add_in(pass, run[0].0, Some(&self.strips), range);
        }
        strips.clear();
    }

    fn list(&mut self, scene: &Contents, zoom: &Zoom, now: &ListCacheKey) {
        self.atlas.forget_wanted();
        self.listed.clear();
        let mut list = |kind: Kind,
                        all: &Placed<Sprite>,
                        is_shown: bool,
                        look_of: &dyn Fn(&Sprite) -> Option<Look>| {
            if is_shown {
                let near = all.runs(&all.squares_over(&now.cells)).flatten();
                for sprite in near.filter(|it| now.cells.holds(it.at())) {
                    let number = look_of(sprite).map(|look| self.atlas.want(look, zoom.cell_px));
                    self.listed.extend(number.map(|number| (*sprite, number)));
                }
            }
            self.ends[kind as usize] = self.listed.len() as u32;
        };
        let is_wild = scene.mode == Mode::Wild;
        let level_of = |it: &Sprite| Look::level_shown(it, now.is_before_combining);
        let body_of = |it: &Sprite| Some(Look::of_creature(it, level_of(it), is_wild));

        list(Kind::Eggs, &scene.eggs, now.has_eggs, &|it| {
            Some(Look::of_egg(it, is_wild, now.view == View::Eggs))
        });
        let has_minerals = now.view == View::Everything;
        for (kind, is_diamond) in [(Kind::Boulders, false), (Kind::Diamonds, true)] {
            list(kind, &scene.minerals, has_minerals, &|it| {
                (Look::is_diamond(it) == is_diamond).then(|| Look::of_mineral(it))
            });
        }
        let creatures = &scene.creatures;
        let marked_levels = now.hunter_levels | now.prey_levels;
        let has_rings = now.has_creatures && marked_levels != 0;
        list(Kind::Rings, creatures, has_rings, &|it| {
            let is_among = |levels: u32| levels >> level_of(it) & 1 == 1;
            (is_among(marked_levels) && it.facts[2] < Act::Absorbed as u8)
                .then(|| Look::of_ring(is_among(now.hunter_levels), level_of(it)))
        });
        list(Kind::Creatures, creatures, now.has_creatures, &body_of);
        list(Kind::Bursts, creatures, now.has_creatures, &|it| {
            it.has_burst().then(|| body_of(it))?
        });
    }
}
