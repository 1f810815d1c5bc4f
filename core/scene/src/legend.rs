//! A view's colour scales drawn onto a picture, with numerals made of strokes so that no font is needed.

use crate::{Legend, Picture, Scale, View};
use glam::{Vec2, Vec3};
use grows_sim::Mode;

/// Layout units: the panel is this wide, and each scale `ROW_HEIGHT` high.
const PANEL_WIDTH: f32 = 100.0;
const ROW_HEIGHT: f32 = 9.5;
const BAR: std::ops::Range<f32> = 12.5..92.5;
const PANEL_COLOUR: Vec3 = Vec3::new(5.0, 12.0, 26.0);
const INK: Vec3 = Vec3::new(215.0, 232.0, 240.0);
/// Glyphs for the four habitats: a tuft, a flake, cushions of moss and a chip of flint.
const HABITAT_SIGNS: [&str; 4] = ["vv", "**", "oo", "^^"];

/// The corners of the signs for walls and for habitats.
const ZIGZAG: [(f32, f32); 4] = [(-2.4, 1.2), (-0.9, 1.2), (0.6, -1.2), (2.4, -1.2)];
const HILLS: [(f32, f32); 6] = [
    (-2.6, 1.6),
    (-0.9, -1.6),
    (0.3, 0.5),
    (1.2, -0.6),
    (2.6, 1.6),
    (-2.6, 1.6),
];

/// Strokes on a grid 4 wide and 8 high, as pairs of digits x and y, with spaces between strokes.
fn strokes(sign: char) -> &'static str {
    match sign {
        '0' => "103041473818070110",
        '1' => "112028",
        '2' => "01103041430848",
        '3' => "01103041433424 344547381807",
        '4' => "38300646",
        '5' => "400003334447381807",
        '6' => "301001071838474433 3304",
        '7' => "004018",
        '8' => "14030110304143341405071838474534",
        '9' => "183847411030 1001041545",
        'v' => "2028 021528 423528",
        '*' => "2127 0246 0642",
        'o' => "0805133345 4548 0848",
        '^' => "2045280520 2028",
        _ => "0840 0010110100 3747483837",
    }
}

impl Picture {
    /// Draws the colour scales of `view` along the bottom. Each has a sign for what it measures: a
    /// hexagon for creatures, a pearl for eggs, a zigzag for walls, a sun for temperature and
    /// hills for habitats.
    pub fn add_legend(&mut self, view: View, mode: Mode) {
        let legends = view.legends(mode);
        let unit_px = self.width_px.min(self.height_px) as f32 * 0.0078;
        let size = Vec2::new(PANEL_WIDTH, ROW_HEIGHT * legends.len() as f32 + 3.0);
        let corner = Vec2::new(
            (self.width_px as f32 / unit_px - size.x) / 2.0,
            self.height_px as f32 / unit_px - size.y - 5.0,
        );
        let mut canvas = Canvas {
            picture: self,
            unit_px,
        };
        canvas.rounded(corner, corner + size, 3.0, 0.84, |_| PANEL_COLOUR);
        for (row, legend) in legends.iter().enumerate() {
            let down = 3.0 + ROW_HEIGHT * row as f32;
            canvas.scale(legend, corner + Vec2::new(0.0, down));
        }
    }
}

struct Canvas<'a> {
    picture: &'a mut Picture,
    unit_px: f32,
}

