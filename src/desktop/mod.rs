//! What touches this machine: the window, speakers, pads, files and sockets.

#[cfg(feature = "desktop")]
pub mod audio;
mod crashes;
pub mod desktop_entry;
pub mod disk;
pub mod dumps;
pub mod guard;
#[cfg(feature = "desktop")]
mod inspector;
pub mod net;
pub mod output;
pub mod program;
mod reloader;
pub mod sdl_ignore;
mod signals;
mod start;
mod storage;
#[cfg(feature = "desktop")]
pub mod window;
#[cfg(all(windows, feature = "desktop"))]
pub mod windows_console;

pub use start::{Paths, play, watch};
pub use storage::read_master_palette;
