//! Whatever is tapped, and whenever the app is killed or the disk is full, the furthest minute that
//! was ever saved can still be opened, to within the hour that a short jump back may drop.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use grows_save::SavePlace;
use grows_session::Scheduling;
use grows_sim::Hex;
use grows_ui::Input;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::full_disk::{fill, small_disk};
use crate::phone::{Phone, SaveKind};

const SHORT_JUMP_MINUTES: u32 = 60;
const MOVES: usize = 70;

#[test]
fn the_furthest_minute_that_was_saved_can_always_be_opened() {
    play_seeds(0..4);
}

#[test]
#[ignore = "takes minutes"]
fn so_it_can_on_two_hundred_more_seeds() {
    play_seeds(100..300);
}

fn play_seeds(seeds: std::ops::Range<u32>) {
    let Some(disk) = small_disk() else { return };
    let (mut refusals, mut futures) = (0, 0);
    for seed in seeds {
        let mut game = Game::begin(&disk, seed);
        for _ in 0..MOVES {
            game = game.play_a_move();
            game.check();
            let banner = game.phone.screen.banner.as_ref();
            refusals += u32::from(banner.is_some_and(|it| it.text.contains("storage is full")));
        }
        futures += game.finish();
    }
    println!("{refusals} moves ended with a full disk reported, and {futures} futures were left");
    assert!(
        refusals > 0 && futures > 0,
        "the moves must reach what is tested"
    );
}

struct Game {
    phone: Phone,
    disk: PathBuf,
    random: TestRng,
    filler: Option<File>,
    /// Of all the saves that were ever on disk, since the player last deleted one.
    furthest_minute: u32,
    own_save: Option<Vec<u8>>,
    /// For the message of a failure.
    moves: Vec<String>,
}

impl Game {
    fn begin(disk: &Path, seed: u32) -> Self {
        fs::create_dir(disk.join("app")).unwrap();
        let mut phone = Phone::launch_at(&disk.join("app"), Scheduling::Manual);
        phone.open_a_tiny_world();
        let bytes = seed.to_le_bytes().repeat(8);
        Self {
            phone,
            disk: disk.to_owned(),
            random: TestRng::from_seed(RngAlgorithm::ChaCha, &bytes),
            filler: None,
            furthest_minute: 0,
            own_save: None,
            moves: vec![format!("seed {seed}")],
        }
    }

    fn roll(&mut self, sides: u32) -> u32 {
        self.random.next_u32() % sides
    }

    fn play_a_move(mut self) -> Self {
        let (kind, amount) = (self.roll(22), self.roll(1000));
        self.return_to_the_map();
        let (minute, phone) = (self.phone.minute(), &mut self.phone);
        self.moves.push(format!("{kind}/{amount} at {minute}"));
        match kind {
            0..4 => phone.step(1 + amount % 130),
            4 | 5 => phone.step(1),
            6 | 7 => phone.paint(Hex::at((amount % 12) as i32, (amount / 12 % 12) as i32)),
            8..11 => {
                let label = if kind == 10 { "Redo" } else { "Undo" };
                phone.press_each(&["Tools", label]);
                if !phone.screen.pages.is_empty() {
                    phone.press("Undo");
                }
            }
            11 | 12 => phone.rewind_to(minute * amount / 800),
            13 | 14 => phone.rewind_to(minute.saturating_sub(amount % 62)),
            15 => {
                phone.press_each(&["Menu", "Save"]);
                self.own_save = fs::read(self.own_path()).ok();
            }
            16 => phone.send(Input::Checkpoint),
            17 => {
                let count = phone.saves().len();
                phone.open_card(amount as usize % count);
                if phone.shows("not saved") {
                    phone.press("Go on anyway");
                }
            }
            18 if amount % 3 == 0 => self.delete_a_kept_save(amount),
            18 | 19 => {
                let was_full = self.filler.take().is_some();
                self.filler = (!was_full).then(|| fill(&self.disk, (amount % 4).into()));
            }
            _ => {
                if amount % 2 == 0 {
                    phone.send(Input::SetVisible { visible: false });
                }
                drop(self.phone);
                self.phone = Phone::launch_at(&self.disk.join("app"), Scheduling::Manual);
            }
        }
        self
    }

    fn return_to_the_map(&mut self) {
        if self.phone.screen.hud.is_none() {
            self.phone.saves();
            self.phone.open_card(0);
        }
        for _ in 0..3 {
            if !self.phone.screen.pages.is_empty() || self.phone.hud().tray.is_some() {
                self.phone.send(Input::Back);
            }
        }
        if self.phone.offers("Pause") {
            self.phone.press("Pause");
        }
    }

    fn delete_a_kept_save(&mut self, amount: u32) {
        let count = self.phone.saves().len();
        self.check();
        if count > 1 {
            let more = self.phone.cards()[1 + amount as usize % (count - 1)]
                .more
                .clone();
            self.phone.send(Input::Press {
                id: more.unwrap().id,
            });
            self.phone.press("Delete");
            let id = self.phone.screen.banner.as_ref().unwrap().dismiss.id;
            self.phone.send(Input::Press { id });
            self.own_save = fs::read(self.own_path()).ok();
            self.furthest_minute = self.furthest_minute_on_disk();
        }
    }

    fn own_path(&self) -> PathBuf {
        self.disk.join("app/worlds/2.saves/own.grows")
    }

    fn furthest_minute_on_disk(&self) -> u32 {
        let folder = self.disk.join("app/worlds");
        let kept = fs::read_dir(folder.join("2.saves")).into_iter().flatten();
        let kept = kept.map(|it| it.unwrap().path());
        let kept = kept.filter(|it| it.extension().is_some_and(|it| it == "grows"));
        let places = kept
            .map(SavePlace::File)
            .chain([SavePlace::Slot { folder, slot: 2 }]);
        places
            .filter_map(|it| Some(it.load().ok()?.world.minute()))
            .max()
            .unwrap()
    }

    fn check(&mut self) {
        let on_disk = self.furthest_minute_on_disk();
        self.furthest_minute = self.furthest_minute.max(on_disk);
        let (furthest, moves) = (self.furthest_minute, &self.moves);
        assert!(
            on_disk + SHORT_JUMP_MINUTES >= furthest,
            "{on_disk} of {furthest}: {moves:?}"
        );
        assert!(fs::read(self.own_path()).ok() == self.own_save, "{moves:?}");
    }

    /// After a kill, opens the furthest card. Returns how many futures Load offered.
    fn finish(self) -> usize {
        drop((self.phone, self.filler));
        let mut phone = Phone::launch_at(&self.disk.join("app"), Scheduling::Manual);
        let saves = phone.saves();
        let furthest = (0..saves.len()).max_by_key(|&it| saves[it].1).unwrap();
        phone.open_card(furthest);
        assert!(
            phone.minute() + SHORT_JUMP_MINUTES >= self.furthest_minute,
            "{:?}",
            self.moves
        );
        drop(phone);
        fs::remove_dir_all(self.disk.join("app")).unwrap();
        saves.iter().filter(|it| it.0 == SaveKind::Future).count()
    }
}
