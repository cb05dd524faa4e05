//! Partial-order reduction: finds the steps that are possible in one state, and which of them must
//! be tried in more than one order.
//!
//! A step is free, and is taken at once, if it disables nothing and no trap is worse without it.
//! The second condition catches the commonest dead end: going through a one-way door without the
//! key.

use std::collections::BTreeMap;

use super::bits::{Bit, Bits, wanting};
use super::graph::{State, StepGraph};
use super::model::{Goal, RoomNumber, Step};

pub struct Options<'a> {
    graph: &'a StepGraph<'a>,
    state: &'a State,
    /// The rooms that the hero can walk to and back from, now.
    pub region: Vec<RoomNumber>,
    /// The rooms that lead here, whatever happens later.
    leads_here: Bits,
    /// The rooms that here leads to, whatever happens later.
    reachable: Bits,
    /// The indices of the possible steps in the region.
    pub possible: Vec<usize>,
    /// Those of them that set a bit or leave the region.
    pub choices: Vec<usize>,
}

impl<'a> Options<'a> {
    pub fn new(graph: &'a StepGraph, state: &'a State) -> Self {
        let bits = &state.bits;
        let (region, returning) = graph.region(state.at, bits);
        let offered = region.iter().flat_map(|&room| &graph.from[room]).copied();
        let possible: Vec<_> = offered.filter(|&it| graph.allows(&graph.steps[it], bits)).collect();
        let is_choice = |&index: &usize| {
            let step = &graph.steps[index];
            !bits.has_all(&step.gives) && !graph.is_idle(step, bits)
                || step.to.is_some_and(|to| !returning.has(to))
        };
        let choices = possible.iter().copied().filter(is_choice).collect();
        let permanently = |_, step: &Step| step.walk(bits).filter(|_| step.is_permanent());
        let (_, reachable) = graph.flood(&graph.exits, [state.at], permanently);
        let (_, leads_here) = graph
            .flood(&graph.into, [state.at], |it, step| permanently(it, step).and(Some(step.at)));
        Self { graph, state, region, leads_here, reachable, possible, choices }
    }

    /// Whether the hero can get from `room` to here and back, whatever happens later.
    pub fn is_close_to(&self, room: RoomNumber) -> bool {
        self.leads_here.has(room) && self.reachable.has(room)
    }

    /// The choices whose order makes no difference.
    pub fn free(&self) -> Vec<usize> {
        let graph = self.graph;
        let bits = &self.state.bits;
        let stays = |&index: &usize| {
            let step = &graph.steps[index];
            let costs = self.key_pool(step).is_some_and(|place| {
                !graph.has_enough_keys.has(place)
                    && !graph.model.places[place].has_keys_to_spare(bits)
            });
            self.can_wait(step) && step.is_permanent() && !costs
        };
        let mut free: Vec<_> = self.choices.iter().copied().filter(stays).collect();
        if !free.is_empty() {
            let order_sensitive = self.order_sensitive(|_| true, &self.leads_here);
            free = self.distinct(&free);
            free.retain(|&index| {
                let step = &graph.steps[index];
                self.is_clear_of(&order_sensitive, step) || self.is_clear_by_copies(step)
            });
        }
        free
    }

    /// Whether `step` helps in no trap, where a node that leads to some copy of it is no trap. A
    /// lever that cannot be thrown back would otherwise make one of the whole world.
    fn is_clear_by_copies(&self, step: &Step) -> bool {
        let graph = self.graph;
        let alike = graph.by_caption[step.caption].iter().map(|&index| &graph.steps[index]);
        let copies = alike.filter(|it| it.is_copy_of(step)).map(|it| it.at);
        if copies.clone().all(|at| self.leads_here.has(at)) {
            return false;
        }
        let back =
            |_, it: &Step| it.walk(&self.state.bits).filter(|_| it.is_permanent()).and(Some(it.at));
        let (_, safe) = graph.flood(&graph.into, copies, back);
        self.is_clear_of(&self.order_sensitive(|_| true, &safe), step)
    }

    /// `choices` without those that are sure to come to the same as an earlier one.
    pub fn distinct(&self, choices: &[usize]) -> Vec<usize> {
        let steps = &self.graph.steps;
        let is_same = |one: usize, other: usize| match steps[one].to {
            Some(_) => {
                let [one, other] =
                    [one, other].map(|it| (steps[it].at, steps[it].to, &steps[it].gives));
                one == other
            }
            None => self.are_twins(one, other),
        };
        let mut kept = Vec::new();
        for &index in choices {
            if !kept.iter().any(|&it| is_same(it, index)) {
                kept.push(index);
            }
        }
        kept
    }

