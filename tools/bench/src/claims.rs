//! What it costs the real `grows` binary to refuse files that claim huge sizes.

use std::time::Instant;

use anyhow::Result;
use grows_tests::forging::{HEADER, Sections, file, section};

use crate::Verdicts;
use crate::peak::Peak;

const FULL_SECTION_BYTES: usize = 2 << 20;

pub(crate) fn measure(verdicts: &mut Verdicts) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("claim.grows");
    for (claim, bytes) in forgeries()? {
        std::fs::write(&path, &bytes)?;
        let started = Instant::now();
        let peak = Peak::of("grows", "info claim.grows", folder.path())?;
        let (seconds, megabytes) = (started.elapsed().as_secs_f64(), peak.bytes / 1_000_000);
        let (status, size) = (peak.status, bytes.len());
        verdicts.judge(
            status.code() == Some(1) && seconds < 1.0 && megabytes < 100,
            &format!("{claim}, in {size} bytes: {status} after {seconds:.2} s and {megabytes} MB"),
            "refused within 1 s and 100 MB",
        );
    }
    Ok(())
}

fn forgeries() -> Result<Vec<(&'static str, Vec<u8>)>> {
    // A length, and then as many zeros as the items take.
    let list = |before: &[u8], length: usize, item_bytes: usize| -> Result<Vec<u8>> {
        let length_bytes = postcard::to_stdvec(&length)?;
        Ok([before, &length_bytes, &vec![0; length * item_bytes]].concat())
    };
    let most = |item_bytes: usize| (FULL_SECTION_BYTES - 64) / item_bytes;
    let map = |side: &str| -> Result<Sections> {
        let number: u32 = side.parse()?;
        let settings = vec![("width", side), ("height", side), ("rocks", "1")];
        let world = (
            1_u32,
            "classic",
            settings,
            0_u32,
            Vec::<u8>::new(),
            vec![0_u16],
        );
        Ok(vec![
            (*b"SUMM", postcard::to_stdvec(&(number, number, [0_u8; 4]))?),
            (*b"WRLD", postcard::to_stdvec(&world)?),
        ])
    };
    let whole = |parts: &[Sections]| file(&[parts.concat(), vec![(*b"DONE", vec![])]].concat());
    let junk_rows = vec![(*b"ROWS", vec![0; FULL_SECTION_BYTES]); 16];
    let hexagons = vec![(*b"HEXS", list(&[], 4096 * 4096 / 28, 3)?); 4];
    let eggs = vec![(*b"ROWS", list(&[0, 0, 0], most(3), 3)?)];
    let walls = vec![(*b"WALL", list(&[], most(5), 5)?); 200];
    let one_cell = vec![(*b"ROWS", vec![1, 0, 1, 0, 0, 0])];
    let settings = list(b"\x01\x07classic", most(2), 2)?;
    let endless = postcard::to_stdvec(&(1_u64 << 60))?;
    Ok(vec![
        (
            "A section of 4 GB",
            [HEADER, &section(*b"WRLD", [u32::MAX; 2], &[])].concat(),
        ),
        ("A map 4,000,000 wide", whole(&[map("4000000")?])),
        ("The largest map with no rows", whole(&[map("4096")?])),
        (
            "The largest map with false rows, hexagons and eggs",
            whole(&[map("4096")?, hexagons, eggs, junk_rows]),
        ),
        (
            "A million settings",
            whole(&[vec![(*b"WRLD", [settings, vec![0; 3]].concat())]]),
        ),
        (
            "A list of 2^60 hexagons",
            whole(&[map("1")?, vec![(*b"HEXS", endless)], one_cell.clone()]),
        ),
        ("80 million walls", whole(&[map("1")?, one_cell, walls])),
    ])
}
