//! Where a definition came from, and TOML files that remember it.

use std::marker::PhantomData;
use std::sync::Arc;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserialize, DeserializeOwned, Deserializer, MapAccess};
use toml::Spanned;

use super::{Files, Id, Named, Place, Problem, Table};

/// A file, and perhaps a place in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    pub file: Arc<str>,
    pub place: Option<Place>,
}

impl Source {
    /// The whole of `file`.
    pub fn new(file: &str) -> Self {
        Self { file: file.into(), place: None }
    }

    /// Another place in the same file.
    pub fn at(&self, place: Place) -> Self {
        Self { file: self.file.clone(), place: Some(place) }
    }

    /// A problem here.
    pub fn problem(&self, cause: impl Into<String>) -> Problem {
        Problem { place: self.place, ..Problem::new(&self.file, cause) }
    }

    /// A name here that is none of `known`.
    pub fn unknown<'a>(
        &self,
        kind: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Problem {
        Problem { place: self.place, ..Problem::unknown(&self.file, kind, name, known) }
    }
}

/// Turns byte offsets in one file into lines, without reading it again for each.
pub struct Lines {
    file: Source,
    starts: Vec<usize>,
}

impl Lines {
    pub fn new(file: &str, text: &str) -> Self {
        let starts = text.match_indices('\n').map(|(offset, _)| offset + 1).collect();
        Self { file: Source::new(file), starts }
    }

    /// The line that holds the byte at `offset`.
    pub fn at(&self, offset: usize) -> Source {
        self.file.at(Place::Line(1 + self.starts.partition_point(|&start| start <= offset)))
    }
}

/// A name in a TOML file, which knows its line.
pub type Name = Spanned<String>;

/// The text of a TOML file, kept to turn spans into lines.
pub struct TomlFile {
    pub source: Source,
    lines: Lines,
}

impl TomlFile {
    /// Reads and parses the pack's file at `path`.
    pub fn read<T: DeserializeOwned>(files: &Files, path: &str) -> Result<(Self, T), Problem> {
        Self::parse(path, &files.text(path)?)
    }

    /// Parses `text`, which problems call `name`.
    pub fn parse<T: DeserializeOwned>(name: &str, text: &str) -> Result<(Self, T), Problem> {
        let value = toml::from_str(text).map_err(|error| {
            let place = error.span().map(|span| Place::of_offset(text, span.start));
            Problem { place, ..Problem::new(name, error.message().trim().replace('\n', "; ")) }
        })?;
        Ok((Self { source: Source::new(name), lines: Lines::new(name, text) }, value))
    }

    /// The line on which `value` starts.
    pub fn at<T>(&self, value: &Spanned<T>) -> Source {
        self.lines.at(value.span().start)
    }

    /// The entry of `table` that this file refers to as `name`.
    pub fn find<T: Named>(&self, table: &Table<T>, name: &Name) -> Result<Id<T>, Problem> {
        table.find(name.get_ref(), &self.at(name))
    }

    /// Like [`Self::find`], for a name that may be left out.
    pub fn find_optional<T: Named>(
        &self,
        table: &Table<T>,
        name: &Option<Name>,
    ) -> Result<Option<Id<T>>, Problem> {
        name.as_ref().map(|name| self.find(table, name)).transpose()
    }
}

/// A table that may be written as just its name. An untagged enum would hide what is wrong in it.
pub struct NameOrTable<T>(pub T);

impl<'de, T: Deserialize<'de> + From<String>> Deserialize<'de> for NameOrTable<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de> + From<String>> de::Visitor<'de> for Either<T> {
            type Value = T;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a name in quotes, or a table")
            }

            fn visit_str<E>(self, name: &str) -> Result<T, E> {
                Ok(name.to_owned().into())
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map))
            }
        }

        deserializer.deserialize_any(Either(PhantomData)).map(Self)
    }
}
