//! Things that stand in a cell and are drawn in the background: pots, switches, chests.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::art::Animation;
use super::item::LootEntries;
use super::music::EffectId;
use super::source::{Name, TomlFile};
use super::{Id, Loader, Loot, Named, Problem};

const PATH: &str = "data/objects.toml";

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
}

/// Reads `data/objects.toml`.
pub(super) fn load(loader: &mut Loader) -> Result<(), Problem> {
    let (file, entries): (_, BTreeMap<Name, ObjectEntry>) = TomlFile::read(loader.files, PATH)?;
    let declare = |name: &Name| loader.pack.objects.declare(name.get_ref(), &file.at(name));
    let ids: Vec<_> = entries.keys().map(declare).collect::<Result<_, _>>()?;
    for (id, (name, entry)) in ids.into_iter().zip(entries) {
        if let Some(object) = loader.attempt(|loader| read(loader, &file, &name, entry)) {
            loader.pack.objects[id] = object;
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
    if entry.verb == Some(Verb::Lift) && entry.carried.is_none() {
        let problem = file.at(name).problem(format!("`{name}` can be lifted, but has no sprite"));
        return Err(problem.remedy("give it an animation as `carried`"));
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
    })
}
