//! Turns the [`Desk`] into a [`Screen`], noting what each control on it does.

mod annals;
mod banner;
mod designer;
mod dialogs;
mod dive;
mod genes;
mod goal;
mod grow;
mod help;
mod home;
mod hud;
mod inspector;
mod labels;
mod legends;
mod new_game;
mod notices;
mod panels;
mod prompt;
mod quests;
mod rewind;
mod settings;
mod tray;
mod worlds;

use std::collections::HashMap;

use grows_quest::{Means, Offer};
use grows_render::Rgb;
use grows_sim::Genes;

use super::actions::Action;
use super::desk::Desk;
use super::dials::{Dial, DialSetting};
use super::image::Image;
use super::navigation::Place;
use super::screen::id_of;
use super::toolbox::Implement;
use super::{Card, Control, Emphasis, Glyph, Page, PageLayout, PageRow, Portrait, Screen, sounds};
use crate::state::State;
use crate::text::{self, Phrase};
use crate::{QuestModel, Wild};
pub(super) use hud::is_daytime;

/// For an icon that has no colour of its own.
const PLAIN_COLOUR: u32 = 0xFFC9_D6E2;
const GOLD_COLOUR: u32 = 0xFFFF_D166;

pub(super) struct Drawn {
    pub screen: Screen,
    /// Of the controls that can be touched now.
    pub actions: HashMap<u64, Action>,
    pub images: HashMap<u64, Image>,
}

pub(super) fn draw(desk: &Desk) -> Drawn {
    let state = desk.game.shared.lock();
    let quest = state.quest().filter(|_| desk.playing);
    let mut pen = Pen {
        desk,
        quest: quest.as_ref(),
        state: &state,
        actions: HashMap::new(),
        images: HashMap::new(),
        depth: 0,
    };
    let keeps_hud = |place: &Place| {
        place.is_panel()
            || matches!(
                place,
                Place::ShortOfMemory
                    | Place::TooFull
                    | Place::ConfirmSeek { .. }
                    | Place::NoGraphics(_)
                    | Place::Extinct(_)
            )
    };
    let shows_hud = desk.playing && state.dive().is_none() && desk.places.iter().all(keeps_hud);
    let dive = (desk.playing && desk.places.is_empty())
        .then(|| pen.dive_hud())
        .flatten();
    let hud = shows_hud.then(|| pen.hud()).flatten();
    // The map's HUD lingers until the world lets the player in. A panel would leave the cell helpless.
    if hud.is_some() && state.is_diving() {
        pen.actions.clear();
    }
    let mut pages = Vec::new();
    for (depth, place) in desk.places.iter().enumerate() {
        if !place.is_panel() {
            pen.actions.clear();
        }
        pen.depth = depth;
        pages.push(pen.page_at(place));
    }
    if hud.is_some() && pages.is_empty() {
        pages.extend(pen.inspector().or_else(|| pen.prompt()));
    }
    let is_clear = pages.is_empty();
    let screen = Screen {
        hud,
        dive,
        goal: is_clear.then(|| pen.goal()).flatten(),
        line: is_clear.then(|| pen.line()).flatten(),
        ambience: sounds::ambience(desk, &state),
        frames_per_second: desk.frames_per_second(),
        pages,
        banner: pen.banner(),
        can_go_back: desk
            .places
            .last()
            .map_or(desk.playing, |front| *front != Place::Home),
        keep_awake: desk.profile.preferences.keep_awake && state.clock_runs(),
        haptics: desk.profile.preferences.haptics,
        reduced_motion: desk.reduces_motion(),
    };
    Drawn {
        screen,
        actions: pen.actions,
        images: pen.images,
    }
}

struct Pen<'a> {
    desk: &'a Desk,
    state: &'a State,
    /// The one in play.
    quest: Option<&'a QuestModel>,
    actions: HashMap<u64, Action>,
    images: HashMap<u64, Image>,
    /// Of the page being drawn.
    depth: usize,
}

