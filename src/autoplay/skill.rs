//! How well the autoplayer plays. These figures are the yardstick that games are tuned against.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skill {
    /// Sees the present and the dice, and never slips.
    #[default]
    Perfect,
    Good,
    Novice,
    /// Walks at the nearest foe pressing A.
    Masher,
}

impl Skill {
    /// From best to worst.
    pub const ALL: [Self; 4] = [Self::Perfect, Self::Good, Self::Novice, Self::Masher];

    /// The skill as commands spell it.
    pub fn name(self) -> &'static str {
        ["perfect", "good", "novice", "masher"][self as usize]
    }

    /// Frames by which it sees the world late.
    pub fn lag(self) -> usize {
        [0, 12, 20, 20][self as usize]
    }

    /// The most frames by which a press is early or late.
    pub fn slip(self) -> usize {
        [0, 2, 4, 4][self as usize]
    }

    /// Of a hundred wounds that it sees coming, how many it tries to avoid.
    pub fn dodges(self) -> u8 {
        [100, 100, 50, 0][self as usize]
    }

    /// Minutes of play with nothing gained, after which it gives up. A boss may take many tries.
    pub(super) fn patience(self) -> u32 {
        [10, 30, 30, 10][self as usize]
    }

    /// Times that it tries everything again with nothing gained. A slip can spoil a puzzle.
    pub(super) fn rounds(self) -> u8 {
        if self == Self::Perfect { 3 } else { 12 }
    }
}

impl std::str::FromStr for Skill {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| format!("`{text}` is not a skill; use perfect, good, novice or masher"))
    }
}
