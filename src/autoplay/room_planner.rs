//! What to do next in this room: fight, solve its puzzle, collect, talk, and then leave.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::exit::Exit;
use super::fight::{awaits_solution, can_hit_with_sword, stand_in};
use super::objective::{Objective, Priorities};
use super::objective_tasks::{may_be_puzzle, switches, tasks_for};
use super::settings::RoomSetting;
use super::task::Task;
use super::view::View;
use super::world_planner::{Plan, Purpose, WorldPlanner};
use super::{fire, levers, tools};
use crate::content::{Act, CellPos, DoorKind, ItemKind, Object, Weapon, When};
use crate::sim::{Actor, Pickup};

/// How often one task is begun in one visit.
const TRIES: u8 = 3;
/// How far a hero goes out of the way for a foe or a coin, in pixels.
const DETOUR: i32 = 72;

/// Frames between plans while it waits for movables, and how many such waits a visit may have.
const REST_FRAMES: u32 = 16;
const RESTS: u8 = 200;

/// One visit to one room.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct RoomPlanner {
    /// The next step of the room's solution.
    step: usize,
    /// Whether the way on was found shut or out of reach, so that everything here is worth doing.
    is_blocked: bool,
    /// Whether to follow the solution even if nothing seems to need it.
    must_solve: bool,
    /// Each setting in which objectives were left, and how many.
    failed_objectives: BTreeSet<(RoomSetting, usize)>,
    tries: BTreeMap<Task, u8>,
    /// The party's facts when `tries` was last emptied.
    facts: u32,
    failed_exits: BTreeSet<Exit>,
    rests: u8,
    /// The lamps of a map that it has found no way to light, under the same facts.
    hopeless_lamps: BTreeSet<CellPos>,
    /// The choice to make in the last task, if that throws a lever.
    pub answer: Option<u8>,
}

impl RoomPlanner {
    /// The next task, unless there is nothing to do here and nowhere to go.
    pub fn next(&mut self, view: &View, world_planner: &mut WorldPlanner) -> Option<Task> {
        if view.hero.ride.is_some() {
            let alight = Task::Alight(world_planner.ride.map(|ride| ride.landing));
            return Some(alight).filter(|&it| self.may_try(it));
        }
        if std::mem::replace(&mut self.facts, view.progress.facts()) != self.facts {
            self.tries.clear();
            self.failed_exits.clear();
            self.hopeless_lamps.clear();
            // The room's triggers and spawns see a new fact only on the next tick.
            return Some(Task::Wait);
        }
        // Part-way through a solution it does not wait for a turn, since a bomb may be on a belt.
        let is_mid_solution = (1..view.def.solution.len()).contains(&self.step);
        if view.room.is_turning() && !is_mid_solution
            || view.room.sliding.is_some()
            || view.hero.slide.is_some()
        {
            return Some(Task::Wait);
        }
        if let Some(boss) = view.boss() {
            return Some(self.boss_task(view, boss, world_planner.seeks_undercroft));
        }
        if let Some(exit) = fire::way_back(view)
            && let errands = world_planner.fire_errands.entry(view.room.id).or_default()
            && *errands < TRIES
        {
            *errands += 1;
            return Some(Task::Leave(exit));
        }
        self.must_solve |= world_planner.undone_rooms.remove(&view.room.id);
        loop {
            if let Some(task) = self.room_task(view, world_planner) {
                self.count_try(task);
                return Some(task);
            }
            let left = world_planner.objectives_left(view, view.room.id);
            if left > 0
                && self.failed_objectives.insert((RoomSetting::of(view, view.room.id), left))
            {
                world_planner.record_failure(view, Purpose::Objectives);
            }
            let exit = match world_planner.plan(view, &self.failed_exits, self.rests < RESTS)? {
                Plan::Wait => {
                    self.rests += 1;
                    return Some(Task::rest(view, REST_FRAMES));
                }
                Plan::Leave(exit) => exit,
                Plan::Throw(lever) => {
                    let tasks = tasks_for(view, lever.objective);
                    if let Some(task) = self.nearest(view, tasks, |it| it.route(view).arrives) {
                        self.count_try(task);
                        self.answer = lever.answer;
                        return Some(task);
                    } else if std::mem::replace(&mut self.is_blocked, true) {
                        world_planner.record_failure(view, Purpose::Lever(lever));
                    }
                    continue;
                }
            };
            let leave = Task::Leave(exit);
            if self.may_try(leave) && exit.is_open(view) && leave.route(view).arrives {
                if let Exit::Ride(ride) = exit {
                    world_planner.ride = Some(ride);
                    self.count_try(leave);
                }
                let fetch = fire::before_leaving(view, exit).filter(|&it| self.may_try(it));
                fetch.into_iter().for_each(|task| self.count_try(task));
                return fetch.or(Some(leave));
            } else if std::mem::replace(&mut self.is_blocked, true) {
                self.failed_exits.insert(exit);
                world_planner.record_failure(view, Purpose::Exit(exit));
            }
        }
    }

