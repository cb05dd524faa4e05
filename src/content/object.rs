//! Things that stand in a cell and are drawn in the background: pots, switches, chests.

mod mechanism;

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::art::{Animation, Terrain};
use super::item::LootEntries;
use super::music::EffectId;
use super::{Dir, Id, Loader, Loot, Name, Named, Pack, Source, Speed, Table, TomlFile, Xy};
use super::{Effect, Weapon};

pub use mechanism::{Beam, Form, Holder, Mechanism, Side};

const PATH: &str = "data/objects.toml";
const FOLDER: &str = "data/objects";
/// A wider circle takes more tiles to draw than a frame can send.
const MAX_LIGHT: u8 = 96;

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
    pub mechanism: Mechanism,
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
    /// Played when a blow leaves it as it was.
    pub refusal: Option<EffectId>,
    /// Whether a trigger puts it down with no puff or sound, and it is struck for good with no fanfare.
    pub quiet: bool,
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
    /// Whether it is a fire, from which blades and missiles catch.
    pub burns: bool,
    /// Whether it puts out the flames that pass over it.
    pub snuffs: bool,
    /// What it becomes when an actor puts it out. Without this, none can.
    pub snuffed: Option<Id<Object>>,
    /// Whether a burning blade strikes it by being carried over it.
    pub volatile: bool,
    /// As its time runs out it sets fire to its neighbours, and does this damage to foes in its cell.
    pub spreads: Option<u8>,
    /// The radius within which no gloom appears, in pixels.
    pub wards: u8,
    /// Whether heroes beside it heal, get up there after a defeat, and can travel from it.
    pub shelters: bool,
    /// What is recorded when it is struck for good.
    pub then: Vec<Effect>,
}

impl Object {
    /// `first`, and then all that it can come to be; by sinking too, if it `may_sink`.
    pub(crate) fn stages(first: Id<Self>, objects: &Table<Self>, may_sink: bool) -> Vec<Id<Self>> {
        let mut found = vec![first];
        let mut seen = BTreeSet::from([first]);
        let mut next = 0;
        while let Some(&id) = found.get(next) {
            let Self { becomes, turned, snuffed, sinks_to, .. } = objects[id];
            let later =
                [becomes, turned, snuffed, sinks_to.filter(|_| may_sink)].into_iter().flatten();
            let later = later.chain(objects[id].mechanism.looks());
            found.extend(later.filter(|&it| seen.insert(it)));
            next += 1;
        }
        found
    }

    /// What it is once lit, if it is a lamp: something that becomes a fire for good.
    pub fn lit_form(&self, objects: &Table<Self>) -> Option<Id<Self>> {
        self.becomes.filter(|&lit| self.lasting && objects[lit].burns)
    }

