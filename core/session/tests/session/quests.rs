//! Chapters and challenges as worlds in play.

use std::sync::Arc;

use grows_quest::{Means, Outcome, Price, Quest, Run, View};
use grows_scene::MapPoint;
use grows_session::{Message, Source};
use grows_sim::{Command, Hex, Tool, Workers};

use crate::diver::{DIVE, desert, keys};
use crate::fixtures::{file_in, first_chapter, harvest};
use crate::player::{boulders, brush, dab};
use crate::shell::{Shell, UNDO, pause_on_milestones, repeat_until, rewind_to};

impl Shell {
    pub(crate) fn on(quest: Quest) -> Self {
        Self::empty().opened(Source::Quest(quest))
    }

    pub(crate) fn quest_view(&self) -> Arc<View> {
        Arc::clone(&self.view().quest().expect("a quest").view)
    }

    fn guide(&self) -> Option<MapPoint> {
        Some(self.quest_view().guide.as_ref()?.aim(&self.dive()).into())
    }

    fn points_left(&self) -> u32 {
        self.quest_view().budget.unwrap().0
    }

    /// Swims where the guide points, or else in circles, absorbing.
    pub(crate) fn follow_guide(&mut self, steps: u32) {
        for _ in 0..steps / 8 {
            let (dive, aim) = (self.dive(), self.guide());
            let from = MapPoint::from(dive.cell().at);
            let circling = (dive.steps() as f64 / 40.0).sin_cos();
            let (x, y) = aim.map_or(circling, |aim| (aim.x - from.x, aim.y - from.y));
            self.send([keys(x * 9.0, y * 9.0, true)]);
            self.swim(8);
        }
    }
}

#[test]
fn every_challenge_opens_paused_with_its_opening_shot_on_the_screen() {
    for quest in Quest::challenges() {
        let shell = Shell::on(quest);
        assert!(shell.is_paused() && !shell.is_diving());
        assert_eq!(shell.view().quest().unwrap().quest, quest);
        let frame = shell.session.frame(shell.now);
        let shot = quest.challenge().unwrap().opening_shot();
        let (x, y) = frame.camera.to_screen(MapPoint::centre_of(shot.at));
        assert!((0.0..1080.0).contains(&x) && (0.0..2400.0).contains(&y));
        let mark = shell.quest_view().mark.map(|it| (it.at, it.radius));
        assert_eq!(frame.ring.map(|it| (it.at, it.radius)), mark);
    }
}

#[test]
fn tools_are_vetted_and_charged_and_nothing_is_taken_back() {
    let mut shell = Shell::on(harvest());
    let offers = shell.quest_view().offers.clone();
    let means = Means::Brush {
        tool: Tool::Boulder,
        radius: 0,
    };
    let offer = offers.iter().find(|it| it.means == means).unwrap();
    let (Price::Points(price), budget) = (offer.price, shell.points_left()) else {
        panic!("{offer:?}")
    };
    let (hash, had) = (shell.hash(), boulders(&shell.copy()).len());
    for message in [Message::Apply(Command::Reseed), DIVE] {
        shell.send([message]);
        assert!(shell.take_denial().is_some() && !shell.is_diving());
    }
    assert!(shell.is_paused());
    assert_eq!(shell.hash(), hash);
    shell.watch(1000);

    shell.step(2);
    shell.drag_over(brush(Tool::Boulder, 0), &[Hex::at(8, 8), Hex::at(10, 8)]);
    shell.send([Message::CancelStroke, UNDO, rewind_to(0)]);
    assert_eq!(shell.points_left(), budget - 3 * price);
    assert_eq!(boulders(&shell.copy()).len(), had + 3);
    assert!(shell.world().minute == 2 && !shell.timeline().can_undo);

    let everywhere = (0..400).map(|it| Hex::at(it % 20, it / 20));
    shell.send(everywhere.map(|at| dab(Tool::Boulder, at, 0)));
    assert!(shell.points_left() < price);
    shell.open(Source::Quest(harvest())).unwrap();
    assert_eq!((shell.hash(), shell.points_left()), (hash, budget));
}

#[test]
fn a_rewind_that_is_asked_for_while_a_quest_opens_is_not_made() {
    let shell = Shell::paused(desert());
    shell
        .open_with(Source::Quest(harvest()), [Message::Step, rewind_to(0)])
        .unwrap();
    assert_eq!(shell.world().minute, 1);
    assert_eq!(shell.view().rewinding, None);
}

#[test]
fn the_clock_stops_on_the_very_minute_of_the_outcome_and_stays_stopped() {
    let (mut run, mut world) = Run::begin(harvest());
    let workers = Workers::new(1).unwrap();
    repeat_until(20_000, || {
        world.tick(&workers);
        run.minute(&mut world);
        run.outcome().is_some()
    });
    let shell = Shell::on(harvest());
    shell.send([pause_on_milestones(true)]);
    shell.run_until_it_stops();
    assert!(shell.view().is_ended);
    assert_eq!(shell.quest_view().outcome, Some(Outcome::OutOfTime));

    let folder = tempfile::tempdir().unwrap();
    let meddling = [Message::Step, dab(Tool::Boulder, Hex::at(8, 8), 0)];
    shell.save(file_in(&folder)).unwrap();
    shell
        .open_with(Source::Load(file_in(&folder)), meddling)
        .unwrap();
    assert!(shell.view().is_ended);
    assert_eq!(shell.hash(), world.state_hash());
    shell
        .open_with(Source::Generate(desert()), [Message::Step])
        .unwrap();
    assert!(shell.view().quest().is_none() && shell.world().minute == 1);
}

#[test]
fn a_chapter_opens_diving_and_its_guide_leads_to_the_next_goal() {
    let mut shell = Shell::on(first_chapter());
    assert!(shell.is_running() && shell.dive().cell().is_awake);
    let mut first_guided_step = None;
    repeat_until(480, || {
        let frame = shell.session.frame(shell.now);
        let drawn = frame.drawable().unwrap().diving.unwrap();
        assert_eq!(drawn.guide, shell.guide());
        if drawn.guide.is_some() && drawn.goal.is_some() {
            first_guided_step.get_or_insert(shell.quest_view().step);
        }
        shell.follow_guide(16);
        first_guided_step.is_some_and(|it| it != shell.quest_view().step)
    });

    shell.send([
        Message::Surface,
        Message::Dive {
            at: Some(Hex::at(1, 1)),
        },
    ]);
    assert!(shell.take_denial().is_some() && !shell.is_diving());
    shell.send([DIVE]);
    assert!(shell.dive().cell().is_awake);
}

#[test]
fn a_quest_that_is_saved_goes_on_as_if_it_had_never_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let play: fn(&mut Shell) = |shell| {
        shell.send([Message::Resume]);
        if shell.is_diving() {
            shell.follow_guide(320);
        } else {
            let at = Hex::at(8 + shell.world().minute as i32 / 10, 8);
            shell.send([dab(Tool::Boulder, at, 0)]);
            shell.step(10);
        }
    };
    for quest in [harvest(), first_chapter()] {
        let (mut shell, mut later) = (Shell::on(quest), Shell::playing(desert()));
        play(&mut shell);
        shell.save(file_in(&folder)).unwrap();
        assert_eq!(file_in(&folder).preview().unwrap().quest, Some(quest));
        later.open(Source::Load(file_in(&folder))).unwrap();
        assert!(later.is_paused());
        assert_eq!(later.quest_view(), shell.quest_view());
        play(&mut shell);
        play(&mut later);
        assert_eq!(later.hash(), shell.hash());
        assert_eq!(later.quest_view(), shell.quest_view());
    }
}
