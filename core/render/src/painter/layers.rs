//! The layers of a frame, from the floor up, and the instances that each has on the device.

use super::draws::Draws;
use super::recipes::Pass;
use super::stores::{InView, Quads};
use super::tiled::{Kind, Tiled};
use super::zoom::Zoom;
use crate::dive::{Piece, Sketch};
use crate::scene::lines::{self, Line};
use crate::scene::region::Region;
use crate::scene::summary::Life;
use crate::{Frame, View};
use grows_shaders::Shader;

/// The screen's edge and what lies around the map are each four rectangles.
const SIDES: u32 = 4;

#[derive(Default)]
pub(super) struct Layers {
    lines: Quads,
    halos: Quads,
    outlines: Quads,
    picked: Quads,
    picked_lines: Vec<Line>,
    /// Those of the creatures, then of the eggs.
    fronts: [Quads; 2],
    walls: Quads,
    amoeba: Quads,
    nuclei: Quads,
    egg_specks: Quads,
    creature_specks: Quads,
    rubble: Quads,
    flies: Quads,
    blasts: Quads,
    /// A dive's floor, backdrop, overlay and controls.
    pieces: [Quads; 4],
}

/// What the layers are made from.
pub(super) struct Sources<'a> {
    pub frame: &'a Frame<'a>,
    pub view: &'a InView<'a>,
    pub zoom: &'a Zoom,
    pub tiled: &'a Tiled,
    pub sketch: &'a Sketch,
}

impl Layers {
    pub(super) fn buffer_bytes(&self) -> u64 {
        let lists = [
            &self.lines,
            &self.halos,
            &self.outlines,
            &self.picked,
            &self.walls,
            &self.amoeba,
            &self.nuclei,
            &self.egg_specks,
            &self.creature_specks,
            &self.rubble,
            &self.flies,
            &self.blasts,
        ];
        let all = lists.into_iter().chain(&self.fronts).chain(&self.pieces);
        all.map(Quads::buffer_bytes).sum()
    }

    /// Within each pass, what is added later lies on top.
    pub(super) fn add_all(&mut self, sources: &Sources<'_>, draws: &mut Draws<'_>) {
        self.add_land(sources, draws);
        self.add_walls(sources, draws);
        self.add_life(sources, draws);
        self.add_events(sources, draws);
        self.add_dive(sources, draws);
        self.add_pointers(sources, draws);
    }

    fn add_land(
        &mut self,
        &Sources {
            view, zoom, sketch, ..
        }: &Sources<'_>,
        draws: &mut Draws<'_>,
    ) {
        let scene = view.scene;
        if zoom.view.shows_walls() {
            draws.add(Shader::Halos, self.halos.hold_part(view, &scene.halos));
        }
        draws.add_numbered(zoom.floor(sketch.influence.immersion > 0.0), 1);
        draws.add_numbered(zoom.ground(), 1);
        draws.add_numbered(Shader::Terrain, zoom.shows_terrain().into());
        if zoom.shows_motifs() {
            draws.add_numbered(
                Shader::Motifs,
                zoom.seen.within(&scene.region).area() as u32,
            );
        }
        if let Life::Wild { claims, .. } = &scene.summary.life
            && zoom.shows_fronts()
        {
            let which = usize::from(zoom.view == View::Eggs);
            draws.add(
                Shader::Fronts,
                self.fronts[which].hold_part(view, &claims[which].fronts),
            );
        }
        if zoom.view == View::Everything && zoom.has_cells() {
            draws.add(Shader::Amoeba, self.amoeba.hold_part(view, &scene.amoeba));
            if zoom.shows_nuclei() {
                draws.add(Shader::Nuclei, self.nuclei.hold_part(view, &scene.nuclei));
            }
        }
        let [columns, rows] =
            [&scene.map.columns, &scene.map.rows].map(|it| 1..it.end.saturating_sub(1));
        if !(Region { columns, rows }).encloses(&view.cells) {
            for shader in [Shader::Deep, Shader::Offshore, Shader::Coast] {
                draws.add_numbered(shader, SIDES);
            }
        }
    }

    fn add_walls(&mut self, &Sources { view, zoom, .. }: &Sources<'_>, draws: &mut Draws<'_>) {
        if zoom.view == View::Walls {
            draws.add(
                Shader::Lines,
                self.outlines.hold_part(view, &view.scene.outlines),
            );
        }
        if zoom.shows_lines() {
            draws.add(Shader::Lines, self.lines.hold_part(view, &view.scene.lines));
        }
        if let Some(shader) = zoom.walls() {
            draws.add(shader, self.walls.hold_part(view, &view.scene.walls));
        }
    }

