//! The edge of gilrs: its events become ours, and ours become rumble.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs, GilrsBuilder};

use crate::platform::controls::{Event, Model, PadEvent, PadId};
use crate::platform::program;
use crate::save::settings::Control;

const RUMBLE_MS: u32 = 150;

pub(super) struct Gamepads {
    gilrs: Gilrs,
    /// Each pad's last effect, which would stop if it were dropped.
    effects: Vec<(PadId, Effect)>,
}

impl Gamepads {
    /// Starts listening, and reports the pads that are already plugged in.
    pub fn open(mut report: impl FnMut(Event)) -> Option<Self> {
        // The filters' dead zone would be a second one, and they know nothing of half axes.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build();
        let gilrs = gilrs
            .map_err(|error| program::note(format_args!("pads cannot be read: {error}")))
            .ok()?;
        gilrs.gamepads().for_each(|(id, pad)| report(Event::Pad(id.into(), connected(&pad))));
        Some(Self { gilrs, effects: Vec::new() })
    }

    /// Reports all that has happened since the last call.
    pub fn poll(&mut self, mut report: impl FnMut(Event)) {
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            let event = match event {
                EventType::Connected => Some(connected(&self.gilrs.gamepad(id))),
                EventType::Disconnected => Some(PadEvent::Disconnected),
                // Every press and release is followed by one of these.
                EventType::ButtonChanged(button, value, code) => {
                    button_control(button, code.into_u32()).map(|it| PadEvent::Button(it, value))
                }
                EventType::AxisChanged(axis, value, code) => {
                    axis_controls(axis, code.into_u32()).map(|ends| PadEvent::Axis(ends, value))
                }
                _ => None,
            };
            event.into_iter().for_each(|event| report(Event::Pad(id.into(), event)));
        }
    }

    /// Shakes a pad for a moment, if it can be shaken.
    pub fn rumble(&mut self, pad: PadId) {
        let Some((id, _)) = self.gilrs.gamepads().find(|&(id, _)| usize::from(id) == pad) else {
            return;
        };
        let kind = BaseEffectType::Strong { magnitude: 40_000 };
        let effect = EffectBuilder::new()
            .add_effect(BaseEffect { kind, ..Default::default() })
            .repeat(Repeat::For(Ticks::from_ms(RUMBLE_MS)))
            .gamepads(&[id])
            .finish(&mut self.gilrs);
        self.effects.retain(|&(other, _)| other != pad);
        self.effects.extend(effect.ok().filter(|it| it.play().is_ok()).map(|it| (pad, it)));
    }
}

fn connected(pad: &Gamepad) -> PadEvent {
    let has = |button| pad.button_code(button).is_some();
    PadEvent::Connected(Model {
        name: pad.name().into(),
        is_known: [Button::South, Button::East, Button::Start].into_iter().all(has),
        has_half_axes: has(Button::DPadUp) != has(Button::DPadDown),
    })
}

fn button_control(button: Button, code: u32) -> Option<Control> {
    let name = match button {
        Button::LeftTrigger => "L1",
        Button::RightTrigger => "R1",
        Button::LeftTrigger2 => "L2",
        Button::RightTrigger2 => "R2",
        Button::LeftThumb => "L3",
        Button::RightThumb => "R3",
        Button::C | Button::Z | Button::Unknown => &format!("Button{code}"),
        _ => &format!("{button:?}"),
    };
    Control::named(name)
}

fn axis_controls(axis: Axis, code: u32) -> Option<[Control; 2]> {
    let [low, high] = match axis {
        Axis::LeftStickX => ["StickLeft", "StickRight"],
        Axis::LeftStickY => ["StickDown", "StickUp"],
        Axis::RightStickX => ["Stick2Left", "Stick2Right"],
        Axis::RightStickY => ["Stick2Down", "Stick2Up"],
        Axis::DPadX => ["DPadLeft", "DPadRight"],
        Axis::DPadY => ["DPadDown", "DPadUp"],
        _ => [&*format!("Axis{code}-"), &*format!("Axis{code}+")],
    };
    Some([Control::named(low)?, Control::named(high)?])
}
