//! The parts of SDL's conventions for pads that gilrs leaves out.

use std::{env, fs};

use super::UsbId;

/// The entries of gilrs's mapping database that have [`AxisMarks`], cut down to those.
const MARKED: &str = include_str!("axis_marks.txt");
const STEAM_VIRTUAL_PAD: UsbId = (0x28de, 0x11ff);

/// The pads to skip. Steam lists those that it offers again as virtual pads of its own.
#[derive(Clone, Debug, Default)]
pub struct IgnoreList {
    ignored: Vec<UsbId>,
    /// Unless this is empty, all others are skipped.
    only: Vec<UsbId>,
    allows_steam: bool,
}

impl IgnoreList {
    pub fn from_environment() -> Self {
        Self::new(|name| env::var(name).ok())
    }

    /// From the environment variables that `variable` looks up.
    pub fn new(variable: impl Fn(&str) -> Option<String>) -> Self {
        let variable = |name| variable(name).unwrap_or_default();
        let allows_steam = variable("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD");
        Self {
            ignored: usb_ids(&variable("SDL_GAMECONTROLLER_IGNORE_DEVICES")),
            only: usb_ids(&variable("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT")),
            allows_steam: !matches!(&*allows_steam.to_lowercase(), "" | "0" | "false"),
        }
    }

    pub fn skips(&self, pad: UsbId) -> bool {
        if self.allows_steam && pad == STEAM_VIRTUAL_PAD {
            false
        } else if self.only.is_empty() {
            self.ignored.contains(&pad)
        } else {
            !self.only.contains(&pad)
        }
    }
}

/// Reads `0x045e/0x028e,0x054c/0x05c4`, or `@` and the path of a file with such a list.
fn usb_ids(list: &str) -> Vec<UsbId> {
    let file = list.strip_prefix('@').and_then(|path| fs::read_to_string(path).ok());
    let list = file.as_deref().unwrap_or(list).to_lowercase();
    let number = |text: &str| {
        let digits = text.split(|it: char| !it.is_ascii_hexdigit()).next()?;
        u16::from_str_radix(digits, 16).ok()
    };
    let numbers: Vec<_> = list.split("0x").skip(1).map(number).collect();
    numbers.as_chunks().0.iter().filter_map(|&[vendor, product]| vendor.zip(product)).collect()
}

/// The marks in a pad's mapping that gilrs reads and then drops: `lefty:a1~` runs backwards, and
/// `lefttrigger:+a2` is only the upper half of its axis.
#[derive(Clone, Debug, Default)]
pub struct AxisMarks {
    mapping: String,
}

impl AxisMarks {
    /// `own_mappings` is `SDL_GAMECONTROLLERCONFIG`, which outranks the database.
    pub fn of(os: &str, guid: [u8; 16], own_mappings: &str) -> Self {
        let guid = format!("{:032x}", u128::from_be_bytes(guid));
        let platform = match os {
            "windows" => "Windows",
            "macos" => "Mac OS X",
            _ => "Linux",
        };
        let is_for_pad = |line: &&str| {
            line.split(',').next().is_some_and(|it| it.eq_ignore_ascii_case(&guid))
                && field(line, "platform").is_none_or(|stated| stated == platform)
        };
        let mapping = MARKED.lines().chain(own_mappings.lines()).rfind(is_for_pad);
        Self { mapping: mapping.unwrap_or_default().to_owned() }
    }

    /// Corrects a value from -1 to 1 of the stick axis that SDL calls `name`, such as `lefty`.
    pub fn stick(&self, name: &str, value: f32) -> f32 {
        let is_reversed = field(&self.mapping, name).is_some_and(|source| source.ends_with('~'));
        if is_reversed { -value } else { value }
    }

    /// Corrects a value from 0 to 1 of the trigger that SDL calls `name`.
    pub fn trigger(&self, name: &str, value: f32) -> f32 {
        let source = field(&self.mapping, name).unwrap_or_default();
        let pull = match source.chars().next() {
            Some('+') => (value * 2.0 - 1.0).max(0.0),
            Some('-') => (1.0 - value * 2.0).max(0.0),
            _ => value,
        };
        if source.ends_with('~') { 1.0 - pull } else { pull }
    }
}

fn field<'a>(mapping: &'a str, name: &str) -> Option<&'a str> {
    mapping.split(',').find_map(|field| field.strip_prefix(name)?.strip_prefix(':'))
}
