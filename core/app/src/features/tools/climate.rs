//! The sliders for sunlight and mutation, and the world's own climate.

use grows_quest::Means;
use grows_sim::{Command, Habitat};

use crate::framework::prelude::*;

const STRONGEST_SUN_PERCENT: u64 = 200;
const SUN_STEP_PERCENT: usize = 5;

#[derive(Clone, Copy, Hash)]
enum Climate {
    Sun,
    Mutation,
}

impl Slider for Climate {
    fn stops(self, _: &Context) -> Vec<u64> {
        match self {
            Self::Sun => (0..=STRONGEST_SUN_PERCENT)
                .step_by(SUN_STEP_PERCENT)
                .collect(),
            Self::Mutation => (0..=100).collect(),
        }
    }

    fn value(self, cx: &Context) -> u64 {
        cx.session.wild().map_or(0, |wild| match self {
            Self::Sun => wild.sun_percent.into(),
            Self::Mutation => wild.mutation_percent.into(),
        })
    }

    fn set(self, value: u64, _: &Context) -> Vec<Effect> {
        effects![Message::Apply(match self {
            Self::Sun => Command::SetSun {
                percent: value as u16
            },
            Self::Mutation => Command::SetMutation {
                percent: value as u8
            },
        })]
    }
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct ClimatePage;

impl Route for ClimatePage {
    fn kind(&self) -> RouteKind {
        RouteKind::Panel
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let sliders = [
            (Means::Sun, Climate::Sun, "sun-strength"),
            (Means::Mutation, Climate::Mutation, "mutation"),
        ];
        let mut rows = Vec::new();
        for (means, slider, id) in sliders {
            if ui.cx.is_offered(means) {
                let value = t!("percent", percent = slider.value(ui.cx));
                rows.push(ui.slider(slider, t!(id), help_for(id), value));
            }
        }
        if let Some(wild) = ui.cx.session.wild().filter(|it| it.season.is_some()) {
            rows.extend([
                heading(t!("climate-of-world")),
                paragraph(t!("climate-of-world-help")),
            ]);
            for (habitat, it) in Habitat::ALL.into_iter().zip(wild.climates) {
                let figures = t!(
                    "climate-of-habitat",
                    light = it.light_percent,
                    pasture = it.pasture_percent,
                    chill = it.chill_percent
                );
                rows.push(explained(
                    text::name("habitat", habitat),
                    String::new(),
                    figures,
                ));
            }
        }
        ui.page(t!("climate"), rows)
    }
}

pub(crate) fn climate_button(ui: &mut ScreenBuilder) -> Option<Control> {
    let (label, glyph) = if ui.cx.is_offered(Means::Sun) {
        (t!("sun"), Glyph::Sun)
    } else if ui.cx.is_offered(Means::Mutation) {
        (t!("mutation"), Glyph::Helix)
    } else {
        return None;
    };
    Some(ui.button(label, glyph, Visit(ClimatePage)))
}
