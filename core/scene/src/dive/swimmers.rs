use super::Sketch;
use super::influence::chill;
use super::moment::{Moment, cells, ease, random_share, way};
use super::piece::Shape;
use super::soft_body::{Build, MOST_BODIES, RAY_RANGE, SoftBodyParams};
use crate::palette::{COLD_CELL_COLOUR, WHITE, shade_of, standing_colour};
use glam::Vec2;
use grows_sim::dive::{CueKind, Mood, Point, Rival, STEPS_PER_SECOND, Standing, TaskKind};
use std::f32::consts::{PI, TAU};

const FULL_PACE_CELLS_A_SECOND: f32 = 3.2;
/// The cell's least drawn radius, as a share of the screen's shorter side. A smaller one is enlarged.
const SMALLEST_CELL: f32 = 0.028;

impl Sketch {
    pub(super) fn add_rivals(&mut self, now: &Moment<'_>) {
        for rival in now.dive.rivals() {
            let likeness = SoftBodyParams::of_rival(now, &rival);
            let SoftBodyParams { place, radius, .. } = likeness;
            // The last slot is reserved for the player's cell.
            if !now.is_on_screen(place, 2.0 * radius + 1.0) || self.bodies.len() + 1 == MOST_BODIES
            {
                continue;
            }
            let body = likeness.body(now);
            let centre = Vec2::from(body.centre);
            self.bodies.push(body);
            let standing = now.dive.rival_standing(rival.level);
            let colour = standing_colour(standing);
            if standing == Standing::Prey {
                self.floor
                    .push(Shape::PreyRing.at(centre, radius + 0.2, colour));
            } else if standing == Standing::Mate && now.dive.cell().task.is_none() {
                let beat = 1.0 + 0.12 * now.wave(1.4, likeness.random_share);
                let above = centre - Vec2::Y * (radius + 0.3);
                self.overlay
                    .push(Shape::Heart.at(above, 0.2 * beat, colour));
            }
        }
    }

    pub(super) fn add_cell(&mut self, now: &Moment<'_>) {
        let cell = now.dive.cell();
        if cell.is_awake && cell.dead_steps > 0 {
            return;
        }
        let mut likeness = SoftBodyParams::of_cell(now);
        let smallest = SMALLEST_CELL * now.short_side();
        if now.radius < smallest {
            let beacon = Shape::Beacon.at(now.centre, 1.55 * smallest, now.cell_colour());
            let shown = ease(1.0, 1.3, smallest / now.radius);
            self.backdrop.push(beacon.faded(shown));
            likeness.radius = smallest;
            likeness.among_walls = None;
        }
        let radius = likeness.radius;
        if !now.is_on_screen(now.centre, RAY_RANGE * radius) {
            return;
        }
        self.bodies.push(likeness.body(now));
        if !cell.is_awake {
            self.overlay.extend((0..3).map(|letter| {
                let risen = now.cycle(0.22, (letter as f32 + 0.6) / 3.0);
                let path = Vec2::new(
                    0.75 + 1.2 * risen + 0.1 * (risen * TAU).sin(),
                    -0.7 - 1.8 * risen,
                );
                let size = (0.16 + 0.2 * risen) * radius;
                let zed = Shape::Zed.at(now.centre + path * radius, size, WHITE);
                zed.turned(0.2).faded(1.5 * (risen * PI).sin())
            }));
        }
    }
}

