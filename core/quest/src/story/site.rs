//! Sites: places in the pool, each of which is one of its nested hexagons.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use grows_sim::{Direction, Hex, Hexagon};
use serde::Deserialize;

/// The part of `pool.toml` that is parsed first, because the rest refers to its sites.
#[derive(Deserialize)]
struct SiteTable {
    world: Extent,
    sites: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Extent {
    width: i32,
    height: i32,
    levels: u8,
}

static ATLAS: LazyLock<SiteTable> = LazyLock::new(|| crate::parts::parse(super::pool::FILE));

/// Written as a name, and then the child to take at each level down: `nursery.2.6`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Site(pub Hexagon);

impl TryFrom<String> for Site {
    type Error = String;

    fn try_from(path: String) -> Result<Self, String> {
        let mut parts = path.split('.');
        let named = match parts.next().unwrap_or_default() {
            "pool" => Self::pool(),
            name => {
                let known = ATLAS.sites.get(name).cloned();
                Self::try_from(known.ok_or(format!("there is no site \"{name}\""))?)?
            }
        };
        parts.try_fold(named, |Self(hexagon), part| match (part, part.parse()) {
            // `>n` is the neighbouring hexagon in direction n, which may lie outside the pool.
            _ if part.starts_with('>') => {
                let way = part[1..]
                    .parse()
                    .map_err(|_| format!("{path}: no such way"))?;
                Ok(Self(hexagon.beside(Direction::new(way))))
            }
            (_, Ok(child @ 0..=6)) if hexagon.level > 0 => Ok(Self(hexagon.child(child))),
            _ => Err(format!("{path}: there is no child \"{part}\"")),
        })
    }
}

impl Site {
    pub(super) fn pool() -> Self {
        let world = &ATLAS.world;
        Self(Hexagon {
            level: world.levels,
            centre: Hex::at(world.width / 2, world.height / 2),
        })
    }

    pub(super) fn centre(self) -> Hex {
        self.0.centre
    }

    pub(super) fn cells(self) -> Vec<Hex> {
        self.0.cells().collect()
    }

    pub(super) fn shuffled_cells(self) -> Vec<Hex> {
        let mut cells = self.cells();
        cells.sort_by_key(|&at| scramble(at));
        cells
    }

    /// Whether `at` is in the site or near its centre. The margin allows for being sampled only twice a
    /// second.
    pub(super) fn is_by(self, at: Hex) -> bool {
        self.holds(at) || (at - self.0.centre).length() <= 2
    }

    /// Divides the offset by the Eisenstein integer 2+ω once per level. Cells inside the site end at zero.
    pub(super) fn holds(self, at: Hex) -> bool {
        let parent = |offset: Hex, _| {
            let middle = std::iter::once(offset)
                .chain(Direction::ALL.map(|way| offset.neighbour(way)))
                .find(|it| (it.q + 5 * it.r) % 7 == 0);
            let Hex { q, r } = middle.unwrap_or(offset);
            Hex::new((3 * q + r) / 7, (2 * r - q) / 7)
        };
        (0..self.0.level).fold(at - self.0.centre, parent) == Hex::default()
    }
}

pub(super) fn scramble(at: Hex) -> u32 {
    let mixed = (at.q as u32).wrapping_mul(0x9E37_79B1) ^ (at.r as u32).wrapping_mul(0x85EB_CA6B);
    (mixed ^ mixed >> 15).wrapping_mul(0xC2B2_AE35) >> 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_holds_its_own_cells_and_no_others() {
        for path in ["pool.1.4", "pool.6.6.2", "pool.3.0.5.1", "pool.2.2.2.2.2"] {
            let site = Site::try_from(path.to_owned()).unwrap();
            let cells = site.cells();
            for at in site.centre().disc(16) {
                assert_eq!(site.holds(at), cells.contains(&at), "{path} {at:?}");
            }
        }
    }
}
