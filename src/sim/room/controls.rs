//! Levers, which change flags and variables or call carts, and plates, which hold flags.

use super::{Request, RoomState, Tick};
use crate::content::{CellPos, Flag, Id, Object, Pack, Room, Verb};
use crate::sim::EventKind;

/// Frames for which a room's levers ignore blows after one, so that a swing counts once.
const LEVER_REST: u8 = 24;

impl RoomState {
    /// The flags that heroes and blocks hold here.
    pub(in crate::sim) fn held_flags(
        &self,
        pack: &Pack,
        def: &Room,
    ) -> impl Iterator<Item = Id<Flag>> {
        let plates = self.weighed.iter().filter_map(|&cell| self.ground(def, cell));
        plates.filter_map(|id| pack.objects[id].weight_flag())
    }

    /// The object in `cell`, or under the block there.
    fn ground(&self, def: &Room, cell: CellPos) -> Option<Id<Object>> {
        self.beneath(cell).or(self.object_at(def, cell))
    }
}

impl Tick<'_> {
    /// Returns whether the lever was ready to be struck.
    pub(super) fn strike_lever(&mut self, cell: CellPos, lever: Id<Object>) -> bool {
        let is_ready = self.take_blow();
        if is_ready {
            self.throw_lever(cell, lever);
        }
        is_ready
    }

    /// Begins the rest that follows a blow, unless the last one is not over.
    pub(super) fn take_blow(&mut self) -> bool {
        let is_ready = self.room.lever_rest == 0;
        if is_ready {
            self.room.lever_rest = LEVER_REST;
        }
        is_ready
    }

    fn throw_lever(&mut self, cell: CellPos, lever: Id<Object>) {
        let mechanism = &self.pack.objects[lever].mechanism;
        for &change in &mechanism.lever {
            self.request(Request::Change(change));
        }
        if mechanism.calls.is_some() {
            self.request(Request::Call(cell));
        }
        self.emit(cell.centre(), EventKind::Used(lever));
    }

    pub(super) fn step_controls(&mut self) {
        self.room.lever_rest = self.room.lever_rest.saturating_sub(1);
        for &cell in &self.def.machinery.controls {
            let room = &mut *self.room;
            let mut standing = room.heroes.iter().filter(|hero| hero.ride.is_none());
            let is_weighed = standing.any(|hero| hero.foot_point().cell() == cell)
                || room.beneath(cell).is_some();
            if !is_weighed {
                room.weighed.retain(|&weighed| weighed != cell);
            } else if !room.weighed.contains(&cell) {
                room.weighed.push(cell);
                let Some(id) = room.ground(self.def, cell) else { continue };
                let object = &self.pack.objects[id];
                // A plate that is a switch too makes its own sound.
                if object.verb == Some(Verb::Press) && object.is_lever()
                    || object.weight_flag().is_some() && !object.switch
                {
                    self.throw_lever(cell, id);
                }
            }
        }
    }
}
