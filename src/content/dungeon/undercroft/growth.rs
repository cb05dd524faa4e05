//! The phases that give a floor its shape.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::generator::{Doorway, GRID_SIDE, Generator, RoomPlan, Step};
use crate::content::{Dir, DoorKind};

/// How often growth passes over a direction.
const SKIP_PERCENT: u32 = 40;
/// A floor tries for one loop in this many rooms.
const ROOMS_PER_LOOP: usize = 5;

impl Generator {
    /// Tries the head's next direction, or takes a new head from the queue.
    pub(super) fn grow(&mut self) -> Step {
        if self.sites.len() == self.target {
            return None;
        }
        while let (Some(head), Some(dir)) = (self.head, self.untried.pop()) {
            if !self.is_free(head, dir) {
                continue;
            }
            if self.random.random_ratio(SKIP_PERCENT, 100) {
                return Some(["Skip north", "Skip east", "Skip south", "Skip west"][dir as usize]);
            }
            self.queue.push_back(self.sites.len());
            return self.add_room(head, dir);
        }
        self.head = Some(self.queue.pop_front()?);
        self.untried = Dir::ALL.to_vec();
        self.untried.shuffle(&mut self.random);
        Some("Next in queue")
    }

    pub(super) fn top_up(&mut self) -> Step {
        if self.sites.len() == self.target {
            return None;
        }
        let sides = (0..self.sites.len()).flat_map(|room| Dir::ALL.map(|dir| (room, dir)));
        let free: Vec<_> = sides.filter(|&(room, dir)| self.is_free(room, dir)).collect();
        let &(room, dir) = free.choose(&mut self.random)?;
        self.head = Some(room);
        self.add_room(room, dir)
    }

    fn is_free(&self, room: usize, dir: Dir) -> bool {
        let at = self.sites[room].at.toward(dir);
        [at.x, at.y].iter().all(|it| (0..GRID_SIDE).contains(it)) && self.room_at(at).is_none()
    }

    fn add_room(&mut self, parent: usize, dir: Dir) -> Step {
        let RoomPlan { at, distance, .. } = self.sites[parent];
        let at = at.toward(dir);
        let distance = distance + 1;
        self.sites.push(RoomPlan { at, parent, distance, ..RoomPlan::default() });
        Some(["Room north", "Room east", "Room south", "Room west"][dir as usize])
    }

    /// Joins the next room to its parent. With all joined, it shuts off the farthest, which
    /// nothing grew from, as the last room.
    pub(super) fn add_doorway(&mut self) -> Step {
        let next = self.doors.len() + 1;
        if let Some(site) = self.sites.get(next) {
            self.join(site.parent, next);
            return Some("Doorway");
        }
        if self.last.is_some() {
            return None;
        }
        let last = (0..self.sites.len()).max_by_key(|&room| self.sites[room].distance)?;
        self.doors[last - 1].kind = DoorKind::Shutter;
        self.last = Some(last);
        self.head = Some(last);
        Some("Last room")
    }

    /// Joins two neighbours. They are behind the same locks and one door apart in distance, so
    /// that no lock is passed and no room comes nearer.
    pub(super) fn add_loop(&mut self) -> Step {
        if self.steps == self.sites.len() / ROOMS_PER_LOOP {
            return None;
        }
        let rooms = (0..self.sites.len()).filter(|&room| Some(room) != self.last);
        let pairs = rooms.flat_map(|far| Dir::ALL.map(|side| (far, side)));
        let pairs = pairs.filter_map(|(far, side)| {
            let near = self.room_at(self.sites[far].at.toward(side))?;
            let fits = self.sites[near].distance + 1 == self.sites[far].distance
                && self.zone(near) == self.zone(far)
                && self.exits(far).all(|(other, ..)| other != side);
            fits.then_some((near, far))
        });
        let &(near, far) = pairs.collect::<Vec<_>>().choose(&mut self.random)?;
        self.join(near, far);
        Some("Another way in")
    }

    fn join(&mut self, near: usize, far: usize) {
        let between = [near, far].map(|room| self.sites[room].at);
        self.doors.push(Doorway { between, kind: DoorKind::Open });
        self.head = Some(far);
    }
}
