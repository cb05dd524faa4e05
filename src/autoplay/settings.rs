//! The states that levers, rides and waiting would bring the machines to. `sim` works each out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::levers::{self, Lever};
use super::objective::Objective;
use super::rides::{self, Ride};
use super::view::View;
use crate::content::{CellPos, Change, Dir, Holder, Id, Object, Pack, Site, When};
use crate::sim::{Mark, PlaceId, Progress, RoomId, Supposition, World};

/// The most settings that one plan considers.
const MAX_SETTINGS: usize = 1024;

/// A ride, the first cell of the area where it ends, and the index of the setting after it.
type Trip = (Ride, CellPos, usize);

/// What tells one setting from another.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    /// Of every variable, and of every flag that can be cleared.
    values: Vec<u8>,
    /// How many other flags are set, as by a station, and items owned.
    lasting_facts: usize,
    movables: Vec<(Site, Id<Object>, bool)>,
    cleared: Vec<(RoomId, CellPos)>,
    has_rooms_to_reset: bool,
}

/// Every setting that a plan has come to. The first is the world as it is.
pub(super) struct Settings<'a> {
    pack: &'a Pack,
    all: Vec<Supposition>,
    indices: BTreeMap<Key, usize>,
    /// What has been worked out already, since a plan comes to each by many ways.
    conversions: BTreeMap<(usize, PlaceId), Option<usize>>,
    levers: BTreeMap<(usize, RoomId), Vec<(Lever, usize)>>,
    rides: BTreeMap<(usize, RoomId), Vec<Trip>>,
}

impl<'a> Settings<'a> {
    pub fn new(view: &View<'a>) -> Self {
        let (all, indices, conversions, levers, rides) = Default::default();
        let mut settings = Self { pack: view.pack, all, indices, conversions, levers, rides };
        settings.index_of(view.world.suppose());
        settings
    }

    /// `view`, of a world that is in the setting at `index`.
    pub fn view<'b>(&'b self, view: &View<'b>, index: usize) -> View<'b> {
        let world = self.all[index].world();
        View { world, progress: world.progress(), ..*view }
    }

    /// The index of what waiting in `place` makes of the setting at `index`, if that differs.
    pub fn after_waiting(&mut self, index: usize, place: PlaceId) -> Option<usize> {
        let mut movables = self.all[index].world().machines.movables.iter();
        let after =
            movables.any(|it| it.is_moving() || it.is_rolling).then(|| self.all[index].clone())?;
        self.settled(after, place).filter(|&next| next != index)
    }

    /// The index of the setting just after a station next changes something that goes round and
    /// round, which is when a lever may be worth throwing.
    pub fn after_conversion(&mut self, index: usize, place: PlaceId) -> Option<usize> {
        if let Some(&known) = self.conversions.get(&(index, place)) {
            return known;
        }
        let now = &self.all[index];
        let mut movables = now.world().machines.movables.iter().zip(&self.pack.machines.movables);
        if !movables.any(|(it, home)| it.is_moving() && PlaceId::Level(home.level) == place) {
            return None;
        }
        let mut after = now.clone();
        let next = after.await_conversion(self.pack, place).then_some(after);
        let next = next.and_then(|it| self.index_of(it));
        self.conversions.insert((index, place), next);
        next
    }

    /// Each ride out of `room`.
    pub fn rides(&mut self, index: usize, room: RoomId) -> Vec<Trip> {
        if !self.rides.contains_key(&(index, room)) {
            let outcomes = rides::from_room(self.pack, &self.all[index], room).into_iter();
            let found =
                outcomes.filter_map(|it| Some((it.ride, it.area, self.index_of(it.after)?)));
            let found = found.collect();
            self.rides.insert((index, room), found);
        }
        self.rides[&(index, room)].clone()
    }

    /// Each thing to do in `room` that changes the setting at `index`, with the index of the result.
    pub fn levers(&mut self, index: usize, room: RoomId) -> Vec<(Lever, usize)> {
        if !self.levers.contains_key(&(index, room)) {
            let found = self.try_levers(index, room);
            self.levers.insert((index, room), found);
        }
        self.levers[&(index, room)].clone()
    }

