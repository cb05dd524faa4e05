//! `rooms/undercroft/recipe.toml`: how each floor looks, and what lives and lies in it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::lair::{Lair, LairEntry};
use super::template::{Fixtures, Style};
use crate::content::art::RoomSprites;
use crate::content::item;
use crate::content::music::TuneId;
use crate::content::xml::Value;
use crate::content::{
    Id, Item, ItemKind, Loader, Name, Pack, Role, Source, Species, TomlFile, Verb,
};

pub(super) const PATH: &str = "rooms/undercroft/recipe.toml";
/// The most enemies in a room.
pub const MAX_FOES: usize = 10;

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
    /// They repeat with the same period as `styles`.
    pub lairs: Vec<Lair>,
    /// The sprites of a room with no enemies.
    pub empty_sprites: RoomSprites,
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
    pub sprites: RoomSprites,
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
        let (file, entry) = loader.toml::<RecipeFile>(PATH)?;
        let Loader { pack, problems, .. } = loader;
        let title = problems.take(pack.printable(entry.title.get_ref(), &file.at(&entry.title)));
        let tune = problems.take(pack.find_tune(entry.tune.get_ref(), &file.at(&entry.tune)));
        let [key, prize] =
            [&entry.key, &entry.prize].map(|name| problems.take(file.find(&pack.items, name)));
        let [switch, chest, stairs] = [&entry.switch, &entry.chest, &entry.stairs]
            .map(|name| problems.take(file.find(&pack.objects, name)));
        let has_items = loader.problems.iter().all(|problem| problem.file != item::PATH);
        if file.is_intact() && has_items {
            validate(loader, &file, &entry);
        }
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
        let lair = |lair: &LairEntry| {
            for tool in &lair.tools {
                loader.attempt(|it| file.find(&it.pack.items, tool));
            }
            // Its `from` may be a placeholder.
            let is_intact = file.is_intact();
            is_intact
                .then(|| loader.attempt(|it| Lair::read(it, &file, lair, fixtures.stairs)))??
        };
        let lairs = entry.lairs.iter().filter_map(lair).collect();
        Some(Self {
            lairs,
            empty_sprites: loader
                .attempt(|loader| loader.allocate_generated_sprites([], &file.source))?,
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

/// Warns of entries that cannot do their job.
fn validate(loader: &mut Loader, file: &TomlFile, entry: &RecipeFile) {
    loader.lint_title(entry.title.get_ref(), &file.at(&entry.title), false);
    let Pack { items, objects, .. } = &loader.pack;
    let kind = |name: &Name| items.id(name.get_ref()).map(|id| items[id].kind);
    let object = |name: &Name| objects.id(name.get_ref()).map(|id| &objects[id]);
    let mut lints = vec![
        (
            &entry.key,
            kind(&entry.key).is_some_and(|it| it != ItemKind::Key),
            "opens no lock",
            "name an item that gives \"key\"",
        ),
        (
            &entry.switch,
            object(&entry.switch).is_some_and(|it| !it.switch),
            "is no switch",
            "name an object with `switch = true`",
        ),
        (
            &entry.chest,
            object(&entry.chest).is_some_and(|it| it.verb != Some(Verb::Open)),
            "cannot be opened",
            "name an object whose `verb` is \"open\"",
        ),
        (
            &entry.stairs,
            object(&entry.stairs).is_some_and(|it| it.solid),
            "is solid, so nobody can go down it",
            "name another object",
        ),
    ];
    for tool in entry.lairs.iter().flat_map(|lair| &lair.tools) {
        let is_used_up = kind(tool).is_some_and(|it| !it.is_kept());
        lints.push((tool, is_used_up, "is not kept, so it is no tool", "name one that is"));
    }
    for (name, applies, cause, remedy) in lints {
        loader.warn_if(&file.at(name), format_args!("`{name}`"), &[(applies, cause, remedy)]);
    }
    let mut later = BTreeSet::new();
    for LairEntry { depth, .. } in entry.lairs.iter().rev() {
        let lints = [
            (
                *depth.get_ref() == 0,
                "is at depth 0, and floors count from 1",
                "give it a `depth` of 1 or more",
            ),
            (
                !later.insert(depth.get_ref()),
                "is never met, since a later one has its `depth`",
                "change one",
            ),
        ];
        loader.warn_if(&file.at(depth), "this lair", &lints);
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
        let troop = |it: &mut Loader, names: &Name| Troop::read(it, file, names);
        let troops = each(loader, file, &entry.troops, troop);
        let guards = troop(loader, &entry.guards);
        let item = |name| loader.problems.take(file.find(&loader.pack.items, name));
        let treasure = entry.treasure.iter().filter_map(item).collect();
        let foes = *entry.foes.get_ref();
        if ![1, foes[0], foes[1], MAX_FOES].is_sorted() && file.is_intact() {
            let problem = file.at(&entry.foes).problem("these numbers of enemies cannot be used");
            let remedy = format!("give the fewest and then the most, from 1 to {MAX_FOES}");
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
    fn read(loader: &mut Loader, file: &TomlFile, names: &Name) -> Option<Self> {
        let source = file.at(names);
        let member = |name| {
            let id = loader.attempt(|it| it.pack.species.find(name, &source))?;
            let is_harmless = matches!(loader.pack.species[id].role, Role::Villager | Role::Shot);
            let lint =
                (is_harmless, "is a villager or a shot, and guards nothing", "name an enemy");
            loader.warn_if(&source, format_args!("`{name}`"), &[lint]);
            Some(id)
        };
        let members: Vec<_> = names.get_ref().split_whitespace().map(member).collect();
        if !(1..=MAX_FOES).contains(&members.len()) {
            let problem = source.problem(format!("this troop has {} members", members.len()));
            let remedy = format!("name 1 to {MAX_FOES}, with spaces between");
            return loader.problems.take(Err(problem.remedy(remedy)));
        }
        let members: Vec<_> = members.into_iter().collect::<Option<_>>()?;
        let sprites =
            loader.attempt(|it| it.allocate_generated_sprites(members.iter().copied(), &source))?;
        Some(Self { sprites, members })
    }
}
