//! An object that keeps its place, and can go from room to room and from floor to floor.

use serde::{Deserialize, Serialize};

use super::survey::Survey;
use crate::content::art::Terrain;
use crate::content::{
    CELL, CellPos, Dir, DoorSide, Home, Id, Object, Pack, Room, RoomIndex, SUBPIXELS, Site, Xy,
};
use crate::sim::{Hero, PlaceId, PlacedMovable, RoomId, is_before_door, is_in_range};

/// The way from one cell to the next, in subpixels.
pub(super) const STRIDE: i32 = CELL * SUBPIXELS;
/// How fast one is pushed, and slides on ice, in subpixels a frame.
pub(super) const PUSH_SPEED: i32 = 2 * SUBPIXELS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Movable {
    pub object: Id<Object>,
    pub room: RoomIndex,
    /// The cell that it is in, or leaving.
    pub cell: CellPos,
    pub heading: Dir,
    /// Whether it goes on by itself, over rails or ice.
    pub is_rolling: bool,
    /// Whether it is in a hole or in liquid.
    pub is_sunk: bool,
    /// In subpixels a frame; 0 at rest.
    pub(super) speed: i32,
    /// Subpixels toward the next cell.
    pub(super) travelled: i32,
    /// How far it is drawn from its track, after coming through a doorway with its rider.
    pub(super) lag: Xy,
    /// For a ride, where it stood when a hero last came into its room.
    pub entry: Site,
}

impl Movable {
    pub fn at_home(home: &Home) -> Self {
        Self {
            object: home.object,
            room: home.room,
            cell: home.cell,
            heading: Dir::default(),
            is_rolling: false,
            is_sunk: false,
            speed: 0,
            travelled: 0,
            lag: Xy::ZERO,
            entry: (home.room, home.cell),
        }
    }

    /// This, for a hero who starts again where they came into `room`. A ride goes back too, or they
    /// could be left on the wrong side of what it crossed.
    pub fn rewound(self, pack: &Pack, home: &Home, room: RoomId) -> Self {
        let is_here = room == RoomId { place: PlaceId::Level(home.level), index: self.room };
        if !is_here || !pack.objects[self.object].mechanism.ride || self.entry.0 != self.room {
            return self;
        }
        let Self { object, room, heading, entry, .. } = self;
        Self { object, room, cell: entry.1, heading, entry, ..Self::at_home(home) }
    }

    pub fn site(&self) -> Site {
        (self.room, self.cell)
    }

    pub fn is_moving(&self) -> bool {
        self.speed > 0
    }

    /// Whether a rider can step off it now.
    pub(crate) fn can_be_left(&self, pack: &Pack) -> bool {
        !self.is_moving() || pack.objects[self.shown(pack)].mechanism.rolls.is_none()
    }

    /// The object that it looks and acts like now.
    pub fn shown(&self, pack: &Pack) -> Id<Object> {
        pack.objects[self.object].sinks_to.filter(|_| self.is_sunk).unwrap_or(self.object)
    }

    /// The cell that it is in, or entering.
    pub(super) fn next_cell(&self) -> CellPos {
        if self.is_moving() { self.cell.toward(self.heading) } else { self.cell }
    }

    /// Its centre. A doorway is between two cells, so it veers to the middle before it goes in.
    pub(super) fn at(&self, def: &Room) -> Xy {
        let point = |cell: CellPos| {
            def.door_at(cell).map_or(cell.centre(), |side| side.doorway() + Hero::FOOT_OFFSET)
        };
        let from = point(self.cell);
        let gap = point(self.next_cell()) - from;
        let veered = match def.door_at(self.cell) {
            Some(_) => 3 * self.travelled - 2 * STRIDE,
            None => 3 * self.travelled,
        };
        let part =
            |way: Dir, done: i32| way.step() * (gap.along(way) * done.clamp(0, STRIDE) / STRIDE);
        from + part(self.heading, self.travelled)
            + part(self.heading.clockwise(), veered)
            + self.lag
    }

