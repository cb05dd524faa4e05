//! Which hint a hero would be given.

use super::{Mark, PlayerId, RoomMark, World};
use crate::content::{Hint, Pack, Until};

impl World {
    /// The first hint that applies where the hero of `player` stands: the room's, and then the
    /// place's.
    pub fn hint<'a>(&'a self, pack: &'a Pack, player: PlayerId) -> Option<&'a Hint> {
        let (room, hero) = self.hero(player)?;
        let def = self.def(pack, room.id);
        let progress = self.progress();
        let has_happened = |until: &Until| match until {
            Until::Cleared => progress.has(Mark::Room(room.id, RoomMark::Cleared)),
            Until::Taken(cell) => progress.is_taken(room.id, *cell),
            Until::Fired(name) => {
                let trigger = def.triggers.iter().position(|trigger| trigger.name == *name);
                trigger.is_some_and(|trigger| progress.has_fired(room.id, trigger))
            }
        };
        def.hints.iter().chain(&self.level(pack, room.id.place).hints).find(|hint| {
            progress.holds(&hint.when)
                && hint.area.is_none_or(|area| area.contains(hero.at()))
                && !hint.until.as_ref().is_some_and(has_happened)
        })
    }
}
