//! Players that press pad buttons, chosen by looking at the world. See docs/autoplay.md.
//!
//! The [`Autoplayer`] plans at four levels. `world_planner` picks the exit toward the nearest room
//! with an `objective`, or one of the `levers` or `rides` on the way there, by searching
//! the `settings` that they lead to.
//! `room_planner` picks a `task` within the room. `party` gives each hero's
//! `controller` a part in it, which that turns into buttons. `lookahead` tries those buttons on a
//! copy of the world, and dodges if a hero would be hurt.
//!
//! A [`SkilledPlayer`] gives it only what `eyes` guess of the world, and presses through `hands`.
//!
//! The game's rules are not written here: `sim` is asked for them.

mod aim;
mod attention;
mod boss_trial;
mod controller;
mod exit;
mod eyes;
mod fight;
mod fire;
mod hands;
mod levers;
mod lookahead;
mod menu_choice;
mod moves;
mod objective;
mod objective_tasks;
mod party;
mod player;
mod rides;
mod riding;
mod room_planner;
mod route;
mod settings;
mod skill;
mod skilled;
mod talk;
mod tally;
mod task;
mod tools;
mod view;
mod walker;
mod world_planner;

pub use boss_trial::{BossTrial, BossTrials, Tactic, TrialResult};
pub use menu_choice::MenuChoice;
pub use player::{Autoplayer, Goal, Stuck};
pub use skill::Skill;
pub use skilled::SkilledPlayer;
pub use tally::{BossCost, Cost, Figures, Tally};
pub use walker::Walker;
