//! A cell on a stage, with nothing around it but what a test puts there.

use crate::stage::{MIDDLE, Stage, apart};
use crate::studio::{camera_near, pixel, renderer};
use grows_scene::{Camera, Diving, Frame, LevelFilter, MapPoint, Picture, Rgb, Scene, View};
use grows_sim::dive::{CellStaging, Dive, Mouth, Move, Rules, Steering};
use grows_sim::{Command, Hex, World};

pub(crate) struct Diver {
    pub world: World,
    pub camera: Camera,
    /// As the world was before the dive. It stays, as a scene does for a minute.
    scene: Scene,
}

pub(crate) fn barren() -> Rules {
    Rules {
        richness_percent: 0,
        rivals_per_grid: 0,
        has_cold: false,
        ..Rules::default()
    }
}

impl Diver {
    pub(crate) fn alone(level: u8) -> Self {
        Self::new(Stage::new().world(), MIDDLE, level)
    }

    pub(crate) fn new(mut world: World, at: Hex, level: u8) -> Self {
        let camera = camera_near(at.column(), at.r, 60.0);
        let scene = Scene::capture(&world, &camera, LevelFilter::All, None);
        world.apply(&Command::Dive { at }).unwrap();
        let mut diver = Self {
            world,
            camera,
            scene,
        };
        diver.stage(CellStaging::Rules(barren()));
        diver.stage(CellStaging::Ranks([0, 0, level, 0]));
        diver
    }

    pub(crate) fn dive(&self) -> &Dive {
        self.world.dive().unwrap()
    }

    pub(crate) fn centre(&self) -> MapPoint {
        self.dive().cell().at.into()
    }

    pub(crate) fn stage(&mut self, staging: CellStaging) {
        self.world.stage_cell(&staging).unwrap();
    }

    pub(crate) fn play(&mut self, it: Move) {
        self.world.apply(&Command::Cell(it)).unwrap();
    }

    pub(crate) fn swim(&mut self, (x, y): (i8, i8), mouth: Mouth, steps: usize) {
        self.play(Move::Swim(vec![Steering { x, y, mouth }; steps]));
    }

    pub(crate) fn rest(&mut self, steps: usize) {
        self.swim((0, 0), Mouth::Shut, steps);
    }

    pub(crate) fn swim_until(
        &mut self,
        tilt: (i8, i8),
        mouth: Mouth,
        is_done: impl Fn(&Dive) -> bool,
    ) {
        for _ in 0..4000 {
            if is_done(self.dive()) {
                return;
            }
            self.swim(tilt, mouth, 1);
        }
        panic!("it never happened: {:?}", self.dive().cell());
    }

    pub(crate) fn frame(&self) -> Frame<'_> {
        self.frame_of(Diving::still(self.dive()))
    }

    pub(crate) fn frame_of<'a>(&'a self, diving: Diving<'a>) -> Frame<'a> {
        Frame {
            diving: Some(diving),
            ..Frame::still(&self.scene, self.camera, View::Everything)
        }
    }

    pub(crate) fn shot(&self) -> Picture {
        draw(&self.frame())
    }

    /// The same view with no dive in it.
    pub(crate) fn backdrop(&self) -> Picture {
        draw(&Frame {
            diving: None,
            ..self.frame()
        })
    }

    /// The places of the pixels that are `wanted`, given their colours in two pictures.
    pub(crate) fn places(
        &self,
        [a, b]: [&Picture; 2],
        wanted: impl Fn(Rgb, Rgb) -> bool,
    ) -> Vec<MapPoint> {
        let all = (0..a.height_px).flat_map(|y| (0..a.width_px).map(move |x| (x, y)));
        all.filter(|&(x, y)| wanted(pixel(a, x, y), pixel(b, x, y)))
            .map(|(x, y)| self.camera.to_map(f64::from(x) + 0.5, f64::from(y) + 0.5))
            .collect()
    }

    /// Where two pictures differ by more than a glow would make them.
    pub(crate) fn changes(&self, a: &Picture, b: &Picture) -> Vec<MapPoint> {
        self.places([a, b], |a, b| apart(a, b) > 260)
    }

    pub(crate) fn find(&self, picture: &Picture, wanted: impl Fn(Rgb) -> bool) -> Vec<MapPoint> {
        self.places([picture; 2], |colour, _| wanted(colour))
    }
}

pub(crate) fn draw(frame: &Frame<'_>) -> Picture {
    renderer().picture(frame).unwrap()
}

pub(crate) fn middle_of(places: &[MapPoint]) -> MapPoint {
    assert!(!places.is_empty());
    let mean = |of: fn(&MapPoint) -> f64| places.iter().map(of).sum::<f64>() / places.len() as f64;
    MapPoint {
        x: mean(|it| it.x),
        y: mean(|it| it.y),
    }
}

pub(crate) fn count_near(places: &[MapPoint], centre: MapPoint, reach: f64) -> usize {
    places
        .iter()
        .filter(|it| it.distance(centre) < reach)
        .count()
}

pub(crate) fn is_red([r, g, b]: Rgb) -> bool {
    r > 170 && g < 100 && b < 100
}

pub(crate) fn is_green([r, g, b]: Rgb) -> bool {
    g > 170 && r < 170 && g > b.saturating_add(70)
}

pub(crate) fn is_gold([r, g, b]: Rgb) -> bool {
    r > 230 && g > 170 && b < 130
}
