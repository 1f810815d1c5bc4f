//! The tool in the player's hand, and the strokes made with it.

use grows_quest::Means;
use grows_sim::{FlyKind, LineageId, Tool};
use grows_sound::Effect;

use super::designs::{DesignAction, DesignKey};
use super::desk::Desk;
use crate::{Brush, Event, ScreenPoint, Wild};

const RADII: [u8; 5] = [0, 1, 2, 4, 8];

/// A button of the tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Implement {
    Creature,
    Egg,
    Design,
    Amoeba,
    Boulder,
    Fly,
    Rock,
    Warm,
    Chill,
    Weaken,
    Erase,
}

impl Implement {
    pub(super) const ALL: [Self; 11] = [
        Self::Creature,
        Self::Egg,
        Self::Design,
        Self::Amoeba,
        Self::Boulder,
        Self::Fly,
        Self::Rock,
        Self::Warm,
        Self::Chill,
        Self::Weaken,
        Self::Erase,
    ];

    pub(super) fn of_tool(tool: Tool) -> Self {
        match tool {
            Tool::Creature { .. } => Self::Creature,
            Tool::Egg { .. } => Self::Egg,
            Tool::Amoeba => Self::Amoeba,
            Tool::Boulder => Self::Boulder,
            Tool::Fly(_) => Self::Fly,
            Tool::Rock(_) => Self::Rock,
            Tool::Warm => Self::Warm,
            Tool::Chill => Self::Chill,
            Tool::WeakenWall => Self::Weaken,
            Tool::Erase => Self::Erase,
        }
    }

    /// `None` for a dial.
    pub(super) fn of(means: &Means) -> Option<Self> {
        match *means {
            Means::Brush { tool, .. } => Some(Self::of_tool(tool)),
            Means::Design => Some(Self::Design),
            Means::Sun | Means::Mutation => None,
        }
    }

    /// `None` where one stroke places one thing.
    fn first_radius(self) -> Option<u8> {
        match self {
            Self::Design | Self::Fly => None,
            Self::Creature | Self::Egg | Self::Amoeba | Self::Boulder => Some(0),
            Self::Weaken | Self::Erase => Some(1),
            Self::Rock | Self::Warm | Self::Chill => Some(2),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum ToolAction {
    Open,
    Close,
    Choose(Implement),
    ChooseKin(Option<LineageId>),
    ChooseRock(u8),
    ChooseFly(FlyKind),
    ChooseDesign(DesignKey),
    NextSize,
    Undo,
    Redo,
}

pub(super) struct Toolbox {
    pub is_open: bool,
    pub implement: Implement,
    /// Each implement keeps its own, so that a wide eraser does not make a thick fence.
    radii: [Option<u8>; Implement::ALL.len()],
    pub kin: Option<LineageId>,
    pub rock: u8,
    pub fly: FlyKind,
    pub design: Option<DesignKey>,
    is_drawing: bool,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self {
            is_open: false,
            implement: Implement::Creature,
            radii: Implement::ALL.map(Implement::first_radius),
            kin: None,
            rock: 0,
            fly: FlyKind::Butterfly,
            design: None,
            is_drawing: false,
        }
    }
}

impl Toolbox {
    pub(super) fn radius(&self) -> Option<u8> {
        self.radii[self.implement as usize]
    }

    /// Puts down an implement that a quest does not offer.
    pub(super) fn keep_to(&mut self, offered: &[Implement]) {
        match offered.first() {
            None => self.is_open = false,
            Some(&first) if !offered.contains(&self.implement) => self.implement = first,
            Some(_) => {}
        }
    }

    /// The chosen lineage, unless it has died out since.
    pub(super) fn living_kin(&self, wild: &Wild) -> Option<LineageId> {
        self.kin
            .filter(|&id| wild.living.iter().any(|it| it.0 == id))
    }
}

impl Desk {
    /// The tray is in view, and so one finger draws.
    pub(super) fn shows_tray(&self) -> bool {
        self.toolbox.is_open && self.playing && self.places.is_empty()
    }

    pub(super) fn handle_tools(&mut self, action: ToolAction) {
        self.cancel_stroke();
        let toolbox = &mut self.toolbox;
        match action {
            ToolAction::Open => self.take_up(self.toolbox.implement),
            ToolAction::Close => toolbox.is_open = false,
            ToolAction::Choose(Implement::Design) if self.profile.designs.is_empty() => {
                self.handle_designs(DesignAction::New);
            }
            ToolAction::Choose(implement) => toolbox.implement = implement,
            ToolAction::ChooseKin(kin) => toolbox.kin = kin,
            ToolAction::ChooseRock(rock) => toolbox.rock = rock,
            ToolAction::ChooseFly(fly) => toolbox.fly = fly,
            ToolAction::ChooseDesign(key) => toolbox.design = Some(key),
            ToolAction::NextSize => {
                if let Some(radius) = &mut toolbox.radii[toolbox.implement as usize] {
                    *radius = RADII.into_iter().find(|it| it > radius).unwrap_or(0);
                }
            }
            ToolAction::Undo => self.game.send(Event::Undo),
            ToolAction::Redo => self.game.send(Event::Redo),
        }
        self.practise_tool(action);
    }

    /// Opens the tray on this implement, over the bare map.
    pub(super) fn take_up(&mut self, implement: Implement) {
        self.places.clear();
        self.drop_inspection();
        (self.toolbox.is_open, self.toolbox.implement) = (true, implement);
    }

    fn brush(&self) -> Option<Brush> {
        let toolbox = &self.toolbox;
        if let Some(Means::Brush { tool, radius }) =
            self.offer_of(toolbox.implement).map(|it| it.means)
        {
            return Some(Brush::Tool { tool, radius });
        }
        let lineage = toolbox.living_kin(self.game.shared.lock().reading.as_ref()?.wild.as_ref()?);
        let tool = match toolbox.implement {
            Implement::Design => return self.design_in_hand().cloned().map(Brush::Design),
            Implement::Creature => Tool::Creature { lineage },
            Implement::Egg => Tool::Egg { lineage },
            Implement::Amoeba => Tool::Amoeba,
            Implement::Boulder => Tool::Boulder,
            Implement::Fly => Tool::Fly(toolbox.fly),
            Implement::Rock => Tool::Rock(toolbox.rock),
            Implement::Warm => Tool::Warm,
            Implement::Chill => Tool::Chill,
            Implement::Weaken => Tool::WeakenWall,
            Implement::Erase => Tool::Erase,
        };
        let radius = toolbox.radius().unwrap_or(0);
        Some(Brush::Tool { tool, radius })
    }

    pub(super) fn draw_to(&mut self, at_px: ScreenPoint) {
        if !self.shows_tray() {
            self.cancel_stroke();
        } else if self.toolbox.is_drawing {
            self.game.send(Event::MoveStroke { to_px: at_px });
        } else if let Some(brush) = self.brush() {
            self.toolbox.is_drawing = true;
            self.game.send(Event::BeginStroke { brush, at_px });
        }
    }

    pub(super) fn end_stroke(&mut self) {
        if std::mem::take(&mut self.toolbox.is_drawing) {
            self.game.send(Event::EndStroke);
            self.errands.extend(self.haptic());
            self.sound(Effect::Dab);
            self.practise_stroke();
        }
    }

    pub(super) fn cancel_stroke(&mut self) {
        if std::mem::take(&mut self.toolbox.is_drawing) {
            self.game.send(Event::CancelStroke);
        }
    }
}
