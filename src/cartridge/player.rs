//! The assembled player, and a frame as it wants to find it in RAM.

use std::sync::LazyLock;

use super::assembler::{Program, assemble};
use crate::nes::handlers::split::{Schedule, Writes};
use crate::nes::handlers::{FRAME_DATA_WINDOW, sound, vblank};
use crate::nes::register::{APU, is_apu_register};
use crate::nes::{FramePlan, outer_bank};

/// The part of RAM that the player uses: the zero page, the stack page, OAM and the splits.
pub const RAM_BYTES: usize = 0x500;
/// The size of one `pla` and `sta PPUDATA` in the copier.
const COPY_BYTES: usize = 4;

/// What RAM holds, or should hold. `None` is unknown, or of no interest.
pub type RamImage = [Option<u8>; RAM_BYTES];

static PLAYER: LazyLock<Program> = LazyLock::new(|| {
    let constants = [
        ("MAX_UPLOAD_BYTES", vblank::MAX_UPLOAD_BYTES),
        ("MAX_SPLITS", FramePlan::MAX_SPLITS),
        ("MAX_SOUND_WRITES", FramePlan::MAX_SOUND_WRITES),
        ("FRAME_DATA_WINDOW", usize::from(FRAME_DATA_WINDOW)),
    ];
    assemble(include_str!("player.s"), &constants)
        .unwrap_or_else(|error| panic!("player.s, {error}"))
});

/// The last bank of program ROM, from $E000.
pub fn code() -> &'static [u8] {
    &PLAYER.memory[0xE000..]
}

/// A label or constant of `player.s`.
pub fn symbol(name: &str) -> usize {
    PLAYER.symbols[name]
}

/// The RAM that makes the player perform `plan` as frame `number` of the recording.
pub fn ram_for(plan: &FramePlan, number: usize) -> RamImage {
    let mut ram = [None; RAM_BYTES];
    let mut put = |label: &str, offset: usize, bytes: &[u8]| {
        let place = &mut ram[symbol(label) + offset..][..bytes.len()];
        place.iter_mut().zip(bytes).for_each(|(cell, &byte)| *cell = Some(byte));
    };
    put("oam", 0, &plan.oam_bytes());
    put("uploads", 0, &upload_list(plan));
    put("scroll", 0, &[plan.scroll.x as u8, plan.scroll.y]);
    put("mask", 0, &[plan.mask.bits()]);
    put("chr_banks", 0, &plan.chr_banks());
    put("outer_bank", 0, &[outer_bank::selection(plan.outer_bank())[2]]);

    // The bus counts and drops what cannot be performed, so the same is left out here.
    let sound = sound_list(plan);
    put("sound_length", 0, &[sound.len() as u8]);
    put("sound", 0, &sound);
    let schedule = Schedule::of(plan, |_impossible| {});

    let first_split = number % 2 * FramePlan::MAX_SPLITS;
    put("first_latch", 0, &[schedule.first_latch().unwrap_or(0)]);
    put("first_split", 0, &[first_split as u8]);
    for (slot, change) in (first_split..).zip(schedule.changes()) {
        let values: &[u8] = match &change.writes {
            Writes::Scroll([_, values @ ..]) => values,
            Writes::Banks(values) => values,
        };
        put("split_first", slot, &[change.first_byte()]);
        let tables = ["split_second", "split_third", "split_fourth"];
        tables.iter().zip(values).for_each(|(table, &value)| put(table, slot, &[value]));
        put("split_mask", slot, &[change.mask.bits()]);
        put("split_gap", slot, &[change.gap]);
    }
    ram
}

fn upload_list(plan: &FramePlan) -> Vec<u8> {
    // `rts` goes to one past the address that it pulls.
    let return_to = |address: usize| (address as u16 - 1).to_le_bytes();
    let mut list = Vec::new();
    for upload in plan.uploads() {
        list.extend(vblank::run_header(upload.address, upload.step));
        list.extend(return_to(symbol("next_run") - upload.bytes.len() * COPY_BYTES));
        list.extend(upload.bytes);
    }
    list.extend(vblank::closing_header(plan));
    list.extend(return_to(symbol("uploads_done")));
    list
}

fn sound_list(plan: &FramePlan) -> Vec<u8> {
    plan.sound
        .iter()
        .filter(|&&(register, _)| is_apu_register(APU + u16::from(register)))
        .flat_map(|&(register, value)| [register, sound::without_interrupts(register, value)])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nes::Step;

    #[test]
    fn the_longest_upload_list_stays_clear_of_the_stack() {
        let mut plan = FramePlan::default();
        for run in 1..vblank::MAX_RUNS as u16 {
            plan.upload(0x2000 + 2 * run, Step::Across, &[0]);
        }
        plan.upload(0x2400, Step::Across, &[0; 256]);
        assert_eq!(plan.uploads().count(), vblank::MAX_RUNS);
        assert!(upload_list(&plan).len() <= symbol("stack") - symbol("uploads"));
    }

    #[test]
    fn no_timed_branch_or_table_crosses_a_page() {
        for last_table in ["split_third", "split_gap"] {
            assert!(symbol(last_table) % 256 + 2 * FramePlan::MAX_SPLITS <= 256);
        }
        assert_eq!(symbol("irq") >> 8, symbol("leave") >> 8);
        assert_eq!(symbol("set_chr_bank") >> 8, symbol("rewind") >> 8);
    }
}
