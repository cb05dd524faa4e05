//! Gathers the banks that a recording shows into the 256 KiB of a plain MMC3, which every emulator
//! and flash cartridge runs.

use std::collections::HashMap;

use crate::nes::{ChrRom, ChrTile, FramePlan};

/// A CHR ROM being filled from a larger one.
#[derive(Default)]
pub struct PlainChr {
    pub tiles: Vec<ChrTile>,
    /// By a bank's number in the larger ROM and its size in KiB.
    numbers: HashMap<(u16, u16), u16>,
}

impl PlainChr {
    /// `plan` with its banks numbered as they are here, or `None` if they do not all fit.
    pub fn adopt(&mut self, plan: &FramePlan, rom: &ChrRom) -> Option<FramePlan> {
        let old_length = self.tiles.len();
        let mut plan = plan.clone();
        plan.renumber_banks(|bank, size| self.number(bank, size, rom));
        if self.tiles.len() <= ChrRom::MMC3_BANKS * ChrRom::BANK_TILES {
            return Some(plan);
        }
        self.tiles.truncate(old_length);
        let old_banks = (old_length / ChrRom::BANK_TILES) as u16;
        self.numbers.retain(|&(_, size), number| *number + size <= old_banks);
        None
    }

    /// Outer banks repeat some art, so equal banks are stored once.
    fn number(&mut self, bank: u16, size: u16, rom: &ChrRom) -> u16 {
        *self.numbers.entry((bank, size)).or_insert_with(|| {
            let length = usize::from(size) * ChrRom::BANK_TILES;
            let first = usize::from(bank / size) * length % rom.tiles().len();
            let wanted = &rom.tiles()[first..][..length];
            let index = self.tiles.chunks(length).position(|stored| stored == wanted);
            let index = index.unwrap_or_else(|| {
                self.tiles.resize(self.tiles.len().next_multiple_of(length), ChrTile::default());
                self.tiles.extend_from_slice(wanted);
                self.tiles.len() / length - 1
            });
            index as u16 * size
        })
    }
}
