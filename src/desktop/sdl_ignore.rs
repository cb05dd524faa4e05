//! The pads that SDL's environment variables say to skip.

use std::{env, fs};

use crate::frontend::controls::UsbId;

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
