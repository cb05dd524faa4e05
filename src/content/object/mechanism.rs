//! The keys that make an object part of a machine: what it follows, changes, carries or reflects.

use serde::Deserialize;

use super::{Object, ObjectEntry, Verb};
use crate::content::art::Animation;
use crate::content::{
    Change, Condition, Dir, Flag, Id, Loader, Name, Pack, Problem, Source, Speed, Table, TomlFile,
};

#[derive(Clone, Debug, Default)]
pub struct Mechanism {
    /// The first whose condition holds stands in the object's place.
    pub follows: Vec<Form>,
    /// Made each time that it is struck or stepped on, or converts something.
    pub lever: Vec<Change>,
    /// The kind of cart that striking it brings to the rails beside it.
    pub calls: Option<Id<Object>>,
    /// Set for as long as a weight or a beam is on it.
    pub holds: Option<Id<Flag>>,
    /// How it looks, if it is a movable.
    pub sprite: Option<Id<Animation>>,
    /// How fast it goes on rails.
    pub rolls: Option<Speed>,
    pub ride: bool,
    pub floats: bool,
    /// The sides of its cell that its rails lead to.
    pub rail: Vec<Dir>,
    /// Movables, each with what it becomes on coming here.
    pub converts: Vec<[Id<Object>; 2]>,
    pub beam: Option<Beam>,
    /// Pairs of sides. A beam that comes in at one leaves at the other.
    pub mirror: Vec<[Side; 2]>,
}

#[derive(Clone, Debug)]
pub struct Form {
    pub when: Condition,
    /// `None` leaves the cell bare.
    pub is: Option<Id<Object>>,
}

/// What keeps a flag set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Weight,
    Beam,
}

/// A side of a cell, which may be its ceiling or its floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    North,
    East,
    South,
    West,
    Up,
    Down,
}

impl Side {
    pub fn dir(self) -> Option<Dir> {
        Dir::ALL.get(self as usize).copied()
    }

    pub fn opposite(self) -> Self {
        [Self::South, Self::West, Self::North, Self::East, Self::Down, Self::Up][self as usize]
    }
}

