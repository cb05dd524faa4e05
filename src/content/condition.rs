//! Facts about the story that doors, actors and dialogue depend on, and the actions that change
//! them.

use super::{
    Change, Destination, Holder, Id, Item, Loader, Named, Problem, Source, Species, Variable,
};

/// A named fact that starts false. Naming one anywhere creates it.
#[derive(Clone, Debug, Default)]
pub struct Flag {
    /// Whether anything can make it false again.
    pub can_be_cleared: bool,
    /// What keeps it set, if it is held. Then nothing else changes it.
    pub holder: Option<Holder>,
    /// Where it is first asked about, and first cleared.
    pub(super) read_at: Option<Source>,
    pub(super) cleared_at: Option<Source>,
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
    /// The variable's value is in this range.
    Within {
        variable: Id<Variable>,
        least: u8,
        most: u8,
    },
}

/// A fact, and whether it must be true or false.
pub type Term = (Fact, bool);

/// Holds when some term of every clause does. Files write `"boomerang or bow, not crypt-flame"`.
/// The empty condition always holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Condition {
    pub clauses: Vec<Vec<Term>>,
}

impl Condition {
    /// The condition that all of `terms` hold.
    pub fn all(terms: impl IntoIterator<Item = Term>) -> Self {
        Self { clauses: terms.into_iter().map(|term| vec![term]).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.clauses.is_empty()
    }

    /// Makes it need `other` too.
    pub fn and(&mut self, other: Self) {
        self.clauses.extend(other.clauses);
    }

    pub fn holds(&self, is_true: impl Fn(Fact) -> bool) -> bool {
        let holds = |&(fact, wanted): &Term| is_true(fact) == wanted;
        self.clauses.iter().all(|terms| terms.iter().any(holds))
    }

    /// The facts that must be true, with no alternative.
    pub fn required(&self) -> impl Iterator<Item = Fact> {
        self.clauses.iter().filter_map(|terms| match terms[..] {
            [(fact, true)] => Some(fact),
            _ => None,
        })
    }
}

/// Something that dialogue does. Files write `"give sword"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DialogueAction {
    Set(Change),
    Give(Id<Item>),
    /// Restores all of the listener's health.
    Heal,
    /// Turns the speaker into another kind of actor.
    Become(Id<Species>),
    Travel(Destination),
}

impl Loader<'_> {
    /// The flag called `name`, which whatever is at `source` sets.
    pub fn flag_to_set(&mut self, name: &str, source: &Source) -> Result<Id<Flag>, Problem> {
        let flag = self.flag(name, source)?;
        self.pack.flags[flag].is_set_somewhere = true;
        Ok(flag)
    }

    pub(super) fn flag(&mut self, name: &str, source: &Source) -> Result<Id<Flag>, Problem> {
        if self.pack.items.id(name).is_some() {
            let problem = source.problem(format!("`{name}` is an item, so it cannot be a flag"));
            return Err(problem.remedy("give the item, or rename the flag"));
        } else if let Some(name) =
            name.split(['=', ':', ',']).next().filter(|it| self.pack.variables.id(it).is_some())
        {
            let problem = source.problem(format!("`{name}` is a variable, so it needs a value"));
            return Err(problem.remedy(format!("write `{name} = VALUE`, or `set {name} VALUE`")));
        }
        self.pack.flags.id(name).map_or_else(|| self.pack.flags.declare(name, source), Ok)
    }

    pub(super) fn action(
        &mut self,
        text: &str,
        source: &Source,
    ) -> Result<DialogueAction, Problem> {
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            [verb, ..] if Change::is_verb(verb) => DialogueAction::Set(self.change(text, source)?),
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
