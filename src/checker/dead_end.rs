//! Finds the decisions after which the goal is lost, and describes the route to each.

use std::collections::{BTreeSet, VecDeque};

use super::model::{Model, Step};
use super::reduction::Options;
use super::search::Search;
use crate::content::Problem;

/// One mistake usually shows as several dead ends, so the rest would add little.
const MAX_REPORTED: usize = 3;
const MAX_STEPS_SHOWN: usize = 24;
const MAX_NAMED: usize = 4;

/// The shortest way to each of the first few decisions that lose the goal.
pub fn find(search: &mut Search) -> Vec<Problem> {
    let winnable = winnable(search);
    let mut routes = Vec::new();
    let mut blamed = BTreeSet::new();
    // For each node, the node and step that it is first reached by.
    let mut came_by = vec![None; search.nodes.len()];
    let mut waiting = VecDeque::from([0]);
    while let Some(node) = waiting.pop_front() {
        for &(step, next) in &search.nodes[node].onward {
            let Some(next) = next else { continue };
            // If the goal is lost from the start, blame the first decision that loses part of it.
            let is_fatal = !winnable[next] && (winnable[0] || is_certainly_lost(search, next));
            if is_fatal && blamed.insert(search.graph.steps[step].caption) {
                let mut route: Vec<_> =
                    std::iter::successors(Some((node, step)), |&(node, _)| came_by[node]).collect();
                route.reverse();
                routes.push((route, next));
            } else if !is_fatal && came_by[next].is_none() {
                came_by[next] = Some((node, step));
                waiting.push_back(next);
            }
        }
    }
    routes.truncate(MAX_REPORTED);
    routes.iter().map(|(route, end)| describe(search, route, *end)).collect()
}

fn is_certainly_lost(search: &Search, node: usize) -> bool {
    !search.missing(&search.nodes[node].state).is_empty()
}

/// For each node, whether some game from it reaches the goal, or was not followed to its end.
fn winnable(search: &Search) -> Vec<bool> {
    let mut sources = vec![Vec::new(); search.nodes.len()];
    let mut waiting = Vec::new();
    for (index, node) in search.nodes.iter().enumerate() {
        node.onward.iter().filter_map(|way| way.1).for_each(|next| sources[next].push(index));
        let is_open = node.onward.iter().any(|way| way.1.is_none());
        // The goal of reaching everything grows as the search finds more, so `is_lost` may be
        // stale.
        if (is_open || node.onward.is_empty()) && search.missing(&node.state).is_empty() {
            waiting.push(index);
        }
    }
    let mut winnable = vec![false; search.nodes.len()];
    while let Some(index) = waiting.pop() {
        if !std::mem::replace(&mut winnable[index], true) {
            waiting.extend(&sources[index]);
        }
    }
    winnable
}

