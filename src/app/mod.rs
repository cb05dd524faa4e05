//! The title, the menus, and the one frame function that the window, the tools and the tests call.

mod demo;
mod devices;
mod environment;
mod game;
mod inspection;
mod machine;
mod menus;
mod mode;
mod online;
mod pilot;
mod play;
mod playback;
mod reload;
mod report;
mod requests;
mod rewind;
mod save_state;
mod story_tables;
mod tool_choice;

pub use devices::{Devices, Rebinding};
pub use environment::Environment;
pub use game::Game;
pub use machine::Machine;
pub use mode::Scene;
pub use online::{Invitation, Online, Plan};
pub use pilot::Pilot;
pub use playback::{Playback, Recorder};
pub use report::Report;
pub use rewind::Rewind;
pub use save_state::StateError;
