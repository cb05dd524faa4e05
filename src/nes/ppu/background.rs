//! Drawing the background. See <https://www.nesdev.org/wiki/PPU_nametables>.

use fearless_simd::{Level, dispatch};

use super::memory::PALETTE_START;
use super::scroll::VideoAddress;
use super::wide_palette::WidePalette;
use super::{Control, Mask, Ppu};
use crate::nes::WIDTH;
use crate::nes::chr::WideTile;
use crate::nes::mmc3::Mmc3;
use crate::nes::picture::{Line, MARGIN};

/// Where the attribute table starts within a nametable.
const ATTRIBUTES: usize = 960;
/// Tiles that a line can touch: one more than fit, for when it is scrolled by part of a tile.
pub(super) const TILES_ACROSS: usize = WIDTH / 8 + 1;

/// A row of tiles in colour.
pub(super) type PaintedRow = [[u64; 8]; TILES_ACROSS];

/// One row of tiles, 64 wide: across the nametable that a line starts in, then its neighbour.
struct TileRow<'a> {
    names: [&'a [u8; 32]; 2],
    attributes: [&'a [u8; 8]; 2],
    /// 4 in the lower half of an attribute byte's 4×4 tiles, and 0 in the upper.
    attribute_shift: usize,
    first_tile: usize,
    board: &'a Mmc3,
}

impl<'a> TileRow<'a> {
    /// The pattern and palette number of one tile.
    #[inline]
    fn fetch(&self, column: usize) -> (&'a WideTile, usize) {
        let side = column / 32 % 2;
        let column = column % 32;
        let name = usize::from(self.names[side][column]);
        let palette =
            self.attributes[side][column / 4] >> (self.attribute_shift + (column & 2)) & 3;
        (self.board.tile(self.first_tile + name), usize::from(palette))
    }

    /// Colours whole tiles, whatever part of them will show, because that vectorises.
    #[inline(always)]
    fn paint(&self, first_column: usize, palettes: &[WidePalette; 4], painted: &mut PaintedRow) {
        for (column, rows) in (first_column..).zip(painted) {
            let (tile, palette) = self.fetch(column);
            palettes[palette].paint_tile(tile, rows);
        }
    }
}

impl Ppu {
    /// Draws `lines`, which all lie in one row of tiles, starting from `origin`.
    pub(super) fn draw_background(
        &self,
        origin: VideoAddress,
        lines: &mut [Line],
        palettes: &[WidePalette; 4],
        scratch: &mut PaintedRow,
        board: &Mmc3,
    ) {
        let hidden = if !self.mask.contains(Mask::BACKGROUND) {
            WIDTH
        } else {
            // Compiled once for each width of vector, and chosen at run time.
            dispatch!(Level::new(), _ => {
                self.tile_row(origin, board).paint(origin.coarse_x(), palettes, scratch);
                self.copy_rows(scratch, origin.fine_y(), lines);
            });
            if self.mask.contains(Mask::BACKGROUND_LEFT) { 0 } else { 8 }
        };
        let backdrop = self.backdrop();
        for line in lines {
            if hidden > 0 {
                line.pixels[MARGIN..MARGIN + hidden].fill(backdrop);
            }
            line.emphasis = self.mask.emphasis();
        }
    }

    /// Copies one row of every tile to each line, starting from `first_row`.
    #[inline(always)]
    fn copy_rows(&self, painted: &PaintedRow, first_row: usize, lines: &mut [Line]) {
        let left = MARGIN - usize::from(self.scroll.fine_x & 7);
        for (line, row) in lines.iter_mut().zip(first_row..8) {
            let (places, _) = line.pixels[left..left + 8 * TILES_ACROSS].as_chunks_mut();
            for (place, tile) in places.iter_mut().zip(painted) {
                *place = tile[row].to_le_bytes();
            }
        }
    }

    #[inline]
    fn tile_row<'a>(&'a self, origin: VideoAddress, board: &'a Mmc3) -> TileRow<'a> {
        let nametable = |at: VideoAddress| &self.memory.nametables[board.nametable_at(at.on_bus())];
        let first = nametable(origin);
        let second = nametable(origin.tiles_right(32));
        let row = origin.coarse_y();
        let names = |nametable: &'a [u8; 1024]| &nametable.as_chunks().0[row];
        let attributes =
            |nametable: &'a [u8; 1024]| &nametable[ATTRIBUTES..].as_chunks().0[row / 4];
        TileRow {
            names: [names(first), names(second)],
            attributes: [attributes(first), attributes(second)],
            attribute_shift: (row & 2) * 2,
            first_tile: self.control.table(Control::BACKGROUND_TABLE),
            board,
        }
    }

    /// $FF for each opaque pixel among the eight from `x` on the line about to be drawn.
    pub(super) fn background_opacity(&self, x: usize, board: &Mmc3) -> u64 {
        let origin = self.scroll.v;
        let x = x + usize::from(self.scroll.fine_x);
        let tile_row = self.tile_row(origin, board);
        let opacity = |n| {
            let (tile, _) = tile_row.fetch(origin.coarse_x() + n);
            u128::from(tile.low[origin.fine_y()] | tile.high[origin.fine_y()])
        };
        ((opacity(x / 8) | opacity(x / 8 + 1) << 64) >> (x % 8 * 8)) as u64
    }

    /// The colour behind everything. In forced blank, an address inside the palette shows itself.
    fn backdrop(&self) -> u8 {
        let address = self.scroll.v.on_bus();
        let shows_address = !self.mask.renders() && address >= PALETTE_START;
        let entry = if shows_address { usize::from(address) % 32 } else { 0 };
        self.mask.filter(self.memory.palette[entry])
    }
}
