//! What a shell is told of, to make it heard.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use grows_session::{Happening, Message, Scheduling, Source, Speed};
use grows_sim::dive::{CueKind, Protein, Refusal};
use grows_sim::{Command, Design, Disaster, FlyKind, Gene, Genes, Hex, Tool};

use crate::diver::{DIVE, HOME, STEP, desert, keys};
use crate::player::{brush, dab, wild};
use crate::shell::Shell;

fn count(heard: &[Happening], wanted: Happening) -> usize {
    heard.iter().filter(|it| **it == wanted).count()
}

fn listen(shell: &mut Shell, milliseconds: u32) -> Vec<Happening> {
    Vec::from_iter((0..milliseconds / 100).flat_map(|_| {
        shell.watch(100);
        shell.take_happenings()
    }))
}

#[test]
fn each_cue_is_handed_on_once_however_the_reconciliations_fall() {
    let mut shell = Shell::diving();
    let mut heard = Vec::new();
    for turn in 0..40 {
        let (y, x) = (f64::from(turn) * 0.3).sin_cos();
        let protein = Protein::ALL[turn as usize % 4];
        let warm = Message::UseTool(brush(Tool::Warm, 0));
        for message in [
            keys(x, y, true),
            Message::Make(protein),
            warm,
            Message::Make(protein),
        ] {
            shell.session.send(message);
        }
        for frame in 0..20 {
            shell.now += Duration::from_millis(21);
            shell.session.frame(shell.now);
            // The simulation falls behind by a different number of frames each turn.
            if (frame + 1) % (turn % 23 + 1) == 0 {
                shell.session.settle();
            }
            heard.extend(shell.take_happenings());
        }
    }
    shell.session.settle();
    heard.extend(shell.take_happenings());
    let tally = shell.dive().tally().clone();
    let is_pickup = |it: &&Happening| matches!(it, Happening::Cue(CueKind::Absorbed(_)));
    let pickups = heard.iter().filter(is_pickup).count();
    assert!(pickups > 0 && pickups as u32 == tally.absorbed.iter().sum::<u32>());
    let made = Protein::ALL.map(|it| count(&heard, Happening::Cue(CueKind::Made(it))) as u32);
    assert_eq!(made, tally.made);
    let refused = count(&heard, Happening::Refused(Refusal::Nutrients)) as u32;
    assert!(refused > 0 && refused + made.iter().sum::<u32>() == 80);

    shell.send([Message::Surface]);
    shell.send([DIVE]);
    let again = shell.take_happenings();
    assert_eq!(again, [Happening::Surfaced, Happening::Dived]);
}

#[test]
fn a_frame_that_changes_the_pouch_wakes_the_shell() {
    let wakes = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&wakes);
    let wake = move || _ = counter.fetch_add(1, SeqCst);
    let mut shell = Shell::new(Scheduling::Manual, wake).opened(Source::Generate(desert()));
    shell.send([DIVE]);
    let (mut pickups, mut quiet_frames) = (0, 0);
    for step in 0..640 {
        let (y, x) = (f64::from(step) / 100.0).sin_cos();
        let (pouch, wakes_before) = (shell.dive().cell().pouch, wakes.load(SeqCst));
        shell.session.send(keys(x, y, true));
        shell.now += STEP;
        shell.session.frame(shell.now);
        let was_woken = wakes.load(SeqCst) > wakes_before;
        let has_picked_up = shell.dive().cell().pouch != pouch;
        shell.session.settle();
        if has_picked_up {
            assert!(was_woken);
            pickups += 1;
        }
        quiet_frames += u32::from(!was_woken);
    }
    assert!(
        pickups > 0 && quiet_frames > 320,
        "{pickups} {quiet_frames}"
    );
}

#[test]
fn life_in_view_is_heard_a_few_times_a_second_and_not_from_far_above() {
    let mut shell = Shell::playing(wild(96, &[("density", "20")]));
    shell.step(100);
    shell.take_happenings();
    shell.send([Message::SetSpeed(Speed::Quadruple), Message::Resume]);
    let heard = listen(&mut shell, 4000);
    for happening in [Happening::Hatched, Happening::Combined] {
        assert!((3..=11).contains(&count(&heard, happening)), "{heard:?}");
    }
    shell.send([Message::ShowWholeMap]);
    listen(&mut shell, 500);
    assert_eq!(listen(&mut shell, 1000), []);
}

