//! Turns recorded frames into an iNES ROM, which repeats their register writes on any emulator.
//!
//! | Program ROM | Holds |
//! |---|---|
//! | From the first bank | The recording, as patches to the player's RAM |
//! | The last but one, at $C000 | DMC samples |
//! | The last, at $E000 | The player, assembled from `player.s` |

mod assembler;
mod lead_in;
mod opcodes;
mod patches;
mod player;

use std::sync::Arc;

pub use lead_in::LEAD_IN_FRAMES;

use crate::nes::apu::SampleRom;
use crate::nes::{ChrRom, ChrTile, Console, FramePlan};
use patches::PatchStream;

/// One bank of program ROM.
const BANK_BYTES: usize = 8 << 10;
/// The 512 KiB that an MMC3 can address.
const MAX_BANKS: usize = 64;
/// The samples and the player.
const FIXED_BANKS: usize = 2;
const MMC3_MAPPER: u8 = 4;

/// The program ROM has no room for another frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cartridge's 512 KiB hold only the first {frames} of these frames")]
pub struct Full {
    /// The frames that fit.
    pub frames: usize,
}

/// A cartridge being recorded.
pub struct Cartridge {
    chr: Arc<ChrRom>,
    samples: SampleRom,
    stream: PatchStream,
    /// Frames in the stream, lead-in included.
    length: usize,
}

impl Cartridge {
    /// Starts a recording from the present state of `console`, which may be in mid-play.
    pub fn starting_from(console: &Console) -> Self {
        let mut cartridge = Self {
            chr: console.chr().clone(),
            samples: console.samples().clone(),
            stream: PatchStream::new(),
            length: 0,
        };
        for plan in lead_in::plans(console) {
            cartridge.record(&plan).expect("the lead-in fits in one bank");
        }
        cartridge
    }

    /// Adds the next frame. A refusal leaves the cartridge as it was.
    pub fn record(&mut self, plan: &FramePlan) -> Result<(), Full> {
        if !self.stream.try_push(&player::ram_for(plan, self.length), MAX_BANKS - FIXED_BANKS) {
            return Err(Full { frames: self.length - LEAD_IN_FRAMES });
        }
        self.length += 1;
        Ok(())
    }

    /// The bytes of a `.nes` file. See <https://www.nesdev.org/wiki/INES>.
    pub fn to_ines(&self) -> Vec<u8> {
        let mut program = self.stream.looped();
        let banks = (program.len().div_ceil(BANK_BYTES) + FIXED_BANKS).next_power_of_two();
        program.resize((banks - FIXED_BANKS) * BANK_BYTES, 0);
        program.extend(self.samples.bytes());
        program.resize((banks - 1) * BANK_BYTES, 0);
        program.extend(player::code());
        let chr: Vec<u8> = self.chr.tiles().iter().copied().flat_map(ChrTile::to_bytes).collect();

        const VERTICAL_MIRRORING: u8 = 1;
        let mut header = *b"NES\x1A\0\0\0\0\0\0\0\0\0\0\0\0";
        header[4] = (program.len() / (16 << 10)) as u8;
        header[5] = (chr.len() / (8 << 10)) as u8;
        header[6] = MMC3_MAPPER << 4 | VERTICAL_MIRRORING;
        [&header[..], &program, &chr].concat()
    }
}
