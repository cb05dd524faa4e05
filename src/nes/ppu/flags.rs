//! The bits of the PPU's three flag registers. See <https://www.nesdev.org/wiki/PPU_registers>.

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

bitflags! {
    /// $2000. Its low two bits choose a nametable and live in the scroll registers.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Control: u8 {
        /// $2007 moves on by 32 instead of 1.
        const STEP_DOWN = 0x04;
        /// 8×8 sprites use the pattern table at $1000.
        const SPRITE_TABLE = 0x08;
        /// The background uses the pattern table at $1000.
        const BACKGROUND_TABLE = 0x10;
        /// Sprites are 8×16.
        const TALL_SPRITES = 0x20;
        /// Vertical blank interrupts the CPU.
        const NMI = 0x80;
    }

    /// $2001. With neither layer on, the PPU is in forced blank.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct Mask: u8 {
        /// Drops every colour's hue.
        const GREYSCALE = 0x01;
        /// Shows the background in the leftmost 8 pixels too.
        const BACKGROUND_LEFT = 0x02;
        /// Shows sprites in the leftmost 8 pixels too.
        const SPRITES_LEFT = 0x04;
        /// Shows the background.
        const BACKGROUND = 0x08;
        /// Shows sprites.
        const SPRITES = 0x10;
        /// Dims all but red.
        const EMPHASIS_RED = 0x20;
        /// Dims all but green.
        const EMPHASIS_GREEN = 0x40;
        /// Dims all but blue.
        const EMPHASIS_BLUE = 0x80;
    }

    /// $2002.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Status: u8 {
        /// A line seemed to have more than eight sprites.
        const SPRITE_OVERFLOW = 0x20;
        /// Sprite 0 has met an opaque background pixel.
        const SPRITE_ZERO_HIT = 0x40;
        /// Vertical blank has begun since the last read.
        const VBLANK = 0x80;
    }
}

impl Control {
    pub(super) fn sprite_height(self) -> usize {
        if self.contains(Self::TALL_SPRITES) { 16 } else { 8 }
    }

    /// The first tile of the table that `flag` chooses.
    pub(super) fn table(self, flag: Self) -> usize {
        if self.contains(flag) { 256 } else { 0 }
    }

    /// Whether A12 rises once a line, as the MMC3's counter needs.
    pub(super) fn clocks_scanline_counter(self) -> bool {
        !self.contains(Self::BACKGROUND_TABLE)
            && self.intersects(Self::SPRITE_TABLE | Self::TALL_SPRITES)
    }
}

impl Mask {
    /// Whether either layer is on, so that the PPU fetches.
    pub fn renders(self) -> bool {
        self.intersects(Self::BACKGROUND | Self::SPRITES)
    }

    /// The three emphasis bits, red lowest.
    pub fn emphasis(self) -> u8 {
        self.bits() >> 5
    }

    /// `colour` as it leaves the PPU.
    pub fn filter(self, colour: u8) -> u8 {
        if self.contains(Self::GREYSCALE) { colour & 0x30 } else { colour }
    }
}