#[test]
fn a_chase_and_a_kill_are_heard() {
    let mut shell = Shell::playing(wild(48, &[("density", "20")]));
    let genes = [(Gene::Jaws, 15), (Gene::Pursuit, 15), (Gene::Eyes, 8)];
    let genes = (genes.into_iter()).fold(Genes::BLANK, |all, (gene, value)| all.with(gene, value));
    shell.step(100);
    let design = Design {
        name: "Hunter".into(),
        genes,
        colour: None,
    };
    shell.send([
        Message::Apply(Command::Release {
            design,
            at: Hex::at(24, 24),
        }),
        Message::Resume,
    ]);
    let heard = listen(&mut shell, 8000);
    assert!(
        heard.contains(&Happening::Chase) && heard.contains(&Happening::Kill),
        "{heard:?}"
    );
}

#[test]
fn a_blast_and_a_colonys_crystallising_are_heard_in_view_only() {
    for (at, times) in [(HOME, 1), (Hex::at(5, 32), 0)] {
        let heard_after = |dabs: &[Message]| {
            let shell = Shell::paused(desert());
            shell.send(dabs.to_vec());
            for _ in 0..4 {
                shell.step(1);
            }
            shell.take_happenings()
        };
        let [rim, hole, amoeba] = [(Tool::Boulder, 1), (Tool::Erase, 0), (Tool::Amoeba, 0)]
            .map(|(tool, radius)| dab(tool, at, radius));
        let heard = heard_after(&[rim, hole, amoeba]);
        assert_eq!(count(&heard, Happening::Crystallised), times);
        let fly = dab(Tool::Fly(FlyKind::Firefly), at, 0);
        let heard = heard_after(&[fly, dab(Tool::Amoeba, at, 2)]);
        assert_eq!(count(&heard, Happening::Blast), times);
    }
}

#[test]
fn a_wall_that_a_tool_brings_down_is_heard_once() {
    let mut shell = Shell::paused(wild(64, &[("density", "0"), ("closed_0", "100")]));
    for at in [HOME, Hex::at(30, 38)] {
        shell.send((0..20).map(|_| dab(Tool::WeakenWall, at, 0)));
        assert_eq!(shell.take_happenings(), [Happening::WallFell]);
        assert!(!shell.watch(0).wants_another);
    }
    shell.send([Message::Resume]);
    shell.watch(1000);
    assert_eq!(shell.take_happenings(), []);
}

#[test]
fn a_meteor_plays_out_while_paused_and_not_again_after_a_rewind() {
    let mut shell = Shell::paused(wild(64, &[]));
    shell.step(1);
    assert!(!shell.watch(3000).wants_another);
    shell.take_happenings();
    shell.send([dab(Tool::Disaster(Disaster::Meteor), Hex::at(32, 32), 2)]);
    let meteor = Happening::Disaster(Disaster::Meteor);
    assert_eq!(count(&shell.take_happenings(), meteor), 1);
    let frame = shell.watch(1000);
    let impacts = frame.drawable().unwrap().impacts;
    assert!(frame.wants_another && impacts.len() == 1);
    assert!((0.9..1.1).contains(&impacts[0].age_seconds));
    let frame = shell.watch(1000);
    assert!(!frame.wants_another && frame.impacts.is_empty());

    shell.step(5);
    shell.rewind(3);
    assert_eq!(shell.world().minute, 3);
    assert!(shell.watch(0).impacts.is_empty());
    assert_eq!(count(&shell.take_happenings(), meteor), 0);
}

#[test]
fn a_run_of_tools_keeps_few_impacts_and_one_that_does_nothing_has_none() {
    let mut shell = Shell::paused(wild(64, &[]));
    shell.send([dab(Tool::Disaster(Disaster::Meteor), Hex::at(-9, -9), 0)]);
    assert!(shell.watch(0).impacts.is_empty() && shell.take_happenings().is_empty());
    shell.send([Message::ShowWholeMap]);
    shell.watch(3000);
    for column in 10..50 {
        let tools = [Tool::Disaster(Disaster::Meteor), Tool::Rock(1)];
        shell.send(tools.map(|it| dab(it, Hex::at(column, 32), 0)));
    }
    let impacts = shell.watch(0).impacts;
    let disasters = impacts.iter().filter(|it| it.is_disaster()).count();
    assert_eq!((disasters, impacts.len()), (3, 15));
}
