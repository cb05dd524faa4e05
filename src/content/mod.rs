//! Reads a pack and validates it into typed, indexed data.

pub mod art;
mod change;
mod charm;
mod condition;
mod condition_text;
mod dialogue;
mod digest;
pub mod dungeon;
pub mod errand;
pub mod file_type;
mod files;
mod fire;
mod geometry;
pub mod image;
mod item;
mod json;
mod lamp;
mod level;
mod loader;
mod maps;
mod moves;
pub mod music;
mod object;
mod pack;
mod pack_id;
mod problem;
mod read_log;
mod rebuild;
mod required;
mod rules;
pub mod screen_effect;
mod serde_errors;
mod shelter;
mod source;
mod species;
mod table;
pub mod text_wrap;
pub mod titles;
mod toml_file;
mod tool;
mod unused;
mod variable;
mod weapon;
mod xml;

use loader::Loader;

pub use change::{Change, Subject};
pub use charm::{
    Charm, Dousing, FIRST_CHARM_SLOTS, Hazard, MAX_CHARM_SLOTS, Occasion, Proviso, Reaction,
};
pub use condition::{Condition, DialogueAction, Fact, Flag, Term};
pub use dialogue::{Choice, Cue, Dialogue, MAX_NESTING, Music, Outcome, Speech, Spot, Who};
pub use files::{FILE_LIMIT, Files, Folder, TILED_PROJECT, compose, decode};
pub use fire::Fire;
pub use geometry::{CELL, CellPos, Dir, Rect, SUBPIXELS, Speed, Xy};
pub use item::{Item, ItemKind, Loot, MAX_GOLD, MAX_HEARTS};
pub use json::read_json;
pub use lamp::LampLighting;
pub use level::*;
pub use moves::{Moves, Parry, Spin, Weight};
pub use object::{Beam, Drift, Form, Holder, Mechanism, Object, Side, Verb};
pub use pack::Pack;
pub use pack_id::IDENTITY_PATH;
pub use problem::{Location, Problem, Problems, escape};
pub use rebuild::{Moved, Rebuild};
pub use required::{Art, RequiredScreen, Sound, Tune};
pub use rules::{Arrival, Difficulty, Feel, Rules, Scaling, StoryPage};
pub use screen_effect::ScreenEffect;
pub use shelter::Shelter;
pub use source::{Lines, Name, Source};
pub use species::{
    Action, Gait, Guard, Movement, Role, Species, State, StateCondition, Transition,
};
pub use table::{Id, Named, Table};
pub use toml_file::TomlFile;
pub use tool::{Behaviour, StandardTool, Tool};
pub use variable::Variable;
pub use weapon::{Strike, Weapon, Weapons};
