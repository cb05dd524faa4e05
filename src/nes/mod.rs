//! The console: an NTSC NES with an MMC3 board that has an outer CHR bank. It knows no game.
//!
//! A caller describes a frame as a [`FramePlan`]. The [`handlers`], which stand for the
//! cartridge's interrupt code, perform it as timed accesses on the [`Bus`], the only way to the
//! chips. An access at a time when the console would corrupt it is counted as a [`Violation`].
//!
//! Not emulated: the 6502 itself, and the exact garbage that a violation would cause.

pub mod apu;
mod bus;
pub(crate) mod byte_grid;
mod chr;
mod console;
pub mod handlers;
mod master_palette;
mod mmc3;
pub(crate) mod outer_bank;
mod picture;
mod plan;
mod ppu;
pub mod register;
pub mod timing;
mod trace;
mod violation;

pub use bus::Bus;
pub use chr::{ChrRom, ChrTile};
pub(crate) use console::ConsoleState;
pub use console::{BusStats, Console};
pub use master_palette::MasterPalette;
pub use picture::{HEIGHT, Picture, WIDTH};
pub use plan::{FramePlan, Scroll, Split, Step, Upload};
pub use ppu::{Control, Mask, Sprite, SpriteFlags, Status};
pub use trace::{Access, LineState, Trace};
pub use violation::{Fault, Violation};
