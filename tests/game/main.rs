//! The game as a player meets it: rules, picture, menus, replays and the commands that play them.

mod adventure;
mod commands;
mod determinism;
mod devices;
mod doors;
mod enemies;
mod fuzzing;
mod hero;
mod interruptions;
mod kit;
mod layers;
mod menus;
mod objects;
#[path = "../common/packs.rs"]
mod packs;
mod party;
mod picture;
#[path = "../common/programs.rs"]
mod programs;
mod replays;
#[path = "../common/romp.rs"]
mod romp;
mod save_states;
mod scrolling;
mod sweep;
mod talk;
#[path = "../../fuzz/targets/mod.rs"]
mod targets;
#[path = "../common/workshop.rs"]
mod workshop;
