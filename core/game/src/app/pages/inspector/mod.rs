//! The card about whatever was tapped. Each kind keeps its rows, so that it does not jump about.

mod creature;
mod things;

use grows_sim::{Cell, Egg, Hex, Wall};

use super::{Pen, explained, fact, paragraph, share};
use crate::app::actions::Action;
use crate::app::diving::CellAction;
use crate::app::{Control, Glyph, Page, PageLayout, PageRow};
use crate::inspection::{Inspection, Subject};
use crate::text::cell::CellPhrase;
use crate::text::inspector::InspectorPhrase;
use crate::text::{self, Phrase};

impl Pen<'_> {
    pub(super) fn inspector(&mut self) -> Option<Page> {
        let inspection = self.state.inspection()?;
        let page = match (inspection.subject, inspection.wall) {
            (Subject::Creature(it), _) => self.living(&it, inspection),
            (Subject::Vanished(it), _) => self.vanished(&it, inspection),
            (Subject::Wall { .. }, Some(it)) => self.card_about(
                InspectorPhrase::PickedWall.fill(&[("level", &it.level)]),
                wall_rows(&it),
            ),
            (Subject::Wall { .. }, None) => self.card_about(
                InspectorPhrase::FallenWall,
                vec![paragraph(InspectorPhrase::FallenWallText)],
            ),
            (Subject::Cell(at), _) => {
                self.cell(at, inspection, self.state.reading.as_ref()?.minute)
            }
        };
        let back = self
            .control(Phrase::Close, Action::CloseInspector)
            .with(Glyph::Close);
        Some(Page {
            back: Some(back),
            ..page
        })
    }

    fn card_about(&mut self, title: impl Into<String>, rows: Vec<PageRow>) -> Page {
        self.page(PageLayout::Panel, InspectorPhrase::PickedGround, rows)
            .titled(title)
    }

    fn cell(&mut self, at: Hex, inspection: &Inspection, minute: u32) -> Page {
        let (title, mut rows) = match (inspection.cell.thing, inspection.eggs.len()) {
            (Some(thing), _) => things::describe(thing, inspection.colony.as_ref()),
            (None, 0) => (InspectorPhrase::PickedGround.into(), Vec::new()),
            (None, count) => (text::eggs(count as u64), Vec::new()),
        };
        rows.extend(inspection.eggs.iter().map(|egg| self.egg_row(egg, minute)));
        rows.extend(inspection.habitat.map(|it| {
            explained(
                InspectorPhrase::Habitat,
                text::rock(inspection.cell.rock),
                text::habitat_help(it),
            )
        }));
        rows.extend(inspection.hexagons.last().map(|outermost| {
            let nesting = InspectorPhrase::UpToLevel.fill(&[("level", &outermost.level)]);
            fact(InspectorPhrase::Hexagons, nesting)
        }));
        let place = InspectorPhrase::ColumnAndRow.fill(&[("column", &at.column()), ("row", &at.r)]);
        rows.extend([
            warmth_row(&inspection.cell),
            rock_row(&inspection.cell),
            fact(InspectorPhrase::Place, place),
        ]);
        self.card_about(title, rows).acting(self.dive_at(at))
    }

    /// A quest puts the cell in its place.
    fn dive_at(&mut self, at: Hex) -> Option<Control> {
        (self.wild().is_some() && self.quest.is_none()).then(|| {
            self.cell_control(true, CellPhrase::DiveHere, CellAction::Dive(Some(at)))
                .with(Glyph::Dive)
        })
    }

    fn egg_row(&self, egg: &Egg, minute: u32) -> PageRow {
        // It can hatch in the minute that begins at `ripe_at`.
        let value = match egg.ripe_at.saturating_sub(minute) {
            0 => InspectorPhrase::EggRipe.into(),
            minutes => InspectorPhrase::EggRipeIn.fill(&[("time", &text::duration(minutes))]),
        };
        let label = match egg.heritage.and_then(|it| self.wild()?.lineage(it.lineage)) {
            Some(lineage) => InspectorPhrase::EggOfLineage
                .fill(&[("level", &egg.level), ("name", &lineage.name)]),
            None => InspectorPhrase::PickedEgg.fill(&[("level", &egg.level)]),
        };
        let ripeness = share(
            minute.saturating_sub(egg.laid_at).into(),
            (egg.ripe_at - egg.laid_at).into(),
        );
        gauge(label, value, ripeness)
    }
}

fn wall_rows(wall: &Wall) -> Vec<PageRow> {
    vec![
        percent_gauge(
            InspectorPhrase::WallLeft,
            wall.strength,
            wall.first_strength,
        ),
        fact(InspectorPhrase::WallEnergy, text::number(wall.strength)),
        fact(
            InspectorPhrase::WallLength,
            text::edges(3_u64.pow(wall.level.into())),
        ),
    ]
}

fn warmth_row(cell: &Cell) -> PageRow {
    percent_gauge(
        InspectorPhrase::GroundWarmth,
        cell.energy.into(),
        cell.max_energy.into(),
    )
}

fn rock_row(cell: &Cell) -> PageRow {
    fact(
        InspectorPhrase::GroundCapacity,
        text::number(cell.max_energy.into()),
    )
}

fn percent_gauge(label: InspectorPhrase, part: u64, whole: u64) -> PageRow {
    let share = share(part, whole);
    gauge(
        label.into(),
        Phrase::Percent.fill(&[("percent", &(share * 100.0).round())]),
        share,
    )
}

fn gauge(label: String, value: String, share: f32) -> PageRow {
    PageRow::Fact {
        label,
        value,
        help: String::new(),
        share: Some(share),
    }
}
