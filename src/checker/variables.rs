//! State that can go back: a pack's variables, and the flags that something clears.
//!
//! While a model is built, a test of a variable or a choice of literals stands in a step's `needs`
//! as one bit, whose [`Formula`] says what it means. `lowering` then takes those bits out.

use super::bits::{Bit, Bits, Literal};
use super::builder::{Builder, Meaning};
use super::model::Step;
use crate::content::{Change, Fact, Subject, Term};

/// An index into [`super::model::Model::variables`].
pub type Var = usize;

/// For each value of a variable, whether it is in the set.
pub type ValueSet = Vec<bool>;

#[derive(Clone, Debug)]
pub struct VariableInfo {
    /// What messages say of each value. A variable of the checker's own has empty texts.
    pub texts: Vec<String>,
    pub start: u8,
}

/// What a step does to a variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Update {
    pub var: Var,
    /// The new value for each old one.
    pub results: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Formula {
    Test(Var, ValueSet),
    Any(Vec<Literal>),
}

/// A counter that only goes up, by steps that happen once each. Its value follows from their bits,
/// so their order does not matter.
#[derive(Clone, Debug)]
pub struct Tally {
    /// Each bit, with what it adds.
    pub sources: Vec<(Bit, usize)>,
    /// Each bit, with the sum from which it is set.
    pub thresholds: Vec<(Bit, usize)>,
}

impl Tally {
    /// Sets each threshold that `bits` have reached.
    pub fn update(&self, bits: &mut Bits) {
        let sum: usize = self.sources.iter().filter(|it| bits.has(it.0)).map(|it| it.1).sum();
        bits.extend(self.thresholds.iter().filter(|it| sum >= it.1).map(|it| it.0));
    }
}

impl Step {
    /// Has it do `update` after what it does already.
    pub fn then(&mut self, mut update: Update) {
        if let Some(index) = self.updates.iter().position(|it| it.var == update.var) {
            let earlier = self.updates.remove(index).results;
            update.results = earlier.iter().map(|&it| update.results[usize::from(it)]).collect();
        }
        if update.results.iter().enumerate().any(|(old, &new)| old != usize::from(new)) {
            let index = self.updates.partition_point(|it| it.var < update.var);
            self.updates.insert(index, update);
        }
    }

    /// Whether `values` pass its tests.
    pub fn accepts(&self, values: &[u8]) -> bool {
        self.tests.iter().all(|(var, set)| set[usize::from(values[*var])])
    }

    /// The variables that it tests or changes.
    pub fn variables(&self) -> impl Iterator<Item = Var> {
        self.tests.iter().map(|test| test.0).chain(self.updates.iter().map(|update| update.var))
    }
}

impl Builder<'_> {
    pub fn literal(&mut self, (fact, wanted): Term) -> Literal {
        let (subject, range) = match fact {
            Fact::Within { variable, least, most } => (Subject::Variable(variable), least..=most),
            Fact::Flag(flag) if self.is_traced(flag) => {
                let (bit, value) = self.beam_literal(flag);
                return (bit, value == wanted);
            }
            Fact::Flag(flag) if self.pack.flags[flag].can_be_cleared => {
                (Subject::Flag(flag), 1..=1)
            }
            _ => return (self.bit(Meaning::Fact(fact)), wanted),
        };
        let var = self.var(subject);
        let set = self.values(var).map(|value| range.contains(&value)).collect();
        (self.formula(Formula::Test(var, set)), wanted)
    }

    /// A literal that holds when one of `literals` does.
    pub fn any(&mut self, literals: Vec<Literal>) -> Literal {
        match literals[..] {
            [only] => only,
            _ => (self.formula(Formula::Any(literals)), true),
        }
    }

    /// A literal that holds when all of `literals` do.
    pub fn all(&mut self, literals: Vec<Literal>) -> Literal {
        let (bit, wanted) =
            self.any(literals.into_iter().map(|(bit, wanted)| (bit, !wanted)).collect());
        (bit, !wanted)
    }

    /// The bit that stands for `formula`.
    pub fn formula(&mut self, formula: Formula) -> Bit {
        if let Some(&bit) = self.formula_bits.get(&formula) {
            return bit;
        }
        let bit = self.new_bit();
        self.formula_bits.insert(formula.clone(), bit);
        self.formulas.insert(bit, formula);
        bit
    }

    /// Has `step` make `change` after what it does already.
    pub fn change(&mut self, step: &mut Step, change: Change) {
        if let Some(flag) = change.permanent_flag(self.pack) {
            let bit = self.bit(Meaning::Fact(Fact::Flag(flag)));
            step.gives.extend((!step.gives.contains(&bit)).then_some(bit));
        } else {
            let var = self.var(change.subject());
            let results = self.values(var).map(|value| change.result(self.pack, value)).collect();
            step.then(Update { var, results });
        }
    }

    /// Makes `fact` true at the start.
    pub fn assume(&mut self, fact: Fact) {
        if matches!(fact, Fact::Flag(flag) if self.pack.flags[flag].holder.is_some()) {
            return;
        }
        let (bit, _) = self.literal((fact, true));
        match self.formulas.get(&bit) {
            Some(Formula::Test(var, set)) => {
                let start = &mut self.model.variables[*var].start;
                let allowed = (0..=u8::MAX).zip(set).filter(|it| *it.1).map(|it| it.0);
                *start = allowed.min_by_key(|it| it.abs_diff(*start)).unwrap_or(*start);
            }
            _ => self.model.had.push(bit),
        }
    }

    /// A variable of the checker's own that is 0 or 1, with the literal for its being 1.
    pub fn new_latch(&mut self) -> (Var, Literal) {
        let var = self.model.variables.len();
        self.model.variables.push(VariableInfo { texts: vec![String::new(); 2], start: 0 });
        (var, (self.formula(Formula::Test(var, vec![false, true])), true))
    }

    /// Whether `literal` depends on some variable.
    pub fn reads_variable(&self, (bit, _): Literal) -> bool {
        self.formulas.get(&bit).is_some_and(|formula| match formula {
            Formula::Test(..) => true,
            Formula::Any(literals) => literals.iter().any(|&it| self.reads_variable(it)),
        })
    }

    /// Whether `literal` may stop holding.
    pub fn can_lapse(&self, (bit, wanted): Literal) -> bool {
        match self.formulas.get(&bit) {
            Some(Formula::Any(literals)) if wanted => literals.iter().any(|&it| self.can_lapse(it)),
            Some(_) => true,
            None => !wanted,
        }
    }

    fn values(&self, var: Var) -> std::ops::RangeInclusive<u8> {
        0..=(self.model.variables[var].texts.len() - 1) as u8
    }

    pub fn var(&mut self, subject: Subject) -> Var {
        let pack = self.pack;
        let variables = &mut self.model.variables;
        *self.vars.entry(subject).or_insert_with(|| {
            variables.push(match subject {
                Subject::Flag(flag) => {
                    let name = pack.flags.name(flag);
                    VariableInfo {
                        texts: vec![format!("`not {name}`"), format!("`{name}`")],
                        start: 0,
                    }
                }
                Subject::Variable(id) => {
                    let variable = &pack.variables[id];
                    let name = pack.variables.name(id);
                    let text = |value| format!("`{name} = {}`", variable.describe(value));
                    let texts = (0..=variable.most).map(text).collect();
                    VariableInfo { texts, start: variable.start }
                }
            });
            variables.len() - 1
        })
    }
}
