//! Solves a room's rules for each way in, and so divides the room into zones.
//!
//! "Restart this room" takes a hero back to the way in, so all that can be reached from there is one
//! zone, even beyond a belt or a slide. A lever can shut the way that led to it, though. The area
//! around such a lever is a zone of its own, with a move back to the way in.

use std::collections::BTreeMap;

use super::logic::{Logic, Node, TRUE, Way, Ways};
use super::weapons::spreads_fire;
use super::{Arrival, Claim, RoomRules, Supplies, Task};
use crate::checker::bits::{Bit, Literal};
use crate::checker::builder::Builder;
use crate::checker::model::RoomNumber;
use crate::checker::movables::Movables;
use crate::checker::variables::Var;
use crate::content::art::Terrain;
use crate::content::{CellPos, Room, When};

/// The most rules and statements for one room, and the most times the number of solutions.
const SIZE_LIMIT: usize = 1_000_000;
const WORK_LIMIT: usize = 20 * SIZE_LIMIT;
const ZONE_LIMIT: usize = 256;
/// Each memory may double the states of its room.
const MEMORY_LIMIT: usize = 6;

/// What can be done in a room, and from where.
#[derive(Default)]
pub struct Survey {
    /// What the bits of a [`Way`] stand for.
    pub atoms: Vec<Literal>,
    /// Those that can stop holding during a visit.
    pub lapsing: Way,
    /// If there are none, the room is one zone in which everything can be done.
    pub zones: Vec<ZoneSurvey>,
    /// The index of the zone that each way in leads to.
    pub arrivals: BTreeMap<Arrival, usize>,
    /// Tasks that stay done after the hero can no longer get to them.
    pub memories: Vec<(Task, Memory)>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct ZoneSurvey {
    pub tasks: BTreeMap<Task, Ways>,
    /// The other zones that it leads to, by their indices.
    pub moves: Vec<(usize, Ways)>,
    /// A cell to call it by, if it is no way in.
    pub area: Option<CellPos>,
}

#[derive(Clone, Copy)]
pub enum Memory {
    /// Until the hero leaves.
    Latch(Var),
    Lasting(Bit),
}

/// Areas in which a hero may stand while changing the room, and which offer the same.
struct Stand {
    cell: CellPos,
    nodes: Vec<Node>,
    /// When the floor is there.
    footing: Ways,
    solution: Vec<Ways>,
    tasks: BTreeMap<Task, Ways>,
}

impl Survey {
    /// Past a limit, it gives a survey with no zones.
    pub fn of<'a>(
        builder: &mut Builder<'a>,
        at: RoomNumber,
        room: &'a Room,
        arrivals: &[Arrival],
        movables: &Movables,
        supplies: Supplies,
    ) -> Self {
        let pack = builder.pack;
        let [width, height] = room.grid.size();
        let cast: Vec<_> = room.full_cast(pack).into_iter().map(|id| &pack.species[id]).collect();
        let mut rules = RoomRules {
            builder,
            pack,
            at,
            room,
            movables,
            supplies,
            has_moving_fire: cast.iter().any(|species| species.burns) || spreads_fire(pack, room),
            cast,
            logic: Logic::new(),
            attacks: Vec::new(),
            forms: vec![Vec::new(); (width * height) as usize],
            ground: Vec::new(),
            turnings: &[false],
            tasks: Vec::new(),
            memories: Vec::new(),
        };
        rules.find_attacks();
        rules.find_forms();
        rules.find_areas();
        rules.add_blocks();
        if !rules.add_walking(SIZE_LIMIT) {
            return Self::default();
        }
        rules.add_uses();
        rules.add_tasks();
        rules.survey(arrivals).unwrap_or_default()
    }

    /// The ways of doing `task` from each zone. What was not surveyed can always be done.
    pub fn ways(&self, task: Task) -> impl Iterator<Item = &Ways> {
        self.zones.iter().filter_map(move |zone| zone.tasks.get(&task))
    }
}

