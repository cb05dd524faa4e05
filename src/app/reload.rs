//! Going on with a game under a pack that has just been edited.

use super::menus::Menu;
use super::mode::Mode;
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
        let world = self.world_under(old, pack);
        match (self.mode.session_mut(), world) {
            (Some(session), Some(world)) => session.world = world,
            _ => {
                self.mode = Mode::Menus;
                self.fade_to(Scene::Menu(Menu::TITLE));
            }
        }
    }

    /// The players' world, which was played under `old`, as it is under `pack`.
    fn world_under(&self, old: &Pack, pack: &Pack) -> Option<World> {
        let earlier = self.world().filter(|_| !self.is_demo())?;
        let kept = self.mode.slot().and_then(|slot| self.profile.slots[slot].story().cloned());
        let story =
            kept.or_else(|| Save::of(old, earlier)).and_then(|save| save.resume(pack, self.seed));
        let mut world = story.or_else(|| {
            earlier.delve.as_ref().and(pack.undercroft.as_ref())?;
            Some(World::new(pack, PlaceId::Undercroft, self.seed, earlier.difficulty))
        })?;
        world.carry_over_from(pack, earlier, old);
        Some(world)
    }
}
