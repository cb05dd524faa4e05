//! Tiled maps, and the tools that draw places and convert sheets.

mod art;
mod differences;
mod forms;
mod inheritance;
mod kit;
mod markers;
mod refusals;
mod sheets;
mod tools;
mod traps;
