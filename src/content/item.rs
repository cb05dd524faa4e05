//! Things that a hero picks up, finds in a chest or is given.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::art::Animation;
use super::music::{EffectId, TuneId};
use super::source::{Name, TomlFile};
use super::{Dialogue, Id, Loader, Named, Problem, Weapon};

const PATH: &str = "data/items.toml";

/// What getting an item does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gift {
    /// Restores this many half hearts.
    Health(u8),
    Gold(u16),
    /// Opens one locked door of the place where it was found.
    Key,
    /// Opens every boss door of the place where it was found.
    BossKey,
    /// Shows every room of the place where it was found.
    Map,
    /// Adds a heart and fills them all.
    Vessel,
    /// A sword that does this much damage. The hero uses the best one owned.
    Sword(u8),
    /// A quarter of a heart vessel.
    Piece,
    /// These are the tools for the B button. None needs ammunition, but a hero has only one of
    /// each in the air.
    Boomerang,
    Bow,
    /// Owning it also widens sight in the dark.
    Lantern,
    Bombs,
    Grapple,
    /// Only counts as owned, for conditions.
    #[default]
    Keepsake,
}

impl Gift {
    /// Whether the party owns it from then on, rather than using it up.
    pub fn is_kept(self) -> bool {
        matches!(self, Self::Sword(_) | Self::Keepsake) || self.is_tool()
    }

    /// Whether it can be put on the B button.
    pub fn is_tool(self) -> bool {
        self.weapon().is_some()
    }

    /// How it hits, if it is a tool.
    pub fn weapon(self) -> Option<Weapon> {
        match self {
            Self::Boomerang => Some(Weapon::Boomerang),
            Self::Bow => Some(Weapon::Arrow),
            Self::Lantern => Some(Weapon::Fire),
            Self::Bombs => Some(Weapon::Bomb),
            Self::Grapple => Some(Weapon::Grapple),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Item {
    /// What menus call it.
    pub title: String,
    pub gift: Gift,
    /// How it looks on the floor and overhead.
    pub animation: Id<Animation>,
    /// Its 16×16 picture in menus.
    pub emblem: Option<[u8; 4]>,
    pub sound: Option<EffectId>,
    pub fanfare: Option<TuneId>,
    /// What is said as the hero holds it up. Without this, it is taken in passing.
    pub found: Option<Id<Dialogue>>,
    /// What a party that owns it already gets in its place.
    pub instead: Option<Id<Item>>,
    /// Whether each cell that holds one counts among the story's secrets.
    pub secret: bool,
}

impl Named for Item {
    const KIND: &str = "item";
}

/// An item that may be left behind.
#[derive(Clone, Copy, Debug)]
pub struct Loot {
    pub item: Id<Item>,
    /// Out of 100. The chances in a list add up: at most one item is left.
    pub chance: u8,
}

/// Item names with their chances, as in `drops = { heart = 25, gold = 40 }`.
pub(super) type LootEntries = BTreeMap<Name, u8>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ItemEntry {
    title: Name,
    gives: Gift,
    animation: Name,
    emblem: Option<Name>,
    sound: Option<Name>,
    fanfare: Option<Name>,
    found: Option<Name>,
    instead: Option<Name>,
    #[serde(default)]
    secret: bool,
}

/// Reads `data/items.toml`.
pub(super) fn load(loader: &mut Loader) -> Result<(), Problem> {
    let (file, entries): (_, BTreeMap<Name, ItemEntry>) = TomlFile::read(loader.files, PATH)?;
    let declare = |name: &Name| loader.pack.items.declare(name.get_ref(), &file.at(name));
    let ids: Vec<_> = entries.keys().map(declare).collect::<Result<_, _>>()?;
    for (id, entry) in ids.into_iter().zip(entries.values()) {
        if let Some(item) = loader.attempt(|loader| read(loader, &file, entry)) {
            loader.pack.items[id] = item;
        }
    }
    Ok(())
}

fn read(loader: &mut Loader, file: &TomlFile, entry: &ItemEntry) -> Result<Item, Problem> {
    if entry.gives.is_tool() && entry.emblem.is_none() {
        let problem =
            file.at(&entry.title).problem("without an `emblem`, no menu offers this tool");
        return Err(problem.remedy("name one from chr/ui/bar.txt"));
    }
    let found = entry.found.as_ref().map(|text| loader.notice(text.get_ref(), &file.at(text)));
    let pack = &loader.pack;
    let emblem = |name: &Name| pack.interface.find_emblem(name.get_ref(), &file.at(name));
    Ok(Item {
        title: pack.printable(entry.title.get_ref(), &file.at(&entry.title))?,
        gift: entry.gives,
        animation: loader.common_animation(file, &entry.animation)?,
        emblem: entry.emblem.as_ref().map(emblem).transpose()?,
        sound: loader.sound(file, &entry.sound)?,
        fanfare: loader.tune(file, &entry.fanfare)?,
        found: found.transpose()?,
        instead: file.find_optional(&pack.items, &entry.instead)?,
        secret: entry.secret,
    })
}

impl Loader<'_> {
    pub(super) fn drops(&self, file: &TomlFile, drops: &LootEntries) -> Result<Vec<Loot>, Problem> {
        let mut total = 0;
        let drop = |(name, &chance): (&Name, &u8)| {
            total += u32::from(chance);
            if total > 100 {
                return Err(file.at(name).problem("these chances add up to more than 100"));
            }
            Ok(Loot { item: file.find(&self.pack.items, name)?, chance })
        };
        drops.iter().map(drop).collect()
    }
}
