//! Emberwick: a top-down adventure that runs on an NES emulated in software.
//!
//! A frame flows one way:
//!
//! ```text
//! pads -> session -> sim -> present -> nes (timed bus -> PPU, APU) -> platform
//!                     ^        ^
//!                      content
//! ```

// Both panic on a closed pipe.
#![deny(clippy::print_stdout, clippy::print_stderr)]

pub mod app;
pub mod autoplay;
pub mod cartridge;
pub mod content;
pub mod inspect;
pub mod nes;
pub mod net;
pub mod platform;
pub mod present;
pub mod replay;
pub mod save;
pub mod session;
pub mod sim;
