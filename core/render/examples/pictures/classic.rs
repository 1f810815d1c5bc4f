use crate::{Album, PHONE_PX};
use grows_render::{RenderError, Renderer};
use grows_scene::{
    Camera, Frame, LevelFilter, MapBounds, MapPoint, Picture, Scene, Selection, View,
};
use grows_sim::{Deed, Settings, Workers, World};

pub(crate) fn album(renderer: &mut Renderer) -> Album {
    let mut album = Vec::new();
    let workers = Workers::new(1)?;
    let mut settings = Settings::default();
    settings.set("height", "480")?;
    let mut world = World::generate(&settings);
    let whole = Camera::showing(
        MapBounds::of_map(world.width(), world.height()),
        PHONE_PX.0,
        PHONE_PX.1,
    );
    let cradle = MapPoint::centre_of(world.cradles()[0].centre);

    for (name, minute, view) in [
        ("far", 480, View::Everything),
        ("temperature", 740, View::Temperature),
        ("middle", 1700, View::Everything),
        ("close", 1850, View::Everything),
    ] {
        while world.minute() < minute {
            world.tick(&workers);
        }
        let camera = match name {
            "far" => whole,
            "temperature" => Camera {
                centre: cradle,
                cell_px: 16.0,
                ..whole
            },
            "middle" => Camera {
                cell_px: 32.0,
                ..whole
            },
            _ => liveliest(
                &world,
                Camera {
                    cell_px: 135.0,
                    ..whole
                },
            ),
        };
        let scene = Scene::capture(&world, &camera, LevelFilter::All, None);
        let mut picture = renderer.picture(&Frame {
            tick_fraction: 0.62,
            ..Frame::still(&scene, camera, view)
        })?;
        if view == View::Temperature {
            picture.add_legend(view, world.mode());
        }
        album.push((name, picture));
    }
    album.push((
        "hexagons",
        hexagons(
            renderer,
            &world,
            Camera {
                cell_px: 20.0,
                ..whole
            },
        )?,
    ));
    Ok(album)
}

fn hexagons(
    renderer: &mut Renderer,
    world: &World,
    camera: Camera,
) -> Result<Picture, RenderError> {
    let scene = Scene::capture(
        world,
        &camera,
        Selection::new(View::Walls, LevelFilter::All),
        None,
    );
    renderer.picture(&Frame {
        hexagons: &Vec::from_iter(world.hexagons_holding(camera.centre.hex())),
        ..Frame::still(&scene, camera, View::Walls)
    })
}

/// Moves the camera to the combining creature with the most going on around it.
fn liveliest(world: &World, camera: Camera) -> Camera {
    let creatures: Vec<_> = world.creatures_in_rows(20..world.height() - 20).collect();
    let worn: Vec<_> = world
        .walls_from_level(1)
        .filter(|wall| wall.strength * 3 < wall.first_strength * 2)
        .collect();
    let interest = |centre: &MapPoint| {
        let is_seen = |hex| {
            let at = MapPoint::centre_of(hex);
            (at.x - centre.x).abs() < 3.5 && (at.y - centre.y).abs() < 6.5
        };
        let life = creatures
            .iter()
            .filter(|one| is_seen(one.at))
            .map(|one| 3 + usize::from(one.level));
        let cracks = worn
            .iter()
            .flat_map(|wall| wall.edges())
            .filter(|&(hex, _)| is_seen(hex));
        life.sum::<usize>() + 8 * cracks.count().min(6)
    };
    let combining = creatures
        .iter()
        .filter(|one| one.level > 3 && matches!(one.deed, Deed::Combined { .. }));
    let centre = combining
        .map(|one| MapPoint::centre_of(one.at))
        .max_by_key(interest);
    Camera {
        centre: centre.unwrap_or(camera.centre),
        ..camera
    }
}
