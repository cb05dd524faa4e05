//! The PPU's address space. See <https://www.nesdev.org/wiki/PPU_memory_map>.

use serde::{Deserialize, Serialize};

use crate::nes::byte_grid;
use crate::nes::mmc3::Mmc3;
use crate::nes::picture::COLOUR_BITS;

const NAMETABLE_START: u16 = 0x2000;
pub(super) const PALETTE_START: u16 = 0x3F00;

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::nes) struct VideoMemory {
    #[serde(with = "byte_grid")]
    pub nametables: [[u8; 1024]; 2],
    /// Shared entries are stored in both their places.
    pub palette: [u8; 32],
}

impl VideoMemory {
    pub(super) fn read(&self, address: u16, board: &Mmc3) -> u8 {
        let offset = usize::from(address);
        match address {
            ..NAMETABLE_START => board.read_chr(address),
            NAMETABLE_START..PALETTE_START => {
                self.nametables[board.nametable_at(address)][offset % 1024]
            }
            PALETTE_START.. => self.palette[offset % 32],
        }
    }

    pub(super) fn write(&mut self, address: u16, value: u8, board: &Mmc3) {
        let offset = usize::from(address);
        match address {
            ..NAMETABLE_START => {} // ROM
            NAMETABLE_START..PALETTE_START => {
                self.nametables[board.nametable_at(address)][offset % 1024] = value;
            }
            PALETTE_START.. => {
                self.palette[offset % 32] = value & COLOUR_BITS;
                // Each sprite palette shares its first entry with a background palette.
                if offset % 4 == 0 {
                    self.palette[(offset % 32) ^ 16] = value & COLOUR_BITS;
                }
            }
        }
    }
}

impl Default for VideoMemory {
    /// A console powers on with arbitrary contents; this one is blank and black.
    fn default() -> Self {
        Self { nametables: [[0; 1024]; 2], palette: [0x0F; 32] }
    }
}
