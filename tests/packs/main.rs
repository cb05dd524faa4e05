//! Making packs: the checker, `check`, `new` and the tutorial.

mod brute_force;
mod builder;
mod cell_search;
mod cells;
mod commands;
mod dead_ends;
mod drawn_rooms;
mod edited_pack;
#[path = "../common/engine_house.rs"]
mod engine_house;
#[cfg(unix)]
mod escapes;
#[path = "../common/examples.rs"]
mod examples;
mod floors;
mod hash;
#[cfg(target_os = "linux")]
mod limits;
mod machines;
mod messages;
#[cfg(unix)]
mod outputs;
mod package;
#[path = "../common/packs.rs"]
mod packs;
#[path = "../common/programs.rs"]
mod programs;
mod random;
mod scale;
mod shell;
mod tools;
mod tutorial;
mod variables;
mod warnings;
