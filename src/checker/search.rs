//! Explores every order of the decisions that matter. Bits are never cleared, so the search has no
//! cycles, and each path ends in a state with nothing left to do.

use std::collections::HashMap;

use super::bits::{Bit, Bits, Literal};
use super::graph::{State, StepGraph};
use super::model::{Goal, RoomNumber, TargetKind};
use super::reduction::Options;

/// A state in which every free step has been taken.
pub struct SearchNode {
    pub state: State,
    /// Whether the goal is certainly out of reach from here.
    pub is_lost: bool,
    /// The index of each step worth trying, with that of the node it leads to, once known.
    pub onward: Vec<(usize, Option<usize>)>,
}

pub struct Search<'a> {
    pub graph: &'a StepGraph<'a>,
    /// The first is the start.
    pub nodes: Vec<SearchNode>,
    /// The nodes that some game comes to.
    pub rooms: Bits,
    /// The bits that some game can set, whether or not they are tracked.
    pub obtained: Bits,
    /// How many more states may be examined.
    pub budget: usize,
    /// Whether every order was tried.
    pub is_complete: bool,
}

impl<'a> Search<'a> {
    /// Searches until it is done, `budget` is spent, or some game has set `until`.
    pub fn run(graph: &'a StepGraph, budget: usize, until: Option<Bit>) -> Self {
        let rooms = Bits::new(graph.from.len());
        let obtained = graph.start().bits;
        let mut search =
            Self { graph, nodes: Vec::new(), rooms, obtained, budget, is_complete: false };
        let mut known = HashMap::new();
        search.arrive(graph.start(), &mut known);
        // Depth first, so that a search that runs out of budget has still reached some final
        // states.
        let mut path = vec![(0, 0)];
        while let Some((node, choice)) = path.pop() {
            let Some(&(step, _)) = search.nodes[node].onward.get(choice) else { continue };
            if search.budget == 0 || until.is_some_and(|bit| search.obtained.has(bit)) {
                return search;
            }
            if search.is_futile(node) || until.is_some_and(|bit| !search.may_set(node, bit)) {
                continue;
            }
            let mut state = search.nodes[node].state.clone();
            let count = search.nodes.len();
            graph.apply(&mut state, step);
            let next = search.arrive(state, &mut known);
            search.nodes[node].onward[choice].1 = Some(next);
            path.push((node, choice + 1));
            path.extend((next == count).then_some((next, 0)));
        }
        search.is_complete = true;
        search
    }

    /// The index of the node that `state` settles into, which is added if it is new.
    fn arrive(&mut self, state: State, known: &mut HashMap<State, usize>) -> usize {
        let (state, first_room) = self.settle(state, true, &mut Vec::new());
        let count = self.nodes.len();
        let index = *known.entry(State { at: first_room, ..state.clone() }).or_insert(count);
        if index == count {
            let options = Options::new(self.graph, &state);
            let mut sets =
                options.rivals().into_iter().filter(|set| set.len() < options.choices.len());
            let first = sets.find(|set| self.spend() && options.can_go_first(set));
            let onward = options.distinct(first.as_ref().unwrap_or(&options.choices));
            let onward = onward.into_iter().map(|step| (step, None));
            let is_lost = !self.missing(&state).is_empty();
            self.nodes.push(SearchNode { onward: onward.collect(), is_lost, state });
        }
        index
    }

    /// Whether a node has lost the goal and can reach nothing new. Going on would only combine one
    /// place's dead ends with another's.
    fn is_futile(&self, node: usize) -> bool {
        let graph = self.graph;
        let node = &self.nodes[node];
        node.is_lost && {
            let best_case = graph.best_case(&node.state);
            let is_seen = |&index: &usize| {
                !graph.may_allow(&graph.steps[index], &node.state, &best_case)
                    || self.obtained.has_all(&graph.model.steps[index].gives)
            };
            self.rooms.includes(&best_case.rooms) && graph.from.iter().flatten().all(is_seen)
        }
    }