    fn try_levers(&mut self, index: usize, room: RoomId) -> Vec<(Lever, usize)> {
        let pack = self.pack;
        let now = &self.all[index];
        let world = now.world();
        let mut results = Vec::new();
        if self.indices.keys().next().is_some_and(|key| !key.values.is_empty()) {
            let found = levers::in_room(pack, world.progress(), room, world.def(pack, room));
            let found = found.into_iter().filter(|(_, changes)| !changes.is_empty());
            results.extend(found.map(|(lever, changes)| (lever, throw(pack, now, &changes))));
        }
        let lever = |objective| Lever { objective, answer: None };
        let controls = levers::controls(pack, world.progress(), world.def(pack, room));
        for (cell, _) in controls.filter(|(_, object)| object.mechanism.calls.is_some()) {
            let mut after = now.clone();
            after.call(pack, room, cell);
            results.push((lever(Objective::Work(cell)), after));
        }
        for cell in obstacles(pack, world, room) {
            let mut after = now.clone();
            after.clear(pack, room, cell);
            results.push((lever(Objective::Clear(cell)), after));
        }
        for (movable, cell) in workpieces(pack, world, room) {
            let mut after = now.clone();
            after.strike(pack, movable);
            results.push((lever(Objective::Clear(cell)), after));
        }
        for (movable, cell, heading) in carts(pack, world, room) {
            let mut after = now.clone();
            if after.launch(pack, movable, heading) {
                results.push((lever(Objective::Launch(cell, heading)), after));
            }
        }
        let results = results.into_iter();
        let results =
            results.filter_map(|(it, after)| Some((it, self.settled(after, room.place)?)));
        results.filter(|&(_, next)| next != index).collect()
    }

    /// The index of what coming into `room` makes of the setting at `index`.
    pub fn on_entering(&mut self, index: usize, room: RoomId) -> usize {
        let pack = self.pack;
        let now = &self.all[index];
        let progress = now.world().progress();
        let armed = levers::armed(progress, room, now.world().def(pack, room));
        let armed = armed.filter(|(_, it)| it.when == When::Entered);
        let mut changes = Vec::new();
        // Only a movable stays behind on a plate.
        if !matches!(room.place, PlaceId::Level(it) if pack.machines.has_movables_in(it)) {
            let held = pack.machines.held.iter().copied().filter(|&it| {
                pack.flags[it].holder == Some(Holder::Weight) && progress.has(Mark::Flag(it))
            });
            changes.extend(held.map(Change::Clear));
        }
        changes.extend(armed.flat_map(|(_, it)| levers::reversible(pack, it)));
        if changes.is_empty() && !now.has_rooms_to_reset(pack) {
            return index;
        }
        let mut after = throw(pack, now, &changes);
        after.reset_rooms();
        self.settled(after, room.place).unwrap_or(index)
    }

    fn settled(&mut self, mut setting: Supposition, place: PlaceId) -> Option<usize> {
        setting.settle(self.pack, place, |_| {});
        self.index_of(setting)
    }

    /// The index of a setting, which is added if it is new and there is room.
    fn index_of(&mut self, setting: Supposition) -> Option<usize> {
        let world = setting.world();
        let movables = world.machines.movables.iter();
        let key = Key {
            values: values(self.pack, world.progress()),
            lasting_facts: lasting_facts(self.pack, world.progress()),
            movables: movables.map(|it| (it.site(), it.object, it.is_moving())).collect(),
            cleared: setting.cleared().to_vec(),
            has_rooms_to_reset: setting.has_rooms_to_reset(self.pack),
        };
        if let Some(&index) = self.indices.get(&key) {
            return Some(index);
        }
        let index = Some(self.all.len()).filter(|&it| it < MAX_SETTINGS)?;
        self.indices.insert(key, index);
        self.all.push(setting);
        Some(index)
    }
}

/// `now`, just after `changes`.
pub(super) fn throw(pack: &Pack, now: &Supposition, changes: &[Change]) -> Supposition {
    let mut after = now.clone();
    changes.iter().for_each(|&change| after.apply(pack, change));
    after
}

pub(super) fn lasting_facts(pack: &Pack, progress: &Progress) -> usize {
    let flags =
        progress.marks.iter().take_while(|mark| matches!(mark, Mark::Flag(_) | Mark::Owns(_)));
    flags.filter(|&&mark| levers::is_permanent(pack, mark)).count()
}

fn values(pack: &Pack, progress: &Progress) -> Vec<u8> {
    let flags = pack.flags.iter().filter(|(_, flag)| flag.can_be_cleared);
    let flags = flags.map(|(id, _)| u8::from(progress.has(Mark::Flag(id))));
    progress.variables().map(|(_, value)| value).chain(flags).collect()
}

