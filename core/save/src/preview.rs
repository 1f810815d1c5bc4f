//! What a load menu shows of a save, from the sections that come before its world.

use std::io::Read;

use grows_quest::Quest;
use grows_scene::Picture;
use grows_sim::Mode;

use crate::container::SectionReader;
use crate::error::require;
use crate::twin::Twin;
use crate::{Damage, SaveError, stored, stored_quest, stored_wild};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub columns: u32,
    pub rows: u32,
    pub minute: u32,
    pub creatures: u64,
    pub eggs: u64,
    pub score: u64,

    pub mode: Mode,
    /// The number of living lineages.
    pub lineages: u32,
    pub tools_used: bool,
    pub quest: Option<Quest>,
}

impl Preview {
    pub fn read(input: impl Read) -> Result<Self, SaveError> {
        let mut file = SectionReader::begin(input)?;
        let summary: stored::Summary = file.find(stored::SUMMARY)?;
        let mut wild: Option<stored_wild::WildSummary> = None;
        let mut quest = None;
        loop {
            let section = file.next_needed()?;
            match section.tag {
                stored_wild::SUMMARY => wild = Some(section.decode()?),
                stored_quest::STATE => {
                    quest = section.decode::<stored_quest::RunState>()?.live()?.quest();
                }
                stored::THUMBNAIL => break,
                _ => {}
            }
        }
        Ok(Self {
            columns: summary.columns,
            rows: summary.rows,
            minute: summary.minute,
            creatures: summary.creatures,
            eggs: summary.eggs,
            score: summary.score,

            mode: wild.as_ref().map_or(Mode::Classic, |_| Mode::Wild),
            lineages: wild.as_ref().map_or(0, |it| it.lineages),
            tools_used: wild.is_some_and(|it| it.tools_used),
            quest,
        })
    }
}

pub fn read_thumbnail(input: impl Read) -> Result<Picture, SaveError> {
    let stored: stored::Thumbnail = SectionReader::begin(input)?.find(stored::THUMBNAIL)?;
    let (width_px, height_px) = (stored.width_px, stored.height_px);
    // Shells decode every thumbnail in their list, and some fail on an empty or huge picture.
    let is_possible = |side_px| (1..=stored::LONGEST_THUMBNAIL_PX).contains(&side_px);
    let fits = is_possible(width_px)
        && is_possible(height_px)
        && (width_px * height_px) as usize == stored.rgb.len();
    require(fits, Damage::Size)?;
    let opaque = stored.rgb.iter().map(|&[r, g, b]| [r, g, b, u8::MAX]);
    Ok(Picture {
        width_px,
        height_px,
        rgba: Vec::from_iter(opaque).into_flattened(),
    })
}
