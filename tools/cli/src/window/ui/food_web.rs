//! Who eats what: round nodes in tiers, with an arrow from each food to its eater.

use egui::epaint::QuadraticBezierShape;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, FontId, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, WidgetType,
    pos2, vec2,
};
use grows_ui::{FoodWeb, Input, WebNode};

use super::ScreenDrawer;
use super::icons::icon;
use super::theme::{BUTTON, CARD, TEXT, colour};

const DISC: f32 = 48.0;
const LABEL_HEIGHT: f32 = 20.0;
/// Between one tier's labels and the discs of the tier below.
const TIER_GAP: f32 = 44.0;
/// Room for an arrow that arches over the top tier.
const ARCH: f32 = 16.0;
const MOST_IN_A_TIER: f32 = 4.0;

impl ScreenDrawer<'_> {
    pub(super) fn food_web(&mut self, ui: &mut Ui, web: &FoodWeb) {
        let pitch = DISC + LABEL_HEIGHT + TIER_GAP;
        let height = (ARCH + f32::from(web.tiers) * pitch - TIER_GAP).max(0.0);
        let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let disc_of = |node: &WebNode| {
            let top = whole.bottom() - LABEL_HEIGHT - DISC - f32::from(node.tier) * pitch;
            let middle = pos2(whole.left() + node.across * whole.width(), top + DISC / 2.0);
            Rect::from_center_size(middle, Vec2::splat(DISC))
        };
        for link in &web.links {
            let [from, to] = [link.from, link.to].map(|it| web.nodes.get(it as usize));
            if let Some((from, to)) = from.zip(to).filter(|_| link.from != link.to) {
                let stroke = Stroke::new(1.5 + 4.0 * link.weight, colour(from.colour));
                arrow(ui, route(disc_of(from), disc_of(to)), stroke);
            }
        }
        for (place, node) in web.nodes.iter().enumerate() {
            self.web_node(
                ui,
                place,
                node,
                disc_of(node),
                whole.width() / MOST_IN_A_TIER,
            );
        }
    }

    fn web_node(&mut self, ui: &mut Ui, place: usize, node: &WebNode, disc: Rect, widest: f32) {
        let mut job =
            LayoutJob::simple_singleline(node.label.clone(), FontId::proportional(13.0), TEXT);
        job.wrap = TextWrapping::truncate_at_width(widest);
        let words = ui.painter().layout_job(job);
        let label =
            Align2::CENTER_TOP.anchor_size(disc.center_bottom() + vec2(0.0, 3.0), words.size());
        let sense = node.id.map_or(Sense::hover(), |_| Sense::click());
        let response = ui.interact(disc.union(label), ui.id().with(("node", place)), sense);
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, node.id.is_some(), &node.summary)
        });
        let (tint, painter) = (colour(node.colour), ui.painter());
        painter.circle_filled(disc.center(), DISC / 2.0, BUTTON);
        if let Some(picture) = node.picture {
            self.pictures.paint_round(ui, self.app, picture, disc);
        } else if let Some(glyph) = node.glyph {
            let glyph = egui::WidgetText::from(icon(glyph).size(26.0).color(tint));
            let glyph = glyph.into_galley(ui, None, DISC, egui::TextStyle::Body);
            painter.galley(disc.center() - glyph.size() / 2.0, glyph, tint);
        }
        let is_lit = node.id.is_some() && (response.hovered() || response.has_focus());
        painter.circle_stroke(
            disc.center(),
            DISC / 2.0,
            (2.0, if is_lit { TEXT } else { tint }),
        );
        painter.rect_filled(label, 4, CARD);
        painter.galley(label.min, words, TEXT);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let is_clicked = response.on_hover_text(&node.summary).clicked();
        if let Some(id) = node.id.filter(|_| is_clicked) {
            self.app.send(Input::Press { id });
        }
    }
}

/// The start, the control point and the end of a curve between two discs, clear of their labels.
fn route(from: Rect, to: Rect) -> [Pos2; 3] {
    // Arrows from different sides end apart.
    let lean = ((to.center().x - from.center().x) / 8.0).clamp(-16.0, 16.0);
    let above = |disc: Rect, lean: f32| disc.center_top() + vec2(lean, -2.0);
    let below = |disc: Rect, lean: f32| disc.center_bottom() + vec2(lean, LABEL_HEIGHT);
    let (start, end, rise) = match from.top() - to.top() {
        1.0.. => (above(from, lean), below(to, -lean), 0.0),
        ..-1.0 => (below(from, lean), above(to, -lean), 0.0),
        _ => (above(from, lean), above(to, -lean), 1.6 * ARCH),
    };
    [start, start.lerp(end, 0.5) - vec2(0.0, rise), end]
}

fn arrow(ui: &Ui, [start, bend, tip]: [Pos2; 3], stroke: Stroke) {
    let head = (tip - bend).normalized() * (6.0 + 1.5 * stroke.width);
    let (neck, wing) = (tip - head, head.rot90() * 0.55);
    let shaft = QuadraticBezierShape::from_points_stroke(
        [start, bend, neck],
        false,
        Color32::TRANSPARENT,
        stroke,
    );
    ui.painter().add(shaft);
    ui.painter().add(Shape::convex_polygon(
        vec![tip, neck - wing, neck + wing],
        stroke.color,
        Stroke::NONE,
    ));
}
