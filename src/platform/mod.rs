//! Everything that touches the machine: window, speakers, pads and files.

pub mod attention;
#[cfg(feature = "desktop")]
pub mod audio;
mod black_box;
pub mod cabinet;
pub mod colours;
#[cfg(all(windows, feature = "desktop"))]
pub mod console;
pub mod controls;
pub mod disk;
pub mod dumps;
pub mod guard;
#[cfg(feature = "desktop")]
mod inspector;
pub mod launcher;
pub mod net;
pub mod output;
pub mod pacing;
pub mod program;
mod reloader;
mod signals;
pub mod viewport;
#[cfg(feature = "desktop")]
pub mod window;
