//! Players that press pad buttons, chosen by looking at the world. See docs/autoplay.md.
//!
//! The [`Autoplayer`] plans at four levels. `world_planner` picks the exit toward the nearest room
//! with an `objective`, or one of the `levers` on the way there.
//! `room_planner` picks a `task` within the room. `party` gives each hero's
//! `controller` a part in it, which that turns into buttons. `lookahead` tries those buttons on a
//! copy of the world, and dodges if a hero would be hurt.
//!
//! The game's rules are not written here: `sim` is asked for them.

mod controller;
mod exit;
mod fight;
mod fire;
mod levers;
mod lookahead;
mod moves;
mod objective;
mod objective_tasks;
mod party;
mod player;
mod riding;
mod room_planner;
mod route;
mod talk;
mod task;
mod tools;
mod view;
mod walker;
mod world_planner;

pub use player::{Autoplayer, Goal, Stuck};
pub use walker::Walker;
