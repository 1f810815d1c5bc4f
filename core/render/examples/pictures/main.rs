//! Makes the manual's pictures: `cargo run -p grows-render --example pictures -- docs/pictures`
//!
//! With `film` after the folder, it draws the frames that `cargo xtask animation` puts together.

mod classic;
mod dive;
mod film;
mod wild;

use grows_render::{Backend, Renderer};
use grows_scene::Picture;
use std::error::Error;
use std::path::PathBuf;

const PHONE_PX: (u32, u32) = (1080, 1920);

type Album = Result<Vec<(&'static str, Picture)>, Box<dyn Error>>;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(
        std::env::args_os()
            .nth(1)
            .ok_or("name a folder for the pictures")?,
    );
    std::fs::create_dir_all(&folder)?;
    let mut renderer = Renderer::new(&Backend::preferred())?;
    if std::env::args_os().nth(2).is_some_and(|it| it == "film") {
        return film::shoot(&mut renderer, &folder);
    }
    let albums = [
        classic::album(&mut renderer)?,
        wild::album(&mut renderer)?,
        dive::album(&mut renderer)?,
    ];
    for (name, picture) in albums.concat() {
        let path = folder.join(name).with_extension("png");
        std::fs::write(path, halved(&picture).to_png()?)?;
    }
    Ok(())
}

/// Pictures of one size, in rows.
fn sheet(pictures: &[Picture], columns: usize) -> Picture {
    let Picture {
        width_px,
        height_px,
        ..
    } = pictures[0];
    let line_bytes = width_px as usize * 4;
    let rgba = pictures.chunks(columns).flat_map(|row| {
        (0..height_px as usize).flat_map(move |y| {
            row.iter()
                .flat_map(move |it| &it.rgba[y * line_bytes..][..line_bytes])
        })
    });
    Picture {
        width_px: width_px * columns as u32,
        height_px: height_px * (pictures.len() / columns) as u32,
        rgba: rgba.copied().collect(),
    }
}

/// Half the width and height and one bit less of each colour, to keep the repository small.
fn halved(picture: &Picture) -> Picture {
    let row_bytes = picture.width_px as usize * 4;
    let rgba = picture.rgba.chunks_exact(2 * row_bytes).flat_map(|rows| {
        (0..row_bytes / 2).map(move |byte| {
            let first = byte / 4 * 8 + byte % 4;
            let square = [0, 4, row_bytes, row_bytes + 4].map(|step| u16::from(rows[first + step]));
            (square.iter().sum::<u16>() / 4) as u8 | 1
        })
    });
    Picture {
        width_px: picture.width_px / 2,
        height_px: picture.height_px / 2,
        rgba: rgba.collect(),
    }
}
