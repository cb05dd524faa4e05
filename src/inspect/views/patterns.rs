//! The pattern tables, and every bank of the CHR ROM.

use super::{Viewer, WHITE, dimmed, label};
use crate::inspect::{AnnotatedImage, Bitmap, Rgb};
use crate::nes::{ChrRom, ChrTile};

/// Pixels across a table of 16 tiles.
const SIDE: usize = 128;
const TABLE_TILES: usize = 256;
const GREYS: [Rgb; 4] = [[0; 3], [90; 3], [170; 3], [255; 3]];

/// How tiles are shown. They lie in squares of 256, as in a tile editor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patterns {
    /// The whole CHR ROM, instead of the 8 KiB mapped on the line.
    pub is_whole_rom: bool,
    /// 0 to 3 for the background's and 4 to 7 for the sprites', or greys.
    pub palette: Option<u8>,
    /// Whether each odd tile is under the even one before it, as in an 8×16 sprite.
    pub is_tall: bool,
    /// Dims the tiles that the frame does not show.
    pub dims_unused: bool,
    /// Labels each tile with its number, or each bank of the whole ROM.
    pub is_numbered: bool,
}

impl Patterns {
    fn tables_across(self) -> usize {
        if self.is_whole_rom { 4 } else { 2 }
    }

    /// The tile at a pixel, counted through the mapped tiles or the ROM.
    fn tile_at(self, x: usize, y: usize) -> usize {
        let table = y / SIDE * self.tables_across() + x / SIDE;
        let column = x / 8 % 16;
        let row = y / 8 % 16;
        let within =
            if self.is_tall { row / 2 * 32 + column * 2 + row % 2 } else { row * 16 + column };
        table * TABLE_TILES + within
    }
}

impl Viewer<'_> {
    /// The tiles, as `how` says.
    pub fn patterns(self, how: Patterns) -> AnnotatedImage {
        let used = how.dims_unused.then(|| self.capture.used_tiles());
        let colours = how.palette.map_or(GREYS, |palette| {
            [0, 1, 2, 3].map(|value| self.colour(if value == 0 { 0 } else { palette * 4 + value }))
        });
        let tiles = if how.is_whole_rom { self.rom_length() } else { 2 * TABLE_TILES };
        let rows = tiles.div_ceil(TABLE_TILES * how.tables_across()).max(1);
        let (width, height) = (how.tables_across() * SIDE, rows * SIDE);
        let mut image = AnnotatedImage::from(Bitmap::from_fn(width, height, |x, y| {
            let Some(tile) = self.rom_tile_at(how, x, y) else { return Bitmap::BACKGROUND };
            let colour = colours[usize::from(self.capture.tile_pixel(tile, x % 8, y % 8))];
            if used.as_ref().is_some_and(|used| !used[tile]) { dimmed(colour) } else { colour }
        }));
        image.grid([SIDE, SIDE / 4], WHITE);
        let [across, down] = if how.is_whole_rom { [SIDE, SIDE / 4] } else { [8, 8] };
        if how.is_numbered {
            image.grid([across, down], [90, 170, 255]);
        }
        let corners =
            (0..height).step_by(down).flat_map(|y| (0..width).step_by(across).map(move |x| (x, y)));
        for (x, y) in corners.filter(|&(x, y)| how.is_numbered && how.tile_at(x, y) < tiles) {
            let text = match how.tile_at(x, y) {
                tile if how.is_whole_rom => (tile / ChrRom::BANK_TILES).to_string(),
                tile => format!("{:02X}", tile % TABLE_TILES),
            };
            image.marks.push((label(x, y, text), [255, 225, 80]));
        }
        image
    }

    /// The addresses and origin of the tile at a pixel of [`Self::patterns`].
    pub fn describe_pattern(self, how: Patterns, x: usize, y: usize) -> Option<String> {
        let tile = how.tile_at(x, y);
        let art = self.capture.describe_tile(self.rom_tile_at(how, x, y)?);
        let number = tile % TABLE_TILES;
        let address = tile * ChrTile::BYTES;
        Some(if how.is_whole_rom {
            art
        } else {
            format!("Tile ${number:02X} at ${address:04X}\n{art}")
        })
    }

    /// The tiles of the ROM, without the padding at its end.
    fn rom_length(self) -> usize {
        self.capture.pack.rom.length(&self.capture.pack.chr)
    }

    fn rom_tile_at(self, how: Patterns, x: usize, y: usize) -> Option<usize> {
        match how.tile_at(x, y) {
            tile if how.is_whole_rom => (tile < self.rom_length()).then_some(tile),
            tile => Some(self.capture.rom_tile(self.line, tile)),
        }
    }
}
