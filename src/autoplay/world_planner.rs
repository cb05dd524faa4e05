//! Which room to go to next, and what has been tried without success.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use serde::{Deserialize, Serialize};

use super::exit::Exit;
use super::levers::{self, Lever};
use super::objective::{Objective, Priorities};
use super::rides::{self, Areas, Ride};
use super::route::{ANYWHERE, Route};
use super::settings::{RoomSetting, Settings, lasting_facts};
use super::view::View;
use crate::content::{CellPos, Destination, Dir, Pack, When, Xy};
use crate::sim::{EntryPoint, Hero, RoomId, World, door_threshold, is_in_range};

/// What changing rooms costs, in pixels of walking.
const ROOM_CHANGE_COST: i32 = 100;
/// What leaving a dungeon costs, so that it is finished first.
const LEAVE_DUNGEON_COST: i32 = 10_000;
/// What throwing a lever costs, so that what is in reach without it is done first.
const LEVER_COST: i32 = 1_500;

/// Tasks that are begun for one lamp of a map before it is left.
const LAMP_TRIES: u8 = 5;
/// What waiting for the machines to stop costs.
const WAIT_COST: i32 = 50;

/// A room and a way into it, since not all of a room need be in reach from each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Arrival {
    room: RoomId,
    at: Xy,
}

impl From<EntryPoint> for Arrival {
    fn from(entry: EntryPoint) -> Self {
        Self { room: entry.room, at: entry.at }
    }
}

/// What a party came into a room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Purpose {
    Objectives,
    Exit(Exit),
    Lever(Lever),
}

