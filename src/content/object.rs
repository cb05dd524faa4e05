//! Things that stand in a cell and are drawn in the background: pots, switches, chests.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::art::{Animation, Terrain};
use super::item::LootEntries;
use super::music::EffectId;
use super::source::{Name, TomlFile};
use super::{Dir, Id, Loader, Loot, Named, Problem, Speed, Table, Xy};

const PATH: &str = "data/objects.toml";
const FOLDER: &str = "data/objects";
/// A wider circle takes more tiles to draw than a frame can send.
const MOST_LIGHT: u8 = 96;

/// What a hero does with an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verb {
    /// Picks it up with A, to carry and throw.
    Lift,
    /// Opens it with A, once, for its item.
    Open,
    /// Reads its text with A.
    Read,
    /// Leans on it to move it a cell.
    Push,
    /// Steps on it, or pushes something onto it. It stays changed.
    Press,
    /// Like `Press`, but it changes back when the weight goes.
    Hold,
}

/// The ways of hitting something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weapon {
    Sword,
    Dash,
    /// Anything lifted and thrown.
    Thrown,
    Boomerang,
    Arrow,
    /// The lantern's flame.
    Fire,
    Bomb,
    Grapple,
}

impl Weapon {
    /// Whether a guard in front is no help against it.
    pub fn passes_shields(self) -> bool {
        matches!(self, Self::Bomb | Self::Grapple)
    }
}

/// How a belt or a current carries what is on it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drift {
    pub to: Dir,
    pub speed: Speed,
}

impl Drift {
    /// In subpixels a frame.
    pub fn velocity(self) -> Xy {
        self.to.step() * self.speed.0
    }
}

#[derive(Clone, Debug, Default)]
pub struct Object {
    /// The name of its look in each tileset.
    pub tile: String,
    pub solid: bool,
    /// Makes a hole or liquid under it walkable.
    pub bridge: bool,
    /// Counts toward a room's switches, all of which must be changed to open switch doors.
    pub switch: bool,
    pub verb: Option<Verb>,
    pub struck_by: Vec<Weapon>,
    /// What is left once it is used or struck; nothing, if `None`.
    pub becomes: Option<Id<Object>>,
    /// What it becomes when pushed into a hole or liquid. Without this it stops at the edge.
    pub sinks_to: Option<Id<Object>>,
    /// Whether it stays struck for good, like a wall with a secret behind it.
    pub lasting: bool,
    pub carried: Option<Id<Animation>>,
    /// Shown where it breaks.
    pub debris: Option<Id<Animation>>,
    /// Played when it changes or breaks.
    pub sound: Option<EffectId>,
    pub drops: Vec<Loot>,
    /// What the cell counts as while it is there.
    pub terrain: Option<Terrain>,
    pub drift: Option<Drift>,
    /// Whether heroes and blocks slide across it.
    pub slippery: bool,
    /// Whether striking it turns the room, or turns it back.
    pub turns: bool,
    /// What stands in its place while the room is turned.
    pub turned: Option<Id<Object>>,
    /// The radius that it lights, in pixels.
    pub light: u8,
    /// Frames until it turns to what it `becomes`; 0 is never.
    pub lasts: u16,
    /// Half hearts that standing in it costs.
    pub hurts: u8,
    /// Whether the grapple catches it.
    pub anchor: bool,
}

impl Object {
    /// `first`, and then all that it can come to be; by sinking too, if it `may_sink`.
    pub fn stages(first: Id<Self>, objects: &Table<Self>, may_sink: bool) -> Vec<Id<Self>> {
        let (mut found, mut seen, mut next) = (vec![first], BTreeSet::from([first]), 0);
        while let Some(&id) = found.get(next) {
            let Self { becomes, turned, sinks_to, .. } = objects[id];
            let later = [becomes, turned, sinks_to.filter(|_| may_sink)].into_iter().flatten();
            found.extend(later.filter(|&it| seen.insert(it)));
            next += 1;
        }
        found
    }

