//! The keyboard. Where the screen has a control for something, its key presses that control.

use std::collections::HashSet;

use egui::{Context, Key, Modifiers, RawInput, Vec2};
use grows_app::App;
use grows_ui::{Control, DiveHud, Emphasis, Glyph, Hud, Input, Page, PageRow, Screen, Shortcut};

use super::ui::modal_page;

/// The list that F1 shows. A section's heading is the message `keys-SECTION`, and each of its
/// lines has the messages `key-LINE` for what it does and `key-LINE-names` for its keys.
#[rustfmt::skip]
pub(super) const HELP: [(&str, &[&str]); 3] = [
    ("dive", &["swim", "absorb", "make", "belt", "grow", "surface"]),
    ("map", &[
        "move", "move-with-tool", "zoom", "pick", "dive", "pause", "speed", "views", "filter", "tool", "undo",
        "rewind", "reseed",
    ]),
    ("anywhere", &["back", "next", "mute", "save", "quit", "help"]),
];

const RECIPE_KEYS: [Key; 4] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];
const BELT_KEYS: [Key; 4] = [Key::Num5, Key::Num6, Key::Num7, Key::Num8];
const VIEW_KEYS: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];
const DIRECTIONS: [([Key; 2], Vec2); 4] = [
    ([Key::W, Key::ArrowUp], Vec2::UP),
    ([Key::A, Key::ArrowLeft], Vec2::LEFT),
    ([Key::S, Key::ArrowDown], Vec2::DOWN),
    ([Key::D, Key::ArrowRight], Vec2::RIGHT),
];
const PAN_POINTS: f32 = 40.0;

/// What a key or button asks of the window, and not of the app.
#[derive(Clone, Copy)]
pub(super) enum WindowCommand {
    Back,
    Quit,
    SaveToFile,
    ToggleMute,
    ToggleKeys,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Steering {
    /// A length of 1 or more is full speed.
    pub toward: Vec2,
    pub absorbs: bool,
}

/// A key going down, or repeating.
#[derive(Clone, Copy)]
struct KeyPress {
    /// The key as the keyboard's layout names it.
    key: Key,
    /// The key at that position on a US keyboard, so that WASD and the digits keep their places in every layout.
    physical_key: Key,
    modifiers: Modifiers,
    is_repeat: bool,
}

#[derive(Default)]
pub(super) struct Keys {
    /// Physical keys.
    held: HashSet<Key>,
    steering: Steering,
}

impl Keys {
    /// Acts on the keys in `input`, and leaves in it those that a page's widgets may use.
    pub(super) fn take(
        &mut self,
        input: &mut RawInput,
        context: &Context,
        screen: &Screen,
        app: &App,
    ) -> Vec<WindowCommand> {
        let page = modal_page(screen);
        let focus = context.memory(|it| it.focused());
        let is_typing = focus.is_some_and(|id| egui::TextEdit::load_state(context, id).is_some());
        let mut commands = Vec::new();
        input.events.retain(|event| {
            let Some(press) = self.track(event) else {
                if *event == egui::Event::WindowFocused(false) && screen.dive.is_some() {
                    send(app, Shortcut::PauseDive);
                }
                return true;
            };
            match (press.key, page) {
                (Key::Q, _) if press.modifiers.command => commands.push(WindowCommand::Quit),
                (Key::S, _) if press.modifiers.command => commands.push(WindowCommand::SaveToFile),
                (Key::Z | Key::Y, None) if press.modifiers.command && screen.hud.is_some() => {
                    match press.modifiers.shift || press.key == Key::Y {
                        true => send(app, Shortcut::Redo),
                        false => send(app, Shortcut::Undo),
                    }
                }
                _ if press.modifiers.command => return true,
                (Key::F1 | Key::Escape | Key::Enter, _) if press.is_repeat => {}
                (Key::F1, _) => commands.push(WindowCommand::ToggleKeys),
                (Key::M, _) if !(is_typing || press.is_repeat) => {
                    commands.push(WindowCommand::ToggleMute)
                }
                (Key::Escape, _) => commands.push(WindowCommand::Back),
                (Key::Enter, Some(page)) if focus.is_none() || is_typing => {
                    press_control(app, main_control(page));
                }
                (_, Some(_)) => return true,
                (Key::Tab, None) => press_control(app, screen.line.as_ref().map(|it| &it.skip)),
                (_, None) => match (&screen.dive, &screen.hud) {
                    (Some(dive), _) => press_in_dive(press, dive, app),
                    (_, Some(hud)) => press_on_map(press, hud, context.pixels_per_point(), app),
                    _ => {}
                },
            }
            false
        });
        commands
    }

    /// Keeps track of what is held.
    fn track(&mut self, event: &egui::Event) -> Option<KeyPress> {
        match *event {
            egui::Event::Key {
                key,
                physical_key,
                pressed,
                modifiers,
                ..
            } => {
                let physical_key = physical_key.unwrap_or(key);
                if !pressed {
                    self.held.remove(&physical_key);
                }
                pressed.then(|| KeyPress {
                    key,
                    physical_key,
                    modifiers,
                    is_repeat: !self.held.insert(physical_key),
                })
            }
            // An unfocused window gets no key-up events.
            egui::Event::WindowFocused(false) => {
                self.held.clear();
                None
            }
            _ => None,
        }
    }

