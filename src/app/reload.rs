//! Going on with a game under a pack that has just been edited.

use super::menus::Menu;
use super::{Game, Scene};
use crate::content::Pack;
use crate::save::Save;
use crate::sim::{PlaceId, World};

impl Game {
    /// Moves from the pack `old` to `pack`. The story goes by name, as it does through a save. If
    /// the new pack has nowhere to play it, or there is none, the title comes up.
    pub(super) fn reload(&mut self, old: &Pack, pack: &Pack) {
        // Unlike the world, a slot's save has the names that an earlier edit took out of the pack.
        self.save(old);
        let kept = self.slot.and_then(|slot| self.profile.slots[slot].story().cloned());
        let seed = self.seed;
        self.session = self.session.take().filter(|_| !self.is_demo()).and_then(|mut session| {
            let earlier = &session.world;
            let story =
                kept.or_else(|| Save::of(old, earlier)).and_then(|save| save.resume(pack, seed));
            let mut world = story.or_else(|| {
                earlier.delve.as_ref().and(pack.undercroft.as_ref())?;
                Some(World::new(pack, PlaceId::Undercroft, seed, earlier.difficulty))
            })?;
            world.carry_over_from(pack, earlier, old);
            session.world = world;
            Some(session)
        });
        if self.session.is_none() {
            self.go(Scene::Menu(Menu::TITLE));
        }
    }
}