    /// Whether a hero could stand on it for ever, unmoved and unhurt.
    pub(crate) fn is_steady(&self) -> bool {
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
    follows: Vec<mechanism::FormEntry>,
    lever: Vec<Name>,
    calls: Option<Name>,
    holds: Option<Name>,
    sprite: Option<Name>,
    rolls: Option<Speed>,
    ride: bool,
    floats: bool,
    rail: Vec<Dir>,
    converts: BTreeMap<Name, Name>,
    beam: Option<mechanism::BeamEntry>,
    mirror: Vec<[Side; 2]>,
    switch: bool,
    verb: Option<Verb>,
    struck_by: Vec<Name>,
    becomes: Option<Name>,
    sinks_to: Option<Name>,
    lasting: bool,
    carried: Option<Name>,
    debris: Option<Name>,
    sound: Option<Name>,
    refusal: Option<Name>,
    quiet: bool,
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
    burns: bool,
    snuffs: bool,
    snuffed: Option<Name>,
    volatile: bool,
    spreads: Option<u8>,
    wards: u8,
    shelters: bool,
    then: Vec<Name>,
}

/// Reads `data/objects.toml` and every file of `data/objects`, and says whether it could.
pub(super) fn load(loader: &mut Loader) -> bool {
    let more = loader.files.list(FOLDER, "toml").into_iter().map(|(_, path)| path);
    let paths = std::iter::once(PATH.to_owned()).chain(more);
    let files: Vec<_> =
        paths.map(|path| loader.toml::<BTreeMap<Name, ObjectEntry>>(&path)).collect();
    let is_whole = files.iter().all(Option::is_some);
    if !is_whole {
        loader.pack.objects.mark_unreadable("");
    }
    let mut declared = Vec::new();
    for (file, entries) in files.iter().flatten() {
        for (name, entry) in entries {
            let id = loader.attempt(|it| it.pack.objects.declare(name.get_ref(), &file.at(name)));
            declared.extend(id.map(|id| (id, file, name, entry)));
        }
    }
    let known_problems = loader.problems.total();
    for &(id, file, name, entry) in &declared {
        loader.pack.objects[id] = read(loader, file, name, entry);
        if file.is_intact_under(name) {
            validate(loader, file, name, entry);
        }
    }
    if loader.problems.total() == known_problems {
        for (id, file, name, _) in declared.into_iter().filter(|it| it.1.is_intact()) {
            mechanism::validate(loader, id, &file.at(name));
        }
    }
    // A placeholder in an object would cause false errors in rooms.
    is_whole && files.iter().flatten().all(|(file, _)| file.is_intact())
}

fn read(loader: &mut Loader, file: &TomlFile, name: &Name, entry: &ObjectEntry) -> Object {
    let object = |pack: &Pack, name: &str, source: &Source| pack.objects.find(name, source);
    Object {
        tile: entry.tile.as_ref().unwrap_or(name.get_ref()).clone(),
        solid: entry.solid,
        mechanism: mechanism::read(loader, file, entry),
        bridge: entry.bridge,
        switch: entry.switch,
        verb: entry.verb,
        struck_by: loader.weapons(file, &entry.struck_by),
        becomes: loader.optional(file, &entry.becomes, object),
        sinks_to: loader.optional(file, &entry.sinks_to, object),
        lasting: entry.lasting,
        carried: loader.optional(file, &entry.carried, Pack::find_common),
        debris: loader.optional(file, &entry.debris, Pack::find_common),
        sound: loader.optional(file, &entry.sound, Pack::find_sound),
        refusal: loader.optional(file, &entry.refusal, Pack::find_sound),
        quiet: entry.quiet,
        drops: loader.drops(file, &entry.drops),
        terrain: entry.terrain,
        drift: entry.drift,
        slippery: entry.slippery,
        turns: entry.turns,
        turned: loader.optional(file, &entry.turned, object),
        light: entry.light,
        lasts: entry.lasts,
        hurts: entry.hurts,
        anchor: entry.anchor,
        burns: loader.needs_fire(&file.at(name), "burns", entry.burns),
        snuffs: loader.needs_fire(&file.at(name), "snuffs", entry.snuffs),
        snuffed: loader.optional(file, &entry.snuffed, object),
        volatile: loader.needs_fire(&file.at(name), "volatile", entry.volatile),
        spreads: entry.spreads,
        wards: entry.wards,
        shelters: entry.shelters,
        then: loader.object_effects(file, &entry.then),
    }
}

/// Reports keys that do not go together.
fn validate(loader: &mut Loader, file: &TomlFile, name: &Name, entry: &ObjectEntry) {
    let does = |verb| entry.verb == Some(verb);
    let is_struck = !entry.struck_by.is_empty();
    let errors = [
        (
            does(Verb::Lift) && entry.carried.is_none(),
            "can be lifted, but has no sprite",
            "give it an animation as `carried`",
        ),
        (entry.anchor && !entry.solid, "is an anchor, but not solid", "add `solid = true`"),
        (
            entry.turns && !is_struck,
            "turns the room, but nothing strikes it",
            "give it `struck_by`",
        ),
        (entry.light > MAX_LIGHT, "lights more than 96 pixels", "lessen its `light`"),
        (
            !entry.then.is_empty() && !entry.lasting,
            "has a `then`, but is not struck for good",
            "add `lasting = true`",
        ),
    ];
    for (_, cause, remedy) in errors.into_iter().filter(|(applies, ..)| *applies) {
        loader.problems.push(file.at(name).problem(format!("`{name}` {cause}")).remedy(remedy));
    }
    let is_underfoot = entry.bridge || entry.slippery || entry.drift.is_some() || entry.hurts > 0;
    let lints = [
        (
            entry.sinks_to.is_some() && !does(Verb::Push) && entry.sprite.is_none(),
            "has `sinks_to`, but cannot be pushed",
            "add `verb = \"push\"`",
        ),
        (
            entry.carried.is_some() && !does(Verb::Lift),
            "has `carried`, but cannot be lifted",
            "add `verb = \"lift\"`",
        ),
        (
            entry.lasting && !is_struck,
            "is `lasting`, but nothing strikes it",
            "give it `struck_by`",
        ),
        (entry.lasting && entry.turns, "is a lever, so `lasting` does nothing", "remove that"),
        (
            entry.solid && is_underfoot,
            "is solid, so its `bridge`, `slippery`, `drift` or `hurts` does nothing",
            "remove one or the other",
        ),
        (
            entry.solid && (does(Verb::Press) || does(Verb::Hold)),
            "is solid, so nobody can step on it",
            "remove `solid`",
        ),
        (
            does(Verb::Hold) && !entry.switch && entry.holds.is_none(),
            "is no switch, so `hold` does nothing",
            "add `switch = true`",
        ),
        (
            entry.drift.is_some_and(|drift| drift.speed == Speed(0)),
            "drifts at a speed of 0",
            "give it more",
        ),
        (entry.turned.as_ref() == Some(name), "is its own `turned`", "name another object"),
        (
            entry.snuffed.is_some() && !entry.burns,
            "has `snuffed`, but is no fire",
            "add `burns = true`",
        ),
        (
            entry.spreads.is_some() && entry.lasts == 0,
            "`spreads` as its time runs out, but lasts for ever",
            "give it `lasts`",
        ),
        (
            entry.volatile && !entry.struck_by.iter().any(|it| it.get_ref() == "fire"),
            "is `volatile`, but fire does not change it",
            "add `fire` to its `struck_by`",
        ),
        (entry.snuffs && entry.solid, "is solid, so its `snuffs` does nothing", "remove one"),
    ];
    loader.warn_if(&file.at(name), format_args!("`{name}`"), &lints);
}
