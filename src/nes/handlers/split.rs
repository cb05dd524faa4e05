//! The IRQ handler, which changes the scroll, banks or mask between two lines.
//!
//! For a split at line L the IRQ comes at dot 260 of line L − 2. The handler waits out most of a
//! line, so that its writes land in the horizontal blank of line L − 1.

use arrayvec::ArrayVec;

use super::*;
use crate::nes::register::*;
use crate::nes::timing::{DOTS_PER_CYCLE, DOTS_PER_LINE};
use crate::nes::{HEIGHT, Mask, Scroll, Split};

/// Cycles that the CPU takes to finish an instruction and notice the IRQ. It varies from 1 to 7.
pub(super) const TYPICAL_LATENCY: u32 = 4;
/// From the handler's first cycle to the start of its first change.
const LEAD_IN_CYCLES: u32 = 74;
/// Lines from an IRQ to the first line that it changes.
const IRQ_LEAD_LINES: u8 = 2;
/// In a change's first byte: it sets banks.
const SETS_BANKS: u8 = 0x80;

/// What a change writes besides the mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writes {
    /// Values for $2006, $2005, $2005 and $2006, which together set every scroll bit.
    Scroll([u8; 4]),
    /// The two background banks.
    Banks([u8; 2]),
}

/// A [`Split`] as the handler needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The first line affected.
    pub line: u8,
    /// The scroll or the banks. A split that sets neither writes the same banks again.
    pub writes: Writes,
    /// The mask from this line on.
    pub mask: Mask,
    /// Lines to the next change, or 0 for the last.
    pub gap: u8,
    /// Whether the handler waits one more cycle for it. A line is 113⅔ cycles, so a run of close
    /// splits would otherwise drift out of horizontal blank.
    pub is_delayed: bool,
}

impl Change {
    /// The byte that tells the handler its kind and its delay. For a scroll it is also the first
    /// write to $2006, whose bit 0 the next write replaces.
    pub(crate) fn first_byte(&self) -> u8 {
        let kind = match self.writes {
            Writes::Scroll([nametable, ..]) => nametable,
            Writes::Banks(_) => SETS_BANKS,
        };
        kind | u8::from(self.is_delayed)
    }
}

/// The whole cycles in one or two lines.
fn wait_cycles(lines: u8) -> u32 {
    u32::from(lines) * DOTS_PER_LINE / DOTS_PER_CYCLE
}

/// The changes of one frame, in line order.
pub struct Schedule(ArrayVec<Change, { FramePlan::MAX_SPLITS }>);

impl Schedule {
    /// Schedules the splits of `plan`, passing any that cannot be timed to `refuse`.
    pub fn of(plan: &FramePlan, mut refuse: impl FnMut(&Split)) -> Self {
        let mut changes = ArrayVec::<Change, _>::new();
        let mut mask = plan.mask;
        let mut banks = plan.background_banks;
        // How far the handler has run ahead of the beam since its IRQ, in dots.
        let mut lead = 0;
        for split in &plan.splits {
            let earliest = changes.last().map_or(IRQ_LEAD_LINES, |last| last.line + 1);
            let overfull = split.scroll.is_some() && split.background_banks.is_some();
            if overfull || !(earliest..HEIGHT as u8).contains(&split.line) {
                refuse(split);
                continue;
            }
            if let Some(last) = changes.last_mut() {
                last.gap = split.line - last.line;
                let spare_dots = u32::from(last.gap) * DOTS_PER_LINE % DOTS_PER_CYCLE;
                lead = if last.gap <= IRQ_LEAD_LINES { lead + spare_dots as i32 } else { 0 };
            }
            let is_delayed = lead > 1;
            lead -= i32::from(is_delayed) * DOTS_PER_CYCLE as i32;
            mask = split.mask.unwrap_or(mask);
            banks = split.background_banks.unwrap_or(banks);
            let writes =
                split.scroll.map_or(Writes::Banks(banks.map(|it| it as u8)), scroll_writes);
            changes.push(Change { line: split.line, writes, mask, gap: 0, is_delayed });
        }
        Self(changes)
    }

    /// The changes, in line order.
    pub fn changes(&self) -> &[Change] {
        &self.0
    }

    /// The latch that raises the first IRQ. The pre-render line's clock loads it.
    pub(crate) fn first_latch(&self) -> Option<u8> {
        self.0.first().map(|change| change.line + 1 - IRQ_LEAD_LINES)
    }
}

fn scroll_writes(scroll: Scroll) -> Writes {
    let (x, y) = (scroll.x as u8, scroll.y);
    Writes::Scroll([scroll.nametable() << 2, y, x, (y & 0xF8) << 2 | x >> 3])
}

/// Serves one IRQ and returns the changes that are left for later ones.
pub(super) fn perform<'a>(mut changes: &'a [Change], bus: &mut Bus) -> &'a [Change] {
    bus.idle(INTERRUPT_CYCLES);
    let first_change = bus.cycle() + LEAD_IN_CYCLES;
    copy(bus, 3 * ZERO_PAGE, IRQ_DISABLE, 0); // saving A, X and Y
    bus.idle(first_change - bus.cycle());

    while let Some(change) = changes.split_off_first() {
        let start = bus.cycle();
        write_change(change, bus);
        match change.gap {
            0 => bus.idle(15), // finding that this was the last
            // There is no time to leave and be interrupted again, so wait.
            gap @ 1..=IRQ_LEAD_LINES => {
                let delay = u32::from(changes[0].is_delayed);
                bus.idle(start + wait_cycles(gap) + delay - bus.cycle());
                continue;
            }
            gap => {
                copy(bus, 15, IRQ_LATCH, gap - IRQ_LEAD_LINES);
                bus.write(IRQ_RELOAD, 0);
                bus.write(IRQ_ENABLE, 0);
                bus.idle(ZERO_PAGE);
            }
        }
        break;
    }
    bus.idle(3 * ZERO_PAGE + 6); // restoring A, X and Y, rti
    changes
}

/// Both kinds take the same time, so that one wait suits whichever comes next.
fn write_change(change: &Change, bus: &mut Bus) {
    match change.writes {
        Writes::Scroll([_, y, x, low_address]) => {
            copy(bus, INDEXED + 6, PPUADDR, change.first_byte()); // lda, bmi, two nops
            copy(bus, INDEXED, PPUSCROLL, y);
            copy(bus, 2 * INDEXED, PPUSCROLL, x);
            bus.write(PPUADDR, low_address);
            bus.idle(3); // jmp
        }
        Writes::Banks([left, right]) => {
            bus.idle(INDEXED + 3); // lda, bmi
            copy(bus, IMMEDIATE, BANK_SELECT, 0);
            copy(bus, 2 * INDEXED + 6, BANK_DATA, left); // two loads, three nops
            copy(bus, IMMEDIATE, BANK_SELECT, 1);
            bus.write(BANK_DATA, right);
        }
    }
    copy(bus, INDEXED, PPUMASK, change.mask.bits());
    copy(bus, IMMEDIATE, BANK_SELECT, FRAME_DATA_WINDOW);
}
