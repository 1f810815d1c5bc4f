//! Reads a cell's neighbours and moves a creature, with one bounds check each instead of one per access.
//!
//! Those checks were a quarter of the instructions in a Classic turn.

#![allow(unsafe_code)]

use super::surroundings::Surroundings;
use super::turn_context::ShortSlot;
use crate::cells::EMPTY;

/// A patch's occupant bytes, and for each cell the slot (list index) of the creature on it.
pub(super) struct OccupantGrid<'a> {
    occupants: &'a mut [u8],
    /// As long as `occupants`.
    slots: &'a mut [ShortSlot],
    /// At least 2.
    stride: usize,
    /// How many cells lie at least a stride from both ends.
    inner_cells: usize,
}

/// A cell at least a stride from both ends of its patch, so that its neighbours are in bounds.
pub(super) struct Spot<'a, 'floor> {
    floor: &'a mut OccupantGrid<'floor>,
    cell: usize,
}

impl<'floor> OccupantGrid<'floor> {
    #[inline(always)]
    pub(super) fn new(
        occupants: &'floor mut [u8],
        slots: &'floor mut [ShortSlot],
        stride: usize,
    ) -> Self {
        assert!(stride >= 2);
        Self {
            inner_cells: occupants.len().saturating_sub(stride.saturating_mul(2)),
            slots: &mut slots[..occupants.len()],
            occupants,
            stride,
        }
    }

    /// `None` unless the cell and all its neighbours are in the patch and unclaimed.
    #[inline(always)]
    pub(super) fn look(&mut self, cell: usize) -> Option<(Surroundings, Spot<'_, 'floor>)> {
        let (stride, above) = (self.stride, cell.wrapping_sub(self.stride));
        if above >= self.inner_cells {
            return None;
        }
        let at = self.occupants.as_ptr();
        // SAFETY: these read from `cell - stride` to `cell + stride`, which that test put in bounds.
        let (above, beside, below) = unsafe {
            (
                at.add(above).cast::<[u8; 2]>().read(),
                at.add(cell - 1).cast::<[u8; 4]>().read(),
                at.add(cell + stride - 1).cast::<[u8; 2]>().read(),
            )
        };
        let around = Surroundings::from_rows(
            u16::from_le_bytes(above),
            u32::from_le_bytes(beside),
            u16::from_le_bytes(below),
        )?;
        Some((around, Spot { floor: self, cell }))
    }
}

impl Spot<'_, '_> {
    /// Moves the creature here by the index offset `step`, which may be zero, and returns its new cell.
    #[inline(always)]
    pub(super) fn step(self, step: isize, level: u8, slot: u32) -> usize {
        let OccupantGrid {
            occupants, slots, ..
        } = self.floor;
        let to = self.cell.wrapping_add_signed(step);
        assert!(to < occupants.len());
        // SAFETY: a spot is in bounds, `to` has just been tested, and there is a slot for each cell.
        unsafe {
            *occupants.get_unchecked_mut(self.cell) = EMPTY;
            *occupants.get_unchecked_mut(to) = level;
            *slots.get_unchecked_mut(to) = slot as ShortSlot;
        }
        to
    }
}
