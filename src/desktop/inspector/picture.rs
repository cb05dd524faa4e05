//! The inspector's own copy of the picture, and why one pixel of it has its colour.

use egui::{RichText, Slider, Ui};

use super::panels::{Panels, Tab};
use super::texture_cache::{HIGHLIGHT, tint};
use crate::content::{Rect, Xy};
use crate::inspect::{Overlay, Shape};
use crate::nes::HEIGHT;

impl Panels<'_> {
    pub(super) fn picture(&mut self, ui: &mut Ui) {
        let Self { viewer, choices, textures, .. } = self;
        let capture = viewer.capture;
        let hung =
            textures.hang(ui, "screen", 8.0, || viewer.screen(choices.layers, &choices.overlays));
        hung.explain([1, 1], |x, y| {
            let told = capture.tell(&capture.explain(x, y, choices.layers));
            Some(format!("{x}, {y}: {}\n{}\nClick to see why", told[0].0, told[0].1))
        });
        if let Some([x, y]) = hung.pressed() {
            choices.column = x;
            choices.line = y;
            choices.tab = Tab::Pixel;
        }
        hung.scanline(choices.line);
        let pixel = Xy::new(choices.column as i32, choices.line as i32);
        match (choices.tab, choices.sprite) {
            (Tab::Pixel, _) => hung.mark(&Shape::Circle(pixel, 4), HIGHLIGHT),
            (Tab::Sprites, Some(it)) => hung.mark(&Shape::Frame(viewer.sprite_area(it)), HIGHLIGHT),
            _ => {}
        }

        ui.spacing_mut().slider_width = ui.available_width() - 120.0;
        ui.add(Slider::new(&mut choices.line, 0..=HEIGHT - 1).smart_aim(false).text("Scanline"));
        let state = capture.line(choices.line);
        let scroll =
            capture.scroll(choices.line).map_or("off".into(), |[x, y]| format!("{x}, {y}"));
        ui.monospace(format!(
            "Frame {}  $2000=${:02X}  $2001=${:02X}  v=${:04X}  scroll {scroll}\nCHR banks {:?}",
            capture.number,
            state.control.bits(),
            state.mask.bits(),
            state.v,
            state.banks,
        ));
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            ui.label("Hide");
            ui.checkbox(&mut choices.layers.hides_background, "Background");
            ui.checkbox(&mut choices.layers.hides_sprites, "Sprites");
            ui.checkbox(&mut choices.layers.hides_masks, "Doorway masks");
        });
        ui.horizontal_wrapped(|ui| {
            ui.label("Mark");
            for overlay in Overlay::ALL {
                let (name, colour) = overlay.key();
                let mut is_on = choices.overlays.contains(&overlay);
                if ui
                    .checkbox(&mut is_on, RichText::new(name).color(tint(colour, u8::MAX)))
                    .changed()
                {
                    choices.overlays.retain(|&other| other != overlay);
                    choices.overlays.extend(is_on.then_some(overlay));
                }
            }
        });
    }

    pub(super) fn pixel(&mut self, ui: &mut Ui) {
        const REACH: usize = 12;
        let Self { viewer, choices, textures, .. } = self;
        let capture = viewer.capture;
        let x = choices.column;
        let y = choices.line;
        let told = capture.tell(&capture.explain(x, y, choices.layers));
        ui.heading(format!("Pixel {x}, {y}"));
        ui.label("Click the picture, or this enlargement, to choose another.");
        let (corner, image) = viewer.close_up([x, y], REACH, choices.layers);
        let hung = textures.hang(ui, "close-up", 9.0, || image);
        let centre = Rect::new((x - corner[0]) as i32, (y - corner[1]) as i32, 1, 1);
        hung.mark(&Shape::Frame(centre), HIGHLIGHT);
        if let Some([x, y]) = hung.clicked() {
            choices.column = corner[0] + x;
            choices.line = corner[1] + y;
        }
        for (heading, details) in told {
            ui.separator();
            ui.strong(heading);
            ui.monospace(details);
        }
    }
}
