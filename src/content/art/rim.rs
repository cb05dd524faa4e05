//! The dithered tiles that round off the edge of darkness.

use std::array;

use super::{Palette, STEPS, TilePacker};
use crate::nes::ChrTile;

/// The order in which the pixels of a 4×4 square come on as it gets lighter.
const DITHER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// A tile with fewer coloured pixels than this is as good as black, and light on it shows nothing.
const LEAST_COLOURED: usize = 16;

/// What a dark tile shows where a lit one is next to it.
#[derive(Clone, Debug)]
pub struct Rim {
    /// By which way the light lies: north, neither or south, and then west, neither or east.
    tiles: [[u8; 3]; 3],
    is_black: [bool; 256],
}

impl Rim {
    /// Adds the tiles to `packer`, if it has room, in the darkest colour of the `palettes`.
    pub fn add_to(packer: &mut TilePacker, palettes: [Palette; 3]) -> Option<Self> {
        if packer.count() + 8 > 256 {
            return None;
        }
        let brightness = |index: &usize| palettes.iter().map(|it| it.0[*index] >> 4).sum::<u8>();
        let colour = (0..3).min_by_key(brightness).unwrap_or(0) as u8 + 1;
        let tile = |down: i32, right: i32| {
            // From 0 on the lit side of the tile to 7 on the far one.
            let depth = |way: i32, at: usize| if way < 0 { at as i32 } else { 7 - at as i32 };
            let light = |x: usize, y: usize| match (down, right) {
                (0, 0) => 0,
                (0, _) => 12 - 2 * depth(right, x),
                (_, 0) => 12 - 2 * depth(down, y),
                _ => 18 - 3 * (depth(right, x) + depth(down, y)) / 2,
            };
            let pixel = |x: usize, y: usize| u8::from(light(x, y) > DITHER[y % 4][x % 4]) * colour;
            ChrTile::from_pixels(&array::from_fn(|y| array::from_fn(|x| pixel(x, y))))
        };
        let ways = [-1, 0, 1];
        let tiles = ways.map(|down| ways.map(|right| packer.add([tile(down, right); STEPS])));
        let mut is_black = [true; 256];
        for (tile, number) in packer.first_steps() {
            let coloured = (0..64).filter(|at| tile.pixel(at % 8, at / 8) != 0).count();
            is_black[usize::from(number)] = coloured < LEAST_COLOURED;
        }
        Some(Self { tiles, is_black })
    }

    /// What shows in place of `tile`, given which of its neighbours are lit.
    pub fn over(&self, tile: u8, [north, east, south, west]: [bool; 4]) -> u8 {
        let way = |before: bool, after: bool| if before { 0 } else { 1 + usize::from(after) };
        if self.is_black[usize::from(tile)] {
            0
        } else {
            self.tiles[way(north, south)][way(west, east)]
        }
    }
}
