//! The page on which every option of a new world can be set.

use grows_sim::{OPTIONS, OptionRange, OptionSpec, Settings};

use crate::features::new_game::{chosen_side, presets_of, start_label};
use crate::features::opening::open;
use crate::framework::prelude::*;
use crate::presets::{PRESETS, Preset};

/// A range this short has a stop at every number.
const EVERY_NUMBER_UP_TO: u64 = 256;
const ROUND_NUMBERS: [u64; 10] = [10, 12, 15, 20, 25, 30, 40, 50, 60, 80];
/// Few enough that one can be told to a friend and found again with the slider's buttons.
const LAST_SEED: u64 = 999;

/// The settings on the page, which outlast it.
#[derive(Clone, Default)]
struct Draft(Settings);

#[derive(Clone, Copy, Hash)]
enum DraftAction {
    /// Starts at the chosen size, and afresh if the mode has changed.
    Begin,
    ApplyPreset(usize),
    Set(OptionSlider, u64),
    ShuffleSeed,
    Start,
}

impl StatefulAction for DraftAction {
    type State = Draft;

    fn update(self, state: &mut Draft, cx: &Context) -> Vec<Effect> {
        let (draft, mode) = (&mut state.0, cx.profile.preferences.mode());
        let set = |draft: &mut Settings, key, value: String| {
            let outcome = draft.set(key, &value);
            outcome.expect("every stop is within its option's range")
        };
        match self {
            Self::Begin if *draft != Settings::default() && draft.mode() == mode => {}
            Self::Begin => {
                *draft = Preset::plain(mode).settings(chosen_side(cx), 0);
                return effects![Self::ShuffleSeed];
            }
            Self::ApplyPreset(number) => *draft = PRESETS[number].applied_to(draft),
            Self::Set(OptionSlider(number), value) => {
                let option = &OPTIONS[number];
                set(draft, option.key, option.text(value).to_string())
            }
            Self::ShuffleSeed => set(draft, "seed", (1 + cx.random() % LAST_SEED).to_string()),
            Self::Start => return open(Wanted::New(draft.clone()), cx),
        }
        Vec::new()
    }
}

/// By its place in [`OPTIONS`].
#[derive(Clone, Copy, Hash)]
struct OptionSlider(usize);

impl Slider for OptionSlider {
    fn stops(self, cx: &Context) -> Vec<u64> {
        let mode = cx.state::<Draft>().0.mode();
        stops_of(&OPTIONS[self.0], cx.device.capacity.largest_side(mode))
    }

    fn value(self, cx: &Context) -> u64 {
        let (option, draft) = (&OPTIONS[self.0], cx.state::<Draft>());
        draft.0.value(option.key).unwrap_or_default()
    }

    fn set(self, value: u64, _: &Context) -> Vec<Effect> {
        effects![DraftAction::Set(self, value)]
    }
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct AdvancedPage;

impl Route for AdvancedPage {
    fn prepare(&self, _: &Context) -> Vec<Effect> {
        effects![DraftAction::Begin]
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let draft = &ui.cx.state::<Draft>().0;
        let presets = presets_of(draft.mode()).map(|(number, preset)| {
            let label = t!(format!("preset-{}", preset.key));
            let is_chosen = preset.applied_to(draft) == *draft;
            ui.option(label, DraftAction::ApplyPreset(number), is_chosen)
        });
        let mut rows = vec![choice(t!("start-from"), t!("start-from-help"), presets)];
        // The mode was chosen on the page before.
        let is_offered =
            |option: &OptionSpec| option.key != "mode" && option.applies_to(draft.mode());
        for (number, option) in OPTIONS.iter().enumerate().filter(|it| is_offered(it.1)) {
            let heading_id = text::option_id(option.key) + "-heading";
            rows.extend(text::has(&heading_id).then(|| heading(t!(heading_id))));
            rows.push(option_row(ui, OptionSlider(number), option));
            if option.key == "seed" {
                rows.push(ui.item(t!("shuffle-seed"), Glyph::Dice, DraftAction::ShuffleSeed));
            }
        }
        rows.push(paragraph(t!("advanced-warning")));
        let start = ui.button(start_label(ui.cx, draft), Glyph::Play, DraftAction::Start);
        ui.page(t!("advanced"), rows)
            .with_actions([start.primary()])
    }
}

fn option_row(ui: &mut ScreenBuilder, slider: OptionSlider, option: &OptionSpec) -> PageRow {
    let (id, value) = (text::option_id(option.key), slider.value(ui.cx));
    let (label, help) = (t!(id), help_for(&id));
    let OptionRange::Choice(names) = option.range else {
        return ui.slider(slider, label, help, text::option_value(option.key, value));
    };
    let options = (0..names.len() as u64).map(|it| {
        ui.control(t!(format!("{id}-{it}")), DraftAction::Set(slider, it))
            .selected_if(it == value)
    });
    choice(label, help, options)
}

fn stops_of(option: &OptionSpec, largest_side: u32) -> Vec<u64> {
    let (min, max) = match option.range {
        OptionRange::Choice(names) => return (0..names.len() as u64).collect(),
        OptionRange::Number { min, max } => (min, max),
    };
    let (max, mut stops): (_, Vec<u64>) = match option.key {
        "seed" => return (0..=LAST_SEED).collect(),
        "width" | "height" => {
            let small = (2..8).flat_map(|power| [1 << power, 3 << (power - 1)]);
            let large = (256..=max).step_by(128);
            (largest_side.into(), small.chain(large).collect())
        }
        _ if max - min <= EVERY_NUMBER_UP_TO => return (min..=max).collect(),
        _ => {
            let round =
                (0..8).flat_map(|power| ROUND_NUMBERS.map(|it| it * 10_u64.pow(power) / 10));
            let of_presets = PRESETS.iter().filter_map(|preset| preset.value(option.key));
            (max, round.chain(of_presets).collect())
        }
    };
    stops.extend([min, max, option.default_in(grows_sim::Mode::Classic)]);
    stops.retain(|stop| (min..=max).contains(stop));
    stops.sort_unstable();
    stops.dedup();
    stops
}
