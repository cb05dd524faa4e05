//! Rewrites steps so that each needs plain bits and tests variables, with no `or`. Counters that
//! only go up become bits too.

use std::collections::{BTreeMap, BTreeSet};

use super::bits::{Bit, Literal, wanting};
use super::model::{Model, Step};
use super::variables::{Formula, Tally, Var};
use crate::content::Problems;

/// The most steps that one may turn into.
const COPY_LIMIT: usize = 4096;

/// Makes a real bit of each `or` of real bits, which whatever sets one of those sets too.
pub fn merge_choices(model: &mut Model, formulas: &mut BTreeMap<Bit, Formula>) {
    let is_plain = |&(bit, wanted): &Literal| wanted && !formulas.contains_key(&bit);
    let choices = formulas.iter().filter_map(|(&bit, formula)| match formula {
        Formula::Any(all) if all.len() > 1 && all.iter().all(is_plain) => Some((bit, all.clone())),
        _ => None,
    });
    for (merged, all) in choices.collect::<Vec<_>>() {
        formulas.remove(&merged);
        model.merged.push(merged);
        for bits in model.steps.iter_mut().map(|step| &mut step.gives).chain([&mut model.had]) {
            if all.iter().any(|literal| bits.contains(&literal.0)) {
                bits.push(merged);
            }
        }
    }
}

/// Takes the bits of `formulas` out of every step.
pub fn lower(model: &mut Model, formulas: &BTreeMap<Bit, Formula>, problems: &mut Problems) {
    if !formulas.is_empty() {
        for step in std::mem::take(&mut model.steps) {
            let caption = &model.captions[step.caption];
            let Some(copies) = without_formulas(step, formulas) else {
                let cause = format!("undecided: to {} has over {COPY_LIMIT} cases", caption.text);
                problems.push(caption.source.problem(cause).remedy("use `or` less often there"));
                continue;
            };
            model.steps.extend(copies);
        }
    }
    for var in 0..model.variables.len() {
        if let Some(sources) = tally_sources(model, var) {
            make_tally(model, var, sources);
        }
    }
}

/// A copy of `step` for each way in which its needs can hold.
fn without_formulas(step: Step, formulas: &BTreeMap<Bit, Formula>) -> Option<Vec<Step>> {
    let mut copies = Vec::new();
    let mut waiting = vec![step];
    let mut count = 1;
    while let Some(mut step) = waiting.pop() {
        let Some(index) = step.needs.iter().position(|it| formulas.contains_key(&it.0)) else {
            step.needs.sort_unstable();
            step.needs.dedup();
            let is_possible = step.needs.windows(2).all(|pair| pair[0].0 != pair[1].0);
            copies.extend(is_possible.then_some(step));
            continue;
        };
        let (bit, wanted) = step.needs.remove(index);
        match &formulas[&bit] {
            Formula::Test(var, set) => {
                let earlier = step.tests.iter().position(|test| test.0 == *var);
                let earlier = earlier.map_or(vec![true; set.len()], |it| step.tests.remove(it).1);
                let both: Vec<_> =
                    set.iter().zip(earlier).map(|(&a, b)| a == wanted && b).collect();
                if both.contains(&true) {
                    step.tests.push((*var, both));
                    waiting.push(step);
                }
            }
            Formula::Any(literals) if wanted => {
                count += literals.len();
                (count <= COPY_LIMIT).then_some(())?;
                for &literal in literals.iter().rev() {
                    let mut copy = step.clone();
                    copy.needs.push(literal);
                    waiting.push(copy);
                }
            }
            Formula::Any(literals) => {
                step.needs.extend(literals.iter().map(|&(bit, wanted)| (bit, !wanted)));
                waiting.push(step);
            }
        }
    }
    Some(copies)
}

/// If `var` is only ever added to, and each addition sets a bit that stops it from happening again:
/// those bits, each with what it adds.
fn tally_sources(model: &Model, var: Var) -> Option<Vec<(Bit, usize)>> {
    let source = |step: &Step| {
        let results = &step.updates.iter().find(|update| update.var == var)?.results;
        let amount = usize::from(results[0]);
        let mut pairs = results.iter().enumerate();
        let adds =
            pairs.all(|(old, &new)| usize::from(new) == (old + amount).min(results.len() - 1));
        let receipt = wanting(&step.needs, false).find(|bit| step.gives.contains(bit))?;
        (adds && !model.had.contains(&receipt)).then_some((receipt, amount))
    };
    let changers = model.steps.iter().filter(|it| it.updates.iter().any(|it| it.var == var));
    let sources: BTreeSet<_> = changers.map(source).collect::<Option<_>>()?;
    let is_receipt = |&(bit, amount): &(Bit, usize)| {
        let mut givers = model.steps.iter().filter(|step| step.gives.contains(&bit));
        givers.all(|step| source(step) == Some((bit, amount)))
    };
    sources.iter().all(is_receipt).then(|| sources.into_iter().collect())
}

/// Replaces each test of `var` with bits that say how far it has come.
fn make_tally(model: &mut Model, var: Var, sources: Vec<(Bit, usize)>) {
    let start = usize::from(model.variables[var].start);
    let mut thresholds = BTreeMap::new();
    let mut reaches = |value: usize| {
        *thresholds.entry(value - start).or_insert_with(|| {
            model.size += 1;
            model.size - 1
        })
    };
    for mut step in std::mem::take(&mut model.steps) {
        step.updates.retain(|update| update.var != var);
        let Some(index) = step.tests.iter().position(|test| test.0 == var) else {
            model.steps.push(step);
            continue;
        };
        let (_, set) = step.tests.remove(index);
        let mut end = start;
        for run in set[start..].chunk_by(|a, b| a == b) {
            let first = end;
            end += run.len();
            if run[0] {
                let mut copy = step.clone();
                copy.needs.extend((first > start).then(|| (reaches(first), true)));
                copy.needs.extend((end < set.len()).then(|| (reaches(end), false)));
                model.steps.push(copy);
            }
        }
    }
    let thresholds = thresholds.into_iter().map(|(sum, bit)| (bit, sum)).collect();
    model.tallies.push(Tally { sources, thresholds });
}
