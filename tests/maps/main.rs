//! Tiled maps, and the tools that draw places and convert sheets.

mod art;
mod differences;
mod forms;
mod inheritance;
mod markers;
#[path = "../common/packs.rs"]
mod packs;
#[path = "../common/programs.rs"]
mod programs;
mod refusals;
mod sheets;
mod tiled;
mod tools;
mod traps;
