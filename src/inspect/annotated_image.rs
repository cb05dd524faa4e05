//! A picture with marks over it, which stay thin however much it is enlarged.

use std::f32::consts::TAU;

use super::{Bitmap, Rgb};
use crate::content::{Pack, Rect, Xy};

/// A mark, in the pixels of the picture under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// An outline with a faint fill.
    Frame(Rect),
    /// A faint line. It has no width or no height.
    Line(Rect),
    /// A solid block.
    Block(Rect),
    /// An outline of this radius.
    Circle(Xy, i32),
    /// Text on a dark background, from its top left.
    Label(Xy, String),
}

impl Shape {
    /// The opacity of a frame's fill, out of 255.
    pub const FILL_ALPHA: u8 = 28;
    /// The opacity of a line.
    pub const LINE_ALPHA: u8 = 90;
    /// The opacity of a label's background.
    pub const LABEL_ALPHA: u8 = 240;
}

/// One view. The window draws it, and a dump prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnnotatedImage {
    pub bitmap: Bitmap,
    /// The last is on top.
    pub marks: Vec<(Shape, Rgb)>,
}

impl From<Bitmap> for AnnotatedImage {
    fn from(bitmap: Bitmap) -> Self {
        Self { bitmap, marks: Vec::new() }
    }
}

impl AnnotatedImage {
    /// Draws a grid with cells of this size.
    pub fn grid(&mut self, [across, down]: [usize; 2], colour: Rgb) {
        let (width, height) = (self.bitmap.width as i32, self.bitmap.height() as i32);
        let columns = (0..width).step_by(across).map(|x| Rect::new(x, 0, 0, height));
        let rows = (0..height).step_by(down).map(|y| Rect::new(0, y, width, 0));
        self.marks.extend(columns.chain(rows).map(|line| (Shape::Line(line), colour)));
    }

    /// The picture enlarged `scale` times, with its marks, and labels in the font of `pack`.
    pub fn print(&self, scale: usize, pack: &Pack) -> Bitmap {
        let (width, height) = (self.bitmap.width * scale, self.bitmap.height() * scale);
        let mut page = Bitmap::from_fn(width, height, |x, y| self.bitmap.get(x / scale, y / scale));
        let scale = scale as i32;
        let enlarged = |it: &Rect| {
            let (width, height) = ((it.right - it.left) * scale, (it.bottom - it.top) * scale);
            (it.left * scale, it.top * scale, width.max(1), height.max(1))
        };
        for (shape, colour) in &self.marks {
            let mut tint = |(left, top, width, height), alpha| {
                page.tint(Rect::new(left, top, width, height), *colour, alpha);
            };
            match shape {
                Shape::Line(line) => tint(enlarged(line), Shape::LINE_ALPHA),
                Shape::Block(area) => tint(enlarged(area), u8::MAX),
                Shape::Frame(area) => {
                    let whole @ (left, top, width, height) = enlarged(area);
                    tint(whole, Shape::FILL_ALPHA);
                    for far in [0, 1] {
                        tint((left + far * (width - 1), top, 1, height), u8::MAX);
                        tint((left, top + far * (height - 1), width, 1), u8::MAX);
                    }
                }
                Shape::Circle(centre, radius) => {
                    let centre = *centre * scale;
                    let radius = (radius * scale) as f32;
                    for step in 0..(TAU * radius) as i32 {
                        let (y, x) = (step as f32 / radius).sin_cos();
                        let (x, y) =
                            (centre.x + (x * radius) as i32, centre.y + (y * radius) as i32);
                        tint((x, y, 1, 1), u8::MAX);
                    }
                }
                Shape::Label(at, text) => {
                    let at = *at * scale;
                    let length = text.chars().count() as i32;
                    page.tint(Rect::new(at.x, at.y, length * 8 + 1, 9), [0; 3], Shape::LABEL_ALPHA);
                    page.write(pack, at + Xy::new(1, 1), text, *colour);
                }
            }
        }
        page
    }
}