/// The cells of `room` whose objects could be removed, and stop a beam or cover a rail or a belt.
fn obstacles(pack: &Pack, world: &World, room: RoomId) -> Vec<CellPos> {
    let is_track = |it: &Object| it.drift.is_some() || !it.mechanism.rail.is_empty();
    let props = world.def(pack, room).props.iter().filter(|_| !pack.machines.movables.is_empty());
    let covers = props.filter(|(_, prop)| {
        let hidden = prop.hides.and_then(|id| world.progress().form_of(pack, id));
        hidden.is_some_and(|id| is_track(&pack.objects[id]))
    });
    let cells = world.beam_stops(pack, room).chain(covers.map(|(&cell, _)| cell));
    let is_loose = |it: &Object| it.solid && it.can_be_removed();
    cells.filter(|&cell| world.object_in(pack, room, cell).is_some_and(is_loose)).collect()
}

/// The movables of `room` that lie stuck until a blow makes something else of them.
fn workpieces(pack: &Pack, world: &World, room: RoomId) -> Vec<(u16, CellPos)> {
    let all = (0..).zip(world.machines.movables.iter().zip(&pack.machines.movables));
    let stuck = all.filter(|(_, (it, home))| {
        let object = &pack.objects[it.shown(pack)];
        room == RoomId { place: PlaceId::Level(home.level), index: it.room }
            && !it.is_moving()
            && !object.struck_by.is_empty()
            && object.becomes.is_some()
    });
    stuck.map(|(index, (it, _))| (index, it.cell)).collect()
}

/// Each way in which a push or a blow would send a movable of `room` off along rails or a belt.
fn carts(pack: &Pack, world: &World, room: RoomId) -> Vec<(u16, CellPos, Dir)> {
    let mut carts = Vec::new();
    for (index, (it, home)) in
        (0..).zip(world.machines.movables.iter().zip(&pack.machines.movables))
    {
        if room != (RoomId { place: PlaceId::Level(home.level), index: it.room }) {
            continue;
        }
        let object = &pack.objects[it.shown(pack)];
        let is_pushed = object.is_block() && !object.mechanism.ride;
        let goes_on = |side| match object.mechanism.rolls {
            Some(_) => is_pushed || !object.struck_by.is_empty(),
            None => {
                let ground = world.object_in(pack, room, it.cell.toward(side));
                is_pushed && ground.is_some_and(|it| it.drift.is_some())
            }
        };
        let ways =
            Dir::ALL.into_iter().filter(|&it| goes_on(it) && world.can_set_going(pack, index, it));
        carts.extend(ways.map(|heading| (index, it.cell, heading)));
    }
    carts
}

/// All that a setting decides about one room. What failed there may work once this differs.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct RoomSetting {
    conditions: Vec<bool>,
    /// Where movables stand that can be walked on or grappled to.
    footholds: Vec<CellPos>,
    /// How many there are to push.
    blocks: usize,
}

impl RoomSetting {
    pub fn of(view: &View, room: RoomId) -> Self {
        let View { pack, world, progress, .. } = *view;
        let level = world.level(pack, room.place);
        let def = world.def(pack, room);
        // Water on the floor below may float a bridge up.
        let mut falls = def.portals.iter().filter(|portal| portal.is_fall);
        let below = falls.find_map(|it| level.below((room.index, it.area.centre().cell())));
        let below = below.map(|(index, _)| &level.rooms[usize::from(index)]);
        let followers = below.into_iter().chain([def]).flat_map(|it| &it.machinery.followers);
        let forms = followers.flat_map(|&id| &pack.objects[id].mechanism.follows);
        let conditions = (def.triggers.iter().map(|trigger| &trigger.needs))
            .chain(def.props.values().map(|prop| &prop.needs))
            .chain(def.spawns.iter().map(|spawn| &spawn.when))
            .chain(forms.map(|form| &form.when))
            .chain(def.doors.iter().flatten().map(|door| &door.when));
        let movables = world.machines.movables.iter().zip(&pack.machines.movables);
        let here = movables
            .filter(|(it, home)| {
                room == RoomId { place: PlaceId::Level(home.level), index: it.room }
            })
            .map(|(it, _)| (it, &pack.objects[it.shown(pack)]));
        let footholds =
            here.clone().filter(|(it, object)| !it.is_moving() && (object.bridge || object.anchor));
        Self {
            conditions: conditions.map(|it| progress.holds(it)).collect(),
            footholds: footholds.map(|(it, _)| it.cell).collect(),
            blocks: here.filter(|(_, object)| object.is_block()).count(),
        }
    }
}
