//! The autoplayer, on the built-in game and on small packs made to try it. See docs/autoplay.md.

mod bosses;
mod command;
mod cuts;
mod demo;
#[path = "../common/device_dungeon.rs"]
mod device_dungeon;
mod devices;
#[path = "../common/engine_house.rs"]
mod engine_house;
#[path = "../common/examples.rs"]
mod examples;
mod flashing;
mod levels;
mod machines;
#[path = "../common/packs.rs"]
mod packs;
#[path = "../common/programs.rs"]
mod programs;
mod run;
#[path = "../common/scale.rs"]
mod scale;
mod skills;
mod story;
mod tools;
mod tour;
mod validation;
mod variables;
