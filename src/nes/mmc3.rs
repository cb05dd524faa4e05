//! The MMC3 board: CHR banks, nametable mirroring and the scanline counter.
//!
//! PRG banks are not kept, because no 6502 runs here. See <https://www.nesdev.org/wiki/MMC3>.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::chr::{ChrRom, ChrTile, WideTile};
use super::outer_bank::OuterBank;
use super::register::*;

/// The address bits that the MMC3 decodes.
pub(super) const REGISTER_BITS: u16 = 0xE001;

#[derive(Clone)]
pub(super) struct Mmc3 {
    chr: Arc<ChrRom>,
    bank_select: u8,
    banks: [u8; 8],
    outer: OuterBank,
    /// The first tile in each KiB of the two pattern tables.
    windows: [usize; 8],
    horizontal_mirroring: bool,
    pub counter: ScanlineCounter,
}

/// The board without its ROM. Every value of it is valid.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Mmc3State {
    bank_select: u8,
    banks: [u8; 8],
    outer: OuterBank,
    horizontal_mirroring: bool,
    counter: ScanlineCounter,
}

impl Mmc3 {
    pub fn new(chr: Arc<ChrRom>) -> Self {
        let mut board = Self {
            chr,
            bank_select: 0,
            banks: [0, 2, 4, 5, 6, 7, 0, 1],
            outer: OuterBank::default(),
            windows: [0; 8],
            horizontal_mirroring: false,
            counter: ScanlineCounter::default(),
        };
        board.map_windows();
        board
    }

    pub fn write(&mut self, address: u16, value: u8) {
        if address < BANK_SELECT {
            if self.outer.write(address, value) {
                self.map_windows();
            }
            return;
        }
        match address & REGISTER_BITS {
            BANK_SELECT => {
                self.bank_select = value;
                self.map_windows();
            }
            BANK_DATA => {
                self.banks[usize::from(self.bank_select & 7)] = value;
                self.map_windows();
            }
            MIRRORING => self.horizontal_mirroring = value & 1 == 1,
            IRQ_LATCH => self.counter.latch = value,
            IRQ_RELOAD => self.counter.count = 0,
            IRQ_DISABLE => {
                self.counter.enabled = false;
                self.counter.pending = false;
            }
            IRQ_ENABLE => self.counter.enabled = true,
            _ => {}
        }
    }

    pub fn state(&self) -> Mmc3State {
        let Self { chr: _, windows: _, bank_select, banks, outer, horizontal_mirroring, counter } =
            self.clone();
        Mmc3State { bank_select, banks, outer, horizontal_mirroring, counter }
    }

    pub fn restore(&mut self, saved: Mmc3State) {
        self.bank_select = saved.bank_select;
        self.banks = saved.banks;
        self.outer = saved.outer;
        self.horizontal_mirroring = saved.horizontal_mirroring;
        self.counter = saved.counter;
        self.map_windows();
    }

    fn map_windows(&mut self) {
        let [left, right, a, b, c, d, ..] = self.banks;
        let banks = [left & !1, left | 1, right & !1, right | 1, a, b, c, d];
        let swap = if self.bank_select & 0x80 == 0 { 0 } else { 4 };
        // A small chip lacks the upper address lines, so large bank numbers wrap.
        let last_tile = self.chr.tiles().len() - 1;
        for (window, bank) in banks.into_iter().enumerate() {
            self.windows[window ^ swap] =
                (self.outer.chr_bank(bank) * ChrRom::BANK_TILES) & last_tile;
        }
    }

    pub fn chr(&self) -> &Arc<ChrRom> {
        &self.chr
    }

    /// The first tile in each KiB of the two pattern tables.
    pub fn windows(&self) -> [usize; 8] {
        self.windows
    }

    fn rom_tile(&self, tile: usize) -> usize {
        self.windows[tile / ChrRom::BANK_TILES % 8] + tile % ChrRom::BANK_TILES
    }

    /// One of the 512 tiles that are mapped now.
    pub fn tile(&self, tile: usize) -> &WideTile {
        &self.chr.wide_tiles()[self.rom_tile(tile)]
    }

    /// The byte at a PPU address below $2000.
    pub fn read_chr(&self, address: u16) -> u8 {
        let address = usize::from(address);
        let tile = self.chr.tiles()[self.rom_tile(address / ChrTile::BYTES)];
        tile.to_bytes()[address % ChrTile::BYTES]
    }

    /// Which of the console's two nametables answers at a PPU address.
    pub fn nametable_at(&self, address: u16) -> usize {
        usize::from(address >> if self.horizontal_mirroring { 11 } else { 10 } & 1)
    }
}

/// Counts rises of PPU address line A12, which come once a line when the background uses the
/// first pattern table and sprites the second.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct ScanlineCounter {
    latch: u8,
    count: u8,
    pub enabled: bool,
    pub pending: bool,
}

impl ScanlineCounter {
    pub fn clock(&mut self) {
        self.count = self.count.checked_sub(1).unwrap_or(self.latch);
        self.pending |= self.enabled && self.count == 0;
    }

    /// How many more clocks will raise the IRQ, if it is enabled.
    pub fn clocks_until_irq(&self) -> Option<u32> {
        self.enabled.then_some(match self.count {
            0 => u32::from(self.latch) + 1,
            count => u32::from(count),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A 16 KiB board on which every byte is the number of its bank.
    fn board() -> Mmc3 {
        let tile = |n| ChrTile::from_bytes([(n / ChrRom::BANK_TILES) as u8; 16]);
        Mmc3::new(Arc::new(ChrRom::new(&(0..1024).map(tile).collect::<Vec<_>>())))
    }

    fn mapped_banks(board: &Mmc3) -> [u8; 8] {
        std::array::from_fn(|window| board.read_chr(window as u16 * 0x400))
    }

    #[test]
    fn wide_windows_ignore_bit_0_and_large_banks_wrap() {
        let mut board = board();
        for (register, bank) in [(0, 9), (1, 2), (2, 15), (3, 16), (4, 17), (5, 5)] {
            board.write(BANK_SELECT, register);
            board.write(BANK_DATA, bank);
        }
        assert_eq!(mapped_banks(&board), [8, 9, 2, 3, 15, 0, 1, 5]);
        board.write(BANK_SELECT, 0x80);
        assert_eq!(mapped_banks(&board), [15, 0, 1, 5, 8, 9, 2, 3]);
    }

    #[test]
    fn the_counter_fires_when_it_predicted() {
        let mut board = board();
        board.write(IRQ_LATCH, 3);
        board.write(IRQ_RELOAD, 0);
        assert_eq!(board.counter.clocks_until_irq(), None);
        board.write(IRQ_ENABLE, 0);
        for remaining in (1..=4).rev() {
            assert!(!board.counter.pending);
            assert_eq!(board.counter.clocks_until_irq(), Some(remaining));
            board.counter.clock();
        }
        assert!(board.counter.pending);
        board.write(IRQ_DISABLE, 0);
        assert!(!board.counter.pending);
    }
}
