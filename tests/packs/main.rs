//! Making packs: the checker, `check`, `new` and the tutorial.

mod brute_force;
mod commands;
mod draft;
#[cfg(unix)]
mod escapes;
mod floors;
#[cfg(target_os = "linux")]
mod limits;
mod messages;
#[cfg(unix)]
mod outputs;
mod package;
mod planted;
mod random;
mod scale;
mod shell;
mod sketch;
mod tutorial;
mod warnings;