impl RoomRules<'_, '_> {
    fn survey(&mut self, arrivals: &[Arrival]) -> Option<Survey> {
        let starts: Vec<_> = arrivals.iter().map(|&arrival| self.start(arrival)).collect();
        let mut distinct = starts.clone();
        distinct.sort_unstable();
        distinct.dedup();
        let mut solutions = self.solve_all(&distinct)?;
        let mut survey = Survey::default();
        let atoms = self.logic.atoms.iter().enumerate();
        let lapsing = atoms.filter(|(_, atom)| self.builder.can_lapse(atom.0));
        survey.lapsing = lapsing.map(|(index, _)| 1 << index).sum();
        if self.remember(&solutions, &mut survey) {
            solutions = self.solve_all(&distinct)?;
        }
        let tables: Vec<_> = solutions.iter().map(|solution| self.table(solution)).collect();
        let all_ways = tables.iter().flat_map(BTreeMap::iter).filter(|it| is_asked(*it.0));
        let needed = all_ways.fold(0, |all, it| all | it.1.atoms());
        let stands = match needed & survey.lapsing != 0 {
            true => self.stands_apart(&solutions, survey.lapsing)?,
            false => Vec::new(),
        };

        let mut zone_of = Vec::new();
        let mut entries: Vec<(BTreeMap<Task, Ways>, Vec<Ways>, usize)> = Vec::new();
        for (tasks, solution) in tables.into_iter().zip(&solutions) {
            let to_stands: Vec<_> = stands.iter().map(|it| it.reached_in(solution)).collect();
            let known = entries.iter().find(|it| it.0 == tasks && it.1 == to_stands);
            zone_of.push(known.map_or(survey.zones.len(), |entry| entry.2));
            if known.is_none() {
                entries.push((tasks.clone(), to_stands.clone(), survey.zones.len()));
                survey.add_entry(tasks, &to_stands, &stands);
            }
            (survey.zones.len() <= ZONE_LIMIT).then_some(())?;
        }
        let zone = |start| zone_of[distinct.partition_point(|&other| other < start)];
        survey.arrivals = arrivals.iter().copied().zip(starts.into_iter().map(zone)).collect();
        let is_on_a_way = |bit| {
            let mut atoms = self.logic.atoms.iter().enumerate();
            atoms.any(|(index, atom)| atom.0.0 == bit && needed >> index & 1 == 1)
        };
        // Most floors that can be destroyed are on the way to nothing.
        let matters =
            |it: &&(Task, Memory)| matches!(it.1, Memory::Lasting(bit) if is_on_a_way(bit));
        survey.memories.extend(self.memories.iter().filter(matters));
        survey.atoms = self.logic.atoms.iter().map(|atom| atom.0).collect();
        Some(survey)
    }

    fn solve_all(&self, starts: &[Node]) -> Option<Vec<Vec<Ways>>> {
        let is_small = starts.len() * self.logic.size() <= WORK_LIMIT;
        is_small.then(|| starts.iter().map(|&start| self.logic.solve(start)).collect())
    }

    fn table(&self, solution: &[Ways]) -> BTreeMap<Task, Ways> {
        self.tasks.iter().map(|&(task, node)| (task, solution[node as usize].clone())).collect()
    }

    /// Gives a memory to each task whose result outlasts the way to it. Returns whether any did.
    fn remember(&mut self, solutions: &[Vec<Ways>], survey: &mut Survey) -> bool {
        let room = self.room;
        let atoms_of =
            |node: Node| solutions.iter().fold(0, |all, it| all | it[node as usize].atoms());
        let asked = self.tasks.iter().filter(|it| is_asked(it.0));
        let lapsing = asked.fold(0, |all, it| all | atoms_of(it.1)) & survey.lapsing;
        let has_rides = !self.movables.legs(self.at).is_empty();
        let mut has_changed = false;
        for (task, node) in self.tasks.clone() {
            let is_lasting = match task {
                Task::Switch(cell) => room.placed_in(cell).any(|id| self.pack.objects[id].lasting),
                Task::InForce(_) => false,
                Task::Trigger(index) if !room.triggers[index].lasting => {
                    if !matches!(room.triggers[index].when, When::Changed(_) | When::Reached(_)) {
                        continue;
                    }
                    false
                }
                _ => continue,
            };
            let differs =
                solutions.iter().any(|it| it[node as usize] != solutions[0][node as usize]);
            if atoms_of(node) & lapsing == 0 && !(differs && (is_lasting || has_rides)) {
                continue;
            }
            has_changed = true;
            let (memory, literal) = if survey.memories.len() == MEMORY_LIMIT {
                self.logic.rule(node, &[TRUE]);
                continue;
            } else if is_lasting {
                let bit = self.builder.new_bit();
                (Memory::Lasting(bit), (bit, true))
            } else {
                let (var, is_set) = self.builder.new_latch();
                (Memory::Latch(var), is_set)
            };
            let is_remembered = self.logic.atom(literal);
            self.logic.rule(node, &[is_remembered]);
            survey.memories.push((task, memory));
        }
        has_changed
    }

