//! Turns recorded frames into an iNES ROM, which repeats their register writes on any emulator.
//!
//! | Program ROM | Holds |
//! |---|---|
//! | From the first bank | The recording, as patches to the player's RAM |
//! | The last but one, at $C000 | DMC samples |
//! | The last, at $E000 | The player, assembled from `player.s` |
//!
//! The board is a plain MMC3 unless the recording shows more than 256 KiB of CHR.

mod assembler;
mod lead_in;
mod opcodes;
mod patches;
mod plain_chr;
mod player;

use std::sync::Arc;

pub use lead_in::LEAD_IN_FRAMES;

use crate::nes::apu::SampleRom;
use crate::nes::{ChrRom, ChrTile, Console, FramePlan};
use patches::PatchStream;
use plain_chr::PlainChr;

/// One bank of program ROM.
const BANK_BYTES: usize = 8 << 10;
/// The 512 KiB that an MMC3 can address.
const MAX_BANKS: usize = 64;
/// The samples and the player.
const FIXED_BANKS: usize = 2;
const MMC3_MAPPER: u8 = 4;
const GA23C_MAPPER: u8 = 45;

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
    /// While the frames so far show no more of a large ROM than a plain MMC3 holds: those banks,
    /// and the frames as they were given, in case a later one needs the whole ROM.
    excerpt: Option<(PlainChr, Vec<FramePlan>)>,
}

impl Cartridge {
    /// Starts a recording from the present state of `console`, which may be in mid-play.
    pub fn starting_from(console: &Console) -> Self {
        let mut cartridge = Self {
            chr: console.chr().clone(),
            samples: console.samples().clone(),
            stream: PatchStream::new(),
            length: 0,
            excerpt: needs_outer_bank(console.chr()).then(Default::default),
        };
        for plan in lead_in::plans(console) {
            cartridge.record(&plan).expect("the lead-in fits in one bank");
        }
        cartridge
    }

    /// Adds the next frame. A refusal leaves the recording as it was.
    pub fn record(&mut self, plan: &FramePlan) -> Result<(), Full> {
        let full = Full { frames: self.length.saturating_sub(LEAD_IN_FRAMES) };
        let push = |stream: &mut PatchStream, plan: &FramePlan, number: usize| {
            let fits = stream.try_push(&player::ram_for(plan, number), MAX_BANKS - FIXED_BANKS);
            fits.then_some(()).ok_or(full)
        };
        match &mut self.excerpt {
            None => push(&mut self.stream, plan, self.length)?,
            Some((chr, plans)) => match chr.adopt(plan, &self.chr) {
                Some(renumbered) => {
                    push(&mut self.stream, &renumbered, self.length)?;
                    plans.push(plan.clone());
                }
                None => {
                    let mut stream = PatchStream::new();
                    for (number, plan) in plans.iter().chain([plan]).enumerate() {
                        push(&mut stream, plan, number)?;
                    }
                    self.stream = stream;
                    self.excerpt = None;
                }
            },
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
        let excerpt = self.excerpt.as_ref().map(|(chr, _)| ChrRom::new(&chr.tiles));
        let rom = excerpt.as_ref().unwrap_or(&self.chr);
        let mapper = if needs_outer_bank(rom) { GA23C_MAPPER } else { MMC3_MAPPER };
        let chr: Vec<u8> = rom.tiles().iter().copied().flat_map(ChrTile::to_bytes).collect();

        const VERTICAL_MIRRORING: u8 = 1;
        const NES_2: u8 = 8;
        let mut header = *b"NES\x1A\0\0\0\0\0\0\0\0\0\0\0\0";
        header[4] = (program.len() / (16 << 10)) as u8;
        let [chr_low, chr_high] = ((chr.len() / (8 << 10)) as u16).to_le_bytes();
        header[5] = chr_low;
        header[6] = mapper << 4 | VERTICAL_MIRRORING;
        // Only NES 2.0 can state 2 MiB of CHR.
        header[7] = mapper & 0xF0 | if chr_high > 0 { NES_2 } else { 0 };
        header[9] = chr_high << 4;
        [&header[..], &program, &chr].concat()
    }
}

fn needs_outer_bank(rom: &ChrRom) -> bool {
    rom.tiles().len() > ChrRom::MMC3_BANKS * ChrRom::BANK_TILES
}
