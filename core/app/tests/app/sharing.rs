//! Pictures and time-lapses, drawn by the real renderer, and files that hold a code.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::PathBuf;

use grows_render::{Backend, Renderer};
use grows_save::code::encode_creature;
use grows_scene::Picture;
use grows_sim::{Design, Genes};
use grows_ui::{Input, PageRow, PlatformRequest};

use crate::phone::{HEIGHT_PX, Phone};

impl Phone {
    /// Draws what is asked for until the dialog closes. Returns each share that its bar showed.
    fn draw_until_made(&mut self) -> Vec<f32> {
        let (mut renderer, mut shares) =
            (Renderer::new(&Backend::preferred()).unwrap(), Vec::new());
        for _ in 0..100 {
            let Some(page) = self.screen.pages.last() else {
                return shares;
            };
            if let PageRow::Progress { share } = page.rows[0] {
                shares.extend(share);
            }
            self.app.draw_offscreen(|frame| renderer.picture(frame));
            self.settle();
        }
        panic!("the dialog is still open");
    }

    fn shared_file(&self) -> Option<(PathBuf, String)> {
        self.requests.iter().rev().find_map(|it| match it {
            PlatformRequest::Share { path, text } => Some((path.into(), text.clone())),
            _ => None,
        })
    }

    fn with_history() -> Self {
        let mut phone = Self::in_a_pond();
        (0..130).for_each(|_| phone.press("Step"));
        phone
    }

    fn snapshots(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.path("rewind/2"))
            .unwrap()
            .map(|it| it.unwrap().path());
        files
            .filter(|it| it.extension().is_some_and(|it| it == "snapshot"))
            .collect()
    }

    /// The pixels of each frame of the GIF that was shared.
    fn shared_frames(&self) -> Vec<Vec<u8>> {
        let file = File::open(self.shared_file().unwrap().0).unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames = options.read_info(file).unwrap().into_iter();
        frames.map(|it| it.unwrap().buffer.into_owned()).collect()
    }
}

#[test]
fn a_picture_is_the_map_as_the_renderer_draws_it_over_a_caption() {
    let mut phone = Phone::in_a_pond();
    phone.send(Input::Pinch {
        x: 0.0,
        y: 0.0,
        factor: 0.01,
    });
    phone.press_each(&["Pause", "Menu", "Share", "Picture"]);
    phone.draw_until_made();
    let (path, text) = phone.shared_file().unwrap();
    assert!(text.contains("my world in Grows"), "{text}");
    let mut renderer = Renderer::new(&Backend::preferred()).unwrap();
    let view = renderer
        .picture(&phone.frame().drawable().unwrap())
        .unwrap();
    let mut reader = png::Decoder::new(BufReader::new(File::open(&path).unwrap()))
        .read_info()
        .unwrap();
    let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut rgb).unwrap().width, view.width_px);
    let row_bytes = 3 * view.width_px as usize;
    let rows = Vec::from_iter(rgb.chunks(row_bytes));
    let (map, caption) = rows.split_at(rows.len() - rows.len().min(view.width_px as usize) / 9);
    let view = Vec::from_iter(view.rgba.chunks(4).flat_map(|it| [it[0], it[1], it[2]]));
    assert!(
        Vec::from_iter(view.chunks(row_bytes))
            .windows(map.len())
            .any(|it| it == map)
    );
    assert!(rows.len() < HEIGHT_PX as usize * 2 / 3, "the sea is kept");
    assert!(caption.concat().chunks(3).any(|it| it == [234, 250, 248]));

    phone.app.import("picture.png", File::open(path).unwrap());
    phone.settle();
    assert!(phone.banner().starts_with("That picture holds no creature"));
}

#[test]
fn a_young_world_says_why_it_has_no_time_lapse() {
    let mut phone = Phone::in_a_pond();
    phone.press_each(&["Menu", "Share"]);
    assert!(!phone.control("Time-lapse").enabled && phone.shows("too little history"));
}

