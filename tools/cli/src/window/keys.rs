//! The keyboard. Where the screen has a control for something, its key presses that control.

use std::collections::HashSet;

use egui::{Context, Key, Modifiers, RawInput, Vec2};
use grows_game::app::{App, Control, DiveHud, Emphasis, Glyph, Hud, Input, Page, PageRow, Screen};
use grows_game::{Event, LevelFilter, View};
use grows_sim::{Command, MAX_LEVEL};

use super::ui::modal_page;

/// What the list of keys shows: headings, each with its keys and what they do.
pub(super) const HELP: [(&str, &[(&str, &str)]); 3] = [
    ("In the cell", &DIVE_HELP),
    (
        "On the map",
        &[
            ("Drag, WASD, arrows", "Move"),
            ("Right-drag", "Move, with a tool in hand"),
            ("Wheel, 0", "Zoom; the whole map"),
            ("Click, C", "Pick; follow"),
            ("Enter", "Dive"),
            ("Space  .", "Pause; one minute"),
            ("-  +", "Slower; faster"),
            ("1 to 5", "Views"),
            ("F  [ ]  { }", "Level filter; its levels"),
            ("T, B", "Next tool; brush size"),
            ("Ctrl-Z, Ctrl-Shift-Z", "Undo; redo"),
            ("Backspace", "Rewind an hour"),
            ("R", "Sow new life"),
        ],
    ),
    (
        "Anywhere",
        &[
            ("Escape", "Back"),
            ("Tab", "Next line or button"),
            ("M", "Mute"),
            ("Ctrl-S", "Save to a file"),
            ("Ctrl-Q", "Quit"),
            ("F1", "These keys"),
        ],
    ),
];
pub(super) const DIVE_HELP: [(&str, &str); 6] = [
    ("WASD, left button", "Swim"),
    ("Space, right button", "Absorb"),
    ("1 to 4", "Make"),
    ("5 to 8", "Belt"),
    ("G", "Grow"),
    ("Enter", "Surface"),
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
const REWIND_MINUTES: u32 = 60;

/// Something asked of the window itself.
#[derive(Clone, Copy)]
pub(super) enum Wish {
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
struct Press {
    /// By what is printed on it.
    key: Key,
    /// By where it lies, so that WASD and the digits keep their places in every layout.
    place: Key,
    modifiers: Modifiers,
    is_repeat: bool,
}

#[derive(Default)]
pub(super) struct Keys {
    /// By their places.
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
    ) -> Vec<Wish> {
        let page = modal_page(screen);
        let focus = context.memory(|it| it.focused());
        let is_typing = focus.is_some_and(|id| egui::TextEdit::load_state(context, id).is_some());
        let mut wishes = Vec::new();
        input.events.retain(|event| {
            let Some(press) = self.note(event) else {
                if *event == egui::Event::WindowFocused(false) && screen.dive.is_some() {
                    app.game().send(Event::Pause);
                }
                return true;
            };
            match (press.key, page) {
                (Key::Q, _) if press.modifiers.command => wishes.push(Wish::Quit),
                (Key::S, _) if press.modifiers.command => wishes.push(Wish::SaveToFile),
                (Key::Z | Key::Y, None) if press.modifiers.command && screen.hud.is_some() => {
                    let is_redo = press.modifiers.shift || press.key == Key::Y;
                    app.game()
                        .send(if is_redo { Event::Redo } else { Event::Undo });
                }
                _ if press.modifiers.command => return true,
                (Key::F1 | Key::Escape | Key::Enter, _) if press.is_repeat => {}
                (Key::F1, _) => wishes.push(Wish::ToggleKeys),
                (Key::M, _) if !(is_typing || press.is_repeat) => wishes.push(Wish::ToggleMute),
                (Key::Escape, _) => app.send(Input::Back),
                (Key::Enter, Some(page)) if focus.is_none() || is_typing => {
                    push(app, main_control(page));
                }
                (_, Some(_)) => return true,
                (Key::Tab, None) => push(app, screen.line.as_ref().map(|it| &it.skip)),
                (_, None) => match (&screen.dive, &screen.hud) {
                    (Some(dive), _) => press_in_dive(press, dive, app),
                    (_, Some(hud)) => press_on_map(press, hud, context.pixels_per_point(), app),
                    _ => {}
                },
            }
            false
        });
        wishes
    }

    /// Keeps track of what is held.
    fn note(&mut self, event: &egui::Event) -> Option<Press> {
        match *event {
            egui::Event::Key {
                key,
                physical_key,
                pressed,
                modifiers,
                ..
            } => {
                let place = physical_key.unwrap_or(key);
                if !pressed {
                    self.held.remove(&place);
                }
                pressed.then(|| Press {
                    key,
                    place,
                    modifiers,
                    is_repeat: !self.held.insert(place),
                })
            }
            // The window will not hear of their release.
            egui::Event::WindowFocused(false) => {
                self.held.clear();
                None
            }
            _ => None,
        }
    }

    /// Call it for each frame of a dive: a pause makes the game forget what is held.
    pub(super) fn steer(&mut self, mouse: Steering, app: &App) {
        let is_held = |keys: &[Key]| keys.iter().any(|key| self.held.contains(key));
        let held = DIRECTIONS.iter().filter(|(keys, _)| is_held(keys));
        let steering = Steering {
            toward: held.fold(mouse.toward, |sum, &(_, way)| sum + way),
            absorbs: mouse.absorbs || is_held(&[Key::Space]),
        };
        let is_active = steering != Steering::default();
        if is_active {
            app.game().send(Event::Resume);
        }
        if is_active || steering != self.steering {
            app.game().send(Event::Steer {
                x: steering.toward.x.into(),
                y: steering.toward.y.into(),
                absorbs: steering.absorbs,
            });
        }
        self.steering = steering;
    }
}

fn push(app: &App, control: Option<&Control>) {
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

fn press_in_dive(press: Press, dive: &DiveHud, app: &App) {
    let among = |keys: [Key; 4]| keys.iter().position(|&key| key == press.place);
    let control = match (press.key, among(RECIPE_KEYS), among(BELT_KEYS)) {
        _ if press.is_repeat => None,
        (_, Some(recipe), _) => dive.recipes.get(recipe).map(|it| &it.make),
        (_, _, Some(slot)) => dive.belt.get(slot),
        (Key::G, ..) => dive.grow.as_ref(),
        (Key::Enter, ..) => dive.surface.as_ref(),
        _ => None,
    };
    push(app, control);
}

fn press_on_map(press: Press, hud: &Hud, density: f32, app: &App) {
    let game = app.game();
    if let Some((_, way)) = DIRECTIONS.iter().find(|it| it.0.contains(&press.place)) {
        let (by_x, by_y) = (*way * -PAN_POINTS * density).into();
        return app.send(Input::Pan { by_x, by_y });
    }
    if let Some(view) = VIEW_KEYS.iter().position(|&key| key == press.place) {
        return game.send(Event::SetView(View::ALL[view]));
    }
    let tray_actions = hud.tray.as_ref().map_or(&[][..], |it| &it.actions);
    match press.key {
        Key::Space if !press.is_repeat => push(app, Some(&hud.pause)),
        Key::Period => push(app, Some(&hud.step)),
        Key::Minus => push(app, Some(&hud.slower)),
        Key::Plus | Key::Equals => push(app, Some(&hud.faster)),
        Key::Enter => push(app, with_glyph(&hud.shortcuts, Glyph::Dive)),
        Key::T => push(app, next_tool(hud, press.modifiers.shift)),
        Key::B => push(app, with_glyph(tray_actions, Glyph::BrushSize)),
        Key::U => game.send(Event::Undo),
        Key::R => game.send(Event::Apply(Command::Reseed)),
        Key::Num0 => game.send(Event::ShowWholeMap),
        Key::C => game.send(Event::Follow(!game.view_model().is_following)),
        Key::Backspace => {
            let minute = game.view_model().world.map_or(0, |world| world.minute);
            let to_minute = minute.saturating_sub(REWIND_MINUTES);
            game.send(Event::Rewind { to_minute });
        }
        key => {
            if let Some(filter) = changed_filter(game.view_model().filter, key) {
                game.send(Event::SetLevelFilter(filter));
            }
        }
    }
}

/// The tray itself, if that is shut. It passes over the tools that may open a page.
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

fn changed_filter(filter: LevelFilter, key: Key) -> Option<LevelFilter> {
    use LevelFilter::{All, Equal, Greater, Less, Range};
    let (by, other_by) = match key {
        Key::F => {
            return Some(match filter {
                All => Equal(3),
                Equal(level) => Less(level),
                Less(level) => Greater(level),
                Greater(level) => Range(level, MAX_LEVEL.min(level + 2)),
                Range(..) => All,
            });
        }
        Key::OpenBracket => (-1, 0),
        Key::CloseBracket => (1, 0),
        Key::OpenCurlyBracket => (0, -1),
        Key::CloseCurlyBracket => (0, 1),
        _ => return None,
    };
    let moved = |level: u8, by| level.saturating_add_signed(by).clamp(1, MAX_LEVEL);
    Some(match filter {
        All => All,
        Equal(level) => Equal(moved(level, by)),
        Less(level) => Less(moved(level, by)),
        Greater(level) => Greater(moved(level, by)),
        Range(level, other) => Range(moved(level, by), moved(other, other_by)),
    })
}
