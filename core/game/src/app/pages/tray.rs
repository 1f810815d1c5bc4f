//! The tray of tools.

use crate::text::quests::{self, QuestPhrase};
use crate::text::tools::ToolPhrase;
use grows_quest::Means;
use grows_sim::{FlyKind, Habitat, Tool};

use super::Pen;
use crate::Wild;
use crate::app::actions::Action;
use crate::app::designs::DesignKey;
use crate::app::navigation::Destination;
use crate::app::toolbox::{Implement, ToolAction};
use crate::app::{Control, Emphasis, Glyph, Tray};
use crate::state::Reading;
use crate::text::{self, Phrase};

/// Its label, its hint and its glyph.
pub(super) fn looks(implement: Implement) -> (ToolPhrase, ToolPhrase, Glyph) {
    match implement {
        Implement::Creature => (
            ToolPhrase::ToolCreature,
            ToolPhrase::ToolCreatureHint,
            Glyph::Creature,
        ),
        Implement::Egg => (ToolPhrase::ToolEgg, ToolPhrase::ToolEggHint, Glyph::Egg),
        Implement::Design => (
            ToolPhrase::ToolDesign,
            ToolPhrase::ToolDesignHint,
            Glyph::Helix,
        ),
        Implement::Amoeba => (
            ToolPhrase::ToolAmoeba,
            ToolPhrase::ToolAmoebaHint,
            Glyph::Amoeba,
        ),
        Implement::Boulder => (
            ToolPhrase::ToolBoulder,
            ToolPhrase::ToolBoulderHint,
            Glyph::Boulder,
        ),
        Implement::Fly => (
            ToolPhrase::ToolFly,
            ToolPhrase::ToolFlyHint,
            Glyph::Butterfly,
        ),
        Implement::Rock => (
            ToolPhrase::ToolRock,
            ToolPhrase::ToolRockHint,
            Glyph::Terrain,
        ),
        Implement::Warm => (ToolPhrase::ToolWarm, ToolPhrase::ToolWarmHint, Glyph::Flame),
        Implement::Chill => (
            ToolPhrase::ToolChill,
            ToolPhrase::ToolChillHint,
            Glyph::Snowflake,
        ),
        Implement::Weaken => (
            ToolPhrase::ToolWeaken,
            ToolPhrase::ToolWeakenHint,
            Glyph::Hammer,
        ),
        Implement::Erase => (
            ToolPhrase::ToolErase,
            ToolPhrase::ToolEraseHint,
            Glyph::Eraser,
        ),
    }
}

