//! What is left to gain in a room, going by what the pack declares and the party has.

use serde::{Deserialize, Serialize};

use super::talk::DialogueSearch;
use crate::content::{CellPos, Change, Dir, Effect, Id, Item, ItemKind, Pack, Room, Trigger};
use crate::sim::{Mark, Progress, RoomId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Objective {
    /// The item in, under or on this cell.
    Take(CellPos),
    Read(CellPos),
    /// The lever or plate in this cell.
    Work(CellPos),
    /// Removing the object in this cell from the way of a beam or a movable.
    Clear(CellPos),
    /// Sending the movable in this cell off that way, with no rider.
    Launch(CellPos, Dir),
    /// By the index of the room's trigger.
    Trigger(usize),
    /// Each by the index of the room's spawn.
    Talk(usize),
    Boss(usize),
}

/// What the party wants at the moment, which decides what is an objective.
#[derive(Clone, Copy)]
pub(super) struct Priorities<'a> {
    pub pack: &'a Pack,
    pub progress: &'a Progress,
    /// Half hearts that the leader lacks.
    pub missing_health: u8,
    pub gold: bool,
    /// Whether the party wants to go down into the Undercroft.
    pub seeks_undercroft: bool,
}

impl Priorities<'_> {
    pub fn item(&self, item: Id<Item>) -> bool {
        match self.pack.items[item].kind {
            ItemKind::Health(_) => self.missing_health > 0,
            ItemKind::Gold(_) => self.gold,
            _ => true,
        }
    }

    pub fn objectives(&self, room: RoomId, def: &Room) -> Vec<Objective> {
        let pack = self.pack;
        let progress = self.progress;
        let search =
            DialogueSearch::new(pack, progress, self.missing_health, self.seeks_undercroft);
        let mut objectives = Vec::new();
        for (&cell, prop) in def.props.iter().filter(|(_, prop)| progress.holds(&prop.needs)) {
            if prop.item.is_some_and(|item| self.is_waiting(room, cell, item)) {
                objectives.push(Objective::Take(cell));
            }
            if prop.dialogue.is_some_and(|dialogue| search.gains_from(dialogue)) {
                objectives.push(Objective::Read(cell));
            }
        }
        for (cell, object) in super::levers::controls(pack, progress, def) {
            let mut flags = object.mechanism.lever.iter().filter_map(|it| it.permanent_flag(pack));
            // A station is worked from wherever its goods are sent off.
            if object.mechanism.converts.is_empty()
                && flags.any(|flag| !progress.has(Mark::Flag(flag)))
            {
                objectives.push(Objective::Work(cell));
            }
        }
        for (index, spawn) in def.spawns.iter().enumerate() {
            let species = &pack.species[spawn.species];
            let is_worth_beating = match species.beaten {
                Some(_) => !progress.is_beaten(pack, spawn.species),
                None => species.on_defeat.is_some_and(|it| search.gains_from(it)),
            };
            if progress.unbeaten_boss(pack, room, index as u32).is_some() {
                objectives.push(Objective::Boss(index));
            } else if !progress.holds(&spawn.when) {
            } else if is_worth_beating {
                objectives.push(Objective::Boss(index));
            } else if species.dialogue.is_some_and(|dialogue| search.gains_from(dialogue)) {
                objectives.push(Objective::Talk(index));
            }
        }
        for (index, trigger) in def.triggers.iter().enumerate() {
            if self.gains_from(room, index, trigger, &search) {
                objectives.push(Objective::Trigger(index));
            }
        }
        objectives
    }

    fn is_waiting(&self, room: RoomId, cell: CellPos, item: Id<Item>) -> bool {
        self.item(item) && !self.progress.is_taken(room, cell)
    }

    fn gains_from(
        &self,
        room: RoomId,
        index: usize,
        it: &Trigger,
        search: &DialogueSearch,
    ) -> bool {
        let has_fired = self.progress.has_fired(room, index);
        let is_gain = |effect: &Effect| match *effect {
            Effect::Drop(cell, item) => self.is_waiting(room, cell, item),
            Effect::Spawn(_, species) => self.progress.has_to_beat(self.pack, species),
            _ if has_fired => false,
            Effect::Set(Change::Add(_, 1..)) => it.lasting,
            Effect::Set(change) => change
                .permanent_flag(self.pack)
                .is_some_and(|it| !self.progress.has(Mark::Flag(it))),
            Effect::Say(dialogue) | Effect::Scene(dialogue) => search.gains_from(dialogue),
            Effect::Open(_) | Effect::Put(..) => it.lasting,
            Effect::Secret => false,
        };
        self.progress.holds(&it.needs) && it.effects.iter().any(is_gain)
    }
}
