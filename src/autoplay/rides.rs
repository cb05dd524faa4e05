//! The rides that a room offers: where each is boarded, and where it can be left.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::settings::throw;
use super::view::View;
use crate::content::art::Terrain;
use crate::content::dungeon::doorstep;
use crate::content::{CellPos, Dir, Pack, Site, Strike, Weapon, Xy};
use crate::sim::{Movable, PlaceId, RoomId, Supposition, World, door_threshold};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Ride {
    /// In the world's list.
    pub movable: u16,
    /// Where it is boarded, standing or passing.
    pub from: CellPos,
    pub start: Start,
    /// The floor that the rider steps off onto.
    pub landing: Site,
}

/// What a rider does to get under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Start {
    /// Nothing: it is moving, or is only a step across.
    Sit,
    Push(Dir),
    /// Strikes the lever on this side.
    Strike(Dir),
}

/// Floor that a hero can walk from end to end is one area, and is known by its first cell.
pub(super) struct Areas<'a> {
    pack: &'a Pack,
    world: &'a World,
    place: PlaceId,
    known: BTreeMap<Site, CellPos>,
}

impl<'a> Areas<'a> {
    pub fn of(pack: &'a Pack, world: &'a World, place: PlaceId) -> Self {
        Self { pack, world, place, known: BTreeMap::new() }
    }

    /// The first cell of the area that holds `site`, if that is free floor.
    pub fn first_cell(&mut self, site: Site) -> Option<CellPos> {
        if !self.known.contains_key(&site) && self.is_free(site) {
            let mut cells = vec![site.1];
            self.known.insert(site, site.1);
            let mut next = 0;
            while let Some(&cell) = cells.get(next) {
                next += 1;
                for cell in Dir::ALL.map(|side| cell.toward(side)) {
                    if !self.known.contains_key(&(site.0, cell)) && self.is_free((site.0, cell)) {
                        self.known.insert((site.0, cell), cell);
                        cells.push(cell);
                    }
                }
            }
            let first = *cells.iter().min()?;
            self.known.extend(cells.into_iter().map(|cell| ((site.0, cell), first)));
        }
        self.known.get(&site).copied()
    }

    fn is_free(&self, site: Site) -> bool {
        let Self { pack, world, place, .. } = *self;
        let mut movables = world.machines.movables.iter().zip(&pack.machines.movables);
        world.footing_in(pack, RoomId { place, index: site.0 }, site.1) == Terrain::Floor
            && !movables.any(|(it, home)| {
                PlaceId::Level(home.level) == place
                    && it.site() == site
                    && !it.is_moving()
                    && pack.objects[it.shown(pack)].solid
            })
    }
}

/// The door at `at`, if all that is inside it is a drop, with rails over that for a cart.
pub(super) fn doorstep_of_trestle(view: &View, room: RoomId, at: Xy) -> Option<Dir> {
    let side = Dir::ALL.into_iter().find(|&side| door_threshold(side) == at)?;
    let beyond = doorstep(side).map(|cell| cell.toward(side.opposite()));
    let is_trestle = |cell| {
        let object = view.world.object_in(view.pack, room, cell);
        object.is_some_and(|it| it.terrain.is_some() && !it.mechanism.rail.is_empty())
    };
    let around = doorstep(side).into_iter().flat_map(|cell| Dir::ALL.map(|way| cell.toward(way)));
    let floors = around.filter(|&it| view.world.footing_in(view.pack, room, it) == Terrain::Floor);
    // Each of the two cells has the other beside it, and the doorway.
    (beyond.into_iter().any(is_trestle) && floors.count() <= 4).then_some(side)
}

/// Where a ride ends: the first cell of the area of its landing, and the machines at rest.
pub(super) struct Outcome {
    pub ride: Ride,
    pub area: CellPos,
    pub after: Supposition,
}

/// Each ride that can be boarded in `room`, to each area that it passes.
pub(super) fn from_room(pack: &Pack, now: &Supposition, room: RoomId) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    let all = now.world().machines.movables.iter().zip(&pack.machines.movables);
    for (movable, (it, home)) in (0..).zip(all) {
        let is_here = it.room == room.index;
        if PlaceId::Level(home.level) != room.place || !pack.objects[it.shown(pack)].mechanism.ride
        {
            continue;
        }
        let sides = Dir::ALL.into_iter().filter(|_| is_here && !it.is_moving());
        for start in sides.flat_map(|it| [Start::Push(it), Start::Strike(it)]).chain([Start::Sit]) {
            if let Some(after) = set_off(pack, now, room, movable, start) {
                outcomes.extend(follow(pack, after, room, movable, start));
            }
        }
    }
    outcomes
}

