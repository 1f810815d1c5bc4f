//! A shelf packer over a ring of square pages. When the last page is full, the first is recycled.

/// Mirrored in tile.wgsl.
pub(super) const PAGE_PX: u16 = 1024;

struct Shelf {
    top: u16,
    height: u16,
    used_px: u16,
}

pub(super) struct Shelves {
    page_count: u16,
    page: u16,
    shelves: Vec<Shelf>,
}

impl Shelves {
    pub(super) fn new(page_count: u16) -> Self {
        Self {
            page_count,
            page: 0,
            shelves: Vec::new(),
        }
    }

    pub(super) fn page_count(&self) -> u16 {
        self.page_count
    }

    /// The page being filled. Its earlier contents are invalid.
    pub(super) fn page(&self) -> u16 {
        self.page
    }

    pub(super) fn next_page(&self) -> u16 {
        (self.page + 1) % self.page_count
    }

    /// Allocates a rectangle, starting a new page if necessary, and returns its top left corner on
    /// [`Self::page`].
    pub(super) fn place(&mut self, width: u16, height: u16) -> [u16; 2] {
        let suits = |it: &&mut Shelf| {
            (height..=height + height / 4 + 2).contains(&it.height) && it.used_px + width <= PAGE_PX
        };
        if let Some(shelf) = self.shelves.iter_mut().find(suits) {
            shelf.used_px += width;
            return [shelf.used_px - width, shelf.top];
        }
        let mut top = self.shelves.last().map_or(0, |it| it.top + it.height);
        if top + height > PAGE_PX {
            (self.page, top) = (self.next_page(), 0);
            self.shelves.clear();
        }
        self.shelves.push(Shelf {
            top,
            height,
            used_px: width,
        });
        [0, top]
    }
}
