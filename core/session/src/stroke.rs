//! Turns a finger's path on the screen into dabs: single applications of the brush.

use std::collections::HashSet;
use std::time::Duration;

use grows_scene::MapPoint;
use grows_sim::{Command, Design, Direction, Hex, MAX_BRUSH_RADIUS, Tool};

use crate::ScreenPoint;
use crate::camera::CameraController;

/// Drawing starts once the finger has moved this far or waited `WAIT`, in case the touch becomes a pinch.
const SLOP_DP: f64 = 8.0;
const WAIT: Duration = Duration::from_millis(150);
/// A boulder stroke that ends within a fingertip's width of its earlier path is closed into a loop.
const PEN_GAP_DP: f64 = 28.0;
const SMALLEST_PEN_GAP_CELLS: f64 = 3.1;

#[derive(Clone, Debug, PartialEq)]
pub enum Brush {
    /// `radius` is in cells around the one under the finger.
    Tool { tool: Tool, radius: u8 },
    /// One colony, where the finger lifts.
    Design(Design),
}

impl Brush {
    fn is_one_per_stroke(&self) -> bool {
        match self {
            Self::Tool { tool, .. } => matches!(tool, Tool::Fly(_) | Tool::Disaster(_)),
            Self::Design(_) => true,
        }
    }

    fn radius(&self) -> u8 {
        match self {
            Self::Tool {
                tool: Tool::Fly(_), ..
            }
            | Self::Design(_) => 0,
            Self::Tool { radius, .. } => MAX_BRUSH_RADIUS.min(*radius),
        }
    }

    pub(crate) fn dab(&self, at: Hex) -> Command {
        match self.clone() {
            Self::Tool { tool, .. } => Command::Brush {
                tool,
                at,
                radius: self.radius(),
            },
            Self::Design(design) => Command::Release { design, at },
        }
    }
}

pub(crate) struct Stroke {
    brush: Brush,
    began_px: ScreenPoint,
    waited: Duration,
    is_marking: bool,
    /// Never empty. Consecutive cells are adjacent, so that a drawn line has no gaps.
    path: Vec<Hex>,
    /// How many cells of `path` have been painted.
    painted: usize,
    last_dab: Option<Hex>,
    /// Each cell is dabbed once per stroke, so that jitter does not stack a tool's effect.
    dabbed: HashSet<Hex>,
}

impl Stroke {
    pub(crate) fn begin(brush: Brush, control: &CameraController, at_px: ScreenPoint) -> Self {
        Self {
            brush,
            began_px: at_px,
            waited: Duration::ZERO,
            is_marking: false,
            path: vec![cell_under(control, at_px)],
            painted: 0,
            last_dab: None,
            dabbed: HashSet::new(),
        }
    }

    pub(crate) fn is_marking(&self) -> bool {
        self.is_marking
    }

    /// Whether the stroke has yet to start drawing, and will if the finger stays down.
    pub(crate) fn is_waiting(&self) -> bool {
        !(self.is_marking || self.brush.is_one_per_stroke())
    }

    pub(crate) fn outline(&self) -> grows_scene::Brush {
        let radius = match self.brush {
            Brush::Tool {
                tool: Tool::Disaster(kind),
                ..
            } => kind.reach(self.brush.radius()),
            _ => self.brush.radius(),
        };
        grows_scene::Brush {
            at: self.tip(),
            radius,
        }
    }

    fn tip(&self) -> Hex {
        self.path[self.path.len() - 1]
    }

    pub(crate) fn hold(&mut self, elapsed: Duration) -> Vec<Command> {
        self.waited += elapsed;
        self.is_marking |= self.is_waiting() && self.waited >= WAIT;
        self.paint()
    }

    pub(crate) fn move_to(
        &mut self,
        control: &CameraController,
        to_px: ScreenPoint,
    ) -> Vec<Command> {
        let moved_px = (to_px.x - self.began_px.x).hypot(to_px.y - self.began_px.y);
        self.is_marking |= self.is_waiting() && moved_px > SLOP_DP * control.density();
        self.walk_to(cell_under(control, to_px));
        self.paint()
    }

    pub(crate) fn end(mut self, control: &CameraController) -> Vec<Command> {
        if self.brush.is_one_per_stroke() {
            return vec![self.brush.dab(self.tip())];
        }
        if matches!(self.brush, Brush::Tool { tool, .. } if tool == Tool::Boulder) {
            self.shut_pen((PEN_GAP_DP / control.viewpoint().cell_dp).max(SMALLEST_PEN_GAP_CELLS));
        }
        self.is_marking = true;
        let mut dabs = self.paint();
        dabs.extend(self.dab_once(self.tip()));
        dabs
    }

    fn shut_pen(&mut self, gap_cells: f64) {
        let tip = self.tip();
        let away = |at: &&Hex| distance(**at, tip);
        let backwards = self.path.iter().rev();
        let before_the_loop = backwards.skip_while(|at| away(at) <= gap_cells);
        let nearest = before_the_loop.min_by(|a, b| away(a).total_cmp(&away(b)));
        if let Some(&side) = nearest.filter(|at| away(at) <= gap_cells) {
            self.walk_to(side);
        }
    }

    /// Extends the path to `end` along a hex line.
    fn walk_to(&mut self, end: Hex) {
        let (from, to) = (MapPoint::centre_of(self.tip()), MapPoint::centre_of(end));
        let steps = (self.tip() - end).length();
        for step in 1..=steps {
            let ideal = from.toward(to, f64::from(step) / f64::from(steps));
            let stray = |at: &Hex| MapPoint::centre_of(*at).distance(ideal);
            let ways = Direction::ALL
                .map(|way| self.tip().neighbour(way))
                .into_iter();
            let nearest = ways.min_by(|a, b| stray(a).total_cmp(&stray(b)));
            self.path.extend(nearest);
        }
    }

    /// Dabs lie a radius apart, so that the band they paint keeps its width.
    fn paint(&mut self) -> Vec<Command> {
        let spacing = i32::from(self.brush.radius().max(1));
        let mut dabs = Vec::new();
        while self.is_marking
            && let Some(&at) = self.path.get(self.painted)
        {
            self.painted += 1;
            let is_far = |last: Hex| (last - at).length() >= spacing;
            if self.last_dab.is_none_or(is_far) {
                self.last_dab = Some(at);
                dabs.extend(self.dab_once(at));
            }
        }
        dabs
    }

    fn dab_once(&mut self, at: Hex) -> Option<Command> {
        self.dabbed.insert(at).then(|| self.brush.dab(at))
    }
}

/// Clamps to the screen, which bounds the length of the line that `walk_to` has to draw.
fn cell_under(control: &CameraController, at_px: ScreenPoint) -> Hex {
    let at_px = at_px.clamp(ScreenPoint::ZERO, control.size_px());
    control.camera().pick(at_px.x, at_px.y)
}

fn distance(a: Hex, b: Hex) -> f64 {
    MapPoint::centre_of(a).distance(MapPoint::centre_of(b))
}
