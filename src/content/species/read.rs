//! Reads `data/actors/NAME.toml`.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use serde::Deserialize;
use toml::Spanned;

use super::{Action, Cue, Gait, Guard, Movement, Role, Species, State, Transition};
use crate::content::item::LootEntries;
use crate::content::source::{Name, TomlFile};
use crate::content::{Loader, Problem, Source, Speed, Weapon};

const FOLDER: &str = "data/actors";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SpeciesFile {
    #[serde(default)]
    role: Role,
    #[serde(default)]
    gait: Gait,
    health: Option<NonZeroU8>,
    touch: Option<u8>,
    body: Option<[NonZeroU8; 2]>,
    sight: Option<u16>,
    #[serde(default)]
    heavy: bool,
    #[serde(default)]
    shines: bool,
    #[serde(default)]
    immune: Vec<Weapon>,
    #[serde(default)]
    weak: Vec<Weapon>,
    #[serde(default)]
    drops: LootEntries,
    dialogue: Option<Name>,
    tune: Option<Name>,
    start: Name,
    states: BTreeMap<Name, StateEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StateEntry {
    animation: Name,
    badge: Option<Name>,
    sound: Option<Name>,
    #[serde(default, rename = "move")]
    movement: Movement,
    speed: Option<Speed>,
    seeks: Option<Name>,
    frames: Option<Spanned<Frames>>,
    #[serde(default)]
    leap: u8,
    #[serde(default)]
    guard: Guard,
    #[serde(default)]
    hurt_only_by: Vec<Weapon>,
    #[serde(default)]
    quake: bool,
    #[serde(default, rename = "do")]
    actions: Vec<Action<Name, Name>>,
    #[serde(default)]
    next: Vec<TransitionEntry>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number of frames, or [least, most]")]
enum Frames {
    Exactly(u16),
    Between([u16; 2]),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TransitionEntry {
    #[serde(default)]
    when: Vec<Cue<Name>>,
    #[serde(default)]
    unless: Vec<Cue<Name>>,
    to: Name,
}

/// Reserves every actor's name, since actors and dialogue refer to each other.
pub(in crate::content) fn declare(loader: &mut Loader) {
    for (name, path) in loader.files.list(FOLDER, "toml") {
        loader.attempt(|loader| loader.pack.species.declare(&name, &Source::new(&path)));
    }
}

/// Reads every declared actor.
pub(in crate::content) fn load(loader: &mut Loader) {
    for (name, path) in loader.files.list(FOLDER, "toml") {
        let species = loader.attempt(|loader| read(loader, &name, &path));
        if let Some((id, species)) = loader.pack.species.id(&name).zip(species) {
            loader.pack.species[id] = species;
        }
    }
}

fn read(loader: &mut Loader, name: &str, path: &str) -> Result<Species, Problem> {
    let (file, entry): (_, SpeciesFile) = TomlFile::read(loader.files, path)?;
    let names: Vec<&str> = entry.states.keys().map(|name| name.get_ref().as_str()).collect();
    let find_state = |name: &Name| {
        let index = names.iter().position(|other| other == name.get_ref());
        let unknown = || file.at(name).unknown("state", name.get_ref(), names.iter().copied());
        u8::try_from(index.ok_or_else(unknown)?)
            .map_err(|_| file.at(name).problem("an actor is limited to 256 states"))
    };
    let mut states = Vec::new();
    for (name, state) in &entry.states {
        states.extend(loader.attempt(|loader| read_state(loader, &file, name, state, find_state)));
    }
    let is_boss = entry.role == Role::Boss;
    let beaten = is_boss.then(|| loader.flag_to_set(&format!("beat-{name}"), &file.source));
    Ok(Species {
        role: entry.role,
        gait: entry.gait,
        health: entry.health.map_or(1, NonZeroU8::get),
        touch: entry.touch.unwrap_or(u8::from(entry.role != Role::Villager)),
        body: entry.body.map_or([12, 12], |sides| sides.map(NonZeroU8::get)),
        sight: entry.sight.unwrap_or(64),
        heavy: entry.heavy || is_boss,
        shines: entry.shines || entry.role == Role::Shot,
        drops: loader.drops(&file, &entry.drops)?,
        dialogue: file.find_optional(&loader.pack.dialogues, &entry.dialogue)?,
        beaten: beaten.transpose()?,
        tune: loader.tune(&file, &entry.tune)?,
        start: find_state(&entry.start)?,
        immune: entry.immune.clone(),
        weak: entry.weak.clone(),
        states,
    })
}

fn read_state(
    loader: &Loader,
    file: &TomlFile,
    name: &Name,
    entry: &StateEntry,
    find_state: impl Fn(&Name) -> Result<u8, Problem>,
) -> Result<State, Problem> {
    let lacks = |reason: &str, key: &str| {
        let problem = file.at(name).problem(format!("the state `{name}` {reason}"));
        problem.remedy(format!("give it `{key}`"))
    };
    let is_timed = entry.leap > 0 || entry.next.iter().any(|next| next.when.contains(&Cue::Done));
    let frames = match entry.frames.as_ref().map(Spanned::get_ref) {
        None if is_timed => return Err(lacks("is timed, but has no length", "frames")),
        None => [0, 0],
        Some(&Frames::Exactly(frames)) => [frames, frames],
        Some(&Frames::Between([a, b])) => [a.min(b), a.max(b)],
    };
    if entry.speed.is_none() && !matches!(entry.movement, Movement::Still | Movement::Watch) {
        return Err(lacks("moves, but has no speed", "speed"));
    }
    if entry.movement == Movement::Seek && entry.seeks.is_none() {
        return Err(lacks("seeks, but names no object", "seeks"));
    }
    let pack = &loader.pack;
    let object = |name: &Name| file.find(&pack.objects, name);
    let actor = |name: &Name| file.find(&pack.species, name);
    let action = |action: &Action<Name, Name>| {
        Ok(match *action {
            Action::Aim => Action::Aim,
            Action::AimAnywhere => Action::AimAnywhere,
            Action::Shoot { actor: ref name, count, spread } => {
                Action::Shoot { actor: actor(name)?, count, spread }
            }
            Action::Summon { actor: ref name, most } => {
                Action::Summon { actor: actor(name)?, most }
            }
            Action::Become(ref name) => Action::Become(actor(name)?),
            Action::Vanish => Action::Vanish,
            Action::Face(side) => Action::Face(side),
            Action::Turn => Action::Turn,
            Action::Lay(ref name) => Action::Lay(object(name)?),
            Action::Use(ref name) => Action::Use(object(name)?),
            Action::UseAll(ref name) => Action::UseAll(object(name)?),
            Action::Warp(ref name) => Action::Warp(object(name)?),
        })
    };
    let cue = |cue: &Cue<Name>| {
        Ok(match *cue {
            Cue::Done => Cue::Done,
            Cue::Sees => Cue::Sees,
            Cue::Loses => Cue::Loses,
            Cue::Near(radius) => Cue::Near(radius),
            Cue::InLine => Cue::InLine,
            Cue::Blocked => Cue::Blocked,
            Cue::Hurt => Cue::Hurt,
            Cue::HurtBy(weapon) => Cue::HurtBy(weapon),
            Cue::HealthAtMost(health) => Cue::HealthAtMost(health),
            Cue::Chance(percent) => Cue::Chance(percent),
            Cue::Turned => Cue::Turned,
            Cue::Lit => Cue::Lit,
            Cue::By(ref name) => Cue::By(object(name)?),
            Cue::Any(ref name) => Cue::Any(object(name)?),
        })
    };
    let cues = |cues: &[Cue<Name>]| cues.iter().map(cue).collect::<Result<_, Problem>>();
    let transition = |TransitionEntry { when, unless, to }: &TransitionEntry| {
        Ok(Transition { when: cues(when)?, unless: cues(unless)?, to: find_state(to)? })
    };
    Ok(State {
        name: name.get_ref().clone(),
        animation: file.find(&pack.animations, &entry.animation)?,
        badge: file.find_optional(&pack.animations, &entry.badge)?,
        sound: loader.sound(file, &entry.sound)?,
        movement: entry.movement,
        speed: entry.speed.unwrap_or_default(),
        seeks: file.find_optional(&pack.objects, &entry.seeks)?,
        frames,
        leap: entry.leap,
        guard: entry.guard,
        hurt_only_by: entry.hurt_only_by.clone(),
        quake: entry.quake,
        actions: entry.actions.iter().map(action).collect::<Result<_, Problem>>()?,
        next: entry.next.iter().map(transition).collect::<Result<_, Problem>>()?,
    })
}