    /// Call it for each frame of a dive: pausing clears the app's steering, so held keys are sent again.
    pub(super) fn steer(&mut self, mouse: Steering, app: &App) {
        let is_held = |keys: &[Key]| keys.iter().any(|key| self.held.contains(key));
        let held = DIRECTIONS.iter().filter(|(keys, _)| is_held(keys));
        let steering = Steering {
            toward: held.fold(mouse.toward, |sum, &(_, way)| sum + way),
            absorbs: mouse.absorbs || is_held(&[Key::Space]),
        };
        if steering != Steering::default() || steering != self.steering {
            let ((x, y), absorbs) = (steering.toward.into(), steering.absorbs);
            app.send(Input::Steer { x, y, absorbs });
        }
        self.steering = steering;
    }
}

fn send(app: &App, shortcut: Shortcut) {
    app.send(Input::Shortcut { shortcut });
}

fn press_control(app: &App, control: Option<&Control>) {
    if let Some(control) = control {
        app.send(Input::Press { id: control.id });
    }
}

fn with_glyph(controls: &[Control], glyph: Glyph) -> Option<&Control> {
    controls.iter().find(|it| it.glyph == Some(glyph))
}

fn main_control(page: &Page) -> Option<&Control> {
    let items = page.rows.iter().filter_map(|row| match row {
        PageRow::Item { control } => Some(control),
        _ => None,
    });
    let mut controls = page.actions.iter().chain(items);
    controls.find(|it| it.emphasis == Emphasis::Primary)
}

fn press_in_dive(press: KeyPress, dive: &DiveHud, app: &App) {
    let among = |keys: [Key; 4]| keys.iter().position(|&key| key == press.physical_key);
    let control = match (press.key, among(RECIPE_KEYS), among(BELT_KEYS)) {
        _ if press.is_repeat => None,
        (_, Some(recipe), _) => dive.recipes.get(recipe).map(|it| &it.make),
        (_, _, Some(slot)) => dive.belt.get(slot),
        (Key::G, ..) => dive.grow.as_ref(),
        (Key::Enter, ..) => dive.surface.as_ref(),
        _ => None,
    };
    press_control(app, control);
}

fn press_on_map(press: KeyPress, hud: &Hud, density: f32, app: &App) {
    let physical = press.physical_key;
    if let Some((_, way)) = DIRECTIONS.iter().find(|it| it.0.contains(&physical)) {
        let (by_x, by_y) = (*way * -PAN_POINTS * density).into();
        return app.send(Input::Pan { by_x, by_y });
    }
    if let Some((position, _)) = (0..).zip(VIEW_KEYS).find(|it| it.1 == physical) {
        return send(app, Shortcut::ChooseView { position });
    }
    let tray_actions = hud.tray.as_ref().map_or(&[][..], |it| &it.actions);
    let shift_filter = |first, last| send(app, Shortcut::ShiftFilter { first, last });
    match press.key {
        Key::Space if !press.is_repeat => press_control(app, Some(&hud.pause)),
        Key::Period => press_control(app, Some(&hud.step)),
        Key::Minus => press_control(app, Some(&hud.slower)),
        Key::Plus | Key::Equals => press_control(app, Some(&hud.faster)),
        Key::Enter => press_control(app, with_glyph(&hud.shortcuts, Glyph::Dive)),
        Key::T => press_control(app, next_tool(hud, press.modifiers.shift)),
        Key::B => press_control(app, with_glyph(tray_actions, Glyph::BrushSize)),
        Key::U => send(app, Shortcut::Undo),
        Key::R => send(app, Shortcut::Reseed),
        Key::Num0 => send(app, Shortcut::ShowWholeMap),
        Key::C => send(app, Shortcut::ToggleFollow),
        Key::Backspace => send(app, Shortcut::RewindAnHour),
        Key::F => send(app, Shortcut::NextFilter),
        Key::OpenBracket => shift_filter(-1, 0),
        Key::CloseBracket => shift_filter(1, 0),
        Key::OpenCurlyBracket => shift_filter(0, -1),
        Key::CloseCurlyBracket => shift_filter(0, 1),
        _ => {}
    }
}

/// The tool after the chosen one, skipping those that may open a page. With the tray closed, the button that opens it.
fn next_tool(hud: &Hud, is_backward: bool) -> Option<&Control> {
    let Some(tray) = &hud.tray else {
        return with_glyph(&hud.shortcuts, Glyph::Brush);
    };
    let is_brush = |it: &&Control| {
        it.selected || (it.enabled && !matches!(it.glyph, Some(Glyph::Sun | Glyph::Helix)))
    };
    let mut tools = Vec::from_iter(tray.tools.iter().filter(is_brush));
    if is_backward {
        tools.reverse();
    }
    let after = tools.iter().skip_while(|it| !it.selected).nth(1);
    after.or(tools.first()).copied()
}