impl SoftBodyParams {
    fn of_rival(now: &Moment<'_>, rival: &Rival) -> Self {
        let standing = now.dive.rival_standing(rival.level);
        let random_share = random_share(rival.seed);
        // The small fixed bias keeps a nearly still rival from spinning.
        let heading = (way(rival.velocity) + Vec2::from_angle(random_share * TAU) * 0.003)
            .normalize_or(Vec2::X);
        let pace = pace(rival.velocity);
        let place = now.place_moving(rival.at, rival.velocity);
        let is_watching = matches!(rival.mood, Mood::Angry | Mood::Afraid)
            || (standing, rival.mood) == (Standing::Mate, Mood::Happy);
        Self {
            place,
            radius: cells(rival.radius),
            among_walls: Some(rival.at),
            heading,
            pace,
            gaze: if is_watching {
                (now.centre - place).normalize_or_zero()
            } else {
                heading * (0.5 + 0.5 * pace)
            },
            colour: shade_of(standing_colour(standing)),
            genes: None,
            mood: match (standing, rival.mood) {
                (Standing::Hunter, Mood::Calm) => Mood::Angry,
                (_, mood) => mood,
            },
            is_absorbing: rival.is_absorbing,
            build: Build::default(),
            spines: f32::from(standing == Standing::Hunter),
            pouch: [0.0; 4],
            random_share,
            quiver: 0.0,
            flash: 0.0,
            drill_spin: 0.0,
        }
    }

    fn of_cell(now: &Moment<'_>) -> Self {
        use CueKind::{Absorbed, Bought, Bumped, Combined, Diamond, Engulfed, Hit, Laid, Reborn};
        let cell = now.dive.cell();
        let awake = f32::from(cell.is_awake);
        let heading = way(cell.heading).normalize_or(Vec2::X);
        let pace = pace(cell.velocity) * awake;
        let spring =
            |echo: f32, turns: f32| echo * ((1.0 - echo) * turns * TAU).sin() * now.liveliness;
        let sip = now.echo(0.22, |kind| matches!(kind, Absorbed(_)));
        let gulp = now.echo(0.6, |kind| {
            matches!(kind, Engulfed { .. } | Diamond | Combined | Bought(_))
        });
        let knock = now.echo(0.5, |kind| matches!(kind, Bumped | Hit(_) | Laid));
        let unborn = now.echo(0.3, |kind| kind == Reborn) * now.liveliness;
        let swelling = (1.0 + 0.08 * spring(sip, 0.5) + 0.2 * spring(gulp, 1.5))
            * (1.0 - 0.9 * unborn * unborn);
        let chill = chill(now) * awake;
        let is_gnawing = cell.task.is_some_and(|task| task.kind == TaskKind::Gnawing);
        let tremble = (0.018 * chill + 0.02 * f32::from(is_gnawing) * awake) * now.wave(11.0, 0.0);
        let is_afraid = cell.mood == Mood::Afraid;
        let threat = now.dive.strikes().first().filter(|_| is_afraid);
        let shimmer = f32::from(cell.safe_steps > 0) * awake * (0.15 + 0.15 * now.wave(2.0, 0.0));
        let smart = now.echo(0.18, |kind| matches!(kind, Hit(_))) * now.liveliness;
        Self {
            place: now.centre + Vec2::X * tremble,
            radius: now.radius * swelling,
            among_walls: Some(cell.at),
            heading,
            pace,
            gaze: match threat {
                Some(strike) => (now.place(strike.from) - now.centre).normalize_or_zero(),
                None => heading * (0.55 + 0.45 * pace),
            } * awake,
            colour: shade_of(now.cell_colour()).lerp(shade_of(COLD_CELL_COLOUR), chill),
            genes: now.look.map(|it| it.genes),
            mood: if cell.is_awake {
                cell.mood
            } else {
                Mood::Asleep
            },
            is_absorbing: cell.is_awake && cell.is_absorbing,
            build: Build::of(cell.ranks),
            spines: 0.0,
            pouch: cell
                .pouch
                .map(|held| f32::from(held) / f32::from(cell.pouch_capacity())),
            random_share: 0.0,
            quiver: -spring(knock, 2.0),
            flash: shimmer.max(0.8 * smart),
            drill_spin: f32::from(is_gnawing) * now.cycle(5.0, 0.0),
        }
    }
}

fn pace(velocity: Point) -> f32 {
    (way(velocity).length() * STEPS_PER_SECOND as f32 / FULL_PACE_CELLS_A_SECOND).min(1.2)
}