/// Describes the decisions of `route`, which lead to `end`. Each is a node and the step taken
/// there.
fn describe(search: &mut Search, route: &[(usize, usize)], mut end: usize) -> Problem {
    let graph = search.graph;
    let model = search.graph.model;
    let (last_node, fatal) = route[route.len() - 1];
    let place = |index: usize| model.place_at(model.steps[index].at);
    let mut state = graph.start();
    let mut listed = Vec::new();
    for &(node, step) in route {
        // List every step in the place of the dead end, and elsewhere only decisions that may
        // matter.
        let mut free = Vec::new();
        search.budget = usize::MAX;
        search.settle(state, true, &mut free);
        listed.extend(free.into_iter().filter(|&index| place(index) == place(fatal)));
        let decision = &graph.steps[step];
        let has_spare_keys = decision.spends_key
            && model.place_of(decision).has_keys_to_spare(&search.nodes[last_node].state.bits);
        if place(step) == place(fatal) || search.nodes[node].onward.len() > 1 && !has_spare_keys {
            listed.push(step);
        }
        state = search.nodes[node].state.clone();
        graph.apply(&mut state, step);
    }
    let skipped = listed.len().saturating_sub(MAX_STEPS_SHOWN);
    let mut order: Vec<_> = listed[skipped..].iter().map(|&index| text(model, index)).collect();
    let earlier = format!("after {skipped} earlier steps");
    order.splice(..0, (skipped > 0).then_some(earlier.as_str()));

    while !is_certainly_lost(search, end) {
        end = search.nodes[end].onward[0].1.expect("an unwinnable node is lost or leads to a loss");
    }
    let before = &search.nodes[last_node].state;
    let after = &search.nodes[end].state;
    let best_case = graph.best_case(after);
    let is_left_behind = |&index: &usize| {
        let step = &graph.steps[index];
        step.to.is_none() && !step.spends_key && !best_case.bits.has_all(&step.gives)
    };
    let choices = Options::new(graph, before).choices.into_iter();
    let mut named = BTreeSet::new();
    let undone = choices.filter(is_left_behind).map(|index| text(model, index));
    let undone: Vec<_> = undone.filter(|text| !model.has_copies() || named.insert(*text)).collect();
    let undone = match undone.is_empty() {
        true => String::new(),
        false => format!(", without stopping to {}", list(&undone, "or")),
    };
    let lost = list(&search.missing(after), "and");
    let step = &model.steps[fatal];
    let setting = setting(model, step);
    let order = order.join(", then ");
    let cause = format!("dead end: {order}{setting}{undone}. That loses {lost} for good");
    let stays = |to: usize| to != step.at && model.nodes[to].zone == model.nodes[step.at].zone;
    model.captions[step.caption].source.problem(cause).remedy(match step {
        _ if step.spends_key => "add a key, or keep this door out of reach until one is spare",
        _ if step.to.is_some_and(stays) => {
            "add a way to undo this, or make it need what it shuts off"
        }
        _ if step.to.is_some_and(|to| {
            graph.from[to].iter().all(|&it| {
                !graph.allows(&graph.steps[it], &before.bits) || graph.steps[it].to.is_none()
            })
        }) =>
        {
            "a hero is shut in there, so open a way out, or make this way need what does"
        }
        _ if step.to.is_some() => "add a way back, or make this way need what is wanted beyond it",
        _ => "keep what this shuts off available, or make this need it first",
    })
}

/// How the variables of its place stand as `step` is taken: those that it changes, and any others
/// that have been changed. Levers that can be thrown back are no decisions, so the order does not
/// list them.
fn setting(model: &Model, step: &Step) -> String {
    let values = &model.nodes[step.at].values;
    let after = &model.nodes[step.to.unwrap_or(step.at)].values;
    let all = model.place_of(step).variables.iter();
    let (changed, others): (Vec<_>, Vec<_>) = all.partition(|&&var| values[var] != after[var]);
    let is_told = |&&var: &&usize| changed.is_empty() || values[var] != model.variables[var].start;
    let variables = changed.iter().copied().chain(others.into_iter().filter(is_told));
    let texts = variables.map(|&var| &*model.variables[var].texts[usize::from(values[var])]);
    let texts: Vec<_> = texts.filter(|text| !text.is_empty()).collect();
    if texts.is_empty() { String::new() } else { format!(" while {}", texts.join(" and ")) }
}

fn text(model: &Model, step: usize) -> &str {
    &model.captions[model.steps[step].caption].text
}

/// Joins the first few `names` as in "a, b and c".
pub fn list(names: &[&str], conjunction: &str) -> String {
    match names {
        [] | [_] => names.concat(),
        [first @ .., last] if names.len() <= MAX_NAMED => {
            format!("{} {conjunction} {last}", first.join(", "))
        }
        _ => {
            let (named, rest) = names.split_at(MAX_NAMED - 1);
            format!("{} {conjunction} {} more", named.join(", "), rest.len())
        }
    }
}