impl Canvas<'_> {
    fn scale(&mut self, legend: &Legend, corner: Vec2) {
        let count = legend.swatches.len();
        let colour =
            |index: usize| Vec3::from(legend.swatches[index.min(count - 1)].colour.map(f32::from));
        let blended = legend.scale == Scale::TemperaturePercent;
        let step = (BAR.end - BAR.start) / (count - usize::from(blended)) as f32;
        let start = corner + Vec2::new(BAR.start, 0.0);
        self.rounded(start, corner + Vec2::new(BAR.end, 2.6), 1.3, 1.0, |at| {
            let place = ((at.x - start.x) / step).max(0.0);
            let share = if blended { place.fract() } else { 0.0 };
            colour(place as usize).lerp(colour(place as usize + 1), share)
        });
        for (index, swatch) in legend.swatches.iter().enumerate() {
            let (labelled, label, place) = match legend.scale {
                Scale::TemperaturePercent => (index % 2 == 0, "%", index as f32),
                Scale::WallLevel => (true, "", index as f32 + 0.5),
                Scale::Lineage => break,
                Scale::Habitat => {
                    let below = start + Vec2::new((index as f32 + 0.5) * step, 4.0);
                    self.text(HABITAT_SIGNS[index], below);
                    continue;
                }
                _ => (index == 0 || index % 3 == 2, "", index as f32 + 0.5),
            };
            if labelled {
                let below = start + Vec2::new(place * step, 4.0);
                self.text(&format!("{}{label}", swatch.value), below);
            }
        }
        self.sign(legend.scale, corner + Vec2::new(5.6, 3.1));
    }

    fn sign(&mut self, scale: Scale, centre: Vec2) {
        let around = |turn: f32, radius: f32| {
            centre + Vec2::from_angle(turn * std::f32::consts::TAU) * radius
        };
        let mut ring = |sides: u8, radius: f32| {
            for side in 0..sides {
                let [from, to] =
                    [side, side + 1].map(|n| around(f32::from(n) / f32::from(sides), radius));
                self.stroke(from, to);
            }
        };
        match scale {
            Scale::CreatureLevel | Scale::Lineage => {
                ring(6, 2.5);
                for x in [-0.8, 0.8] {
                    self.stroke(centre + Vec2::new(x, -0.5), centre + Vec2::new(x, 0.2));
                }
            }
            Scale::EggLevel => {
                ring(18, 2.2);
                ring(12, 1.1);
            }
            Scale::WallLevel => self.bent(centre, &ZIGZAG),
            Scale::Habitat => self.bent(centre, &HILLS),
            Scale::TemperaturePercent => {
                ring(12, 1.1);
                for turn in (0..8u8).map(|ray| f32::from(ray) / 8.0) {
                    self.stroke(around(turn, 1.9), around(turn, 2.5));
                }
            }
        }
    }

    fn bent(&mut self, centre: Vec2, bends: &[(f32, f32)]) {
        for pair in bends.windows(2) {
            self.stroke(centre + Vec2::from(pair[0]), centre + Vec2::from(pair[1]));
        }
    }

    fn text(&mut self, text: &str, top_middle: Vec2) {
        const GRID: f32 = 0.3;
        let left = -(text.len() as f32 * 6.5 - 2.5) / 2.0;
        for (place, sign) in text.chars().enumerate() {
            let point = |&[x, y]: &[u8; 2]| {
                let x = left + place as f32 * 6.5 + f32::from(x - b'0');
                top_middle + Vec2::new(x, f32::from(y - b'0')) * GRID
            };
            for stroke in strokes(sign).split(' ') {
                for pair in stroke.as_bytes().as_chunks::<2>().0.windows(2) {
                    self.stroke(point(&pair[0]), point(&pair[1]));
                }
            }
        }
    }

    fn stroke(&mut self, from: Vec2, to: Vec2) {
        self.paint(from.min(to) - 1.0, from.max(to) + 1.0, 1.0, |at| {
            let along = ((at - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
            (at.distance(from.lerp(to, along)) - 0.17, INK)
        });
    }

    fn rounded(
        &mut self,
        min: Vec2,
        max: Vec2,
        radius: f32,
        opacity: f32,
        colour: impl Fn(Vec2) -> Vec3,
    ) {
        self.paint(min, max, opacity, |at| {
            let inner = at.max(min + radius).min(max - radius);
            (at.distance(inner) - radius, colour(at))
        });
    }

    /// `shape` gives the signed distance and the colour at a place.
    fn paint(&mut self, min: Vec2, max: Vec2, opacity: f32, shape: impl Fn(Vec2) -> (f32, Vec3)) {
        let first = (min * self.unit_px).as_uvec2();
        let last = (max * self.unit_px).ceil().as_uvec2();
        let width = self.picture.width_px as usize;
        let pixels = self.picture.rgba.as_chunks_mut::<4>().0;
        for y in first.y as usize..last.y as usize {
            for x in first.x as usize..width.min(last.x as usize) {
                let Some(pixel) = pixels.get_mut(y * width + x) else {
                    return;
                };
                let (distance, colour) =
                    shape((Vec2::new(x as f32, y as f32) + 0.5) / self.unit_px);
                let cover = (0.5 - distance * self.unit_px).clamp(0.0, 1.0) * opacity;
                for (channel, wanted) in pixel.iter_mut().zip(colour.to_array()) {
                    *channel = (f32::from(*channel) * (1.0 - cover) + wanted * cover + 0.5) as u8;
                }
            }
        }
    }
}
