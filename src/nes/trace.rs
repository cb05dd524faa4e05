//! A record of one frame as the chips saw it, for those who want to look inside.

use super::apu::Scopes;
use super::timing::Beam;
use super::{ChrRom, Console, Control, HEIGHT, Mask, Picture};

/// One load or store on the bus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    /// CPU cycles since vertical blank began. For OAM DMA, this is its end.
    pub cycle: u32,
    pub beam: Beam,
    pub address: u16,
    /// What was stored. Loads and OAM DMA have none.
    pub value: Option<u8>,
    /// The PPU's own address just before, which is where a write to $2007 goes.
    pub video_address: u16,
}

/// All that decides a scanline besides nametables and OAM, as the line begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineState {
    /// The scroll register v, as `yyy NN YYYYY XXXXX`.
    pub v: u16,
    pub fine_x: u8,
    pub control: Control,
    pub mask: Mask,
    /// The CHR bank in each KiB of the two pattern tables.
    pub banks: [u16; 8],
    pub palette: [u8; 32],
}

/// What [`Console::trace_frame`] saw.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// In order of time.
    pub accesses: Vec<Access>,
    /// One for each visible line.
    pub lines: Vec<LineState>,
    pub scopes: Scopes,
    /// The cycle of the last access that had to fall in vertical blank.
    pub vblank_cycles: u32,
}

impl Trace {
    /// Runs the PPU to the start of each line that is within `dots`, and returns the dots left.
    pub(super) fn run_lines(
        &mut self,
        mut dots: u32,
        console: &mut Console,
        mut picture: Option<&mut Picture>,
    ) -> u32 {
        let Console { ppu, board, .. } = console;
        for line in self.lines.len()..HEIGHT {
            let until = ppu.dots_until(Beam::at(line as u32, 1));
            let Some(left) = dots.checked_sub(until) else { break };
            ppu.run(until, board, picture.as_deref_mut());
            let banks = board.windows().map(|tile| (tile / ChrRom::BANK_TILES) as u16);
            self.lines.push(ppu.line_state(banks));
            dots = left;
        }
        dots
    }
}
