//! Sharing a world's code, and starting from one.

use grows_save::code;
use grows_sim::Settings;

use crate::features::new_game::start_label;
use crate::features::opening::{open, stop_opening};
use crate::framework::prelude::*;

/// The field shows this much of a text that holds no code.
const SHOWN_CHARS: usize = 200;

#[derive(Clone, Hash)]
pub(crate) enum CodeAction {
    Share,
    Open,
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
            Self::Edit(typed) => effects![page.map(|page| update_front(CodePage {
                text: shortened(&typed),
                revision: page.revision,
                world: (!typed.trim().is_empty()).then(|| world_in(&typed, cx))
            }))],
            Self::Paste => effects![PlatformRequest::ReadClipboard],
            Self::Pasted(pasted) => {
                let world = world_in(&pasted, cx);
                let text = match &world {
                    Ok(settings) => code::encode(settings),
                    Err(_) => shortened(&pasted),
                };
                let page = CodePage {
                    text: text.replace(char::is_control, " "),
                    revision: cx.serial as u32,
                    world: Some(world),
                };
                effects![RouteChange::close::<CodePage>(), interrupt(page)]
            }
            Self::Start => match page.and_then(|it| it.world.clone()?.ok()) {
                Some(it) => effects![RouteChange::Pop, stop_opening(), open(Wanted::New(it), cx)],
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

fn world_in(text: &str, model: &Model) -> Result<Settings, CodeRefusal> {
    let settings = code::decode(text).map_err(CodeRefusal::Unreadable)?;
    let capacity = &model.device.capacity;
    match capacity.holds(settings.mode(), cells_of(&settings)) {
        true => Ok(settings),
        false => Err(CodeRefusal::TooLargeForDevice),
    }
}

#[derive(Default)]
struct CodePage {
    text: String,
    revision: u32,
    /// `None` while the field is empty.
    world: Option<Result<Settings, CodeRefusal>>,
}

impl Route for CodePage {
    fn kind(&self) -> RouteKind {
        RouteKind::Dialog
    }

    fn outlasts_opening(&self) -> bool {
        true
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let help = match self.world {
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
        let settings = self.world.as_ref().and_then(|it| it.as_ref().ok());
        if let Some(settings) = settings {
            let side = |key| settings.value(key).unwrap_or_default() as u32;
            rows.push(fact(t!("mode"), text::name("mode", settings.mode())));
            rows.push(fact(t!("size"), map_size(side("width"), side("height"))));
        }
        let label = settings.map_or_else(|| t!("start"), |it| start_label(ui.cx, it));
        let start = ui.control_if(settings.is_some(), label, CodeAction::Start);
        ui.question(t!("world-code"), rows, start.primary())
    }
}