    pub(super) fn placed(&self, pack: &Pack, home: &Home, index: u16) -> PlacedMovable {
        let at = self.at(&pack.levels[home.level].rooms[usize::from(self.room)]);
        let cells = [self.cell, self.next_cell()];
        PlacedMovable { index, object: self.shown(pack), cells, at, heading: self.heading }
    }

    pub(super) fn is_valid(&self, pack: &Pack, home: &Home) -> bool {
        let Some(def) = pack.levels[home.level].rooms.get(usize::from(self.room)) else {
            return false;
        };
        pack.objects.has(self.object)
            && def.grid.get(self.cell).is_some()
            && pack.levels[home.level]
                .rooms
                .get(usize::from(self.entry.0))
                .is_some_and(|it| it.grid.get(self.entry.1).is_some())
            && def.grid.get(self.next_cell()).is_some()
            && (0..STRIDE).contains(&self.speed)
            && (0..STRIDE).contains(&self.travelled)
            && is_in_range(self.lag)
            && self.lag.length() <= 8 * CELL
    }
}

/// What the floor does to a movable at rest.
pub(super) enum Support {
    Firm,
    /// It lies in a hole or in liquid.
    Sunk,
    /// It drops or floats to this cell of another floor.
    Shifts(Site),
    Lost,
}

