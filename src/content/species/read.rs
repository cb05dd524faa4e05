//! Reads `data/actors/NAME.toml`.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use serde::{Deserialize, Deserializer};

use super::{
    Action, Gait, Guard, Movement, Role, Species, State, StateCondition, Transition, lint,
};
use crate::content::item::LootEntries;
use crate::content::{Loader, Name, Pack, Problem, Source, Speed, TomlFile};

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
    burns: bool,
    #[serde(default)]
    snuffs: bool,
    #[serde(default)]
    gloom: bool,
    #[serde(default)]
    immune: Vec<Name>,
    #[serde(default)]
    weak: Vec<Name>,
    #[serde(default)]
    drops: LootEntries,
    dialogue: Option<Name>,
    on_defeat: Option<Name>,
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
    frames: Option<Frames>,
    #[serde(default)]
    leap: u8,
    #[serde(default)]
    guard: Guard,
    #[serde(default)]
    hurt_only_by: Vec<Name>,
    #[serde(default)]
    quake: bool,
    effects: Option<Name>,
    #[serde(default, rename = "do")]
    actions: Vec<Action<Name, Name, Name>>,
    #[serde(default)]
    changes: Vec<Name>,
    #[serde(default)]
    next: Vec<TransitionEntry>,
}

/// The least and the most.
#[derive(Clone, Copy)]
struct Frames([u16; 2]);

impl<'de> Deserialize<'de> for Frames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "`frames` is a whole number up to 65,535, or [least, most]")]
        enum Written {
            Exactly(u16),
            Between([u16; 2]),
            /// The placeholder for a value that has a mistake.
            Wrong(()),
        }

        Ok(Self(match Written::deserialize(deserializer)? {
            Written::Exactly(frames) => [frames, frames],
            Written::Between([a, b]) => [a.min(b), a.max(b)],
            Written::Wrong(()) => [1, 1],
        }))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TransitionEntry {
    #[serde(default)]
    when: Vec<StateCondition<Name, Name>>,
    #[serde(default)]
    unless: Vec<StateCondition<Name, Name>>,
    needs: Option<Name>,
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
        let species = read(loader, &name, &path);
        if let Some((id, species)) = loader.pack.species.id(&name).zip(species) {
            // Dialogue has been read already.
            let poses = std::mem::take(&mut loader.pack.species[id].poses);
            loader.pack.species[id] = Species { poses, ..species };
        }
    }
}

fn read(loader: &mut Loader, name: &str, path: &str) -> Option<Species> {
    let known_problems = loader.problems.total();
    let (file, entry): (_, SpeciesFile) = loader.toml(path)?;
    if entry.states.is_empty() && !file.is_intact() {
        return None;
    }
    let names: Vec<&str> = entry.states.keys().map(|name| name.get_ref().as_str()).collect();
    let find_state = |name: &Name| {
        let index = names.binary_search(&name.get_ref().as_str());
        let unknown = |_| file.at(name).unknown("state", name.get_ref(), names.iter().copied());
        u8::try_from(index.map_err(unknown)?)
            .map_err(|_| file.at(name).problem("an actor is limited to 256 states"))
    };
    let state = |(name, state)| read_state(loader, &file, name, state, find_state);
    let states = entry.states.iter().filter_map(state).collect();
    let is_boss = entry.role == Role::Boss;
    let beaten = |it: &mut Loader| it.flag_to_set(&format!("beat-{name}"), &file.source);
    let species = Species {
        role: entry.role,
        gait: entry.gait,
        health: entry.health.map_or(1, NonZeroU8::get),
        touch: entry.touch.unwrap_or(u8::from(entry.role != Role::Villager)),
        body: entry.body.map_or([12, 12], |sides| sides.map(NonZeroU8::get)),
        sight: entry.sight.unwrap_or(64),
        heavy: entry.heavy || is_boss,
        shines: entry.shines || entry.role == Role::Shot,
        burns: loader.needs_fire(&file.source, "burns", entry.burns),
        snuffs: loader.needs_fire(&file.source, "snuffs", entry.snuffs),
        gloom: entry.gloom,
        drops: loader.drops(&file, &entry.drops),
        dialogue: loader
            .optional(&file, &entry.dialogue, |pack, name, at| pack.dialogues.find(name, at)),
        on_defeat: loader
            .optional(&file, &entry.on_defeat, |pack, name, at| pack.dialogues.find(name, at)),
        poses: Default::default(),
        beaten: is_boss.then(|| loader.attempt(beaten)).flatten(),
        tune: loader.optional(&file, &entry.tune, Pack::find_tune),
        start: loader.problems.take(find_state(&entry.start)).unwrap_or(0),
        immune: loader.weapons(&file, &entry.immune),
        weak: loader.weapons(&file, &entry.weak),
        states,
    };
    if loader.problems.total() == known_problems {
        let sources: Vec<_> = entry.states.keys().map(|name| file.at(name)).collect();
        lint::actor(loader, &species, &file.source, &sources);
    }
    // A placeholder role would cause false errors in rooms.
    file.is_intact().then_some(species)
}

/// Reports keys that a state needs for what it does, and lacks.
fn check_state(loader: &mut Loader, file: &TomlFile, name: &Name, entry: &StateEntry) {
    let is_timed = entry.leap > 0
        || entry.movement == Movement::Pounce
        || entry.next.iter().any(|next| next.when.contains(&StateCondition::Done));
    let stands = matches!(entry.movement, Movement::Still | Movement::Watch);
    let lacks = [
        (is_timed && entry.frames.is_none(), "is timed, but has no length", "frames"),
        (!stands && entry.speed.is_none(), "moves, but has no speed", "speed"),
        (
            entry.movement == Movement::Seek && entry.seeks.is_none(),
            "seeks, but names no object",
            "seeks",
        ),
    ];
    for (_, reason, key) in lacks.into_iter().filter(|(applies, ..)| *applies) {
        let problem = file.at(name).problem(format!("the state `{name}` {reason}"));
        loader.problems.push(problem.remedy(format!("give it `{key}`")));
    }
}

