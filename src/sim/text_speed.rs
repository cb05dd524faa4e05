//! How fast dialogue appears. It changes what a press does, so it is part of a hero's state.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextSpeed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl TextSpeed {
    /// From slowest to fastest.
    pub const ALL: &[Self] = &[Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    /// What menus and replays call it.
    pub fn name(self) -> &'static str {
        ["Slow", "Normal", "Fast", "Instant"][self as usize]
    }

    /// The speed of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|speed| speed.name().eq_ignore_ascii_case(name))
    }

    /// The characters that appear in this frame of a talk.
    pub(super) fn characters(self, frame: u16) -> u8 {
        [(frame % 2) as u8, 1, 3, u8::MAX][self as usize]
    }
}
