//! Paints the room into a 512×208 ring of the nametables, which serves both the slide between
//! rooms and the free camera.

use super::View;
use super::darkness::Light;
use super::scenery::{LargeActor, MovedBand, RING_CELLS, Scenery};
use super::vram::{COLUMNS, Vram};
use crate::content::art::{Metatile, Tileset};
use crate::content::{CELL, CellPos, Dir, DoorSide, ROOM_PIXELS, Rect, Xy};
use crate::nes::Scroll;
use crate::sim::SlidingBlock;

/// Rows of tiles in the ring: two more than the field is high. The rest hold the status bar.
pub(super) const RING_ROWS: usize = 26;
pub(super) const RING_LINES: i32 = RING_ROWS as i32 * TILE;
const TILE: i32 = 8;
/// Columns are painted this many pixels ahead. Rows cannot be, since the ring has none to spare.
const LOOK_AHEAD: i32 = 2 * CELL;

struct Painter<'a> {
    vram: &'a mut Vram,
    view: &'a View<'a>,
    /// The tile of the ring at which the room begins, before wrapping.
    origin: Xy,
    /// The room's rows of tiles that are on the screen.
    rows: std::ops::Range<i32>,
}

/// Paints what is on and beside the screen, and returns the scroll that shows `corner`.
pub(super) fn paint(
    vram: &mut Vram,
    view: &View,
    corner: Xy,
    light: &Light,
    scenery: &Scenery,
    is_sliding: bool,
) -> Scroll {
    let at = view.def.at;
    let origin = Xy::new(i32::from(at.x) * ROOM_PIXELS.x, i32::from(at.y) * ROOM_PIXELS.y);
    let rows = corner.y.div_euclid(TILE)..(corner.y + ROOM_PIXELS.y - 1).div_euclid(TILE) + 1;
    let mut painter =
        Painter { vram, view, origin: Xy::new(origin.x / TILE, origin.y / TILE), rows };

    let tileset = &view.pack.tilesets[view.def.tileset];
    let area =
        Rect::new(corner.x - LOOK_AHEAD, corner.y, ROOM_PIXELS.x + 2 * LOOK_AHEAD, ROOM_PIXELS.y);
    painter.cells(tileset, area, is_sliding);
    painter.doors(tileset, area);
    painter.sliding_block(tileset, area);
    if !light.is_everywhere() {
        painter.darken(tileset, area, light);
    }
    scenery.bands.iter().for_each(|band| painter.band(tileset, band, area));

    let ring = origin + corner;
    let (x, y) = (ring.x.rem_euclid(COLUMNS as i32 * TILE), ring.y.rem_euclid(RING_LINES));
    let columns = (x % TILE + ROOM_PIXELS.x + TILE - 1) / TILE;
    for row in painter.rows.clone() {
        let (_, row) = painter.in_ring(Xy::new(0, row));
        painter.vram.show(row, (x / TILE) as usize, columns as usize);
    }
    Scroll { x: x as u16, y: y as u8 }
}

/// Paints a large figure across its rows of the ring, from column 0, and returns the ring's line at
/// the top of its picture. One that `is_struck` takes the bar's palette.
pub(super) fn paint_large_actor(
    vram: &mut Vram,
    view: &View,
    large_actor: &LargeActor,
    is_struck: bool,
) -> i32 {
    let art = large_actor.art;
    let first = i32::from(view.def.at.y) * ROOM_PIXELS.y / TILE + art.rows.start * 2;
    let width = (art.size.x / TILE) as usize;
    let mut pictured = art.tiles.chunks(width);
    let mut palettes = art.attributes.chunks(width / 2);
    for row in (first..).take(art.rows.len() * 2).map(|it| it.rem_euclid(RING_ROWS as i32) as usize)
    {
        let tiles = pictured.next().unwrap_or_default();
        vram.row(row).fill(0);
        vram.row(row)[..tiles.len()].copy_from_slice(tiles);
        vram.show(row, 0, COLUMNS / 2);
        vram.show(row, COLUMNS / 2, COLUMNS / 2);
        if row % 2 == 0 {
            for (column, &palette) in palettes.next().unwrap_or_default().iter().enumerate() {
                vram.set_palette(column, row / 2, if is_struck { 0 } else { palette });
            }
        }
    }
    first * TILE
}

