//! Which pages of emblems and map tiles each row of a canvas shows.

use super::vram::ROWS;
use crate::content::art::{Interface, PagePair};
use crate::nes::{FramePlan, Split};

/// The pages in each row's two slots, for the frame that is being drawn.
#[derive(Clone, Default)]
pub(super) struct PageSlots([PagePair; ROWS]);

impl PageSlots {
    /// The slot of `row` that holds `page`, unless two others have taken both.
    pub fn claim(&mut self, row: usize, page: u16) -> Option<usize> {
        self.0.get_mut(row)?.iter_mut().position(|slot| *slot.get_or_insert(page) == page)
    }

    /// The banks that show `row`.
    pub fn banks(&self, row: usize, interface: &Interface) -> [u16; 2] {
        interface.banks_with(self.0[row])
    }

    /// Adds a split above each row after `first_row` that needs other banks than the rows above it.
    pub fn add_splits(&self, first_row: usize, interface: &Interface, plan: &mut FramePlan) {
        let mut banks = self.banks(first_row, interface);
        for row in (first_row + 1..ROWS).filter(|&row| self.0[row][0].is_some()) {
            let wanted = self.banks(row, interface);
            if std::mem::replace(&mut banks, wanted) != wanted {
                let line = (row * 8) as u8;
                plan.splits.push(Split {
                    line,
                    background_banks: Some(wanted),
                    ..Split::default()
                });
            }
        }
    }
}
