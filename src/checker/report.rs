//! Runs the searches for one model, and turns what they find into problems.

use std::borrow::Cow;

use super::bits::{Bit, Bits};
use super::dead_end::{self, list};
use super::graph::StepGraph;
use super::model::{Goal, Model, TargetKind};
use super::product::{self, NODE_LIMIT};
use super::search::Search;
use crate::content::Problem;

/// The most states examined in one check.
const STATE_LIMIT: usize = 50_000;
/// The most states times rooms, since a state costs time in proportion to the rooms.
const WORK_LIMIT: usize = 4_000_000;
/// The same for nodes, of which a room with variables has many.
const NODE_WORK_LIMIT: usize = 5 * WORK_LIMIT;

/// How many times the limit all side stories may take. Each plays the story again up to its item.
const SIDE_SEARCHES: usize = 4;

/// Everything that is wrong with `base`.
pub fn find_problems(base: &Model) -> Vec<Problem> {
    let model = match searchable(base, None) {
        Ok(model) => model,
        Err(problem) => return vec![problem],
    };
    let model = &*model;
    let limit =
        STATE_LIMIT.min(WORK_LIMIT / model.zones.len()).min(NODE_WORK_LIMIT / model.nodes.len());
    let graph = StepGraph::new(model, None);
    let mut search = Search::run(&graph, limit, None);
    let obtained = obtainable(base, &search, limit);
    let mut problems = match obtained {
        Ok(obtained) => unreachable(model, &model.rooms_of(&search.rooms), &obtained),
        Err(problem) => vec![problem],
    };
    let is_ever_won = search.nodes.iter().any(|node| node.state.won);
    match &model.goal {
        Goal::Win { needs, names, source } if search.is_complete && !is_ever_won => {
            let named = || needs.iter().zip(names).map(|(&need, name)| (need, name.as_str()));
            let never = named().filter(|&((bit, wanted), _)| wanted && !search.obtained.has(bit));
            let cause = match &never.map(|(_, name)| name).collect::<Vec<_>>()[..] {
                [] => {
                    let all: Vec<_> = named().map(|(_, name)| name).collect();
                    format!("no order of play has {} at once", list(&all, "and"))
                }
                never => format!("no order of play gets {}", list(never, "or")),
            };
            let problem = source.problem(format!("the game cannot be won: {cause}"));
            problems.push(problem.remedy("put that within reach, or change the goal"));
        }
        _ => problems.extend(dead_end::find(&mut search)),
    }
    problems
}

/// `base` with no variable left in a step.
fn searchable(base: &Model, asked: Option<Bit>) -> Result<Cow<'_, Model>, Problem> {
    if base.variables.is_empty() {
        return Ok(Cow::Borrowed(base));
    }
    product::expand(base, asked).map(Cow::Owned).map_err(|place| {
        let place = &base.places[place].caption;
        let cause = format!(
            "undecided: rooms and variables combine in over {NODE_LIMIT} ways, most of them in {}",
            place.text
        );
        place.source.problem(cause).remedy("have the ways there depend on fewer variables")
    })
}

/// The bits that some game can set, unless the limit is reached first. The main search leaves out
/// side stories to keep its states few, so each of their items gets a search of its own.
fn obtainable(base: &Model, search: &Search, limit: usize) -> Result<Bits, Problem> {
    let graph = search.graph;
    let model = search.graph.model;
    let mut obtained = search.obtained.clone();
    let mut budget = SIDE_SEARCHES * limit;
    let givers = model.givers();
    let was_covered = |&index: &usize| {
        let step = &model.steps[index];
        let is_plain = step.needs.iter().all(|&(bit, wanted)| wanted && graph.always_tracks(bit));
        is_plain || step.to.is_some() || !search.rooms.has(step.at)
    };
    if !search.is_complete {
        return Err(undecided(search, limit));
    }
    for bit in model.targets.iter().map(|target| target.bit) {
        if !obtained.has(bit) && !graph.always_tracks(bit) && !givers[bit].iter().all(was_covered) {
            let side_model = searchable(base, Some(bit))?;
            let graph = StepGraph::new(&side_model, Some(bit));
            let side = Search::run(&graph, budget, Some(bit));
            if !side.is_complete && !side.obtained.has(bit) {
                return Err(undecided(search, limit));
            }
            obtained.extend((0..model.size).filter(|&bit| side.obtained.has(bit)));
            budget = side.budget;
        }
    }
    Ok(obtained)
}

/// Names only the outermost of what is out of reach: a place, else a room, else a thing in it.
fn unreachable(model: &Model, rooms: &Bits, obtained: &Bits) -> Vec<Problem> {
    let mut entered = Bits::new(model.places.len());
    let numbered = || model.rooms();
    entered.extend(numbered().filter(|room| rooms.has(room.0)).map(|room| room.1.place));
    let places = model.places.iter().enumerate().filter(|place| !entered.has(place.0));
    let places = places.map(|(_, place)| {
        ("the place ", &place.caption, "add a portal to it, or see to the one that it has")
    });
    let lost = numbered().filter(|(index, room)| !rooms.has(*index) && entered.has(room.place));
    let lost = lost.map(|(_, room)| {
        ("the room ", &room.caption, "look at the doors on the way, and at the keys for them")
    });
    let targets = model.targets.iter().filter(|it| rooms.has(it.at) && !obtained.has(it.bit));
    let targets = targets.map(|target| {
        let verb = if target.kind == TargetKind::Boss { "beaten" } else { "reached" };
        let remedy = target.remedy.as_deref();
        let cause = format!("{} cannot be {verb}", target.caption.text);
        let problem = target.caption.source.problem(cause);
        problem
            .remedy(remedy.unwrap_or("see that what it needs, or what opens it, can be had first"))
    });
    let problems = places.chain(lost).map(|(kind, caption, remedy)| {
        caption.source.problem(format!("{kind}{} cannot be reached", caption.text)).remedy(remedy)
    });
    problems.chain(targets).collect()
}

/// Blames the place in which the most decisions were made.
fn undecided(search: &Search, limit: usize) -> Problem {
    let model = search.graph.model;
    let mut decisions = vec![0_usize; model.places.len()];
    for &(step, _) in search.nodes.iter().flat_map(|node| &node.onward) {
        decisions[model.place_at(model.steps[step].at)] += 1;
    }
    let busiest = (0..decisions.len()).max_by_key(|&place| decisions[place]).unwrap_or_default();
    let place = &model.places[busiest].caption;
    let cause = format!("undecided after {limit} states, most of them in {}", place.text);
    let remedy = "have fewer locks and one-way doors within reach at a time, or split the place";
    place.source.problem(cause).remedy(remedy)
}
