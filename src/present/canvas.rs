//! Text and icons on a grid of 8×8 tiles: the status bar, or a whole page.

use std::fmt::{self, Display, Write};

use super::field::RING_ROWS;
use super::vram::{ROWS, Vram};
use super::world_map::MapHero;
use crate::content::Pack;
use crate::content::art::{Emblem, Icon, PagedTiles, Screen};
use crate::nes::Scroll;

/// Somewhere to write. It starts blank each frame, and whatever falls outside it is left out.
pub struct Canvas<'a> {
    pub pack: &'a Pack,
    vram: &'a mut Vram,
    is_bar: bool,
    /// There is one while some rows hold tiles of the world map's banks.
    pub(super) map_hero: Option<MapHero>,
}

impl<'a> Canvas<'a> {
    /// Tiles across.
    pub const COLUMNS: usize = 32;
    const BAR_ROWS: usize = 6;

    pub(super) fn of_bar(vram: &'a mut Vram, pack: &'a Pack) -> Self {
        Self { pack, vram, is_bar: true, map_hero: None }.cleared()
    }

    pub(super) fn of_page(vram: &'a mut Vram, pack: &'a Pack) -> Self {
        Self { pack, vram, is_bar: false, map_hero: None }.cleared()
    }

    fn cleared(mut self) -> Self {
        let rows = if self.is_bar { Self::BAR_ROWS } else { ROWS };
        (0..rows).for_each(|row| self.clear_row(row));
        self
    }

    /// Blanks a row, and has it sent first. The bar has two more than are cleared for it.
    pub(super) fn clear_row(&mut self, row: usize) {
        let Some((left, row)) = locate(self.is_bar, row) else { return };
        self.vram.row(row)[left..][..Self::COLUMNS].fill(0);
        self.vram.show(row, left, Self::COLUMNS);
        for cell in (0..Self::COLUMNS / 2).filter(|_| row % 2 == 0) {
            self.vram.set_palette(left / 2 + cell, row / 2, 0);
        }
    }

    /// The scroll that shows the top of a row of the bar.
    pub(super) fn scroll_to_bar_row(row: usize) -> Scroll {
        let (left, row) = locate(true, row).unwrap_or_default();
        Scroll { x: left as u16 * 8, y: row as u8 * 8 }
    }

    /// Draws `screen` from the top.
    pub(super) fn backdrop(&mut self, screen: &Screen) {
        for (row, tiles) in screen.rows.iter().enumerate() {
            self.vram.row(row)[..Self::COLUMNS].copy_from_slice(tiles);
        }
        self.set_palettes(0, &screen.attributes);
    }

    /// Sets the palettes of whole rows of 16×16 cells, from the row `top` of those down.
    pub(super) fn set_palettes(&mut self, top: usize, attributes: &[[u8; 16]]) {
        for (row, palettes) in (top..).zip(attributes) {
            (0..)
                .zip(palettes)
                .for_each(|(cell, &palette)| self.vram.set_palette(cell, row, palette));
        }
    }

    /// Sets one tile by its number in the interface's banks.
    pub fn tile(&mut self, column: usize, row: usize, tile: u8) {
        if let Some((left, row)) = locate(self.is_bar, row).filter(|_| column < Self::COLUMNS) {
            self.vram.row(row)[left + column] = tile;
        }
    }

    pub fn icon(&mut self, column: usize, row: usize, icon: Icon) {
        self.tile(column, row, self.pack.interface.icon(icon));
    }

    /// Draws a 16×16 picture.
    pub fn emblem(&mut self, column: usize, row: usize, emblem: Emblem) {
        (0..4).for_each(|index| self.paged(column + index % 2, row + index / 2, emblem, index));
    }

    /// Draws one of `tiles`. A row of a page, or the whole bar, can show two pages of them.
    pub(super) fn paged<const N: usize>(
        &mut self,
        column: usize,
        row: usize,
        PagedTiles { page, tiles }: PagedTiles<N>,
        index: usize,
    ) {
        let band = if self.is_bar { 0 } else { row };
        if let Some(slot) = page.map_or(Some(0), |page| self.vram.pages.claim(band, page)) {
            self.tile(column, row, self.pack.interface.in_slot(tiles[index], slot));
        }
    }

    /// Writes on one row, and returns the column after the last character.
    pub fn text(&mut self, column: usize, row: usize, text: impl Display) -> usize {
        let mut column = column;
        for_each_char(text, |character| {
            let font = &self.pack.interface;
            self.tile(column, row, font.glyph(character).or(font.glyph('?')).unwrap_or(0));
            column += 1;
        });
        column
    }

    /// Writes in the middle of a row, and returns the column of the first character.
    pub fn centred(&mut self, row: usize, text: impl Display) -> usize {
        let mut length = 0;
        for_each_char(&text, |_| length += 1);
        let column = Self::COLUMNS.saturating_sub(length) / 2;
        self.text(column, row, text);
        column
    }

    /// Draws an ornamental line across the text area, with `title` let into it.
    pub fn heading(&mut self, row: usize, title: &str) {
        (2..Self::COLUMNS - 2).for_each(|column| self.icon(column, row, Icon::Rule));
        if !title.is_empty() {
            self.centred(row, format_args!(" {title} "));
        }
    }

    /// Draws a frame whose outer edge is `width` by `height` tiles.
    pub fn frame(&mut self, left: usize, top: usize, width: usize, height: usize) {
        let right = left + width - 1;
        let bottom = top + height - 1;
        for column in left..right {
            self.icon(column, top, Icon::FrameNorth);
            self.icon(column, bottom, Icon::FrameSouth);
        }
        for row in top..bottom {
            self.icon(left, row, Icon::FrameWest);
            self.icon(right, row, Icon::FrameEast);
        }
        self.icon(left, top, Icon::FrameNorthWest);
        self.icon(right, top, Icon::FrameNorthEast);
        self.icon(left, bottom, Icon::FrameSouthWest);
        self.icon(right, bottom, Icon::FrameSouthEast);
    }
}

/// The first column and the row, in the nametables, of one row of a canvas.
fn locate(is_bar: bool, row: usize) -> Option<(usize, usize)> {
    const SPARE_ROWS: usize = ROWS - RING_ROWS;
    if is_bar {
        let place = (row / SPARE_ROWS * Canvas::COLUMNS, RING_ROWS + row % SPARE_ROWS);
        (row < 2 * SPARE_ROWS).then_some(place)
    } else {
        (row < ROWS).then_some((0, row))
    }
}

/// Formats without building a string, so that drawing allocates nothing.
fn for_each_char(text: impl Display, visit: impl FnMut(char)) {
    struct Visitor<F>(F);

    impl<F: FnMut(char)> Write for Visitor<F> {
        fn write_str(&mut self, part: &str) -> fmt::Result {
            part.chars().for_each(&mut self.0);
            Ok(())
        }
    }

    write!(Visitor(visit), "{text}").expect("visiting cannot fail");
}