/// The machines just after `start`, if that can be done.
fn set_off(
    pack: &Pack,
    now: &Supposition,
    room: RoomId,
    movable: u16,
    start: Start,
) -> Option<Supposition> {
    let world = now.world();
    match start {
        Start::Sit => Some(now.clone()),
        Start::Push(heading) => {
            let mut after = world.can_set_going(pack, movable, heading).then(|| now.clone())?;
            after.launch(pack, movable, heading).then_some(after)
        }
        Start::Strike(side) => {
            let cell = world.machines.movables[usize::from(movable)].cell.toward(side);
            let lever = world.object_in(pack, room, cell)?;
            (!lever.mechanism.lever.is_empty() && lever.struck_by.contains(&Weapon::Sword))
                .then(|| throw(pack, now, &lever.mechanism.lever))
        }
    }
}

/// The way on for `cart`, if it stands on plain line and not at a turntable.
pub(super) fn onward(pack: &Pack, world: &World, place: PlaceId, cart: &Movable) -> Option<Dir> {
    let ground = world.object_in(pack, RoomId { place, index: cart.room }, cart.cell)?;
    let &[one, other] = &ground.mechanism.rail[..] else { return None };
    [one, other].into_iter().find(|&side| side != cart.heading.opposite() && !cart.is_moving())
}

/// [`onward`], if something there covers the rails that a rider's sword would clear.
pub(super) fn obstacle_ahead(
    pack: &Pack,
    world: &World,
    place: PlaceId,
    cart: &Movable,
) -> Option<Dir> {
    let side = onward(pack, world, place, cart)?;
    let (room, cell) = (RoomId { place, index: cart.room }, cart.cell.toward(side));
    let obstacle =
        world.object_in(pack, room, cell).filter(|it| it.solid && it.can_be_removed())?;
    let swing =
        Strike { burns: pack.objects[cart.object].burns, ..Strike::plain(Weapon::Sword, 1) };
    let hides_something = world.def(pack, room).props.get(&cell)?.hides.is_some();
    (hides_something && swing.is_one_of(&obstacle.struck_by)).then_some(side)
}

fn follow(
    pack: &Pack,
    mut after: Supposition,
    room: RoomId,
    movable: u16,
    start: Start,
) -> Vec<Outcome> {
    let index = usize::from(movable);
    let mut trail = vec![after.world().machines.movables[index]];
    loop {
        after.settle(pack, room.place, |movables| trail.push(movables[index]));
        let cart = after.world().machines.movables[index];
        let ahead = obstacle_ahead(pack, after.world(), room.place, &cart);
        let Some(side) = ahead.filter(|_| start != Start::Sit) else { break };
        after.clear(pack, RoomId { index: cart.room, ..room }, cart.cell.toward(side));
        if !after.launch(pack, movable, side) {
            break;
        }
    }
    trail.dedup();
    let world = after.world();
    let level = world.level(pack, room.place);
    // One that is lost, or changes floors, leaves its rider behind. A doorway is crossed in one stride.
    let keeps_rider = |from: &Movable, to: &Movable| {
        Dir::ALL.into_iter().any(|side| {
            let way = std::iter::successors(Some(from.site()), |&it| Some(level.beside(it, side)));
            way.take(if from.room == to.room { 2 } else { 3 }).any(|site| site == to.site())
        })
    };
    let legs = trail.chunk_by(keeps_rider).take(if start == Start::Sit { usize::MAX } else { 1 });
    let mut areas = Areas::of(pack, world, room.place);
    let mut found = BTreeMap::new();
    for leg in legs {
        // By the area that it is boarded from, the last cell where it can be. That leaves most time.
        let mut boardings = BTreeMap::new();
        if start != Start::Sit {
            boardings.insert(None, leg[0].cell);
        }
        for it in leg.iter().skip(usize::from(start != Start::Sit)) {
            let shores = Dir::ALL.map(|side| {
                let landing = (it.room, it.cell.toward(side));
                Some((side, landing, (it.room, areas.first_cell(landing)?)))
            });
            if start == Start::Sit && it.room == room.index {
                boardings.extend(shores.iter().flatten().map(|shore| (Some(shore.2), it.cell)));
            }
            let sets_going = |side| {
                let rolls = pack.objects[it.shown(pack)].mechanism.rolls.is_some();
                rolls && world.can_set_going(pack, movable, side)
            };
            let ways_off = shores.into_iter().flatten();
            for (_, landing, area) in
                ways_off.filter(|way| it.can_be_left(pack) && !sets_going(way.0))
            {
                for (&shore, &from) in boardings.iter().filter(|it| *it.0 != Some(area)) {
                    found.entry((shore, area)).or_insert(Ride { movable, from, start, landing });
                }
            }
        }
    }
    let outcome = |((_, (_, area)), ride)| Outcome { ride, area, after: after.clone() };
    found.into_iter().map(outcome).collect()
}
