//! The edge of gilrs: its events become ours, and ours become rumble.

use std::env::{self, consts::OS};

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, Button, EventType, Gamepad, GamepadId, Gilrs, GilrsBuilder, MappingSource};

use crate::desktop::program;
use crate::desktop::sdl_ignore::IgnoreList;
use crate::frontend::controls::{AxisMarks, Description, Event, Naming, PadEvent, PadId, UsbId};
use crate::save::settings::Control;

const RUMBLE_MS: u32 = 150;

pub(super) struct Gamepads {
    gilrs: Gilrs,
    ignored: IgnoreList,
    /// The pads in use.
    pads: Vec<(GamepadId, AxisMarks)>,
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
        let present: Vec<_> = gilrs.gamepads().map(|(id, _)| id).collect();
        let ignored = IgnoreList::from_environment();
        let mut gamepads = Self { gilrs, ignored, pads: Vec::new(), effects: Vec::new() };
        for id in present {
            if let Some(event) = gamepads.connect(id) {
                report(Event::Pad(id.into(), event));
            }
        }
        Some(gamepads)
    }

    /// Reports all that has happened since the last call.
    pub fn poll(&mut self, mut report: impl FnMut(Event)) {
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            let event = match event {
                EventType::Connected => self.connect(id),
                _ => self
                    .pads
                    .iter()
                    .find(|pad| pad.0 == id)
                    .and_then(|pad| translate(event, &pad.1)),
            };
            if let Some(event) = event {
                report(Event::Pad(id.into(), event));
            }
        }
    }

    /// Takes a pad into use, unless it is to be skipped.
    fn connect(&mut self, id: GamepadId) -> Option<PadEvent> {
        self.pads.retain(|pad| pad.0 != id);
        let pad = self.gilrs.gamepad(id);
        if self.ignored.skips(usb_id(&pad)) {
            return None;
        }
        let description = describe(&pad);
        let mut marks = AxisMarks::default();
        if description.naming == Naming::Database {
            let own_mappings = env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
            marks = AxisMarks::of(OS, pad.uuid(), &own_mappings);
        }
        self.pads.push((id, marks));
        Some(PadEvent::Connected(description.model()))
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

fn usb_id(pad: &Gamepad) -> UsbId {
    (pad.vendor_id().unwrap_or(0), pad.product_id().unwrap_or(0))
}

fn describe<'a>(pad: &'a Gamepad) -> Description<'a> {
    let has = |button| pad.button_code(button).is_some();
    // Linux numbers buttons from a multiple of 16, Windows from 0, and macOS from 1.
    let first = u32::from(OS == "macos");
    let number = |button| Some(pad.button_code(button)?.into_u32().wrapping_sub(first) % 16);
    let south_and_east = number(Button::South).zip(number(Button::East)).map(Into::into);
    Description {
        name: pad.name(),
        usb_id: usb_id(pad),
        naming: Naming::of(OS, pad.mapping_source() == MappingSource::SdlMappings, pad.uuid()),
        south_and_east: south_and_east.filter(|_| has(Button::Start)),
        has_half_axes: has(Button::DPadUp) != has(Button::DPadDown),
    }
}

fn translate(event: EventType, marks: &AxisMarks) -> Option<PadEvent> {
    match event {
        EventType::Disconnected => Some(PadEvent::Disconnected),
        // Every press and release is followed by one of these.
        EventType::ButtonChanged(button, value, code) => {
            button_event(button, code.into_u32(), value, marks)
        }
        EventType::AxisChanged(axis, value, code) => {
            axis_event(axis, code.into_u32(), value, marks)
        }
        _ => None,
    }
}

fn button_event(button: Button, code: u32, value: f32, marks: &AxisMarks) -> Option<PadEvent> {
    let value = match button {
        Button::LeftTrigger2 => marks.trigger("lefttrigger", value),
        Button::RightTrigger2 => marks.trigger("righttrigger", value),
        _ => value,
    };
    Some(PadEvent::Button(button_control(button, code)?, value))
}

fn axis_event(axis: Axis, code: u32, value: f32, marks: &AxisMarks) -> Option<PadEvent> {
    let value = match axis {
        Axis::LeftStickX => marks.stick("leftx", value),
        Axis::LeftStickY => marks.stick("lefty", value),
        Axis::RightStickX => marks.stick("rightx", value),
        Axis::RightStickY => marks.stick("righty", value),
        _ => value,
    };
    Some(PadEvent::Axis(axis_controls(axis, code)?, value))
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

#[cfg(test)]
mod tests {
    use super::*;

    fn value(event: Option<PadEvent>) -> f32 {
        match event {
            Some(PadEvent::Axis(_, value) | PadEvent::Button(_, value)) => value,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn only_the_axes_marked_as_reversed_are_turned_round() {
        let mapping = format!("{:032},Pad,leftx:a0,lefty:a1~,lefttrigger:a2~", 0);
        let marks = AxisMarks::of(OS, [0; 16], &mapping);
        assert_eq!(value(axis_event(Axis::LeftStickY, 1, 0.75, &marks)), -0.75);
        assert_eq!(value(axis_event(Axis::LeftStickX, 0, 0.75, &marks)), 0.75);
        assert_eq!(value(button_event(Button::LeftTrigger2, 2, 1.0, &marks)), 0.0);
        assert_eq!(value(button_event(Button::South, 0, 1.0, &marks)), 1.0);
    }
}
