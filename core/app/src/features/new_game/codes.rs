//! Sharing a world's code, and taking in a world's or a creature's.

use grows_save::code::{self, Code};

use crate::features::new_game::start_label;
use crate::features::opening::{open, stop_opening};
use crate::framework::prelude::*;

/// The field shows this much of a text that holds no code.
const SHOWN_CHARS: usize = 200;

#[derive(Clone, Hash)]
pub(crate) enum CodeAction {
    Share,
    Open,
    OpenForCreature,
    Edit(String),
    Paste,
    Pasted(String),
    Start,
}

impl Action for CodeAction {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        let page = cx.routes.front::<CodePage>();
        let shortened = |text: &str| text.chars().take(SHOWN_CHARS).collect::<String>();
        match self {
            Self::Share => effects![share_text(cx).map(|text| PlatformRequest::ShareText { text })],
            Self::Open => visit(CodePage::default(), cx),
            Self::OpenForCreature => visit(
                CodePage {
                    is_for_creature: true,
                    ..CodePage::default()
                },
                cx,
            ),
            Self::Edit(typed) => effects![page.map(|page| update_front(CodePage {
                text: shortened(&typed),
                revision: page.revision,
                is_for_creature: page.is_for_creature,
                content: (!typed.trim().is_empty()).then(|| code_in(&typed, cx))
            }))],
            Self::Paste => effects![PlatformRequest::ReadClipboard],
            Self::Pasted(pasted) => {
                let content = code_in(&pasted, cx);
                let text = match &content {
                    Ok(Code::World(settings)) => code::encode(settings),
                    Ok(Code::Creature(design)) => code::encode_creature(design),
                    Err(_) => shortened(&pasted),
                };
                let page = CodePage {
                    text: text.replace(char::is_control, " "),
                    revision: cx.serial as u32,
                    is_for_creature: page.is_some_and(|it| it.is_for_creature),
                    content: Some(content),
                };
                effects![RouteChange::close::<CodePage>(), interrupt(page)]
            }
            Self::Start => match page.and_then(|it| it.content.clone()?.ok()) {
                Some(Code::World(it)) => {
                    effects![RouteChange::Pop, stop_opening(), open(Wanted::New(it), cx)]
                }
                Some(Code::Creature(it)) => effects![
                    RouteChange::Pop,
                    AppEvent::CreatureReceived(it),
                    Effect::GoHomeIfBlank
                ],
                None => Vec::new(),
            },
        }
    }
}

fn share_text(cx: &Context) -> Option<String> {
    let (world, current) = cx.session.world.as_ref().zip(cx.world.as_ref())?;
    let id = match world.wild.as_ref().is_some_and(|it| it.tools_used) {
        true => "code-message-after-tools",
        false => "code-message",
    };
    // The code comes first, so that a world named like a code cannot be taken for it.
    let code = code::encode(&world.settings);
    Some(t!(id, code = code, name = &current.name))
}

#[derive(Clone, Copy)]
enum CodeRefusal {
    Unreadable(code::CodeError),
    TooLargeForDevice,
}

fn code_in(text: &str, model: &Model) -> Result<Code, CodeRefusal> {
    match code::read(text).map_err(CodeRefusal::Unreadable)? {
        Code::World(it) if !model.device.capacity.holds(it.mode(), cells_of(&it)) => {
            Err(CodeRefusal::TooLargeForDevice)
        }
        code => Ok(code),
    }
}

#[derive(Default)]
struct CodePage {
    text: String,
    revision: u32,
    /// `None` while the field is empty.
    content: Option<Result<Code, CodeRefusal>>,
    /// Which kind the player set out to enter. Either is taken.
    is_for_creature: bool,
}

impl Route for CodePage {
    fn kind(&self) -> RouteKind {
        RouteKind::Dialog
    }

    fn outlasts_opening(&self) -> bool {
        true
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let help = match self.content {
            None if self.is_for_creature => t!("creature-code-help"),
            None => t!("code-help"),
            Some(Ok(_)) => String::new(),
            Some(Err(CodeRefusal::Unreadable(cause))) => {
                t!("code-refused", cause = text::code_error(cause))
            }
            Some(Err(CodeRefusal::TooLargeForDevice)) => {
                t!("code-refused", cause = t!("too-large-for-device"))
            }
        };
        let field = PageRow::Field {
            id: ui.on_edit(CodeAction::Edit),
            label: t!("code"),
            help,
            text: self.text.clone(),
            revision: self.revision,
        };
        let mut rows = vec![field, ui.item(t!("paste"), Glyph::Paste, CodeAction::Paste)];
        let code = self.content.as_ref().and_then(|it| it.as_ref().ok());
        let (title, label) = match code {
            Some(Code::World(settings)) => {
                let side = |key| settings.value(key).unwrap_or_default() as u32;
                rows.push(fact(t!("mode"), text::name("mode", settings.mode())));
                rows.push(fact(t!("size"), map_size(side("width"), side("height"))));
                (t!("world-code"), start_label(ui.cx, settings))
            }
            Some(Code::Creature(design)) => {
                let picture = Some(ui.portrait(design.genes, design.colour.unwrap_or(0)));
                let lines = vec![text::history::way_of_life(design.genes)];
                rows.push(
                    Card {
                        title: design.name.clone(),
                        lines,
                        picture,
                        ..Card::default()
                    }
                    .into(),
                );
                (
                    t!("creature-code"),
                    if ui.cx.can_release() {
                        t!("designer-release")
                    } else {
                        t!("designer-keep")
                    },
                )
            }
            None if self.is_for_creature => (t!("creature-code"), t!("designer-keep")),
            None => (t!("friends-code"), t!("start")),
        };
        let start = ui.control_if(code.is_some(), label, CodeAction::Start);
        ui.question(t!("code"), rows, start.primary())
            .with_title(title)
    }
}
