//! Reading and changing the object in each cell.

use std::ops::Range;

use super::{RoomState, Tick};
use crate::content::art::Terrain;
use crate::content::{Cell, CellPos, Id, Object, Pack, Rect, Room};

impl RoomState {
    /// The object in `cell` now. `def` is this room as it was drawn.
    pub fn object_at(&self, def: &Room, cell: CellPos) -> Option<Id<Object>> {
        match self.changes.binary_search_by_key(&cell, |&(changed, _)| changed) {
            Ok(index) => self.changes[index].1,
            Err(_) => def.grid.get(cell)?.object,
        }
    }

    /// The objects that are not where the room was drawn with them.
    pub(in crate::sim) fn changed_objects(&self) -> impl Iterator<Item = (CellPos, Id<Object>)> {
        self.changes.iter().filter_map(|&(cell, object)| Some((cell, object?)))
    }

    /// Each cell of a `column` of the room in `rows`, as it was drawn and with its object now. That
    /// is quicker than asking about each. A beam counts as an object, since this is for drawing.
    pub(crate) fn column<'a>(
        &'a self,
        def: &'a Room,
        column: i32,
        rows: Range<i32>,
    ) -> impl Iterator<Item = (CellPos, Option<&'a Cell>, Option<Id<Object>>)> {
        let first = CellPos::new(column, rows.start);
        let mut changes = &self.changes[self.changes.partition_point(|&(cell, _)| cell < first)..];
        rows.map(move |row| {
            let cell = CellPos::new(column, row);
            let drawn = def.grid.get(cell);
            let object = match changes {
                [(changed, object), rest @ ..] if *changed == cell => {
                    changes = rest;
                    *object
                }
                _ => drawn.and_then(|it| it.object),
            };
            (
                cell,
                drawn,
                if self.rays.is_empty() { object } else { object.or(self.ray_tile(cell)) },
            )
        })
    }

    /// What the pushed block in `cell` stands on.
    pub(crate) fn beneath(&self, cell: CellPos) -> Option<Id<Object>> {
        self.covered.iter().find(|(covered, _)| *covered == cell).map(|&(_, object)| object)
    }

    /// What `cell` is to a walker, objects included. Everything outside the room is solid.
    pub fn footing(&self, pack: &Pack, def: &Room, cell: CellPos) -> Terrain {
        self.layout(pack, def).footing(cell)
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

    /// Whether `cell` stops a flying actor.
    pub fn is_wall(&self, cell: CellPos) -> bool {
        self.layout().is_wall(cell)
    }

    pub fn set_object(&mut self, cell: CellPos, object: Option<Id<Object>>) {
        let is_as_drawn = self.def.grid.get(cell).is_some_and(|drawn| drawn.object == object);
        match self.room.changes.binary_search_by_key(&cell, |&(changed, _)| changed) {
            Ok(index) if is_as_drawn => drop(self.room.changes.remove(index)),
            Ok(index) => self.room.changes[index].1 = object,
            Err(_) if is_as_drawn => {}
            Err(index) => self.room.changes.insert(index, (cell, object)),
        }
        self.start_device(cell);
    }

    /// The cells of `area` that have `object`.
    pub fn cells_with(&self, object: Id<Object>, area: Rect) -> impl Iterator<Item = CellPos> {
        let size = self.def.grid.pixels();
        let left = area.left.max(0);
        let top = area.top.max(0);
        let inside =
            Rect { left, top, right: area.right.min(size.x), bottom: area.bottom.min(size.y) };
        // Actors ask this of a whole screen on every tick, and searching the changes is slow.
        let is_put = self.room.changed_objects().any(|(_, it)| it == object);
        let is_drawn =
            move |cell| self.def.grid.get(cell).is_some_and(|it| it.object == Some(object));
        let candidates = inside.cells().filter(move |&cell| is_put || is_drawn(cell));
        candidates.filter(move |&cell| self.object_at(cell) == Some(object))
    }

    /// Whether a box may move from `from` to `to`. Only the cells that it newly touches are asked
    /// about, so that whatever has had an object put on it can still walk out.
    pub fn is_clear(from: Rect, to: Rect, stops: impl Fn(CellPos) -> bool) -> bool {
        !to.cells().any(|cell| !cell.rect().overlaps(from) && stops(cell))
    }
}
