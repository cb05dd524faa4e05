//! Shows without a search that a place's keys cannot run out.
//!
//! A ward is a set of rooms that are freely joined. If each ward holds a key for every lock that
//! can be opened from it, a hero who faces a lock can always fetch a key, in any order of play.

use super::bits::Bits;
use super::model::Step;
use super::puzzle::Puzzle;

/// The indices of the places in which that is so.
pub fn never_short_of_keys(puzzle: &Puzzle) -> Bits {
    let model = puzzle.model;
    let mut places = Bits::new(model.places.len());
    // A way that closes later could shut a ward's keys away.
    if puzzle.steps.iter().all(|step| step.to.is_none() || step.is_firm()) {
        places.extend((0..model.places.len()).filter(|&place| pays_its_way(puzzle, place)));
    }
    places
}

fn pays_its_way(puzzle: &Puzzle, place: usize) -> bool {
    let (model, start) = (puzzle.model, puzzle.start());
    let is_here = |step: &&Step| step.spends_key && model.rooms[step.at].place == place;
    let mut unspent = model.places[place].keys.clone();
    puzzle.steps.iter().filter(is_here).all(|lock| {
        let before = |_, step: &Step| !step.spends_key || step.gives != lock.gives;
        if !puzzle.outlook(start.at, start.bits.clone(), Some(lock.at), before).rooms.has(lock.at) {
            // This side of the door is seen only once it is open.
            return true;
        }
        let (ward, _) = puzzle.region(lock.at, &start.bits);
        let lying = ward.iter().flat_map(|&room| &puzzle.from[room]).map(|&it| &puzzle.steps[it]);
        let mut free = lying.filter(|step| step.needs.is_empty() && step.to.is_none());
        let key = free.find_map(|step| unspent.iter().position(|&key| step.gives == [key]));
        key.map(|index| unspent.swap_remove(index)).is_some()
    })
}
