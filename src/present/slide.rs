//! Whether the next room slides in, or is cut to.

use serde::{Deserialize, Serialize};

use super::View;
use crate::content::Id;
use crate::content::art::Tileset;
use crate::sim::HeroState;

/// A slide shows two rooms at once, so they must have one tileset, and lie in the nametables as they
/// are drawn. Otherwise the new room loads in the dark.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Slide {
    /// The last frame's tileset, if its room could slide.
    tileset: Option<Id<Tileset>>,
    is_cut: bool,
}

impl Slide {
    /// Takes in a frame whose room `can_slide` or not, and returns whether a cut begins with it.
    pub fn follow(&mut self, view: &View, can_slide: bool) -> bool {
        let tileset = can_slide.then_some(view.def.tileset);
        let is_alike = std::mem::replace(&mut self.tileset, tileset) == tileset && can_slide;
        let was_cut = self.is_cut;
        self.is_cut = is_crossing(view) && (was_cut || !is_alike);
        self.is_cut && !was_cut
    }

    /// Whether the hero is crossing into a room that does not slide.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    pub fn is_sliding(&self, view: &View) -> bool {
        is_crossing(view) && !self.is_cut
    }
}

fn is_crossing(view: &View) -> bool {
    matches!(view.hero.state, HeroState::Crossing { .. })
}
