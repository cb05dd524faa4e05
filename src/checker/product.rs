//! Makes variables part of where the hero is: a node is a room with a value for each.
//!
//! Throwing a lever is then a move, like going through a door. One that can be thrown back adds
//! nodes to a region but no states to the search, and one that cannot is a one-way door.

use std::collections::HashMap;

use super::bits::{Bit, Bits};
use super::graph;
use super::machines::Machines;
use super::model::{Model, Node, Step};

/// The most nodes in one model.
pub const NODE_LIMIT: usize = 30_000;

/// `base` with the variables that moves, the goal and `asked` depend on taken into its nodes. If
/// there are too many, gives the place with the most.
pub fn expand(base: &Model, asked: Option<Bit>) -> Result<Model, usize> {
    let tracked = graph::tracked(base, asked);
    // No step gives this, so a step that needs it is left to a search of its own.
    let unknown = base.size;
    let steps: Vec<_> = base.steps.iter().map(|it| narrowed(base, it, &tracked, unknown)).collect();
    let mut from = vec![Vec::new(); base.zones.len()];
    steps.iter().for_each(|step| from[step.at].push(step));
    let mut machines = Machines::new(base, &from, &tracked);

    let values = base.variables.iter().map(|variable| variable.start).collect();
    let start = Node { zone: base.start, values };
    let mut numbers = HashMap::from([(start.clone(), 0)]);
    let mut nodes = vec![start];
    let mut copies = Vec::new();
    let mut at = 0;
    while let Some(node) = nodes.get(at).cloned() {
        if nodes.len() > NODE_LIMIT {
            let count = |&place: &usize| {
                nodes.iter().filter(|node| base.zones[node.zone].place == place).count()
            };
            return Err((0..base.places.len()).max_by_key(count).unwrap_or_default());
        }
        for &step in from[node.zone].iter().filter(|step| step.accepts(&node.values)) {
            let mut next = node.after(step);
            if base.zones[next.zone].place != base.zones[node.zone].place {
                machines.normalise(&mut next);
            }
            let to = (step.to.is_some() || next != node).then(|| {
                *numbers.entry(next.clone()).or_insert_with(|| {
                    nodes.push(next);
                    nodes.len() - 1
                })
            });
            copies.push(Step { at, to, tests: Vec::new(), updates: Vec::new(), ..step.clone() });
        }
        at += 1;
    }
    let mut model = Model { nodes, steps: copies, start: 0, size: base.size + 1, ..base.clone() };
    for step in &steps {
        model.places[base.zones[step.at].place].variables.extend(step.variables());
        model.conditional.extend(step.gives.iter().filter(|_| !step.tests.is_empty()));
    }
    Ok(model)
}

/// `step` without the variables that do not bear on the question.
fn narrowed(base: &Model, step: &Step, tracked: &Bits, unknown: Bit) -> Step {
    let mut step = step.clone();
    step.updates.retain(|update| tracked.has(base.size + update.var));
    let bears_on_it = step.to.is_some()
        || !step.updates.is_empty()
        || step.gives.iter().any(|&bit| tracked.has(bit));
    if !bears_on_it && !step.tests.is_empty() {
        step.tests.clear();
        step.needs.push((unknown, true));
    }
    step
}

impl Node {
    /// Where `step` leads from here.
    pub fn after(&self, step: &Step) -> Self {
        let mut values = self.values.clone();
        for update in &step.updates {
            values[update.var] = update.results[usize::from(values[update.var])];
        }
        Self { zone: step.to.unwrap_or(self.zone), values }
    }
}
