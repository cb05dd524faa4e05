//! Things that a hero picks up, finds in a chest or is given.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::art::Animation;
use super::music::{EffectId, TuneId};
use super::titles::ITEM_WIDTH;
use super::{Dialogue, Id, Loader, Name, Named, Pack, TomlFile, Weapon};

pub(super) const PATH: &str = "data/items.toml";
/// What a party can hold.
pub const MAX_GOLD: u16 = 999;
/// What the status bar can show.
pub const MAX_HEARTS: u8 = 14;

/// What getting an item does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ItemKind {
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

impl ItemKind {
    /// Whether the party owns it from then on, rather than using it up.
    pub(crate) fn is_kept(self) -> bool {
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
    pub kind: ItemKind,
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
    gives: ItemKind,
    animation: Name,
    emblem: Option<Name>,
    sound: Option<Name>,
    fanfare: Option<Name>,
    found: Option<Name>,
    instead: Option<Name>,
    #[serde(default)]
    secret: bool,
}

/// Reads `data/items.toml`, and says whether it could.
pub(super) fn load(loader: &mut Loader) -> bool {
    let Some((file, entries)) = loader.toml::<BTreeMap<Name, ItemEntry>>(PATH) else {
        loader.pack.items.mark_unreadable("");
        return false;
    };
    let declare =
        |name: &Name| loader.attempt(|it| it.pack.items.declare(name.get_ref(), &file.at(name)));
    let Some(ids) = entries.keys().map(declare).collect::<Option<Vec<_>>>() else { return false };
    for (id, (name, entry)) in ids.into_iter().zip(&entries) {
        loader.pack.items[id] = read(loader, &file, entry);
        if file.is_intact_under(name) {
            validate(loader, &file, name, entry);
        } else if entry.gives == ItemKind::Health(1) {
            // `Health(1)` is the placeholder. Treat the item as kept, so that conditions on it are
            // not reported too.
            loader.pack.items[id].kind = ItemKind::Keepsake;
        }
    }
    true
}

fn read(loader: &mut Loader, file: &TomlFile, entry: &ItemEntry) -> Item {
    let ItemEntry { title, animation, .. } = entry;
    let title = loader.attempt(|it| it.pack.printable(title.get_ref(), &file.at(title)));
    let animation =
        loader.attempt(|it| it.pack.find_common(animation.get_ref(), &file.at(animation)));
    let found = entry.found.as_ref();
    Item {
        title: title.unwrap_or_default(),
        kind: entry.gives,
        animation: animation.unwrap_or_default(),
        emblem: loader
            .optional(file, &entry.emblem, |pack, name, at| pack.interface.find_emblem(name, at)),
        sound: loader.optional(file, &entry.sound, Pack::find_sound),
        fanfare: loader.optional(file, &entry.fanfare, Pack::find_tune),
        found: found.and_then(|text| {
            loader.attempt(|it| it.inline_dialogue(text.get_ref(), &file.at(text)))
        }),
        instead: loader.optional(file, &entry.instead, |pack, name, at| pack.items.find(name, at)),
        secret: entry.secret,
    }
}

/// Reports keys that do not go together.
fn validate(loader: &mut Loader, file: &TomlFile, name: &Name, entry: &ItemEntry) {
    let ItemEntry { title, gives, emblem, instead, .. } = entry;
    if gives.is_tool() && emblem.is_none() {
        let problem = file.at(title).problem("without an `emblem`, no menu offers this tool");
        loader.problems.push(problem.remedy("name one from chr/ui/bar.txt"));
    }
    let is_listed = gives.is_kept() && emblem.is_some();
    let is_cut = is_listed && title.get_ref().chars().count() > ITEM_WIDTH;
    let cut = (is_cut, "is cut short on the pause screen", "keep it to 17 characters");
    loader.warn_if(&file.at(title), format_args!("the title `{title}`"), &[cut]);
    let lints = [
        (
            matches!(gives, ItemKind::Health(0) | ItemKind::Gold(0) | ItemKind::Sword(0)),
            "gives an amount of 0",
            "make it 1 or more",
        ),
        (
            matches!(*gives, ItemKind::Gold(gold) if gold > MAX_GOLD),
            "gives more gold than a party holds",
            "give 999 at most",
        ),
        (
            instead.is_some() && !gives.is_kept(),
            "is never owned, so its `instead` does nothing",
            "remove that",
        ),
        (instead.as_ref() == Some(name), "is its own `instead`", "name another item"),
    ];
    loader.warn_if(&file.at(name), format_args!("`{name}`"), &lints);
}

impl Loader<'_> {
    pub(super) fn drops(&mut self, file: &TomlFile, drops: &LootEntries) -> Vec<Loot> {
        let mut total = 0;
        let mut loot = Vec::new();
        for (name, &chance) in drops {
            let source = file.at(name);
            if total <= 100 && total + u32::from(chance) > 100 && file.is_intact_under(name) {
                self.problems.push(source.problem("these chances add up to more than 100"));
            }
            total += u32::from(chance);
            let never =
                (chance == 0, "has no chance of dropping", "give it 1 to 100, or remove it");
            self.warn_if(&source, format_args!("`{name}`"), &[never]);
            let item = self.problems.take(file.find(&self.pack.items, name));
            loot.extend(item.map(|item| Loot { item, chance }));
        }
        loot
    }
}
