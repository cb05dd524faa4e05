//! Which cell comes next, through doorways and from floor to floor, and what a beam does there.

use super::{Cell, Destination, DoorSide, GridPos, Level, Room, RoomIndex};
use crate::content::art::Terrain;
use crate::content::{CellPos, Dir, Flag, Id, Object, Side};

/// A cell of a place.
pub type Site = (RoomIndex, CellPos);

/// The most cells that one beam passes.
pub const BEAM_RANGE: usize = 1024;

/// What becomes of a beam in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeamFate {
    /// It goes on, out of this side.
    Leaves(Side),
    Holds(Id<Flag>),
    Stops,
}

impl Cell {
    /// What becomes of a beam that comes in going toward `heading`, while `object` is here.
    pub fn beam_fate(&self, object: Option<&Object>, heading: Side) -> BeamFate {
        let pairs = object.iter().flat_map(|object| &object.mechanism.mirror);
        let mut exits = pairs.flat_map(|&[one, other]| [(one, other), (other, one)]);
        if let Some((_, exit)) = exits.find(|&(entry, _)| entry == heading.opposite()) {
            BeamFate::Leaves(exit)
        } else if let Some(flag) = object.filter(|it| it.solid).and_then(|it| it.mechanism.holds) {
            BeamFate::Holds(flag)
        } else if self.footing(object) == Terrain::Solid || heading.dir().is_none() {
            BeamFate::Stops
        } else {
            BeamFate::Leaves(heading)
        }
    }
}

impl Room {
    /// The side of the door that `cell` is part of.
    pub fn door_at(&self, cell: CellPos) -> Option<Dir> {
        Dir::ALL
            .into_iter()
            .find(|&side| self.door(side).is_some() && side.door_cells().contains(&cell))
    }
}

impl Level {
    /// The cell beside `site`. Beyond a door's cell is the other room's half of that door.
    pub fn beside(&self, (room, cell): Site, heading: Dir) -> Site {
        let door = self.rooms[usize::from(room)].door(heading);
        match door.zip(heading.door_cells().iter().position(|&it| it == cell)) {
            Some((door, half)) => (door.to, heading.opposite().door_cells()[half]),
            None => (room, cell.toward(heading)),
        }
    }

    /// The cell on one `side` of `site`, which may be on the next floor.
    pub fn beyond(&self, (room, cell): Site, side: Side) -> Option<Site> {
        if let Some(heading) = side.dir() {
            return Some(self.beside((room, cell), heading));
        }
        let at = self.rooms[usize::from(room)].at;
        let at = GridPos { floor: at.floor + if side == Side::Up { 1 } else { -1 }, ..at };
        (0..).zip(&self.rooms).find(|(_, it)| it.at == at).map(|(room, _)| (room, cell))
    }

    /// Where a hole in `site` leads.
    pub fn below(&self, (room, cell): Site) -> Option<Site> {
        let mut falls = self.rooms[usize::from(room)].portals.iter().filter(|it| it.is_fall);
        match falls.find(|portal| portal.area.contains(cell.centre()))?.to {
            Destination::Within(entrance) => Some((self.entrances[entrance].room, cell)),
            _ => None,
        }
    }

    /// The cell whose hole leads to `site`.
    pub fn above(&self, site: Site) -> Option<Site> {
        self.beyond(site, Side::Up).filter(|&upper| self.below(upper) == Some(site))
    }
}
