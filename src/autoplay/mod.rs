//! Players that press pad buttons, chosen by looking at the world. See docs/autoplay.md.
//!
//! The [`Autoplayer`] thinks at four scales. The `atlas` picks the way to the nearest room that
//! has `chores`; the `agenda` picks an `errand` within a room; the `crew` turns that into buttons;
//! and `foresight` tries those buttons on a copy of the world, and dodges if they would hurt.

mod agenda;
mod atlas;
mod chores;
mod crew;
mod errand;
mod exit;
mod fight;
mod foresight;
mod hand;
mod means;
mod moves;
mod player;
mod route;
mod sight;
mod talk;
mod tools;
mod walker;

pub use player::{Autoplayer, Goal, Stuck};
pub use walker::Walker;
