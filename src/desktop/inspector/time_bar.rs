//! The bar that controls time, and the buttons that write files.

use egui::{Context, Slider, TopBottomPanel, Ui, vec2};
use winit::keyboard::KeyCode;

use crate::frontend::Frontend;
use crate::frontend::TimeControl;

const SPEEDS: [(&str, u8); 4] = [("Full speed", 0), ("1/2", 1), ("1/4", 3), ("1/16", 15)];

/// Shows the bar. A button that was clicked is returned as the key that does the same.
pub(super) fn show(
    context: &Context,
    time: &mut TimeControl,
    frontend: &mut Frontend,
    news: &str,
) -> Option<KeyCode> {
    let mut pressed = None;
    let mut button = |ui: &mut Ui, name: &str, key: KeyCode| {
        let button = egui::Button::new(name).shortcut_text(format!("{key:?}"));
        if ui.add(button.min_size(vec2(76.0, 22.0))).clicked() {
            pressed = Some(key);
        }
    };
    TopBottomPanel::top("time_bar").show(context, |ui| {
        ui.add_space(3.0);
        ui.horizontal(|ui| {
            button(ui, if time.is_paused { "Play" } else { "Pause" }, KeyCode::F5);
            button(ui, "Back", KeyCode::F6);
            button(ui, "Step", KeyCode::F7);
            ui.separator();
            for (name, slowness) in SPEEDS {
                ui.selectable_value(&mut time.slowness, slowness, name);
            }
            ui.separator();
            button(ui, "Dump", KeyCode::F8);
            button(ui, "Screenshot", KeyCode::F9);
            ui.add(egui::Label::new(news).truncate());
        });
        ui.horizontal(|ui| seek_bar(ui, time, frontend));
        ui.add_space(2.0);
    });
    pressed
}

/// Runs through a whole replay, or in play through the frames that were kept.
fn seek_bar(ui: &mut Ui, time: &mut TimeControl, frontend: &mut Frontend) {
    const ROOM_FOR_TEXT: f32 = 200.0;
    ui.spacing_mut().slider_width = ui.available_width() - ROOM_FOR_TEXT;
    if let Some((mut frame, length)) = time.replay_position(frontend) {
        let slider = Slider::new(&mut frame, 0..=length - 1).smart_aim(false).prefix("frame ");
        if ui.add(slider.update_while_editing(false).text(format!("of {length}"))).changed() {
            time.seek(frontend, frame);
            time.is_paused = true;
        }
    } else {
        let mut offset = -(time.behind() as isize);
        let slider = Slider::new(&mut offset, 1 - TimeControl::REACH as isize..=0).smart_aim(false);
        if ui.add(slider.text("frames from now")).changed() {
            time.look_back(frontend, offset.unsigned_abs());
            time.is_paused = true;
        }
    }
}
