//! The page of the player's preferences.

use Preference::*;
use grows_storage::Preference;

use crate::framework::prelude::*;

const VOLUME_STEP_PERCENT: usize = 10;

#[derive(Clone, Copy, Hash)]
enum SettingsAction {
    Toggle(Preference),
    ToggleGraphics,
    SteerWithRight(bool),
}

impl Action for SettingsAction {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        match self {
            Self::Toggle(which) => vec![edit_profile(move |it| {
                *which.of(&mut it.preferences) ^= true
            })],
            Self::ToggleGraphics => {
                let is_on = cx.device.compatible_graphics;
                effects![is_on.map(|it| StorageJob::ChooseCompatibleGraphics(!it))]
            }
            Self::SteerWithRight(is_right) => vec![edit_profile(move |it| {
                it.preferences.steers_right = is_right
            })],
        }
    }
}

#[derive(Clone, Copy, Hash)]
struct Volume;

impl Slider for Volume {
    fn stops(self, _: &Context) -> Vec<u64> {
        (0..=100).step_by(VOLUME_STEP_PERCENT).collect()
    }

    fn value(self, cx: &Context) -> u64 {
        cx.profile.preferences.volume_percent.into()
    }

    fn set(self, value: u64, _: &Context) -> Vec<Effect> {
        effects![
            edit_profile(move |it| it.preferences.volume_percent = value as u8),
            Sound::Absorb
        ]
    }
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct SettingsPage;

impl Route for SettingsPage {
    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let is_phone = ui.cx.device.input_style == InputStyle::Touch;
        let volume = match Volume.value(ui.cx) {
            0 => t!("silent"),
            percent => t!("percent", percent = percent),
        };
        let mut rows = vec![ui.slider(Volume, t!("volume"), t!("volume-help"), volume)];
        rows.extend(is_phone.then(|| preference_row(ui, Haptics)));
        rows.extend([Minimap, News, PauseOnEvents].map(|it| preference_row(ui, it)));
        rows.extend(is_phone.then(|| preference_row(ui, KeepAwake)));
        rows.push(preference_row(ui, ReducedMotion));
        if let Some(is_on) = ui.cx.device.compatible_graphics {
            let toggle = SettingsAction::ToggleGraphics;
            rows.push(toggle_row(ui, "compatible-graphics", toggle, is_on));
        }
        rows.extend([heading(t!("cell-controls")), preference_row(ui, OneHanded)]);
        rows.extend(is_phone.then(|| sides(ui)));
        ui.page(t!("settings"), rows)
    }
}

pub(crate) fn preference_row(ui: &mut ScreenBuilder, which: Preference) -> PageRow {
    let is_on = *which.of(&mut ui.cx.profile.preferences.clone());
    let id = text::id_for("setting", which);
    toggle_row(ui, &id, SettingsAction::Toggle(which), is_on)
}

fn toggle_row(ui: &mut ScreenBuilder, id: &str, action: SettingsAction, is_on: bool) -> PageRow {
    let control = ui.option(t!(id), action, is_on).with_detail(help_for(id));
    PageRow::Toggle { control }
}

/// The buttons are opposite the steering thumb. With one hand, it is their side that matters.
fn sides(ui: &mut ScreenBuilder) -> PageRow {
    let preferences = &ui.cx.profile.preferences;
    let (label, help) = match preferences.one_handed {
        true => (t!("cell-buttons-side"), t!("cell-buttons-side-help")),
        false => (t!("cell-steering-thumb"), t!("cell-steering-thumb-help")),
    };
    let options = [(t!("cell-left"), false), (t!("cell-right"), true)].map(|(label, is_right)| {
        let steers_right = is_right != preferences.one_handed;
        ui.control(label, SettingsAction::SteerWithRight(steers_right))
            .selected_if(steers_right == preferences.steers_right)
    });
    choice(label, help, options)
}
