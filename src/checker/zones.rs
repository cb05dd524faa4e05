//! Gives each zone of a room its own copy of the room's steps, with what each takes from there.
//!
//! Steps are first made for whole rooms. One bit stands in their `needs` for "the hero can get to
//! it", and is replaced here.

use std::collections::{BTreeMap, BTreeSet};

use super::bits::{Bit, Literal};
use super::builder::Builder;
use super::cells::{Arrival, Supplies, Survey, Task, Ways};
use super::model::{RoomNumber, Step};
use super::movables::Movables;
use super::rides::Leg;
use super::variables::Update;
use crate::content::{CellPos, Dir, Level};

/// What is known of the cells of one room.
pub struct RoomZones {
    pub survey: Survey,
    /// The number of each of the survey's zones. The first has that of the room.
    numbers: Vec<RoomNumber>,
    pub legs: Vec<Leg>,
    /// What is forgotten by a move from here to another place.
    pub on_leaving_place: Vec<Update>,
    /// The bit that stands for being able to do each task.
    stand_ins: BTreeMap<Task, Bit>,
}

impl<'a> Builder<'a> {
    /// Divides each room of `level`, whose first room is `first`, into zones.
    pub fn survey(&mut self, level: &'a Level, first: RoomNumber) {
        let mut movables = Movables::of(self, level, first);
        let supplies = Supplies::of(self.pack, level);
        let mut arrivals = vec![BTreeSet::new(); level.rooms.len()];
        for entrance in &level.entrances {
            arrivals[usize::from(entrance.room)].insert(Arrival::Cell(entrance.at.cell()));
        }
        for leg in movables.legs.values().flatten().filter(|leg| leg.is_ridden) {
            arrivals[usize::from(leg.to.0)].insert(leg.arrival(level));
        }
        let legs = movables.legs.values().flatten();
        let forgettings: Vec<_> = legs.filter_map(|leg| leg.forgetting(true)).collect();
        for ((at, room), arrivals) in (first..).zip(&level.rooms).zip(arrivals) {
            let doors = Dir::ALL.into_iter().filter(|&side| room.door(side).is_some());
            let arrivals: Vec<_> = doors.map(Arrival::Door).chain(arrivals).collect();
            let survey = Survey::of(self, at, room, &arrivals, &movables, supplies);
            let mut numbers = vec![at];
            for _ in 1..survey.zones.len() {
                numbers.push(self.model.zones.len());
                self.model.zones.push(self.model.zones[at].clone());
            }
            let legs = movables.legs.remove(&at).unwrap_or_default();
            self.rooms.push(RoomZones {
                survey,
                numbers,
                legs,
                on_leaving_place: forgettings.clone(),
                stand_ins: BTreeMap::new(),
            });
        }
    }

    /// The zone that a hero is in who comes into the room `at` in this way.
    pub fn zone(&self, at: RoomNumber, arrival: Arrival) -> RoomNumber {
        let room = &self.rooms[at];
        room.survey.arrivals.get(&arrival).map_or(at, |&index| room.numbers[index])
    }

    /// What it takes to do `task` in the room `at`.
    pub fn access(&mut self, at: RoomNumber, task: Task) -> Vec<Literal> {
        if self.rooms[at].survey.ways(task).all(Ways::is_always) {
            return Vec::new();
        }
        let bit = self.rooms[at].stand_ins.get(&task).copied().unwrap_or_else(|| self.new_bit());
        self.rooms[at].stand_ins.insert(task, bit);
        vec![(bit, true)]
    }

    /// Whether a hero who could once do `task` in the room `at` always can.
    pub fn stays_in_reach(&self, at: RoomNumber, task: Task) -> bool {
        let survey = &self.rooms[at].survey;
        let first = survey.ways(task).next();
        survey.ways(task).all(|ways| Some(ways) == first && ways.atoms() & survey.lapsing == 0)
    }

    /// Whether any way about the room `at` depends on `bit`.
    pub fn shapes_room(&self, at: RoomNumber, bit: Bit) -> bool {
        let survey = &self.rooms[at].survey;
        let moves = survey.zones.iter().flat_map(|zone| &zone.moves).map(|it| &it.1);
        let ways = survey.zones.iter().flat_map(|zone| zone.tasks.values()).chain(moves);
        let used = ways.fold(0, |all, ways| all | ways.atoms());
        survey.atoms.iter().enumerate().any(|(index, atom)| atom.0 == bit && used >> index & 1 == 1)
    }

