//! Sprite memory, and the evaluation that picks each line's sprites.
//!
//! See <https://www.nesdev.org/wiki/PPU_sprite_evaluation>.

use std::iter;

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

use crate::nes::{HEIGHT, byte_grid};

/// The sprites that the PPU can hold for one line.
const SPRITES_PER_LINE: usize = 8;

bitflags! {
    /// A sprite's attribute byte.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct SpriteFlags: u8 {
        /// The two bits that choose a sprite palette.
        const PALETTE = 0x03;
        /// Shows only where the background is transparent.
        const BEHIND = 0x20;
        /// Mirrors left to right.
        const FLIP_X = 0x40;
        /// Mirrors top to bottom.
        const FLIP_Y = 0x80;
    }
}

impl SpriteFlags {
    /// The flags that choose sprite palette `n`, 0 to 3.
    pub const fn palette(n: u8) -> Self {
        Self::from_bits_retain(n & Self::PALETTE.bits())
    }

    /// The sprite palette that these flags choose.
    pub const fn palette_number(self) -> u8 {
        self.bits() & Self::PALETTE.bits()
    }
}

/// One entry of OAM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    /// The top line, minus 1.
    pub y: u8,
    /// For 8×16 sprites, bit 0 picks the pattern table and the rest the upper tile.
    pub tile: u8,
    /// Palette, priority and flips.
    pub flags: SpriteFlags,
    /// The left edge.
    pub x: u8,
}

impl Sprite {
    /// An unused entry, below the picture.
    pub const HIDDEN: Self = Self { y: 0xFF, tile: 0xFF, flags: SpriteFlags::empty(), x: 0xFF };

    /// Reads an entry in OAM layout.
    pub const fn from_bytes([y, tile, flags, x]: [u8; 4]) -> Self {
        Self { y, tile, flags: SpriteFlags::from_bits_truncate(flags), x }
    }

    /// The entry in OAM layout.
    pub const fn to_bytes(self) -> [u8; 4] {
        [self.y, self.tile, self.flags.bits(), self.x]
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Oam {
    #[serde(with = "byte_grid")]
    entries: [[u8; 4]; 64],
    pub address: u8,
    /// For each line, a bit for every sprite that evaluation on that line finds in range. It is
    /// worked out again as each frame begins.
    #[serde(skip, default = "no_sprites")]
    in_range: [u64; HEIGHT],
    /// Whether the last line's evaluation left a sprite with an even tile number behind. The
    /// pre-render line has no evaluation of its own, and fetches those leftovers.
    pub even_tile_left_over: bool,
    /// Whether a line shows all its sprites, which no real console does.
    #[serde(skip)]
    pub is_limit_lifted: bool,
}

impl Oam {
    pub fn read(&self) -> u8 {
        let address = usize::from(self.address);
        // Three bits of the attribute byte do not exist.
        Sprite::from_bytes(self.entries[address / 4]).to_bytes()[address % 4]
    }

    pub fn write(&mut self, value: u8) {
        self.entries.as_flattened_mut()[usize::from(self.address)] = value;
        self.address = self.address.wrapping_add(1);
    }

    /// 256 writes, which leave the address where it was.
    pub fn write_page(&mut self, page: &[u8; 256]) {
        let bytes = self.entries.as_flattened_mut();
        bytes.copy_from_slice(page);
        bytes.rotate_right(usize::from(self.address));
    }

    pub fn sprite(&self, number: usize) -> Sprite {
        Sprite::from_bytes(self.entries[number])
    }

    /// Sorts the sprites into lines. OAM cannot change during rendering, so once a frame is enough.
    pub fn sort_into_lines(&mut self, height: usize) {
        // Mark where each sprite starts and stops, then sweep down the picture.
        let mut edges = [0u64; 256 + 16];
        for (number, &[y, ..]) in self.entries.iter().enumerate() {
            edges[usize::from(y)] ^= 1 << number;
            edges[usize::from(y) + height] ^= 1 << number;
        }
        let mut current = 0;
        for (line, edge) in self.in_range.iter_mut().zip(edges) {
            current ^= edge;
            *line = current;
        }
    }

    /// The numbers of the sprites that show on `line`, frontmost first.
    pub fn shown_on(&self, line: usize) -> impl Iterator<Item = usize> + use<> {
        // Each line shows what was evaluated on the one above, so line 0 has no sprites.
        let found = line.checked_sub(1).map_or(0, |above| self.in_range[above]);
        set_bits(found).take(if self.is_limit_lifted { usize::MAX } else { SPRITES_PER_LINE })
    }

    /// The dot at which evaluation on `line` sets the overflow flag, if it does.
    pub fn overflow_dot(&self, line: usize, height: usize) -> Option<u32> {
        const EVALUATION_START: usize = 65;
        let eighth = set_bits(self.in_range[line]).nth(SPRITES_PER_LINE - 1)?;
        // The hardware's bug: from here on each miss also moves to the next byte of an entry, so
        // tile numbers, flags and X positions get mistaken for Y.
        let ninth = (eighth + 1..64).zip((0..4).cycle()).find_map(|(number, byte)| {
            let y = self.sprite(number).to_bytes()[byte];
            (line.wrapping_sub(usize::from(y)) < height).then_some(number)
        })?;
        // Two dots to examine an entry, and six more to copy one.
        Some((EVALUATION_START + 2 * ninth + 6 * SPRITES_PER_LINE + 1) as u32)
    }

    /// Notes what evaluation on the last line leaves behind.
    pub fn end_frame(&mut self) {
        self.even_tile_left_over = self.shown_on(HEIGHT).any(|n| self.sprite(n).tile & 1 == 0);
    }

    /// Whether an 8×16 sprite would be fetched from the first pattern table.
    pub fn uses_first_table(&self) -> bool {
        self.entries.iter().any(|&[y, tile, ..]| usize::from(y) < HEIGHT && tile & 1 == 0)
    }
}

impl Default for Oam {
    fn default() -> Self {
        Self {
            entries: [Sprite::HIDDEN.to_bytes(); 64],
            address: 0,
            in_range: no_sprites(),
            even_tile_left_over: false,
            is_limit_lifted: false,
        }
    }
}

fn no_sprites() -> [u64; HEIGHT] {
    [0; HEIGHT]
}

fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Eight sprites at Y = 100, and then `others` by number.
    fn full_line_and(others: &[(usize, [u8; 4])]) -> Oam {
        let mut oam = Oam::default();
        oam.entries[..8].fill([100, 1, 0, 0]);
        for &(number, entry) in others {
            oam.entries[number] = entry;
        }
        oam.sort_into_lines(16);
        oam
    }

    #[test]
    fn a_line_takes_the_first_eight_from_the_line_above() {
        let oam = full_line_and(&[(20, [101, 1, 0, 0])]);
        assert_eq!(oam.shown_on(100).count(), 0);
        assert!(oam.shown_on(116).eq(0..8));
        assert!(oam.shown_on(117).eq([20]));
    }

    #[test]
    fn the_overflow_flag_errs_both_ways() {
        let overflows = |other| full_line_and(&[other]).overflow_dot(100, 16).is_some();
        assert!(overflows((8, [100, 1, 0, 0])), "a true ninth sprite");
        assert!(!overflows((9, [100, 1, 0, 0])), "its tile number is read instead of its Y");
        assert!(overflows((9, [200, 100, 0, 0])), "a tile number passes for a Y");
    }
}
