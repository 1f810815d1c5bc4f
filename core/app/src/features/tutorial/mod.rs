//! The first minute: the player starts an ice age, and watches fur evolve. The rest is left to [`tips`].

mod tips;

pub(crate) use tips::{Tips, shows_a_tip, tip_line};

use grows_scene::{MapBounds, Viewpoint};
use grows_session::{Speed, WildView};
use grows_sim::{Command, Disaster, Gene, Genes, Hex, MINUTES_PER_DAY, Mode, Settings, Tool};

use crate::features::quests::StoryPage;
use crate::framework::prelude::*;
use crate::presets::Preset;

const SIDE: u32 = 64;
const SEED: u64 = 4;
/// Life here is six times as fast as usual, so that fur evolves within a day.
const OPTIONS: [(&str, &str); 10] = [
    ("start", "scattered"),
    ("density", "14"),
    ("ground", "varied"),
    ("sun", "constant"),
    ("year", "0"),
    ("mutation", "100"),
    ("hatch_time", "3"),
    ("sun_energy", "6000"),
    ("upkeep", "1200"),
    ("amoeba_rate", "0"),
];
/// Near enough to see fur.
const CELL_DP: f64 = 36.0;
const GLACIER_RADIUS: u8 = 4;
const THICK_FUR: u64 = 12;
/// The wait ends by then, whatever else the player has done to the world.
const LONGEST_WAIT_MINUTES: u32 = 2 * MINUTES_PER_DAY;

pub(crate) fn tutorial_settings() -> Settings {
    Preset::plain(Mode::Wild).settings_with(SIDE, SEED, &OPTIONS)
}

/// The world's largest lineage, and its founders.
#[derive(Clone, Copy)]
struct Leader {
    first_genes: Genes,
    genes: Genes,
    colour: u8,
}

#[derive(Clone, Copy)]
enum Lesson {
    Act,
    Watch { until_minute: u32 },
    Result(Leader),
}

#[derive(Clone, Default)]
pub(crate) struct Tutorial {
    /// `None` outside the tutorial.
    lesson: Option<Lesson>,
    /// The tap that began the ice age has also picked a cell, whose card would hide the lesson.
    has_stray_pick: bool,
}

