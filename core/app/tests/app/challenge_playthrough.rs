//! Every challenge, won on the app's screen by the touches that its solution makes.

use grows_quest::Quest;
use grows_scene::MapPoint;
use grows_sim::{Gene, Hex};
use grows_ui::{Input, PageRow};

use crate::challenge_player::{Gesture, Player};
use crate::phone::{HEIGHT_PX, Phone, WIDTH_PX, card_title};
use crate::solutions::solution;

/// How far a fingertip lands from the middle of the cell that it means, in cells.
const WOBBLES: [(f64, f64); 3] = [(0.3, 0.1), (-0.2, 0.25), (-0.1, -0.3)];
/// A wait that is longer than this is spent at 16×.
const SHORT_WAIT_MINUTES: u32 = 20;
/// In the order of [`Gene::ALL`].
const GENE_LABELS: &str = "Thrift,Egg size,Stature,Pace,Caution,Leaves,Fur,Trunk,Armour,Jaws,Eyes,Horn,Appetite,Herding,Pursuit,Wanderlust";
const SUN_STEP_PERCENT: u16 = 5;

impl Phone {
    fn is_on_the_map(&self) -> bool {
        self.screen.pages.is_empty() && !self.is_watching_a_win()
    }

    /// Or until the challenge is over.
    fn wait_for(&mut self, minute: u32) {
        if self.minute() + SHORT_WAIT_MINUTES < minute {
            self.press_each(&["Faster"; 3]);
            self.pass_until_minute(minute - SHORT_WAIT_MINUTES, 200);
            if self.is_on_the_map() {
                self.press_each(&["Slower"; 3]);
            }
        }
        self.pass_until_minute(minute, 50);
    }

    fn pass_until_minute(&mut self, minute: u32, step_ms: u64) {
        // At 1×, a minute takes five steps of 50 ms.
        for _ in 0..=10 * minute {
            if !self.is_on_the_map() || self.minute() >= minute {
                return;
            }
            self.pass(step_ms);
        }
        panic!(
            "the clock stopped before minute {minute}: {:#?}",
            self.screen
        );
    }

    /// It must all be in view where the camera began.
    fn draw_roughly(&mut self, corners: &[Hex], number: usize) {
        self.send(Input::Touch);
        for (&at, wobble) in corners.iter().zip(WOBBLES.iter().cycle().skip(number)) {
            let mut point = MapPoint::centre_of(at);
            (point.x, point.y) = (point.x + wobble.0, point.y + wobble.1);
            let (x, y) = self.frame().camera.to_screen(point);
            let (x, y) = (x as f32, y as f32);
            assert!(
                (0.0..WIDTH_PX).contains(&x) && (0.0..HEIGHT_PX).contains(&y),
                "{at:?}"
            );
            self.send(Input::Draw { x, y });
        }
        self.send(Input::EndStroke);
    }

    fn make(&mut self, gesture: &Gesture, number: usize) {
        self.wait_for(gesture.minute);
        self.press(&gesture.of.tool);
        match (gesture.of.tool.as_str(), gesture.of.percent) {
            ("Sun", Some(percent)) => self.slide("Sunlight", (percent / SUN_STEP_PERCENT).into()),
            (slider, Some(percent)) => self.slide(slider, percent.into()),
            ("Design", None) => {
                let genes = gesture.of.design().genes;
                for (gene, label) in Gene::ALL.into_iter().zip(GENE_LABELS.split(',')) {
                    self.slide(label, genes.get(gene).into());
                }
                self.press("Release");
            }
            _ => {}
        }
        match gesture.corners.as_slice() {
            [] => self.send(Input::Back),
            corners => self.draw_roughly(corners, number),
        }
    }
}

#[test]
fn every_challenge_is_won_by_touch_and_its_stars_are_kept() {
    for quest in Quest::challenges() {
        let mut solver = Player::begin(quest);
        solver.follow(&solution(quest));

        let mut phone = Phone::at_home();
        phone.press_each(&["Challenges", &card_title(quest)]);
        let conditions = Vec::from_iter(phone.cards().into_iter().map(|it| it.title));
        assert_eq!(
            conditions,
            [0, 1, 2].map(|star| grows_text::quests::condition(quest, star, None))
        );
        phone.press_each(&["Start", "Resume"]);
        for (number, gesture) in solver.inputs.iter().enumerate() {
            phone.make(gesture, number);
        }
        phone.wait_for(quest.challenge().unwrap().deadline_minute());
        phone.watch_any_win();
        let PageRow::Stars { stars } = &phone.page().rows[0] else {
            panic!("{}: {:#?}", quest.id(), phone.page());
        };
        assert_eq!(stars.filled, 3, "{}", quest.id());

        let mut phone = phone.killed_and_relaunched();
        phone.press("Challenges");
        assert_eq!(phone.card(&card_title(quest)).stars.unwrap().filled, 3);
    }
}
