//! What kind of game is under way, and how one screen gives way to the next.

use serde::{Deserialize, Serialize};

use super::menus::Menu;
use crate::autoplay::Autoplayer;
use crate::session::Session;

/// What is on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scene {
    Play,
    Menu(Menu),
}

impl Scene {
    /// What reports call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Menu(menu) => menu.name(),
        }
    }
}

/// How far a change of scene has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Transition {
    None,
    FadingOut {
        next: Scene,
        frames_left: u8,
    },
    /// The world waits while its picture loads and fades in.
    Loading {
        frames_left: u8,
    },
}

/// Whose world is being played, if any is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Mode {
    /// The title and its menus.
    Menus,
    /// The same menus, choosing a game to host.
    ChoosingToHost,
    /// Waiting for a host's first snapshot.
    Connecting,
    /// The autoplayer's, on an idle title.
    Demo { session: Session, player: Box<Autoplayer> },
    /// The players' at this machine. A story has a save slot, unless it was begun by `--start`.
    Local { session: Session, slot: Option<usize> },
    /// A host's, which may run in this program.
    Online { session: Session, is_host: bool },
    /// A dedicated host's, as its crash replay has it. There are no menus.
    Dedicated { session: Session },
}

impl Mode {
    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::Menus | Self::ChoosingToHost | Self::Connecting => None,
            Self::Demo { session, .. }
            | Self::Local { session, .. }
            | Self::Online { session, .. }
            | Self::Dedicated { session } => Some(session),
        }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        match self {
            Self::Menus | Self::ChoosingToHost | Self::Connecting => None,
            Self::Demo { session, .. }
            | Self::Local { session, .. }
            | Self::Online { session, .. }
            | Self::Dedicated { session } => Some(session),
        }
    }

    /// The save slot of the story that is being played here.
    pub fn slot(&self) -> Option<usize> {
        match *self {
            Self::Local { slot, .. } => slot,
            _ => None,
        }
    }
}
