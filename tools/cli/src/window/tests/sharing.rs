//! What is shared is saved in the working folder.

use egui::Key;
use grows_render::{Backend, Renderer};

use super::player::{DENSITY, Player, SIZE, pond};

#[test]
fn a_shared_picture_is_saved_as_a_png_of_the_windows_size() {
    let mut player = Player::opening(&pond());
    player.press(Key::Space);
    for button in [egui_phosphor::regular::LIST, "Share", "Picture"] {
        player.click(button);
    }
    let mut renderer = Renderer::new(&Backend::preferred()).unwrap();
    (player.desktop.app).draw_offscreen(|frame| renderer.picture(frame));
    player.wait(200);
    assert!(player.sees("grows-1.png"));
    let file = std::io::Cursor::new(std::fs::read(player.path("grows-1.png")).unwrap());
    let reader = png::Decoder::new(file).read_info().unwrap();
    assert_eq!(reader.info().width, (SIZE.x * DENSITY) as u32);
}

#[test]
fn todays_world_follows_the_calendar() {
    let mut player = Player::opening(&pond());
    player.press(Key::Escape);
    player.desktop.today = || chrono::NaiveDate::from_ymd_opt(2031, 2, 3).unwrap();
    player.wait(100);
    player.click("Today's world");
    assert!(player.sees("2031-02-03"));
}
