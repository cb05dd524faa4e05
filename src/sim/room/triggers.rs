//! Triggers firing, and their effects.

use std::ops::Range;

use super::{Layout, Request, RoomState, Tick};
use crate::content::{Effect, Portal, Trigger, When};
use crate::sim::{EventKind, HeroState, Progress, RoomMark};

impl RoomState {
    /// Whether the trigger of this index will not fire again during this visit.
    pub fn has_fired(&self, trigger: usize) -> bool {
        self.fired[trigger]
    }
}

impl Tick<'_> {
    pub(super) fn fire_triggers(&mut self) {
        for (index, trigger) in self.def.triggers.iter().enumerate() {
            if self.room.fired[index] || !self.is_set_off(trigger) {
                continue;
            }
            self.room.fired[index] = true;
            if trigger.lasting {
                self.mark(RoomMark::Fired(index as u32));
            }
            trigger.effects_in_turn().0.iter().for_each(|effect| self.apply(effect));
            if speaks(trigger) {
                self.request(Request::StartSpeeches(index as u32));
            }
        }
    }

    /// Leaves doors, objects and drops as a lasting trigger left them on an earlier visit, and
    /// brings back the actors that the story still needs.
    pub(super) fn restore_trigger(&mut self, index: usize) {
        self.room.fired[index] = true;
        for effect in &self.def.triggers[index].effects {
            let lasts = match *effect {
                Effect::Open(_) | Effect::Put(..) | Effect::Drop(..) => true,
                Effect::Spawn(_, species) => self.progress.still_needs(self.pack, species),
                Effect::Set(_) | Effect::Say(_) | Effect::Scene(_) | Effect::Secret => false,
            };
            if lasts {
                self.apply(effect);
            }
        }
    }

    /// Applies the effects at these `indices` of a trigger, which were waiting for its scene.
    pub fn apply_in_turn(&mut self, trigger: Option<u32>, indices: Range<usize>) {
        let effects = trigger.and_then(|it| self.def.triggers[it as usize].effects.get(indices));
        effects.into_iter().flatten().for_each(|effect| self.apply(effect));
    }

    fn is_set_off(&self, trigger: &Trigger) -> bool {
        let heroes = &self.room.heroes;
        let happened = match trigger.when {
            When::Entered => true,
            When::Cleared => self.is_cleared(),
            When::Switches => self.room.switches_done,
            When::Changed(cell) => self.layout().is_changed(cell),
            When::Covered(cell) => self.layout().has_block(cell),
            When::Reached(cell) => heroes.iter().any(|hero| hero.foot_point().cell() == cell),
        };
        // A trigger with a speech waits until a hero is free to read it.
        happened
            && self.progress.holds(&trigger.needs)
            && (!speaks(trigger) || heroes.iter().any(|hero| hero.state == HeroState::Free))
    }

    fn apply(&mut self, effect: &Effect) {
        match *effect {
            Effect::Open(side) => self.room.opened_by_trigger[side as usize] = true,
            Effect::Put(cell, object) => {
                self.put(cell, object);
                self.reveal_item(cell);
                if !object.is_some_and(|id| self.pack.objects[id].quiet) {
                    self.emit(cell.centre(), EventKind::Appeared);
                }
            }
            Effect::Drop(cell, item) => {
                if !self.progress.is_taken(self.room.id, cell) {
                    self.drop_treasure(item, cell);
                    self.emit(cell.centre(), EventKind::Appeared);
                }
            }
            Effect::Spawn(cell, species) => self.summon(species, cell.centre()),
            Effect::Set(change) => self.request(Request::Change(change)),
            // The world begins all of a trigger's speeches together.
            Effect::Say(_) | Effect::Scene(_) => {}
            Effect::Secret => self.emit(Default::default(), EventKind::Secret),
        }
    }
}

impl Layout<'_> {
    /// Whether `portal` works. One that a trigger puts an object on, such as stairs that appear,
    /// waits for that trigger.
    pub fn is_portal_open(self, progress: &Progress, portal: &Portal) -> bool {
        let is_built_by = |effect: &Effect| matches!(effect, Effect::Put(cell, _) if cell.rect().overlaps(portal.area));
        let builds_it = |trigger: &Trigger| trigger.effects.iter().any(is_built_by);
        let is_waiting = |effect: &Effect| {
            is_built_by(effect)
                && matches!(*effect, Effect::Put(cell, object) if self.room.object_at(self.def, cell) != object)
        };
        let has_built = |trigger: &Trigger| !trigger.effects_in_turn().1.iter().any(is_waiting);
        let triggers = self.def.triggers.iter().zip(&self.room.fired);
        let mut builders = triggers.filter(|(trigger, _)| builds_it(trigger)).peekable();
        progress.holds(&portal.needs)
            && (builders.peek().is_none() || builders.any(|(it, &fired)| fired && has_built(it)))
    }
}

fn speaks(trigger: &Trigger) -> bool {
    trigger.effects.iter().any(|effect| matches!(effect, Effect::Say(_) | Effect::Scene(_)))
}
