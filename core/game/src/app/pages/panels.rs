//! The cards that the HUD's buttons open.

use grows_quest::Means;
use grows_sim::Score;

use super::{Pen, paragraph};
use crate::app::actions::Action;
use crate::app::dials::{self, Dial, DialSetting};
use crate::app::navigation::Destination;
use crate::app::{Glyph, Page, PageLayout, PageRow};
use crate::text::{self, Phrase, ScoreLine};
use crate::{LevelFilter, View, code};

impl Pen<'_> {
    pub(super) fn views(&mut self) -> Page {
        let (shown, filter) = (self.state.view, self.state.filter);
        let views = View::ALL.map(|view| {
            self.control(text::view(view), Action::SetView(view))
                .selected_if(view == shown)
        });
        let (first, last) = dials::levels_of(filter);
        let filters = [
            (Phrase::FilterAll, LevelFilter::All),
            (Phrase::FilterEqual, LevelFilter::Equal(first)),
            (Phrase::FilterLess, LevelFilter::Less(first)),
            (Phrase::FilterGreater, LevelFilter::Greater(first)),
            (Phrase::FilterRange, LevelFilter::Range(first, last)),
        ];
        let filters = filters.map(|(label, it)| {
            self.control(label, Action::SetFilter(it))
                .selected_if(it == filter)
        });
        let mut rows = vec![
            PageRow::Choice {
                label: String::new(),
                help: String::new(),
                options: views.into(),
            },
            PageRow::Legends {
                legends: self.legends(),
            },
            PageRow::Choice {
                label: Phrase::Levels.into(),
                help: String::new(),
                options: filters.into(),
            },
        ];
        let dials: &[_] = match filter {
            LevelFilter::All => &[],
            LevelFilter::Range(..) => &[
                (Dial::FirstLevel, Phrase::FromLevel),
                (Dial::LastLevel, Phrase::ToLevel),
            ],
            _ => &[(Dial::FirstLevel, Phrase::Level)],
        };
        for &(dial, label) in dials {
            let setting = dials::setting_of_level(dial, shown, filter);
            rows.push(self.slider(dial, &setting, label.text(), "", setting.value.to_string()));
        }
        self.page(PageLayout::Panel, Phrase::Views, rows)
    }

    pub(super) fn score(&mut self) -> Page {
        let mut rows = Vec::from_iter(
            self.state
                .reading
                .iter()
                .flat_map(|it| score_rows(&it.score)),
        );
        rows.extend(self.tools_remark());
        let end = self
            .control(Phrase::EndGame, Action::EndGame)
            .with(Glyph::Flag);
        self.page(PageLayout::Panel, Phrase::Score, rows)
            .acting([end])
    }

    pub(super) fn tools_remark(&self) -> Option<PageRow> {
        self.wild()?
            .tools_used
            .then(|| paragraph(Phrase::ToolsUsedText))
    }

    pub(super) fn climate(&mut self) -> Page {
        let dials = [
            (
                Means::Sun,
                Dial::Sun,
                Phrase::SunStrength,
                Phrase::SunStrengthHelp,
            ),
            (
                Means::Mutation,
                Dial::Mutation,
                Phrase::Mutation,
                Phrase::MutationHelp,
            ),
        ];
        let dials = Vec::from_iter(dials.into_iter().filter(|it| self.is_offered(it.0)));
        let rows = Vec::from_iter(dials.into_iter().map(|(_, dial, label, help)| {
            let setting = DialSetting::of_climate(dial, self.wild());
            let value = Phrase::Percent.fill(&[("percent", &setting.value)]);
            self.slider(dial, &setting, label.text(), help.text(), value)
        }));
        self.page(PageLayout::Panel, Phrase::Climate, rows)
    }

    pub(super) fn menu(&mut self) -> Page {
        let mut rows = match self.quest {
            Some(quest) => self.quest_menu(quest.quest),
            None => self.world_menu(),
        };
        rows.extend(self.settings_and_help());
        // A quest saves itself, and has no point to come back to, just as it has no rewind.
        let save = (self.quest.is_none())
            .then(|| self.control(Phrase::Save, Action::Save).with(Glyph::Save));
        let home = self.control(Phrase::Home, Action::Home).with(Glyph::Home);
        let actions = save.into_iter().chain([home]);
        self.page(PageLayout::Panel, Phrase::Menu, rows)
            .titled(self.desk.name())
            .acting(actions)
    }

    pub(super) fn settings_and_help(&mut self) -> [PageRow; 2] {
        [
            self.item(
                Phrase::Settings,
                Glyph::Gear,
                Action::Visit(Destination::Settings),
            ),
            self.item(Phrase::Help, Glyph::Help, Action::Visit(Destination::Help)),
        ]
    }

    fn world_menu(&mut self) -> Vec<PageRow> {
        let mut rows = Vec::new();
        if let Some(wild) = self.wild() {
            rows.extend(
                wild.extinction
                    .map(|_| self.item(Phrase::Reseed, Glyph::Sprout, Action::Reseed)),
            );
            rows.push(self.item(
                Phrase::Designs,
                Glyph::Helix,
                Action::Visit(Destination::Designs),
            ));
            rows.push(self.item(
                Phrase::Climate,
                Glyph::Sun,
                Action::Visit(Destination::Climate),
            ));
        } else {
            rows.push(self.item(
                Phrase::Rewind,
                Glyph::Rewind,
                Action::Visit(Destination::Rewind),
            ));
        }
        let code = self
            .state
            .reading
            .as_ref()
            .map(|it| code::encode(&it.settings));
        let share = self
            .control(Phrase::ShareCode, Action::ShareCode)
            .with(Glyph::Share);
        rows.extend([
            share.detailed(code.unwrap_or_default()).into(),
            self.item(Phrase::EndGame, Glyph::Flag, Action::EndGame),
        ]);
        rows
    }
}

pub(super) fn score_rows(score: &Score) -> impl Iterator<Item = PageRow> + use<> {
    let lines = ScoreLine::all(score).into_iter();
    lines.map(|ScoreLine { label, value, help }| PageRow::Fact {
        label,
        value,
        help,
        share: None,
    })
}
