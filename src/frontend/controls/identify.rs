//! What kind of pad a driver has found: whether its buttons have true names, and their letters.

use super::Model;
use crate::save::settings::Markings;

/// A USB vendor and product.
pub type UsbId = (u16, u16);

/// Nintendo's Switch Pro, paired Joy-Con, charging grip, SNES, Switch 2 Pro and Wii U Pro pads, and
/// PowerA's Core. Other makers' pads in Switch mode pass for the first.
const NINTENDO_IDS: [UsbId; 7] = [
    (0x057e, 0x2009),
    (0x057e, 0x2008),
    (0x057e, 0x200e),
    (0x057e, 0x2017),
    (0x057e, 0x2069),
    (0x057e, 0x0330),
    (0x20d6, 0xa711),
];
/// A right Joy-Con, which is held sideways, and Nintendo's NES pads, which pass for one.
const SOUTH_A_ID: UsbId = (0x057e, 0x2007);
/// In the name of any other pad or adapter that is lettered as Nintendo's are.
const NINTENDO_WORDS: [&str; 9] =
    ["switch", "nes", "snes", "4nes4snes", "famicom", "retroport", "retropad", "3ds", "retrode"];
/// The chips in most USB copies of the NES and SNES pads. All of them send A as button 1, which
/// the mapping database calls South for some and East for others.
const COPY_IDS: [UsbId; 5] =
    [(0x0079, 0x0011), (0x0079, 0x0126), (0x0810, 0xe501), (0x081f, 0xe401), (0x12bd, 0xd015)];

/// Where the names of a pad's buttons come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// SDL's mapping database, or the player's own mapping.
    Database,
    /// The system: Linux, or Windows for a pad of the Xbox kind.
    System,
    /// gilrs has handed them out in the order of the buttons' numbers.
    Guessed,
}

impl Naming {
    /// For a pad on `os`, as [`std::env::consts::OS`] names it. On Windows, gilrs gives no GUID to
    /// the pads that the system knows.
    pub fn of(os: &str, is_mapped: bool, guid: [u8; 16]) -> Self {
        match os {
            _ if is_mapped => Self::Database,
            "windows" if guid == [0; 16] => Self::System,
            "windows" | "macos" => Self::Guessed,
            _ => Self::System,
        }
    }
}

/// What the driver reports of a pad.
#[derive(Clone, Copy, Debug)]
pub struct Description<'a> {
    pub name: &'a str,
    pub usb_id: UsbId,
    pub naming: Naming,
    /// The numbers of the buttons called South and East, counted from 0, if it has both and Start.
    pub south_and_east: Option<[u32; 2]>,
    pub has_half_axes: bool,
}

impl Description<'_> {
    pub fn model(&self) -> Model {
        Model {
            name: self.name.into(),
            is_known: self.naming != Naming::Guessed && self.south_and_east.is_some(),
            has_half_axes: self.has_half_axes,
            markings: self.markings(),
        }
    }

    fn markings(&self) -> Markings {
        let name = self.name.to_lowercase();
        let has_word = |word: &&str| name.split(' ').any(|it| it == *word);
        let [south, east] = self.south_and_east.unwrap_or_default();
        if name.contains("gamecube") {
            return Markings::GameCube;
        }
        if COPY_IDS.contains(&self.usb_id) {
            return if south == 1 { Markings::Xbox } else { Markings::NintendoCopy };
        }
        let is_nintendo = if name.starts_with("8bitdo") {
            // Wherever these have A, they number it before B.
            east < south
        } else if self.usb_id == SOUTH_A_ID || name.contains("n64") {
            false
        } else {
            NINTENDO_WORDS.iter().any(has_word)
                || ["wii u", "wii classic"].iter().any(|words| name.contains(words))
        };
        if is_nintendo || NINTENDO_IDS.contains(&self.usb_id) {
            Markings::Nintendo
        } else {
            Markings::Xbox
        }
    }
}
