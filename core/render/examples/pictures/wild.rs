use crate::{Album, PHONE_PX};
use grows_render::Renderer;
use grows_scene::{
    Camera, Frame, LevelFilter, MapBounds, MapPoint, Picture, Scene, View, portrait,
};
use grows_sim::{
    Coat, Command, FlyKind, Gene, Genes, Hex, MINUTES_PER_DAY, Mode, Organ, Settings, Tool,
    Workers, World,
};
use std::collections::BTreeMap;
use std::error::Error;

const MINUTE: u32 = 18 * MINUTES_PER_DAY + 360;
const PORTRAIT_PX: u32 = 240;

pub(crate) fn grown_world(width: &str, height: &str) -> Result<World, Box<dyn Error>> {
    let workers = Workers::new(1)?;
    let mut settings = Settings::new(Mode::Wild);
    settings.set("width", width)?;
    settings.set("height", height)?;
    let mut world = World::generate(&settings);
    while world.minute() < MINUTE {
        world.tick(&workers);
    }
    Ok(world)
}

pub(crate) fn album(renderer: &mut Renderer) -> Album {
    let workers = Workers::new(1)?;
    let mut world = grown_world("256", "480")?;
    let bounds = MapBounds::of_map(world.width(), world.height());
    let whole = Camera::showing(bounds, PHONE_PX.0, PHONE_PX.1);
    let mut shoot = |world: &World, camera: Camera| {
        let scene = Scene::capture(world, &camera, LevelFilter::All, None);
        renderer.picture(&Frame {
            tick_fraction: 0.9,
            ..Frame::still(&scene, camera, View::Everything)
        })
    };
    let over = |at: Hex, cell_px: f64| Camera {
        centre: MapPoint::centre_of(at),
        cell_px,
        ..whole
    };
    let meeting = meeting_place(&world);
    let mut album = vec![
        ("wild-far", shoot(&world, whole)?),
        ("wild-middle", shoot(&world, over(meeting, 42.0))?),
        ("wild-close", shoot(&world, over(meeting, 130.0))?),
        ("parts", parts()),
        ("organs", organs()),
    ];
    stage_amoeba(&mut world, &workers, meeting)?;
    album.push(("amoeba", shoot(&world, over(meeting, 80.0))?));
    Ok(album)
}

/// Where most guilds are well represented within a close view.
pub(crate) fn meeting_place(world: &World) -> Hex {
    let variety = |&(column, row): &(i32, u32)| {
        let mut counts = BTreeMap::new();
        let seen = world.creatures_in_rows(row - 7..row + 8);
        for creature in seen.filter(|it| (it.at.column() - column).abs() < 4) {
            let genes = creature.heritage.map_or(Genes::SOUND, |it| it.genes);
            *counts.entry(genes.guild()).or_insert(0) += 1;
        }
        counts
            .values()
            .map(|&count: &u32| (count.min(9) * 100).isqrt())
            .sum::<u32>()
    };
    let columns = (20..world.width() as i32 - 20).step_by(3);
    let places = (30..world.height() - 30)
        .step_by(4)
        .flat_map(|row| columns.clone().map(move |column| (column, row)));
    let (column, row) = places.max_by_key(variety).unwrap_or_default();
    Hex::at(column, row as i32)
}

/// A colony beside boulders, with a butterfly's diamonds and a firefly's blast.
fn stage_amoeba(world: &mut World, workers: &Workers, middle: Hex) -> Result<(), Box<dyn Error>> {
    let dab = |world: &mut World, tool, (q, r), radius| {
        let at = middle + Hex::new(q, r);
        world.apply(&Command::Brush { tool, at, radius }).map(drop)
    };
    dab(world, Tool::Erase, (0, 0), 4)?;
    for at in [(0, -2), (-1, 1), (-1, 3)] {
        dab(world, Tool::Amoeba, at, 2)?;
    }
    dab(world, Tool::Boulder, (-6, 7), 1)?;
    dab(world, Tool::Fly(FlyKind::Butterfly), (2, 2), 0)?;
    for _ in 0..12 {
        world.tick(workers);
    }
    dab(world, Tool::Fly(FlyKind::Firefly), (0, -5), 0)?;
    world.tick(workers);
    dab(world, Tool::Fly(FlyKind::Butterfly), (7, -7), 0)?;
    dab(world, Tool::Fly(FlyKind::Firefly), (-2, 8), 0)?;
    Ok(())
}

/// A column for each body part, at 5, 10 and 15.
fn parts() -> Picture {
    let parts = Vec::from_iter(Gene::ALL.into_iter().filter(|gene| gene.is_body_part()));
    let bare = parts
        .iter()
        .fold(Genes::SOUND, |genes, &part| genes.with(part, 0));
    let portraits = [5, 10, 15].into_iter().flat_map(|value| {
        let row = (0..).zip(&parts);
        row.map(move |(colour, &part)| portrait(bare.with(part, value), colour, 5, PORTRAIT_PX))
    });
    crate::sheet(&Vec::from_iter(portraits), parts.len())
}

/// A row of organs, and a row of coats.
fn organs() -> Picture {
    let plain = Genes::BLANK.with(Gene::Eyes, 4);
    let organs = Organ::ALL.map(|organ| plain.with_organ(organ, true));
    let looks = [organs, Coat::ALL.map(|coat| plain.with_coat(coat))].concat();
    let portraits = (0..)
        .zip(looks)
        .map(|(colour, genes)| portrait(genes, colour, 5, PORTRAIT_PX));
    crate::sheet(&Vec::from_iter(portraits), Organ::COUNT)
}
