//! The 8×16 pieces that sprites are cut into, each stored once however it is mirrored.

use rustc_hash::FxHashMap;

use super::Origin;
use crate::nes::{ChrTile, SpriteFlags};

/// Colour numbers, row by row.
pub type Pixels = [[u8; 8]; 16];

/// An index into [`Pieces`].
pub type PieceId = u32;

/// The parts of a wall that hide a hero in a doorway. They are the first pieces of every pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MaskShape {
    Whole,
    /// The top rows, over a north door.
    Lintel,
    /// The left columns, over a west door.
    Post,
}

impl MaskShape {
    /// The pixels of a wall's top, which a hero passes under.
    pub const DEPTH: usize = 6;
}

/// Every different piece of a pack.
#[derive(Debug)]
pub struct Pieces {
    pixels: Vec<Pixels>,
    ids: FxHashMap<Pixels, (PieceId, SpriteFlags)>,
    /// The masks have none.
    pub origins: FxHashMap<PieceId, Origin>,
}

impl Default for Pieces {
    fn default() -> Self {
        let mut pieces =
            Self { pixels: Vec::new(), ids: FxHashMap::default(), origins: FxHashMap::default() };
        for (width, height) in [(8, 16), (8, MaskShape::DEPTH), (MaskShape::DEPTH, 16)] {
            let pixel = |x, y| u8::from(x < width && y < height);
            pieces.add(std::array::from_fn(|y| std::array::from_fn(|x| pixel(x, y))));
        }
        pieces
    }
}

impl Pieces {
    /// The piece that shows `pixels`, and how to flip it.
    pub fn add(&mut self, pixels: Pixels) -> (PieceId, SpriteFlags) {
        if let Some(&known) = self.ids.get(&pixels) {
            return known;
        }
        let id = self.count();
        self.pixels.push(pixels);
        let x = SpriteFlags::FLIP_X;
        let y = SpriteFlags::FLIP_Y;
        // Unflipped last, so that a symmetrical piece is not flipped for nothing.
        for flips in [x | y, y, x, SpriteFlags::empty()] {
            let mut flipped = pixels;
            if flips.contains(x) {
                flipped.iter_mut().for_each(|row| row.reverse());
            }
            if flips.contains(y) {
                flipped.reverse();
            }
            self.ids.insert(flipped, (id, flips));
        }
        (id, SpriteFlags::empty())
    }

    /// How many there are so far.
    pub fn count(&self) -> PieceId {
        self.pixels.len() as PieceId
    }

    /// The upper and lower tile of a piece.
    pub fn tiles(&self, id: PieceId) -> [ChrTile; 2] {
        let (halves, _) = self.pixels[id as usize].as_chunks();
        [ChrTile::from_pixels(&halves[0]), ChrTile::from_pixels(&halves[1])]
    }
}
