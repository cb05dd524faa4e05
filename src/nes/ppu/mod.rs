//! The 2C02 picture processor. This file holds the eight registers that the CPU sees.
//!
//! See <https://www.nesdev.org/wiki/PPU_registers>.

mod background;
mod flags;
mod hazards;
mod memory;
mod oam;
mod painter;
mod raster;
mod scroll;
mod sprites;
mod wide_palette;

pub use flags::{Control, Mask, Status};
pub use oam::{Sprite, SpriteFlags};

use serde::{Deserialize, Serialize};

use super::mmc3::Mmc3;
use super::picture::COLOUR_BITS;
use super::register::*;
use super::timing::{Beam, DOTS_PER_LINE};
use super::{LineState, Step};
use memory::{PALETTE_START, VideoMemory};
use oam::Oam;
use scroll::ScrollRegisters;

/// The address line that the MMC3 watches.
const A12: u16 = 0x1000;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Ppu {
    pub beam: Beam,
    pub memory: VideoMemory,
    oam: Oam,
    control: Control,
    mask: Mask,
    scroll: ScrollRegisters,
    odd_frame: bool,
    in_vblank: bool,
    /// When each flag rose, or will rise later on the current line.
    sprite_zero_hit: Option<Beam>,
    sprite_overflow: Option<Beam>,
    /// $2007 answers one read late, from here.
    read_buffer: u8,
    /// The last byte on the CPU's data lines, which fills in the bits that a read does not drive.
    open_bus: u8,
}

impl Ppu {
    pub fn write(&mut self, address: u16, value: u8, board: &mut Mmc3) {
        self.open_bus = value;
        match address {
            PPUCTRL => {
                self.control = Control::from_bits_truncate(value);
                self.scroll.write_control(value);
            }
            PPUMASK => self.mask = Mask::from_bits_retain(value),
            OAMADDR => self.oam.address = value,
            OAMDATA => self.oam.write(value),
            PPUSCROLL => self.scroll.write_scroll(value),
            PPUADDR => self.move_address(board, |scroll| scroll.write_address(value)),
            PPUDATA => {
                self.memory.write(self.scroll.v.on_bus(), value, board);
                self.step_address(board);
            }
            _ => {}
        }
    }

    pub fn read(&mut self, address: u16, board: &mut Mmc3) -> u8 {
        self.open_bus = match address {
            PPUSTATUS => self.read_status().bits() | self.open_bus & !Status::all().bits(),
            OAMDATA => self.oam.read(),
            PPUDATA => self.read_data(board),
            _ => self.open_bus,
        };
        self.open_bus
    }

    /// The 256 writes to $2004 that OAM DMA makes.
    pub fn write_oam_page(&mut self, page: &[u8; 256]) {
        self.oam.write_page(page);
        self.open_bus = page[255];
    }

    pub fn lift_sprite_limit(&mut self, is_lifted: bool) {
        self.oam.is_limit_lifted = is_lifted;
    }

    pub fn is_sprite_limit_lifted(&self) -> bool {
        self.oam.is_limit_lifted
    }

    /// The address that $2007 would access.
    pub fn video_address(&self) -> u16 {
        self.scroll.v.on_bus()
    }

    pub fn line_state(&self, banks: [u16; 8]) -> LineState {
        let v = self.scroll.v.0;
        let fine_x = self.scroll.fine_x;
        let palette = self.memory.palette;
        LineState { v, fine_x, control: self.control, mask: self.mask, banks, palette }
    }

    /// Whether it could be a PPU between two frames.
    pub fn is_valid(&self) -> bool {
        (Beam::FRAME_START..Beam::FRAME_START.plus(DOTS_PER_LINE)).contains(&self.beam)
            && self.memory.palette.iter().all(|&colour| colour <= COLOUR_BITS)
            && self.scroll.is_valid()
    }

    fn read_status(&mut self) -> Status {
        let has_risen = |flag: Option<Beam>| flag.is_some_and(|beam| beam <= self.beam);
        let mut status = Status::empty();
        status.set(Status::VBLANK, self.in_vblank);
        status.set(Status::SPRITE_ZERO_HIT, has_risen(self.sprite_zero_hit));
        status.set(Status::SPRITE_OVERFLOW, has_risen(self.sprite_overflow));
        self.in_vblank = false;
        self.scroll.second_write = false;
        status
    }

    fn read_data(&mut self, board: &mut Mmc3) -> u8 {
        let address = self.scroll.v.on_bus();
        let (value, buffered_address) = if address >= PALETTE_START {
            // The palette answers at once, while the buffer takes the nametable byte beneath it.
            let colour = self.mask.filter(self.memory.read(address, board));
            (colour | self.open_bus & !COLOUR_BITS, address & !A12)
        } else {
            (self.read_buffer, address)
        };
        self.read_buffer = self.memory.read(buffered_address, board);
        self.step_address(board);
        value
    }

    fn step_address(&mut self, board: &mut Mmc3) {
        let step =
            if self.control.contains(Control::STEP_DOWN) { Step::Down } else { Step::Across };
        self.move_address(board, |scroll| scroll.advance(step.stride()));
    }

    /// Outside rendering v drives the address lines, so changing it can clock the MMC3.
    fn move_address(&mut self, board: &mut Mmc3, change: impl FnOnce(&mut ScrollRegisters)) {
        let before = self.scroll.v.on_bus();
        change(&mut self.scroll);
        if !before & self.scroll.v.on_bus() & A12 != 0 && !self.is_fetching() {
            board.counter.clock();
        }
    }
}

impl Default for Ppu {
    fn default() -> Self {
        Self {
            beam: Beam::FRAME_START,
            memory: VideoMemory::default(),
            oam: Oam::default(),
            control: Control::empty(),
            mask: Mask::empty(),
            scroll: ScrollRegisters::default(),
            odd_frame: false,
            in_vblank: true,
            sprite_zero_hit: None,
            sprite_overflow: None,
            read_buffer: 0,
            open_bus: 0,
        }
    }
}
