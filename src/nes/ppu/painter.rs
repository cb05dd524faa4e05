//! Gathers the lines of a span into strips, and draws each strip in one go.

use super::Ppu;
use super::background::{PaintedRow, TILES_ACROSS};
use super::scroll::VideoAddress;
use super::wide_palette::{OPAQUE_BACKGROUND, WidePalette};
use crate::nes::Picture;
use crate::nes::mmc3::Mmc3;

/// The first sprite palette's entry in palette RAM.
const SPRITE_PALETTES: usize = 16;

/// Draws lines during which no register changes.
pub(super) struct Painter {
    background_palettes: [WidePalette; 4],
    sprite_palettes: [WidePalette; 4],
    scratch: PaintedRow,
    /// The strip: neighbouring lines within one row of tiles, not yet drawn.
    origin: VideoAddress,
    top: usize,
    height: usize,
}

impl Painter {
    /// A painter whose first line, `top`, is about to begin.
    pub fn new(top: usize, ppu: &Ppu) -> Self {
        Self {
            background_palettes: ppu.wide_palettes(0, OPAQUE_BACKGROUND),
            sprite_palettes: ppu.wide_palettes(SPRITE_PALETTES, 0),
            scratch: [[0; 8]; TILES_ACROSS],
            origin: ppu.scroll.v,
            top,
            height: 0,
        }
    }

    /// Takes the line that is about to begin.
    pub fn add_line(&mut self, ppu: &Ppu, board: &Mmc3, picture: &mut Picture) {
        if !self.origin.is_rows_above(self.height, ppu.scroll.v) {
            self.draw_strip(ppu, board, picture);
            self.origin = ppu.scroll.v;
            self.top += self.height;
            self.height = 0;
        }
        self.height += 1;
    }

    /// Draws the lines taken since the last strip.
    pub fn draw_strip(&mut self, ppu: &Ppu, board: &Mmc3, picture: &mut Picture) {
        let lines = &mut picture.lines[self.top..self.top + self.height];
        ppu.draw_background(
            self.origin,
            lines,
            &self.background_palettes,
            &mut self.scratch,
            board,
        );
        ppu.draw_sprites(self.top, lines, &self.sprite_palettes, board);
    }
}
