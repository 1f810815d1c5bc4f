use std::fs::File;
use std::io::{BufWriter, Read};

use crate::container::{SectionReader, SectionWriter};
use crate::{SaveError, stored};

/// Copies a save under a new name or none, and returns the name that it had.
///
/// Every checksum is checked on the way, so what is not a save is refused at its first bytes.
pub fn copy(from: impl Read, to: &File, name: Option<&str>) -> Result<Option<String>, SaveError> {
    let mut input = SectionReader::begin(from)?;
    let mut output = SectionWriter::begin(BufWriter::new(to))?;
    output.add_each(stored::NAME, name)?;
    let (mut old_name, mut has_rows) = (None, false);
    while let Some(section) = input.next_section()? {
        has_rows |= section.tag == stored::ROWS;
        match section.tag {
            stored::NAME => old_name = Some(section.decode()?),
            _ => output.copy(&section)?,
        }
    }
    if !has_rows {
        return Err(SaveError::missing());
    }
    output.finish()?;
    to.sync_all()?;
    Ok(old_name)
}
