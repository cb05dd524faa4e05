//! The tasks that achieve an objective, where the room gives no solution.

use super::objective::Objective;
use super::task::{Task, villager};
use super::view::View;
use super::{aim, fire, tools};
use crate::content::{Behaviour, CellPos, Dir, Strike, Tool, Verb, When};

/// Whether the room's solution might be what `objective` takes.
pub(super) fn may_be_puzzle(view: &View, objective: Objective) -> bool {
    let is_out_of_reach = || tasks_for(view, objective).iter().all(|it| !it.route(view).arrives);
    !view.def.solution.is_empty()
        && (matches!(objective, Objective::Trigger(_)) || is_out_of_reach())
}

/// The plain ways of going about `objective`, best first.
pub(super) fn tasks_for(view: &View, objective: Objective) -> Vec<Task> {
    let def = view.def;
    match objective {
        Objective::Take(cell) if view.object(cell).is_none_or(|object| !object.solid) => {
            collect(view, cell)
        }
        Objective::Take(cell) | Objective::Read(cell) | Objective::Clear(cell) => {
            operate(view, cell)
        }
        Objective::Launch(cell, heading) => launch(view, cell, heading),
        Objective::Work(cell) => work(view, cell),
        Objective::Talk(spawn) => match villager(view, spawn) {
            Some(turned) if turned.species != def.spawns[spawn].species => Vec::new(),
            _ => vec![Task::Talk(spawn)],
        },
        Objective::Boss(spawn) => vec![Task::Stand(def.spawns[spawn].at.cell())],
        Objective::Trigger(index) => match def.triggers[index].when {
            When::Switches => switches(view),
            When::Changed(cell) if !view.layout().is_changed(cell) => operate(view, cell),
            When::Reached(cell) => vec![Task::Stand(cell)],
            When::Entered | When::Cleared | When::Changed(_) | When::Covered(_) => Vec::new(),
        },
    }
}

/// Tasks for the switches that are still up or hidden.
pub(super) fn switches(view: &View) -> Vec<Task> {
    let is_up = |&&cell: &&CellPos| !view.layout().is_switch_done(cell);
    view.def.switches.iter().filter(is_up).flat_map(|&cell| operate(view, cell)).collect()
}

/// Striking or stepping on the lever in `cell`, or waiting for a movable to come to it.
fn work(view: &View, cell: CellPos) -> Vec<Task> {
    let mut tasks = match view.object(cell) {
        Some(object) if object.verb == Some(Verb::Hold) => Vec::new(),
        Some(object) if object.verb == Some(Verb::Press) && view.here() == cell => {
            Dir::ALL.map(|side| Task::Stand(cell.toward(side))).into()
        }
        Some(object) if object.verb == Some(Verb::Press) => vec![Task::Stand(cell)],
        _ => operate(view, cell),
    };
    let is_for_movables = view.object(cell).is_some_and(|object| !object.solid);
    if is_for_movables
        && view.is_anything_carried()
        && tasks.iter().all(|it| !it.route(view).arrives)
    {
        tasks.push(Task::Await(view.progress.facts()));
    }
    tasks
}

/// Walking onto the item that lies in `cell`, or else fetching it with a boomerang.
fn collect(view: &View, cell: CellPos) -> Vec<Task> {
    let may_be_there = view.room.pickups.iter().any(|pickup| pickup.at == cell.centre())
        || !view.room.is_active_at(cell.centre());
    let fetch = tools::doing(view, Behaviour::Return).map(|tool| Task::Shoot(cell, tool));
    std::iter::once(Task::Stand(cell)).chain(fetch).filter(|_| may_be_there).collect()
}

/// Using the object in `cell` by hand, or else hitting it with a tool or a burning blade.
fn operate(view: &View, cell: CellPos) -> Vec<Task> {
    let Some(id) = view.layout().object_id(cell) else { return Vec::new() };
    let object = &view.pack.objects[id];
    let by_hand =
        object.verb.is_some() || object.solid && view.button_for(view.layout(), cell).is_some();
    // A missile may catch fire on the way.
    let may_strike = |it: &Tool| {
        it.behaviour.launches() && Strike { burns: true, ..it.strike }.is_one_of(&object.struck_by)
    };
    let shot = tools::all(view, may_strike).filter(|&it| aim::has_any(view, it, cell));
    let shot = shot.map(|it| Task::Shoot(cell, it));
    by_hand
        .then_some(Task::Operate(cell, id))
        .into_iter()
        .chain(shot)
        .chain(fire::task_for(view, cell))
        .collect()
}

/// Pushing or striking the movable in `cell` from behind.
fn launch(view: &View, cell: CellPos, heading: Dir) -> Vec<Task> {
    let Some(object) = view.object(cell) else { return Vec::new() };
    let is_pushed = object.is_block() && !object.mechanism.ride;
    let by_hand = (is_pushed || view.button_for(view.layout(), cell).is_some()).then_some(None);
    let tools = tools::all(view, |it| it.strikes(&object.struck_by)).map(Some);
    by_hand.into_iter().chain(tools).map(|tool| Task::Launch(cell, heading, tool)).collect()
}