    fn are_twins(&self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|index| &self.graph.steps[index]);
        one.is_copy_of(other) && self.can_wait(one) && self.can_wait(other)
    }

    /// Sets of choices that may compete only among themselves: the locks of each place, each other
    /// step with its copies, and failing those, all the steps of each place.
    pub fn rivals(&self) -> Vec<Vec<usize>> {
        let key_pool = |index: usize| self.key_pool(&self.graph.steps[index]);
        let mut choices = self.choices.clone();
        let copied =
            |index: usize| self.graph.model.has_copies().then_some(self.graph.steps[index].caption);
        choices.sort_by_key(|&index| (key_pool(index), copied(index)));
        let together = |&a: &usize, &b: &usize| {
            key_pool(a).is_some() && key_pool(a) == key_pool(b) || self.are_twins(a, b)
        };
        let can_wait = |set: &&[usize]| set.iter().all(|&it| self.can_wait(&self.graph.steps[it]));
        let mut sets: Vec<_> =
            choices.chunk_by(together).filter(can_wait).map(<[usize]>::to_vec).collect();
        let mut places = BTreeMap::<_, Vec<_>>::new();
        for &index in sets.iter().flatten() {
            places
                .entry(self.graph.model.place_at(self.graph.steps[index].at))
                .or_default()
                .push(index);
        }
        let wider: Vec<_> = places.into_values().filter(|set| !sets.contains(set)).collect();
        sets.extend(wider);
        sets
    }

    /// Whether only the orders that begin with one of `rivals` need trying, because no other step
    /// interferes with them. This keeps the states of independent places from multiplying.
    pub fn can_go_first(&self, rivals: &[usize]) -> bool {
        let graph = self.graph;
        let bits = &self.state.bits;
        let usable = |index, step: &Step| !rivals.contains(&index) && step.is_live(bits);
        let others = graph.reach(self.state.at, bits.clone(), None, usable);
        let key_pool = rivals.iter().find_map(|&index| self.key_pool(&graph.steps[index]));
        let competes = |(index, step)| others.steps.has(index) && self.key_pool(step) == key_pool;
        if key_pool.is_some() && graph.steps.iter().enumerate().any(competes) {
            return false;
        }
        let order_sensitive =
            self.order_sensitive(|index| others.steps.has(index), &self.leads_here);
        rivals.iter().map(|&index| &graph.steps[index]).all(|step| {
            let may_lapse = wanting(&step.needs, false).any(|bit| others.bits.has(bit));
            !may_lapse && self.is_clear_of(&order_sensitive, step)
        })
    }

    /// The place whose key `step` spends, if it spends one.
    fn key_pool(&self, step: &Step) -> Option<usize> {
        step.spends_key.then_some(self.graph.model.place_at(step.at))
    }

    /// Whether the hero can go and take `step`, and come back, now or later.
    fn can_wait(&self, step: &Step) -> bool {
        step.to.is_none() && self.is_close_to(step.at)
    }

    fn is_clear_of(&self, order_sensitive: &Bits, step: &Step) -> bool {
        step.gives.iter().all(|&bit| self.state.bits.has(bit) || !order_sensitive.has(bit))
    }

    /// The bits whose order matters, among the steps that are `in_play`: those that disable a step,
    /// and those that a trapped hero would need. A trap is any node that is not `safe`.
    fn order_sensitive(&self, in_play: impl Fn(usize) -> bool, safe: &Bits) -> Bits {
        let graph = self.graph;
        let model = self.graph.model;
        let bits = &self.state.bits;
        let is_live = |index: usize| {
            let step = &graph.steps[index];
            in_play(index) && step.is_live(bits) && !graph.is_idle(step, bits)
        };
        let mut order_sensitive = Bits::new(model.size);
        for &index in graph.lapsing.iter().filter(|&&index| is_live(index)) {
            order_sensitive.extend(wanting(&graph.steps[index].needs, false));
        }

        let away = |index, step: &Step| step.to.filter(|&to| !safe.has(to) && is_live(index));
        let landings = graph.one_way.iter().filter_map(|&it| away(it, &graph.steps[it]));
        let (traps, _) = graph.flood(&graph.exits, landings, away);
        let mut key_pools = Bits::new(model.places.len());
        let steps = traps.iter().flat_map(|&room| &graph.useful[room]).map(|&it| &graph.steps[it]);
        for step in steps.filter(|step| step.is_live(bits)) {
            let may_lack = |&bit: &Bit| !graph.landmarks.comes_before(bit, step.at);
            order_sensitive.extend(wanting(&step.needs, true).filter(may_lack));
            // The far side of a lock that was the only way in takes no key.
            let pool = self.key_pool(step).filter(|_| step.gives.iter().any(may_lack));
            if pool.is_some_and(|place| key_pools.add(place)) {
                let place = model.place_of(step);
                order_sensitive.extend(place.keys.iter().chain(&place.locks).copied());
            }
        }
        if !traps.is_empty() || wanting(model.winning(), false).next().is_some() {
            order_sensitive.extend(model.winning().iter().map(|literal| literal.0));
        }
        // A trap that loses an item loses its room too, unless the item depends on a variable.
        if !traps.is_empty() && matches!(model.goal, Goal::Everything) {
            order_sensitive.extend(model.conditional.iter().copied());
        }
        for tally in &model.tallies {
            if tally.thresholds.iter().any(|&(bit, _)| order_sensitive.has(bit) && !bits.has(bit)) {
                order_sensitive.extend(tally.sources.iter().map(|source| source.0));
            }
        }
        order_sensitive
    }
}
