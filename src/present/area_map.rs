//! The pause screen's picture of a Tiled map: what is in the way, the paths and the ways out.

use super::{Canvas, View};
use crate::content::art::{Icon, Terrain};
use crate::content::{CELL, Cell, Xy};

/// The most quarters of a tile that one cell is drawn across, so that a small room stays small.
const LARGEST_CELL: i32 = 2;

impl Canvas<'_> {
    /// Draws the whole map in the middle of a space of `width` by `height` tiles.
    pub(super) fn area_map(
        &mut self,
        view: &View,
        [left, top, width, height]: [usize; 4],
        blink: bool,
    ) {
        let def = view.def;
        let size = view.def.grid.pixels();
        let fitting =
            |pixels: i32, tiles: usize| (pixels + 2 * tiles as i32 - 1) / (2 * tiles as i32);
        let quarter = fitting(size.x, width).max(fitting(size.y, height)).max(CELL / LARGEST_CELL);
        let tiles = |pixels: i32| ((pixels + 2 * quarter - 1) / (2 * quarter)) as usize;
        let columns = tiles(size.x);
        let rows = tiles(size.y);
        let left = left + (width - columns) / 2;
        let top = top + (height - rows) / 2;

        let samples = |column: usize, row: usize| {
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| {
                let sample = Xy::new(column as i32 * 2 + x, row as i32 * 2 + y);
                def.grid.get((sample * quarter + Xy::new(quarter / 2, quarter / 2)).cell())
            })
        };
        let tiles = || (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
        // A path is ground of another colour than most of the ground.
        let mut counts = [0; 16];
        let ground = tiles().flat_map(|(column, row)| samples(column, row)).flatten();
        ground.filter(|it| it.terrain == Terrain::Floor).for_each(|it| counts[hue(view, it)] += 1);
        let plain = (0..counts.len()).max_by_key(|&hue| counts[hue]);
        for (column, row) in tiles() {
            let mut barred = 0;
            let mut paths = 0;
            for (index, cell) in samples(column, row).into_iter().enumerate() {
                match cell {
                    Some(cell) if cell.terrain != Terrain::Floor => barred |= 1 << index,
                    Some(cell) if Some(hue(view, cell)) != plain => paths |= 1 << index,
                    _ => {}
                }
            }
            let [red, gold] = self.pack.interface.quarters;
            let (tiles, filled) = if paths == 0 { (red, barred) } else { (gold, paths) };
            self.paged(left + column, top + row, tiles, filled);
        }

        let ways_out = def.portals.iter().map(|portal| (portal.area.centre(), Icon::MapStairs));
        let heroes =
            view.room.heroes.iter().filter(|_| !blink).map(|hero| (hero.at(), Icon::MapHere));
        for (at, icon) in ways_out.chain(heroes) {
            let tile =
                |pixel: i32, count: usize| ((pixel.max(0) / (2 * quarter)) as usize).min(count - 1);
            self.icon(left + tile(at.x, columns), top + tile(at.y, rows), icon);
        }
    }
}

/// The background palette entry that covers most of a cell.
fn hue(view: &View, cell: &Cell) -> usize {
    let tileset = &view.pack.tilesets[view.def.tileset];
    let metatile = tileset.metatiles[usize::from(cell.metatile)];
    let mut counts = [0; 4];
    for tile in metatile.tiles {
        let planes: [u64; 2] = bytemuck::cast(view.pack.chr[tileset.banks.index(tile)].to_bytes());
        for (colour, count) in counts.iter_mut().enumerate() {
            let plane =
                |bit: usize| if colour >> bit & 1 == 1 { planes[bit] } else { !planes[bit] };
            *count += (plane(0) & plane(1)).count_ones();
        }
    }
    usize::from(metatile.palette) * 4 + (0..4).max_by_key(|&colour| counts[colour]).unwrap_or(0)
}
