//! Plays every order of the decisions that matter. Bits are never cleared, so no game goes round
//! in a circle, and each ends in a state where nothing is left to do.

use std::collections::HashMap;

use super::bits::{Bit, Bits, Literal};
use super::model::{Goal, Node, Step};
use super::puzzle::{Puzzle, State};
use super::survey::Survey;

/// A state in which everything free has been taken.
pub struct Stop {
    pub state: State,
    /// Whether the goal is plainly out of reach from here.
    pub is_lost: bool,
    /// The index of each step worth trying, with that of the stop it leads to, once known.
    pub onward: Vec<(usize, Option<usize>)>,
}

pub struct Search<'a> {
    pub puzzle: &'a Puzzle<'a>,
    /// The first is the start.
    pub stops: Vec<Stop>,
    /// The rooms that some game comes to.
    pub rooms: Bits,
    /// The bits that some game can set, whether or not they are followed.
    pub obtained: Bits,
    /// How many more states may be examined.
    pub budget: usize,
    /// Whether every order was tried.
    pub is_complete: bool,
}

impl<'a> Search<'a> {
    /// Searches until it is done, `budget` is spent, or some game has set `until`.
    pub fn run(puzzle: &'a Puzzle, budget: usize, until: Option<Bit>) -> Self {
        let (rooms, obtained) = (Bits::new(puzzle.from.len()), puzzle.start().bits);
        let mut search =
            Self { puzzle, stops: Vec::new(), rooms, obtained, budget, is_complete: false };
        let mut known = HashMap::new();
        search.arrive(puzzle.start(), &mut known);
        // Depth first, so that a search too big to finish still comes to some ends.
        let mut path = vec![(0, 0)];
        while let Some((stop, choice)) = path.pop() {
            let Some(&(step, _)) = search.stops[stop].onward.get(choice) else { continue };
            if search.budget == 0 || until.is_some_and(|bit| search.obtained.has(bit)) {
                return search;
            }
            if search.is_futile(stop) {
                continue;
            }
            let (mut state, count) = (search.stops[stop].state.clone(), search.stops.len());
            puzzle.apply(&mut state, step);
            let next = search.arrive(state, &mut known);
            search.stops[stop].onward[choice].1 = Some(next);
            path.push((stop, choice + 1));
            path.extend((next == count).then_some((next, 0)));
        }
        search.is_complete = true;
        search
    }

    /// The index of the stop that `state` settles into, which is added if it is new.
    fn arrive(&mut self, state: State, known: &mut HashMap<State, usize>) -> usize {
        let (state, first_room) = self.settle(state, true, &mut Vec::new());
        let count = self.stops.len();
        let index = *known.entry(State { at: first_room, ..state.clone() }).or_insert(count);
        if index == count {
            let survey = Survey::new(self.puzzle, &state);
            let mut sets =
                survey.rivals().into_iter().filter(|set| set.len() < survey.choices.len());
            let first = sets.find(|set| self.spend() && survey.can_go_first(set));
            let onward = first.unwrap_or(survey.choices).into_iter().map(|step| (step, None));
            let is_lost = !self.missing(&state).is_empty();
            self.stops.push(Stop { onward: onward.collect(), is_lost, state });
        }
        index
    }

    /// Whether a stop has lost the goal and can lead to nothing that has not been seen. Playing on
    /// would only multiply one place's dead ends by another's.
    fn is_futile(&self, stop: usize) -> bool {
        let (model, stop) = (self.puzzle.model, &self.stops[stop]);
        stop.is_lost && {
            let prospects = self.puzzle.prospects(&stop.state);
            let is_seen = |(index, step): (_, &Step)| {
                !prospects.steps.has(index) || self.obtained.has_all(&step.gives)
            };
            self.rooms.includes(&prospects.rooms) && model.steps.iter().enumerate().all(is_seen)
        }
    }

    /// What of the goal is plainly out of reach from `state`. Where nothing is left to do, that is
    /// all that is missing.
    pub fn missing(&self, state: &State) -> Vec<&'a str> {
        let (model, prospects) = (self.puzzle.model, self.puzzle.prospects(state));
        match &model.goal {
            Goal::Win { .. } if state.won => Vec::new(),
            Goal::Win { needs, names, .. } => {
                let is_lost = |&(bit, wanted): &Literal| match wanted {
                    true => !prospects.bits.has(bit),
                    false => state.bits.has(bit),
                };
                let lost = needs.iter().zip(names).filter(|(need, _)| is_lost(need));
                lost.map(|(_, name)| name.as_str()).collect()
            }
            Goal::Everything => {
                let rooms = model.rooms.iter().enumerate();
                let rooms = rooms.filter(|&(it, _)| self.rooms.has(it) && !prospects.rooms.has(it));
                let items = model.targets.iter().filter(|it| {
                    it.is_item && self.obtained.has(it.bit) && !prospects.bits.has(it.bit)
                });
                let captions = rooms.map(|it| &it.1.caption).chain(items.map(|it| &it.caption));
                captions.map(|caption| caption.text.as_str()).collect()
            }
        }
    }

    /// Takes every free step, noting each in `log`. With `ventures`, that includes going into a
    /// room that shuts behind the hero, if free steps there open it again. Also gives the first
    /// room of the region that it ends in.
    pub fn settle(
        &mut self,
        mut state: State,
        ventures: bool,
        log: &mut Vec<usize>,
    ) -> (State, Node) {
        let puzzle = self.puzzle;
        loop {
            self.spend();
            let survey = Survey::new(puzzle, &state);
            self.rooms.extend(survey.region.iter().copied());
            let possible = survey.possible.iter().map(|&index| &puzzle.model.steps[index]);
            self.obtained.extend(possible.flat_map(|step| step.gives.iter().copied()));

            let mut next = state.clone();
            for index in survey.free() {
                let step = &puzzle.steps[index];
                if step.is_live(&next.bits) && puzzle.allows(step, &next.bits) {
                    puzzle.apply(&mut next, index);
                    log.push(index);
                }
            }
            if ventures && next == state {
                let mut exits = survey.choices.iter();
                next = exits
                    .find_map(|&exit| self.venture(&survey, &state, exit, log))
                    .unwrap_or(next);
            }
            if next.bits == state.bits {
                let first_room = survey.region[0];
                return (state, first_room);
            }
            state = State { at: state.at, ..next };
        }
    }

    /// The state after taking the move `exit` and what is free beyond it, if that leads back.
    fn venture(
        &mut self,
        survey: &Survey,
        state: &State,
        exit: usize,
        log: &mut Vec<usize>,
    ) -> Option<State> {
        let step = &self.puzzle.steps[exit];
        let is_plain = step.walk(&state.bits).is_some() && step.is_firm();
        if !is_plain || !survey.is_close_to(step.at) || !self.spend() {
            return None;
        }
        let (mut beyond, mut taken) = (state.clone(), vec![exit]);
        self.puzzle.apply(&mut beyond, exit);
        let (beyond, _) = self.settle(beyond, false, &mut taken);
        Survey::new(self.puzzle, &beyond).is_close_to(state.at).then(|| {
            log.append(&mut taken);
            beyond
        })
    }

    /// Counts one state as examined, unless the budget is spent.
    fn spend(&mut self) -> bool {
        self.budget.checked_sub(1).map(|left| self.budget = left).is_some()
    }
}