pub(crate) fn is_in_tutorial(model: &Model) -> bool {
    model.state::<Tutorial>().lesson.is_some()
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum TutorialAction {
    /// `None` is the middle of the view.
    BeginIceAge(Option<Hex>),
    End,
}

impl StatefulAction for TutorialAction {
    type State = Tutorial;

    fn update(self, state: &mut Tutorial, cx: &Context) -> Vec<Effect> {
        match (self, state.lesson, &cx.session.world) {
            (Self::BeginIceAge(at), Some(Lesson::Act), Some(world)) => {
                if world.wild.as_ref().and_then(leader).is_none() {
                    return effects![Self::End];
                }
                let at = at.unwrap_or(cx.session.camera.centre.hex());
                let on_map = |cell: i32, cells: u32| cell.clamp(0, cells as i32 - 1);
                let at = Hex::at(
                    on_map(at.column(), world.size.0),
                    on_map(at.r, world.size.1),
                );
                let ice_age = Command::Brush {
                    tool: Tool::Disaster(Disaster::IceAge),
                    at,
                    radius: GLACIER_RADIUS,
                };
                state.lesson = Some(Lesson::Watch {
                    until_minute: world.minute + LONGEST_WAIT_MINUTES,
                });
                effects![
                    Message::Apply(ice_age),
                    Message::SetSpeed(Speed::Sixteenfold),
                    Message::Resume
                ]
            }
            (Self::End, Some(lesson), _) => {
                *state = Tutorial::default();
                let slow_down = matches!(lesson, Lesson::Watch { .. })
                    .then_some(Message::SetSpeed(Speed::Normal));
                effects![slow_down, edit_profile(|it| it.tutorial_seen = true)]
            }
            _ => Vec::new(),
        }
    }
}

impl Listener for Tutorial {
    fn on_event(&mut self, event: &AppEvent, cx: &Context) -> Vec<Effect> {
        match (event, self.lesson) {
            (AppEvent::WorldOpened(wanted), _) => {
                // A tutorial that was cut short begins again in its own world.
                let was_cut_short = matches!(wanted, Wanted::Saved(_))
                    && cx
                        .session
                        .world
                        .as_ref()
                        .is_some_and(|it| *it.settings == tutorial_settings())
                    && !cx.profile.tutorial_seen;
                self.lesson = (*wanted == Wanted::Tutorial || was_cut_short).then_some(Lesson::Act);
                let centre = MapBounds::of_map(SIDE, SIDE).centre();
                effects![self.lesson.map(|_| Message::LookAt(Viewpoint {
                    centre,
                    cell_dp: CELL_DP
                }))]
            }
            (AppEvent::WentHome, Some(_)) => effects![TutorialAction::End],
            (AppEvent::Gesture(Message::Tap { at_px }), Some(Lesson::Act)) => {
                self.has_stray_pick = true;
                effects![TutorialAction::BeginIceAge(Some(
                    cx.session.camera.pick(at_px.x, at_px.y)
                ))]
            }
            (AppEvent::Refresh, Some(Lesson::Watch { until_minute })) => {
                let drop_pick =
                    std::mem::take(&mut self.has_stray_pick).then_some(Message::DropPick);
                let is_late = cx
                    .session
                    .world
                    .as_ref()
                    .is_some_and(|it| it.minute >= until_minute);
                let after = cx
                    .session
                    .wild()
                    .filter(|it| is_late || mean_fur(it) >= THICK_FUR)
                    .and_then(leader);
                let finish = after.map(|after| {
                    self.lesson = Some(Lesson::Result(after));
                    effects![Message::SetSpeed(Speed::Normal), Sound::Goal]
                });
                effects![drop_pick, finish]
            }
            _ => Vec::new(),
        }
    }
}

fn leader(wild: &WildView) -> Option<Leader> {
    let largest = wild
        .lineages
        .iter()
        .filter(|it| it.population > 0)
        .max_by_key(|it| it.population)?;
    let founder = std::iter::successors(Some(largest), |it| wild.lineage(it.parent?)).last()?;
    Some(Leader {
        first_genes: founder.first_genes,
        genes: largest.genes,
        colour: largest.colour,
    })
}

fn mean_fur(wild: &WildView) -> u64 {
    let everyone: u64 = wild.lineages.iter().map(|it| it.population).sum();
    let furs = wild
        .lineages
        .iter()
        .map(|it| it.population * u64::from(it.genes.get(Gene::Fur)));
    furs.sum::<u64>() / everyone.max(1)
}

fn fur_card(ui: &mut ScreenBuilder, title: String, genes: Genes, colour: u8) -> PageRow {
    let fur = t!("lesson-fur", fur = genes.get(Gene::Fur), most = Gene::MAX);
    Card {
        title,
        lines: vec![fur],
        picture: Some(ui.portrait(genes, colour)),
        ..Card::default()
    }
    .into()
}

pub(crate) fn tutorial_prompt(ui: &mut ScreenBuilder) -> Option<Page> {
    let (title, rows, actions) = match ui.cx.state::<Tutorial>().lesson? {
        Lesson::Act => {
            let begin = ui.button(
                t!("lesson-begin"),
                Glyph::Glacier,
                TutorialAction::BeginIceAge(None),
            );
            let actions = vec![
                ui.control(t!("skip"), TutorialAction::End),
                ui.control(t!("quest-story"), Visit(StoryPage)),
                begin.primary(),
            ];
            (
                t!("lesson-act"),
                vec![paragraph(t!("lesson-act-text"))],
                actions,
            )
        }
        Lesson::Watch { .. } => {
            let mut rows = vec![paragraph(t!("lesson-watch-text"))];
            let leader = ui.cx.session.wild().and_then(leader);
            rows.extend(leader.map(|it| fur_card(ui, t!("lesson-now"), it.genes, it.colour)));
            (
                t!("lesson-watch"),
                rows,
                vec![ui.control(t!("skip"), TutorialAction::End)],
            )
        }
        Lesson::Result(Leader {
            first_genes,
            genes,
            colour,
        }) => {
            let has_grown = genes.get(Gene::Fur) > first_genes.get(Gene::Fur);
            let title = if has_grown {
                t!("lesson-result")
            } else {
                t!("lesson-no-result")
            };
            let rows = vec![
                fur_card(ui, t!("lesson-before"), first_genes, colour),
                fur_card(ui, t!("lesson-now"), genes, colour),
                paragraph(t!("lesson-result-text")),
            ];
            let story = ui.control(t!("quest-story"), Visit(StoryPage));
            (
                title,
                rows,
                vec![
                    story,
                    ui.control(t!("play-on"), TutorialAction::End).primary(),
                ],
            )
        }
    };
    ui.layout = PageLayout::Prompt;
    Some(
        ui.page(t!("lesson-watch"), rows)
            .with_title(title)
            .with_actions(actions),
    )
}
