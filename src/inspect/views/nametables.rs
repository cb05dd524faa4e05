//! The two nametables side by side, with the window that each split shows.

use super::{Viewer, WHITE, area, label};
use crate::inspect::{AnnotatedImage, BackgroundTile, Band, Bitmap, Rgb, Shape};
use crate::nes::{HEIGHT, WIDTH};

const BAND_COLOURS: [Rgb; 4] = [[255, 225, 80], [255, 130, 200], [80, 255, 140], [90, 200, 255]];

/// How the nametables are shown. The default is bare, under the banks of the chosen line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nametables {
    /// Draws what is on the screen under the banks of the line that shows it.
    pub is_as_shown: bool,
    pub has_windows: bool,
    pub has_tile_grid: bool,
    /// The 16×16 areas that have one palette, and the 32×32 of each attribute byte.
    pub has_attribute_grid: bool,
}

impl Viewer<'_> {
    /// Both nametables, 512×240.
    pub fn nametables(self, how: Nametables) -> AnnotatedImage {
        let bands = self.capture.bands();
        let mut image = AnnotatedImage::from(Bitmap::from_fn(2 * WIDTH, HEIGHT, |x, y| {
            self.colour(self.name_at(how, &bands, x, y).entry())
        }));
        if how.has_tile_grid {
            image.grid([8, 8], [150; 3]);
        }
        if how.has_attribute_grid {
            image.grid([16, 16], [60, 220, 220]);
            image.grid([32, 32], WHITE);
        }
        let shown = bands.iter().filter(|_| how.has_windows);
        for (Band { lines, x, y }, colour) in shown.zip(BAND_COLOURS.into_iter().cycle()) {
            let window = area(*x, *y, WIDTH, lines.len());
            let wrapped = window.moved(crate::content::Xy::new(-2 * WIDTH as i32, 0));
            let name = label(x + 1, y + 1, format!("lines {}-{}", lines.start, lines.end - 1));
            image
                .marks
                .extend([Shape::Frame(window), Shape::Frame(wrapped), name].map(|it| (it, colour)));
        }
        image
    }

    /// The addresses and values at a pixel of [`Self::nametables`].
    pub fn describe_name(self, how: Nametables, x: usize, y: usize) -> String {
        let tile = self.name_at(how, &self.capture.bands(), x, y);
        let side = x / WIDTH;
        let column = x % WIDTH / 8;
        let row = y / 8;
        let details = self.capture.describe_background(&tile);
        format!("Nametable {side}, column {column}, row {row}\n{details}")
    }

    fn name_at(self, how: Nametables, bands: &[Band], x: usize, y: usize) -> BackgroundTile {
        let line_in = |band: &Band| {
            let row = y.checked_sub(band.y).filter(|&row| row < band.lines.len())?;
            ((x + 2 * WIDTH - band.x) % (2 * WIDTH) < WIDTH).then_some(band.lines.start + row)
        };
        let shown_on = bands.iter().filter(|_| how.is_as_shown).find_map(line_in);
        self.capture.background_tile(shown_on.unwrap_or(self.line), x, y)
    }
}
