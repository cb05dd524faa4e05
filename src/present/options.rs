//! The settings that change what is shown and heard.

use std::fmt::{self, Display};

/// The default is what the cartridge would do.
#[derive(Clone, Copy, Debug, Default)]
pub struct PresentOptions {
    /// Nothing flashes, blinks or shakes.
    pub less_flashing: bool,
    /// Sprites need not take turns, because the console's limit has been lifted.
    pub is_flicker_free: bool,
    pub mutes_warning: bool,
    /// The status bar shows the time played.
    pub has_timer: bool,
}

/// Frames as hours, minutes and seconds.
pub struct PlayTime(pub u32);

impl Display for PlayTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = u64::from(self.0) * 10_000 / 600_988;
        write!(f, "{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    }
}
