//! A scope and a mute for each sound channel.

use egui::{Sense, Stroke, Ui, lerp, pos2, vec2};

use super::panels::Panels;
use super::texture_cache::tint;
use crate::inspect::{Bitmap, CHANNEL_NAMES, Rgb};
use crate::nes::apu::CHANNELS;

/// The greatest level of each channel, and its colour.
const TRACES: [(u8, Rgb); CHANNELS] = [
    (15, [255, 120, 110]),
    (15, [255, 200, 90]),
    (15, [110, 220, 140]),
    (15, [130, 180, 255]),
    (127, [210, 150, 255]),
];

impl Panels<'_> {
    pub(super) fn sound(&mut self, ui: &mut Ui) {
        let capture = self.viewer.capture;
        ui.label("Each channel's level through this frame, and the last values of its registers.");
        for (channel, (top, colour)) in TRACES.into_iter().enumerate() {
            let is_muted = &mut self.time.muted[channel];
            ui.horizontal(|ui| {
                ui.checkbox(is_muted, "Mute");
                ui.strong(CHANNEL_NAMES[channel]);
                for register in (channel as u8 * 4..).take(4) {
                    let value = capture.console.apu_register(register);
                    let value = value.map_or("---".into(), |value| format!("${value:02X}"));
                    ui.monospace(format!("$40{register:02X}={value}"));
                }
            });
            let (response, painter) =
                ui.allocate_painter(vec2(ui.available_width(), 86.0), Sense::hover());
            painter.rect_filled(
                response.rect,
                3,
                tint(Bitmap::BACKGROUND.map(|it| it / 2), u8::MAX),
            );
            let area = response.rect.shrink(5.0);
            let scopes = &capture.trace.scopes;
            let points = scopes.iter().zip(0..).map(|(levels, index): (_, u16)| {
                let along = f32::from(index) / scopes.len() as f32;
                let level = f32::from(levels[channel]) / f32::from(top);
                pos2(lerp(area.x_range(), along), lerp(area.bottom()..=area.top(), level))
            });
            let stroke = Stroke::new(1.2_f32, tint(colour, if *is_muted { 60 } else { u8::MAX }));
            let points: Vec<_> = points.collect();
            points.windows(2).for_each(|pair| _ = painter.line_segment([pair[0], pair[1]], stroke));
            if let Some(point) = response.hover_pos() {
                let index = ((point.x - area.left()) / area.width() * scopes.len() as f32) as usize;
                let level = scopes[index.min(scopes.len() - 1)][channel];
                response.on_hover_text_at_pointer(format!("Level {level} of {top}"));
            }
        }
    }
}