#[test]
fn a_time_lapse_has_a_frame_for_each_snapshot_and_the_present_and_skips_a_damaged_one() {
    let mut phone = Phone::with_history();
    phone.press_each(&["Menu", "Share", "Time-lapse"]);
    let shares = phone.draw_until_made();
    assert!(
        shares.len() >= 4 && shares.is_sorted_by(|a, b| a < b),
        "{shares:?}"
    );
    let frames = phone.shared_frames();
    assert_eq!(frames.len(), phone.snapshots().len() + 1);
    let map_of = |frame: &[u8]| frame[..frame.len() / 2].to_vec();
    assert!(frames.windows(2).all(|it| map_of(&it[0]) != map_of(&it[1])));

    fs::write(&phone.snapshots()[0], "damaged").unwrap();
    phone.press_each(&["Menu", "Share", "Time-lapse"]);
    phone.draw_until_made();
    assert_eq!(phone.shared_frames().len(), frames.len() - 1);

    phone
        .snapshots()
        .iter()
        .for_each(|it| fs::remove_file(it).unwrap());
    phone.press_each(&["Menu", "Share", "Time-lapse"]);
    phone.draw_until_made();
    assert!(
        phone.banner().contains("history is no longer"),
        "{}",
        phone.banner()
    );
}

#[test]
fn cancelling_stops_the_drawing_and_a_failed_renderer_is_reported() {
    let mut phone = Phone::with_history();
    phone.press_each(&["Menu", "Share", "Time-lapse", "Cancel"]);
    let mut drawn = 0;
    for _ in 0..5 {
        phone.app.draw_offscreen(|_| {
            drawn += 1;
            Err::<Picture, _>("no GPU")
        });
        phone.settle();
    }
    assert!(drawn == 1 && phone.screen.banner.is_none() && phone.shared_file().is_none());

    phone.press_each(&["Menu", "Share", "Picture"]);
    phone.app.draw_offscreen(|_| Err::<Picture, _>("no GPU"));
    phone.settle();
    assert!(phone.screen.pages.is_empty() && phone.banner().contains("no GPU"));
}

#[test]
fn a_text_file_that_holds_a_code_is_pasted() {
    let mut phone = Phone::in_a_pond();
    phone.press_each(&["Menu", "Share", "Share world code"]);
    let Some(PlatformRequest::ShareText { text }) = phone.requests.pop() else {
        panic!("no text was shared");
    };
    phone.app.import("message.txt", text.as_bytes());
    phone.settle();
    assert!(phone.control("Start").enabled);
}

#[test]
fn a_card_that_is_imported_on_another_phone_offers_the_same_creature() {
    let name = "Große Волки 🐺 of the fen";
    let code = encode_creature(&Design {
        colour: Some(3),
        ..Design::new(name, Genes::SOUND)
    });
    let mut phone = Phone::in_a_wild_pond();
    phone.send(Input::Pasted { text: code.clone() });
    phone.press_each(&["Release", "Done", "Menu", "Designs", name, "Share its card"]);
    let (path, text) = phone.shared_file().unwrap();
    assert!(text.starts_with(&code) && phone.page().title == "Design a creature");

    let (card, mut friend) = (fs::read(path).unwrap(), Phone::at_home());
    friend.app.import("card.png", &card[..]);
    friend.settle();
    assert!(friend.cards()[0].title == name && friend.shows(&code));
    friend.app.import("card.png", &card[..40]);
    friend.settle();
    assert!(
        friend
            .banner()
            .starts_with("That picture holds no creature")
    );
}

/// The Kotlin and Swift tests expect this file's line too. Its score depends on how the whole world went.
#[test]
fn todays_world_left_alone_ends_with_the_line_that_every_shell_expects() {
    let mut phone = Phone::at_home();
    phone.send(Input::SetDate {
        year: 2027,
        month: 1,
        day: 3,
    });
    phone.press_each(&[
        "Today's world",
        "Play",
        "Start",
        "Resume",
        "Faster",
        "Faster",
        "Faster",
        "Done",
    ]);
    phone.run_out_the_clock();
    phone.press("Share my result");
    let text = include_str!("todays_result.txt").trim().to_owned();
    assert_eq!(
        phone.requests.pop(),
        Some(PlatformRequest::ShareText { text })
    );
}
