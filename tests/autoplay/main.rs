//! The autoplayer, on the built-in game and on small packs made to try it. See docs/autoplay.md.

mod command;
mod cuts;
mod demo;
mod devices;
mod flashing;
mod kit;
#[path = "../common/packs.rs"]
mod packs;
#[path = "../common/programs.rs"]
mod programs;
#[path = "../common/scale.rs"]
mod scale;
mod skills;
mod story;
mod validation;
#[path = "../common/workshop.rs"]
mod workshop;
