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

impl<'a> OccupantGrid<'a> {
    #[inline(always)]
    pub(super) fn new(occupants: &'a mut [u8], slots: &'a mut [ShortSlot], stride: usize) -> Self {
        assert!(stride >= 2);
        Self {
            inner_cells: occupants.len().saturating_sub(stride.saturating_mul(2)),
            slots: &mut slots[..occupants.len()],
            occupants,
            stride,
        }
    }

    /// The two cells above, four from the one to the west, and the two below. `None` unless all are in the patch.
    #[inline(always)]
    pub(super) fn rows_around(&self, cell: usize) -> Option<(u16, u32, u16)> {
        let (stride, above) = (self.stride, cell.wrapping_sub(self.stride));
        if above >= self.inner_cells {
            return None;
        }
        let at = self.occupants.as_ptr();
        // SAFETY: these read from `cell - stride` to `cell + stride`, which that test put in bounds.
        unsafe {
            Some((
                u16::from_le_bytes(at.add(above).cast::<[u8; 2]>().read()),
                u32::from_le_bytes(at.add(cell - 1).cast::<[u8; 4]>().read()),
                u16::from_le_bytes(at.add(cell + stride - 1).cast::<[u8; 2]>().read()),
            ))
        }
    }

    /// Moves the creature on `cell` by the index offset `step`, which may be zero, and returns its new cell.
    #[inline(always)]
    pub(super) fn step(&mut self, cell: usize, step: isize, level: u8, slot: u32) -> usize {
        let to = cell.wrapping_add_signed(step);
        self.occupants[cell] = EMPTY;
        self.occupants[to] = level;
        // SAFETY: `to` has just been used as a cell, and there is a slot for each cell.
        unsafe { *self.slots.get_unchecked_mut(to) = slot as ShortSlot };
        to
    }

    /// `None` unless the cell and all its neighbours are in the patch and unclaimed.
    #[inline(always)]
    pub(super) fn look(&self, cell: usize) -> Option<Surroundings> {
        let (above, beside, below) = self.rows_around(cell)?;
        Surroundings::from_rows(above, beside, below)
    }
}
