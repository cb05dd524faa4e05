//! What the menus know of the keyboard and pads, and ask of whoever reads them.
//!
//! None of it is part of a game's state. A menu may draw from it, but never moves a cursor or
//! leaves a page because of it, so a recording plays alike whatever is plugged in.

use std::sync::Arc;

use crate::save::settings::{Action, Device, Markings};
use crate::sim::{PLAYERS, PlayerId};

#[derive(Clone, Debug, Default)]
pub struct Devices {
    /// The model of each player's pad.
    pub pads: [Option<(Arc<str>, Markings)>; PLAYERS],
    /// What the options have asked for and the platform has not yet taken up.
    pub wanted: Option<Rebinding>,
}

impl Devices {
    /// The model of the pad that `player` holds.
    pub fn pad(&self, player: PlayerId) -> Option<Device<'_>> {
        let (name, markings) = self.pads.get(usize::from(player))?.as_ref()?;
        Some(Device::Pad(name, *markings))
    }
}

/// A request to be asked for a new control.
#[derive(Clone, Copy, Debug)]
pub struct Rebinding {
    pub player: PlayerId,
    /// The player's pad, rather than the keyboard.
    pub is_pad: bool,
    /// Every action in turn, if `None`.
    pub action: Option<Action>,
}