    /// Fights a boss, and repeats the room's solution for as long as the boss cannot be hurt.
    fn boss_task(&mut self, view: &View, boss: &Actor, seeks_undercroft: bool) -> Task {
        let View { pack, progress, .. } = *view;
        let priorities = Priorities {
            pack,
            progress,
            missing_health: view.missing_health(),
            gold: false,
            seeks_undercroft,
        };
        if let Some(task) = self.pickup(view, &priorities, false) {
            self.count_try(task);
            return task;
        } else if let Some(foe) = stand_in(view, boss) {
            return Task::Fight(foe.serial);
        } else if !awaits_solution(view, boss) {
            self.step = 0;
            let fight = Task::Fight(boss.serial);
            return fire::before_fight(view, fight).unwrap_or(fight);
        }
        self.step %= view.def.solution.len();
        self.next_step(view).unwrap_or(Task::Wait)
    }

    /// Stops `task` from being chosen again during this visit.
    pub fn give_up(&mut self, task: Task) {
        self.tries.insert(task, TRIES);
    }

    fn count_try(&mut self, task: Task) {
        let tries = self.tries.entry(task).or_default();
        *tries = tries.saturating_add((task != Task::Wait).into());
    }

    fn may_try(&self, task: Task) -> bool {
        self.tries.get(&task).is_none_or(|&tries| tries < TRIES)
    }

