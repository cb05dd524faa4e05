//! Where the movables of a place can come to be, in any setting and whoever pushes them.

use std::collections::{BTreeMap, BTreeSet};

use super::bits::Literal;
use super::builder::Builder;
use super::model::RoomNumber;
use super::rides::{self, Leg};
use crate::content::art::Terrain;
use crate::content::{CellPos, Dir, Effect, Id, Level, Object, Pack, Site};

/// The most cells that one movable is followed to.
const RANGE_LIMIT: usize = 8192;

/// A movable in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Visit {
    pub cell: CellPos,
    pub object: Id<Object>,
    /// The cell of the floor below that has to be liquid, if it is afloat in a hole.
    pub floats_on: Option<Site>,
}

#[derive(Default)]
pub struct Movables {
    visits: BTreeMap<RoomNumber, BTreeSet<Visit>>,
    /// By the room that they start in.
    pub legs: BTreeMap<RoomNumber, Vec<Leg>>,
}

impl Movables {
    /// Those of `level`, whose first room is `first`.
    pub fn of(builder: &mut Builder, level: &Level, first: RoomNumber) -> Self {
        let pack = builder.pack;
        let homes = (0..).zip(&level.rooms).flat_map(|(room, def)| {
            def.machinery.movables.iter().map(move |&(cell, object)| ((room, cell), object))
        });
        let homes: Vec<_> = homes.collect();
        let sinking = homes.iter().filter(|it| pack.objects[it.1].sinks_to.is_some()).count();
        let ranges: Vec<_> =
            homes.iter().map(|&home| range(pack, level, home, sinking > 1)).collect();
        let mut movables = Self::default();
        for (index, &(site, id)) in
            ranges.iter().enumerate().flat_map(|(index, it)| it.iter().map(move |it| (index, it)))
        {
            let object = &pack.objects[id];
            let is_taken = |below: Site| {
                let from = (below, Id::default());
                let mut others = ranges.iter().enumerate().filter(|it| it.0 != index);
                others.any(|it| it.1.range(from..).next().is_some_and(|it| it.0 == below))
            };
            for (footing, _) in grounds(pack, level, site) {
                let below =
                    level.below(site).filter(|&it| footing == Terrain::Hole && !is_taken(it));
                let shown = match footing {
                    Terrain::Solid => continue,
                    Terrain::Floor => id,
                    _ if below.is_some() && !object.mechanism.floats => continue,
                    _ => object.sinks_to.unwrap_or(id),
                };
                let visit = Visit { cell: site.1, object: shown, floats_on: below };
                movables.visits.entry(first + usize::from(site.0)).or_default().insert(visit);
            }
        }
        for (site, id) in homes {
            let mechanism = &pack.objects[id].mechanism;
            if mechanism.ride && mechanism.rolls.is_some() {
                for leg in rides::legs(builder, level, first, site, id) {
                    movables.legs.entry(first + usize::from(leg.from.0)).or_default().push(leg);
                }
            }
        }
        movables
    }

    pub fn visits(&self, at: RoomNumber) -> impl Iterator<Item = &Visit> {
        self.visits.get(&at).into_iter().flatten()
    }

    pub fn legs(&self, at: RoomNumber) -> &[Leg] {
        self.legs.get(&at).map_or(&[], Vec::as_slice)
    }
}

/// Everything that `site` can be to a movable.
fn grounds<'a>(
    pack: &'a Pack,
    level: &Level,
    (room, cell): Site,
) -> Vec<(Terrain, Option<&'a Object>)> {
    let def = &level.rooms[usize::from(room)];
    let Some(drawn) = def.grid.get(cell) else { return Vec::new() };
    let put = def.effects().filter_map(|effect| match *effect {
        Effect::Put(at, object) if at == cell => Some(object),
        _ => None,
    });
    let mut found = Vec::from_iter(drawn.object.is_none().then_some(None));
    for first in def.placed_in(cell).map(Some).chain(put) {
        let stages = first.iter().flat_map(|&id| Object::stages(id, &pack.objects, false));
        for object in stages.map(|id| &pack.objects[id]) {
            let leaves_nothing = object.can_be_removed() && object.becomes.is_none()
                || object.mechanism.follows.iter().any(|form| form.is.is_none());
            found.extend([Some(object)].into_iter().chain(leaves_nothing.then_some(None)));
        }
        found.extend(first.is_none().then_some(None));
    }
    found.into_iter().map(|object| (drawn.footing(object), object)).collect()
}