    /// The areas that a hero can be cut off in by something that is done from there.
    fn stands_apart(&mut self, solutions: &[Vec<Ways>], lapsing: Way) -> Option<Vec<Stand>> {
        let mut candidates = Vec::new();
        for (cell, _) in self.room.grid.iter() {
            for &is_turned in
                self.turnings.iter().filter(|_| self.area(cell) == Some(cell)).collect::<Vec<_>>()
            {
                let node = self.node(Claim::Stands(cell, is_turned));
                let mut found = solutions.iter().filter_map(|it| it.get(node as usize));
                if found.any(|ways| ways.atoms() & lapsing != 0) {
                    let footing = self.while_cell(cell, is_turned, |it, _| it == Terrain::Floor);
                    candidates.extend(footing.map(|footing| (cell, node, footing)));
                }
            }
        }
        (candidates.len() * self.logic.size() <= WORK_LIMIT).then_some(())?;
        let states = self.cast.iter().flat_map(|species| &species.states);
        let changes_by_itself = states.into_iter().any(|state| !state.changes.is_empty());
        let mut stands: Vec<Stand> = Vec::new();
        for (cell, node, footing) in candidates {
            let solution = self.logic.solve(node);
            let footing = solution[footing as usize].clone();
            let mut tasks = self.table(&solution);
            // Anything else would leave the hero somewhere else when it is done.
            tasks.iter_mut().for_each(|(task, ways)| match task.is_exit() {
                true => *ways = ways.and(&footing),
                false => *ways = ways.without(lapsing).and(&footing),
            });
            let can_change =
                |(task, ways): (&Task, &Ways)| self.changes_room(*task) && !ways.0.is_empty();
            match stands.iter_mut().find(|it| it.tasks == tasks && it.footing == footing) {
                Some(same) => same.nodes.push(node),
                None if changes_by_itself || tasks.iter().any(can_change) => {
                    stands.push(Stand { cell, nodes: vec![node], footing, solution, tasks });
                }
                None => {}
            }
        }
        Some(stands)
    }

    /// Whether doing `task` somewhere in particular may change a flag or a variable.
    fn changes_room(&self, task: Task) -> bool {
        match task {
            Task::Work(..) | Task::Talk(_) | Task::Read(_) | Task::Item(_) | Task::Send(..) => true,
            Task::Switch(_) | Task::Destroy(_) => true,
            Task::Trigger(it) => {
                !matches!(self.room.triggers[it].when, When::Entered | When::Cleared)
            }
            _ => false,
        }
    }
}

/// Whether some step waits for `task`, rather than only other tasks.
fn is_asked(task: Task) -> bool {
    !matches!(task, Task::InForce(_) | Task::Switch(_) | Task::Destroy(_))
}

impl Stand {
    fn walk_to(&self, other: &Self) -> Ways {
        other.reached_in(&self.solution).and(&self.footing)
    }

    fn reached_in(&self, solution: &[Ways]) -> Ways {
        self.nodes.iter().flat_map(|&node| &solution[node as usize].0).copied().collect()
    }
}

impl Survey {
    /// Adds the zone of a way in, and one for each of `stands` that it has `ways` to.
    fn add_entry(&mut self, tasks: BTreeMap<Task, Ways>, ways: &[Ways], stands: &[Stand]) {
        let entry = self.zones.len();
        let offers_more = |stand: &Stand| {
            let mut others = stands.iter().zip(ways);
            stand.tasks.iter().any(|(task, own)| !tasks[task].includes(own))
                || others.any(|(other, ways)| {
                    !std::ptr::eq(other, stand) && !ways.includes(&stand.walk_to(other))
                })
        };
        // What can always be walked to is part of the way in.
        let is_apart = |ways: &Ways| ways.atoms() & self.lapsing != 0;
        let apart: Vec<_> =
            stands.iter().zip(ways).filter(|it| is_apart(it.1) && offers_more(it.0)).collect();
        let numbered = || (entry + 1..).zip(&apart);
        let moves = numbered().map(|(zone, it)| (zone, it.1.clone())).collect();
        self.zones.push(ZoneSurvey { tasks, moves, area: None });
        for (own, (stand, _)) in numbered() {
            let others = numbered().filter(|other| other.0 != own);
            let walks = others.map(|(zone, other)| (zone, stand.walk_to(other.0)));
            let moves = walks.chain([(entry, Ways::always())]).collect();
            self.zones.push(ZoneSurvey {
                tasks: stand.tasks.clone(),
                moves,
                area: Some(stand.cell),
            });
        }
    }
}
