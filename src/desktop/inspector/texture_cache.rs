//! Draws images with egui, and keeps each until what it shows has changed.

use std::collections::HashMap;

use egui::{Color32, ColorImage, FontId, Painter, Pos2, Response, Sense, Stroke, StrokeKind};
use egui::{TextureHandle, TextureOptions, Ui, pos2, vec2};

use crate::content::Rect;
use crate::inspect::{AnnotatedImage, Rgb, Shape};

/// Marks what is chosen or pointed at.
pub(super) const HIGHLIGHT: Rgb = [255, 255, 255];

/// An image whose bitmap is on the GPU.
type Loaded = (TextureHandle, Vec<(Shape, Rgb)>);

#[derive(Default)]
pub(super) struct TextureCache(HashMap<&'static str, Loaded>);

/// An image in the window.
pub(super) struct Hung {
    response: Response,
    painter: Painter,
    size: [usize; 2],
    /// Points to a pixel of the image.
    scale: f32,
}

impl TextureCache {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Shows the image called `name` as wide as there is room for, up to `most` times its size.
    pub fn hang(
        &mut self,
        ui: &mut Ui,
        name: &'static str,
        most: f32,
        make: impl FnOnce() -> AnnotatedImage,
    ) -> Hung {
        let (texture, marks) = self.0.entry(name).or_insert_with(|| {
            let AnnotatedImage { bitmap, marks } = make();
            let size = [bitmap.width, bitmap.height()];
            let image = ColorImage::from_rgba_premultiplied(size, bitmap.pixels.as_flattened());
            (ui.ctx().load_texture(name, image, TextureOptions::NEAREST), marks)
        });
        let size = texture.size();
        let density = ui.pixels_per_point();
        let room = (ui.available_width() / size[0] as f32).min(most) * density;
        // Whole multiples keep every pixel one size, but from 1 to 2 is too far a jump.
        let scale = if room < 2.0 { room.max(1.0) } else { room.floor() } / density;
        let (response, painter) =
            ui.allocate_painter(texture.size_vec2() * scale, Sense::click_and_drag());
        let whole = egui::Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(texture.id(), response.rect, whole, Color32::WHITE);
        let hung = Hung { response, painter, size, scale };
        marks.iter().for_each(|(shape, colour)| hung.mark(shape, *colour));
        hung
    }
}

impl Hung {
    /// The pixel under the pointer.
    fn hovered(&self) -> Option<[usize; 2]> {
        self.response.hover_pos().map(|point| self.pixel_at(point))
    }

    /// The pixel that is being clicked or dragged over.
    pub fn pressed(&self) -> Option<[usize; 2]> {
        self.response.interact_pointer_pos().map(|point| self.pixel_at(point))
    }

    /// The pixel that a click has just ended on.
    pub fn clicked(&self) -> Option<[usize; 2]> {
        self.pressed().filter(|_| self.response.clicked())
    }

    /// Frames the cell of this size that is under the pointer, and says what `tell` does of its
    /// pixel.
    pub fn explain(&self, cell: [usize; 2], tell: impl FnOnce(usize, usize) -> Option<String>) {
        let Some([x, y]) = self.hovered() else { return };
        let Some(text) = tell(x, y) else { return };
        let [left, top, width, height] =
            [x - x % cell[0], y - y % cell[1], cell[0], cell[1]].map(|it| it as i32);
        self.mark(&Shape::Frame(Rect::new(left, top, width, height)), HIGHLIGHT);
        self.response.clone().on_hover_ui_at_pointer(|ui| {
            ui.add(egui::Label::new(egui::RichText::new(text).monospace()).extend());
        });
    }

    /// Rules a line across, through the middle of the pixels of row `y`.
    pub fn scanline(&self, y: usize) {
        let area = self.response.rect;
        let y = self.point(0, y as i32).y + self.scale / 2.0;
        self.painter.hline(area.x_range(), y, Stroke::new(1.0_f32, tint(HIGHLIGHT, 150)));
    }

    pub fn mark(&self, shape: &Shape, colour: Rgb) {
        let painter = &self.painter;
        let solid = tint(colour, u8::MAX);
        let stroke = Stroke::new(1.0_f32, solid);
        let placed = |area: &Rect| {
            let min = self.point(area.left, area.top);
            let max = self.point(area.right, area.bottom);
            egui::Rect::from_min_max(min, max.max(min + vec2(1.0, 1.0)))
        };
        match shape {
            Shape::Frame(area) => painter.rect(
                placed(area),
                0,
                tint(colour, Shape::FILL_ALPHA),
                stroke,
                StrokeKind::Inside,
            ),
            Shape::Line(line) => {
                painter.rect_filled(placed(line), 0, tint(colour, Shape::LINE_ALPHA))
            }
            Shape::Block(area) => painter.rect_filled(placed(area), 0, solid),
            Shape::Circle(centre, radius) => painter.circle_stroke(
                self.point(centre.x, centre.y),
                *radius as f32 * self.scale,
                stroke,
            ),
            Shape::Label(at, text) => {
                let text = painter.layout_no_wrap(text.clone(), FontId::monospace(10.0), solid);
                let area = egui::Rect::from_min_size(self.point(at.x, at.y), text.size());
                painter.rect_filled(area, 0, tint([0; 3], Shape::LABEL_ALPHA));
                painter.add(egui::Shape::galley(area.min, text, solid))
            }
        };
    }

    fn point(&self, x: i32, y: i32) -> Pos2 {
        self.response.rect.min + vec2(x as f32, y as f32) * self.scale
    }

    fn pixel_at(&self, point: Pos2) -> [usize; 2] {
        let within = (point - self.response.rect.min) / self.scale;
        [0, 1].map(|axis| (within[axis] as usize).min(self.size[axis] - 1))
    }
}

/// `colour`, from clear, 0, to solid, 255.
pub(super) fn tint([red, green, blue]: Rgb, strength: u8) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, strength)
}
