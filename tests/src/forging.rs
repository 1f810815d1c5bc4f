//! Saves taken apart and put together from `docs/developer/save-format.md`, not by the game's own code.

pub const HEADER: &[u8] = b"\x89GROWS\r\n\x02\0\0\0";

/// Tags, each with its unpacked payload.
pub type Sections = Vec<([u8; 4], Vec<u8>)>;

/// Leaves out the thumbnail, which would be most of a small world's file.
pub fn taken_apart(bytes: &[u8]) -> Sections {
    assert_eq!(bytes[..8], HEADER[..8]);
    let mut rest = &bytes[HEADER.len()..];
    let mut sections = Vec::new();
    while let Some((header, after)) = rest.split_first_chunk::<20>() {
        let words = header.as_chunks().0;
        let (packed, after) = after.split_at(u32::from_le_bytes(words[1]) as usize);
        let unpacked = lz4_flex::block::decompress(packed, u32::from_le_bytes(words[2]) as usize);
        sections.push((words[0], unpacked.unwrap()));
        rest = after;
    }
    sections.retain(|(tag, _)| tag != b"THMB");
    sections
}

/// Its checksums hold, whatever the packed and unpacked sizes that it claims.
pub fn section(tag: [u8; 4], sizes: [u32; 2], packed: &[u8]) -> Vec<u8> {
    let numbers = [sizes[0], sizes[1], crc32fast::hash(packed)].map(u32::to_le_bytes);
    let header = [&tag, numbers.as_flattened()].concat();
    [&header, &crc32fast::hash(&header).to_le_bytes()[..], packed].concat()
}

pub fn file(sections: &Sections) -> Vec<u8> {
    let body = sections.iter().map(|(tag, unpacked)| {
        let packed = lz4_flex::block::compress(unpacked);
        section(*tag, [packed.len() as u32, unpacked.len() as u32], &packed)
    });
    [HEADER, &Vec::from_iter(body).concat()].concat()
}
