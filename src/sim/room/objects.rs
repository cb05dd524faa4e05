//! Pots, switches, blocks and chests changing.

use serde::{Deserialize, Serialize};

use super::{Nudge, Tick, is_before_door};
use crate::content::art::Terrain;
use crate::content::{CellPos, Dir, Id, Object, Verb, Weapon};
use crate::sim::{EventKind, RoomMark};

/// Frames for which a pushed block is drawn moving.
const PUSH_FRAMES: u8 = 7;

/// A block on its way. It already stands in `to`; this only says to draw it half-way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlidingBlock {
    pub object: Id<Object>,
    pub from: CellPos,
    pub to: CellPos,
    frames_left: u8,
}

impl SlidingBlock {
    /// Frames since it was pushed.
    pub(crate) fn age(self) -> u8 {
        PUSH_FRAMES.saturating_sub(self.frames_left)
    }
}

impl Tick<'_> {
    /// Puts an object in a cell. A chest whose item is taken comes already open.
    pub(super) fn put(&mut self, cell: CellPos, object: Option<Id<Object>>) {
        let emptied = object.map(|id| &self.pack.objects[id]).filter(|object| {
            object.verb == Some(Verb::Open) && self.progress.is_taken(self.room.id, cell)
        });
        self.set_object(cell, emptied.map_or(object, |chest| chest.becomes));
    }

    /// Replaces the object in `cell` with what it hides or becomes.
    pub fn consume_object(&mut self, cell: CellPos) {
        if self.object_at(cell).is_some() {
            self.put(cell, self.layout().object_after_use(cell));
            self.reveal_item(cell);
        }
    }

    /// Takes away the object in `cell`, if it is solid and as it was drawn.
    pub(super) fn uncover(&mut self, cell: CellPos) {
        let is_solid = self.object(cell).is_some_and(|(_, object)| object.solid);
        if is_solid && !self.layout().is_changed(cell) {
            self.consume_object(cell);
        }
    }

    /// Consumes the object in `cell`, with its event and its loot.
    pub fn operate(&mut self, cell: CellPos) {
        let Some((id, object)) = self.object(cell) else { return };
        self.consume_object(cell);
        self.emit(cell.centre(), EventKind::Used(id));
        self.drop_loot(&object.drops, cell.centre());
    }

    /// Hits whatever object is in `cell`. Returns whether that changed it.
    pub fn strike_object(&mut self, cell: CellPos, weapon: Weapon) -> bool {
        let movable = self.room.movable_at(cell).map(|it| &self.pack.objects[it.object]);
        if let Some(object) = movable.filter(|it| it.struck_by.contains(&weapon)) {
            // What it becomes may be struck in turn, but not by the same swing.
            let is_ready = object.becomes.is_none() || self.take_blow();
            return is_ready && self.nudge(cell, Nudge::Strike, |_| true);
        }
        let struck = self.object(cell).filter(|(_, object)| object.struck_by.contains(&weapon));
        let Some((id, object)) = struck else { return false };
        if object.is_lever() {
            return self.strike_lever(cell, id);
        } else if object.turns {
            let has_turned = self.turn(cell.y);
            if has_turned {
                self.emit(cell.centre(), EventKind::Used(id));
            }
            return has_turned;
        }
        if object.lasting {
            self.mark(RoomMark::Struck(cell));
            let objects = &self.pack.objects;
            let lit = |lit| EventKind::LampLit { shelters: objects[lit].shelters };
            if !object.quiet {
                self.emit(cell.centre(), object.lit_form(objects).map_or(EventKind::Secret, lit));
            }
        }
        self.operate(cell);
        true
    }

    /// Puts weight on whatever is in `cell`.
    pub fn press(&mut self, cell: CellPos) {
        if self
            .object(cell)
            .is_some_and(|(_, object)| object.verb == Some(Verb::Press) && !object.is_lever())
        {
            self.operate(cell);
        }
    }

    /// Moves the block in `from` a cell along, if there is room.
    pub fn push(&mut self, from: CellPos, heading: Dir) {
        let block = self.object(from).filter(|(_, object)| object.is_block());
        let Some((id, block)) = block else { return };
        let to = from.toward(heading);
        let sinks = matches!(self.footing(to), Terrain::Hole | Terrain::Liquid);
        if self.room.sliding.is_some()
            || !self.can_take_block(to)
            || sinks && block.sinks_to.is_none()
        {
            return;
        }
        let uncovered = self.room.covered.iter().position(|&(cell, _)| cell == from);
        let uncovered = uncovered.map(|index| self.room.covered.swap_remove(index).1);
        self.set_object(from, uncovered.or(self.layout().hidden_object(from)));
        self.reveal_item(from);
        self.emit(to.centre(), EventKind::Pushed);
        if sinks {
            self.set_object(to, block.sinks_to);
            self.emit(to.centre(), EventKind::Fell);
            return;
        }
        for source in self.room.lights.iter_mut().filter(|source| source.cell == from) {
            source.cell = to;
        }
        self.press(to);
        if let Some((under, object)) = self.object(to) {
            self.room.covered.push((to, under));
            if object.verb == Some(Verb::Hold) && object.switch {
                self.emit(to.centre(), EventKind::Used(under));
            }
        }
        self.set_object(to, Some(id));
        self.room.sliding = Some(SlidingBlock { object: id, from, to, frames_left: PUSH_FRAMES });
    }

    /// A block may not bury anything, nor bar a way out.
    fn can_take_block(&self, cell: CellPos) -> bool {
        let room = &self.room;
        let rect = cell.rect();
        let bars = |side: Dir| is_before_door(cell, side);
        self.footing(cell) != Terrain::Solid
            && !Dir::ALL.into_iter().any(|side| self.def.door(side).is_some() && bars(side))
            && !self.layout().has_walk_in_portal(cell)
            && room.movable_at(cell).is_none()
            && !room.heroes.iter().any(|hero| hero.feet().overlaps(rect))
            && !room.actors.iter().any(|actor| actor.body(self.pack).overlaps(rect))
            && !room.pickups.iter().any(|pickup| pickup.is_treasure() && rect.contains(pickup.at))
    }

    pub(super) fn step_objects(&mut self) {
        if let Some(block) = self.room.sliding.take() {
            let is_on_ice =
                self.room.beneath(block.to).is_some_and(|it| self.pack.objects[it].slippery);
            if let Some(frames_left) = block.frames_left.checked_sub(1) {
                self.room.sliding = Some(SlidingBlock { frames_left, ..block });
            } else if is_on_ice {
                self.push(block.to, Dir::nearest(block.to.centre() - block.from.centre()));
            }
        }
        for &cell in &self.def.switches {
            self.update_plate(cell);
        }
        let is_done = |&cell: &CellPos| self.layout().is_switch_done(cell);
        if !self.def.switches.is_empty() && self.def.switches.iter().all(is_done) {
            self.room.switches_done = true;
        }
    }

    /// Keeps a switch that must be held in step with whoever stands on it.
    fn update_plate(&mut self, cell: CellPos) {
        let hidden = self.def.props.get(&cell).and_then(|prop| prop.hides);
        let Some(up) = hidden.or(self.def.grid.get(cell).and_then(|cell| cell.object)) else {
            return;
        };
        let plate = &self.pack.objects[up];
        if plate.verb != Some(Verb::Hold) {
            return;
        }
        let weighed = self.room.heroes.iter().any(|hero| hero.foot_point().cell() == cell);
        match self.object_at(cell) {
            now if weighed && now == Some(up) => self.operate(cell),
            now if !weighed && now == plate.becomes => self.set_object(cell, Some(up)),
            _ => {}
        }
    }
}
