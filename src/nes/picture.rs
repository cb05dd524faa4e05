//! One frame of the PPU's output.

use std::fmt;

use fearless_simd::{Level, dispatch};

use super::MasterPalette;

/// Pixels across.
pub const WIDTH: usize = 256;
/// Pixels down.
pub const HEIGHT: usize = 240;

/// Spare pixels on each side of a line, so a tile that hangs off an edge needs no clipping.
pub(super) const MARGIN: usize = 8;
/// The bits of a pixel that hold its colour. The PPU uses the other two to settle priority.
pub(super) const COLOUR_BITS: u8 = 0x3F;

/// One scanline, margins included.
#[derive(Clone)]
#[repr(C, align(8))]
pub(super) struct Line {
    pub pixels: [u8; MARGIN + WIDTH + MARGIN],
    pub emphasis: u8,
}

impl Line {
    fn visible(&self) -> &[u8] {
        &self.pixels[MARGIN..MARGIN + WIDTH]
    }

    fn index(&self, pixel: u8) -> u16 {
        u16::from(pixel & COLOUR_BITS) | u16::from(self.emphasis) << 6
    }
}

/// 256×240 palette indices, each `colour | emphasis << 6`. The default is black.
#[derive(Clone)]
pub struct Picture {
    pub(super) lines: Box<[Line; HEIGHT]>,
}

impl Picture {
    /// The index of one pixel.
    pub fn index(&self, x: usize, y: usize) -> u16 {
        let line = &self.lines[y];
        line.index(line.visible()[x])
    }

    /// Every index, row by row from the top left.
    pub fn indices(&self) -> impl Iterator<Item = u16> + '_ {
        self.lines.iter().flat_map(|line| line.visible().iter().map(|&pixel| line.index(pixel)))
    }

    /// Writes red, green, blue and alpha bytes for every pixel.
    ///
    /// # Panics
    /// If `out` is not `WIDTH * HEIGHT * 4` bytes long.
    pub fn to_rgba(&self, palette: &MasterPalette, out: &mut [u8]) {
        assert_eq!(out.len(), WIDTH * HEIGHT * 4, "an RGBA frame has four bytes a pixel");
        let (rows, _) = out.as_chunks_mut::<{ WIDTH * 4 }>();
        dispatch!(Level::new(), simd => for (line, row) in self.lines.iter().zip(rows) {
            palette.paint(simd, line.visible(), line.emphasis, row);
        });
    }
}

impl Default for Picture {
    fn default() -> Self {
        const BLACK: Line = Line { pixels: [0x0F; MARGIN + WIDTH + MARGIN], emphasis: 0 };
        Self { lines: Box::new([BLACK; HEIGHT]) }
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.lines.iter().zip(other.lines.iter()).all(|(ours, theirs)| {
            let pairs = ours.visible().iter().zip(theirs.visible());
            let differing = pairs.fold(0, |bits, (a, b)| bits | a ^ b);
            ours.emphasis == theirs.emphasis && differing & COLOUR_BITS == 0
        })
    }
}

impl Eq for Picture {}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").finish_non_exhaustive()
    }
}
