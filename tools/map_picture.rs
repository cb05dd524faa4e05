//! Draws a whole place from the tiles and palettes that the console would be given.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use emberwick::content::art::{Animation, BLACK, MetatileId, Palette};
use emberwick::content::{
    CELL, CellPos, Dir, DoorKind, DoorSide, Id, Level, Pack, ROOM_PIXELS, Rect, Room, Xy,
};
use emberwick::nes::{ChrTile, SpriteFlags};

use crate::indexed_png::Canvas;

/// The pixels in the largest map.
const PIXEL_LIMIT: usize = 1 << 28;
const GAP_BETWEEN_FLOORS: i32 = 4 * CELL;

/// `level` in NES colours, with `palettes` in place of its tilesets' own.
pub fn draw(pack: &Pack, level: &Level, palettes: Option<[Palette; 3]>) -> Result<Canvas> {
    let areas = lay_out(level);
    let [width, height] = [|area: &Rect| area.right, |area: &Rect| area.bottom]
        .map(|edge| areas.iter().map(edge).max().unwrap_or(1) as usize);
    ensure!(
        width * height <= PIXEL_LIMIT,
        "the picture would be {width}×{height}, and the limit is the area of 16,384×16,384"
    );
    let mut canvas = Canvas::new(width, height, BLACK);
    for (room, area) in level.rooms.iter().zip(areas) {
        let [first, second, third] = palettes.unwrap_or(pack.tilesets[room.tileset].palettes);
        let palettes = [pack.rules.bar_palette, first, second, third];
        RoomPainter { canvas: &mut canvas, pack, room, area, palettes }.room();
    }
    Ok(canvas)
}

/// Where each room goes: at its place in its floor, with the floors side by side.
fn lay_out(level: &Level) -> Vec<Rect> {
    let top = level.rooms.iter().map(|room| room.at.y).min().unwrap_or_default();
    let mut floors: BTreeMap<i16, Vec<usize>> = BTreeMap::new();
    for (index, room) in level.rooms.iter().enumerate() {
        floors.entry(room.at.floor).or_default().push(index);
    }
    let mut areas = vec![Rect::default(); level.rooms.len()];
    let mut floor_left = 0;
    for floor in floors.values() {
        let west = floor.iter().map(|&index| level.rooms[index].at.x).min().unwrap_or_default();
        for &index in floor {
            let Room { at, grid, .. } = &level.rooms[index];
            let left = floor_left + i32::from(at.x - west) * ROOM_PIXELS.x;
            let size = grid.pixels();
            areas[index] = Rect::new(left, i32::from(at.y - top) * ROOM_PIXELS.y, size.x, size.y);
        }
        let right = floor.iter().map(|&index| areas[index].right).max();
        floor_left = right.unwrap_or_default() + GAP_BETWEEN_FLOORS;
    }
    areas
}

/// Draws one room into its area of the canvas.
struct RoomPainter<'a> {
    canvas: &'a mut Canvas,
    pack: &'a Pack,
    room: &'a Room,
    area: Rect,
    palettes: [Palette; 4],
}

impl RoomPainter<'_> {
    fn room(&mut self) {
        let pack = self.pack;
        let room = self.room;
        let tileset = &pack.tilesets[room.tileset];
        let doors = Dir::ALL.into_iter().filter_map(|side| Some((side, room.door(side)?.kind)));
        let doors = doors.flat_map(|(side, kind)| {
            side.door_cells()
                .into_iter()
                .zip(tileset.door_metatiles(side, kind.look(kind == DoorKind::Open, false)))
        });
        let doors: BTreeMap<CellPos, MetatileId> = doors.collect();
        for (at, cell) in room.grid.iter() {
            let object = cell.object.and_then(|object| {
                let north = room.grid.get(at.toward(Dir::North)).and_then(|it| it.object);
                tileset.object_metatile_at(object, at, || north != Some(object))
            });
            self.metatile(at, doors.get(&at).copied().or(object).unwrap_or(cell.metatile));
        }
        for (&at, prop) in &room.props {
            let is_bare = room.grid.get(at).is_some_and(|cell| cell.object.is_none());
            if let Some(item) = prop.item.filter(|_| is_bare) {
                self.sprite(at.centre(), pack.items[item].animation);
            }
        }
        for spawn in room.spawns.iter() {
            let species = &pack.species[spawn.species];
            self.sprite(spawn.at, species.states[usize::from(species.start)].animation);
        }
    }

    fn metatile(&mut self, at: CellPos, metatile: MetatileId) {
        let tileset = &self.pack.tilesets[self.room.tileset];
        let metatile = tileset.metatiles[usize::from(metatile)];
        for (quarter, number) in (0..).zip(metatile.tiles) {
            let corner = Xy::new(at.x * CELL + quarter % 2 * 8, at.y * CELL + quarter / 2 * 8);
            let palette = self.palettes[usize::from(metatile.palette)];
            self.tile(
                corner,
                self.pack.chr[tileset.banks.index(number)],
                palette,
                SpriteFlags::empty(),
            );
        }
    }

    /// The first frame of an animation, facing the viewer.
    fn sprite(&mut self, centre: Xy, animation: Id<Animation>) {
        let animation = &self.pack.animations[animation];
        for part in &animation.frame(Dir::South, 0).parts {
            let Some(place) = self.pack.sprites.place(part.piece) else { continue };
            for half in 0..2 {
                let row = half ^ u8::from(part.flips.contains(SpriteFlags::FLIP_Y));
                let corner = centre + part.offset + Xy::new(0, i32::from(row) * 8);
                let tile = self.pack.chr[place + usize::from(half)];
                self.tile(corner, tile, animation.palette, part.flips);
            }
        }
    }

    /// Colour 0 is left as it is, which for a background is the canvas's black.
    fn tile(&mut self, corner: Xy, tile: ChrTile, palette: Palette, flips: SpriteFlags) {
        let mirror = |flip| if flips.contains(flip) { 7 } else { 0 };
        let mirror_x = mirror(SpriteFlags::FLIP_X);
        let mirror_y = mirror(SpriteFlags::FLIP_Y);
        let corner = corner + Xy::new(self.area.left, self.area.top);
        for (y, row) in (0..).zip(tile.pixels()) {
            for (x, pixel) in (0..).zip(row) {
                let at = corner + Xy::new(x ^ mirror_x, y ^ mirror_y);
                if pixel != 0 && self.area.contains(at) {
                    let index = at.y as usize * self.canvas.width + at.x as usize;
                    self.canvas.pixels[index] = palette.0[usize::from(pixel) - 1];
                }
            }
        }
    }
}
