//! The pictures of a [`Capture`], and what is at each point of them.

mod nametables;
mod patterns;
mod sprites;
mod timeline;

pub use nametables::Nametables;
pub use patterns::Patterns;
pub use sprites::OAM_CELL;

use super::{AnnotatedImage, Bitmap, Capture, Layers, Overlay, Rgb, Shape};
use crate::content::Rect;
use crate::nes::{HEIGHT, MasterPalette, SpriteFlags, WIDTH};

const WHITE: Rgb = [255; 3];
const RED: Rgb = [255, 70, 60];

/// A capture as one television shows it, with one scanline chosen.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub capture: &'a Capture,
    pub colours: &'a MasterPalette,
    /// The visible line whose banks and palette are shown.
    pub line: usize,
}

impl Viewer<'_> {
    /// The colour in an entry of palette RAM.
    pub fn colour(self, entry: u8) -> Rgb {
        self.colours.rgb(self.capture.line(self.line).palette[usize::from(entry)].into())
    }

    /// A copy of the picture, with only `layers`, under `overlays`.
    pub fn screen(self, layers: Layers, overlays: &[Overlay]) -> AnnotatedImage {
        let Self { capture, colours, .. } = self;
        let mut image = AnnotatedImage::from(if layers == Layers::default() {
            Bitmap::of(&capture.picture, colours)
        } else {
            Bitmap::from_fn(WIDTH, HEIGHT, |x, y| colours.rgb(capture.explain(x, y, layers).index))
        });
        let masks = (0..64).filter(|&it| capture.oam[it].flags.contains(SpriteFlags::BEHIND));
        let masks = masks.map(|it| (Overlay::DoorwayMask, Shape::Frame(self.sprite_area(it))));
        let shapes = capture.legend.shapes.iter().cloned().chain(masks);
        let wanted = shapes.filter(|(overlay, _)| overlays.contains(overlay));
        image.marks.extend(wanted.map(|(overlay, shape)| (shape, overlay.key().1)));
        image
    }

    /// The pixels within `reach` of one, with only `layers`, and where their top left is.
    pub fn close_up(
        self,
        [x, y]: [usize; 2],
        reach: usize,
        layers: Layers,
    ) -> ([usize; 2], AnnotatedImage) {
        let side = 2 * reach + 1;
        let [left, top] =
            [(x, WIDTH), (y, HEIGHT)].map(|(at, end)| at.saturating_sub(reach).min(end - side));
        let index = |x, y| self.capture.explain(left + x, top + y, layers).index;
        ([left, top], Bitmap::from_fn(side, side, |x, y| self.colours.rgb(index(x, y))).into())
    }

    /// The address and value of an entry of palette RAM.
    pub fn describe_entry(self, entry: u8) -> String {
        let layer = ["Background", "Sprite"][usize::from(entry / 16)];
        let colour = self.capture.line(self.line).palette[usize::from(entry)];
        let [red, green, blue] = self.colour(entry);
        let palette = entry / 4 % 4;
        let value = entry % 4;
        format!(
            "{layer} palette {palette}, value {value}\n$3F{entry:02X} = ${colour:02X}, seen as #{red:02X}{green:02X}{blue:02X}"
        )
    }

    /// Palette RAM: the background's 16 entries over the sprites', each a square of 16 pixels.
    pub fn palette(self) -> AnnotatedImage {
        let bitmap = Bitmap::from_fn(256, 32, |x, y| self.colour((y / 16 * 16 + x / 16) as u8));
        let mut image = AnnotatedImage::from(bitmap);
        image.grid([64, 16], WHITE);
        for (entry, colour) in self.capture.line(self.line).palette.into_iter().enumerate() {
            image
                .marks
                .push((label(entry % 16 * 16, entry / 16 * 16, format!("{colour:02X}")), WHITE));
        }
        image
    }
}

fn area(left: usize, top: usize, width: usize, height: usize) -> Rect {
    Rect::new(left as i32, top as i32, width as i32, height as i32)
}

fn label(left: usize, top: usize, text: String) -> Shape {
    Shape::Label(crate::content::Xy::new(left as i32, top as i32), text)
}

/// `colour` as it is drawn where it is beside the point.
fn dimmed(colour: Rgb) -> Rgb {
    super::bitmap::mix(colour, Bitmap::BACKGROUND, 185)
}
