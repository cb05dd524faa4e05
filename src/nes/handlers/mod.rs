//! The cartridge's interrupt handlers, which turn a [`FramePlan`] into timed accesses.
//!
//! They mirror the 6502 player in `src/cartridge/player.s` access for access and cycle for cycle.
//! Each `idle` stands for the instructions named beside it.

pub mod sound;
pub mod split;
pub mod vblank;

use super::{Bus, Fault, FramePlan};
use split::Schedule;

/// The CPU's own work in taking an interrupt.
const INTERRUPT_CYCLES: u32 = 7;

/// Performs a whole frame, and returns the cycles that it needed in vertical blank.
pub(super) fn perform(plan: &FramePlan, bus: &mut Bus) -> u32 {
    perform_with_latency(plan, split::TYPICAL_LATENCY, bus)
}

/// As [`perform`], with the CPU taking `latency` cycles to notice each IRQ.
fn perform_with_latency(plan: &FramePlan, latency: u32, bus: &mut Bus) -> u32 {
    let schedule = Schedule::of(plan, |split| bus.report(Fault::ImpossibleSplit(split.line)));
    if let Some((bank, _)) =
        plan.banks().find(|(bank, _)| bank >> 8 != u16::from(plan.outer_bank()))
    {
        bus.report(Fault::MixedOuterBanks(bank));
    }
    let vblank_cycles = vblank::perform(plan, &schedule, bus);

    let mut changes = schedule.changes();
    let mut serve_irqs_before = |deadline: u32, bus: &mut Bus| {
        while !changes.is_empty()
            && let Some(raised) = bus.irq_cycle().filter(|&raised| raised < deadline)
        {
            bus.idle((raised + latency).saturating_sub(bus.cycle()));
            changes = split::perform(changes, bus);
        }
    };
    bus.idle(sound::SETUP_CYCLES);
    for &write in &plan.sound {
        serve_irqs_before(bus.cycle() + sound::WRITE_CYCLES, bus);
        sound::perform(write, bus);
    }
    serve_irqs_before(u32::MAX, bus);
    vblank_cycles
}

/// A load that takes `load_cycles`, then a store.
fn copy(bus: &mut Bus, load_cycles: u32, address: u16, value: u8) {
    bus.idle(load_cycles);
    bus.write(address, value);
}

/// Cycles to load a register, by addressing mode.
const IMMEDIATE: u32 = 2;
const ZERO_PAGE: u32 = 3;
const INDEXED: u32 = 4;
const PULLED: u32 = 4;

/// The MMC3 register for the PRG window at $8000. The handlers leave it selected, so the player
/// can turn to its next bank of frames with a single write that no interrupt can split.
pub(crate) const FRAME_DATA_WINDOW: u8 = 6;

#[cfg(test)]
mod tests;