    /// What the cells say of why `task` in the room `at` may be out of reach, if they say anything.
    pub fn obstacle(&self, at: RoomNumber, task: Task) -> Option<String> {
        let survey = &self.rooms[at].survey;
        let all: Ways = survey.ways(task).flat_map(|ways| ways.0.iter().copied()).collect();
        let is_fight = matches!(task, Task::Beat(_) | Task::Clear);
        let known = match task {
            _ if survey.ways(task).all(Ways::is_always) => return None,
            _ if all.is_always() => {
                "it can be got at only by another way into the room; see what bars this one"
            }
            _ if !all.0.is_empty() => "",
            _ if is_fight => {
                "nothing that can be used here does enough harm; supply what it is weak to"
            }
            Task::Switches => "they cannot all be changed; see what each takes",
            _ => "no tool gets a hero there from any way into the room; open a way to it",
        };
        if !known.is_empty() {
            return Some(known.to_owned());
        }
        let way = |way: &u128| {
            let atoms = survey.atoms.iter().enumerate().filter(|atom| way >> atom.0 & 1 == 1);
            let names: Option<Vec<_>> = atoms.map(|(_, &atom)| self.item_name(atom)).collect();
            Some(names?.join(" and "))
        };
        let ways: Option<Vec<_>> = all.0.iter().map(way).collect();
        let other = if is_fight { "" } else { ", or open another way" };
        Some(format!("that takes {}; see that it can be had first{other}", ways?.join(", or ")))
    }

    /// What messages call `cell` of the room `at`.
    pub fn spot(&self, at: RoomNumber, cell: CellPos) -> String {
        // A dungeon's files count from inside the wall.
        let wall = i32::from(self.level_at(at).is_dungeon);
        format!("{},{} in {}", cell.x - wall, cell.y - wall, self.name(at))
    }

    /// Copies every step to each zone of its room, and adds the moves between those.
    pub fn divide_steps(&mut self) {
        let rooms = std::mem::take(&mut self.rooms);
        let tasks: BTreeMap<Bit, Task> =
            rooms.iter().flat_map(|it| &it.stand_ins).map(|(&task, &bit)| (bit, task)).collect();
        for step in std::mem::take(&mut self.model.steps) {
            let Some(room) = rooms.get(step.at).filter(|it| !it.survey.zones.is_empty()) else {
                self.model.steps.push(step);
                continue;
            };
            let (asked, needs): (Vec<_>, _) =
                step.needs.iter().partition(|it| tasks.contains_key(&it.0));
            if room.numbers.len() > 1 {
                self.model.conditional.extend(&step.gives);
            }
            for (zone, &at) in room.survey.zones.iter().zip(&room.numbers) {
                let all = asked.iter().map(|it: &Literal| &zone.tasks[&tasks[&it.0]]);
                let ways = all.fold(Ways::always(), |ways, other| ways.and(other));
                self.add_ways(
                    &Step { at, needs: Vec::clone(&needs), ..step.clone() },
                    &ways,
                    &room.survey,
                );
            }
        }
        for (at, room) in rooms.iter().enumerate() {
            for (zone, &from) in room.survey.zones.iter().zip(&room.numbers) {
                for (to, ways) in &zone.moves {
                    let text = match room.survey.zones[*to].area {
                        Some(cell) => format!("walk to {}", self.spot(at, cell)),
                        None => format!("go back to the way into {}", self.name(at)),
                    };
                    let caption = self.caption(text, &self.model.zones[at].caption.source.clone());
                    let step =
                        Step { at: from, to: Some(room.numbers[*to]), caption, ..Step::default() };
                    self.add_ways(&step, ways, &room.survey);
                }
            }
        }
    }

    fn add_ways(&mut self, step: &Step, ways: &Ways, survey: &Survey) {
        for way in &ways.0 {
            let atoms = survey.atoms.iter().enumerate().filter(|atom| way >> atom.0 & 1 == 1);
            let mut step = step.clone();
            step.needs.extend(atoms.map(|atom| *atom.1));
            self.model.steps.push(step);
        }
    }
}
