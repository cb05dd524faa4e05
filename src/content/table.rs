//! Named things, found by name while loading and by index in play.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::problem::PLACEHOLDER;
use super::{Problem, Source};

/// The index of a `T` in its [`Table`]. It means nothing under another pack, so saves use names.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Id<T>(u16, PhantomData<fn() -> T>);

impl<T> Id<T> {
    /// The position in the table.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

// Written out, since derives would require these traits of `T`.
impl<T> Copy for Id<T> {}
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> Default for Id<T> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}
impl<T> Eq for Id<T> {}
impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}
impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.cmp(&other.0)
    }
}
impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
impl<T> std::hash::Hash for Id<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}
impl<T> std::fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{}", self.0)
    }
}

impl<T> From<u16> for Id<T> {
    fn from(index: u16) -> Self {
        Self(index, PhantomData)
    }
}

/// Something that a pack names.
pub trait Named: Default {
    /// What messages call it.
    const KIND: &str;
}

/// Every `T` of a pack, in the order they were declared.
#[derive(Debug)]
pub struct Table<T> {
    entries: Vec<(String, T)>,
    ids: BTreeMap<String, Id<T>>,
    /// Prefixes of the names that an unreadable file may have defined.
    unread: Vec<String>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), ids: BTreeMap::new(), unread: Vec::new() }
    }
}

impl<T: Named> Table<T> {
    /// Reserves `name` with a default value, so that others can refer to it before it is read,
    /// and a mistake in it is not reported again by each of them.
    pub fn declare(&mut self, name: &str, source: &Source) -> Result<Id<T>, Problem> {
        if self.ids.contains_key(name) {
            let cause = format!(
                "there is already a{} {} called `{name}`",
                if T::KIND.starts_with(['a', 'e', 'i', 'o', 'u']) { "n" } else { "" },
                T::KIND
            );
            return Err(source.problem(cause).remedy("rename one of them"));
        }
        let index = u16::try_from(self.entries.len()).map_err(|_| {
            source.problem(format!("a pack is limited to 65,536 of each {}", T::KIND))
        })?;
        let id = Id(index, PhantomData);
        self.entries.push((name.to_owned(), T::default()));
        self.ids.insert(name.to_owned(), id);
        Ok(id)
    }

    /// The entry that `source` refers to as `name`.
    pub fn find(&self, name: &str, source: &Source) -> Result<Id<T>, Problem> {
        self.id(name).ok_or_else(|| match self.unread.iter().any(|start| name.starts_with(start)) {
            true => source.problem(PLACEHOLDER),
            // A text written in place is named by its own words, in quotes.
            false => source.unknown(T::KIND, name, self.names().filter(|it| !it.starts_with('"'))),
        })
    }

    /// Notes that a file could not be read, so that unknown names with this prefix are not
    /// reported.
    pub(super) fn mark_unreadable(&mut self, start: &str) {
        self.unread.push(start.to_owned());
    }
}

impl<T> Table<T> {
    /// The entry called `name`, if there is one.
    pub fn id(&self, name: &str) -> Option<Id<T>> {
        self.ids.get(name).copied()
    }

    /// Whether `id`, which came from outside this pack, is that of an entry.
    pub fn has(&self, id: Id<T>) -> bool {
        id.index() < self.entries.len()
    }

    /// What an entry is called.
    pub fn name(&self, id: Id<T>) -> &str {
        &self.entries[id.index()].0
    }

    /// Every name, sorted.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.ids.keys().map(String::as_str)
    }

    /// Every entry, in order of index.
    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> {
        (0..=u16::MAX).zip(&self.entries).map(|(index, entry)| (Id(index, PhantomData), &entry.1))
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.entries[id.index()].1
    }
}

impl<T> IndexMut<Id<T>> for Table<T> {
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        &mut self.entries[id.index()].1
    }
}
