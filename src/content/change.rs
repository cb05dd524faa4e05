//! Changes to flags and variables, which dialogue, triggers, objects and actors all make.

use super::{Flag, Id, Loader, Pack, Problem, Source, Variable};

/// What an error suggests in place of something that is no change.
const REMEDY: &str = "use `set FLAG`, `clear FLAG`, `toggle FLAG`, `set VARIABLE VALUE`, \
    `add VARIABLE N`, `subtract VARIABLE N` or `cycle VARIABLE`";

/// One change to the party's progress. Files write `"set water high"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Set(Id<Flag>),
    Clear(Id<Flag>),
    Toggle(Id<Flag>),
    Assign(Id<Variable>, u8),
    /// Stops at the variable's first or last value.
    Add(Id<Variable>, i16),
    /// Goes to the next value, and from the last to the first.
    Cycle(Id<Variable>),
}

/// What a change is made to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Flag(Id<Flag>),
    Variable(Id<Variable>),
}

impl Change {
    pub(super) const VERBS: [&str; 6] = ["set", "clear", "toggle", "add", "subtract", "cycle"];

    /// Whether `word` is the first of some change.
    pub fn is_verb(word: &str) -> bool {
        Self::VERBS.contains(&word)
    }

    /// The change that makes `flag` true or false.
    pub fn to(flag: Id<Flag>, is_set: bool) -> Self {
        if is_set { Self::Set(flag) } else { Self::Clear(flag) }
    }

    pub fn subject(self) -> Subject {
        match self {
            Self::Set(flag) | Self::Clear(flag) | Self::Toggle(flag) => Subject::Flag(flag),
            Self::Assign(id, _) | Self::Add(id, _) | Self::Cycle(id) => Subject::Variable(id),
        }
    }

    /// The value that it leaves in a subject that had `value`. A flag's is 0 or 1.
    pub fn result(self, pack: &Pack, value: u8) -> u8 {
        match self {
            Self::Set(_) => 1,
            Self::Clear(_) => 0,
            Self::Toggle(_) => u8::from(value == 0),
            Self::Assign(_, value) => value,
            Self::Add(id, amount) => {
                (i16::from(value) + amount).clamp(0, pack.variables[id].most.into()) as u8
            }
            Self::Cycle(id) if value >= pack.variables[id].most => 0,
            Self::Cycle(_) => value + 1,
        }
    }

    /// The flag that it sets, if nothing in `pack` can clear that again.
    pub fn permanent_flag(self, pack: &Pack) -> Option<Id<Flag>> {
        match self {
            Self::Set(flag) if !pack.flags[flag].can_be_cleared => Some(flag),
            _ => None,
        }
    }
}

impl Loader<'_> {
    /// Reads one change, such as `set met-keeper` or `add lamps 1`.
    pub fn change(&mut self, text: &str, source: &Source) -> Result<Change, Problem> {
        let variables = &self.pack.variables;
        let change = match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["set", name] => Change::Set(self.flag_to_set(name, source)?),
            ["toggle", name] => Change::Toggle(self.flag_to_toggle(name, source)?),
            ["clear", name] => match variables.id(name) {
                Some(id) => Change::Assign(id, variables[id].start),
                None => Change::Clear(self.flag_to_clear(name, source)?),
            },
            ["set", name, value] => {
                let id = variables.find(name, source)?;
                Change::Assign(id, variables[id].find(value, source)?)
            }
            [verb @ ("add" | "subtract"), name, amount] => {
                let id = variables.find(name, source)?;
                let Ok(amount @ 1..=255) = amount.parse::<i16>() else {
                    return Err(source.problem(format!("`{amount}` is not a number from 1 to 255")));
                };
                Change::Add(id, if verb == "add" { amount } else { -amount })
            }
            ["cycle", name] => Change::Cycle(variables.find(name, source)?),
            _ => return Err(source.problem(format!("`{text}` is not a change")).remedy(REMEDY)),
        };
        match change.subject() {
            Subject::Variable(id) => self.pack.variables[id].is_changed_somewhere = true,
            Subject::Flag(id) if self.pack.flags[id].holder.is_some() => {
                let name = self.pack.flags.name(id);
                let problem =
                    source.problem(format!("`{name}` is held, so nothing else can change it"));
                return Err(problem.remedy("use two flags, and `or` in the conditions"));
            }
            Subject::Flag(_) => {}
        }
        Ok(change)
    }

    /// The flag called `name`, which whatever is at `source` both sets and clears.
    fn flag_to_toggle(&mut self, name: &str, source: &Source) -> Result<Id<Flag>, Problem> {
        self.flag_to_clear(name, source)?;
        self.flag_to_set(name, source)
    }

    fn flag_to_clear(&mut self, name: &str, source: &Source) -> Result<Id<Flag>, Problem> {
        let id = self.flag(name, source)?;
        let flag = &mut self.pack.flags[id];
        flag.can_be_cleared = true;
        // Clearing a flag that nothing sets is as likely a typing mistake as asking about one.
        flag.read_at.get_or_insert_with(|| source.clone());
        flag.cleared_at.get_or_insert_with(|| source.clone());
        Ok(id)
    }

    /// Reports changes that must not be made, and variables that none is made to.
    pub(super) fn check_changes(&mut self) {
        let pack = &mut self.pack;
        for flag in pack.species.iter().filter_map(|(_, species)| species.beaten) {
            if let Some(source) = &pack.flags[flag].cleared_at {
                let cause = format!("`{}` cannot be cleared", pack.flags.name(flag));
                let remedy = "a boss stays beaten, so use a flag of your own";
                self.problems.push(source.problem(cause).remedy(remedy));
            }
        }
        // What changes it may be in a file that could not be read.
        let variables = pack.variables.iter().filter(|_| self.problems.is_empty());
        for (id, variable) in variables.filter(|(_, it)| !it.is_changed_somewhere) {
            let cause = format!("nothing changes the variable `{}`", pack.variables.name(id));
            pack.warnings.push(variable.source.problem(cause).remedy("change it, or remove it"));
        }
    }
}
