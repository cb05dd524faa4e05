//! The NMI handler, and the budget that follows from its costs.

use super::split::Schedule;
use super::*;
use crate::nes::register::*;
use crate::nes::timing::VBLANK_CYCLES;
use crate::nes::{Control, Step, outer_bank};

/// The CPU waits in a three-cycle `jmp`, and an NMI in its last cycle waits for one more.
const WORST_LATENCY: u32 = 4;
/// The handler's cost with nothing to upload: entry, DMA, scroll, mask, banks and the IRQ.
pub const FIXED_CYCLES: u32 = 723;
/// What is left of vertical blank for uploads.
pub(crate) const UPLOAD_CYCLES: u32 = VBLANK_CYCLES - FIXED_CYCLES;
/// The cost of starting a run.
pub(crate) const RUN_CYCLES: u32 = 30;
/// The cost of each byte in a run.
pub(crate) const BYTE_CYCLES: u32 = 8;
/// The most bytes in a frame, which takes a single run.
pub(crate) const MAX_UPLOAD_BYTES: usize = ((UPLOAD_CYCLES - RUN_CYCLES) / BYTE_CYCLES) as usize;
/// The most runs in a frame. The player's list of them has to fit in the 6502's stack page.
pub(crate) const MAX_RUNS: usize = 24;

/// The three writes that start a run: $2000, then $2006 twice.
pub(crate) fn run_header(address: u16, step: Step) -> [u8; 3] {
    let mut control = Control::NMI | Control::TALL_SPRITES;
    control.set(Control::STEP_DOWN, step == Step::Down);
    let [high, low] = address.to_be_bytes();
    [control.bits(), high, low]
}

/// The header of the empty run that ends the list. It chooses the first nametable to show, and
/// moves the address out of the palette, where forced blank would display it.
pub(crate) fn closing_header(plan: &FramePlan) -> [u8; 3] {
    run_header(0x2000 + u16::from(plan.scroll.nametable()) * 0x400, Step::Across)
}

/// Returns the cycle of the last access that has to fall in vertical blank.
pub(super) fn perform(plan: &FramePlan, schedule: &Schedule, bus: &mut Bus) -> u32 {
    bus.idle(WORST_LATENCY + INTERRUPT_CYCLES);
    bus.read(PPUSTATUS);
    copy(bus, IMMEDIATE, OAMADDR, 0);
    bus.idle(IMMEDIATE);
    bus.oam_dma(&plan.oam_bytes());

    bus.idle(7); // ldx, txs, jmp
    for upload in plan.uploads() {
        start_run(run_header(upload.address, upload.step), bus);
        for &byte in upload.bytes {
            copy(bus, PULLED, PPUDATA, byte);
        }
    }
    start_run(closing_header(plan), bus);

    copy(bus, ZERO_PAGE, PPUSCROLL, plan.scroll.x as u8);
    copy(bus, ZERO_PAGE, PPUSCROLL, plan.scroll.y);
    copy(bus, ZERO_PAGE, PPUMASK, plan.mask.bits());

    bus.idle(IMMEDIATE);
    for (register, bank) in (0..6).zip(plan.chr_banks()).rev() {
        bus.write(BANK_SELECT, register);
        copy(bus, INDEXED, BANK_DATA, bank);
        bus.idle(if register > 0 { 5 } else { 4 }); // dex, bpl
    }

    // Uploads can clock the counter through A12, so it is set after them.
    bus.write(IRQ_DISABLE, 0);
    if let Some(latch) = schedule.first_latch() {
        copy(bus, ZERO_PAGE + 2, IRQ_LATCH, latch); // lda, beq
        bus.write(IRQ_RELOAD, 0);
        bus.write(IRQ_ENABLE, 0);
    } else {
        bus.idle(ZERO_PAGE + 3); // lda, beq
    }
    let vblank_cycles = bus.cycle();

    // The pre-render line shows nothing, so the outer bank can wait for it and cost no uploads.
    let loads = [IMMEDIATE, 0, ZERO_PAGE, IMMEDIATE];
    for (load_cycles, value) in loads.into_iter().zip(outer_bank::selection(plan.outer_bank())) {
        copy(bus, load_cycles, OUTER_BANK, value);
    }
    copy(bus, IMMEDIATE, BANK_SELECT, FRAME_DATA_WINDOW);
    vblank_cycles
}

fn start_run(header: [u8; 3], bus: &mut Bus) {
    for (address, value) in [PPUCTRL, PPUADDR, PPUADDR].into_iter().zip(header) {
        copy(bus, PULLED, address, value);
    }
    bus.idle(6); // rts
}