    /// Whether a hero could stand on it for ever, unmoved and unhurt.
    pub fn is_steady(&self) -> bool {
        self.drift.is_none() && !self.slippery && self.lasts == 0 && self.hurts == 0
    }
}

impl Named for Object {
    const KIND: &str = "object";
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ObjectEntry {
    tile: Option<String>,
    solid: bool,
    bridge: bool,
    switch: bool,
    verb: Option<Verb>,
    struck_by: Vec<Weapon>,
    becomes: Option<Name>,
    sinks_to: Option<Name>,
    lasting: bool,
    carried: Option<Name>,
    debris: Option<Name>,
    sound: Option<Name>,
    drops: LootEntries,
    terrain: Option<Terrain>,
    drift: Option<Drift>,
    slippery: bool,
    turns: bool,
    turned: Option<Name>,
    light: u8,
    lasts: u16,
    hurts: u8,
    anchor: bool,
}

/// Reads `data/objects.toml` and every file of `data/objects`.
pub(super) fn load(loader: &mut Loader) -> Result<(), Problem> {
    let more = loader.files.list(FOLDER, "toml").into_iter().map(|(_, path)| path);
    let mut files = Vec::new();
    for path in std::iter::once(PATH.to_owned()).chain(more) {
        let (file, entries): (_, BTreeMap<Name, ObjectEntry>) =
            TomlFile::read(loader.files, &path)?;
        let declare = |name: &Name| loader.pack.objects.declare(name.get_ref(), &file.at(name));
        let ids: Vec<_> = entries.keys().map(declare).collect::<Result<_, _>>()?;
        files.push((file, ids, entries));
    }
    for (file, ids, entries) in files {
        for (id, (name, entry)) in ids.into_iter().zip(entries) {
            if let Some(object) = loader.attempt(|loader| read(loader, &file, &name, entry)) {
                loader.pack.objects[id] = object;
            }
        }
    }
    Ok(())
}

fn read(
    loader: &Loader,
    file: &TomlFile,
    name: &Name,
    entry: ObjectEntry,
) -> Result<Object, Problem> {
    let flaws = [
        (
            entry.verb == Some(Verb::Lift) && entry.carried.is_none(),
            "can be lifted, but has no sprite",
            "give it an animation as `carried`",
        ),
        (entry.anchor && !entry.solid, "is an anchor, but not solid", "add `solid = true`"),
        (
            entry.turns && entry.struck_by.is_empty(),
            "turns the room, but nothing strikes it",
            "give it `struck_by`",
        ),
        (entry.light > MOST_LIGHT, "lights more than 96 pixels", "lessen its `light`"),
    ];
    if let Some((_, cause, remedy)) = flaws.into_iter().find(|(is_so, ..)| *is_so) {
        return Err(file.at(name).problem(format!("`{name}` {cause}")).remedy(remedy));
    }
    let animation = |name: &Option<Name>| {
        name.as_ref().map(|name| loader.common_animation(file, name)).transpose()
    };
    Ok(Object {
        tile: entry.tile.unwrap_or_else(|| name.get_ref().clone()),
        solid: entry.solid,
        bridge: entry.bridge,
        switch: entry.switch,
        verb: entry.verb,
        struck_by: entry.struck_by,
        becomes: file.find_optional(&loader.pack.objects, &entry.becomes)?,
        sinks_to: file.find_optional(&loader.pack.objects, &entry.sinks_to)?,
        lasting: entry.lasting,
        carried: animation(&entry.carried)?,
        debris: animation(&entry.debris)?,
        sound: loader.sound(file, &entry.sound)?,
        drops: loader.drops(file, &entry.drops)?,
        terrain: entry.terrain,
        drift: entry.drift,
        slippery: entry.slippery,
        turns: entry.turns,
        turned: file.find_optional(&loader.pack.objects, &entry.turned)?,
        light: entry.light,
        lasts: entry.lasts,
        hurts: entry.hurts,
        anchor: entry.anchor,
    })
}
