use std::time::Duration;

use grows_scene::{MapPoint, Marker, Viewpoint};
use grows_sim::{Hex, LineageId};

use super::State;
use crate::camera::{FollowCamera, is_sane};
use crate::inspection::Pick;
use crate::{Inspection, ScreenPoint, Subject, serial};

/// The zoom for flying to a place or following a creature: its body and its neighbours are both visible.
const VISITING_CELL_DP: f64 = 24.0;
const DESTINATION_RADIUS_CELLS: f64 = 2.4;
const DESTINATION_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub(crate) struct DestinationMarker {
    pub(crate) marker: Marker,
    pub(crate) lineage: Option<LineageId>,
    pub(crate) time_left: Duration,
}

impl State {
    pub(super) fn pick_at(&mut self, at_px: ScreenPoint) {
        if !is_sane(at_px) {
            return;
        }
        let pick = Pick {
            serial: serial::unique(),
            point: self.camera_control.camera().to_map(at_px.x, at_px.y),
            view: self.view,
            filter: self.filter,
            world_was_moving: self.clock_runs(),
        };
        let is_again = self.pick.is_some_and(|last| {
            let at = self.inspection().map(|it| it.subject.at());
            at.unwrap_or(last.point.hex()) == pick.point.hex() && last.edge() == pick.edge()
        });
        self.pick = (!is_again).then_some(pick);
    }

    /// What the last tap picked. Until the next view is published, this may be about the previous tap.
    pub(crate) fn inspection(&self) -> Option<&Inspection> {
        self.pick.and(self.world_view.as_ref()?.inspection.as_ref())
    }

    pub(crate) fn fly_to(&mut self, at: Hex, lineage: Option<LineageId>) {
        let centre = MapPoint::centre_of(at);
        self.follow_camera = None;
        self.camera_control.travel_to(Viewpoint {
            centre,
            cell_dp: VISITING_CELL_DP,
        });
        let wild = self.world_view.as_ref().and_then(|it| it.wild.as_ref());
        if let Some(visited) = wild.zip(lineage).and_then(|(wild, id)| wild.lineage(id)) {
            self.guild = Some(visited.genes.guild());
        }
        self.destination = Some(DestinationMarker {
            marker: Marker {
                centre,
                radius_cells: DESTINATION_RADIUS_CELLS,
            },
            lineage,
            time_left: DESTINATION_TIME,
        });
    }

    pub(super) fn follow(&mut self, follows: bool) {
        let pick = self.pick.filter(|_| follows);
        self.follow_camera = pick.map(|it| FollowCamera::of(it.serial));
        if self.follow_camera.is_some() {
            self.camera_control.close_in(VISITING_CELL_DP);
        }
    }

    pub(crate) fn is_following(&self) -> bool {
        let (Some(follow_camera), Some(pick), Some(world_view)) =
            (&self.follow_camera, self.pick, &self.world_view)
        else {
            return false;
        };
        let subject = world_view.inspection.as_ref().map(|it| it.subject);
        follow_camera.pick_serial == pick.serial
            && world_view.request.pick == self.pick
            && matches!(subject, Some(Subject::Creature(_)))
    }

    pub(crate) fn clear_pick_and_markers(&mut self) {
        (self.pick, self.stopped_for) = (None, None);
        (self.follow_camera, self.destination) = (None, None);
    }
}
