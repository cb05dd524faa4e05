//! What belongs to the program that runs a game, and is no part of the game's state.

use super::{Devices, Online};
use crate::save::Settings;

/// The options, the devices and the connection. A replay plays alike whatever they are, and loading
/// a save state leaves them alone.
#[derive(Clone, Debug, Default)]
pub struct Environment {
    pub settings: Settings,
    pub devices: Devices,
    pub online: Online,
    /// Whether the player has chosen Exit.
    pub wants_exit: bool,
}
