//! The dithered tiles that round off the edge of darkness.

use std::array;

use super::{Palette, STEPS, TilePacker};
use crate::nes::ChrTile;

/// The order in which the pixels of a 4×4 square come on as it gets lighter.
const DITHER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// A tile with fewer coloured pixels than this is as good as black, and light on it shows nothing.
const LEAST_COLOURED: usize = 16;

/// Tiles by which way the light lies: north, neither or south, and then west, neither or east.
type Edges = [[u8; 3]; 3];

/// What a dark tile shows where a lit one is next to it.
#[derive(Clone, Debug)]
pub struct Rim {
    /// By colour. Those of black are blank.
    edges: [Edges; 4],
    /// The commonest colour of each tile.
    colours: [u8; 256],
}

impl Rim {
    /// Adds eight tiles to `packer` for each colour, darkest first, while it has room. A colour that
    /// is left out borrows the darkest one's.
    pub fn add_to(packer: &mut TilePacker, palettes: [Palette; 3]) -> Option<Self> {
        let mut colours = [0; 256];
        for (tile, number) in packer.first_steps() {
            colours[usize::from(number)] = commonest_colour(tile);
        }
        let mut order = [1, 2, 3];
        order.sort_by_key(|colour| palettes.iter().map(|it| it.0[colour - 1] >> 4).sum::<u8>());
        let mut add = |colour: usize| {
            let ways = [-1, 0, 1];
            (packer.count() + 8 <= 256).then(|| {
                ways.map(|down| ways.map(|right| packer.add([edge(colour, down, right); STEPS])))
            })
        };
        let darkest = add(order[0])?;
        let mut edges = [Edges::default(), darkest, darkest, darkest];
        for &colour in &order[1..] {
            edges[colour] = add(colour).unwrap_or(darkest);
        }
        Some(Self { edges, colours })
    }

    /// Every tile that a rim may have.
    pub fn tiles() -> impl Iterator<Item = ChrTile> {
        (1..4).flat_map(|colour| (0..9).map(move |way| edge(colour, way / 3 - 1, way % 3 - 1)))
    }

    /// What shows in place of `tile`, given which of its neighbours are lit.
    pub fn over(&self, tile: u8, [north, east, south, west]: [bool; 4]) -> u8 {
        let way = |before: bool, after: bool| if before { 0 } else { 1 + usize::from(after) };
        self.edges[usize::from(self.colours[usize::from(tile)])][way(north, south)][way(west, east)]
    }
}

fn commonest_colour(tile: &ChrTile) -> u8 {
    let pixels = tile.pixels();
    let count = |colour: &u8| pixels.as_flattened().iter().filter(|it| *it == colour).count();
    if 64 - count(&0) < LEAST_COLOURED { 0 } else { (1..4).max_by_key(count).unwrap_or(0) }
}

/// A tile of `colour` that fades away from light which lies `down` and `right` of it.
fn edge(colour: usize, down: i32, right: i32) -> ChrTile {
    // From 0 on the lit side of the tile to 7 on the far one.
    let depth = |way: i32, at: usize| if way < 0 { at as i32 } else { 7 - at as i32 };
    let light = |x: usize, y: usize| match (down, right) {
        (0, 0) => 0,
        (0, _) => 12 - 2 * depth(right, x),
        (_, 0) => 12 - 2 * depth(down, y),
        _ => 18 - 3 * (depth(right, x) + depth(down, y)) / 2,
    };
    let pixel = |x: usize, y: usize| u8::from(light(x, y) > DITHER[y % 4][x % 4]) * colour as u8;
    ChrTile::from_pixels(&array::from_fn(|y| array::from_fn(|x| pixel(x, y))))
}
