//! The live score, ending a game, and the table of high scores.

use grows_sim::{Mode, Score};
use grows_storage::{HighScore, SCORING};

use crate::features::new_game::NewGamePage;
use crate::features::tutorial::TutorialAction;
use crate::framework::prelude::*;

/// Records the score as the player sees it. The world is kept, and can be played on.
#[derive(Clone, Copy, Hash)]
pub(crate) struct EndGame;

impl Action for EndGame {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        let (Some(world), Some(current)) = (&cx.session.world, &cx.world) else {
            return Vec::new();
        };
        let entry = HighScore::now(current.slot, &current.name, world);
        let (score, rank) = (world.score, cx.profile.clone().record(entry.clone()));
        effects![
            edit_profile(|it| _ = it.record(entry)),
            RouteChange::Clear,
            push(GameOverPage { score, rank }),
            TutorialAction::End,
            Effect::Autosave
        ]
    }
}

#[derive(Clone, Copy, Hash)]
struct PlayAgain;

impl Action for PlayAgain {
    fn effects(self, _: &Context) -> Vec<Effect> {
        effects![Effect::GoHome, Visit(NewGamePage)]
    }
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct ScorePage;

impl Route for ScorePage {
    fn kind(&self) -> RouteKind {
        RouteKind::Panel
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let world = &ui.cx.session.world;
        let mut rows = Vec::from_iter(world.iter().flat_map(|it| score_rows(&it.score)));
        rows.extend(tools_remark(ui.cx));
        let end = ui.button(t!("end-game"), Glyph::Flag, EndGame);
        ui.page(t!("score"), rows).with_actions([end])
    }
}

struct GameOverPage {
    score: Score,
    rank: Option<usize>,
}

impl Route for GameOverPage {
    fn kind(&self) -> RouteKind {
        RouteKind::Dialog
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let verdict = match self.rank {
            Some(1) => t!("best-score"),
            Some(rank) => t!("ranked-score", rank = rank),
            None => t!("unranked-score"),
        };
        let mut rows = vec![paragraph(verdict)];
        let living = ui
            .cx
            .session
            .wild()
            .into_iter()
            .flat_map(|wild| wild.lineages.iter());
        rows.extend(
            living
                .filter(|it| it.population > 0)
                .max_by_key(|it| it.population)
                .map(|it| {
                    PageRow::from(Card {
                        title: it.name.clone(),
                        lines: vec![t!("history-leader"), text::history::way_of_life(it.genes)],
                        picture: Some(ui.portrait(it.genes, it.colour)),
                        ..Card::default()
                    })
                }),
        );
        rows.extend(score_rows(&self.score));
        rows.extend(tools_remark(ui.cx));
        rows.push(ui.item(t!("high-scores"), Glyph::Trophy, Visit(HighScoresPage)));
        let actions = [
            ui.leave(t!("keep-watching")),
            ui.control(t!("new-game"), PlayAgain).primary(),
        ];
        ui.page(t!("ended"), rows).with_actions(actions)
    }
}

fn tools_remark(cx: &Context) -> Option<PageRow> {
    let wild = cx.session.wild()?;
    wild.tools_used.then(|| paragraph(t!("tools-used-text")))
}

fn score_rows(score: &Score) -> [PageRow; 4] {
    let [life, harshness, endurance, total] = text::ScoreLine::all(score);
    [total, life, harshness, endurance].map(|it| explained(it.label, it.value, it.help))
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct HighScoresPage;

impl Route for HighScoresPage {
    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let mut rows = Vec::new();
        for is_current in [true, false] {
            for mode in [Mode::Wild, Mode::Classic] {
                let is_in_table = |it: &&HighScore| {
                    it.is_wild == (mode == Mode::Wild) && (it.scoring == SCORING) == is_current
                };
                let all = &ui.cx.profile.high_scores;
                let mut scores = all.iter().filter(is_in_table).peekable();
                let title = match is_current {
                    true => text::name("mode", mode),
                    false => t!("old-scores", mode = text::name("mode", mode)),
                };
                rows.extend(scores.peek().map(|_| heading(title)));
                rows.extend(scores.zip(1..).map(|(entry, rank)| score_row(entry, rank)));
            }
        }
        if rows.is_empty() {
            rows.push(paragraph(t!("no-high-scores")));
        }
        ui.page(t!("high-scores"), rows)
    }
}

fn score_row(entry: &HighScore, rank: usize) -> PageRow {
    let size = map_size(entry.columns, entry.rows);
    let mut lines = vec![text::clock(entry.minute), size];
    lines.extend(entry.tools_used.then(|| t!("tools-used")));
    PageRow::from(Card {
        title: t!("ranked-world", rank = rank, name = &entry.name),
        lines,
        badge: text::number(entry.score),
        unix_seconds: Some(entry.unix_seconds),
        ..Card::default()
    })
}