/// What to do first on the way to something worth doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Plan {
    Leave(Exit),
    Throw(Lever),
    /// For movables to get where they are going.
    Wait,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Failure {
    /// See [`WorldPlanner::gains`].
    gains: [usize; 2],
    times: u8,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct WorldPlanner {
    /// Whether the way down into the Undercroft is where the party wants to go.
    pub seeks_undercroft: bool,
    /// Whether gold is worth a journey, as it may be once all else has failed.
    pub wants_distant_gold: bool,
    /// The ride that the leader last set out for.
    pub ride: Option<Ride>,
    /// The first cell of the area where they got off one, during this visit to their room.
    pub alighted: Option<Xy>,
    /// How often it has left each room to fetch fire for it.
    pub fire_errands: BTreeMap<RoomId, u8>,
    failures: BTreeMap<(Arrival, Purpose), BTreeMap<RoomSetting, Failure>>,
    /// How often it has set out to light each lamp of a map, and how many tools it had then.
    lamp_tries: BTreeMap<(RoomId, CellPos), (usize, u8)>,
    /// The maps whose waypoints it has followed to the end.
    pub toured_maps: BTreeSet<RoomId>,
    /// Rooms whose solutions move movables that have since been put back.
    pub undone_rooms: BTreeSet<RoomId>,
    /// Whether it has learned of a failure since it last went back to the entrance.
    has_new_failures: bool,
}

impl WorldPlanner {
    /// Whether each failure names a room of `world`, and an exit of that room.
    pub fn is_valid(&self, pack: &Pack, world: &World) -> bool {
        self.alighted.is_none_or(is_in_range)
            && self.failures.keys().all(|&(arrival, purpose)| {
                world.find_room(pack, arrival.room).is_some_and(|def| match purpose {
                    Purpose::Objectives | Purpose::Lever(_) => true,
                    Purpose::Exit(exit) => exit.exists_in(def),
                })
            })
    }

    /// The exit or lever that leads soonest to a new room, one with objectives or the ending, apart
    /// from `failed_exits`. That may be out of this room and back in, which resets its puzzle.
    pub fn plan(&self, view: &View, failed_exits: &BTreeSet<Exit>, may_wait: bool) -> Option<Plan> {
        let mut settings = Settings::new(view);
        let mut open = BinaryHeap::new();
        let mut seen = BTreeSet::new();
        let start = Arrival { room: view.room.id, at: self.way_in(view) };
        let waited = may_wait.then(|| settings.after_waiting(0, start.room.place)).flatten();
        let mut ways = self.ways_on(view, &mut settings, 0, start, view.hero.at());
        ways.extend(waited.map(|next| (Plan::Wait, WAIT_COST, Some(start), next)));
        for (plan, cost, next, setting) in ways {
            let is_ruled_out = match plan {
                Plan::Wait => !may_wait && next == Some(start),
                Plan::Leave(exit) => failed_exits.contains(&exit),
                Plan::Throw(lever) => {
                    matches!(lever.objective, Objective::Trigger(it) if view.room.has_fired(it))
                }
            };
            open.extend((!is_ruled_out).then_some(Reverse((cost, next, setting, plan))));
        }
        let facts_now = lasting_facts(view.pack, view.progress);
        while let Some(Reverse((cost, arrival, setting, first))) = open.pop() {
            let there = settings.view(view, setting);
            let won =
                view.pack.rules.won.as_ref().filter(|_| setting > 0 && view.world.delve.is_none());
            let is_won =
                won.is_some_and(|won| there.progress.holds(won) && !view.progress.holds(won));
            let is_gain = is_won || lasting_facts(view.pack, there.progress) > facts_now;
            let Some(arrival) =
                arrival.filter(|&it| !is_gain && !self.is_worth_visiting(&there, it))
            else {
                return Some(first);
            };
            if seen.insert((arrival, setting)) {
                for (_, more, next, setting) in
                    self.ways_on(view, &mut settings, setting, arrival, arrival.at)
                {
                    open.push(Reverse((cost + more, next, setting, first)));
                }
            }
        }
        None
    }

    /// Each exit, ride and lever that is worth trying under the `setting` of this index: its cost from
    /// `at`, and where and in which setting it leaves the party.
    fn ways_on(
        &self,
        view: &View,
        settings: &mut Settings,
        setting: usize,
        arrival: Arrival,
        at: Xy,
    ) -> Vec<(Plan, i32, Option<Arrival>, usize)> {
        let def = |room| view.world.def(view.pack, room);
        let progress = settings.view(view, setting).progress;
        if let Some(to) = levers::eviction(view.pack, progress, arrival.room, def(arrival.room)) {
            return vec![(Plan::Wait, ROOM_CHANGE_COST, Some(to.into()), setting)];
        }
        let levers = settings.levers(setting, arrival.room);
        let rides = settings.rides(setting, arrival.room);
        let converted = settings.after_conversion(setting, arrival.room.place);
        let there = settings.view(view, setting);
        let levers =
            levers.into_iter().filter(|it| !self.has_failed(&there, arrival, Purpose::Lever(it.0)));
        let mut ways: Vec<_> = levers
            .map(|(lever, next)| (Plan::Throw(lever), LEVER_COST, Some(arrival), next))
            .collect();
        ways.extend(converted.map(|next| (Plan::Wait, ROOM_CHANGE_COST, Some(arrival), next)));
        for (ride, area, next) in rides {
            let exit = Exit::Ride(ride);
            if !self.has_failed(&there, arrival, Purpose::Exit(exit)) {
                let room = RoomId { index: ride.landing.0, ..arrival.room };
                let end = Arrival { room, at: area.centre() };
                let cost = ROOM_CHANGE_COST + (exit.at(def(arrival.room)) - at).length();
                ways.push((Plan::Leave(exit), cost, Some(end), next));
            }
        }
        for (exit, cost, next) in self.exits_from(&there, arrival, at).collect::<Vec<_>>() {
            let entered = next.map(|next| settings.on_entering(setting, next.room));
            ways.push((Plan::Leave(exit), cost, next, entered.unwrap_or(setting)));
        }
        ways
    }

    /// Each exit that is worth trying, with its cost from `at`, and where it leads: `None` is the
    /// next floor of the Undercroft.
    fn exits_from(
        &self,
        view: &View,
        arrival: Arrival,
        at: Xy,
    ) -> impl Iterator<Item = (Exit, i32, Option<Arrival>)> {
        let pack = view.pack;
        let world = view.world;
        let room = arrival.room;
        let def = world.def(pack, room);
        let doorstep = rides::doorstep_of_trestle(view, room, arrival.at);
        let is_worth_trying = move |&exit: &Exit| {
            doorstep.is_none_or(|side| exit == Exit::Door(side))
                && exit.might_open(def, room, view.progress)
                && !exit.is_flooded(view, room)
                && !self.has_failed(view, arrival, Purpose::Exit(exit))
        };
        Exit::all(def).filter(is_worth_trying).filter_map(move |exit| {
            let next = match exit {
                Exit::Door(side) => Some(world.beyond_door(pack, room, side)?),
                Exit::Ride(..) => return None,
                Exit::Portal(index) => match def.portals[index].to {
                    Destination::Within(index) => Some(world.entrance(pack, room.place, index)),
                    Destination::Level { level, ref entrance } if world.delve.is_none() => {
                        Some(EntryPoint::in_level(pack, level, entrance))
                    }
                    Destination::Undercroft if self.seeks_undercroft => None,
                    _ => return None,
                },
            };
            // Other ways out than the first room's lead to parts of it that are places of their own.
            let level = world.level(pack, room.place);
            let leaves_dungeon = level.is_dungeon
                && level.entrances.first().is_none_or(|it| it.room == room.index)
                && next.is_some_and(|next| next.room.place != room.place);
            let cost = if leaves_dungeon { LEAVE_DUNGEON_COST } else { ROOM_CHANGE_COST };
            Some((exit, cost + (exit.at(def) - at).length(), next.map(Arrival::from)))
        })
    }

    /// Whether the lamp in `cell` is still worth a trip. One that has failed waits for a new tool.
    pub fn may_try_lamp(&self, view: &View, cell: CellPos) -> bool {
        self.lamp_tries.get(&(view.room.id, cell)).is_none_or(|&(tools, tries)| {
            tries < LAMP_TRIES || tools != view.progress.tools(view.pack).count()
        })
    }

    pub fn count_lamp_try(&mut self, view: &View, cell: CellPos) {
        let tools = view.progress.tools(view.pack).count();
        let entry = self.lamp_tries.entry((view.room.id, cell)).or_default();
        *entry = (tools, if entry.0 == tools { entry.1.saturating_add(1) } else { 1 });
    }

    /// Notes that the leader has just got off a ride.
    pub fn alight(&mut self, view: &View) {
        self.ride = None;
        self.alighted = Some(area_of(view).unwrap_or(view.here().centre()));
    }

    /// Whether to go back to the entrance, in case a movable has been left in the wrong place. It
    /// does so only with something learned since the last time.
    pub fn starts_again(&mut self, view: &View) -> bool {
        let starts_again = view.has_movables() && std::mem::take(&mut self.has_new_failures);
        let place = view.room.id.place;
        let rooms = (0..).zip(&view.world.level(view.pack, place).rooms).filter(|_| starts_again);
        let undone =
            rooms.filter(|(_, it)| !it.solution.is_empty() && !it.machinery.movables.is_empty());
        self.undone_rooms.extend(undone.map(|(index, _)| RoomId { place, index }));
        starts_again
    }

    fn way_in(&self, view: &View) -> Xy {
        self.alighted.unwrap_or(view.hero.entry.at)
    }

    fn is_worth_visiting(&self, view: &View, arrival: Arrival) -> bool {
        !view.progress.has_visited(arrival.room)
            && rides::doorstep_of_trestle(view, arrival.room, arrival.at).is_none()
            || self.undone_rooms.contains(&arrival.room)
            || self.is_worth_a_journey(view, arrival.room)
                && !self.has_failed(view, arrival, Purpose::Objectives)
    }

    /// Whether `room` has an objective besides lamps of a map, which like gold are for passers-by
    /// unless they may be what bars the way on.
    fn is_worth_a_journey(&self, view: &View, room: RoomId) -> bool {
        let def = view.world.def(view.pack, room);
        let is_map = !view.world.level(view.pack, room.place).is_dungeon;
        let is_lamp = |objective: &Objective| {
            let Objective::Trigger(index) = *objective else { return false };
            let When::Changed(cell) = def.triggers[index].when else { return false };
            let mut placed = def.placed_in(cell).map(|id| &view.pack.objects[id]);
            is_map && placed.any(|it| it.lit_form(&view.pack.objects).is_some())
        };
        let wants_lamps = self.wants_distant_gold || leads_somewhere_new(view, room);
        self.objectives(view, room).iter().any(|it| wants_lamps || !is_lamp(it))
    }

    /// How many objectives are left in `room`.
    pub fn objectives_left(&self, view: &View, room: RoomId) -> usize {
        self.objectives(view, room).len()
    }

    fn objectives(&self, view: &View, room: RoomId) -> Vec<Objective> {
        let View { pack, progress, .. } = *view;
        let priorities = Priorities {
            pack,
            progress,
            missing_health: 0,
            gold: self.wants_distant_gold,
            seeks_undercroft: self.seeks_undercroft,
        };
        priorities.objectives(room, view.world.def(pack, room))
    }

    /// Changes whenever the party gains something that might make `purpose` succeed.
    fn gains(&self, view: &View, room: RoomId, purpose: Purpose) -> [usize; 2] {
        let gains = match purpose {
            Purpose::Objectives => view.progress.items().count(),
            Purpose::Exit(_) | Purpose::Lever(_) => lasting_facts(view.pack, view.progress),
        };
        [gains, self.objectives_left(view, room)]
    }

    fn has_failed(&self, view: &View, arrival: Arrival, purpose: Purpose) -> bool {
        // A puzzle gets a second try, since the first may have left a block in the wrong place.
        let def = view.world.def(view.pack, arrival.room);
        let tries = if def.solution.is_empty() { 1 } else { 2 };
        let failures = self.failures.get(&(arrival, purpose));
        failures.and_then(|it| it.get(&RoomSetting::of(view, arrival.room))).is_some_and(
            |failure| {
                failure.times >= tries && failure.gains == self.gains(view, arrival.room, purpose)
            },
        )
    }

    /// Remembers that `purpose` failed here, and so would from each way in that the hero can reach.
    pub fn record_failure(&mut self, view: &View, purpose: Purpose) {
        let room = view.room.id;
        let entrances = view.world.level(view.pack, room.place).entrances.iter();
        let doors = Dir::ALL.into_iter().filter(|&side| view.def.door(side).is_some());
        let ways_in = entrances.filter(|it| it.room == room.index).map(|it| it.at);
        let is_in_reach =
            |&at: &Xy| Route::onto(view, (at + Hero::FOOT_OFFSET).cell(), ANYWHERE).arrives;
        let in_reach = ways_in.chain(doors.map(door_threshold)).filter(is_in_reach);
        let gains = self.gains(view, room, purpose);
        let setting = RoomSetting::of(view, room);
        let area = view.has_movables().then(|| area_of(view)).flatten();
        for at in in_reach.chain([self.way_in(view)]).chain(area).collect::<BTreeSet<_>>() {
            let failures = self.failures.entry((Arrival { room, at }, purpose)).or_default();
            let before = failures.get(&setting).filter(|it| it.gains == gains);
            self.has_new_failures |= before.is_none();
            let times = before.map_or(1, |it| it.times.saturating_add(1));
            failures.insert(setting.clone(), Failure { gains, times });
        }
    }

    /// Everything that has failed, once each.
    pub fn failures(&self) -> BTreeSet<(RoomId, Purpose)> {
        self.failures.keys().map(|&(arrival, purpose)| (arrival.room, purpose)).collect()
    }

    /// Makes everything worth another try.
    pub fn forget(&mut self) {
        self.failures.clear();
        self.fire_errands.clear();
        self.lamp_tries.clear();
        self.toured_maps.clear();
    }
}

/// Whether a portal of `room` that is open leads to a place where the party has not been.
pub(super) fn leads_somewhere_new(view: &View, room: RoomId) -> bool {
    let portals = view.world.def(view.pack, room).portals.iter();
    portals.filter(|it| view.progress.holds(&it.needs)).any(|portal| match &portal.to {
        Destination::Level { level, entrance } => {
            !view.progress.has_visited(EntryPoint::in_level(view.pack, *level, entrance).room)
        }
        _ => false,
    })
}

/// The middle of the first cell of the area that the hero stands in.
fn area_of(view: &View) -> Option<Xy> {
    let mut areas = Areas::of(view.pack, view.world, view.room.id.place);
    Some(areas.first_cell((view.room.id.index, view.here()))?.centre())
}