impl<'a> Pen<'a> {
    fn wild(&self) -> Option<&'a Wild> {
        self.state.reading.as_ref()?.wild.as_ref()
    }

    /// Outside a quest, everything is.
    fn is_offered(&self, means: Means) -> bool {
        self.quest.is_none() || self.quest_offers().any(|it| it.means == means)
    }

    /// A finished quest has none.
    fn quest_offers(&self) -> impl Iterator<Item = &'a Offer> + use<'a> {
        let quest = self.quest.filter(|it| it.view.outcome.is_none());
        quest.into_iter().flat_map(|it| &it.view.offers)
    }

    /// The quest's, in its order.
    fn offered_tools(&self) -> Vec<(Implement, &'a Offer)> {
        self.quest_offers()
            .filter_map(|it| Some((Implement::of(&it.means)?, it)))
            .collect()
    }

    fn page_at(&mut self, place: &Place) -> Page {
        match place {
            Place::Home => self.home(),
            Place::NewGame => self.new_game(),
            Place::Advanced => self.advanced(),
            Place::Worlds => self.worlds(),
            Place::World(id) => self.world(*id),
            Place::Rename(renaming) => self.rename(renaming),
            Place::HighScores => self.high_scores(),
            Place::Settings => self.settings(),
            Place::Help => self.help(),
            Place::Credits => self.credits(),
            Place::Notice(section) => self.notice(*section),
            Place::Views => self.views(),
            Place::Score => self.score(),
            Place::Menu => self.menu(),
            Place::Climate => self.climate(),
            Place::Rewind { chosen } => self.rewind(*chosen),
            Place::ConfirmSeek { warning, .. } => self.confirm_seek(warning),
            Place::Annals(annal) => self.annals(*annal),
            Place::Designs => self.designs(),
            Place::Designer => self.designer(),
            Place::Code(entry) => self.code(entry),
            Place::Extinct(cause) => self.extinct(*cause),
            Place::Grow(order) => self.grow(*order),
            Place::Pause => self.pause(),
            Place::Story => self.story(),
            Place::Challenges => self.challenges(),
            Place::Briefing { quest, shows_hint } => self.briefing(*quest, *shows_hint),
            Place::Restart(quest) => self.restart(*quest),
            Place::Outcome(quest) => self.outcome(*quest),
            Place::Opening { is_new, .. } => self.opening(*is_new),
            Place::Unsaved { cause, wanted } => self.unsaved(cause, wanted.is_none()),
            Place::GameOver { score, rank } => self.game_over(score, *rank),
            Place::ShortOfMemory => self.short_of_memory(),
            Place::TooFull => self.too_full(),
            Place::NoGraphics(cause) => self.no_graphics(cause),
            Place::Fault(message) => self.fault(message),
        }
    }

    /// `name` tells this page from others at its depth, and is its title.
    fn page(&mut self, layout: PageLayout, name: impl Into<String>, rows: Vec<PageRow>) -> Page {
        let title = name.into();
        let back = match layout {
            PageLayout::Full => Some(self.leave(Phrase::Back).with(Glyph::Back)),
            PageLayout::Panel => Some(self.leave(Phrase::Close).with(Glyph::Close)),
            PageLayout::Home | PageLayout::Prompt | PageLayout::Dialog => None,
        };
        Page {
            id: id_of(&(self.depth, &title)),
            layout,
            title,
            back,
            rows,
            actions: Vec::new(),
            portrait: None,
        }
    }

    fn leave(&mut self, label: impl Into<String>) -> Control {
        self.control(label, Action::Leave(self.depth))
    }

    fn offer(&mut self, action: Action) -> u64 {
        let id = id_of(&action);
        self.actions.insert(id, action);
        id
    }

    fn control(&mut self, label: impl Into<String>, action: Action) -> Control {
        self.control_if(true, label, action)
    }

    fn control_if(&mut self, enabled: bool, label: impl Into<String>, action: Action) -> Control {
        Control {
            id: if enabled {
                self.offer(action)
            } else {
                id_of(&action)
            },
            label: label.into(),
            detail: String::new(),
            glyph: None,
            emphasis: Emphasis::Plain,
            enabled,
            selected: false,
        }
    }

    fn item(&mut self, label: impl Into<String>, glyph: Glyph, action: Action) -> PageRow {
        self.control(label, action).with(glyph).into()
    }

    fn slider(
        &mut self,
        dial: Dial,
        setting: &DialSetting,
        label: &str,
        help: &str,
        value_text: String,
    ) -> PageRow {
        let (position, last_position) = (setting.position, setting.stops.len() as u32 - 1);
        let named = |verb: Phrase| verb.fill(&[("label", &label)]);
        PageRow::Slider {
            id: self.offer(Action::Slide(dial)),
            label: label.to_owned(),
            help: help.to_owned(),
            value_text,
            position,
            last_position,
            lower: self
                .control_if(position > 0, named(Phrase::Lower), Action::Nudge(dial, -1))
                .with(Glyph::Slower),
            raise: self
                .control_if(
                    position < last_position,
                    named(Phrase::Raise),
                    Action::Nudge(dial, 1),
                )
                .with(Glyph::Faster),
        }
    }

    fn picture(&mut self, meaning: &impl std::hash::Hash, image: Image) -> u64 {
        let id = id_of(meaning);
        self.images.insert(id, image);
        id
    }

    /// Of an adult.
    fn portrait(&mut self, genes: Genes, colour: u8) -> u64 {
        self.portrait_at_level(genes, colour, genes.adult_level())
    }

    fn portrait_at_level(&mut self, genes: Genes, colour: u8, level: u8) -> u64 {
        self.picture(
            &(genes.bits(), colour, level),
            Image::Portrait {
                genes,
                colour,
                level,
            },
        )
    }
}

