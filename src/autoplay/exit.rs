//! The ways out of a room.

use serde::{Deserialize, Serialize};

use super::route::{ANYWHERE, Route, steer};
use super::view::View;
use crate::content::art::Terrain;
use crate::content::{CellPos, Dir, Door, DoorKind, DoorSide, Effect, Room, Xy};
use crate::sim::{Buttons, Progress, RoomId, door_threshold, is_before_door};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Exit {
    Door(Dir),
    /// By its index in the room.
    Portal(usize),
    /// On the movable in this cell, set going this way.
    Ride(CellPos, Dir),
}

impl Exit {
    pub fn all(def: &Room) -> impl Iterator<Item = Self> {
        let doors = Dir::ALL.into_iter().filter(|&side| def.door(side).is_some());
        doors.map(Self::Door).chain((0..def.portals.len()).map(Self::Portal))
    }

    pub fn exists_in(self, def: &Room) -> bool {
        match self {
            Self::Door(side) => def.door(side).is_some(),
            Self::Portal(index) => index < def.portals.len(),
            Self::Ride(cell, _) => def.grid.get(cell).is_some(),
        }
    }

    /// Where to stand to take it.
    pub fn at(self, def: &Room) -> Xy {
        match self {
            Self::Door(side) => door_threshold(side),
            Self::Portal(index) => def.portals[index].area.centre(),
            Self::Ride(cell, _) => cell.centre(),
        }
    }

    /// Whether it could be taken with what the party has, once the room's puzzle or fight is won.
    pub fn might_open(self, def: &Room, room: RoomId, progress: &Progress) -> bool {
        let side = match self {
            Self::Door(side) => side,
            Self::Ride(..) => return true,
            Self::Portal(index) => return progress.holds(&def.portals[index].needs),
        };
        let Some(door) = def.door(side) else { return false };
        let mut openers = def.triggers.iter().filter(|it| it.effects.contains(&Effect::Open(side)));
        // A solution may be what puts a weight on a plate, or a mirror in a beam.
        let is_puzzle = !def.solution.is_empty() && !def.machinery.controls.is_empty();
        progress.holds(&door.needs)
            && (progress.holds(&door.when) || is_puzzle)
            && (!progress.is_locked_out(room, side, door.kind)
                || openers.any(|trigger| progress.holds(&trigger.needs)))
    }

    /// Whether walking up to it is all that it takes now.
    pub fn is_open(self, view: &View) -> bool {
        let Self::Door(side) = self else { return true };
        let can_unlock = |door: &Door| view.progress.can_unlock(view.room.id, side, door.kind);
        view.room.open_doors[side as usize]
            || self.needs_bomb(view)
            || view.def.door(side).is_some_and(can_unlock)
    }

    /// Whether it is a cracked wall that still stands.
    pub fn needs_bomb(self, view: &View) -> bool {
        let Self::Door(side) = self else { return false };
        !view.room.open_doors[side as usize]
            && view.def.door(side).is_some_and(|door| door.kind == DoorKind::Cracked)
    }

    pub fn route(self, view: &View) -> Route {
        Route::plan(view, self.at(view.def).cell(), ANYWHERE, |cell| match self {
            Self::Door(side) => is_before_door(cell, side),
            Self::Portal(index) => view.def.portals[index].area.overlaps(cell.rect()),
            Self::Ride(at, heading) => super::riding::can_board_from(view, cell, at, heading),
        })
    }

    /// A portal that a hero arrived on waits until they have stepped off it.
    fn step_onto(self, view: &View) -> Buttons {
        let mut ways = Dir::ALL.into_iter().map(|side| view.here().toward(side));
        let off = ways.find(|&it| view.footing(it) == Terrain::Floor && !view.hero.portals_armed);
        steer(view.hero, off.map_or(self.at(view.def), CellPos::centre))
    }

    /// The last few steps, from the end of [`Self::route`].
    pub fn step_through(self, view: &View) -> Buttons {
        let side = match self {
            Self::Door(side) => side,
            Self::Portal(_) => return self.step_onto(view),
            Self::Ride(cell, _) => return steer(view.hero, cell.centre()),
        };
        if self.needs_bomb(view) {
            return Buttons::B | Buttons::toward(side.step());
        }
        // From nearer than this, a doorway draws the hero in.
        const SLACK: i32 = 3;
        let across = side.clockwise();
        let offset = (side.doorway() - view.hero.at()).along(across);
        Buttons::toward(side.step() + across.step() * (offset / SLACK))
    }
}
