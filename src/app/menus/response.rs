//! What a menu wants done. A menu changes nothing but itself.

use super::Menu;
use super::online_keys::{Edit, Field};
use crate::app::{Rebinding, Scene};
use crate::content::{Difficulty, Id, Item, Sound};
use crate::net::Code;
use crate::save::Settings;
use crate::sim::{Command, PlayerId};

/// A menu's answer to one frame's presses.
#[derive(Default)]
pub struct Response {
    pub sound: Option<Sound>,
    /// The scene to fade to.
    pub next: Option<Scene>,
    pub request: Option<Request>,
}

pub enum Request {
    Exit,
    /// A story in this save slot, or without one a descent.
    NewGame {
        slot: Option<usize>,
        difficulty: Difficulty,
    },
    LoadStory(usize),
    EraseStory(usize),
    /// Passes over the seed that the next world would have had.
    SkipSeed,
    /// Leaves the pause screen, with a command for the first tick.
    Resume(Option<Command>),
    /// Leaves the pause screen, and drops out everyone but this player.
    PlayAlone(PlayerId),
    /// Puts a charm on this player, or takes it off.
    Wear(PlayerId, Id<Item>, bool),
    /// Gets a fallen party up.
    GetUp,
    /// Notes that the ending has been seen to its last screen.
    FinishEnding,
    ChooseGameToHost,
    /// Calls the address in the settings.
    Join(Code),
    HangUp,
    Type(Field, Edit),
    /// Changes an option by -1 or 1.
    ChangeSetting(fn(&mut Settings, i32), i32),
    Rebind(Rebinding),
    ResetBindings {
        player: PlayerId,
        is_pad: bool,
    },
}

impl Response {
    pub const NONE: Self = Self { sound: None, next: None, request: None };

    pub fn sound(sound: Sound) -> Self {
        Self { sound: Some(sound), ..Self::NONE }
    }

    /// Goes on to `scene` silently.
    pub fn fade_to(scene: Scene) -> Self {
        Self { next: Some(scene), ..Self::NONE }
    }

    /// Goes on to `scene`, with the sound of a choice.
    pub fn choose(scene: Scene) -> Self {
        Self { sound: Some(Sound::MenuSelect), ..Self::fade_to(scene) }
    }

    pub fn back_to(menu: Menu) -> Self {
        Self { sound: Some(Sound::MenuBack), ..Self::fade_to(Scene::Menu(menu)) }
    }

    pub fn with(self, request: Request) -> Self {
        Self { request: Some(request), ..self }
    }
}
