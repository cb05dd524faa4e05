//! The options that are a row each, and how they turn.

use crate::save::Settings;
use crate::save::settings::{Colours, Look, Scale, Shape};
use crate::sim::TextSpeed;

const SPEED_STEP: i32 = 10;

/// What a row shows.
pub(super) enum Value {
    Word(&'static str),
    /// From 0 to [`Settings::TOP`].
    Slider(u8),
    Percent(u8),
}

pub(super) struct Row {
    pub label: &'static str,
    /// Of at most 30 characters.
    pub help: &'static str,
    pub value: fn(&Settings) -> Value,
    /// Turns it by -1 or 1.
    pub turn: fn(&mut Settings, i32),
}

macro_rules! row {
    ($label:literal, $help:literal, switch $field:ident) => {
        Row {
            label: $label,
            help: $help,
            value: |it| Value::Word(if it.$field { "On" } else { "Off" }),
            turn: |it, _| it.$field ^= true,
        }
    };
    ($label:literal, $help:literal, slider $field:ident) => {
        Row {
            label: $label,
            help: $help,
            value: |it| Value::Slider(it.$field),
            turn: |it, by| it.$field = it.$field.saturating_add_signed(by as i8).min(Settings::TOP),
        }
    };
    ($label:literal, $help:literal, $kind:ident $field:ident) => {
        Row {
            label: $label,
            help: $help,
            value: |it| Value::Word(it.$field.name()),
            turn: |it, by| {
                let index = (it.$field as i32 + by).rem_euclid($kind::ALL.len() as i32);
                it.$field = $kind::ALL[index as usize];
            },
        }
    };
}

pub(super) const VIDEO: &[Row] = &[
    row!("Fullscreen", "F11 or Alt+Enter switches too", switch fullscreen),
    row!("Scale", "Whole keeps all pixels alike", Scale scale),
    row!("Pixels", "A TV drew them a little wide", Shape pixels),
    row!("Crop edges", "Hides the lines that TVs hid", switch crop_overscan),
    row!("Look", "Crisp, or like an old screen", Look look),
    row!("Colours", "Own file reads palette.pal", Colours colours),
    row!("Brightness", "The middle changes nothing", slider brightness),
];

pub(super) const SOUND: &[Row] = &[
    row!("Music", "Tunes and fanfares", slider music),
    row!("Effects", "Swords, doors and menus", slider effects),
    row!("Health beep", "Warns of your last heart", switch low_health_warning),
];

pub(super) const PLAY: &[Row] = &[
    row!("Text speed", "How fast people talk", TextSpeed text_speed),
    Row {
        label: "Game speed",
        help: "Slows all but the music",
        value: |it| Value::Percent(it.game_speed),
        turn: |it, by| {
            let speed = i32::from(it.game_speed) + by * SPEED_STEP;
            it.game_speed = speed.clamp(Settings::SLOWEST.into(), 100) as u8;
        },
    },
    row!("Flicker-free", "Lifts the NES's sprite limit", switch flicker_free),
    row!("Less flashing", "No flash, blink or shake", switch less_flashing),
    row!("Run timer", "Shows the time as you play", switch run_timer),
    row!("Rumble", "Shakes the pad when hurt", switch rumble),
];
