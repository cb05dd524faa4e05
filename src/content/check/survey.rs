//! What a hero can do at one moment, and which of it is worth trying in more than one order.
//!
//! A step can be taken at once, and its other orders skipped, if it takes nothing away from the
//! player and no trap could be worse for lacking it. The second half matters: the commonest dead
//! end is to drop through a one-way door having left the key behind.

use super::bits::{Bits, wanting};
use super::model::{Node, Step};
use super::puzzle::{Puzzle, State};

pub struct Survey<'a> {
    puzzle: &'a Puzzle<'a>,
    state: &'a State,
    /// The rooms that the hero can walk to and back from, now.
    pub region: Vec<Node>,
    /// The rooms that lead here, whatever happens later.
    home: Bits,
    /// The rooms that here leads to, whatever happens later.
    assured: Bits,
    /// The indices of the possible steps in the region.
    pub possible: Vec<usize>,
    /// Those of them that set a bit or leave the region.
    pub choices: Vec<usize>,
}

impl<'a> Survey<'a> {
    pub fn new(puzzle: &'a Puzzle, state: &'a State) -> Self {
        let bits = &state.bits;
        let (region, returning) = puzzle.region(state.at, bits);
        let offered = region.iter().flat_map(|&room| &puzzle.from[room]).copied();
        let possible: Vec<_> =
            offered.filter(|&it| puzzle.allows(&puzzle.steps[it], bits)).collect();
        let is_choice = |&index: &usize| {
            let step = &puzzle.steps[index];
            !bits.has_all(&step.gives) || step.to.is_some_and(|to| !returning.has(to))
        };
        let choices = possible.iter().copied().filter(is_choice).collect();
        let firmly = |_, step: &Step| step.walk(bits).filter(|_| step.is_firm());
        let (_, assured) = puzzle.flood(&puzzle.from, [state.at], firmly);
        let (_, home) =
            puzzle.flood(&puzzle.into, [state.at], |it, step| firmly(it, step).and(Some(step.at)));
        Self { puzzle, state, region, home, assured, possible, choices }
    }

    /// Whether the hero can get from `room` to here and back, whatever happens later.
    pub fn is_close_to(&self, room: Node) -> bool {
        self.home.has(room) && self.assured.has(room)
    }

    /// The choices that it never hurts, nor helps, to take first.
    pub fn free(&self) -> Vec<usize> {
        let (puzzle, bits) = (self.puzzle, &self.state.bits);
        let stays = |&index: &usize| {
            let step = &puzzle.steps[index];
            let costs = self.purse(step).is_some_and(|place| {
                !puzzle.well_keyed.has(place) && !puzzle.model.places[place].has_keys_to_spare(bits)
            });
            self.can_wait(step) && step.is_firm() && !costs
        };
        let mut free: Vec<_> = self.choices.iter().copied().filter(stays).collect();
        if !free.is_empty() {
            let delicate = self.delicate(|_| true);
            free.retain(|&index| self.is_clear_of(&delicate, &puzzle.steps[index]));
        }
        free
    }

    /// The choices in sets that compete only among themselves: the locks of each place, and each
    /// other step alone.
    pub fn rivals(&self) -> Vec<Vec<usize>> {
        let purse = |index: usize| self.purse(&self.puzzle.steps[index]);
        let mut choices = self.choices.clone();
        choices.sort_by_key(|&index| purse(index));
        let together = |&a: &usize, &b: &usize| purse(a).is_some() && purse(a) == purse(b);
        let can_wait = |set: &&[usize]| set.iter().all(|&it| self.can_wait(&self.puzzle.steps[it]));
        choices.chunk_by(together).filter(can_wait).map(<[usize]>::to_vec).collect()
    }

    /// Whether every game from here may as well begin with one of `rivals`, because nothing that
    /// can be done without them interferes. This keeps places from multiplying each other.
    pub fn can_go_first(&self, rivals: &[usize]) -> bool {
        let (puzzle, bits) = (self.puzzle, &self.state.bits);
        let usable = |index, step: &Step| !rivals.contains(&index) && step.is_live(bits);
        let others = puzzle.outlook(self.state.at, bits.clone(), None, usable);
        let purse = self.purse(&puzzle.steps[rivals[0]]);
        let competes = |(index, step)| others.steps.has(index) && self.purse(step) == purse;
        if purse.is_some() && puzzle.steps.iter().enumerate().any(competes) {
            return false;
        }
        let delicate = self.delicate(|index| others.steps.has(index));
        rivals.iter().map(|&index| &puzzle.steps[index]).all(|step| {
            let may_lapse = wanting(&step.needs, false).any(|bit| others.bits.has(bit));
            !may_lapse && self.is_clear_of(&delicate, step)
        })
    }

    /// The place whose key `step` spends, if it spends one.
    fn purse(&self, step: &Step) -> Option<usize> {
        step.spends_key.then_some(self.puzzle.model.rooms[step.at].place)
    }

    /// Whether the hero can go and take `step`, and come back, now or later.
    fn can_wait(&self, step: &Step) -> bool {
        step.to.is_none() && self.is_close_to(step.at)
    }

    fn is_clear_of(&self, delicate: &Bits, step: &Step) -> bool {
        step.gives.iter().all(|&bit| self.state.bits.has(bit) || !delicate.has(bit))
    }

    /// The bits whose timing matters, in a game of only the steps that are `in_play`: those that
    /// shut something off, and those that would help a hero who is trapped away from here.
    fn delicate(&self, in_play: impl Fn(usize) -> bool) -> Bits {
        let (puzzle, model, bits) = (self.puzzle, self.puzzle.model, &self.state.bits);
        let is_live = |index: usize| in_play(index) && puzzle.steps[index].is_live(bits);
        let mut delicate = Bits::new(model.size);
        for (index, step) in puzzle.steps.iter().enumerate() {
            if !step.is_firm() && is_live(index) {
                delicate.extend(wanting(&step.needs, false));
            }
        }

        let away = |index, step: &Step| step.to.filter(|&to| !self.home.has(to) && is_live(index));
        let landings = puzzle.one_way.iter().filter_map(|&it| away(it, &puzzle.steps[it]));
        let (traps, _) = puzzle.flood(&puzzle.from, landings, away);
        let mut purses = Bits::new(model.places.len());
        let steps = traps.iter().flat_map(|&room| &puzzle.from[room]).map(|&it| &puzzle.steps[it]);
        for step in steps.filter(|step| step.is_live(bits)) {
            delicate.extend(wanting(&step.needs, true));
            if self.purse(step).is_some_and(|place| purses.add(place)) {
                let place = model.place_of(step);
                delicate.extend(place.keys.iter().chain(&place.locks).copied());
            }
        }
        if !traps.is_empty() || wanting(model.winning(), false).next().is_some() {
            delicate.extend(model.winning().iter().map(|literal| literal.0));
        }
        delicate
    }
}
