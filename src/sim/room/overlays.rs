//! The movables and beams that are in a room. They belong to the world, which copies them here for
//! the room's rules and its picture to read.

use serde::{Deserialize, Serialize};

use super::{LightSource, Request, RoomState, Tick, is_in_room, is_near_room};
use crate::content::{CELL, CellPos, Dir, Id, Object, Pack, Rect, Room, Xy};
use crate::sim::PlayerId;

/// Cells of a beam that may appear or vanish in a frame, since each is four tiles to send.
const RAYS_A_FRAME: usize = 2;

/// A movable as its room sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlacedMovable {
    /// In the world's list.
    pub index: u16,
    pub object: Id<Object>,
    /// The cell that it is in or leaving, and the one that it is in or entering.
    pub cells: [CellPos; 2],
    pub at: Xy,
    pub heading: Dir,
}

impl PlacedMovable {
    pub fn body(&self) -> Rect {
        Rect::around(self.at, [CELL as u8; 2])
    }
}

/// One cell's length of a beam.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ray {
    pub cell: CellPos,
    pub is_across: bool,
    pub emitter: Id<Object>,
    /// What draws it in the background, if the cell is bare floor.
    pub tile: Option<Id<Object>>,
}

/// Something that is done to a movable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sim) enum Nudge {
    /// A hero leans on it, and boards it if it can be ridden.
    Push(PlayerId, Dir),
    /// Its rider presses a direction.
    Steer(PlayerId, Dir),
    Strike,
}

impl RoomState {
    pub fn movable_at(&self, cell: CellPos) -> Option<&PlacedMovable> {
        self.movables.iter().find(|movable| movable.cells.contains(&cell))
    }

    /// The object that draws a beam in `cell`.
    pub(super) fn ray_tile(&self, cell: CellPos) -> Option<Id<Object>> {
        let ray = self.rays.get(self.rays.partition_point(|ray| ray.cell < cell))?;
        ray.tile.filter(|_| ray.cell == cell)
    }

    /// Replaces the copy of one movable. `None` is for one that is not in this room.
    pub(in crate::sim) fn show_movable(
        &mut self,
        pack: &Pack,
        index: u16,
        now: Option<PlacedMovable>,
    ) {
        let found = self.movables.iter().position(|movable| movable.index == index);
        let before = found.map(|found| self.movables.remove(found));
        if let Some(now) = now {
            // Bridges come last, so that a crate on a raft is what its cell holds.
            let is_bridge = |it: &PlacedMovable| pack.objects[it.object].bridge;
            let place = self.movables.partition_point(|it| is_bridge(&now) || !is_bridge(it));
            self.movables.insert(place, now);
        }
        if let Some(now) = now.filter(|it| pack.objects[it.object].light > 0) {
            let is_own =
                |light: &&mut LightSource| before.is_some_and(|it| it.cells[1] == light.cell);
            match self.lights.iter_mut().find(is_own) {
                Some(light) => light.cell = now.cells[1],
                None => self.lights.push(LightSource { cell: now.cells[1], radius: 0 }),
            }
        }
    }

    /// Brings the room's beams nearer to `wanted`, which is in the order that they travel in.
    pub(in crate::sim) fn show_rays(
        &mut self,
        wanted: impl Iterator<Item = Ray> + Clone,
        at_once: bool,
    ) {
        let mut left = if at_once { usize::MAX } else { RAYS_A_FRAME };
        self.rays.retain(|ray| {
            let is_stale = left > 0 && !wanted.clone().any(|other| other == *ray);
            left -= usize::from(is_stale);
            !is_stale
        });
        for ray in wanted {
            if let (Err(index), 1..) = (self.rays.binary_search(&ray), left) {
                self.rays.insert(index, ray);
                left -= 1;
            }
        }
    }

    pub(super) fn has_valid_overlays(&self, pack: &Pack, def: &Room) -> bool {
        let is_valid_movable = |it: &PlacedMovable| {
            pack.objects.has(it.object)
                && it.cells.iter().all(|&cell| is_in_room(def, cell))
                && is_near_room(def, it.at)
        };
        let is_valid_ray = |ray: &Ray| {
            is_in_room(def, ray.cell)
                && ray.tile.into_iter().chain([ray.emitter]).all(|id| pack.objects.has(id))
        };
        self.movables.len() <= pack.machines.movables.len()
            && self.movables.iter().all(|it| usize::from(it.index) < pack.machines.movables.len())
            && self.movables.iter().all(is_valid_movable)
            && self.rays.is_sorted_by(|one, next| one < next)
            && self.rays.iter().all(is_valid_ray)
    }
}

impl Tick<'_> {
    /// Does `nudge` to the movable in `cell`, if there is one that it `applies` to.
    pub fn nudge(
        &mut self,
        cell: CellPos,
        nudge: Nudge,
        applies: impl Fn(&Object) -> bool,
    ) -> bool {
        let found = self.room.movable_at(cell).filter(|it| applies(&self.pack.objects[it.object]));
        let Some(index) = found.map(|movable| movable.index) else { return false };
        self.request(Request::Nudge(index, nudge));
        true
    }
}
