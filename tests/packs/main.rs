//! Making packs: the checker, `check`, `new` and the tutorial.

mod brute_force;
mod commands;
mod floors;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(unix)]
mod outputs;
mod package;
mod planted;
mod random;
mod scale;
mod shell;
mod sketch;
mod tutorial;