    fn add_life(
        &mut self,
        &Sources {
            view,
            zoom,
            tiled,
            sketch,
            ..
        }: &Sources<'_>,
        draws: &mut Draws<'_>,
    ) {
        let scene = view.scene;
        let add_tiled = |draws: &mut Draws<'_>, shader, kind| {
            draws.add_part(shader, &tiled.quads, tiled.range_of(kind));
        };
        if zoom.eggs() == Some(Shader::EggSpecks) {
            draws.add(
                Shader::EggSpecks,
                self.egg_specks.hold_part(view, &scene.eggs),
            );
        }
        if zoom.has_cells() {
            add_tiled(draws, Shader::Eggs, Kind::Eggs);
            add_tiled(draws, Shader::Boulders, Kind::Boulders);
            add_tiled(draws, Shader::Diamonds, Kind::Diamonds);
            add_tiled(draws, Shader::CreatureRings, Kind::Rings);
        }
        add_pieces(view, &mut self.pieces[0], &sketch.floor, Pass::Map, draws);
        match zoom.creatures() {
            None => {}
            Some(specks @ Shader::CreatureSpecks) => {
                draws.add(
                    specks,
                    self.creature_specks.hold_part(view, &scene.creatures),
                );
            }
            Some(bodies) => {
                add_tiled(draws, Shader::Auras, Kind::Creatures);
                if zoom.shows_bursts() {
                    add_tiled(draws, Shader::Bursts, Kind::Bursts);
                }
                add_tiled(draws, bodies, Kind::Creatures);
            }
        }
    }

    fn add_events(&mut self, &Sources { view, zoom, .. }: &Sources<'_>, draws: &mut Draws<'_>) {
        let scene = view.scene;
        if zoom.has_cells() && zoom.view.shows_walls() {
            draws.add(Shader::Rubble, self.rubble.hold_part(view, &scene.rubble));
        }
        if zoom.view == View::Everything {
            draws.add(Shader::FlyLights, self.flies.hold_part(view, &scene.flies));
            draws.add(Shader::Flies, &self.flies);
            draws.add(Shader::Blasts, self.blasts.hold_part(view, &scene.blasts));
        }
    }

    fn add_dive(&mut self, &Sources { view, sketch, .. }: &Sources<'_>, draws: &mut Draws<'_>) {
        add_pieces(
            view,
            &mut self.pieces[1],
            &sketch.backdrop,
            Pass::Map,
            draws,
        );
        for part in [
            Shader::SwimmerSurroundings,
            Shader::SwimmerBodies,
            Shader::SwimmerFaces,
        ] {
            draws.add_numbered(part, sketch.bodies.len() as u32);
        }
        if let Some(shader) = sketch.influence.edge_shader() {
            draws.add_numbered(shader, SIDES);
        }
        add_pieces(view, &mut self.pieces[2], &sketch.overlay, Pass::Map, draws);
        add_pieces(
            view,
            &mut self.pieces[3],
            &sketch.controls,
            Pass::Screen,
            draws,
        );
    }

    fn add_pointers(&mut self, &Sources { frame, view, .. }: &Sources<'_>, draws: &mut Draws<'_>) {
        lines::picked(
            frame.hexagons,
            &view.scene.region,
            &view.scene.fineness,
            &mut self.picked_lines,
        );
        draws.add(
            Shader::Lines,
            self.picked.hold(view.gpu, &self.picked_lines),
        );
        if frame.ring.or(frame.brush).is_some() {
            draws.add_numbered(Shader::Brush, 2);
        }
        draws.add_numbered(Shader::Marker, frame.marker.is_some().into());
    }
}

fn add_pieces(
    view: &InView<'_>,
    quads: &mut Quads,
    pieces: &[Piece],
    pass: Pass,
    draws: &mut Draws<'_>,
) {
    quads.hold(view.gpu, pieces);
    let mut start = 0;
    for run in pieces.chunk_by(|a, b| a.shader() == b.shader()) {
        let end = start + run.len() as u32;
        draws.add_in(pass, run[0].shader(), Some(quads), start..end);
        start = end;
    }
}
