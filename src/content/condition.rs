//! Facts about the story that doors, actors and dialogue depend on, and the actions that change
//! them.

use std::collections::BTreeSet;

use super::{Destination, Id, Item, Loader, Named, Problem, Source, Species};

/// A named fact that starts false and can be set. Naming one anywhere creates it.
#[derive(Clone, Debug, Default)]
pub struct Flag {
    /// Where it is first asked about.
    pub(super) read_at: Option<Source>,
    pub(super) is_set_somewhere: bool,
}

impl Named for Flag {
    const KIND: &str = "flag";
}

/// Something that is true or not of a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    Flag(Id<Flag>),
    Has(Id<Item>),
}

/// Facts, each with the value that it must have. Files write `"boomerang, not crypt-flame"`.
/// The empty condition always holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Condition(pub Vec<(Fact, bool)>);

impl Condition {
    /// Whether every fact has the value asked for.
    pub fn holds(&self, is_true: impl Fn(Fact) -> bool) -> bool {
        self.0.iter().all(|&(fact, wanted)| is_true(fact) == wanted)
    }
}

/// Something that dialogue does. Files write `"give sword"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DialogueAction {
    Set(Id<Flag>),
    Give(Id<Item>),
    /// Restores all of the listener's health.
    Heal,
    /// Turns the speaker into another kind of actor.
    Become(Id<Species>),
    Travel(Destination),
}

impl Loader<'_> {
    /// Reads a condition. A name is an item's if there is such an item, and otherwise a flag's.
    pub fn condition(&mut self, text: &str, source: &Source) -> Result<Condition, Problem> {
        let mut terms = Vec::new();
        let mut seen = BTreeSet::new();
        let mut wrong = Vec::new();
        for term in text.split(',').filter(|term| !term.trim().is_empty()) {
            let (name, wanted) = match term.split_whitespace().collect::<Vec<_>>()[..] {
                [name] => (name, true),
                ["not", name] => (name, false),
                _ => {
                    wrong.push(term.trim());
                    continue;
                }
            };
            let fact = match self.pack.items.id(name) {
                Some(item) => Fact::Has(item),
                None => {
                    let flag = self.flag(name, source)?;
                    self.pack.flags[flag].read_at.get_or_insert_with(|| source.clone());
                    Fact::Flag(flag)
                }
            };
            let is_used_up =
                matches!(fact, Fact::Has(item) if !self.pack.items[item].kind.is_kept());
            let lints = [
                (
                    is_used_up,
                    "is not kept, so a condition never finds it owned",
                    "set a flag instead",
                ),
                (
                    seen.contains(&(fact, !wanted)),
                    "is asked for both with and without `not`",
                    "remove one",
                ),
            ];
            self.warn_if(source, format_args!("`{name}`"), &lints);
            seen.insert((fact, wanted));
            terms.push((fact, wanted));
        }
        if !wrong.is_empty() {
            let problem = source.problem(format!("`{}` is not a condition", wrong.join(", ")));
            return Err(problem.remedy("write flags or items like `boomerang, not met-odo`"));
        }
        Ok(Condition(terms))
    }

    /// The flag called `name`, which whatever is at `source` sets.
    pub fn flag_to_set(&mut self, name: &str, source: &Source) -> Result<Id<Flag>, Problem> {
        if self.pack.items.id(name).is_some() {
            let problem = source.problem(format!("`{name}` is an item, so it cannot be a flag"));
            return Err(problem.remedy("give the item, or rename the flag"));
        }
        let flag = self.flag(name, source)?;
        self.pack.flags[flag].is_set_somewhere = true;
        Ok(flag)
    }

    fn flag(&mut self, name: &str, source: &Source) -> Result<Id<Flag>, Problem> {
        self.pack.flags.id(name).map_or_else(|| self.pack.flags.declare(name, source), Ok)
    }

    pub(super) fn action(
        &mut self,
        text: &str,
        source: &Source,
    ) -> Result<DialogueAction, Problem> {
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["set", flag] => DialogueAction::Set(self.flag_to_set(flag, source)?),
            ["give", item] => DialogueAction::Give(self.pack.items.find(item, source)?),
            ["heal"] => DialogueAction::Heal,
            ["become", species] => DialogueAction::Become(self.pack.species.find(species, source)?),
            ["go", place] => DialogueAction::Travel(self.destination(place, source)?),
            _ => {
                let remedy = "use `set FLAG`, `give ITEM`, `heal`, `become ACTOR`, `go PLACE`, \
                    `say DIALOGUE`, or a cue such as `wait 30`";
                return Err(source.problem(format!("`{text}` is not an action")).remedy(remedy));
            }
        })
    }

    /// A flag that is read and never set is nearly always a typing mistake.
    pub(super) fn report_unset_flags(&mut self) {
        let pack = &self.pack;
        // What sets it may be in a file that could not be read.
        if self.lacks_dialogue
            || pack.levels.iter().any(|(_, level)| level.rooms.is_empty())
            || pack.species.iter().any(|(_, species)| species.states.is_empty())
        {
            return;
        }
        let flags = &pack.flags;
        let set =
            flags.iter().filter(|(_, flag)| flag.is_set_somewhere).map(|(id, _)| flags.name(id));
        let known: Vec<&str> = set.chain(self.pack.items.names()).collect();
        for (id, flag) in flags.iter().filter(|(_, flag)| !flag.is_set_somewhere) {
            if let Some(source) = &flag.read_at {
                let kind = "item, or flag that something sets,";
                self.problems.push(source.unknown(kind, flags.name(id), known.iter().copied()));
            }
        }
    }
}
