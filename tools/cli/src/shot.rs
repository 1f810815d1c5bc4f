//! Pictures of a world.

use std::path::Path;

use anyhow::{Result, ensure};
use grows_render::{Backend, Renderer};
use grows_scene::{Camera, Diving, Frame, MapBounds, MapPoint, Scene, Selection, View, Viewpoint};
use grows_sim::World;

use crate::arguments::Shot;
use crate::commands::load;
use crate::output::{Output, PNG};
use crate::warn;

const CLOSE_CELL_PX: f64 = 32.0;
const MAX_SIDE_PX: u32 = 8192;

pub(crate) fn shot(shot: &Shot) -> Result<()> {
    let (width_px, height_px) = (shot.size.width, shot.size.height);
    ensure!(
        width_px.min(height_px) > 0 && width_px.max(height_px) <= MAX_SIDE_PX,
        "each side of --size must be from 1 to {MAX_SIDE_PX} pixels, not {width_px}x{height_px}"
    );
    let world = load(&shot.file)?.world;
    let map = MapBounds::of_map(world.width(), world.height());
    let mut camera = Camera::showing(map, width_px, height_px);
    if let Some(at) = shot.at {
        if !world.contains(at) {
            warn(format_args!("warning: {},{} is off the map", at.q, at.r));
        }
        (camera.centre, camera.cell_px) = (MapPoint::centre_of(at), CLOSE_CELL_PX);
    }
    camera.cell_px = shot.cell_px.unwrap_or(camera.cell_px);
    let selection = Selection {
        guild: shot.guild,
        ..Selection::new(shot.view, shot.levels.unwrap_or_default())
    };
    draw(&world, camera, shot.view, selection, &shot.out)
}

/// Draws the part of the map that a window would show first.
pub(crate) fn portrait(world: &World, out: &Path) -> Result<()> {
    let Viewpoint { centre, cell_dp } = Viewpoint::opening(world);
    let camera = Camera {
        centre,
        cell_px: cell_dp,
        width_px: 1600,
        height_px: 1200,
    };
    draw(world, camera, View::Everything, Selection::default(), out)
}

fn draw(world: &World, camera: Camera, view: View, selection: Selection, out: &Path) -> Result<()> {
    let output = Output::at(out, &PNG)?;
    output.check()?;
    let scene = Scene::capture(world, &camera, selection, None);
    let mut renderer = Renderer::new(&Backend::preferred())?;
    // The scene itself holds a cell that is asleep.
    let awake = world.dive().filter(|dive| dive.cell().is_awake);
    let mut picture = renderer.picture(&Frame {
        diving: awake.map(Diving::still),
        ..Frame::still(&scene, camera, view)
    })?;
    picture.add_legend(view, world.mode());
    output.stage_bytes(&picture.to_png()?)?.commit()
}