impl<'a> Survey<'a> {
    /// The movables that are in `site`, or entering it.
    pub fn movables_in(self, (room, cell): Site) -> impl Iterator<Item = &'a Movable> {
        let all = self.world.machines.movables.iter().zip(&self.pack.machines.movables);
        let here = all.filter(move |(it, home)| home.level == self.id && it.room == room);
        here.map(|it| it.0).filter(move |it| it.cell == cell || it.next_cell() == cell)
    }

    /// Whether `under` is a bridge at rest in a hole or liquid, over which `movable` can be pushed.
    fn bears(self, under: &Movable, movable: &Movable) -> bool {
        under.is_sunk
            && !under.is_moving()
            && !movable.is_sunk
            && self.pack.objects[under.shown(self.pack)].bridge
            && self.pack.objects[movable.object].is_block()
    }

    pub fn support(self, movable: &Movable) -> Support {
        let object = &self.pack.objects[movable.object];
        let floats = object.mechanism.floats;
        let site = movable.site();
        let shift = |to: Site| match self.movables_in(to).next() {
            None if self.footing(to) != Terrain::Solid => Support::Shifts(to),
            _ => Support::Sunk,
        };
        let is_open = |&it: &Site| matches!(self.footing(it), Terrain::Hole | Terrain::Liquid);
        let is_on_rails = object.mechanism.rolls.is_some()
            && self.object(site).is_some_and(|it| !it.mechanism.rail.is_empty());
        match (self.footing(site), self.level.below(site)) {
            (Terrain::Floor | Terrain::Solid, _) => Support::Firm,
            _ if is_on_rails || self.movables_in(site).any(|it| self.bears(it, movable)) => {
                Support::Firm
            }
            (Terrain::Liquid, _) if floats => {
                self.level.above(site).filter(is_open).map_or(Support::Sunk, shift)
            }
            (Terrain::Hole, Some(below)) if floats && self.footing(below) == Terrain::Liquid => {
                Support::Sunk
            }
            (Terrain::Hole, Some(below)) => shift(below),
            _ if object.sinks_to.is_some() => Support::Sunk,
            _ => Support::Lost,
        }
    }

    /// The way and the speed at which a movable at rest goes on by itself, if it does.
    pub fn course(self, movable: &Movable) -> Option<(Dir, i32)> {
        let ground = self.object(movable.site())?;
        let mechanism = &self.pack.objects[movable.object].mechanism;
        let rail = &ground.mechanism.rail;
        let (heading, speed) = match (ground.drift, mechanism.rolls) {
            (Some(drift), _) if !movable.is_sunk || mechanism.floats => (drift.to, drift.speed.0),
            _ if !movable.is_rolling => return None,
            (_, Some(speed)) => {
                let ahead = rail.iter().find(|&&side| side == movable.heading);
                let side =
                    ahead.or(rail.iter().find(|&&side| side != movable.heading.opposite()))?;
                (self.has_track(movable, *side).then_some(*side)?, speed.0)
            }
            _ => (ground.slippery.then_some(movable.heading)?, PUSH_SPEED),
        };
        Some((heading, speed))
    }

    /// The speed at which a push sends `movable` toward `heading`, if nothing fixed prevents it: along
    /// rails if it rolls, and otherwise as a block.
    pub fn launch_speed(self, movable: &Movable, heading: Dir) -> Option<i32> {
        let object = &self.pack.objects[movable.shown(self.pack)];
        let speed = match object.mechanism.rolls {
            Some(speed) => self.has_track(movable, heading).then_some(speed.0),
            None => (object.is_block() && self.can_push(movable, heading)).then_some(PUSH_SPEED),
        };
        speed.filter(|_| !movable.is_moving() && self.is_way_clear(movable.site(), heading))
    }

    /// Whether rails lead from the cell of `movable` to more rails, or to a belt or a current.
    pub fn has_track(self, movable: &Movable, side: Dir) -> bool {
        let leads_there =
            self.object(movable.site()).is_some_and(|it| it.mechanism.rail.contains(&side));
        let landing = self.landing(movable.site(), side).and_then(|site| self.object(site));
        leads_there && landing.is_some_and(|it| !it.mechanism.rail.is_empty() || it.drift.is_some())
    }

    /// The next cell of floor toward `heading`, which may be beyond an open door.
    pub fn landing(self, site: Site, heading: Dir) -> Option<Site> {
        let next = self.level.beside(site, heading);
        if self.def(next.0).door_at(next.1) != Some(heading) {
            return Some(next);
        }
        let far_door = self.level.beside(next, heading);
        let is_open =
            self.is_door_open(next.0, heading) && self.is_door_open(far_door.0, heading.opposite());
        is_open.then(|| self.level.beside(far_door, heading))
    }

    /// Whether nothing fixed stops a movable in `site` from going toward `heading`.
    pub fn is_way_clear(self, site: Site, heading: Dir) -> bool {
        self.landing(site, heading).is_some_and(|(room, cell)| {
            let mut portals = self.def(room).portals.iter();
            self.footing((room, cell)) != Terrain::Solid
                && !portals.any(|it| !it.is_fall && it.area.overlaps(cell.rect()))
        })
    }

    /// Whether another movable or a hero on foot is where `movable` would go.
    pub fn is_way_taken(self, movable: &Movable, heading: Dir) -> bool {
        let next = self.level.beside(movable.site(), heading);
        let mut sites = [next].into_iter().chain(self.landing(movable.site(), heading));
        sites.any(|site| self.is_taken(movable, site))
    }

    /// Whether a movable or a hero on foot leaves no room for `movable` in `site`.
    pub fn is_taken(self, movable: &Movable, site: Site) -> bool {
        let is_solid = self.pack.objects[movable.shown(self.pack)].solid;
        let mut heroes = self.occupied(site.0).into_iter().flat_map(|room| &room.heroes);
        self.movables_in(site).any(|it| !self.bears(it, movable))
            || is_solid && heroes.any(|it| it.ride.is_none() && it.feet().overlaps(site.1.rect()))
    }

    /// Whether a hero can push `movable` toward `heading`. It is not pushed where it would be lost,
    /// nor left in front of a door.
    pub fn can_push(self, movable: &Movable, heading: Dir) -> bool {
        let to = self.level.beside(movable.site(), heading);
        let bars = |side: Dir| self.def(to.0).door(side).is_some() && is_before_door(to.1, side);
        let is_carried_on = self.object(to).is_some_and(|it| it.drift.is_some());
        self.footing(to) != Terrain::Solid
            && (is_carried_on || !Dir::ALL.into_iter().any(bars))
            && !matches!(self.support(&Movable { cell: to.1, ..*movable }), Support::Lost)
    }
}
