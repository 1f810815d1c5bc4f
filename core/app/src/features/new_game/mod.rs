//! Choosing a new world: by preset, option by option, or by its code.

mod advanced;
mod codes;

pub(crate) use codes::CodeAction;

use grows_sim::{Mode, Settings};

use crate::features::new_game::advanced::AdvancedPage;
use crate::features::opening::open;
use crate::framework::prelude::*;
use crate::presets::{PRESETS, Preset};

/// A larger seed makes a longer world code.
const SEEDS: u64 = 1 << 21;

#[derive(Clone, Copy, Hash)]
enum NewGameAction {
    ChooseMode(Mode),
    ChooseSize(u32),
    StartPreset(usize),
}

impl Action for NewGameAction {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        match self {
            Self::ChooseMode(mode) => vec![edit_profile(move |it| {
                it.preferences.classic = mode == Mode::Classic
            })],
            Self::ChooseSize(side) => vec![edit_profile(move |it| it.preferences.side = side)],
            Self::StartPreset(number) => {
                let settings = PRESETS[number].settings(chosen_side(cx), cx.random() % SEEDS);
                open(Wanted::New(settings), cx)
            }
        }
    }
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct NewGamePage;

impl Route for NewGamePage {
    fn prepare(&self, _: &Context) -> Vec<Effect> {
        effects![StorageJob::MeasureSpeed]
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let (capacity, chosen) = (&ui.cx.device.capacity, chosen_side(ui.cx));
        let mode = ui.cx.profile.preferences.mode();
        let modes = [Mode::Wild, Mode::Classic].map(|it| {
            ui.control(text::name("mode", it), NewGameAction::ChooseMode(it))
                .selected_if(it == mode)
        });
        let modes = choice(t!("mode"), help_for(&text::id_for("mode", mode)), modes);

        let is_slow = |side: u32| capacity.is_slow(mode, u64::from(side).pow(2));
        let sizes = capacity.sides(mode).map(|(side, id)| {
            let size = ui.option(t!(id), NewGameAction::ChooseSize(side), side == chosen);
            let warning = is_slow(side).then(|| t!("slow"));
            size.with_detail(warning.unwrap_or_default())
        });
        let help = match is_slow(chosen) {
            true => "slow-size-help",
            false => "size-help",
        };
        let sizes = choice(t!("size"), t!(help, size = map_size(chosen, chosen)), sizes);

        let cards = Vec::from_iter(presets_of(mode).map(|(number, preset)| Card {
            id: Some(ui.offer(NewGameAction::StartPreset(number))),
            title: t!(format!("preset-{}", preset.key)),
            lines: vec![t!(format!("preset-{}-blurb", preset.key))],
            picture: Some(ui.picture(&preset.key, Image::File(preset.picture))),
            ..Card::default()
        }));
        let advanced = ui.button(t!("advanced"), Glyph::Sliders, Visit(AdvancedPage));
        let code = ui.button(t!("world-code"), Glyph::Paste, CodeAction::Open);
        let rows = vec![
            modes,
            sizes,
            PageRow::Gallery { cards },
            advanced.with_detail(t!("advanced-help")).into(),
            code.with_detail(t!("world-code-help")).into(),
        ];
        ui.page(t!("new-game"), rows)
    }
}

/// The mode's presets, each with its place in [`PRESETS`].
pub(crate) fn presets_of(mode: Mode) -> impl Iterator<Item = (usize, &'static Preset)> {
    let numbered = PRESETS.iter().enumerate();
    numbered.filter(move |it| it.1.mode == mode)
}

pub(crate) fn chosen_side(model: &Model) -> u32 {
    let (capacity, preferences) = (&model.device.capacity, &model.profile.preferences);
    capacity.nearest_side(preferences.mode(), preferences.side)
}

pub(crate) fn start_label(model: &Model, settings: &Settings) -> String {
    let capacity = &model.device.capacity;
    match capacity.is_slow(settings.mode(), cells_of(settings)) {
        true => t!("start-slow"),
        false => t!("start"),
    }
}
