//! A hero whom a scene holds.

use super::{Hero, HeroState};
use crate::sim::{Acting, Buttons};

impl Hero {
    /// What a scene has this hero doing, if one holds them.
    pub fn acting(&self) -> Option<Acting> {
        match self.state {
            HeroState::Watching(acting) => Some(acting),
            _ => None,
        }
    }

    /// The serial of the conversation that this hero is reading or held by.
    pub(in crate::sim) fn conversation_or_scene(&self) -> Option<u16> {
        self.conversation().or(self.acting().map(|acting| acting.scene))
    }

    /// Whether this hero's buttons go to a conversation, and not to play.
    pub(crate) fn is_in_scene(&self) -> bool {
        self.conversation_or_scene().is_some()
    }

    /// Whether this hero is standing, and so can be stopped at once.
    pub(in crate::sim) fn can_be_held(&self) -> bool {
        use HeroState::{Free, Guarding, Lift, Sword, Throw};
        matches!(self.state, Free | Sword | Lift | Throw | Guarding(_))
    }

    /// Whether this hero will be standing in a moment, whatever the player does.
    pub(in crate::sim) fn is_in_motion(&self) -> bool {
        use HeroState::{Browsing, Down, Talking, Watching};
        !self.can_be_held() && !matches!(self.state, Browsing | Down | Talking(_) | Watching(_))
    }

    /// The buttons that are down.
    pub(in crate::sim) fn held(&self) -> Buttons {
        self.held
    }

    pub(super) fn watch(&mut self, acting: Acting) {
        self.state = HeroState::Watching(acting.ticked());
        self.buffered = Buttons::empty();
        // Watching takes no presses, so it does not show that the player has left.
        self.idle = self.idle.saturating_sub(1);
    }
}