impl Painter<'_> {
    /// Fills the band's rows of the ring with its repeating strip, centred on the part that shows.
    fn band(&mut self, tileset: &Tileset, band: &MovedBand, area: Rect) {
        let View { def, room, .. } = *self.view;
        let top = band.rows.start.max(area.top.div_euclid(CELL));
        let bottom = band.rows.end.min((area.bottom - 1).div_euclid(CELL) + 1);
        if top >= bottom {
            return;
        }
        let first = band.left.div_euclid(CELL) - RING_CELLS / 4;
        for column in first..first + RING_CELLS {
            let source = band.columns.start
                + (column - band.columns.start).rem_euclid(band.columns.len() as i32);
            for (cell, drawn, object) in room.column(def, source, top..bottom) {
                let object = object.and_then(|id| tileset.object_metatile_at(id, cell, || false));
                let metatile = object.or(drawn.map(|it| it.metatile));
                let metatile =
                    metatile.map_or(Metatile::default(), |it| tileset.metatiles[usize::from(it)]);
                self.cell(CellPos::new(column, cell.y), metatile);
            }
        }
        for row in (top * 2).max(self.rows.start)..(bottom * 2).min(self.rows.end) {
            let (column, row) = self.in_ring(Xy::new(band.left.div_euclid(TILE), row));
            self.vram.show(row, column, COLUMNS / 2 + 1);
        }
    }

    fn cells(&mut self, tileset: &Tileset, area: Rect, is_sliding: bool) {
        let View { def, room, .. } = *self.view;
        let first = Xy::new(area.left, area.top).cell();
        let last = Xy::new(area.right - 1, area.bottom - 1).cell();
        for column in first.x..=last.x {
            for (cell, drawn, object) in room.column(def, column, first.y..last.y + 1) {
                let object = object.and_then(|id| {
                    let is_topmost = || room.object_at(def, cell.toward(Dir::North)) != Some(id);
                    tileset.object_metatile_at(id, cell, is_topmost)
                });
                match drawn {
                    Some(drawn) => self.cell(
                        cell,
                        tileset.metatiles[usize::from(object.unwrap_or(drawn.metatile))],
                    ),
                    // The room behind stays as it was last painted.
                    None if is_sliding => {}
                    None => self.cell(cell, Metatile::default()),
                }
            }
        }
    }

    fn doors(&mut self, tileset: &Tileset, area: Rect) {
        let View { def, room, world, .. } = *self.view;
        for side in Dir::ALL {
            let Some(look) = room.door_look(def, world.progress(), side) else { continue };
            for (cell, metatile) in
                side.door_cells().into_iter().zip(tileset.door_metatiles(side, look))
            {
                if cell.rect().overlaps(area) {
                    self.cell(cell, tileset.metatiles[usize::from(metatile)]);
                }
            }
        }
    }

    /// A pushed block shows half-way between its cells, the finest step that tiles allow.
    fn sliding_block(&mut self, tileset: &Tileset, area: Rect) {
        let is_in_area =
            |block: &SlidingBlock| [block.from, block.to].iter().all(|it| it.rect().overlaps(area));
        let Some(block) = self.view.room.sliding.filter(is_in_area) else { return };
        let Some(metatile) = tileset.object_metatile(block.object) else { return };
        let metatile = tileset.metatiles[usize::from(metatile)];
        let View { def, room, .. } = *self.view;
        for (cell, under) in
            [(block.from, room.object_at(def, block.from)), (block.to, room.beneath(block.to))]
        {
            let drawn = def.grid.get(cell).map_or(0, |drawn| drawn.metatile);
            let ground = under.and_then(|it| tileset.object_metatile(it)).unwrap_or(drawn);
            self.cell(
                cell,
                Metatile { palette: metatile.palette, ..tileset.metatiles[usize::from(ground)] },
            );
        }
        let half_way = Xy::new(block.from.x + block.to.x, block.from.y + block.to.y);
        quarters(half_way)
            .into_iter()
            .zip(metatile.tiles)
            .for_each(|(at, tile)| self.tile(at, tile));
    }

    #[inline]
    fn cell(&mut self, cell: CellPos, metatile: Metatile) {
        let top_left = Xy::new(cell.x, cell.y) * 2;
        let (column, row) = self.in_ring(top_left);
        self.vram.set_palette(column / 2, row / 2, metatile.palette);
        // A cell never straddles the ring's seams, so each of its halves is two neighbours.
        for (half, tiles) in metatile.tiles.as_chunks::<2>().0.iter().enumerate() {
            if self.rows.contains(&(top_left.y + half as i32)) {
                self.vram.row(row + half).as_chunks_mut().0[column / 2] = *tiles;
            }
        }
    }

    /// Blanks the tiles of `area` that no light reaches, and dithers those beside lit ones.
    fn darken(&mut self, tileset: &Tileset, area: Rect, light: &Light) {
        let [width, height] = self.view.def.grid.size();
        let tiles = |pixel: i32| (pixel.div_euclid(CELL) * 2).clamp(0, width * 2);
        let columns = tiles(area.left)..tiles(area.right + CELL - 1);
        let rows = self.rows.start.max(0)..self.rows.end.min(height * 2);
        // Bit 0 is the column before the first.
        let lit_in = |row| light.row(row, columns.start - 1..columns.end + 1);
        let (mut above, mut lit) = (lit_in(rows.start - 1), lit_in(rows.start));
        for row in rows {
            let (first, ring_row) = self.in_ring(Xy::new(columns.start, row));
            let below = lit_in(row + 1);
            let beside = [above >> 1, lit >> 2, below >> 1, lit];
            let is_edge = beside.iter().fold(0, |any, side| any | side);
            let tiles = self.vram.row(ring_row);
            for index in (0..columns.len()).filter(|index| lit >> (index + 1) & 1 == 0) {
                let tile = &mut tiles[(first + index) % COLUMNS];
                let rim = tileset.rim.as_ref().filter(|_| is_edge >> index & 1 == 1);
                *tile = rim.map_or(0, |rim| rim.over(*tile, beside.map(|it| it >> index & 1 == 1)));
            }
            (above, lit) = (lit, below);
        }
    }

    fn tile(&mut self, at: Xy, tile: u8) {
        if self.rows.contains(&at.y) {
            let (column, row) = self.in_ring(at);
            self.vram.row(row)[column] = tile;
        }
    }

    /// The column and row of the ring that hold a tile of the room.
    fn in_ring(&self, tile: Xy) -> (usize, usize) {
        let ring = self.origin + tile;
        (ring.x.rem_euclid(COLUMNS as i32) as usize, ring.y.rem_euclid(RING_ROWS as i32) as usize)
    }
}

/// The four tiles of a 16×16 picture, in the order of [`Metatile::tiles`].
fn quarters(top_left: Xy) -> [Xy; 4] {
    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| top_left + Xy::new(x, y))
}