impl Control {
    fn with(self, glyph: Glyph) -> Self {
        Self {
            glyph: Some(glyph),
            ..self
        }
    }

    fn detailed(self, detail: impl Into<String>) -> Self {
        Self {
            detail: detail.into(),
            ..self
        }
    }

    fn emphasised(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    fn selected_if(self, selected: bool) -> Self {
        Self { selected, ..self }
    }
}

impl From<Control> for PageRow {
    fn from(control: Control) -> Self {
        Self::Item { control }
    }
}

impl From<Card> for PageRow {
    fn from(card: Card) -> Self {
        Self::Entry { card }
    }
}

impl Page {
    fn acting(self, actions: impl IntoIterator<Item = Control>) -> Self {
        Self {
            actions: actions.into_iter().collect(),
            ..self
        }
    }

    fn portraying(self, portrait: Portrait) -> Self {
        Self {
            portrait: Some(portrait),
            ..self
        }
    }

    fn titled(self, title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            ..self
        }
    }
}

fn heading(text: impl Into<String>) -> PageRow {
    PageRow::Heading { text: text.into() }
}

fn paragraph(text: impl Into<String>) -> PageRow {
    PageRow::Paragraph { text: text.into() }
}

fn fact(label: impl Into<String>, value: impl Into<String>) -> PageRow {
    explained(label, value, "")
}

fn explained(
    label: impl Into<String>,
    value: impl Into<String>,
    help: impl Into<String>,
) -> PageRow {
    PageRow::Fact {
        label: label.into(),
        value: value.into(),
        help: help.into(),
        share: None,
    }
}

fn share(part: u64, whole: u64) -> f32 {
    (part as f32 / whole.max(1) as f32).min(1.0)
}

fn argb([red, green, blue]: Rgb) -> u32 {
    u32::from_be_bytes([u8::MAX, red, green, blue])
}

fn lineage_colour(colour: u8) -> u32 {
    argb(grows_render::lineage_colour(colour))
}

fn map_size(columns: u32, rows: u32) -> String {
    Phrase::MapSize.fill(&[
        ("columns", &text::number(columns.into())),
        ("rows", &text::number(rows.into())),
    ])
}
