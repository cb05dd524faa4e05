//! The errands that a chore may take, where the room gives no solution.

use super::chores::Chore;
use super::errand::{Errand, villager};
use super::sight::Sight;
use super::tools;
use crate::content::{CellPos, Spawns, Weapon, When};

/// Whether the room's solution might be what `chore` takes.
pub(super) fn may_be_puzzle(sight: &Sight, chore: Chore) -> bool {
    let is_out_of_reach = || errands_for(sight, chore).iter().all(|it| !it.route(sight).arrives);
    !sight.def.solution.is_empty() && (matches!(chore, Chore::Trigger(_)) || is_out_of_reach())
}

/// The plain ways of going about `chore`, best first.
pub(super) fn errands_for(sight: &Sight, chore: Chore) -> Vec<Errand> {
    let def = sight.def;
    match chore {
        Chore::Take(cell) if sight.object(cell).is_none_or(|object| !object.solid) => {
            collect(sight, cell)
        }
        Chore::Take(cell) | Chore::Read(cell) => operate(sight, cell),
        Chore::Talk(spawn) => match villager(sight, spawn) {
            Some(turned) if turned.species != def.spawns[spawn].species => Vec::new(),
            _ => vec![Errand::Talk(spawn)],
        },
        Chore::Boss(spawn) => vec![Errand::Stand(def.spawns[spawn].at.cell())],
        Chore::Trigger(index) => match def.triggers[index].when {
            When::Switches => switches(sight),
            When::Changed(cell) if is_as_drawn(sight, cell) => operate(sight, cell),
            When::Reached(cell) => vec![Errand::Stand(cell)],
            When::Entered | When::Cleared | When::Changed(_) | When::Covered(_) => Vec::new(),
        },
    }
}

/// Errands for the switches that are still up or hidden.
pub(super) fn switches(sight: &Sight) -> Vec<Errand> {
    let is_up = |&&cell: &&CellPos| {
        sight.object(cell).is_some_and(|object| object.switch || is_as_drawn(sight, cell))
    };
    sight.def.switches.iter().filter(is_up).flat_map(|&cell| operate(sight, cell)).collect()
}

fn is_as_drawn(sight: &Sight, cell: CellPos) -> bool {
    sight.def.grid.get(cell).is_some_and(|it| it.object == sight.room.object_at(sight.def, cell))
}

/// Walking onto the item that lies in `cell`, or else fetching it with a boomerang.
fn collect(sight: &Sight, cell: CellPos) -> Vec<Errand> {
    // Outdoors, an item appears only as a hero comes near.
    let may_be_there = sight.room.pickups.iter().any(|pickup| pickup.at == cell.centre())
        || sight.distance_to(cell.centre()) > Spawns::CHUNK;
    let fetch = tools::with(sight, Weapon::Boomerang).map(|tool| Errand::Shoot(cell, tool));
    std::iter::once(Errand::Stand(cell)).chain(fetch).filter(|_| may_be_there).collect()
}

/// Using the object in `cell` by hand, or else hitting it with a tool.
fn operate(sight: &Sight, cell: CellPos) -> Vec<Errand> {
    let Some(id) = sight.room.object_at(sight.def, cell) else { return Vec::new() };
    let object = &sight.pack.objects[id];
    let by_hand = object.verb.is_some() || object.solid && sight.button_for(object).is_some();
    let shot =
        tools::all(sight, |it| object.struck_by.contains(&it)).map(|it| Errand::Shoot(cell, it));
    by_hand.then_some(Errand::Operate(cell, id)).into_iter().chain(shot).collect()
}
