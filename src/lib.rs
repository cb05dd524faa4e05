//! Emberwick: a top-down adventure that runs on an NES emulated in software.
//!
//! A frame flows one way:
//!
//! ```text
//! desktop -> frontend -> app -> session -> sim -> present -> nes -> desktop
//!                                           ^        ^
//!                                            content
//! ```

// Both panic on a closed pipe.
#![deny(clippy::print_stdout, clippy::print_stderr)]

pub mod app;
pub mod autoplay;
pub mod cartridge;
pub mod checker;
pub mod content;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
pub mod frontend;
pub mod inspect;
pub mod nes;
pub mod net;
pub mod present;
pub mod replay;
pub mod save;
pub mod session;
pub mod sim;
