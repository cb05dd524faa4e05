//! The bar that controls time, and the buttons that write files.

use egui::{Context, Slider, TopBottomPanel, Ui, vec2};
use winit::keyboard::KeyCode;

use crate::platform::cabinet::{Cabinet, Deck};

const SPEEDS: [(&str, u8); 4] = [("Full speed", 0), ("1/2", 1), ("1/4", 3), ("1/16", 15)];

/// Shows the bar. A button that was clicked is returned as the key that does the same.
pub(super) fn show(
    context: &Context,
    deck: &mut Deck,
    cabinet: &mut Cabinet,
    news: &str,
) -> Option<KeyCode> {
    let mut pressed = None;
    let mut button = |ui: &mut Ui, name: &str, key: KeyCode| {
        let button = egui::Button::new(name).shortcut_text(format!("{key:?}"));
        if ui.add(button.min_size(vec2(76.0, 22.0))).clicked() {
            pressed = Some(key);
        }
    };
    TopBottomPanel::top("transport").show(context, |ui| {
        ui.add_space(3.0);
        ui.horizontal(|ui| {
            button(ui, if deck.is_paused { "Play" } else { "Pause" }, KeyCode::F5);
            button(ui, "Back", KeyCode::F6);
            button(ui, "Step", KeyCode::F7);
            ui.separator();
            for (name, slowness) in SPEEDS {
                ui.selectable_value(&mut deck.slowness, slowness, name);
            }
            ui.separator();
            button(ui, "Dump", KeyCode::F8);
            button(ui, "Screenshot", KeyCode::F9);
            ui.add(egui::Label::new(news).truncate());
        });
        ui.horizontal(|ui| seek_bar(ui, deck, cabinet));
        ui.add_space(2.0);
    });
    pressed
}

/// Runs through a whole replay, or in play through the frames that were kept.
fn seek_bar(ui: &mut Ui, deck: &mut Deck, cabinet: &mut Cabinet) {
    const ROOM_FOR_TEXT: f32 = 200.0;
    ui.spacing_mut().slider_width = ui.available_width() - ROOM_FOR_TEXT;
    if let Some((mut frame, length)) = deck.replay_position(cabinet) {
        let slider = Slider::new(&mut frame, 0..=length - 1).smart_aim(false).prefix("frame ");
        if ui.add(slider.update_while_editing(false).text(format!("of {length}"))).changed() {
            deck.seek(cabinet, frame);
            deck.is_paused = true;
        }
    } else {
        let mut offset = -(deck.behind() as isize);
        let slider = Slider::new(&mut offset, 1 - Deck::REACH as isize..=0).smart_aim(false);
        if ui.add(slider.text("frames from now")).changed() {
            deck.look_back(cabinet, offset.unsigned_abs());
            deck.is_paused = true;
        }
    }
}