    fn room_task(&mut self, view: &View, world_planner: &mut WorldPlanner) -> Option<Task> {
        let seeks_undercroft = world_planner.seeks_undercroft;
        let View { pack, progress, def, .. } = *view;
        let priorities = Priorities {
            pack,
            progress,
            missing_health: view.missing_health(),
            gold: true,
            seeks_undercroft,
        };
        let mut objectives = priorities.objectives(view.room.id, def);
        if self.is_blocked {
            let triggers = def.triggers.iter().enumerate();
            let armed = triggers
                .filter(|(_, it)| progress.holds(&it.needs) && !levers::is_only_lever(pack, it));
            objectives.extend(armed.map(|(index, _)| Objective::Trigger(index)));
        }
        // A map has many lamps, and working out how to light one is slow.
        let has_any = !objectives.is_empty();
        let mut lamps: Vec<_> =
            objectives.iter().filter_map(|&it| outdoor_lamp(view, it)).collect();
        objectives.retain(|&it| outdoor_lamp(view, it).is_none());
        lamps.sort_by_key(|cell| view.distance_to(cell.centre()));
        lamps.dedup();
        let has_toured = self.step > 0 && self.step >= def.solution.len() && !view.is_in_dungeon();
        if has_toured && !super::world_planner::leads_somewhere_new(view, view.room.id) {
            world_planner.toured_maps.insert(view.room.id);
        }
        let is_untoured =
            !def.solution.is_empty() && !world_planner.toured_maps.contains(&view.room.id);
        let is_puzzling = self.is_blocked
            || self.must_solve
            || self.step > 0
            || objectives.iter().any(|&it| may_be_puzzle(view, it))
            || is_untoured && !lamps.is_empty();
        // A step may rely on what the last one lifted or threw.
        let is_mid_step =
            self.step > 0 && view.hero.carrying.is_some() || !view.room.missiles.is_empty();
        let fight = || {
            let fight = self.fight(view, &objectives)?;
            fire::before_fight(view, fight).filter(|&it| self.may_try(it)).or(Some(fight))
        };
        let urgent = || {
            self.use_flame(view, &objectives, &lamps)
                .or_else(|| self.pickup(view, &priorities, true))
                .or_else(fight)
        };
        (if is_mid_step { None } else { urgent() })
            .or_else(|| is_puzzling.then(|| self.next_step(view))?)
            .or_else(|| (!view.room.missiles.is_empty()).then_some(Task::Wait))
            .or_else(|| self.pickup(view, &priorities, false))
            .or_else(|| {
                let mut tasks: Vec<_> =
                    objectives.iter().flat_map(|&it| tasks_for(view, it)).collect();
                if self.is_blocked {
                    tasks.extend(switches(view));
                }
                let lamp = self.next_lamp(view, &lamps, world_planner);
                tasks.extend(lamp.map(|(_, task)| task));
                let task = self.nearest(view, tasks, |task| task.route(view).arrives)?;
                if let Some((cell, _)) = lamp.filter(|it| it.1 == task) {
                    world_planner.count_lamp_try(view, cell);
                }
                Some(task)
            })
            .or_else(|| {
                let obstacles = (self.is_blocked || has_any).then(|| fire::obstacles(view));
                self.nearest(view, obstacles?, |task| task.route(view).arrives)
            })
    }

    /// The nearest of `lamps`, which are in order, that it has a way to light, and the next task of that.
    fn next_lamp(
        &mut self,
        view: &View,
        lamps: &[CellPos],
        world_planner: &WorldPlanner,
    ) -> Option<(CellPos, Task)> {
        for &cell in lamps.iter().filter(|&&it| world_planner.may_try_lamp(view, it)) {
            if self.hopeless_lamps.contains(&cell) {
                continue;
            }
            let tasks = tasks_for(view, Objective::Clear(cell));
            match self.nearest(view, tasks, |task| task.route(view).arrives) {
                Some(task) => return Some((cell, task)),
                None => self.hopeless_lamps.insert(cell),
            };
        }
        None
    }

    /// What to light with a blade that is burning. It comes first, since the flame does not wait.
    fn use_flame(&self, view: &View, objectives: &[Objective], lamps: &[CellPos]) -> Option<Task> {
        if !view.hero.is_burning() || self.step > 0 {
            return None;
        }
        let mut tasks: Vec<_> = objectives.iter().flat_map(|&it| tasks_for(view, it)).collect();
        if self.is_blocked {
            tasks.extend(switches(view));
            tasks.extend(fire::obstacles(view));
        }
        let lights = lamps.iter().filter_map(|&cell| fire::light_now(view, cell));
        tasks.extend(lights.filter(|&task| self.may_try(task)).take(1));
        tasks.retain(|task| matches!(task, Task::Light(..)));
        let is_possible = |task: Task| task.route(view).arrives;
        self.nearest(view, fire::keep_flame(view), is_possible)
            .or_else(|| self.nearest(view, tasks, is_possible))
    }

    /// The nearest of `tasks` that is not given up and `is_possible`.
    fn nearest(
        &self,
        view: &View,
        tasks: impl IntoIterator<Item = Task>,
        is_possible: impl Fn(Task) -> bool,
    ) -> Option<Task> {
        let mut tasks: Vec<_> = tasks.into_iter().filter(|&it| self.may_try(it)).collect();
        tasks.sort_by_key(|task| task.at(view).map(|at| view.distance_to(at)));
        tasks.into_iter().find(|&task| is_possible(task))
    }

