//! Three colours over the shared black.

use std::str::FromStr;

use serde::de::{self, Deserialize, Deserializer, Visitor};

/// The backdrop, which is colour 0 of every palette.
pub const BLACK: u8 = 0x0F;

/// NES colours 1 to 3 of a palette, dark to light. Files write it as `"0F 16 36"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Palette(pub [u8; 3]);

impl Default for Palette {
    fn default() -> Self {
        Self([BLACK; 3])
    }
}

impl FromStr for Palette {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let colour = |word: &str| match u8::from_str_radix(word.trim_start_matches('$'), 16) {
            Ok(0x0D) => Err("colour 0D upsets televisions; black is 0F".to_owned()),
            Ok(colour @ 0..0x40) => Ok(colour),
            _ => Err(format!("`{word}` is not an NES colour; they run from 00 to 3F")),
        };
        let colours = text.split_whitespace().map(colour).collect::<Result<Vec<_>, _>>()?;
        let three = colours.try_into();
        three.map(Self).map_err(|_| "a palette is three colours, like \"0F 16 36\"".to_owned())
    }
}

impl<'de> Deserialize<'de> for Palette {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl Visitor<'_> for Palette {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("three colours in quotes, like \"0F 16 36\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        text.parse().map_err(E::custom)
    }

    /// The placeholder for a value that has a mistake.
    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }
}
