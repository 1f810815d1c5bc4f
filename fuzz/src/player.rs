//! Plays and draws a world in a real session.

use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use grows_render::{Backend, Renderer};
use grows_save::SavePlace;
use grows_session::{Message, RewindStore, Scheduling, ScreenPoint, Session, Source};
use tempfile::TempDir;

const SIDE_PX: u32 = 48;
const MIDDLE: ScreenPoint = ScreenPoint { x: 24.0, y: 24.0 };

pub(crate) static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());
static RENDERER: LazyLock<Mutex<Renderer>> =
    LazyLock::new(|| Mutex::new(Renderer::new(&Backend::preferred()).unwrap()));

/// Plays two minutes or more and any dive, and draws near and far. What it comes to must save and load.
pub(crate) fn play(source: Source) {
    let session = Session::new(1, Scheduling::Manual, || {}).unwrap();
    let send = |messages: &[Message]| {
        messages.iter().for_each(|it| session.send(it.clone()));
        session.settle();
    };
    let draw = |now| {
        let frame = session.frame(now);
        let frame = frame.drawable().expect("a world");
        RENDERER.lock().unwrap().picture(&frame).unwrap();
    };
    let screen = Message::Resize {
        width_px: SIDE_PX,
        height_px: SIDE_PX,
        density: 0.25,
    };
    send(&[screen]);
    session.open(source, RewindStore::NONE).wait().unwrap();
    let steering = Message::Steer {
        x: 1.0,
        y: 0.5,
        absorbs: true,
    };
    send(&[Message::Tap { at_px: MIDDLE }, Message::Resume, steering]);
    let mut now = Duration::ZERO;
    for _ in 0..3 {
        session.frame(now);
        session.settle();
        now += Duration::from_millis(260);
    }
    draw(now);

    let place = SavePlace::File(FOLDER.path().join("played.grows"));
    let zoom_out = Message::Pinch {
        focus_px: MIDDLE,
        factor: 0.01,
    };
    send(&[Message::Surface, zoom_out, Message::Step]);
    session.save(place.clone()).wait().unwrap();
    draw(now + Duration::from_secs(1));
    let world = session.view().world.expect("a panic has dropped the world");
    let saved = place.load().unwrap().world;
    assert_eq!(saved.minute(), world.minute);
    std::fs::remove_file(place.path()).unwrap();
}
