//! Tiles, and the cartridge ROM that holds them.

use std::array;

/// An 8×8 tile of 2-bit pixels, kept as in a `.chr` file: eight rows of the low plane, then eight
/// of the high, with bit 7 leftmost. The default is blank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ChrTile([u8; Self::BYTES]);

impl ChrTile {
    /// The size of one tile.
    pub const BYTES: usize = 16;

    /// Packs rows of pixels, top first. Only the low two bits of each count.
    pub fn from_pixels(pixels: &[[u8; 8]; 8]) -> Self {
        Self(array::from_fn(|byte| {
            let plane = byte / 8;
            let row = &pixels[byte % 8];
            row.iter().fold(0, |bits, pixel| bits << 1 | pixel >> plane & 1)
        }))
    }

    /// Rows of pixels from 0 to 3, top first.
    pub fn pixels(&self) -> [[u8; 8]; 8] {
        array::from_fn(|y| array::from_fn(|x| self.pixel(x, y)))
    }

    /// One pixel, from 0 to 3.
    pub fn pixel(&self, x: usize, y: usize) -> u8 {
        let bit = |byte: usize| self.0[byte] >> (7 - x) & 1;
        bit(y) | bit(y + 8) << 1
    }

    /// Takes a tile in `.chr` layout.
    pub const fn from_bytes(bytes: [u8; Self::BYTES]) -> Self {
        Self(bytes)
    }

    /// The tile in `.chr` layout.
    pub const fn to_bytes(self) -> [u8; Self::BYTES] {
        self.0
    }
}

/// A tile widened for drawing. Each bit of a plane becomes a byte of 0 or $FF, with the leftmost
/// pixel lowest, so one `u64` operation handles a row of eight pixels.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub(super) struct WideTile {
    pub low: [u64; 8],
    pub high: [u64; 8],
}

impl From<&ChrTile> for WideTile {
    fn from(tile: &ChrTile) -> Self {
        let widen = |bits: u8| u64::from_le_bytes(array::from_fn(|x| (bits >> (7 - x) & 1) * 0xFF));
        Self {
            low: array::from_fn(|y| widen(tile.0[y])),
            high: array::from_fn(|y| widen(tile.0[y + 8])),
        }
    }
}

/// The cartridge's pattern memory.
#[derive(Debug)]
pub struct ChrRom {
    tiles: Vec<ChrTile>,
    wide: Vec<WideTile>,
}

impl ChrRom {
    /// Tiles in a 1 KiB bank, the MMC3's unit.
    pub const BANK_TILES: usize = 1024 / ChrTile::BYTES;
    /// The 1 KiB banks that an MMC3 can address, which make one outer bank.
    pub const MMC3_BANKS: usize = 256;
    /// Outer banks in the largest chip.
    pub const OUTER_BANKS: usize = 8;
    /// The 2 MiB that the board holds.
    pub const MAX_TILES: usize = Self::OUTER_BANKS * Self::MMC3_BANKS * Self::BANK_TILES;

    /// Pads `tiles` with blanks to the size of a real chip: a power of two, 8 KiB or more.
    ///
    /// # Panics
    /// If there are more than [`Self::MAX_TILES`].
    pub fn new(tiles: &[ChrTile]) -> Self {
        assert!(tiles.len() <= Self::MAX_TILES, "{} tiles exceed 2 MiB of CHR", tiles.len());
        let mut tiles = tiles.to_vec();
        let padded = tiles.len().next_power_of_two().max(8 * Self::BANK_TILES);
        tiles.resize(padded, ChrTile::default());
        Self { wide: tiles.iter().map(WideTile::from).collect(), tiles }
    }

    /// Every tile, padding included.
    pub fn tiles(&self) -> &[ChrTile] {
        &self.tiles
    }

    pub(super) fn wide_tiles(&self) -> &[WideTile] {
        &self.wide
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn planes_are_low_then_high_with_bit_7_leftmost() {
        let mut pixels = [[0; 8]; 8];
        pixels[1] = [1, 2, 3, 0, 0, 0, 0, 2];
        let mut bytes = [0; 16];
        bytes[1] = 0b1010_0000;
        bytes[9] = 0b0110_0001;
        assert_eq!(ChrTile::from_pixels(&pixels).to_bytes(), bytes);
    }

    #[test]
    fn a_rom_is_padded_to_a_chip_size() {
        let padded = |count| ChrRom::new(&vec![ChrTile::default(); count]).tiles().len();
        assert_eq!([0, 512, 513].map(padded), [512, 512, 1024]);
    }

    proptest! {
        #[test]
        fn pixels_round_trip(bytes: [u8; 16]) {
            let tile = ChrTile::from_bytes(bytes);
            prop_assert_eq!(ChrTile::from_pixels(&tile.pixels()), tile);
        }
    }
}
