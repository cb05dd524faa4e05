//! The frame's APU writes, made once vertical blank's work is done.

use crate::nes::Bus;
use crate::nes::register::*;

/// From the NMI handler's last write to the top of the sound loop.
pub(super) const SETUP_CYCLES: u32 = 14;
/// One turn of the sound loop.
pub(super) const WRITE_CYCLES: u32 = 25;

/// `value` with the APU's own interrupts held off, since the IRQ line is kept for splits.
pub(crate) fn without_interrupts(register: u8, value: u8) -> u8 {
    match APU + u16::from(register) {
        DMC_CONTROL => value & !0x80,
        APU_FRAME_COUNTER => value | 0x40,
        _ => value,
    }
}

pub(super) fn perform((register, value): (u8, u8), bus: &mut Bus) {
    const AFTER_WRITE: u32 = 7; // inx, inx, bne
    bus.idle(WRITE_CYCLES - Bus::ACCESS_CYCLES - AFTER_WRITE);
    bus.write(APU + u16::from(register), without_interrupts(register, value));
    bus.idle(AFTER_WRITE);
}
