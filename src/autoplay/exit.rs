//! The ways out of a room.

use serde::{Deserialize, Serialize};

use super::rides::Ride;
use super::route::{ANYWHERE, Route, steer};
use super::view::View;
use crate::content::art::Terrain;
use crate::content::{CellPos, Dir, Door, DoorSide, Effect, Room, Xy};
use crate::sim::{Buttons, Progress, RoomId, door_threshold, is_before_door};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Exit {
    Door(Dir),
    /// By its index in the room.
    Portal(usize),
    Ride(Ride),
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
            Self::Ride(ride) => def.grid.get(ride.from).is_some(),
        }
    }

    /// Where to stand to take it.
    pub fn at(self, def: &Room) -> Xy {
        match self {
            Self::Door(side) => door_threshold(side),
            Self::Portal(index) => def.portals[index].area.centre(),
            Self::Ride(ride) => ride.from.centre(),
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

    /// Whether it is a hole or stairs that a follower has put under water.
    pub fn is_flooded(self, view: &View, room: RoomId) -> bool {
        let Self::Portal(_) = self else { return false };
        let def = view.world.def(view.pack, room);
        let cell = self.at(def).cell();
        def.machinery.follower_at(cell).is_some()
            && view.world.footing_in(view.pack, room, cell) == Terrain::Liquid
    }

    /// Whether walking up to it is all that it takes now.
    pub fn is_open(self, view: &View) -> bool {
        let side = match self {
            Self::Door(side) => side,
            Self::Portal(index) => {
                return view.layout().is_portal_open(view.progress, &view.def.portals[index]);
            }
            Self::Ride(_) => return true,
        };
        let can_open = |door: &Door| {
            view.progress.holds(&door.when)
                && (self.needs_bomb(view)
                    || view.progress.can_unlock(view.room.id, side, door.kind))
        };
        view.room.open_doors[side as usize] || view.def.door(side).is_some_and(can_open)
    }

    /// Whether it is a cracked wall that still stands.
    pub fn needs_bomb(self, view: &View) -> bool {
        let Self::Door(side) = self else { return false };
        !view.room.open_doors[side as usize]
            && view
                .def
                .door(side)
                .is_some_and(|it| view.progress.can_breach(view.room.id, side, it.kind))
    }

    pub fn route(self, view: &View) -> Route {
        let toward = self.at(view.def).cell();
        match self {
            Self::Door(side) => Route::plan(view, toward, ANYWHERE, |it| is_before_door(it, side)),
            Self::Portal(index) => {
                let area = view.def.portals[index].area;
                Route::plan(view, toward, ANYWHERE, |it| area.overlaps(it.rect()))
            }
            Self::Ride(ride) => ride.route(view),
        }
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
            Self::Ride(ride) => return ride.board(view),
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
