//! Colouring eight pixels at a time, one to each byte of a `u64`.

use super::Ppu;
use crate::nes::chr::WideTile;

/// Marks a pixel of the picture where the background is not transparent.
pub(super) const OPAQUE_BACKGROUND: u8 = 0x40;
/// Marks a pixel of the picture that a sprite has won, whether or not it shows there.
pub(super) const TAKEN_BY_SPRITE: u8 = 0x80;

/// `byte` in all eight pixels.
pub(super) const fn splat(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// $FF in each of `pixels` that has the one-bit `mark`, and 0 in the others.
pub(super) const fn marked(pixels: u64, mark: u8) -> u64 {
    ((pixels & splat(mark)) >> mark.trailing_zeros()) * 0xFF
}

/// One four-colour palette, stored as differences so that painting needs no branch or look-up.
#[derive(Clone, Copy)]
pub(super) struct WidePalette {
    zero: u64,
    if_low: u64,
    if_high: u64,
    if_both: u64,
}

impl WidePalette {
    #[inline]
    fn new([zero, one, two, three]: [u8; 4]) -> Self {
        Self {
            zero: splat(zero),
            if_low: splat(zero ^ one),
            if_high: splat(zero ^ two),
            if_both: splat(zero ^ one ^ two ^ three),
        }
    }

    /// The colours of a tile row, given its two widened planes.
    #[inline]
    pub fn paint(&self, low: u64, high: u64) -> u64 {
        self.zero ^ (low & self.if_low) ^ (high & (self.if_high ^ (low & self.if_both)))
    }

    /// The colours of all eight rows of `tile`.
    #[inline]
    pub fn paint_tile(&self, tile: &WideTile, rows: &mut [u64; 8]) {
        for (n, row) in rows.iter_mut().enumerate() {
            *row = self.paint(tile.low[n], tile.high[n]);
        }
    }
}

impl Ppu {
    /// The four palettes from entry `first`, with `mark` added to their opaque colours.
    #[inline]
    pub(super) fn wide_palettes(&self, first: usize, mark: u8) -> [WidePalette; 4] {
        let colour = |entry: usize| self.mask.filter(self.memory.palette[entry]);
        let widen = |palette: usize| {
            let opaque = |n| colour(first + 4 * palette + n) | mark;
            WidePalette::new([colour(0), opaque(1), opaque(2), opaque(3)])
        };
        [widen(0), widen(1), widen(2), widen(3)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_planes_choose_among_four_colours() {
        let painted = WidePalette::new([0x0F, 0x16, 0x27, 0x30]).paint(0xFF00_FF00, 0xFFFF_0000);
        assert_eq!(painted.to_le_bytes()[..4], [0x0F, 0x16, 0x27, 0x30]);
    }
}
