//! OAM, and how its entries load each scanline.

use super::{RED, Viewer, WHITE, area, dimmed, label};
use crate::content::Rect;
use crate::inspect::{AnnotatedImage, Bitmap, Layers, Rgb, SPRITE_SIZE, Shape};
use crate::nes::{HEIGHT, SpriteFlags, WIDTH};

/// The size of each entry's cell in [`Viewer::oam`], 16 to a row.
pub const OAM_CELL: [usize; 2] = [16, 24];
/// Pixels across one sprite in the graph of each line's load, and across the whole graph.
const LOAD_STEP: usize = 3;
const LOAD_WIDTH: usize = 16 * LOAD_STEP;
/// Shows through transparent pixels, and is none of the console's colours.
const GLASS: Rgb = [52, 52, 68];

impl Viewer<'_> {
    /// Where an OAM entry is on the screen.
    pub fn sprite_area(self, number: usize) -> Rect {
        let sprite = self.capture.oam[number];
        let [width, height] = SPRITE_SIZE;
        area(sprite.x.into(), usize::from(sprite.y) + 1, width, height)
    }

    /// All 64 entries in order. Those that lose any line are framed in red.
    pub fn oam(self) -> AnnotatedImage {
        let capture = self.capture;
        let [across, down] = OAM_CELL;
        let [width, height] = SPRITE_SIZE;
        let mut image = AnnotatedImage::from(Bitmap::from_fn(16 * across, 4 * down, |x, y| {
            let number = y / down * 16 + x / across;
            let (x, y) = ((x % across).wrapping_sub(4), (y % down).wrapping_sub(6));
            let Some(line) = capture.lines_of(number).next().filter(|_| x < width && y < height)
            else {
                return Bitmap::BACKGROUND;
            };
            match capture.sprite_pixel(number, line, [x, y]) {
                (_, 0) => GLASS,
                (_, value) => self.colour(capture.sprite_entry(number, value)),
            }
        }));
        image.grid(OAM_CELL, [110; 3]);
        for number in 0..capture.oam.len() {
            let left = number % 16 * across;
            let top = number / 16 * down;
            image.marks.push((label(left, top, number.to_string()), Bitmap::TEXT));
            if capture.dropped_lines(number).next().is_some() {
                image.marks.push((Shape::Frame(area(left, top, across, down)), RED));
            }
        }
        image
    }

    /// The sprites over a dimmed picture, with the rows that are dropped in red. To the right, a
    /// bar for each line counts its sprites against the limit of 8.
    pub fn sprite_load(self) -> AnnotatedImage {
        let Self { capture, colours, .. } = self;
        let mut image =
            AnnotatedImage::from(Bitmap::from_fn(WIDTH + LOAD_WIDTH, HEIGHT, |x, y| {
                if x < WIDTH {
                    dimmed(colours.rgb(capture.picture.index(x, y)))
                } else {
                    Bitmap::BACKGROUND
                }
            }));
        for y in 0..HEIGHT {
            for (rank, (number, is_dropped)) in capture.sprites_on(y).enumerate() {
                let left = usize::from(capture.oam[number].x);
                for x in left..(left + SPRITE_SIZE[0]).min(WIDTH) {
                    let pixel = capture.explain(x, y, Layers::default());
                    let mut tint = |colour, by| image.bitmap.tint(area(x, y, 1, 1), colour, by);
                    if pixel.entry > 16 {
                        tint(colours.rgb(pixel.index), u8::MAX);
                    }
                    if is_dropped {
                        tint(RED, 130);
                    }
                }
                let bar = area(WIDTH + rank * LOAD_STEP, y, LOAD_STEP - 1, 1);
                image.bitmap.tint(bar, if is_dropped { RED } else { [80, 220, 110] }, u8::MAX);
            }
        }
        let limits = [0, 8].map(|sprites| area(WIDTH + sprites * LOAD_STEP, 0, 0, HEIGHT));
        image.marks.extend(limits.map(|line| (Shape::Line(line), WHITE)));
        image.marks.push((label(WIDTH + 8 * LOAD_STEP + 1, 1, "8".into()), WHITE));
        image
    }

    /// An OAM entry as a row under [`Self::OAM_HEADING`].
    pub fn describe_sprite(self, number: usize) -> String {
        let sprite = self.capture.oam[number];
        let letters =
            [(SpriteFlags::FLIP_X, 'H'), (SpriteFlags::FLIP_Y, 'V'), (SpriteFlags::BEHIND, 'B')];
        let flags =
            letters.map(|(flag, letter)| if sprite.flags.contains(flag) { letter } else { '-' });
        format!(
            "{number:2} {:3} {:3}  ${:02X} {:3} {} {:4} {}",
            sprite.x,
            sprite.y,
            sprite.tile,
            sprite.flags.palette_number(),
            String::from_iter(flags),
            self.capture.dropped_lines(number).count(),
            self.capture.owner(number),
        )
    }

    /// An OAM entry's address and values, and where its tile was drawn.
    pub fn describe_oam_entry(self, number: usize) -> String {
        let capture = self.capture;
        let row = self.describe_sprite(number);
        let art = match capture.lines_of(number).next() {
            Some(line) => capture.describe_tile(capture.sprite_pixel(number, line, [0, 0]).0),
            None => "Below the picture".into(),
        };
        format!("OAM ${:02X}\n{}\n{row}\n{art}", number * 4, Self::OAM_HEADING)
    }

    /// The columns of [`Self::describe_sprite`]. `lost` counts the lines that it is dropped from.
    pub const OAM_HEADING: &'static str = " #   X Y-1 tile pal HVB lost owner";
}
