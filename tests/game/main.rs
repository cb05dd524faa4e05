//! The game as a player meets it: rules, picture, menus, replays and the commands that play them.

mod adventure;
#[path = "../common/arena.rs"]
mod arena;
mod carts;
mod charms;
mod commands;
mod determinism;
#[path = "../common/device_dungeon.rs"]
mod device_dungeon;
mod devices;
mod doors;
mod enemies;
#[path = "../common/engine_house.rs"]
mod engine_house;
#[path = "../common/examples.rs"]
mod examples;
mod fights;
mod fire;
mod fuzzing;
mod hero;
mod hosted;
mod interruptions;
mod lamps;
mod layers;
mod machines;
mod menus;
mod moves;
mod objects;
#[path = "../common/packs.rs"]
mod packs;
mod party;
mod pause;
mod picture;
#[path = "../common/programs.rs"]
mod programs;
#[path = "../common/random_play.rs"]
mod random_play;
mod rebuilt;
mod replays;
mod save_states;
mod scenes;
mod scrolling;
mod showpieces;
mod sweep;
mod talk;
#[path = "../../fuzz/targets/mod.rs"]
mod targets;
mod text;
mod tools;
mod tour;
mod variables;
