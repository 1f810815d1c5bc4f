//! A creature's card: a PNG that shows its portrait, name and code, and holds the code as text too.

use std::cmp::Reverse;
use std::io::{self, BufWriter, Cursor, Write};

use grows_save::code::encode_creature;
use grows_scene::{Picture, Rgb, lineage_colour, portrait};
use grows_sim::{Design, Gene, Genes};

use super::canvas::{Align, Canvas, DEEP, FAINT_INK, GLOW, INK, Plate, TextBox, mix};
use crate::framework::prelude::*;

/// The keyword of the text chunk. Cards that have been sent have it, so it never changes.
const CODE_KEYWORD: &str = "Grows code";
const WIDTH_PX: u32 = 840;
const MARGIN_PX: u32 = 64;
const INNER_PX: u32 = WIDTH_PX - 2 * MARGIN_PX;
const PORTRAIT_TOP_PX: u32 = 196;
const GAUGES_TOP_PX: u32 = 930;
const GAUGES: usize = 4;
const CODE_TOP_PX: u32 = 1020;
const CODE_LINE_PX: u32 = 50;
const GROUPS_IN_A_LINE: usize = 6;

pub(super) fn write(design: &Design, file: impl Write) -> io::Result<()> {
    let code = encode_creature(design);
    let card = draw(design, &code);
    let mut file = BufWriter::new(file);
    let mut encoder = png::Encoder::new(&mut file, card.width_px, card.height_px);
    encoder.set_color(png::ColorType::Rgba);
    encoder.add_text_chunk(CODE_KEYWORD.to_owned(), code)?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&card.rgba)?;
    writer.finish()?;
    file.flush()
}

/// The chunk comes before the pixels, so the start of the file is enough.
pub(super) fn code_in(png_start: &[u8]) -> Option<String> {
    let reader = png::Decoder::new(Cursor::new(png_start)).read_info().ok()?;
    let chunks = &reader.info().uncompressed_latin1_text;
    let chunk = chunks.iter().find(|it| it.keyword == CODE_KEYWORD)?;
    Some(chunk.text.clone())
}

fn draw(design: &Design, code: &str) -> Picture {
    let groups = Vec::from_iter(code.split_inclusive('-'));
    let code_lines = Vec::from_iter(groups.chunks(GROUPS_IN_A_LINE).map(<[_]>::concat));
    let code_plate = Plate {
        left: MARGIN_PX,
        top: CODE_TOP_PX,
        width: INNER_PX,
        height: CODE_LINE_PX * code_lines.len() as u32 + 36,
        radius: 24.0,
    };
    let height = code_plate.top + code_plate.height + 112;
    let (genes, colour) = (design.genes, design.colour.unwrap_or_default());
    let tint = lineage_colour(colour);
    let mut canvas = Canvas::new(WIDTH_PX, height);

    let whole = Plate {
        left: 0,
        top: 0,
        width: WIDTH_PX,
        height,
        radius: 64.0,
    };
    let along = |x: u32, y: u32| (x + y) as f32 / (WIDTH_PX + height) as f32;
    canvas.fill(whole.inset(16), |x, y| mix(tint, GLOW, along(x, y)));
    canvas.fill(whole.inset(22), |x, y| {
        mix(DEEP, tint, 0.3 - 0.25 * along(x, y))
    });

    let frame = Plate {
        top: PORTRAIT_TOP_PX,
        height: 680,
        radius: 36.0,
        ..code_plate
    };
    canvas.fill(frame, |_, _| mix(DEEP, tint, 0.6));
    canvas.paste(
        frame.inset(3),
        &portrait(genes, colour, genes.adult_level(), INNER_PX),
    );

    let line = |baseline, size, colour| TextBox {
        left: MARGIN_PX + 16,
        right: WIDTH_PX - MARGIN_PX - 16,
        baseline,
        size,
        align: Align::Centre,
        colour,
    };
    canvas.write(&design.name, line(112, 84.0, INK));
    canvas.write(
        &text::history::way_of_life(genes),
        line(166, 42.0, mix(tint, INK, 0.45)),
    );
    draw_gauges(&mut canvas, genes, tint);
    canvas.fill(code_plate, |_, _| DEEP);
    for (number, words) in (1..).zip(&code_lines) {
        canvas.write(
            words,
            line(CODE_TOP_PX + 6 + number * CODE_LINE_PX, 44.0, GLOW),
        );
    }
    canvas.write(&t!("card-footer"), line(height - 56, 32.0, FAINT_INK));
    canvas.0
}

/// Its largest body parts, side by side.
fn draw_gauges(canvas: &mut Canvas, genes: Genes, tint: Rgb) {
    const GAP_PX: u32 = 24;
    let mut parts = Vec::from_iter(Gene::ALL.into_iter().filter(|it| it.is_body_part()));
    parts.sort_by_key(|&it| Reverse(genes.get(it)));
    let width = (INNER_PX + GAP_PX) / GAUGES as u32 - GAP_PX;
    for (column, gene) in (0..).zip(parts.into_iter().take(GAUGES)) {
        let left = MARGIN_PX + column * (width + GAP_PX);
        let name = TextBox {
            left,
            right: left + width,
            baseline: GAUGES_TOP_PX + 10,
            size: 34.0,
            align: Align::Centre,
            colour: INK,
        };
        canvas.write(&text::name("gene", gene), name);
        let track = Plate {
            left,
            top: GAUGES_TOP_PX + 30,
            width,
            height: 16,
            radius: 8.0,
        };
        let filled = width * u32::from(genes.get(gene)) / u32::from(Gene::MAX);
        canvas.fill(track, |x, _| match x < filled {
            true => mix(tint, INK, 0.2),
            false => DEEP,
        });
    }
}
