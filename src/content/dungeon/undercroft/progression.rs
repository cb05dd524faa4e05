//! The phases that give a floor something to do: locks, keys, treasure, shutters and switches.
//!
//! Locks divide the floor into zones, and each lock's key lies in the zone just outside it. A party
//! can therefore always reach a key for every lock that it has opened or now faces, so no order of
//! spending keys is a dead end.

use std::iter::successors;

use rand::seq::{IndexedRandom, SliceRandom};

use super::generator::{Generator, Step};
use crate::content::DoorKind;

/// Rooms nearer the start than this have no lock before them and no shutters.
const SAFE_DISTANCE: usize = 2;
/// A floor has at most one of each of these for this many rooms.
const ROOMS_PER_LOCK: usize = 3;
const ROOMS_PER_SHUTTERS: usize = 6;
const ROOMS_PER_SWITCH: usize = 5;

impl Generator {
    /// `room`, its parent, and so on, leaving out the first room.
    fn way_back(&self, room: usize) -> impl Iterator<Item = usize> {
        successors(Some(room), |&room| Some(self.sites[room].parent)).take_while(|&room| room != 0)
    }

    fn is_locked(&self, room: usize) -> bool {
        self.doors[room - 1].kind == DoorKind::Locked
    }

    /// The room just inside the innermost lock on the way to `room`.
    pub(super) fn zone(&self, room: usize) -> Option<usize> {
        self.way_back(room).find(|&room| self.is_locked(room))
    }

    fn is_dead_end(&self, room: usize) -> bool {
        self.exits(room).count() == 1
    }

    /// The rooms that are neither first nor last and pass `test`, in a random order.
    fn shuffled(&mut self, test: impl Fn(&Self, usize) -> bool) -> Vec<usize> {
        let middle = (1..self.sites.len()).filter(|&room| Some(room) != self.last);
        let mut rooms: Vec<_> = middle.filter(|&room| test(self, room)).collect();
        rooms.shuffle(&mut self.random);
        rooms
    }

    /// Alternately locks a door on the way to the last room and a dead end. A room has at most one
    /// lock onward, so that each zone has a room for each of its keys.
    pub(super) fn add_lock(&mut self) -> Step {
        let rooms = self.sites.len();
        if self.steps
            == (self.recipe.floor(self.depth).locks * rooms / 10).min(rooms / ROOMS_PER_LOCK)
        {
            return None;
        }
        let main_way: Vec<_> = self.way_back(self.last?).collect();
        let lockable = self.shuffled(|this, room| {
            let is_sibling = |&other: &usize| this.sites[other].parent == this.sites[room].parent;
            this.sites[room].distance >= SAFE_DISTANCE
                && !(1..rooms).filter(is_sibling).any(|other| this.is_locked(other))
        });
        let is_main_turn = self.steps.is_multiple_of(2);
        let room = lockable
            .into_iter()
            .filter(|room| main_way.contains(room) || self.is_dead_end(*room))
            .max_by_key(|room| main_way.contains(room) == is_main_turn)?;
        self.doors[room - 1].kind = DoorKind::Locked;
        self.head = Some(room);
        Some("Lock")
    }

    /// Leaves the next lock's key in its outer zone, at a dead end if there is one.
    pub(super) fn add_key(&mut self) -> Step {
        let lock = (1..self.sites.len()).filter(|&room| self.is_locked(room)).nth(self.steps)?;
        let zone = self.zone(self.sites[lock].parent);
        let free = |this: &Self, room| this.zone(room) == zone && this.sites[room].item.is_none();
        let rooms = self.shuffled(free).into_iter();
        let room = rooms.max_by_key(|&room| (self.is_dead_end(room), self.sites[room].distance))?;
        self.sites[room].item = Some(self.recipe.key);
        self.head = Some(room);
        Some("Key")
    }

    /// Hands out the prize and then the treasure, best first: to locked dead ends, which must be
    /// worth their key, and then to the farthest rooms, a dead end counting as one door farther.
    pub(super) fn add_treasure(&mut self) -> Step {
        let treasure = &self.recipe.floor(self.depth).treasure;
        let copies = (self.sites.len() / 10).max(1);
        let treasure = treasure.iter().rev().flat_map(|&item| std::iter::repeat_n(item, copies));
        let item = std::iter::once(self.recipe.prize).chain(treasure).nth(self.steps)?;
        let rooms = self.shuffled(|this, room| this.sites[room].item.is_none());
        let room = rooms.into_iter().max_by_key(|&room| {
            let is_dead_end = self.is_dead_end(room);
            let distance = self.sites[room].distance + usize::from(is_dead_end);
            (is_dead_end && self.is_locked(room), distance)
        })?;
        self.sites[room].item = Some(item);
        self.head = Some(room);
        Some(if self.steps == 0 { "The prize" } else { "Chest" })
    }

    /// Makes a room that holds something into an ambush.
    pub(super) fn add_shutters(&mut self) -> Step {
        if self.steps == self.sites.len() / ROOMS_PER_SHUTTERS {
            return None;
        }
        let room = self.shuffled(|this, room| {
            let site = &this.sites[room];
            site.item.is_some()
                && site.distance >= SAFE_DISTANCE
                && this.exits(room).all(|(_, kind, _)| kind == DoorKind::Open)
        });
        let room = room.into_iter().max_by_key(|&room| self.is_dead_end(room))?;
        let at = self.sites[room].at;
        for door in self.doors.iter_mut().filter(|door| door.between.contains(&at)) {
            door.kind = DoorKind::Shutter;
        }
        self.sites[room].has_shutters = true;
        self.head = Some(room);
        Some("Ambush")
    }

    /// Gives a room a switch that opens its onward doors. The way back needs none.
    pub(super) fn add_switch(&mut self) -> Step {
        if self.steps == self.sites.len() / ROOMS_PER_SWITCH {
            return None;
        }
        let open = self.doors.iter().filter(|door| door.kind == DoorKind::Open);
        let at = *open.map(|door| door.between[0]).collect::<Vec<_>>().choose(&mut self.random)?;
        for door in &mut self.doors {
            if door.between[0] == at && door.kind == DoorKind::Open {
                door.kind = DoorKind::Switch;
            }
        }
        let room = self.room_at(at)?;
        self.sites[room].has_switch = true;
        self.head = Some(room);
        Some("Switch")
    }
}
