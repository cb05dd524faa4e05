//! Which room to make for, and what has been tried in vain.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use serde::{Deserialize, Serialize};

use super::chores::Wants;
use super::exit::{Exit, threshold};
use super::route::{ANYWHERE, Route};
use super::sight::Sight;
use crate::content::{Destination, Dir, Xy};
use crate::sim::{Hero, Mark, PlaceId, RoomId, RoomMark};

/// What changing rooms costs, in pixels of walking.
const CROSSING: i32 = 100;
/// What leaving a dungeon costs, so that it is finished first.
const DESERTION: i32 = 10_000;

/// A room and a way into it, since not all of a room need be in reach from each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Spot {
    room: RoomId,
    at: Xy,
}

/// What a party came into a room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Purpose {
    Chores,
    Exit(Exit),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Setback {
    /// See [`Atlas::means`].
    means: [usize; 2],
    times: u8,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Atlas {
    /// Whether the way down into the Undercroft is where the party wants to go.
    pub delves: bool,
    /// Whether gold is worth a journey, as it may be once all else has failed.
    pub is_thorough: bool,
    setbacks: BTreeMap<(Spot, Purpose), Setback>,
}

impl Atlas {
    /// The way out that leads soonest to a new room or one with chores, `barred` ones aside. That
    /// may be out of this room and back in, which resets its puzzle.
    pub fn way_on(&self, sight: &Sight, barred: &BTreeSet<Exit>) -> Option<Exit> {
        let (mut open, mut seen) = (BinaryHeap::new(), BTreeSet::new());
        let start = Spot { room: sight.room.id, at: sight.hero.entry.at };
        for (exit, cost, next) in self.ways_from(sight, start, sight.hero.at()) {
            open.extend((!barred.contains(&exit)).then_some(Reverse((cost, next, exit))));
        }
        while let Some(Reverse((cost, spot, first))) = open.pop() {
            let Some(spot) = spot.filter(|&spot| !self.is_tempting(sight, spot)) else {
                return Some(first);
            };
            if seen.insert(spot) {
                let ways = self.ways_from(sight, spot, spot.at);
                open.extend(ways.map(|(_, more, next)| Reverse((cost + more, next, first))));
            }
        }
        None
    }

    /// Each exit that is worth trying, with its cost from `at`, and where it leads: `None` is the
    /// next floor of the Undercroft.
    fn ways_from(
        &self,
        sight: &Sight,
        spot: Spot,
        at: Xy,
    ) -> impl Iterator<Item = (Exit, i32, Option<Spot>)> {
        let (pack, world, room) = (sight.pack, sight.world, spot.room);
        let def = world.def(pack, room);
        let entrance = move |place, index| {
            let anchor = world.entrance(pack, place, index);
            Some(Spot { room: anchor.room, at: anchor.at })
        };
        let is_worth_trying = move |&exit: &Exit| {
            exit.might_open(def, room, sight.progress)
                && !self.is_hopeless(sight, spot, Purpose::Exit(exit))
        };
        Exit::all(def).filter(is_worth_trying).filter_map(move |exit| {
            let next = match exit {
                Exit::Door(side) => {
                    let room = RoomId { index: def.door(side)?.to, ..room };
                    Some(Spot { room, at: threshold(side.opposite()) })
                }
                Exit::Portal(index) => match def.portals[index].to {
                    Destination::Within(index) => entrance(room.place, index),
                    Destination::Level { level, entrance: ref name } if world.delve.is_none() => {
                        entrance(PlaceId::Level(level), pack.levels[level].entrance(name)?)
                    }
                    Destination::Undercroft if self.delves => None,
                    _ => return None,
                },
            };
            let deserts = world.level(pack, room.place).is_dungeon
                && next.is_some_and(|next| next.room.place != room.place);
            let toll = if deserts { DESERTION } else { CROSSING };
            Some((exit, toll + (exit.at(def) - at).length(), next))
        })
    }

    fn is_tempting(&self, sight: &Sight, spot: Spot) -> bool {
        !sight.progress.has(Mark::Room(spot.room, RoomMark::Visited))
            || self.chores_left(sight, spot.room) > 0
                && !self.is_hopeless(sight, spot, Purpose::Chores)
    }

    /// How many chores would be worth coming to `room` for.
    pub fn chores_left(&self, sight: &Sight, room: RoomId) -> usize {
        let Sight { pack, progress, .. } = *sight;
        let wants =
            Wants { pack, progress, wounds: 0, gold: self.is_thorough, delves: self.delves };
        wants.chores(room, sight.world.def(pack, room)).len()
    }

    /// Changes whenever the party gains something that might make `purpose` succeed.
    fn means(&self, sight: &Sight, room: RoomId, purpose: Purpose) -> [usize; 2] {
        let gains = match purpose {
            Purpose::Chores => sight.progress.items().count(),
            Purpose::Exit(_) => sight.progress.facts() as usize,
        };
        [gains, self.chores_left(sight, room)]
    }

    fn is_hopeless(&self, sight: &Sight, spot: Spot, purpose: Purpose) -> bool {
        // A puzzle may only have been botched.
        let tries = if sight.world.def(sight.pack, spot.room).solution.is_empty() { 1 } else { 2 };
        self.setbacks.get(&(spot, purpose)).is_some_and(|setback| {
            setback.times >= tries && setback.means == self.means(sight, spot.room, purpose)
        })
    }

    /// Remembers that `purpose` failed here, and so would from each way in that the hero can reach.
    pub fn note_setback(&mut self, sight: &Sight, purpose: Purpose) {
        let room = sight.room.id;
        let entrances = sight.world.level(sight.pack, room.place).entrances.iter();
        let doors = Dir::ALL.into_iter().filter(|&side| sight.def.door(side).is_some());
        let ways_in = entrances.filter(|it| it.room == room.index).map(|it| it.at);
        let is_in_reach =
            |&at: &Xy| Route::onto(sight, (at + Hero::FOOT_OFFSET).cell(), ANYWHERE).arrives;
        let in_reach = ways_in.chain(doors.map(threshold)).filter(is_in_reach);
        let means = self.means(sight, room, purpose);
        for at in in_reach.chain([sight.hero.entry.at]).collect::<BTreeSet<_>>() {
            let key = (Spot { room, at }, purpose);
            let before = self.setbacks.get(&key).filter(|it| it.means == means);
            let times = before.map_or(1, |it| it.times.saturating_add(1));
            self.setbacks.insert(key, Setback { means, times });
        }
    }

    /// Everything that has failed, once each.
    pub fn failures(&self) -> BTreeSet<(RoomId, Purpose)> {
        self.setbacks.keys().map(|&(spot, purpose)| (spot.room, purpose)).collect()
    }

    /// Makes everything worth another try.
    pub fn forget(&mut self) {
        self.setbacks.clear();
    }
}
