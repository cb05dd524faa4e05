//! Shows without a search that a place's keys cannot run out.
//!
//! A zone is a set of rooms with no lock between them. If each zone holds a key for every lock that
//! can be opened from it, a hero at a lock can always fetch a key, in any order of play.

use std::collections::BTreeMap;

use super::bits::Bits;
use super::graph::StepGraph;
use super::model::Step;

/// The indices of the places whose keys cannot run out.
pub fn never_short_of_keys(graph: &StepGraph) -> Bits {
    let model = graph.model;
    let mut places = Bits::new(model.places.len());
    // A way that closes later could shut a zone's keys away.
    if graph.steps.iter().all(|step| step.to.is_none() || step.is_permanent()) {
        places.extend((0..model.places.len()).filter(|&place| has_key_for_each_lock(graph, place)));
    }
    places
}

fn has_key_for_each_lock(graph: &StepGraph, place: usize) -> bool {
    let model = graph.model;
    let start = graph.start();
    let is_here = |step: &&Step| step.spends_key && model.place_at(step.at) == place;
    let mut unspent = model.places[place].keys.clone();
    // The copies of a lock are opened together, so they share a key.
    let mut shared = BTreeMap::new();
    graph.steps.iter().filter(is_here).all(|lock| {
        let before = |_, step: &Step| !step.spends_key || step.gives != lock.gives;
        if !graph.reach(start.at, start.bits.clone(), Some(lock.at), before).rooms.has(lock.at) {
            // This side of the door is seen only once it is open.
            return true;
        }
        let (zone, _) = graph.region(lock.at, &start.bits);
        let lying = zone.iter().flat_map(|&room| &graph.from[room]).map(|&it| &graph.steps[it]);
        let mut free = lying.filter(|step| step.needs.is_empty() && step.to.is_none());
        if let Some(&key) = shared.get(&lock.caption) {
            return free.any(|step| step.gives == [key]);
        }
        let key = free.find_map(|step| unspent.iter().position(|&key| step.gives == [key]));
        key.map(|index| shared.insert(lock.caption, unspent.swap_remove(index))).is_some()
    })
}
