//! The ways to show a world to a friend.

use grows_save::code;

use crate::features::history::HistoryPage;
use crate::features::new_game::CodeAction;
use crate::features::sharing::{SharePicture, ShareTimeLapse, time_lapse_obstacle};
use crate::framework::prelude::*;

#[derive(Clone, Copy, Hash)]
pub(super) struct SharePage;

impl Route for SharePage {
    fn kind(&self) -> RouteKind {
        RouteKind::Panel
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let world = ui.cx.session.world.as_ref();
        let picture = ui.button(t!("share-picture"), Glyph::Camera, SharePicture);
        let obstacle = world.and_then(|it| time_lapse_obstacle(it));
        let time_lapse = ui.control_if(obstacle.is_none(), t!("share-time-lapse"), ShareTimeLapse);
        // Android does not wrap at a hyphen, but does at a zero-width space.
        let code = world.map(|it| code::encode(&it.settings).replace('-', "-\u{200b}"));
        let share_code = ui.button(t!("share-code"), Glyph::Share, CodeAction::Share);
        let mut rows = vec![
            picture.with_detail(t!("share-picture-help")).into(),
            (time_lapse.with_glyph(Glyph::Film))
                .with_detail(t!("share-time-lapse-help"))
                .into(),
        ];
        // A disabled button is too faint to read a reason on.
        rows.extend(obstacle.map(paragraph));
        if ui.cx.session.wild().is_some() {
            let choose = ui.button(
                t!("share-a-creature"),
                Glyph::Creature,
                Visit(HistoryPage::Lineages),
            );
            rows.push(choose.with_detail(t!("share-a-creature-help")).into());
        }
        rows.push(share_code.with_detail(code.unwrap_or_default()).into());
        ui.page(t!("share-title"), rows)
    }
}
