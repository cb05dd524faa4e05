//! What is kept between runs, in versioned formats that name things rather than number them.

mod file;
mod kits;
mod movables;
mod rebuilt;
mod rooms;
pub mod settings;
mod story;

use serde::{Deserialize, Serialize};

pub use file::SaveError;
pub use settings::Settings;
pub use story::{Save, SavedPosition};

/// How many stories can be under way.
pub const SLOTS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SaveSlot {
    #[default]
    Empty,
    Used(Box<Save>),
    /// Its file is damaged or from a newer version, so it is neither played nor overwritten.
    Unreadable,
}

impl SaveSlot {
    /// The story in it, if one can be played.
    pub fn story(&self) -> Option<&Save> {
        match self {
            Self::Used(save) => Some(save),
            Self::Empty | Self::Unreadable => None,
        }
    }
}

/// Everything that one pack's player has achieved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub slots: [SaveSlot; SLOTS],
    /// The deepest floor of the Undercroft reached.
    pub best_depth: u16,
}
