//! The name tags over a chapter's characters.

use grows_scene::MapPoint;
use grows_session::{SessionView, label_width_dp};
use grows_sim::dive::Point;

use crate::framework::prelude::*;

/// From the top of its wearer to the middle of a tag.
const LIFT_DP: f64 = 18.0;

/// A tag's id, and its middle on the screen.
#[derive(PartialEq)]
pub(crate) struct TagPlace {
    id: &'static str,
    x_px: f32,
    y_px: f32,
}

pub(crate) fn tags_in_view(session: &SessionView) -> Vec<TagPlace> {
    let Some((dive, quest)) = session.dive.as_deref().zip(session.quest()) else {
        return Vec::new();
    };
    let camera = &session.camera;
    Vec::from_iter(quest.view.tags.iter().filter_map(|tag| {
        let (middle, radius) = tag.wearer(dive)?;
        let (x, y) = camera.to_screen(MapPoint::from(middle - Point::new(0, radius)));
        let y = y - LIFT_DP * session.density;
        let is_in_view = (0.0..camera.width_px.into()).contains(&x)
            && (0.0..camera.height_px.into()).contains(&y);
        let half_width_px = label_width_dp(&text::quests::tag_name(tag.id)) * session.density / 2.0;
        let x = x
            .max(half_width_px)
            .min(f64::from(camera.width_px) - half_width_px);
        is_in_view.then_some(TagPlace {
            id: tag.id,
            x_px: x.round() as f32,
            y_px: y.round() as f32,
        })
    }))
}

pub(crate) fn labels(session: &SessionView) -> Vec<MapLabel> {
    Vec::from_iter(tags_in_view(session).into_iter().map(|it| MapLabel {
        id: id_of(&it.id),
        x: it.x_px,
        y: it.y_px,
        text: text::quests::tag_name(it.id),
        detail: String::new(),
        colour: GOLD_COLOUR,
    }))
}
