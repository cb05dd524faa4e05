//! Things that a hero picks up, finds in a chest or is given.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::art::Animation;
use super::charm::{self, CharmEntry};
use super::music::{EffectId, TuneId};
use super::rules::lines_of;
use super::titles::ITEM_WIDTH;
use super::{Charm, Dialogue, Id, Loader, Name, Named, Pack, StandardTool, TomlFile, Tool};

pub(super) const PATH: &str = "data/items.toml";
const FOLDER: &str = "data/items";
/// Lines that the pause screen has for what an item is.
const ABOUT_LINES: usize = 2;
/// What a party can hold.
pub const MAX_GOLD: u16 = 999;
/// What the status bar can show.
pub const MAX_HEARTS: u8 = 14;

/// What getting an item does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// A tool for the B button.
    Tool(Id<Tool>),
    /// Changes play while it is worn, as the item's [`Charm`] says.
    Charm,
    /// Lets each hero wear one more charm.
    CharmSlot,
    /// Only counts as owned, for conditions.
    #[default]
    Keepsake,
}

impl ItemKind {
    /// Whether the party owns it from then on, rather than using it up.
    pub(crate) fn is_kept(self) -> bool {
        matches!(
            self,
            Self::Sword(_) | Self::Tool(_) | Self::Charm | Self::CharmSlot | Self::Keepsake
        )
    }

    /// Whether it can be put on the B button.
    pub fn is_tool(self) -> bool {
        self.tool().is_some()
    }

    /// What it does on the B button.
    pub fn tool(self) -> Option<Id<Tool>> {
        match self {
            Self::Tool(tool) => Some(tool),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Item {
    /// What menus call it.
    pub title: String,
    /// What the pause screen says of it.
    pub about: Vec<String>,
    pub kind: ItemKind,
    /// What wearing it does, if it is a charm.
    pub charm: Charm,
    /// How it looks on the floor and overhead.
    pub animation: Id<Animation>,
    /// Its 16×16 picture in menus.
    pub emblem: Option<super::art::Emblem>,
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

/// An [`ItemKind`] as files write it.
#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum KindEntry {
    Health(u8),
    Gold(u16),
    Key,
    BossKey,
    Map,
    Vessel,
    Sword(u8),
    Piece,
    Boomerang,
    Bow,
    Lantern,
    Bombs,
    Grapple,
    Keepsake,
    Tool(Name),
    Charm(Box<CharmEntry>),
    CharmSlot,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ItemEntry {
    title: Name,
    about: Option<Name>,
    gives: KindEntry,
    animation: Name,
    emblem: Option<Name>,
    sound: Option<Name>,
    fanfare: Option<Name>,
    found: Option<Name>,
    instead: Option<Name>,
    #[serde(default)]
    secret: bool,
}

/// Reads `data/items.toml` and every file of `data/items`, and says whether it could.
pub(super) fn load(loader: &mut Loader) -> bool {
    let more = loader.files.list(FOLDER, "toml").into_iter().map(|(_, path)| path);
    let paths = std::iter::once(PATH.to_owned()).chain(more);
    let files: Vec<_> = paths.map(|path| loader.toml::<BTreeMap<Name, ItemEntry>>(&path)).collect();
    let mut is_whole = files.iter().all(Option::is_some);
    if !is_whole {
        loader.pack.items.mark_unreadable("");
    }
    let mut declared = Vec::new();
    for (file, entries) in files.iter().flatten() {
        for (name, entry) in entries {
            let id = loader.attempt(|it| it.pack.items.declare(name.get_ref(), &file.at(name)));
            is_whole &= id.is_some();
            declared.extend(id.map(|id| (id, file, name, entry)));
        }
    }
    for (id, file, name, entry) in declared {
        loader.pack.items[id] = read(loader, file, name, entry);
        if file.is_intact_under(name) {
            validate(loader, file, name, entry, loader.pack.items[id].kind);
        } else if entry.gives == KindEntry::Health(1) {
            // `Health(1)` is the placeholder. Treat the item as kept, so that conditions on it are
            // not reported too.
            loader.pack.items[id].kind = ItemKind::Keepsake;
        }
    }
    is_whole
}

fn read_kind(loader: &mut Loader, file: &TomlFile, entry: &KindEntry) -> ItemKind {
    match *entry {
        KindEntry::Health(half_hearts) => ItemKind::Health(half_hearts),
        KindEntry::Gold(gold) => ItemKind::Gold(gold),
        KindEntry::Key => ItemKind::Key,
        KindEntry::BossKey => ItemKind::BossKey,
        KindEntry::Map => ItemKind::Map,
        KindEntry::Vessel => ItemKind::Vessel,
        KindEntry::Sword(damage) => ItemKind::Sword(damage),
        KindEntry::Piece => ItemKind::Piece,
        KindEntry::Boomerang => ItemKind::Tool(StandardTool::Boomerang.id()),
        KindEntry::Bow => ItemKind::Tool(StandardTool::Bow.id()),
        KindEntry::Lantern => ItemKind::Tool(StandardTool::Lantern.id()),
        KindEntry::Bombs => ItemKind::Tool(StandardTool::Bombs.id()),
        KindEntry::Grapple => ItemKind::Tool(StandardTool::Grapple.id()),
        KindEntry::Keepsake => ItemKind::Keepsake,
        KindEntry::Tool(ref name) => {
            let tool = loader.attempt(|it| file.find(&it.pack.tools, name));
            tool.map_or(ItemKind::Keepsake, ItemKind::Tool)
        }
        KindEntry::Charm(_) => ItemKind::Charm,
        KindEntry::CharmSlot => ItemKind::CharmSlot,
    }
}

fn read(loader: &mut Loader, file: &TomlFile, name: &Name, entry: &ItemEntry) -> Item {
    let ItemEntry { title, animation, .. } = entry;
    let title = loader.attempt(|it| it.pack.printable(title.get_ref(), &file.at(title)));
    let animation =
        loader.attempt(|it| it.pack.find_common(animation.get_ref(), &file.at(animation)));
    let found = entry.found.as_ref();
    let about = entry
        .about
        .as_ref()
        .and_then(|text| loader.attempt(|it| lines_of(it, file, text, ("`about`", ABOUT_LINES))));
    Item {
        title: title.unwrap_or_default(),
        about: about.unwrap_or_default(),
        kind: read_kind(loader, file, &entry.gives),
        charm: match &entry.gives {
            KindEntry::Charm(charm) => charm::read(loader, file, name, charm),
            _ => Charm::default(),
        },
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
fn validate(loader: &mut Loader, file: &TomlFile, name: &Name, entry: &ItemEntry, gives: ItemKind) {
    let ItemEntry { title, emblem, instead, .. } = entry;
    if gives.is_tool() && emblem.is_none() {
        let problem = file.at(title).problem("without an `emblem`, no menu offers this tool");
        loader.problems.push(problem.remedy("name one from chr/ui/bar.txt"));
    }
    let is_listed = gives.is_kept() && emblem.is_some() || gives == ItemKind::Charm;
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
            matches!(gives, ItemKind::Gold(gold) if gold > MAX_GOLD),
            "gives more gold than a party holds",
            "give 999 at most",
        ),
        (
            instead.is_some() && !gives.is_kept(),
            "is never owned, so its `instead` does nothing",
            "remove that",
        ),
        (instead.as_ref() == Some(name), "is its own `instead`", "name another item"),
        (
            entry.about.is_some() && !is_listed,
            "is not on the pause screen, so its `about` is never shown",
            "remove that, or give a kept item an `emblem`",
        ),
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
