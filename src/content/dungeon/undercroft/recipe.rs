//! `rooms/undercroft/recipe.toml`: how each floor looks, and what lives and lies in it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::lair::{Lair, LairEntry};
use super::template::{Fixtures, Style};
use crate::content::art::Cast;
use crate::content::music::TuneId;
use crate::content::xml::Value;
use crate::content::{Id, Item, Loader, Name, Problem, Source, Species, TomlFile};

pub(super) const PATH: &str = "rooms/undercroft/recipe.toml";
/// The most enemies in a room.
pub const MOST_FOES: usize = 10;

#[derive(Debug)]
pub struct Recipe {
    pub source: Source,
    pub title: String,
    pub tune: TuneId,
    pub tune_name: String,
    pub key: Id<Item>,
    /// What one chest on every floor holds.
    pub prize: Id<Item>,
    pub fixtures: Fixtures,
    /// Floors take these in turn. Never empty.
    pub styles: Vec<Arc<Style>>,
    /// By depth; the last serves for all that are deeper. Never empty.
    pub floors: Vec<Floor>,
    /// They come round again with the styles.
    lairs: Vec<Lair>,
    /// The sprites of a room with no enemies.
    pub empty_cast: Cast,
}

#[derive(Debug)]
pub struct Floor {
    /// How many enemies stand in the nearest rooms, and in the farthest.
    pub foes: [usize; 2],
    /// From the gentlest to the hardest. Never empty.
    pub troops: Vec<Troop>,
    pub guards: Troop,
    /// For every ten rooms.
    pub locks: usize,
    /// Whether every room but the first is dark.
    pub dark: bool,
    /// From the least to the best.
    pub treasure: Vec<Id<Item>>,
}

/// Enemies that share a room. Never empty.
#[derive(Debug)]
pub struct Troop {
    pub members: Vec<Id<Species>>,
    pub cast: Cast,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RecipeFile {
    title: Name,
    tune: Name,
    key: Name,
    prize: Name,
    switch: Name,
    chest: Name,
    stairs: Name,
    palettes: Spanned<Vec<Name>>,
    floors: Spanned<Vec<FloorEntry>>,
    #[serde(default)]
    lairs: Vec<LairEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FloorEntry {
    foes: Spanned<[usize; 2]>,
    troops: Spanned<Vec<Name>>,
    guards: Name,
    locks: u8,
    #[serde(default)]
    dark: bool,
    treasure: Vec<Name>,
}

impl Recipe {
    pub fn load(loader: &mut Loader) -> Option<Self> {
        if !loader.files.paths().contains(PATH) {
            return None;
        }
        let (file, entry) = loader.attempt(|it| TomlFile::read::<RecipeFile>(it.files, PATH))?;
        let Loader { pack, problems, .. } = loader;
        let title = problems.take(pack.printable(entry.title.get_ref(), &file.at(&entry.title)));
        let tune = problems.take(pack.find_tune(entry.tune.get_ref(), &file.at(&entry.tune)));
        let [key, prize] =
            [&entry.key, &entry.prize].map(|name| problems.take(file.find(&pack.items, name)));
        let [switch, chest, stairs] = [&entry.switch, &entry.chest, &entry.stairs]
            .map(|name| problems.take(file.find(&pack.objects, name)));
        let floors = each(loader, &file, &entry.floors, |it, floor| Floor::read(it, &file, floor));
        let fixtures = Fixtures { switch: switch?, chest: chest?, stairs: stairs? };
        // Several floors in a row may share a look.
        let mut known = BTreeMap::new();
        let styles = each(loader, &file, &entry.palettes, |loader, path| {
            let read = || {
                Style::read(loader, &Value::new(path.get_ref(), file.at(path)), fixtures)
                    .map(Arc::new)
            };
            known.entry(path.get_ref().clone()).or_insert_with(read).clone()
        });
        let lair = |lair| loader.attempt(|it| Lair::read(it, &file, lair, fixtures.stairs))?;
        let lairs = entry.lairs.iter().filter_map(lair).collect();
        Some(Self {
            lairs,
            empty_cast: loader.attempt(|loader| loader.cast([], &file.source))?,
            source: file.source,
            title: title?,
            tune: tune?,
            tune_name: entry.tune.into_inner(),
            key: key?,
            prize: prize?,
            fixtures,
            styles: styles?,
            floors: floors?,
        })
    }

    pub fn floor(&self, depth: u16) -> &Floor {
        &self.floors[usize::from(depth).min(self.floors.len()) - 1]
    }

    pub fn lair(&self, depth: u16) -> Option<&Lair> {
        let is_due = |since: u16| usize::from(since).is_multiple_of(self.styles.len());
        self.lairs.iter().rfind(|lair| depth.checked_sub(lair.depth).is_some_and(is_due))
    }

    pub fn style(&self, depth: u16) -> &Style {
        &self.styles[usize::from(depth - 1) % self.styles.len()]
    }
}

/// Reads all of a list that may not be empty, going on past a bad entry to report the others.
fn each<T, U>(
    loader: &mut Loader,
    file: &TomlFile,
    list: &Spanned<Vec<T>>,
    mut read: impl FnMut(&mut Loader, &T) -> Option<U>,
) -> Option<Vec<U>> {
    if list.get_ref().is_empty() {
        let problem = file.at(list).problem("this list is empty").remedy("give it an entry");
        return loader.problems.take(Err(problem));
    }
    let read: Vec<_> = list.get_ref().iter().map(|entry| read(loader, entry)).collect();
    read.into_iter().collect()
}

impl Floor {
    fn read(loader: &mut Loader, file: &TomlFile, entry: &FloorEntry) -> Option<Self> {
        let troop = |it: &mut Loader, names: &Name| it.attempt(|it| Troop::read(it, file, names));
        let troops = each(loader, file, &entry.troops, troop);
        let guards = troop(loader, &entry.guards);
        let item = |name| loader.problems.take(file.find(&loader.pack.items, name));
        let treasure = entry.treasure.iter().filter_map(item).collect();
        let foes = *entry.foes.get_ref();
        if ![1, foes[0], foes[1], MOST_FOES].is_sorted() {
            let problem = file.at(&entry.foes).problem("these numbers of enemies cannot be used");
            let remedy = format!("give the fewest and then the most, from 1 to {MOST_FOES}");
            return loader.problems.take(Err(problem.remedy(remedy)));
        }
        Some(Self {
            foes,
            troops: troops?,
            guards: guards?,
            locks: entry.locks.into(),
            dark: entry.dark,
            treasure,
        })
    }
}

impl Troop {
    fn read(loader: &mut Loader, file: &TomlFile, names: &Name) -> Result<Self, Problem> {
        let (source, species) = (file.at(names), &loader.pack.species);
        let members = names.get_ref().split_whitespace().map(|name| species.find(name, &source));
        let members = members.collect::<Result<Vec<_>, _>>()?;
        if !(1..=MOST_FOES).contains(&members.len()) {
            let problem = source.problem(format!("this troop has {} members", members.len()));
            return Err(problem.remedy(format!("name 1 to {MOST_FOES}, with spaces between")));
        }
        Ok(Self { cast: loader.cast(members.iter().copied(), &source)?, members })
    }
}
