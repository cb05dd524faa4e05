//! What is in each cell now, and whom it stops.

use super::{RoomState, Tick};
use crate::content::art::Terrain;
use crate::content::{CellPos, Id, Object, Pack, Rect, Room};

impl RoomState {
    /// The object in `cell` now. `def` is this room as it was drawn.
    pub fn object_at(&self, def: &Room, cell: CellPos) -> Option<Id<Object>> {
        match self.changes.binary_search_by_key(&cell, |&(changed, _)| changed) {
            Ok(index) => self.changes[index].1,
            Err(_) => def.grid.get(cell)?.object,
        }
    }

    /// What `cell` is to a walker, objects included. Everything outside the room is solid.
    pub fn footing(&self, pack: &Pack, def: &Room, cell: CellPos) -> Terrain {
        let Some(drawn) = def.grid.get(cell) else { return Terrain::Solid };
        drawn.footing(self.object_at(def, cell).map(|id| &pack.objects[id]))
    }
}

impl<'a> Tick<'a> {
    pub fn object_at(&self, cell: CellPos) -> Option<Id<Object>> {
        self.room.object_at(self.def, cell)
    }

    /// The object in `cell`, with its definition.
    pub fn object(&self, cell: CellPos) -> Option<(Id<Object>, &'a Object)> {
        self.object_at(cell).map(|id| (id, &self.pack.objects[id]))
    }

    pub fn footing(&self, cell: CellPos) -> Terrain {
        self.room.footing(self.pack, self.def, cell)
    }

    /// Whether `cell` stops what flies.
    pub fn is_wall(&self, cell: CellPos) -> bool {
        self.def.grid.get(cell).is_none_or(|cell| cell.terrain == Terrain::Solid)
    }

    pub(super) fn set_object(&mut self, cell: CellPos, object: Option<Id<Object>>) {
        match self.room.changes.binary_search_by_key(&cell, |&(changed, _)| changed) {
            Ok(index) => self.room.changes[index].1 = object,
            Err(index) => self.room.changes.insert(index, (cell, object)),
        }
    }

    /// Whether a box may move from `from` to `to`. Only the cells that it newly touches are asked
    /// about, so that whatever has had an object put on it can still walk out.
    pub fn is_clear(from: Rect, to: Rect, stops: impl Fn(CellPos) -> bool) -> bool {
        !to.cells().any(|cell| !cell.rect().overlaps(from) && stops(cell))
    }
}
