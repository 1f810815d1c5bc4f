//! Charts and colour scales.

use egui::{
    AtomLayout, Color32, Mesh, Pos2, RichText, Sense, Shape, Stroke, TextWrapMode, Ui, vec2,
};
use grows_ui::{Chart, Glyph, Legend};

use super::icons::icon;
use super::theme::{BUTTON, DIM, colour};
use super::widgets::{caption, end_captions, split_row};

const PLOT_HEIGHT: f32 = 150.0;

pub(super) fn legend(ui: &mut Ui, legend: &Legend) {
    caption(ui, &legend.title);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
    let columns = with_shares(&legend.colours).map(|(share, &argb)| {
        let ends = [0.0, 1.0].map(|down| rect.lerp_inside(vec2(share, down)));
        (ends, colour(argb))
    });
    ui.painter().add(triangle_strip(columns));
    end_captions(ui, &legend.low_text, &legend.high_text);
}

pub(super) fn chart(ui: &mut Ui, chart: &Chart) {
    let title = |ui: &mut Ui| drop(ui.label(&chart.title));
    split_row(ui, title, |ui| caption(ui, &chart.top_text));
    let size = vec2(ui.available_width(), PLOT_HEIGHT);
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().rect_filled(rect, 0, BUTTON);
    // The tallest goes first, so that each band of a stack covers the foot of the next.
    for series in chart.series.iter().rev() {
        let at = |share, height: f32| rect.lerp_inside(vec2(share, 1.0 - height));
        let (heights, tint) = (with_shares(&series.heights), colour(series.colour));
        ui.painter().add(if chart.is_stacked {
            let columns = heights.map(|(share, &height)| [at(share, height), at(share, 0.0)]);
            triangle_strip(columns.map(|ends| (ends, tint)))
        } else {
            let points = heights.map(|(share, &height)| at(share, height));
            Shape::line(points.collect(), Stroke::new(2.0, tint))
        });
    }
    end_captions(ui, &chart.start_text, &chart.end_text);
    ui.horizontal_wrapped(|ui| {
        for series in chart.series.iter().filter(|it| !it.label.is_empty()) {
            let dot = icon(Glyph::Sugar).size(12.0).color(colour(series.colour));
            let label = RichText::new(&series.label).small().color(DIM);
            // One widget, so that a line never breaks between the dot and its label.
            ui.add(AtomLayout::new((dot, label)).wrap_mode(TextWrapMode::Extend));
        }
    });
}

/// Each item with its share of the way from the first to the last.
fn with_shares<T>(items: &[T]) -> impl Iterator<Item = (f32, &T)> {
    let last = items.len().max(2) as f32 - 1.0;
    (0_u16..).map(move |it| f32::from(it) / last).zip(items)
}

/// Fills between neighbouring columns, each given by its two ends.
fn triangle_strip(columns: impl Iterator<Item = ([Pos2; 2], Color32)>) -> Shape {
    let mut mesh = Mesh::default();
    for ([first, second], tint) in columns {
        mesh.colored_vertex(first, tint);
        mesh.colored_vertex(second, tint);
    }
    for corner in 2..mesh.vertices.len() as u32 {
        mesh.add_triangle(corner - 2, corner - 1, corner);
    }
    mesh.into()
}
