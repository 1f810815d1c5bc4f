//! Today's world.

use std::fs::File;

use grows_quest::{Quest, Run, date_of};
use grows_ui::{Input, PlatformRequest};

use crate::phone::Phone;

/// With no tool used. The Kotlin and Swift tests expect the same line.
const RESULT: &str = "Grows 2027-01-02: Settlers ☆☆☆ 0 settlers";

fn set_date(phone: &mut Phone, (year, month, day): (i32, u8, u8)) {
    phone.send(Input::SetDate { year, month, day });
}

fn playing_on(date: (i32, u8, u8)) -> Phone {
    let mut phone = Phone::at_home();
    set_date(&mut phone, date);
    phone.press_each(&["Today's world", "Play", "Start"]);
    phone
}

fn finish(phone: &mut Phone) {
    phone.press_each(&["Resume", "Faster", "Faster", "Faster", "Done"]);
    phone.run_out_the_clock();
}

fn shared_result(phone: &mut Phone) -> String {
    phone.press("Share my result");
    match phone.requests.pop() {
        Some(PlatformRequest::ShareText { text }) => text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_date_has_its_own_world_and_the_goals_take_turns() {
    let quests = [30, 31]
        .map(|day| date_of(2026, 12, day))
        .into_iter()
        .chain([1, 2, 3].map(|day| date_of(2027, 1, day)));
    let quests = Vec::from_iter(quests.map(|it| Quest::on(it.unwrap())));
    assert_eq!(
        Vec::from_iter(quests.iter().map(|it| it.key())),
        [
            "daily-furs",
            "daily-pack",
            "daily-jewels",
            "daily-settlers",
            "daily-furs"
        ]
    );
    assert_eq!(quests[3].settings().value("seed"), Some(20_270_102));
    assert_ne!(
        Run::begin(quests[0]).1.state_hash(),
        Run::begin(quests[4]).1.state_hash()
    );
    assert!(quests.iter().all(|&it| Quest::find(&it.id()) == Some(it)));
    assert!(
        [
            "today-2027-02-30",
            "today-2027-1-2",
            "today-",
            "today-0000-01-01"
        ]
        .iter()
        .all(|it| Quest::find(it).is_none())
    );
}

#[test]
fn a_result_is_shared_as_a_line_and_is_in_the_backup() {
    let mut phone = playing_on((2027, 1, 2));
    finish(&mut phone);
    assert_eq!(shared_result(&mut phone), RESULT);
    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["Load", "Export all"]);
    let Some(PlatformRequest::Export { path }) = phone.requests.pop() else {
        panic!("no backup")
    };
    let mut other = Phone::at_home();
    set_date(&mut other, (2027, 1, 2));
    other.app.import("backup.zip", File::open(path).unwrap());
    other.settle();
    other.press_each(&["Back", "Today's world"]);
    assert_eq!(shared_result(&mut other), RESULT);
}

#[test]
fn a_wrong_clock_or_another_time_zone_loses_neither_an_attempt_nor_a_result() {
    let mut phone = playing_on((2027, 1, 2));
    phone.press("Resume");
    phone.pass(2000);
    set_date(&mut phone, (1970, 1, 1));
    phone.press_each(&["Done", "Menu", "Home"]);
    let mut phone = phone.killed_and_relaunched();
    set_date(&mut phone, (1970, 1, 1));
    set_date(&mut phone, (2027, 13, 40));
    phone.press_each(&["Today's world", "Play", "Start"]);
    finish(&mut phone);
    phone.press("Today's world");
    let [own, other] = &phone.cards()[..] else {
        panic!("{:?}", phone.cards())
    };
    assert!(own.title.starts_with("1970-01-01") && own.lines[0].starts_with("Your best"));
    assert!(
        other.title.starts_with("2027-01-02")
            && !other.badge.is_empty()
            && !phone.control("Day after").enabled
    );
    phone.press_each(&[&other.title.clone(), "Continue", "Continue"]);
    assert!(phone.app.session_view().world.unwrap().minute >= 8);
}
