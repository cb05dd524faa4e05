//! The names of keys, buttons and directions of sticks.

use std::fmt::{self, Display};

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

/// Keys are named for their place on a US keyboard. Escape and the function keys have fixed jobs.
const KEYS: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 \
    Up Down Left Right Space Enter Tab Backspace CapsLock Insert Delete Home End PageUp PageDown \
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight Backquote Minus Equal \
    BracketLeft BracketRight Backslash IntlBackslash Semicolon Quote Comma Period Slash \
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 \
    NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter";
const PAD: &str = "South East West North Select Start Mode L1 R1 L2 R2 L3 R3 \
    DPadUp DPadDown DPadLeft DPadRight StickUp StickDown StickLeft StickRight \
    Stick2Up Stick2Down Stick2Left Stick2Right";

/// Something that can be held down. What a pad's driver has no name for goes by its code:
/// `Button289`, or `Axis2-` and `Axis2+` for the halves of an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Control(ArrayString<18>);

impl Control {
    /// The control of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let mut known = KEYS.split(' ').chain(PAD.split(' '));
        let name = known
            .find(|known| known.eq_ignore_ascii_case(name))
            .map(str::to_owned)
            .or_else(|| {
                let name = name.to_lowercase();
                if let Some(code) = name.strip_prefix("button") {
                    return Some(format!("Button{}", code.parse::<u32>().ok()?));
                }
                let code = name.strip_prefix("axis")?.strip_suffix(['-', '+'])?;
                Some(format!("Axis{}{}", code.parse::<u32>().ok()?, name.chars().last()?))
            })?;
        ArrayString::from(&name).ok().map(Self)
    }

    /// Its name, as the settings file spells it.
    pub fn name(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Control {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let unknown = || format!("there is no key or button called `{name}`");
        Self::named(name.trim()).ok_or_else(unknown)
    }
}

impl Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
