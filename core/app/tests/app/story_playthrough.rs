//! The whole story, played through the app by thumbs and presses.

use std::time::Duration;

use glam::Vec2;
use grows_quest::{Light, Quest};
use grows_scene::MapPoint;
use grows_sim::dive::{Protein, Upgrade};
use grows_sim::{FlyKind, Tool};
use grows_ui::{Control, DiveHud, Input, PageRow};

use crate::phone::Phone;
use crate::story_player::{GLANCES_PER_SECOND, Observation, Player, Skill, Thumbs};

const GLANCE: Duration = Duration::from_micros(1_000_000 / GLANCES_PER_SECOND as u64);
const STICK_PX: Vec2 = Vec2::new(180.0, 1200.0);
const PAD_PX: Vec2 = Vec2::new(540.0, 1200.0);
/// How far a thumb moves for the least tilt, and for the most.
const THROW_PX: (f32, f32) = (12.0, 87.5);
const RECIPES: [&str; 4] = ["Make Motor", "Make Shell", "Make Growth", "Make Enzyme"];
const UPGRADES: [&str; 4] = ["Speed", "Membrane", "Size", "Drill"];

fn buttons(hud: &DiveHud) -> impl Iterator<Item = &Control> {
    let recipes = hud.recipes.iter().map(|it| &it.make);
    recipes.chain(&hud.belt).chain(&hud.grow)
}

/// What a button is, by its label. Which upgrade is wanted shows only once Grow is open.
fn meaning(button: &Control) -> Light {
    if let Some(place) = RECIPES.iter().position(|&it| it == button.label) {
        return Light::Make(Protein::ALL[place]);
    }
    match button.label.as_str() {
        "Grow" => Light::Buy(Upgrade::Size),
        "Lay egg" => Light::Lay,
        "Boulder" => Light::Tool(Tool::Boulder),
        // The player uses all other tools alike.
        _ => Light::Tool(Tool::Fly(FlyKind::Butterfly)),
    }
}

impl Phone {
    fn goal(&self) -> (String, String) {
        let control = self.screen.goal.clone().expect("a goal").control;
        (control.label, control.detail)
    }

    fn observe(&self) -> Observation {
        let frame = self.frame();
        let drawn = frame.drawable().and_then(|it| it.diving).expect("a dive");
        let place = |it: MapPoint| Vec2::new(it.x as f32, it.y as f32);
        let gold = drawn.guide.zip(drawn.goal);
        let gold =
            gold.map(|(aim, ring)| (place(aim), place(ring.centre), ring.radius_cells as f32));
        let hud = self.screen.dive.as_ref().expect("a dive");
        let lit = buttons(hud).find(|it| it.selected);
        Observation::of(drawn.dive, gold, &self.goal().0, lit.map(meaning))
    }

    fn put(&self, id: u32, Vec2 { x, y }: Vec2) {
        self.app.send(Input::Thumb { id, x, y });
    }

    fn act(&mut self, thumbs: Thumbs) {
        let hud = self.screen.dive.as_ref().expect("a dive");
        let wanted = buttons(hud).filter(|it| Some(meaning(it)) == thumbs.press);
        if let Some(button) = wanted.max_by_key(|it| it.selected).cloned() {
            self.send(Input::Press { id: button.id });
            if button.label == "Grow" {
                self.buy_what_is_on_top();
            }
        }
        let throw_px = THROW_PX.0 + (THROW_PX.1 - THROW_PX.0) * thumbs.stick.length();
        self.put(0, STICK_PX);
        self.put(0, STICK_PX + thumbs.stick.normalize_or_zero() * throw_px);
        match thumbs.holds_pad {
            true => self.put(1, PAD_PX),
            false => self.app.send(Input::Lift { id: 1 }),
        }
        self.now += GLANCE;
        self.app.frame(self.now);
        self.settle();
    }

    fn buy_what_is_on_top(&mut self) {
        let top = self.cards().remove(0);
        assert!(UPGRADES.contains(&top.title.as_str()));
        if let Some(id) = top.id {
            self.send(Input::Press { id });
        }
        self.press("Back");
    }

    /// Until the chapter's end or the time's. Returns how long that took.
    fn play(&mut self, most: Duration) -> Duration {
        let (mut player, start) = (Player::new(Skill::Able), self.now);
        while self.screen.dive.is_some() && !self.is_watching_a_win() && self.now - start < most {
            self.act(player.glance(self.observe()));
        }
        self.now - start
    }

    fn stars(&self) -> Option<u8> {
        self.screen
            .pages
            .last()?
            .rows
            .iter()
            .find_map(|row| match row {
                PageRow::Stars { stars } => Some(stars.filled),
                _ => None,
            })
    }
}

/// The app is killed 40 seconds into each chapter. Time on pages is not counted.
#[test]
fn the_scripted_player_wins_every_chapter_in_turn_and_takes_at_least_half_an_hour() {
    let mut phone = Phone::first_launch();
    phone.press_each(&["Story", "Start chapter 1"]);
    let mut total = Duration::ZERO;
    for quest in Quest::chapters() {
        let mut time = phone.play(Duration::from_secs(40));
        phone.send(Input::SetVisible { visible: false });
        let left = (phone.goal(), phone.frame().dive().unwrap().cell().clone());
        phone = phone.killed_and_relaunched();
        assert_eq!(
            (phone.goal(), phone.frame().dive().unwrap().cell().clone()),
            left
        );

        time += phone.play(Duration::from_secs(900));
        phone.watch_any_win();
        assert!(
            matches!(phone.stars(), Some(1 | 2)),
            "{}: {:#?}",
            quest.id(),
            phone.screen.goal
        );
        println!(
            "{:2}. {}: {} s",
            quest.number(),
            grows_text::quests::title(quest),
            time.as_secs()
        );
        total += time;
        if quest.next().is_some() {
            phone.press("Next");
        }
    }
    println!("In all: {} s", total.as_secs());
    assert!(Quest::chapters().count() >= 8);
    assert!(total >= Duration::from_secs(30 * 60), "{total:?}");
}