impl Pen<'_> {
    /// The controls are the bar's: slower, faster and pause.
    pub(super) fn tray(
        &mut self,
        reading: &Reading,
        [slower, faster, pause]: [&Control; 3],
    ) -> Option<Tray> {
        let wild = reading.wild.as_ref().filter(|_| self.desk.shows_tray())?;
        let mut tools = match self.quest {
            None => Vec::from(Implement::ALL.map(|it| self.implement(it, true))),
            Some(_) => Vec::from_iter(self.offered_tools().into_iter().map(|(it, offer)| {
                self.implement(it, offer.is_usable)
                    .detailed(quests::tag(offer))
            })),
        };
        tools.extend(self.climate_button());
        // A quest fixes a brush's size and keeps no past, which leaves room for its clock.
        let mut actions = match self.quest {
            None => self.size_undo_and_redo(reading),
            Some(_) => vec![
                slower.clone(),
                faster.clone().detailed(text::speed(self.state.speed)),
            ],
        };
        let done = self.control(Phrase::Done, Action::Tool(ToolAction::Close));
        let (mut pause, mut done) = (pause.clone(), done.with(Glyph::Check));
        // A challenge opens paused, and the way on is to start its clock.
        match self.quest.is_some() && self.state.paused {
            true => pause.emphasis = Emphasis::Primary,
            false => done.emphasis = Emphasis::Primary,
        }
        actions.extend([pause, done]);
        Some(Tray {
            hint: self.priced_hint(),
            kinds: self.kinds(reading, wild),
            tools,
            actions,
        })
    }

    fn implement(&mut self, implement: Implement, is_usable: bool) -> Control {
        let (label, _, glyph) = looks(implement);
        self.control_if(
            is_usable,
            label,
            Action::Tool(ToolAction::Choose(implement)),
        )
        .with(glyph)
        .selected_if(implement == self.desk.toolbox.implement)
    }

    pub(super) fn climate_button(&mut self) -> Option<Control> {
        let (label, glyph) = match (
            self.is_offered(Means::Sun),
            self.is_offered(Means::Mutation),
        ) {
            (true, _) => (Phrase::Sun, Glyph::Sun),
            (false, true) => (Phrase::Mutation, Glyph::Helix),
            (false, false) => return None,
        };
        Some(
            self.control(label, Action::Visit(Destination::Climate))
                .with(glyph),
        )
    }

    fn size_undo_and_redo(&mut self, reading: &Reading) -> Vec<Control> {
        let radius = self.desk.toolbox.radius();
        let size = self.control_if(
            radius.is_some(),
            ToolPhrase::BrushSize,
            Action::Tool(ToolAction::NextSize),
        );
        let radius = u32::from(radius.unwrap_or(0));
        let undo = self.control_if(
            reading.timeline.can_undo,
            Phrase::Undo,
            Action::Tool(ToolAction::Undo),
        );
        let can_redo = reading.timeline.future_minute.is_some();
        let redo = self.control_if(can_redo, Phrase::Redo, Action::Tool(ToolAction::Redo));
        vec![
            size.with(Glyph::BrushSize)
                .detailed((1 + 3 * radius * (radius + 1)).to_string()),
            undo.with(Glyph::Undo),
            redo.with(Glyph::Redo),
        ]
    }

    fn tool(&mut self, label: impl Into<String>, action: ToolAction, is_chosen: bool) -> Control {
        self.control(label, Action::Tool(action))
            .selected_if(is_chosen)
    }

    fn priced_hint(&self) -> String {
        let toolbox = &self.desk.toolbox;
        let offer = self
            .offered_tools()
            .into_iter()
            .find(|it| it.0 == toolbox.implement);
        let Some((_, offer)) = offer else {
            return self.hint(toolbox.rock);
        };
        // One stroke could spend all of a tool that is counted, and there is no undo.
        let is_counted = offer.uses_left.is_some();
        let hint = match offer.means {
            Means::Brush { tool, .. } => match tool {
                Tool::Creature { .. } if is_counted => QuestPhrase::TapCreature.into(),
                Tool::Egg { .. } if is_counted => QuestPhrase::TapEgg.into(),
                Tool::Boulder if is_counted => QuestPhrase::TapBoulder.into(),
                Tool::WeakenWall if is_counted => QuestPhrase::TapWeaken.into(),
                Tool::Rock(rock) => self.hint(rock),
                _ => self.hint(toolbox.rock),
            },
            _ => self.hint(toolbox.rock),
        };
        QuestPhrase::HintAndPrice.fill(&[("hint", &hint), ("price", &quests::terms(offer))])
    }

    fn hint(&self, rock: u8) -> String {
        let toolbox = &self.desk.toolbox;
        match (toolbox.implement, self.desk.design_in_hand()) {
            (Implement::Design, Some(design)) => match self.released(&design.name) {
                None => ToolPhrase::ToolDesignHint.fill(&[
                    ("name", &design.name),
                    ("ground", &text::best_ground(design.genes)),
                ]),
                Some(0) => ToolPhrase::DesignDiedOut.fill(&[("name", &design.name)]),
                Some(count) => ToolPhrase::DesignLives
                    .fill(&[("name", &design.name), ("alive", &text::alive(count))]),
            },
            (Implement::Design, None) => Phrase::NoDesigns.into(),
            (Implement::Rock, _) => ToolPhrase::ToolRockHint
                .fill(&[("help", &text::habitat_help(Habitat::of_rock(rock)))]),
            (implement, _) => looks(implement).1.into(),
        }
    }

    fn kinds(&mut self, reading: &Reading, wild: &Wild) -> Vec<Control> {
        let toolbox = &self.desk.toolbox;
        match toolbox.implement {
            implement if self.quest.is_some() && implement != Implement::Design => Vec::new(),
            Implement::Creature | Implement::Egg => {
                let chosen = toolbox.living_kin(wild);
                let living = wild.lineages.iter().filter(|it| it.ended_at.is_none());
                let named = living.map(|it| (it.name.as_str(), Some(it.id)));
                let all = [(ToolPhrase::NearestKin.text(), None)]
                    .into_iter()
                    .chain(named);
                all.map(|(name, kin)| self.tool(name, ToolAction::ChooseKin(kin), kin == chosen))
                    .collect()
            }
            Implement::Design => {
                let list = self.control(
                    ToolPhrase::DesignsEllipsis,
                    Action::Visit(Destination::Designs),
                );
                let chosen = self.desk.design_in_hand();
                let designs = self.desk.profile.designs.iter().map(|design| {
                    let action = ToolAction::ChooseDesign(DesignKey::of(&design.name));
                    self.tool(&design.name, action, Some(design) == chosen)
                });
                [list].into_iter().chain(designs).collect()
            }
            Implement::Rock => {
                Vec::from_iter((0..reading.settings.rock_count() as u8).map(|rock| {
                    self.tool(
                        text::rock(rock),
                        ToolAction::ChooseRock(rock),
                        rock == toolbox.rock,
                    )
                }))
            }
            Implement::Fly => {
                let flies = [
                    (Phrase::Butterfly, FlyKind::Butterfly),
                    (Phrase::Firefly, FlyKind::Firefly),
                ];
                flies
                    .map(|(name, fly)| {
                        self.tool(name, ToolAction::ChooseFly(fly), fly == toolbox.fly)
                    })
                    .into()
            }
            _ => Vec::new(),
        }
    }
}
