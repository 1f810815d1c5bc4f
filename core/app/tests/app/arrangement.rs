//! How the HUD is laid out in windows of different sizes.

use grows_ui::{Arrangement, DiveArrangement, Input, Room};

use crate::phone::Phone;

const UPRIGHT_PHONE: (f32, f32) = (400.0, 860.0);
const SIDEWAYS_PHONE: (f32, f32) = (860.0, 400.0);
const TABLET: (f32, f32) = (800.0, 1280.0);

fn arranged(phone: &mut Phone, (width_dp, height_dp): (f32, f32)) -> Arrangement {
    let room = Room {
        width_dp,
        height_dp,
        has_large_text: false,
    };
    phone.send(Input::SetRoom { room });
    phone.screen.arrangement
}

#[test]
fn a_card_takes_the_minimaps_place_on_a_phone_and_stands_beside_the_bar_where_there_is_room() {
    let mut phone = Phone::in_a_wild_pond();
    let bare = arranged(&mut phone, UPRIGHT_PHONE);
    assert!(!bare.is_wide && bare.shows_legends && !bare.is_tray_one_line);
    assert_eq!([bare.main_width_dp, bare.minimap_side_dp], [384.0, 92.0]);

    phone.press("Views");
    let upright = phone.screen.arrangement;
    assert!(upright.minimap_side_dp == 0.0 && !upright.shows_legends);
    assert!(
        upright.tallest_card_dp < 430.0,
        "half of the map stays in view"
    );

    let sideways = arranged(&mut phone, SIDEWAYS_PHONE);
    assert!(sideways.is_wide && sideways.tray_width_dp == sideways.main_width_dp);
    assert_eq!(sideways.tallest_card_dp, 384.0);

    let tablet = arranged(&mut phone, TABLET);
    assert!(tablet.is_wide && tablet.minimap_side_dp == 152.0);
    phone.press("Close");
    assert!(phone.screen.arrangement.is_tray_one_line);
}

#[test]
fn large_text_gets_a_taller_card() {
    let mut phone = Phone::in_a_pond();
    phone.press("Views");
    let usual = arranged(&mut phone, UPRIGHT_PHONE);
    let room = Room {
        width_dp: UPRIGHT_PHONE.0,
        height_dp: UPRIGHT_PHONE.1,
        has_large_text: true,
    };
    phone.send(Input::SetRoom { room });
    assert!(phone.screen.arrangement.tallest_card_dp > usual.tallest_card_dp + 100.0);
}

#[test]
fn in_one_column_a_prompt_moves_to_the_top_when_the_tray_opens() {
    let mut phone = Phone::first_launch();
    assert!(!arranged(&mut phone, UPRIGHT_PHONE).is_card_at_top);
    phone.press("Tools");
    assert!(phone.screen.arrangement.is_card_at_top);
    assert!(!arranged(&mut phone, SIDEWAYS_PHONE).is_card_at_top);
}

#[test]
fn a_small_window_gives_up_the_dashboard_for_the_tray() {
    let mut phone = Phone::in_a_wild_pond();
    assert!(arranged(&mut phone, (400.0, 480.0)).shows_dashboard);
    phone.press("Tools");
    assert!(!phone.screen.arrangement.shows_dashboard);
    assert!(arranged(&mut phone, UPRIGHT_PHONE).shows_dashboard);
}

#[test]
fn a_dives_buttons_follow_the_windows_shape() {
    let mut phone = Phone::in_a_staged_dive(&[]);
    for (size, dive) in [
        (UPRIGHT_PHONE, DiveArrangement::Tall),
        ((360.0, 640.0), DiveArrangement::Upright),
        ((400.0, 400.0), DiveArrangement::Low),
        (SIDEWAYS_PHONE, DiveArrangement::Wide),
        (TABLET, DiveArrangement::Wide),
    ] {
        assert_eq!(arranged(&mut phone, size).dive, dive, "{size:?}");
    }
}

#[test]
fn nothing_is_larger_than_the_window_and_two_columns_never_overlap() {
    let mut phone = Phone::first_launch();
    for width in [0.0, 320.0, 627.0, 628.0, 700.0, 2560.0] {
        for height in [0.0, 240.0, 860.0] {
            let it = arranged(&mut phone, (width, height));
            let widths = [it.main_width_dp, it.card_width_dp, it.tray_width_dp];
            assert!(widths.iter().all(|it| (0.0..=width).contains(it)), "{it:?}");
            assert!((0.0..=height).contains(&it.tallest_card_dp), "{it:?}");
            assert!(
                !it.is_wide || it.main_width_dp + it.card_width_dp < width,
                "{it:?}"
            );
        }
    }
}
