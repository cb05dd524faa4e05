//! Pictures in real colours, and lettering in the game's own font.

use crate::content::{Pack, Rect, Xy};
use crate::nes::{ChrRom, HEIGHT, MasterPalette, Picture, WIDTH};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// An opaque picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub width: usize,
    /// Red, green, blue and alpha, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    /// What is behind everything.
    pub const BACKGROUND: Rgb = [24, 24, 30];
    /// The colour of plain lettering.
    pub const TEXT: Rgb = [215, 215, 225];

    /// A picture whose pixel at x, y is what `colour` says.
    pub fn from_fn(width: usize, height: usize, colour: impl Fn(usize, usize) -> Rgb) -> Self {
        let pixels = (0..width * height).map(|at| opaque(colour(at % width, at / width)));
        Self { width, pixels: pixels.collect() }
    }

    /// An empty page.
    pub fn blank(width: usize, height: usize) -> Self {
        Self { width, pixels: vec![opaque(Self::BACKGROUND); width * height] }
    }

    /// The PPU's output as a television shows it.
    pub fn of(picture: &Picture, colours: &MasterPalette) -> Self {
        let mut bitmap = Self::blank(WIDTH, HEIGHT);
        picture.to_rgba(colours, bitmap.pixels.as_flattened_mut());
        bitmap
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// The colour of one pixel.
    pub fn get(&self, x: usize, y: usize) -> Rgb {
        let [red, green, blue, _] = self.pixels[y * self.width + x];
        [red, green, blue]
    }

    /// Paints over as much of `area` as is inside, from not at all, 0, to fully, 255.
    pub fn tint(&mut self, area: Rect, colour: Rgb, alpha: u8) {
        for y in area.top.max(0)..area.bottom.min(self.height() as i32) {
            for x in area.left.max(0)..area.right.min(self.width as i32) {
                let (x, y) = (x as usize, y as usize);
                self.pixels[y * self.width + x] = opaque(mix(self.get(x, y), colour, alpha));
            }
        }
    }

    /// Copies all of `other` in, with its top left at `left`, `top`. It must fit.
    pub fn paste(&mut self, other: &Self, left: usize, top: usize) {
        for (y, row) in (top..).zip(other.pixels.chunks_exact(other.width)) {
            self.pixels[y * self.width + left..][..row.len()].copy_from_slice(row);
        }
    }

    /// Writes `text` in the font of `pack`, 8 pixels a character.
    pub fn write(&mut self, pack: &Pack, at: Xy, text: &str, colour: Rgb) {
        const WINDOW_TILES: u8 = 128;
        let banks = pack.interface.banks.at(0);
        for (left, character) in (at.x..).step_by(8).zip(text.chars()) {
            let Some(tile) = pack.interface.glyph(character) else { continue };
            let first = usize::from(banks[usize::from(tile / WINDOW_TILES)]) * ChrRom::BANK_TILES;
            let glyph = pack.chr[first + usize::from(tile % WINDOW_TILES)];
            for (x, y) in (0..64).map(|at| (at % 8, at / 8)).filter(|&(x, y)| glyph.pixel(x, y) > 0)
            {
                self.tint(Rect::new(left + x as i32, at.y + y as i32, 1, 1), colour, u8::MAX);
            }
        }
    }
}

/// `under` moved toward `over`, from not at all, 0, to fully, 255.
pub(super) fn mix(under: Rgb, over: Rgb, alpha: u8) -> Rgb {
    let share = |level: u8, share: u8| u16::from(level) * u16::from(share);
    std::array::from_fn(|it| ((share(under[it], !alpha) + share(over[it], alpha)) / 255) as u8)
}

fn opaque([red, green, blue]: Rgb) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}