/// The next cell of floor toward `heading`, which may be beyond a door.
pub fn landing(level: &Level, site: Site, heading: Dir) -> Site {
    let next = level.beside(site, heading);
    match level.rooms[usize::from(next.0)].door_at(next.1) == Some(heading) {
        true => level.beside(level.beside(next, heading), heading),
        false => next,
    }
}

/// Whether a movable that was pushed to `site` would stay in front of a door, which is not allowed.
fn bars_door(pack: &Pack, level: &Level, site: Site) -> bool {
    let def = &level.rooms[usize::from(site.0)];
    Dir::ALL.into_iter().any(|side| def.door_at(site.1.toward(side)) == Some(side))
        && !grounds(pack, level, site).iter().any(|it| it.1.is_some_and(|it| it.drift.is_some()))
}

/// Each cell that the movable at `home` can come to, with what it is there. If it `has_company`, it
/// can be pushed over others that have sunk.
fn range(
    pack: &Pack,
    level: &Level,
    home: (Site, Id<Object>),
    has_company: bool,
) -> BTreeSet<(Site, Id<Object>)> {
    let mut found = BTreeSet::from([home]);
    let mut waiting = std::collections::VecDeque::from([home]);
    while let Some((site, id)) = waiting.pop_front().filter(|_| found.len() < RANGE_LIMIT) {
        let object = &pack.objects[id];
        let mut next = Vec::from_iter(object.becomes.map(|becomes| (site, becomes)));
        for (footing, ground) in grounds(pack, level, site) {
            let mechanism = ground.map(|ground| &ground.mechanism);
            let rails = mechanism
                .filter(|_| object.mechanism.rolls.is_some())
                .map_or(&[][..], |it| &it.rail);
            let drift = ground.and_then(|ground| ground.drift).map(|drift| drift.to);
            let mut sites: Vec<_> =
                rails.iter().copied().chain(drift).map(|it| landing(level, site, it)).collect();
            if object.is_block()
                && footing != Terrain::Solid
                && (footing == Terrain::Floor || has_company)
            {
                let has_room_behind = |heading: &Dir| {
                    let behind = grounds(pack, level, level.beside(site, heading.opposite()));
                    behind.iter().any(|it| it.0 != Terrain::Solid)
                };
                let pushed = Dir::ALL
                    .into_iter()
                    .filter(has_room_behind)
                    .map(|heading| level.beside(site, heading));
                sites.extend(pushed.filter(|&to| !bars_door(pack, level, to)));
            }
            match footing {
                Terrain::Hole => sites.extend(level.below(site)),
                Terrain::Liquid if object.mechanism.floats => sites.extend(level.above(site)),
                _ => {}
            }
            let is_open =
                |&site: &Site| grounds(pack, level, site).iter().any(|it| it.0 != Terrain::Solid);
            next.extend(sites.into_iter().filter(is_open).map(|site| (site, id)));
            let products = mechanism.iter().flat_map(|it| &it.converts).filter(|it| it[0] == id);
            next.extend(products.map(|it| (site, it[1])));
        }
        waiting.extend(next.into_iter().filter(|&it| found.insert(it)));
    }
    found
}

impl Builder<'_> {
    /// What must hold for `site`, in the place of the room `at`, to be liquid.
    pub fn while_liquid(&mut self, at: RoomNumber, (room, cell): Site) -> Vec<Literal> {
        let objects = &self.pack.objects;
        let (_, def) = self.sibling(at, room);
        let mut ways = Vec::new();
        if let Some(drawn) = def.grid.get(cell) {
            let cases = drawn.object.map_or(vec![(Vec::new(), None)], |id| self.forms(id));
            for (needs, form) in cases {
                if drawn.footing(form.map(|id| &objects[id])) == Terrain::Liquid {
                    ways.push(self.all(needs));
                }
            }
        }
        vec![self.any(ways)]
    }
}
