//! Where a definition came from, and names in TOML files that remember it.

use std::marker::PhantomData;
use std::sync::Arc;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserialize, Deserializer, MapAccess};
use toml::Spanned;

use super::problem::PLACEHOLDER;
use super::{Location, Problem};

/// A file, and perhaps a location in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    pub file: Arc<str>,
    pub location: Option<Location>,
}

impl Source {
    /// The whole of `file`.
    pub fn new(file: &str) -> Self {
        Self { file: file.into(), location: None }
    }

    /// Another location in the same file.
    pub fn at(&self, location: Location) -> Self {
        Self { file: self.file.clone(), location: Some(location) }
    }

    /// A problem here.
    pub fn problem(&self, cause: impl Into<String>) -> Problem {
        Problem { location: self.location, ..Problem::new(&self.file, cause) }
    }

    /// A name here that is none of `known`.
    pub fn unknown<'a>(
        &self,
        kind: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Problem {
        Problem { location: self.location, ..Problem::unknown(&self.file, kind, name, known) }
    }
}

/// Turns byte offsets in one file into lines, without reading it again for each.
pub struct Lines {
    file: Source,
    starts: Vec<u32>,
}

impl Lines {
    pub fn new(file: &str, text: &str) -> Self {
        let starts = text.match_indices('\n').map(|(offset, _)| offset as u32 + 1).collect();
        Self { file: Source::new(file), starts }
    }

    /// The line that holds the byte at `offset`.
    pub fn at(&self, offset: usize) -> Source {
        self.file
            .at(Location::Line(1 + self.starts.partition_point(|&start| start as usize <= offset)))
    }
}

/// A name in a TOML file, which knows its line.
pub type Name = Spanned<String>;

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

            /// The placeholder for a value that has a mistake.
            fn visit_unit<E>(self) -> Result<T, E> {
                Ok(PLACEHOLDER.to_owned().into())
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map))
            }
        }

        deserializer.deserialize_any(Either(PhantomData)).map(Self)
    }
}