fn read_state(
    loader: &mut Loader,
    file: &TomlFile,
    name: &Name,
    entry: &StateEntry,
    find_state: impl Fn(&Name) -> Result<u8, Problem>,
) -> Option<State> {
    if file.is_intact_under(name) {
        check_state(loader, file, name, entry);
    }
    let badge =
        loader.optional(file, &entry.badge, |pack, name, at| pack.animations.find(name, at));
    let sound = loader.optional(file, &entry.sound, Pack::find_sound);
    let seeks = loader.optional(file, &entry.seeks, |pack, name, at| pack.objects.find(name, at));
    let hurt_only_by = loader.weapons(file, &entry.hurt_only_by);
    loader.needs_fire(&file.at(name), "seek-fire", entry.movement == Movement::SeekFire);
    let screen_effects = entry.effects.as_ref().and_then(|names| {
        loader.attempt(|loader| loader.screen_effects(names.get_ref(), &file.at(names)))
    });
    let change = |text: &Name| loader.attempt(|it| it.change(text.get_ref(), &file.at(text)));
    let changes = entry.changes.iter().filter_map(change).collect();
    let needs = |next: &TransitionEntry| {
        let text = next.needs.as_ref()?;
        loader.attempt(|it| it.condition(text.get_ref(), &file.at(text)))
    };
    let needs: Vec<_> = entry.next.iter().map(needs).map(Option::unwrap_or_default).collect();
    let Loader { pack, problems, .. } = loader;
    let actions =
        entry.actions.iter().filter_map(|it| problems.take(action(pack, file, it))).collect();
    let transition = |(TransitionEntry { when, unless, to, .. }, needs): (&TransitionEntry, _)| {
        let [when, unless] = [when, unless].map(|conditions| {
            conditions.iter().filter_map(|it| problems.take(condition(pack, file, it))).collect()
        });
        Some(Transition { when, unless, needs, to: problems.take(find_state(to))? })
    };
    Some(State {
        next: entry.next.iter().zip(needs).filter_map(transition).collect(),
        animation: problems.take(file.find(&pack.animations, &entry.animation))?,
        name: name.get_ref().clone(),
        badge,
        sound,
        movement: entry.movement,
        speed: entry.speed.unwrap_or_default(),
        seeks,
        frames: entry.frames.map_or([0, 0], |frames| frames.0),
        leap: entry.leap,
        guard: entry.guard,
        hurt_only_by,
        quake: entry.quake,
        screen_effects: screen_effects.unwrap_or_default(),
        changes,
        actions,
    })
}

fn action(
    pack: &Pack,
    file: &TomlFile,
    action: &Action<Name, Name, Name>,
) -> Result<Action, Problem> {
    let object = |name: &Name| file.find(&pack.objects, name);
    let actor = |name: &Name| file.find(&pack.species, name);
    Ok(match *action {
        Action::Aim => Action::Aim,
        Action::AimAnywhere => Action::AimAnywhere,
        Action::Shoot { actor: ref name, count, spread } => {
            Action::Shoot { actor: actor(name)?, count, spread }
        }
        Action::Summon { actor: ref name, most } => Action::Summon { actor: actor(name)?, most },
        Action::Become(ref name) => Action::Become(actor(name)?),
        Action::Vanish => Action::Vanish,
        Action::Face(side) => Action::Face(side),
        Action::Turn => Action::Turn,
        Action::Lay(ref name) => Action::Lay(object(name)?),
        Action::Use(ref name) => Action::Use(object(name)?),
        Action::UseAll(ref name) => Action::UseAll(object(name)?),
        Action::Warp(ref name) => Action::Warp(object(name)?),
        Action::Say(ref name) => Action::Say(file.find(&pack.dialogues, name)?),
    })
}

fn condition(
    pack: &Pack,
    file: &TomlFile,
    condition: &StateCondition<Name, Name>,
) -> Result<StateCondition, Problem> {
    Ok(match *condition {
        StateCondition::Done => StateCondition::Done,
        StateCondition::Sees => StateCondition::Sees,
        StateCondition::Loses => StateCondition::Loses,
        StateCondition::Near(radius) => StateCondition::Near(radius),
        StateCondition::InLine => StateCondition::InLine,
        StateCondition::Clear => StateCondition::Clear,
        StateCondition::Faced => StateCondition::Faced,
        StateCondition::SwungAt => StateCondition::SwungAt,
        StateCondition::Missed => StateCondition::Missed,
        StateCondition::Guarded => StateCondition::Guarded,
        StateCondition::AllyAttacks => StateCondition::AllyAttacks,
        StateCondition::Difficulty(level) => StateCondition::Difficulty(level),
        StateCondition::Blocked => StateCondition::Blocked,
        StateCondition::Hurt => StateCondition::Hurt,
        StateCondition::HurtBy(ref name) => StateCondition::HurtBy(pack.weapons.find(file, name)?),
        StateCondition::HealthAtMost(health) => StateCondition::HealthAtMost(health),
        StateCondition::Chance(percent) => StateCondition::Chance(percent),
        StateCondition::Turned => StateCondition::Turned,
        StateCondition::SeesFire => StateCondition::SeesFire,
        StateCondition::Snuffed => StateCondition::Snuffed,
        StateCondition::Lit => StateCondition::Lit,
        StateCondition::By(ref name) => StateCondition::By(file.find(&pack.objects, name)?),
        StateCondition::Any(ref name) => StateCondition::Any(file.find(&pack.objects, name)?),
    })
}
