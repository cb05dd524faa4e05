//! What the machines would do after some changes, found by running them on a copy of the world.

use super::{Movable, World};
use crate::content::{CELL, CellPos, Change, Dir, Id, Level, Pack, Xy};
use crate::sim::room::Nudge;
use crate::sim::{Mark, PlaceId, Position, RoomId, RoomMark};

/// Cells that a movable is followed for before it is taken to go on for ever.
const LONGEST_RUN: usize = 4096;
/// Cells that one is followed for in the hope that it comes to a station.
const LONGEST_WAIT: usize = 256;

/// A copy of the world in which only machines move, and no hero is in their way.
#[derive(Clone)]
pub(crate) struct Supposition {
    world: World,
    /// The cells whose objects have been removed, and those of them that stay so.
    cleared: Vec<(RoomId, CellPos)>,
    lasting: Vec<(RoomId, CellPos)>,
}

impl World {
    pub(crate) fn suppose(&self) -> Supposition {
        let mut world = self.clone();
        for hero in world.heroes_mut() {
            hero.ride = None;
            hero.position = Position::at(Xy::new(-CELL, -CELL));
        }
        Supposition { world, cleared: Vec::new(), lasting: Vec::new() }
    }
}

impl Supposition {
    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn cleared(&self) -> &[(RoomId, CellPos)] {
        &self.cleared
    }

    pub fn apply(&mut self, pack: &Pack, change: Change) {
        self.world.progress_mut().apply(pack, change);
    }

    /// Lifts or breaks the object in `cell`.
    pub fn clear(&mut self, pack: &Pack, room: RoomId, cell: CellPos) {
        let is_lasting = self.world.object_in(pack, room, cell).is_some_and(|it| it.lasting);
        self.world.with_room(pack, room, |tick| tick.consume_object(cell));
        self.world.progress_mut().mark(Mark::Room(room, RoomMark::Struck(cell)));
        self.cleared.push((room, cell));
        self.cleared.sort_unstable();
        if is_lasting {
            self.lasting.push((room, cell));
        }
    }

    /// Whether [`Self::reset_rooms`] would change anything that a machine depends on.
    pub fn has_rooms_to_reset(&self, pack: &Pack) -> bool {
        !pack.machines.is_empty()
            && (!self.world.rooms.is_empty() || self.cleared.len() > self.lasting.len())
    }

    /// Has every room forget what does not last, as it does when the heroes leave.
    pub fn reset_rooms(&mut self) {
        self.world.rooms.clear();
        for (room, cell) in self.cleared.extract_if(.., |it| !self.lasting.contains(it)) {
            self.world.progress_mut().marks.remove(&Mark::Room(room, RoomMark::Struck(cell)));
        }
    }

    /// Sets the movable of this index going, as a push would. Returns whether it could go.
    pub fn launch(&mut self, pack: &Pack, index: u16, heading: Dir) -> bool {
        self.world.launch_movable(pack, index, heading)
    }

    /// Turns the movable of this index into what a blow makes of it.
    pub fn strike(&mut self, pack: &Pack, index: u16) {
        self.world.nudge(pack, index, Nudge::Strike);
    }

    /// Runs the machines of `place` until a station changes some movable. Returns whether one did.
    pub fn await_conversion(&mut self, pack: &Pack, place: PlaceId) -> bool {
        let PlaceId::Level(level) = place else { return false };
        let first = self.world.machines.movables.clone();
        let mut before = first.clone();
        for _ in 0..LONGEST_WAIT {
            self.stride(pack, level);
            let now = &self.world.machines.movables;
            if first.iter().zip(now).any(|(was, is)| was.object != is.object) {
                return true;
            } else if *now == before {
                break;
            }
            before.clone_from(now);
        }
        false
    }

    /// Rings the bell in `cell`.
    pub fn call(&mut self, pack: &Pack, room: RoomId, cell: CellPos) {
        self.world.call_cart(pack, room, cell);
    }

    /// Runs the machines of `place` until they stop or repeat, and shows `watch` the movables after
    /// each cell that they go. Those that never stop are then put back.
    pub fn settle(&mut self, pack: &Pack, place: PlaceId, mut watch: impl FnMut(&[Movable])) {
        let PlaceId::Level(level) = place else { return };
        self.world.settle_beams(pack);
        if !pack.machines.has_movables_in(level) {
            return;
        }
        let first = self.world.machines.movables.clone();
        // Brent's method: a repeat is looked for since the last power of two.
        let mut marked = first.clone();
        let mut is_restless = vec![false; first.len()];
        for stride in 1..=LONGEST_RUN {
            let before = self.world.machines.movables.clone();
            self.stride(pack, level);
            let now = &self.world.machines.movables;
            if *now == before {
                return;
            }
            watch(now);
            if stride.is_power_of_two() && stride < LONGEST_RUN && *now != marked {
                marked.clone_from(now);
                is_restless.fill(false);
                continue;
            }
            (0..now.len()).for_each(|index| is_restless[index] |= now[index] != before[index]);
            if *now == marked {
                break;
            }
        }
        for index in (0..first.len()).filter(|&index| is_restless[index]) {
            self.world.machines.movables[index] = first[index];
        }
    }

    fn stride(&mut self, pack: &Pack, level: Id<Level>) {
        let weighed: Vec<_> = self.world.weighed_flags(pack).collect();
        self.world.stride_movables(pack, level);
        let held: Vec<_> = self.world.weighed_flags(pack).collect();
        for &flag in weighed.iter().chain(&held) {
            if held.contains(&flag) != weighed.contains(&flag) {
                self.apply(pack, Change::to(flag, held.contains(&flag)));
            }
        }
        self.world.settle_beams(pack);
        self.world.outbox.events.clear();
        self.world.outbox.requests.clear();
    }
}
