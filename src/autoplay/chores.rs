//! What is left to gain in a room, going by what the pack declares and the party has.

use super::talk::Listener;
use crate::content::{CellPos, Effect, Gift, Id, Item, Pack, Room, Trigger};
use crate::sim::{Mark, Progress, RoomId, RoomMark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Chore {
    /// The item in, under or on this cell.
    Take(CellPos),
    Read(CellPos),
    /// By the index of the room's trigger.
    Trigger(usize),
    /// Each by the index of the room's spawn.
    Talk(usize),
    Boss(usize),
}

/// What makes a thing worth going for.
#[derive(Clone, Copy)]
pub(super) struct Wants<'a> {
    pub pack: &'a Pack,
    pub progress: &'a Progress,
    /// Half hearts that the leader lacks.
    pub wounds: u8,
    pub gold: bool,
    /// Whether the party wants to go down into the Undercroft.
    pub delves: bool,
}

impl Wants<'_> {
    pub fn item(&self, item: Id<Item>) -> bool {
        match self.pack.items[item].gift {
            Gift::Health(_) => self.wounds > 0,
            Gift::Gold(_) => self.gold,
            _ => true,
        }
    }

    pub fn chores(&self, room: RoomId, def: &Room) -> Vec<Chore> {
        let (pack, progress) = (self.pack, self.progress);
        let listener = Listener::new(pack, progress, self.wounds, self.delves);
        let mut chores = Vec::new();
        for (&cell, prop) in def.props.iter().filter(|(_, prop)| progress.holds(&prop.needs)) {
            if prop.item.is_some_and(|item| self.is_waiting(room, cell, item)) {
                chores.push(Chore::Take(cell));
            }
            if prop.dialogue.is_some_and(|dialogue| listener.gains_from(dialogue)) {
                chores.push(Chore::Read(cell));
            }
        }
        for (index, spawn) in def.spawns.iter().enumerate() {
            let species = &pack.species[spawn.species];
            if progress.became(room, index as u32).is_some_and(|it| progress.has_to_beat(pack, it))
            {
                chores.push(Chore::Boss(index));
            } else if !progress.holds(&spawn.when) {
            } else if species.beaten.is_some_and(|flag| !progress.has(Mark::Flag(flag))) {
                chores.push(Chore::Boss(index));
            } else if species.dialogue.is_some_and(|dialogue| listener.gains_from(dialogue)) {
                chores.push(Chore::Talk(index));
            }
        }
        for (index, trigger) in def.triggers.iter().enumerate() {
            if self.gains_from(room, index, trigger, &listener) {
                chores.push(Chore::Trigger(index));
            }
        }
        chores
    }

    fn is_waiting(&self, room: RoomId, cell: CellPos, item: Id<Item>) -> bool {
        self.item(item) && !self.progress.has(Mark::Room(room, RoomMark::Taken(cell)))
    }

    fn gains_from(&self, room: RoomId, index: usize, it: &Trigger, listener: &Listener) -> bool {
        let has_fired = self.progress.has(Mark::Room(room, RoomMark::Fired(index as u32)));
        let is_gain = |effect: &Effect| match *effect {
            Effect::Drop(cell, item) => self.is_waiting(room, cell, item),
            Effect::Spawn(_, species) => self.progress.has_to_beat(self.pack, species),
            _ if has_fired => false,
            Effect::Set(flag) => !self.progress.has(Mark::Flag(flag)),
            Effect::Say(dialogue) => listener.gains_from(dialogue),
            Effect::Open(_) | Effect::Put(..) => it.lasting,
            Effect::Secret => false,
        };
        self.progress.holds(&it.needs) && it.effects.iter().any(is_gain)
    }
}
