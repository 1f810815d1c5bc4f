//! What is played, and when there is silence.

use grows_sound::{Ambience, Clip, Effect};
use grows_ui::Input;

use crate::phone::{MIDDLE, PLENTY, Phone};

fn ambience(phone: &Phone) -> Option<Ambience> {
    Clip::from_id(phone.screen.ambience?.clip)?.ambience()
}

/// What a press sounds like, once earlier sounds have died away.
fn sounds_of(phone: &mut Phone, label: &str) -> Vec<(Effect, f32)> {
    phone.pass(500);
    phone.sounds.clear();
    phone.press(label);
    std::mem::take(&mut phone.sounds)
}

#[test]
fn the_ambience_follows_the_view_and_stops_with_the_clock() {
    let mut phone = Phone::in_a_wild_pond();
    assert_eq!(ambience(&phone), None);
    phone.press("Resume");
    assert_eq!(ambience(&phone), Some(Ambience::Day));
    phone.press("Dive");
    assert_eq!(ambience(&phone), Some(Ambience::Underwater));
    phone.press("Grow");
    assert_eq!(ambience(&phone), None);
    phone.press_each(&["Back", "Surface"]);
    assert_eq!(ambience(&phone), Some(Ambience::Day));
    phone.send(Input::SetVisible { visible: false });
    assert_eq!(ambience(&phone), None);
    phone.send(Input::SetVisible { visible: true });
    phone.press_each(&["Menu", "Home"]);
    phone.sounds.clear();
    phone.pass(2000);
    assert!(ambience(&phone).is_none() && phone.sounds.is_empty());
}

#[test]
fn a_stroke_holds_the_clock_and_so_the_ambience() {
    let mut phone = Phone::in_a_wild_pond();
    phone.press_each(&["Resume", "Tools"]);
    phone.trace(&[MIDDLE]);
    phone.pass(300);
    assert_eq!(ambience(&phone), None);
    phone.send(Input::EndStroke);
    assert_eq!(ambience(&phone), Some(Ambience::Day));
}

#[test]
fn presses_and_cues_each_have_one_sound() {
    let mut phone = Phone::in_a_staged_dive(&[PLENTY]);
    for (label, effect) in [
        ("Make Enzyme", Effect::Make),
        ("Grow", Effect::Press),
        ("Drill", Effect::Buy),
        ("Back", Effect::Press),
    ] {
        let heard = sounds_of(&mut phone, label);
        assert_eq!(Vec::from_iter(heard.iter().map(|it| it.0)), [effect]);
    }
    phone.follow_the_guide_until("heard absorbing", |phone| {
        phone.sounds.iter().any(|it| it.0 == Effect::Absorb)
    });
    assert_eq!(sounds_of(&mut phone, "Surface")[0].0, Effect::Surface);
    phone.press("Look around");
    assert_eq!(sounds_of(&mut phone, "Dive")[0].0, Effect::Dive);
}

#[test]
fn the_volume_sets_the_gain_and_at_nought_nothing_plays() {
    let mut phone = Phone::in_a_pond();
    phone.press_each(&["Menu", "Settings"]);
    phone.slide("Volume", 2);
    let gain = grows_sound::gain(20);
    assert_eq!(sounds_of(&mut phone, "Back"), [(Effect::Press, gain)]);
    assert_eq!(phone.screen.ambience.map(|it| it.gain), Some(gain));

    phone.press_each(&["Menu", "Settings"]);
    phone.slide("Volume", 0);
    assert_eq!(phone.slider("Volume").1, "Off");
    assert!(sounds_of(&mut phone, "Back").is_empty() && phone.screen.ambience.is_none());
}
