//! The part of a tick that reaches across rooms: movables, beams and held flags.

use serde::{Deserialize, Serialize};

use super::{Movable, World};
use crate::content::{Change, Flag, Id, Pack};
use crate::sim::{PlaceId, Ray, RoomId, RoomState};

/// Room is kept for this many cells of each beam, so that turning a mirror does not allocate.
const USUAL_RAYS: usize = 128;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct MachineState {
    /// In the order of the pack's list.
    pub movables: Vec<Movable>,
    /// In a client view, the flags that are held in rooms which it leaves out.
    pub(super) held_elsewhere: Vec<Id<Flag>>,
    /// The beams and held flags as they were last worked out. They are kept so that no tick
    /// allocates.
    #[serde(skip)]
    rays: Vec<(RoomId, Ray)>,
    #[serde(skip)]
    held: Vec<Id<Flag>>,
    /// The story's facts at that time, if no hero was near anything that they depend on.
    #[serde(skip)]
    settled_at: Option<u32>,
}

impl MachineState {
    pub(super) fn new(pack: &Pack) -> Self {
        Self {
            movables: pack.machines.movables.iter().map(Movable::at_home).collect(),
            ..Self::default()
        }
    }

    pub(super) fn is_valid(&self, pack: &Pack) -> bool {
        let homes = &pack.machines.movables;
        self.movables.len() == homes.len()
            && self.movables.iter().zip(homes).all(|(movable, home)| movable.is_valid(pack, home))
            && self.held_elsewhere.len() <= pack.machines.held.len()
    }
}

impl World {
    pub(super) fn step_machines(&mut self, pack: &Pack) {
        if pack.machines.is_empty() {
            return;
        }
        self.step_movables(pack);
        // A rider may have come into a room, and set off its triggers.
        self.apply_requests(pack);
        self.update_held_flags(pack);
        for index in 0..self.rooms.len() {
            self.show_machines(pack, index, false);
        }
    }

    /// Traces the beams, and makes each held flag say whether anything holds it.
    pub(crate) fn update_held_flags(&mut self, pack: &Pack) {
        if pack.machines.is_empty() {
            return;
        }
        let settled_at = Some(self.story.facts()).filter(|_| !self.is_near_machines(pack));
        let before = std::mem::replace(&mut self.machines.settled_at, settled_at);
        if settled_at.is_some() && before == settled_at {
            return;
        }
        let mut rays = std::mem::take(&mut self.machines.rays);
        let mut held = std::mem::take(&mut self.machines.held);
        rays.clear();
        rays.reserve(USUAL_RAYS * pack.machines.emitters.len());
        held.clear();
        held.reserve(pack.machines.held.len() + pack.machines.movables.len());
        held.extend(&self.machines.held_elsewhere);
        for room in self.rooms.iter().filter(|room| !room.heroes.is_empty()) {
            held.extend(room.held_flags(pack, self.def(pack, room.id)));
        }
        if self.delve.is_none() {
            held.extend(self.weighed_flags(pack));
            self.trace_beams(pack, |room, ray| rays.push((room, ray)), |it| held.push(it));
        }
        for &flag in &pack.machines.held {
            let change = Change::to(flag, held.contains(&flag));
            if self.progress().is_changed_by(pack, change) {
                self.progress_mut().apply(pack, change);
            }
        }
        self.machines.rays = rays;
        self.machines.held = held;
    }

    /// The flags that movables hold by their weight.
    pub(super) fn weighed_flags(&self, pack: &Pack) -> impl Iterator<Item = Id<Flag>> {
        let movables = self.machines.movables.iter().zip(&pack.machines.movables);
        movables.filter_map(move |(it, home)| {
            let survey = self.survey(pack, home.level);
            survey.def(it.room).machinery.controls.contains(&it.cell).then_some(())?;
            survey.object(it.site())?.weight_flag()
        })
    }

    /// The flags that heroes and blocks hold in rooms other than `here`.
    pub(super) fn held_outside(&self, pack: &Pack, here: RoomId) -> Vec<Id<Flag>> {
        let is_held = |&flag: &Id<Flag>| {
            let mut others = self.rooms.iter().filter(|room| room.id != here);
            others.any(|room| room.held_flags(pack, self.def(pack, room.id)).any(|it| it == flag))
        };
        pack.machines.held.iter().copied().filter(is_held).collect()
    }

    /// Whether some hero is where they could move a weight or block a beam.
    fn is_near_machines(&self, pack: &Pack) -> bool {
        let is_near = |room: &RoomState| match room.id.place {
            PlaceId::Level(level) => {
                !self.def(pack, room.id).machinery.controls.is_empty()
                    || pack.machines.has_movables_in(level)
                    || pack.machines.emitters.iter().any(|emitter| emitter.0 == level)
            }
            PlaceId::Undercroft => true,
        };
        self.rooms.iter().any(is_near)
    }

    /// Copies movables and beams into the room of this index. Beams grow, unless the room `is_new`.
    pub(super) fn show_machines(&mut self, pack: &Pack, index: usize, is_new: bool) {
        if is_new && !pack.machines.emitters.is_empty() {
            self.update_held_flags(pack);
        }
        let room = &mut self.rooms[index];
        if is_new {
            room.movables.reserve(pack.machines.movables.len());
            room.rays.reserve(USUAL_RAYS * pack.machines.emitters.len().min(2));
        }
        for ((index, movable), home) in
            (0..).zip(&self.machines.movables).zip(&pack.machines.movables)
        {
            if PlaceId::Level(home.level) == room.id.place {
                let placed =
                    (movable.room == room.id.index).then(|| movable.placed(pack, home, index));
                room.show_movable(pack, index, placed);
            }
        }
        // A sweep of the room's own takes all the tiles that a frame can send.
        if is_new || !room.is_sweeping() {
            let id = room.id;
            let rays = self.machines.rays.iter().filter(|it| it.0 == id).map(|it| it.1);
            room.show_rays(rays, is_new);
        }
        if is_new && !room.movables.is_empty() {
            self.tick_of(pack, index).step_lights(u8::MAX);
        }
    }
}
