//! What a vertical blank was spent on.

use super::Purpose;
use crate::nes::Trace;

/// CPU cycles for each [`Purpose`]. An access is charged with the instructions that lead up to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Budget([u32; Purpose::ALL.len()]);

impl Budget {
    /// The vertical blank of `trace`.
    pub fn of(trace: &Trace) -> Self {
        let mut budget = Self::default();
        let mut charged = 0;
        for access in trace.accesses.iter().take_while(|it| it.cycle <= trace.vblank_cycles) {
            budget.0[Purpose::of(access) as usize] += access.cycle - charged;
            charged = access.cycle;
        }
        // A frame with no split ends by finding that out.
        budget.0[Purpose::Irq as usize] += trace.vblank_cycles - charged;
        budget
    }

    /// Each purpose that cost anything, with its cycles.
    pub fn parts(self) -> impl Iterator<Item = (Purpose, u32)> {
        Purpose::ALL.into_iter().zip(self.0).filter(|&(_, cycles)| cycles > 0)
    }

    /// All the cycles spent.
    pub fn total(self) -> u32 {
        self.0.iter().sum()
    }
}
