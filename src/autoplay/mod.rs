//! Players that press pad buttons, chosen by looking at the world. See docs/autoplay.md.
//!
//! The [`Autoplayer`] thinks at four scales. The `world_planner` picks the way to the nearest room that
//! has `objectives`; the `room_planner` picks an `task` within a room; the `party` turns that into buttons;
//! and `lookahead` tries those buttons on a copy of the world, and dodges if they would hurt.

mod controller;
mod exit;
mod fight;
mod lookahead;
mod moves;
mod objective;
mod objective_tasks;
mod party;
mod player;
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
