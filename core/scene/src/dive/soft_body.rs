use super::membrane::{Membrane, RAYS, Rays, WAYS, toward};
use super::moment::{Moment, cells, ease};
use crate::capture::sprites::body_parts;
use glam::{Vec2, Vec3};
use grows_sim::Genes;
use grows_sim::dive::{CELL_UNITS, Mood, Point, Upgrade};

/// Mirrored in soft_body.wgsl and swimmers.wgsl, as the next two are.
pub const MOST_BODIES: usize = 64;
pub(super) const RAY_RANGE: f32 = 4.0;
const SUCTION_REACH: f32 = 0.8;
/// In cells. A wall is drawn about this far to each side of its line.
const WALL_GAP: f32 = 0.06;
const FARTHEST_WALL: f32 = 3.5;

/// Mirrors `SoftBody` in soft_body.wgsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct SoftBody {
    pub centre: [f32; 2],
    radius: f32,
    extent: f32,
    colour: [f32; 3],
    flash: f32,
    heading: [f32; 2],
    core: [f32; 2],
    parts: [f32; 4],
    pouch: [f32; 4],
    gaze: [f32; 2],
    face_radius: f32,
    mood: u32,
    eyes_open: f32,
    gape: f32,
    sway: f32,
    pace: f32,
    stern: f32,
    bow: f32,
    room_ahead: f32,
    drill_spin: f32,
    widest: f32,
    coat: f32,
    body_parts: u32,
    organs: u32,
    rays: [[u16; 2]; RAYS],
}

impl SoftBody {
    pub fn has_coat(&self) -> bool {
        self.coat > 0.0
    }

    /// Whether it has taken any body parts or organs from a creature.
    pub fn has_parts(&self) -> bool {
        self.body_parts | self.organs != 0
    }
}

/// The parts that upgrades give, each from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Build {
    pub tail: f32,
    pub membrane: f32,
    pub drill: f32,
}

impl Build {
    pub fn of(ranks: [u8; 4]) -> Self {
        let part =
            |it: Upgrade| (f32::from(ranks[it as usize]) / f32::from(it.top_rank())).min(1.0);
        Self {
            tail: part(Upgrade::Speed),
            membrane: part(Upgrade::Membrane),
            drill: part(Upgrade::Drill),
        }
    }

    /// In radii of the body.
    pub(crate) fn face_radius(self) -> f32 {
        0.98 - 0.16 * self.membrane
    }
}

/// The inputs from which a [`SoftBody`] is built.
pub(super) struct SoftBodyParams {
    pub place: Vec2,
    pub radius: f32,
    /// Its physics position, or `None` to ignore walls when it is drawn enlarged.
    pub among_walls: Option<Point>,
    pub heading: Vec2,
    pub pace: f32,
    pub gaze: Vec2,
    pub colour: Vec3,
    /// Those of the creature whose look it has taken.
    pub genes: Option<Genes>,
    pub mood: Mood,
    pub is_absorbing: bool,
    pub build: Build,
    pub spines: f32,
    pub pouch: [f32; 4],
    /// A random phase from 0 to 1, so that bodies do not wobble and blink in unison.
    pub random_share: f32,
    /// The wobble after a knock, from -1 (squashed) to 1 (stretched).
    pub quiver: f32,
    pub flash: f32,
    pub drill_spin: f32,
}

impl SoftBodyParams {
    /// How far it would reach with no wall near, in radii.
    fn wanted(&self, now: &Moment<'_>, haste: f64) -> Rays {
        let stretch = 0.11 * self.pace + 0.2 * self.quiver;
        let phase = |count: f32, hertz: f64| now.phase(hertz * haste, self.random_share * count);
        let lobes = [(2.0, 0.43, 0.022), (3.0, -0.61, 0.024), (5.0, 0.83, 0.011)]
            .map(|(count, hertz, depth)| (count, phase(count, hertz), depth));
        WAYS.map(|way| {
            let ahead = way.dot(self.heading);
            let wobble =
                lobes.map(|(count, phase, depth)| depth * (count * way.to_angle() + phase).sin());
            // A teardrop shape when moving: blunt in front and tapered behind.
            let drop = -0.035 * self.pace * ahead * (4.0 * ahead * ahead - 3.0);
            1.0 + stretch * (2.0 * ahead * ahead - 1.0)
                + drop
                + wobble.iter().sum::<f32>() * now.liveliness
        })
    }

    /// In radii.
    fn walls(&self, now: &Moment<'_>, extent: f32) -> Rays {
        let Some(core) = self.among_walls else {
            return [RAY_RANGE; RAYS];
        };
        let range = (((extent + 0.5) * self.radius).min(FARTHEST_WALL) * CELL_UNITS as f32) as i32;
        now.dive.outline(core, range).map(|reach| {
            if reach < range {
                (cells(reach) / self.radius).clamp(0.02, RAY_RANGE)
            } else {
                RAY_RANGE
            }
        })
    }

    pub(super) fn body(&self, now: &Moment<'_>) -> SoftBody {
        let haste = if self.mood == Mood::Asleep { 0.3 } else { 1.0 };
        let suction = f32::from(self.is_absorbing) * (1.2 + SUCTION_REACH / self.radius);
        let extent = suction.clamp(2.0 + 0.75 * self.build.tail, RAY_RANGE);
        let walls = self.walls(now, extent);
        let membrane = Membrane::squashed(&self.wanted(now, haste), &walls, WALL_GAP / self.radius);
        // Walls were measured from the last step's position, but the body is drawn at an interpolated one.
        let core = self
            .among_walls
            .map_or(Vec2::ZERO, |core| now.place(core) - self.place)
            / self.radius;
        let blink = (now.cycle(0.27, self.random_share) - 0.5).abs();
        let share = |length: f32| (length / RAY_RANGE * f32::from(u16::MAX)) as u16;
        let build = self.build;
        let bow = toward(&membrane.reach, self.heading);
        SoftBody {
            centre: (self.place + membrane.middle * self.radius).into(),
            radius: self.radius,
            extent,
            colour: self.colour.into(),
            heading: self.heading.into(),
            core: (core - membrane.middle).into(),
            parts: [build.tail, build.membrane, build.drill, self.spines],
            pouch: self.pouch,
            gaze: self.gaze.into(),
            face_radius: self.build.face_radius() * (0.2 + membrane.narrowest()).min(1.0),
            mood: self.mood as u32,
            eyes_open: ease(0.005, 0.03, blink).max(1.0 - now.liveliness),
            gape: f32::from(self.is_absorbing) * (0.92 + 0.08 * now.wave(3.4, self.random_share)),
            sway: now.phase(0.7 * haste, self.random_share),
            pace: self.pace,
            stern: toward(&membrane.reach, -self.heading),
            bow,
            room_ahead: (toward(&walls, self.heading) - membrane.middle.dot(self.heading) - bow)
                .max(0.0),
            drill_spin: self.drill_spin,
            widest: membrane.reach.into_iter().fold(0.0, f32::max),
            coat: self.genes.map_or(0, |it| it.coat as u8).into(),
            body_parts: self.genes.map_or(0, body_parts),
            organs: self.genes.map_or(0, |it| it.organs.bits()).into(),
            flash: self.flash,
            rays: std::array::from_fn(|ray| [membrane.reach[ray], walls[ray]].map(share)),
        }
    }
}