    fn pickup(&self, view: &View, priorities: &Priorities, only_hearts: bool) -> Option<Task> {
        let wanted = view.room.pickups.iter().filter(|pickup| {
            let is_heart = matches!(view.pack.items[pickup.item].kind, ItemKind::Health(_));
            let is_near = view.distance_to(pickup.at) < DETOUR * if is_heart { 2 } else { 1 };
            priorities.item(pickup.item)
                && (is_heart || !only_hearts)
                && (is_near || pickup.is_treasure())
        });
        let tasks = wanted.map(|pickup| Task::Fetch(pickup.at));
        self.nearest(view, tasks, |task| {
            let is_treasure = |it: &Pickup| task == Task::Fetch(it.at) && it.is_treasure();
            let route = task.route(view);
            route.arrives && (route.is_plain(view) || view.room.pickups.iter().any(is_treasure))
        })
    }

    /// A dungeon's foes are fought if they can be reached, and those outdoors if they are in the
    /// way; all are fought if a door or a trigger needs the room cleared.
    fn fight(&self, view: &View, objectives: &[Objective]) -> Option<Task> {
        let View { pack, def, room, .. } = *view;
        let has_shutter = def.doors.iter().flatten().any(|door| door.kind == DoorKind::Shutter);
        let needs_clearing = |objective: &Objective| match *objective {
            Objective::Trigger(index) => def.triggers[index].when == When::Cleared,
            _ => false,
        };
        let must_clear = self.is_blocked && has_shutter || objectives.iter().any(needs_clearing);
        let is_dungeon = view.is_in_dungeon();
        let (needed, optional): (Vec<_>, Vec<_>) = room.foes(pack).partition(|_| must_clear);
        let in_the_way = optional.into_iter().filter(|foe| {
            is_dungeon || view.distance_to(foe.at()) < DETOUR && can_hit_with_sword(view, foe)
        });
        let all = needed.iter().copied().chain(in_the_way).map(|foe| Task::Fight(foe.serial));
        let is_at_hand = |task: Task| {
            let route = task.route(view);
            route.arrives && (must_clear || route.is_plain(view))
        };
        self.nearest(view, all, is_at_hand).or_else(|| {
            self.nearest(view, needed.iter().map(|foe| Task::Fight(foe.serial)), |_| true)
        })
    }

    /// The next step of the solution that can be taken. Those that cannot are passed over, since a
    /// solution also covers later visits, with more tools.
    fn next_step(&mut self, view: &View) -> Option<Task> {
        while let Some(waypoint) = view.def.solution.get(self.step) {
            let task = Task::Step(self.step);
            let is_possible = match waypoint.act {
                // A boss's lamps may be alight still from the last round.
                Some((Act::Tool(tool), side))
                    if view.boss().is_some() && view.pack.tools[tool].strikes(&[Weapon::Fire]) =>
                {
                    let near = waypoint.at.toward(side);
                    let burns = |it: &Object| it.struck_by.contains(&Weapon::Fire);
                    [near, near.toward(side)]
                        .into_iter()
                        .any(|it| view.object(it).is_some_and(burns))
                        && tools::with(view, tool).is_some()
                }
                Some((Act::Tool(tool), _)) => tools::with(view, tool).is_some(),
                Some((Act::Spin, _)) => view.pack.rules.moves.spin.is_some(),
                Some((Act::Push, side)) => view.layout().has_block(waypoint.at.toward(side)),
                _ => true,
            } && task.route(view).arrives;
            if !is_possible && !view.room.missiles.is_empty() {
                return Some(Task::Wait);
            }
            self.step += 1;
            if is_possible {
                return Some(task);
            }
        }
        None
    }
}

/// The cell of `objective`, if that is to set fire to something on a map.
fn outdoor_lamp(view: &View, objective: Objective) -> Option<CellPos> {
    let Objective::Trigger(index) = objective else { return None };
    let When::Changed(cell) = view.def.triggers[index].when else { return None };
    (!view.is_in_dungeon() && fire::is_target(view, cell) && !view.layout().is_changed(cell))
        .then_some(cell)
}
