//! The mistakes that serde has met in a file, and how the next pass gets beyond each.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use serde::de;

use crate::content::problem::nearest;
use crate::content::serde_errors::reword;
use crate::content::{Lines, Problem, Problems};

/// Tells keys and values apart. Their spans do not: the tables of a dotted key may share one.
pub fn address<T>(part: &T) -> usize {
    std::ptr::from_ref(part).addr()
}

/// Why serde stopped, and how to get past it.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Mistake {
    pub message: String,
    pub patch: Patch,
    /// Filled in by the innermost key or value that it passes through.
    pub site: Option<Site>,
}

#[derive(Debug)]
pub struct Site {
    pub address: usize,
    /// None for the whole file.
    offset: Option<usize>,
    key: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patch {
    /// Of a value.
    Replace,
    /// Of a table.
    Add(&'static str),
    /// Of a key: it is read as the one that it resembles, or else left out.
    Rename(Option<&'static str>),
}

impl Mistake {
    fn new(message: impl Display, patch: Patch) -> Self {
        Self { message: message.to_string(), patch, site: None }
    }

    pub fn at(mut self, address: usize, offset: Option<usize>, key: Option<&str>) -> Self {
        self.site.get_or_insert_with(|| Site { address, offset, key: key.map(str::to_owned) });
        self
    }
}

impl de::Error for Mistake {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(message, Patch::Replace)
    }

    fn unknown_field(field: &str, expected: &'static [&'static str]) -> Self {
        let meant = nearest(field, expected.iter().copied());
        Self::new(de::value::Error::unknown_field(field, expected), Patch::Rename(meant))
    }

    fn missing_field(field: &'static str) -> Self {
        Self::new(de::value::Error::missing_field(field), Patch::Add(field))
    }
}

/// The patches for one file, and what the latest pass over it has seen.
pub struct Patches<'a> {
    pub lines: &'a Lines,
    by_address: BTreeMap<usize, Vec<Patch>>,
    pub applied: Cell<usize>,
    pub flawed_keys: RefCell<BTreeSet<usize>>,
    pub warnings: RefCell<Vec<Problem>>,
}

impl<'a> Patches<'a> {
    pub fn new(lines: &'a Lines) -> Self {
        Self {
            lines,
            by_address: BTreeMap::new(),
            applied: Cell::new(0),
            flawed_keys: RefCell::default(),
            warnings: RefCell::default(),
        }
    }

    /// Notes `mistake`, and says whether another pass can get beyond it.
    pub fn record(&mut self, mistake: Mistake, problems: &mut Problems) -> bool {
        let Mistake { message, patch, site } = mistake;
        let site = site.unwrap_or(Site { address: 0, offset: None, key: None });
        let patches = self.by_address.entry(site.address).or_default();
        if patches.contains(&patch) {
            return false;
        }
        patches.push(patch);
        let source = self.lines.at(site.offset.unwrap_or(0));
        let problem = reword(&source.file, site.key.as_deref(), &message);
        problems.push(Problem { location: site.offset.and(source.location), ..problem });
        self.warnings.take();
        true
    }

    pub fn of(&self, address: usize) -> &[Patch] {
        let patches = self.by_address.get(&address).map_or(&[][..], Vec::as_slice);
        self.applied.set(self.applied.get() + patches.len());
        patches
    }
}
