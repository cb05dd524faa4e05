//! Reads TOML into typed values, and reports every mistake in it.
//!
//! serde stops at the first mistake. So each one is noted and patched over, and the parsed text is
//! read again, until it gives a value in which the loader can look for mistakes of other kinds.

mod patches;
mod placeholder;
mod syntax;
mod value;

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::DeValue;

use super::{Id, Lines, Loader, Name, Named, Problem, Problems, Source, Table, digest};
use patches::Patches;
use value::Reader;

/// Each mistake costs another pass over the file.
const MAX_MISTAKES: usize = 200;

/// What is kept of a TOML file to turn spans into lines.
pub struct TomlFile {
    pub source: Source,
    lines: Lines,
    /// Where each key starts under which there is a mistake.
    flawed_keys: BTreeSet<usize>,
    is_flawed: bool,
    digest: u64,
    warnings: Vec<Problem>,
}

impl TomlFile {
    /// Parses `text`, which problems call `name`, or gives its first mistake.
    pub fn parse<T: DeserializeOwned>(name: &str, text: &str) -> Result<(Self, T), Problem> {
        let mut problems = Problems::default();
        let read = Self::parse_all(name, text, &mut problems);
        match problems.first() {
            Some(problem) => Err(problem.clone()),
            None => Ok(read.expect("only a mistake leaves no value")),
        }
    }

    /// Parses `text` and notes all its mistakes. Where there is one, the value holds a placeholder.
    pub(crate) fn parse_all<T: DeserializeOwned>(
        name: &str,
        text: &str,
        problems: &mut Problems,
    ) -> Option<(Self, T)> {
        let table = syntax::parse(name, text, problems)?;
        let root = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
        let lines = Lines::new(name, text);
        let mut patches = Patches::new(&lines);
        for count in 0..MAX_MISTAKES {
            match T::deserialize(Reader::new(&root, &patches)) {
                Ok(value) => {
                    let file = Self {
                        source: Source::new(name),
                        flawed_keys: patches.flawed_keys.take(),
                        is_flawed: count > 0,
                        digest: digest::of_toml(root.get_ref()),
                        warnings: patches.warnings.take(),
                        lines,
                    };
                    return Some((file, value));
                }
                Err(mistake) => {
                    if !patches.record(mistake, problems) {
                        return None;
                    }
                }
            }
        }
        let cause = format!("this has {MAX_MISTAKES} mistakes or more, and was read no further");
        problems.push(Problem::new(name, cause));
        None
    }

    /// The line on which `value` starts.
    pub fn at<T>(&self, value: &Spanned<T>) -> Source {
        self.lines.at(value.span().start)
    }

    /// Whether the whole file is as it was written, with no placeholder.
    pub(super) fn is_intact(&self) -> bool {
        !self.is_flawed
    }

    /// Whether all that is under `key` is as it was written, with no placeholder.
    pub(super) fn is_intact_under(&self, key: &Name) -> bool {
        !self.flawed_keys.contains(&key.span().start)
    }

    /// The entry of `table` that this file refers to as `name`.
    pub fn find<T: Named>(&self, table: &Table<T>, name: &Name) -> Result<Id<T>, Problem> {
        table.find(name.get_ref(), &self.at(name))
    }

    /// Like [`Self::find`], for a name that may be left out.
    pub(crate) fn find_optional<T: Named>(
        &self,
        table: &Table<T>,
        name: &Option<Name>,
    ) -> Result<Option<Id<T>>, Problem> {
        name.as_ref().map(|name| self.find(table, name)).transpose()
    }
}

impl Loader<'_> {
    /// Reads the pack's TOML file at `path`, as [`TomlFile::parse_all`] does.
    pub(super) fn toml<T: DeserializeOwned>(&mut self, path: &str) -> Option<(TomlFile, T)> {
        let text = self.problems.take(self.files.text(path))?;
        let (mut file, value) = TomlFile::parse_all(path, &text, &mut self.problems)?;
        self.files.note_meaning(path, file.digest);
        file.warnings.drain(..).for_each(|warning| self.warn(warning));
        Some((file, value))
    }
}
