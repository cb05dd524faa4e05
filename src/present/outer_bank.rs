//! Turns the pack's bank numbers into those of the cartridge.

use crate::content::art::{Bank, RomLayout};
use crate::nes::{ChrRom, FramePlan};

/// Renumbers the banks of a finished `plan` to their copies in one outer bank.
pub(super) fn select(rom: &RomLayout, plan: &mut FramePlan) {
    if !rom.is_banked() {
        return;
    }
    // A page shows no sprites, so its sprite banks, which come last, may be anywhere.
    let holders = plan.banks().fold(u8::MAX, |holders, (bank, size)| {
        match holders & rom.holders(Bank::new(bank, size)) {
            0 => holders,
            fewer => fewer,
        }
    });
    let outer_bank = holders.trailing_zeros() as usize;
    let first = (outer_bank * ChrRom::MMC3_BANKS) as u16;
    plan.renumber_banks(|bank, size| {
        rom.number(outer_bank, Bank::new(bank, size)).unwrap_or(first)
    });
}
