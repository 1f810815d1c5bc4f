//! One snapshot: an ordinary save, in memory or on the shelf.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Seek, Write};
use std::path::PathBuf;
use std::sync::Arc;

use grows_sim::World;

use super::{Moment, Shelf, Still};
use crate::files::remove_or_warn;
use crate::save::{self, Contents, Preview, SaveError};
use crate::serial;

pub(super) struct Packed {
    pub moment: Moment,
    pub checksum: u32,
    pub still: Still,
    body: Body,
}

enum Body {
    Memory(Vec<u8>),
    File { path: PathBuf, bytes: u64 },
}

pub(super) enum Packing {
    Done(Packed),
    TooLarge { bytes: u64 },
}

impl Packed {
    pub(super) fn in_memory(
        contents: &mut Contents<'_>,
        moment: Moment,
        limit_bytes: u64,
    ) -> Result<Packing, SaveError> {
        let mut body = Vec::with_capacity(limit_bytes as usize);
        let (bytes, checksum) = pack(contents, &mut body, limit_bytes)?;
        if bytes > limit_bytes {
            return Ok(Packing::TooLarge { bytes });
        }
        body.shrink_to_fit();
        Self::around(Body::Memory(body), moment, checksum).map(Packing::Done)
    }

    /// Streams the world to its file, a strip at a time.
    pub(super) fn on_shelf(
        contents: &mut Contents<'_>,
        moment: Moment,
        limit_bytes: u64,
        shelf: &Shelf,
    ) -> Result<Packing, SaveError> {
        let (mut bytes, mut checksum) = (0, 0);
        shelf.put(|file| {
            (bytes, checksum) = pack(contents, file, limit_bytes)?;
            Ok((bytes <= limit_bytes).then(|| shelf.snapshot_path(moment, checksum)))
        })?;
        if bytes > limit_bytes {
            return Ok(Packing::TooLarge { bytes });
        }
        Self::found(shelf, moment, checksum).map(Packing::Done)
    }

    pub(super) fn found(shelf: &Shelf, moment: Moment, checksum: u32) -> Result<Self, SaveError> {
        let path = shelf.snapshot_path(moment, checksum);
        let facts = fs::metadata(&path)?;
        // Opening a pipe would wait for ever.
        if !facts.is_file() {
            return Err(SaveError::Foreign);
        }
        let bytes = facts.len();
        Self::around(Body::File { path, bytes }, moment, checksum)
    }

    fn around(body: Body, moment: Moment, checksum: u32) -> Result<Self, SaveError> {
        let preview = match &body {
            Body::Memory(bytes) => Preview::read(&bytes[..]),
            Body::File { path, .. } => Preview::read(BufReader::new(File::open(path)?)),
        }?;
        let still = Still {
            minute: moment.minute,
            serial: serial::unique(),
            picture: Arc::new(preview.thumbnail),
        };
        Ok(Self {
            moment,
            checksum,
            still,
            body,
        })
    }

    pub(super) fn unpack(&self) -> Result<World, SaveError> {
        let loaded = match &self.body {
            Body::Memory(bytes) => save::read_world(Cursor::new(&bytes[..])),
            Body::File { path, .. } => {
                // Its sections' own checksums would pass a whole save of some other world.
                let mut file = BufReader::new(File::open(path)?);
                let mut tally = Tally::new(io::sink(), 0);
                io::copy(&mut file, &mut tally)?;
                if tally.hasher.finalize() != self.checksum {
                    return Err(SaveError::Foreign);
                }
                file.rewind()?;
                save::read_world(file)
            }
        };
        Ok(loaded?.world)
    }

    pub(super) fn move_to(&mut self, shelf: &Shelf) -> Result<(), SaveError> {
        if let Body::Memory(body) = &self.body {
            let path = shelf.snapshot_path(self.moment, self.checksum);
            shelf.put(|file| file.write_all(body).map(|()| Some(path.clone())))?;
            let bytes = body.len() as u64;
            self.body = Body::File { path, bytes };
        }
        Ok(())
    }

    pub(super) fn discard(self) {
        if let Body::File { path, .. } = &self.body {
            remove_or_warn(path);
        }
    }

    pub(super) fn is_in_memory(&self) -> bool {
        matches!(self.body, Body::Memory(_))
    }

    pub(super) fn bytes(&self) -> u64 {
        match &self.body {
            Body::Memory(body) => body.len() as u64,
            Body::File { bytes, .. } => *bytes,
        }
    }

    pub(super) fn memory_bytes(&self) -> u64 {
        self.still.picture.rgba.len() as u64 + self.bytes() - self.disk_bytes()
    }

    pub(super) fn disk_bytes(&self) -> u64 {
        if self.is_in_memory() { 0 } else { self.bytes() }
    }
}

/// Returns the whole size and checksum, even of what ran past the limit and was not written.
fn pack(contents: &mut Contents<'_>, out: impl Write, limit_bytes: u64) -> io::Result<(u64, u32)> {
    let mut tally = Tally::new(out, limit_bytes);
    contents.write(&mut tally)?;
    Ok((tally.bytes, tally.hasher.finalize()))
}

struct Tally<W> {
    out: W,
    limit_bytes: u64,
    bytes: u64,
    hasher: crc32fast::Hasher,
}

impl<W> Tally<W> {
    fn new(out: W, limit_bytes: u64) -> Self {
        Self {
            out,
            limit_bytes,
            bytes: 0,
            hasher: crc32fast::Hasher::new(),
        }
    }
}

impl<W: Write> Write for Tally<W> {
    fn write(&mut self, some: &[u8]) -> io::Result<usize> {
        self.bytes += some.len() as u64;
        self.hasher.update(some);
        if self.bytes <= self.limit_bytes {
            self.out.write_all(some)?;
        }
        Ok(some.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
