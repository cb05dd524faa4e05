//! What the cells of a room do to heroes and missiles. The rules and the autoplayer both ask here.

use super::devices::turned_object;
use super::{RoomState, Tick};
use crate::content::art::Terrain;
use crate::content::{CellPos, Dir, Drift, Id, Object, Pack, Room, Verb};

/// A room's cells with their objects: as they are now, or as a lever would leave them.
#[derive(Clone, Copy)]
pub(crate) struct Layout<'a> {
    pub(in crate::sim) pack: &'a Pack,
    pub(in crate::sim) def: &'a Room,
    pub(in crate::sim) room: &'a RoomState,
    is_turned: bool,
}

impl RoomState {
    /// The cells as they are now. `def` is this room as it was drawn.
    pub(crate) fn layout<'a>(&'a self, pack: &'a Pack, def: &'a Room) -> Layout<'a> {
        Layout { pack, def, room: self, is_turned: self.is_turned }
    }
}

impl Tick<'_> {
    pub fn layout(&self) -> Layout<'_> {
        self.room.layout(self.pack, self.def)
    }
}

impl<'a> Layout<'a> {
    /// The cells as they would be with the room turned, or not.
    pub fn turned(self, is_turned: bool) -> Self {
        Self { is_turned, ..self }
    }

    pub fn object_id(self, cell: CellPos) -> Option<Id<Object>> {
        if let Some(movable) = self.room.movable_at(cell)
            && let Object { solid: true, .. } | Object { bridge: true, .. } =
                self.pack.objects[movable.object]
        {
            return Some(movable.object);
        }
        self.ground_id(cell)
    }

    /// The object in `cell`, apart from movables.
    fn ground_id(self, cell: CellPos) -> Option<Id<Object>> {
        let id = self.room.object_at(self.def, cell)?;
        if self.is_turned == self.room.is_turned {
            return Some(id);
        }
        let row = self.def.devices.turning_in(cell.y..cell.y + 1);
        let mut pairs = row.iter().filter(|(at, _)| *at == cell);
        Some(pairs.find_map(|&(_, pair)| turned_object(pair, id, self.is_turned)).unwrap_or(id))
    }

    /// The object in `cell`, under any movable.
    pub fn ground(self, cell: CellPos) -> Option<&'a Object> {
        self.ground_id(cell).map(|id| &self.pack.objects[id])
    }

    pub fn object(self, cell: CellPos) -> Option<&'a Object> {
        self.object_id(cell).map(|id| &self.pack.objects[id])
    }

    /// What `cell` is to a walker, objects included. Everything outside the room is solid.
    pub fn footing(self, cell: CellPos) -> Terrain {
        self.footing_with(cell, self.object_id(cell))
    }

    /// What `cell` would be to a walker with `object` in it.
    pub fn footing_with(self, cell: CellPos, object: Option<Id<Object>>) -> Terrain {
        let Some(drawn) = self.def.grid.get(cell) else { return Terrain::Solid };
        drawn.footing(object.map(|id| &self.pack.objects[id]))
    }

    /// Whether a hero can neither walk nor slide into `cell`. A hole stops nobody.
    pub fn stops_heroes(self, cell: CellPos) -> bool {
        matches!(self.footing(cell), Terrain::Solid | Terrain::Liquid)
    }

    /// Missiles pass over holes and liquid.
    pub fn stops_missiles(self, cell: CellPos) -> bool {
        self.footing(cell) == Terrain::Solid
    }

    /// Whether `cell` is solid whatever stands in it, and so stops even a lob.
    pub fn is_wall(self, cell: CellPos) -> bool {
        self.def.grid.get(cell).is_none_or(|cell| cell.terrain == Terrain::Solid)
    }

    /// How the belt or current in `cell` carries what is on it.
    pub fn drift(self, cell: CellPos) -> Option<Drift> {
        self.object(cell)?.drift
    }

    /// The way of the belt or current in `cell`, if it is too fast to walk against.
    pub fn race(self, cell: CellPos) -> Option<Dir> {
        self.drift(cell).filter(|it| it.speed.0 >= self.pack.rules.feel.walk.0).map(|it| it.to)
    }

    pub fn is_slippery(self, cell: CellPos) -> bool {
        self.object(cell).is_some_and(|object| object.slippery)
    }

    /// Whether a hero who stands in `cell` can start a dash.
    pub fn allows_dash(self, cell: CellPos) -> bool {
        !self.is_slippery(cell)
    }

    /// Whether a hero who slides into `cell` stops there.
    pub fn ends_slide(self, cell: CellPos, heading: Dir) -> bool {
        !self.is_slippery(cell) || self.stops_heroes(cell.toward(heading))
    }

    /// Whether a hook that is stopped in `landing` catches the next cell and pulls its hero in.
    pub fn catches_hook(self, landing: CellPos, heading: Dir) -> bool {
        self.object(landing.toward(heading)).is_some_and(|object| object.anchor)
            && self.footing(landing) == Terrain::Floor
    }

    /// The index of the portal that takes a hero who falls in `cell` to the room below. A hole
    /// that is flooded or bridged leads nowhere.
    pub fn fall_portal(self, cell: CellPos) -> Option<u32> {
        let mut portals = (0..).zip(&self.def.portals);
        let found = portals.find(|(_, it)| it.is_fall && it.area.contains(cell.centre()));
        found.filter(|_| self.footing(cell) == Terrain::Hole).map(|(index, _)| index)
    }

    /// Whether `cell` touches a portal that is entered by walking.
    pub fn has_walk_in_portal(self, cell: CellPos) -> bool {
        self.def.portals.iter().any(|it| !it.is_fall && it.area.overlaps(cell.rect()))
    }

    /// Whether `cell` holds a block that can be pushed.
    pub fn has_block(self, cell: CellPos) -> bool {
        self.object(cell).is_some_and(|object| object.verb == Some(Verb::Push))
    }

    /// Whether the object drawn in `cell` has gone or changed.
    pub fn is_changed(self, cell: CellPos) -> bool {
        self.def.grid.get(cell).is_some_and(|drawn| drawn.object != self.ground_id(cell))
    }

    /// Whether the switch in or under `cell` has been set off.
    pub fn is_switch_done(self, cell: CellPos) -> bool {
        self.room.movable_at(cell).is_some_and(|it| it.cells[0] == it.cells[1])
            || self.is_changed(cell) && !self.object(cell).is_some_and(|object| object.switch)
    }

    /// What the object in `cell` hides. Only the one that was drawn there hides anything.
    pub(super) fn hidden_object(self, cell: CellPos) -> Option<Id<Object>> {
        let hidden = self.def.props.get(&cell).filter(|_| !self.is_changed(cell))?.hides?;
        let hidden = self.room.form_in(self.def, cell).unwrap_or(Some(hidden))?;
        Some(self.pack.objects[hidden].turned.filter(|_| self.is_turned).unwrap_or(hidden))
    }

    /// What lifting, opening or breaking the object in `cell` leaves there.
    pub fn object_after_use(self, cell: CellPos) -> Option<Id<Object>> {
        let becomes = self.object(cell)?.becomes;
        self.hidden_object(cell).or(becomes)
    }
}
