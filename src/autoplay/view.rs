//! What a player looks at.

use super::tools;
use crate::content::art::Terrain;
use crate::content::{CellPos, Id, Item, Object, Pack, Role, Room, Verb, Weapon, Xy};
use crate::sim::{Actor, Buttons, Hero, HeroState, Progress, RoomState, Slot, World};

/// The room that a hero is in, with all that is needed to make sense of it.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub pack: &'a Pack,
    pub world: &'a World,
    pub progress: &'a Progress,
    pub room: &'a RoomState,
    pub def: &'a Room,
    pub hero: &'a Hero,
}

impl<'a> View<'a> {
    /// What the hero in `slot` sees, if they are playing.
    pub fn of(pack: &'a Pack, world: &'a World, slot: Slot) -> Option<Self> {
        let (room, hero) = world.hero(slot)?;
        let (progress, def) = (world.progress(), world.def(pack, room.id));
        Some(Self { pack, world, progress, room, def, hero })
    }

    /// The cell that the hero stands in.
    pub fn here(&self) -> CellPos {
        self.hero.foot_point().cell()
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
    pub fn missing_health(&self) -> u8 {
        self.progress.full_health().saturating_sub(self.hero.health)
    }

    pub fn is_on_ice(&self) -> bool {
        self.object(self.here()).is_some_and(|object| object.slippery)
    }

    /// Whether nothing that a hero set going is still on its way.
    pub fn is_settled(&self) -> bool {
        let room = self.room;
        room.missiles.is_empty()
            && room.sliding.is_none()
            && !room.is_turning()
            && self.hero.slide.is_none()
    }

    pub fn boss(&self) -> Option<&'a Actor> {
        self.room.foes(self.pack).find(|foe| self.pack.species[foe.species].role == Role::Boss)
    }

    /// Whether this hero may throw a lever just to get somewhere. Only the leader does, and not in
    /// a boss's room, where levers are part of the fight.
    pub fn may_turn(&self) -> bool {
        let mut standing = self.room.heroes.iter().filter(|it| it.state != HeroState::Down);
        standing.next().is_some_and(|it| it.slot == self.hero.slot) && self.boss().is_none()
    }

    /// An owned tool that strikes `object`.
    pub fn tool_for(&self, object: &Object) -> Option<Id<Item>> {
        tools::all(self, |weapon| object.struck_by.contains(&weapon)).next()
    }

    /// The button that lifts, opens, reads or breaks `object` from beside it, if any does.
    pub fn button_for(&self, object: &Object) -> Option<Buttons> {
        let is_struck_by = |weapon| object.struck_by.contains(&weapon);
        if answers_to_a(object)
            || is_struck_by(Weapon::Sword) && self.progress.sword(self.pack).is_some()
        {
            Some(Buttons::A)
        } else {
            (is_struck_by(Weapon::Dash) && !self.is_on_ice()).then_some(Buttons::SELECT)
        }
    }
}

/// Whether A acts on `object` in place of a swing.
pub(super) fn answers_to_a(object: &Object) -> bool {
    matches!(object.verb, Some(Verb::Lift | Verb::Open | Verb::Read))
}
