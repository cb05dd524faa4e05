//! Named variables: a water level, a set of points, a count of lamps.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU8;

use serde::Deserialize;

use super::{Loader, Name, Named, Problem, Source, TomlFile};

const PATH: &str = "data/variables.toml";
const FOLDER: &str = "data/variables";

/// A number from 0 to `most` that the party's progress holds.
#[derive(Clone, Debug, Default)]
pub struct Variable {
    /// What each value is called. A counter has no names.
    pub names: Vec<String>,
    pub most: u8,
    pub start: u8,
    pub source: Source,
    pub is_changed_somewhere: bool,
}

impl Named for Variable {
    const KIND: &str = "variable";
}

impl Variable {
    /// `value` as files write it.
    pub fn describe(&self, value: u8) -> String {
        self.names.get(usize::from(value)).cloned().unwrap_or_else(|| value.to_string())
    }

    /// The value that files write as `text`, if there is one.
    pub fn value(&self, text: &str) -> Option<u8> {
        match self.names.is_empty() {
            true => text.parse().ok().filter(|&value| value <= self.most),
            false => self.names.iter().position(|name| name == text).map(|index| index as u8),
        }
    }

    /// The value that `source` refers to as `text`.
    pub(super) fn find(&self, text: &str, source: &Source) -> Result<u8, Problem> {
        self.value(text).ok_or_else(|| match self.names.is_empty() {
            true => source.problem(format!("`{text}` is not a number from 0 to {}", self.most)),
            false => source.unknown("value", text, self.names.iter().map(String::as_str)),
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct VariableEntry {
    #[serde(default)]
    values: Vec<Name>,
    most: Option<NonZeroU8>,
    start: Option<Start>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`start` is one of the `values`, or a whole number up to 255")]
enum Start {
    Name(String),
    Number(u8),
    /// The placeholder for a value that has a mistake.
    Wrong(()),
}

/// Reads `data/variables.toml`, if there is one, and every file of `data/variables`.
pub(super) fn load(loader: &mut Loader) {
    let more = loader.files.list(FOLDER, "toml").into_iter().map(|(_, path)| path);
    let first = loader.files.list("data", "toml").into_iter().map(|(_, path)| path);
    for path in first.filter(|path| path == PATH).chain(more).collect::<Vec<_>>() {
        let Some((file, entries)) = loader.toml::<BTreeMap<Name, VariableEntry>>(&path) else {
            loader.pack.variables.mark_unreadable("");
            continue;
        };
        for (name, entry) in &entries {
            let variable = file
                .is_intact_under(name)
                .then(|| loader.attempt(|it| read(it, &file, name, entry)));
            let variables = &mut loader.pack.variables;
            match variable.flatten() {
                Some(variable) => {
                    let declared = variables.declare(name.get_ref(), &file.at(name));
                    if let Some(id) = loader.problems.take(declared) {
                        variables[id] = variable;
                    }
                }
                None => variables.mark_unreadable(name.get_ref()),
            }
        }
    }
}

fn read(
    loader: &Loader,
    file: &TomlFile,
    name: &Name,
    entry: &VariableEntry,
) -> Result<Variable, Problem> {
    let source = file.at(name);
    let names: Vec<_> = entry.values.iter().map(|value| value.get_ref().clone()).collect();
    let is_word = |text: &String| {
        let is_letter = |it: char| !it.is_whitespace() && !",;=!<>".contains(it);
        !["", "not", "or"].contains(&text.as_str()) && text.chars().all(is_letter)
    };
    let errors = [
        (
            loader.pack.items.id(name.get_ref()).is_some(),
            "is an item already",
            "rename one of them",
        ),
        (
            !is_word(name.get_ref()) || !names.iter().all(is_word),
            "or one of its values could not be written in a condition",
            "use one word, other than `not` and `or`, without , ; = ! < or >",
        ),
        (
            names.is_empty() == entry.most.is_none(),
            "has either `values` or `most`",
            "give it one, such as `values = [\"low\", \"high\"]` or `most = 5`",
        ),
        (
            names.len() == 1 || names.len() > 256,
            "must have 2 to 256 `values`",
            "add or remove some",
        ),
        (BTreeSet::from_iter(&names).len() < names.len(), "lists a value twice", "remove one"),
    ];
    if let Some((_, cause, remedy)) = errors.into_iter().find(|(applies, ..)| *applies) {
        return Err(source.problem(format!("the variable `{name}` {cause}")).remedy(remedy));
    }
    let most = entry.most.map_or_else(|| (names.len() - 1) as u8, NonZeroU8::get);
    let mut variable = Variable { names, most, source: source.clone(), ..Variable::default() };
    variable.start = match &entry.start {
        Some(Start::Name(text)) => variable.find(text, &source)?,
        Some(Start::Number(number)) => variable.find(&number.to_string(), &source)?,
        Some(Start::Wrong(())) | None => 0,
    };
    Ok(variable)
}
