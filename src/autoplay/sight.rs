//! What a player looks at.

use crate::content::art::Terrain;
use crate::content::{CellPos, Object, Pack, Room, Verb, Weapon, Xy};
use crate::sim::{Actor, Buttons, Hero, Progress, RoomState, Slot, World};

/// The room that a hero is in, with all that is needed to make sense of it.
#[derive(Clone, Copy)]
pub(super) struct Sight<'a> {
    pub pack: &'a Pack,
    pub world: &'a World,
    pub progress: &'a Progress,
    pub room: &'a RoomState,
    pub def: &'a Room,
    pub hero: &'a Hero,
}

impl<'a> Sight<'a> {
    /// What the hero in `slot` sees, if they are playing.
    pub fn of(pack: &'a Pack, world: &'a World, slot: Slot) -> Option<Self> {
        let (room, hero) = world.hero(slot)?;
        let (progress, def) = (world.progress(), world.def(pack, room.id));
        Some(Self { pack, world, progress, room, def, hero })
    }

    /// The cell that the hero stands in.
    pub fn here(&self) -> CellPos {
        self.hero.foothold().cell()
    }

    pub fn distance_to(&self, at: Xy) -> i32 {
        (at - self.hero.at()).length()
    }

    pub fn footing(&self, cell: CellPos) -> Terrain {
        self.room.footing(self.pack, self.def, cell)
    }

    pub fn object(&self, cell: CellPos) -> Option<&'a Object> {
        self.room.object_at(self.def, cell).map(|id| &self.pack.objects[id])
    }

    pub fn has_block(&self, cell: CellPos) -> bool {
        self.object(cell).is_some_and(|object| object.verb == Some(Verb::Push))
    }

    pub fn actor(&self, serial: u16) -> Option<&'a Actor> {
        self.room.actors.iter().find(|actor| actor.serial == serial)
    }

    /// Half hearts that the hero lacks.
    pub fn wounds(&self) -> u8 {
        self.progress.full_health().saturating_sub(self.hero.health)
    }

    /// The button that lifts, opens, reads or breaks `object` from beside it, if any does.
    pub fn button_for(&self, object: &Object) -> Option<Buttons> {
        let is_struck_by = |weapon| object.struck_by.contains(&weapon);
        if answers_to_a(object)
            || is_struck_by(Weapon::Sword) && self.progress.sword(self.pack).is_some()
        {
            Some(Buttons::A)
        } else {
            is_struck_by(Weapon::Dash).then_some(Buttons::SELECT)
        }
    }
}

/// Whether A acts on `object` in place of a swing.
pub(super) fn answers_to_a(object: &Object) -> bool {
    matches!(object.verb, Some(Verb::Lift | Verb::Open | Verb::Read))
}