    /// Whether some game from `node` might set `bit`, which is tracked.
    fn may_set(&self, node: usize, bit: Bit) -> bool {
        self.graph.best_case(&self.nodes[node].state).bits.has(bit)
    }

    /// The parts of the goal that are certainly out of reach from `state`. In a final state, that
    /// is all that is missing.
    pub fn missing(&self, state: &State) -> Vec<&'a str> {
        let model = self.graph.model;
        let best_case = self.graph.best_case(state);
        match &model.goal {
            Goal::Win { .. } if state.won => Vec::new(),
            Goal::Win { needs, names, .. } => {
                let is_lost = |&(bit, wanted): &Literal| match wanted {
                    true => !best_case.bits.has(bit),
                    false => state.bits.has(bit),
                };
                let lost = needs.iter().zip(names).filter(|(need, _)| is_lost(need));
                lost.map(|(_, name)| name.as_str()).collect()
            }
            Goal::Everything => {
                let [seen, left] = [&self.rooms, &best_case.rooms].map(|it| model.rooms_of(it));
                let rooms = model.rooms();
                let rooms = rooms.filter(|&(it, _)| seen.has(it) && !left.has(it));
                let items = model.targets.iter().filter(|it| {
                    it.kind == TargetKind::Item
                        && self.obtained.has(it.bit)
                        && !best_case.bits.has(it.bit)
                });
                let captions = rooms.map(|it| &it.1.caption).chain(items.map(|it| &it.caption));
                captions.map(|caption| caption.text.as_str()).collect()
            }
        }
    }

    /// Takes every free step, and adds each to `log`. With `detours`, that includes entering a room
    /// that shuts behind the hero, if free steps there reopen it. Also gives the first room of the
    /// final region.
    pub fn settle(
        &mut self,
        mut state: State,
        detours: bool,
        log: &mut Vec<usize>,
    ) -> (State, RoomNumber) {
        let graph = self.graph;
        loop {
            self.spend();
            let options = Options::new(graph, &state);
            self.rooms.extend(options.region.iter().copied());
            let possible = options.possible.iter().map(|&index| &graph.model.steps[index]);
            self.obtained.extend(possible.flat_map(|step| step.gives.iter().copied()));

            let mut next = state.clone();
            for index in options.free() {
                let step = &graph.steps[index];
                if step.is_live(&next.bits) && graph.allows(step, &next.bits) {
                    graph.apply(&mut next, index);
                    log.push(index);
                }
            }
            if detours && next == state {
                let mut exits = options.choices.iter();
                next = exits
                    .find_map(|&exit| self.detour(&options, &state, exit, log))
                    .unwrap_or(next);
            }
            if next.bits == state.bits {
                let first_room = options.region[0];
                return (state, first_room);
            }
            state = State { at: state.at, ..next };
        }
    }

    /// The state after taking the move `exit` and what is free beyond it, if that leads back.
    fn detour(
        &mut self,
        options: &Options,
        state: &State,
        exit: usize,
        log: &mut Vec<usize>,
    ) -> Option<State> {
        let step = &self.graph.steps[exit];
        let is_plain = step.walk(&state.bits).is_some() && step.is_permanent();
        if !is_plain || !options.is_close_to(step.at) || !self.spend() {
            return None;
        }
        let mut beyond = state.clone();
        let mut taken = vec![exit];
        self.graph.apply(&mut beyond, exit);
        let (beyond, _) = self.settle(beyond, false, &mut taken);
        Options::new(self.graph, &beyond).is_close_to(state.at).then(|| {
            log.append(&mut taken);
            beyond
        })
    }

    /// Counts one state as examined, unless the budget is spent.
    fn spend(&mut self) -> bool {
        self.budget.checked_sub(1).map(|left| self.budget = left).is_some()
    }
}
