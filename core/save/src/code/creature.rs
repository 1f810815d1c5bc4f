//! Creature codes: a design's genes, colour and name.

use grows_sim::Design;

use super::letters::to_text;

/// A version of 1 in the high five bits, and in the low three what would otherwise be a world's mode.
pub(super) const FIRST_BYTE: u8 = 1 << 3 | 7;
/// Of `Design::bits`, which uses 85.
const GENE_BYTES: usize = 11;

pub fn encode_creature(design: &Design) -> String {
    let genes = &design.bits().to_le_bytes()[..GENE_BYTES];
    to_text([&[FIRST_BYTE], genes, design.name.as_bytes()].concat())
}

/// `bytes` are those after the first.
pub(super) fn design_of(bytes: &[u8]) -> Option<Design> {
    let (genes, name) = bytes.split_at_checked(GENE_BYTES)?;
    let mut bits = [0; 16];
    bits[..GENE_BYTES].copy_from_slice(genes);
    let name = str::from_utf8(name)
        .ok()
        .filter(|it| grows_sim::is_name(it.trim()))?;
    Design::from_bits(name.trim().to_owned(), u128::from_le_bytes(bits))
}
