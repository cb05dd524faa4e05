//! Reading and changing the party's flags and variables.

use super::room::COUNT_LIMIT;
use super::{Mark, Progress};
use crate::content::{Change, Condition, Fact, Id, Pack, Subject, Variable};

impl Progress {
    pub fn is_true(&self, fact: Fact) -> bool {
        match fact {
            Fact::Flag(flag) => self.has(Mark::Flag(flag)),
            Fact::Has(item) => self.has(Mark::Owns(item)),
            Fact::Within { variable, least, most } => {
                (least..=most).contains(&self.value(variable))
            }
        }
    }

    pub fn holds(&self, condition: &Condition) -> bool {
        condition.holds(|fact| self.is_true(fact))
    }

    pub fn value(&self, variable: Id<Variable>) -> u8 {
        self.values[variable.index()]
    }

    /// Every variable of the pack, with its value.
    pub fn variables(&self) -> impl Iterator<Item = (Id<Variable>, u8)> {
        (0..=u16::MAX).map(Id::from).zip(self.values.iter().copied())
    }

    /// Whether making `change` would make a difference.
    pub fn is_changed_by(&self, pack: &Pack, change: Change) -> bool {
        let value = self.value_of(change.subject());
        change.result(pack, value) != value
    }

    pub fn apply(&mut self, pack: &Pack, change: Change) {
        if !self.is_changed_by(pack, change) {
            return;
        }
        let value = change.result(pack, self.value_of(change.subject()));
        match change.subject() {
            Subject::Flag(flag) if value == 0 => drop(self.marks.remove(&Mark::Flag(flag))),
            Subject::Flag(flag) => drop(self.marks.insert(Mark::Flag(flag))),
            Subject::Variable(variable) => self.values[variable.index()] = value,
        }
        self.count_change();
    }

    /// Makes `fact` true, as a start in the middle of the story needs.
    pub fn assume(&mut self, pack: &Pack, fact: Fact) {
        match fact {
            _ if self.is_true(fact) => {}
            Fact::Flag(flag) => self.mark(Mark::Flag(flag)),
            Fact::Has(item) => self.mark(Mark::Owns(item)),
            Fact::Within { variable, least, most } => {
                self.apply(pack, Change::Assign(variable, self.value(variable).clamp(least, most)))
            }
        }
    }

    /// Puts every variable at its start.
    pub(super) fn reset_variables(&mut self, pack: &Pack) {
        self.values = pack.variables.iter().map(|(_, variable)| variable.start).collect();
    }

    /// Takes the values of `earlier`, which was made under the pack `old`, by name.
    pub(super) fn carry_over_variables(&mut self, pack: &Pack, earlier: &Self, old: &Pack) {
        self.reset_variables(pack);
        for (id, value) in earlier.variables() {
            self.restore_variable(pack, old.variables.name(id), &old.variables[id].describe(value));
        }
    }

    /// Sets a variable by the names that files use, if `pack` has both.
    pub(crate) fn restore_variable(&mut self, pack: &Pack, name: &str, value: &str) {
        if let Some(id) = pack.variables.id(name)
            && let Some(value) = pack.variables[id].value(value)
        {
            self.values[id.index()] = value;
        }
    }

    pub(super) fn has_valid_variables(&self, pack: &Pack) -> bool {
        self.values.len() == pack.variables.iter().count()
            && self.variables().all(|(id, value)| value <= pack.variables[id].most)
    }

    pub(super) fn count_change(&mut self) {
        self.facts = (self.facts + 1) % COUNT_LIMIT;
    }

    fn value_of(&self, subject: Subject) -> u8 {
        match subject {
            Subject::Flag(flag) => self.has(Mark::Flag(flag)).into(),
            Subject::Variable(variable) => self.value(variable),
        }
    }
}