impl From<Dir> for Side {
    fn from(dir: Dir) -> Self {
        [Self::North, Self::East, Self::South, Self::West][dir as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Beam {
    pub to: Side,
    /// The objects that draw it on bare floor, going north or south and going east or west.
    pub tiles: [Id<Object>; 2],
    /// What draws it over anything else.
    pub sprite: Option<Id<Animation>>,
}

impl Object {
    /// Whether it is drawn with sprites, keeps its place and can go from room to room.
    pub fn is_movable(&self) -> bool {
        self.mechanism.sprite.is_some()
    }

    /// Whether it can be pushed.
    pub fn is_block(&self) -> bool {
        self.verb == Some(Verb::Push)
    }

    /// Whether working it acts on something else, and leaves it as it is.
    pub fn is_lever(&self) -> bool {
        !self.mechanism.lever.is_empty() || self.mechanism.calls.is_some()
    }

    /// The flag that a weight on it holds.
    pub fn weight_flag(&self) -> Option<Id<Flag>> {
        self.mechanism.holds.filter(|_| !self.solid)
    }

    /// Whether it can be lifted, pushed or struck out of its cell, or goes by itself.
    pub fn can_be_removed(&self) -> bool {
        matches!(self.verb, Some(Verb::Lift | Verb::Push))
            || !self.struck_by.is_empty() && !self.turns && !self.is_lever()
            || self.lasts > 0
    }

    /// What stands in the place of `id` while the conditions that `holds` accepts do.
    pub fn form(
        id: Id<Self>,
        objects: &Table<Self>,
        holds: impl Fn(&Condition) -> bool,
    ) -> Option<Id<Self>> {
        let mut forms = objects[id].mechanism.follows.iter();
        forms.find(|form| holds(&form.when)).map_or(Some(id), |form| form.is)
    }

    /// The form in which `id` took a lasting blow, given the one that it would have `now`.
    pub fn struck_form(
        id: Id<Self>,
        objects: &Table<Self>,
        now: Option<Id<Self>>,
    ) -> Option<Id<Self>> {
        let others = objects[id].mechanism.follows.iter().filter_map(|form| form.is);
        now.into_iter().chain([id]).chain(others).find(|&form| objects[form].lasting).or(now)
    }
}

impl Mechanism {
    /// The other objects that a tileset must draw for it.
    pub(super) fn looks(&self) -> impl Iterator<Item = Id<Object>> {
        let rays = self.beam.iter().flat_map(|beam| beam.tiles);
        self.follows.iter().filter_map(|form| form.is).chain(rays)
    }

    /// Whether it changes or holds some flag or variable, or calls a cart.
    pub fn is_control(&self) -> bool {
        !self.lever.is_empty() || self.holds.is_some() || self.calls.is_some()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FormEntry {
    when: Name,
    is: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BeamEntry {
    to: Side,
    along: Name,
    across: Name,
    sprite: Option<Name>,
}

pub(super) fn read(loader: &mut Loader, file: &TomlFile, entry: &ObjectEntry) -> Mechanism {
    let object =
        |loader: &mut Loader, name: &Name| loader.attempt(|it| file.find(&it.pack.objects, name));
    let form = |FormEntry { when, is }: &FormEntry| {
        let when = loader.attempt(|it| it.condition(when.get_ref(), &file.at(when)));
        Form { when: when.unwrap_or_default(), is: is.as_ref().and_then(|it| object(loader, it)) }
    };
    let follows = entry.follows.iter().map(form).collect();
    let change = |text: &Name| loader.attempt(|it| it.change(text.get_ref(), &file.at(text)));
    let lever = entry.lever.iter().filter_map(change).collect();
    let pair = |(from, to)| Some([object(loader, from)?, object(loader, to)?]);
    let converts = entry.converts.iter().filter_map(pair).collect();
    let beam = entry.beam.as_ref().and_then(|beam| {
        let sprite = loader.optional(file, &beam.sprite, find_animation);
        let [along, across] = [&beam.along, &beam.across].map(|name| object(loader, name));
        Some(Beam { to: beam.to, tiles: [along?, across?], sprite })
    });
    let holder = if entry.solid { Holder::Beam } else { Holder::Weight };
    let held =
        |name: &Name| loader.attempt(|it| it.flag_to_hold(name.get_ref(), holder, &file.at(name)));
    Mechanism {
        holds: entry.holds.as_ref().and_then(held),
        calls: entry.calls.as_ref().and_then(|name| object(loader, name)),
        sprite: loader.optional(file, &entry.sprite, find_animation),
        rolls: entry.rolls,
        ride: entry.ride,
        floats: entry.floats,
        rail: entry.rail.clone(),
        mirror: entry.mirror.clone(),
        follows,
        lever,
        converts,
        beam,
    }
}

fn find_animation(pack: &Pack, name: &str, source: &Source) -> Result<Id<Animation>, Problem> {
    pack.animations.find(name, source)
}

impl Loader<'_> {
    fn flag_to_hold(
        &mut self,
        name: &str,
        holder: Holder,
        source: &Source,
    ) -> Result<Id<Flag>, Problem> {
        let id = self.flag(name, source)?;
        let flag = &mut self.pack.flags[id];
        if flag.holder != Some(holder) && (flag.is_set_somewhere || flag.can_be_cleared) {
            let problem = source.problem(format!("`{name}` is changed or held in another way too"));
            return Err(problem.remedy("use two flags, and `or` in the conditions"));
        }
        flag.holder = Some(holder);
        flag.is_set_somewhere = true;
        flag.can_be_cleared = true;
        flag.cleared_at.get_or_insert_with(|| source.clone());
        Ok(id)
    }
}

/// Reports keys that do not go together. It needs every object to have been read.
pub(super) fn validate(loader: &mut Loader, id: Id<Object>, source: &Source) {
    let objects = &loader.pack.objects;
    let object = &objects[id];
    let it = &object.mechanism;
    let is_movable = object.is_movable();
    let is_struck = !object.struck_by.is_empty();
    let is_lever = !it.lever.is_empty();
    let later =
        [object.becomes, object.sinks_to, object.turned, object.snuffed].into_iter().flatten();
    let changes_kind =
        later.chain(it.looks()).any(|other| objects[other].is_movable() != is_movable);
    let is_fixture = it.is_control()
        || !it.follows.is_empty()
        || !it.rail.is_empty()
        || !it.converts.is_empty()
        || it.beam.is_some()
        || object.verb.is_some_and(|verb| verb != Verb::Push)
        || object.switch
        || object.lasting
        || object.turns
        || object.snuffs
        || object.snuffed.is_some()
        || object.wards > 0
        || object.terrain.is_some()
        || !object.drops.is_empty()
        || !object.is_steady()
        || object.turned.is_some();
    let errors = [
        (
            changes_kind,
            "turns into an object that is drawn another way",
            "give both a `sprite`, or neither",
        ),
        (
            it.converts.as_flattened().iter().any(|&other| !objects[other].is_movable()),
            "converts from or to an object that is no movable",
            "give both a `sprite`",
        ),
        (
            is_movable && is_fixture,
            "is a movable, but has a key of objects that stay in their cell",
            "remove `sprite`, or keep to `solid`, `bridge`, `verb = \"push\"`, `floats`, `sinks_to`, \
             `rolls`, `ride`, `light`, `burns`, `anchor`, `mirror`, `struck_by` and `becomes`",
        ),
        (
            !is_movable && (it.rolls.is_some() || it.ride || it.floats),
            "has `rolls`, `ride` or `floats`, but is no movable",
            "give it a `sprite`",
        ),
        (
            it.calls.is_some_and(|cart| objects[cart].mechanism.rolls.is_none()),
            "`calls` an object that is no cart",
            "name a movable that `rolls`",
        ),
        (
            it.calls.is_some() && !is_struck,
            "`calls` a cart, but nothing strikes it",
            "give it `struck_by`",
        ),
        (it.ride && !object.solid, "can be ridden, but is not solid", "add `solid = true`"),
        (it.rolls == Some(Speed(0)), "rolls at a speed of 0", "give it more"),
        (
            is_lever && !is_struck && object.verb != Some(Verb::Press) && it.converts.is_empty(),
            "is a `lever` that nothing works",
            "give it `struck_by`, `verb = \"press\"` or `converts`",
        ),
        (
            is_lever && (object.turns || object.lasting || object.switch),
            "is a `lever`, which stays as it is",
            "remove `turns`, `lasting` and `switch`",
        ),
        (
            it.holds.is_some() && !object.solid && object.verb != Some(Verb::Hold),
            "`holds` a flag, but nothing holds it",
            "add `verb = \"hold\"` for a weight, or `solid = true` for a beam",
        ),
        (
            it.mirror.iter().any(|[one, other]| one == other),
            "has a `mirror` that joins a side to itself",
            "name two sides",
        ),
    ];
    let lints = [
        (
            it.follows
                .iter()
                .filter_map(|form| form.is)
                .any(|other| other != id && !objects[other].mechanism.follows.is_empty()),
            "follows to an object whose own `follows` then does nothing",
            "list every form in one object",
        ),
        (
            it.follows.iter().rev().skip(1).any(|form| form.when.is_empty()),
            "has a form that always applies, before others",
            "put it last",
        ),
        (
            object.solid && !(it.rail.is_empty() && it.converts.is_empty()),
            "is solid, so its `rail` or `converts` does nothing",
            "remove `solid`",
        ),
    ];
    let name = format!("`{}`", objects.name(id));
    for (_, cause, remedy) in errors.into_iter().filter(|(applies, ..)| *applies) {
        loader.problems.push(source.problem(format!("{name} {cause}")).remedy(remedy));
    }
    loader.warn_if(source, name, &lints);
}
