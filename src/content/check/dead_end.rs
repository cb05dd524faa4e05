//! Finds the decisions after which the goal is lost, and tells how a player comes to them.

use std::collections::{BTreeSet, VecDeque};

use super::model::Model;
use super::search::Search;
use super::survey::Survey;
use crate::content::Problem;

/// One mistake usually shows as several dead ends, so the rest would add little.
const MOST_REPORTED: usize = 3;
const MOST_STEPS_SHOWN: usize = 24;
const MOST_NAMED: usize = 4;

/// The shortest way to each of the first few decisions that lose the goal.
pub fn find(search: &mut Search) -> Vec<Problem> {
    let hopeful = hopeful(search);
    let (mut routes, mut blamed) = (Vec::new(), BTreeSet::new());
    // For each stop, the stop and step that it is first reached by.
    let mut came_by = vec![None; search.stops.len()];
    let mut waiting = VecDeque::from([0]);
    while let Some(stop) = waiting.pop_front() {
        for &(step, next) in &search.stops[stop].onward {
            let Some(next) = next else { continue };
            // Where no order gets everything, the blame is on whatever first loses something.
            let is_fatal = !hopeful[next] && (hopeful[0] || is_plainly_lost(search, next));
            if is_fatal && blamed.insert(search.puzzle.steps[step].caption) {
                let mut route: Vec<_> =
                    std::iter::successors(Some((stop, step)), |&(stop, _)| came_by[stop]).collect();
                route.reverse();
                routes.push((route, next));
            } else if !is_fatal && came_by[next].is_none() {
                came_by[next] = Some((stop, step));
                waiting.push_back(next);
            }
        }
    }
    routes.truncate(MOST_REPORTED);
    routes.iter().map(|(route, end)| describe(search, route, *end)).collect()
}

fn is_plainly_lost(search: &Search, stop: usize) -> bool {
    !search.missing(&search.stops[stop].state).is_empty()
}

/// For each stop, whether some game from it reaches the goal, or was not followed to its end.
fn hopeful(search: &Search) -> Vec<bool> {
    let mut sources = vec![Vec::new(); search.stops.len()];
    let mut waiting = Vec::new();
    for (index, stop) in search.stops.iter().enumerate() {
        stop.onward.iter().filter_map(|way| way.1).for_each(|next| sources[next].push(index));
        let is_open = stop.onward.iter().any(|way| way.1.is_none());
        // What counts as everything has grown since the stop was made, so ask again.
        if (is_open || stop.onward.is_empty()) && search.missing(&stop.state).is_empty() {
            waiting.push(index);
        }
    }
    let mut hopeful = vec![false; search.stops.len()];
    while let Some(index) = waiting.pop() {
        if !std::mem::replace(&mut hopeful[index], true) {
            waiting.extend(&sources[index]);
        }
    }
    hopeful
}

/// Tells the decisions of `route`, each with the stop that it is made at, which lead to `end`.
fn describe(search: &mut Search, route: &[(usize, usize)], mut end: usize) -> Problem {
    let (puzzle, model) = (search.puzzle, search.puzzle.model);
    let (last_stop, fatal) = route[route.len() - 1];
    let place = |index: usize| model.rooms[model.steps[index].at].place;
    let (mut state, mut told) = (puzzle.start(), Vec::new());
    for &(stop, step) in route {
        // Everything in the place at fault is told, and elsewhere only decisions that may matter.
        let mut free = Vec::new();
        search.budget = usize::MAX;
        search.settle(state, true, &mut free);
        told.extend(free.into_iter().filter(|&index| place(index) == place(fatal)));
        let decision = &puzzle.steps[step];
        let is_paid_off = decision.spends_key
            && model.place_of(decision).has_keys_to_spare(&search.stops[last_stop].state.bits);
        if place(step) == place(fatal) || search.stops[stop].onward.len() > 1 && !is_paid_off {
            told.push(step);
        }
        state = search.stops[stop].state.clone();
        puzzle.apply(&mut state, step);
    }
    let skipped = told.len().saturating_sub(MOST_STEPS_SHOWN);
    let mut order: Vec<_> = told[skipped..].iter().map(|&index| text(model, index)).collect();
    let earlier = format!("after {skipped} earlier steps");
    order.splice(..0, (skipped > 0).then_some(earlier.as_str()));

    while !is_plainly_lost(search, end) {
        end =
            search.stops[end].onward[0].1.expect("a stop without hope is lost or leads to a loss");
    }
    let (before, after) = (&search.stops[last_stop].state, &search.stops[end].state);
    let prospects = puzzle.prospects(after);
    let is_left_behind = |&index: &usize| {
        let step = &puzzle.steps[index];
        step.to.is_none() && !step.spends_key && !prospects.bits.has_all(&step.gives)
    };
    let choices = Survey::new(puzzle, before).choices.into_iter();
    let undone: Vec<_> = choices.filter(is_left_behind).map(|index| text(model, index)).collect();
    let undone = match undone.is_empty() {
        true => String::new(),
        false => format!(", without stopping to {}", list(&undone, "or")),
    };
    let lost = list(&search.missing(after), "and");
    let cause = format!("dead end: {}{undone}. That loses {lost} for good", order.join(", then "));
    let step = &model.steps[fatal];
    model.captions[step.caption].source.problem(cause).remedy(match step {
        _ if step.spends_key => "add a key, or keep this door out of reach until one is spare",
        _ if step.to.is_some() => "add a way back, or make this way need what is wanted beyond it",
        _ => "keep what this shuts off available, or make this need it first",
    })
}

fn text(model: &Model, step: usize) -> &str {
    &model.captions[model.steps[step].caption].text
}

/// Joins the first few `names` as in "a, b and c".
pub fn list(names: &[&str], conjunction: &str) -> String {
    match names {
        [] | [_] => names.concat(),
        [first @ .., last] if names.len() <= MOST_NAMED => {
            format!("{} {conjunction} {last}", first.join(", "))
        }
        _ => {
            let (named, rest) = names.split_at(MOST_NAMED - 1);
            format!("{} {conjunction} {} more", named.join(", "), rest.len())
        }
    }
}
