//! Whatever changes a variable, or a flag that can be cleared. No setting is a gain in itself, so
//! the world planner throws a lever only on its way to something else.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::exit::Exit;
use super::objective::Objective;
use super::view::View;
use crate::content::{
    CellPos, Change, Dialogue, DialogueAction, Effect, Holder, Id, Level, Object, Outcome, Pack,
    Room, Site, Trigger, When,
};
use crate::sim::{Mark, Movable, PlaceId, Progress, RoomId, World};

/// The most settings that one plan considers.
const MAX_SETTINGS: usize = 1024;
/// Speeches, and steps of scenes, to follow in one conversation.
const DEPTH: u8 = 128;

/// Something to do in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Lever {
    pub objective: Objective,
    /// The choice to make, if it asks a question.
    pub answer: Option<u8>,
}

/// The party's progress and the movables as they are, and as levers and rides would leave them. The
/// first is as they are.
pub(super) struct Settings<'a> {
    pack: &'a Pack,
    world: &'a World,
    all: Vec<(Cow<'a, Progress>, Vec<Movable>)>,
    indices: BTreeMap<(Vec<u8>, Vec<Site>), usize>,
}

impl<'a> Settings<'a> {
    pub fn new(view: &View<'a>) -> Self {
        let View { pack, world, progress, .. } = *view;
        let mut settings = Self { pack, world, all: Vec::new(), indices: BTreeMap::new() };
        settings.index_of(Cow::Borrowed(progress), world.machines.movables.clone());
        settings
    }

    pub fn progress(&self, index: usize) -> &Progress {
        &self.all[index].0
    }

    /// Each ride out of `room` under the setting at `index`, with where it ends and in which setting.
    pub fn rides(&mut self, index: usize, room: RoomId) -> Vec<(Exit, Site, usize)> {
        let (progress, movables) = &self.all[index];
        let rides = self.world.rides(self.pack, progress, movables, room);
        let results = rides.into_iter().filter_map(|ride| {
            let (progress, mut movables) = self.all[index].clone();
            let start = std::mem::replace(&mut movables[ride.index], ride.end);
            Some((
                Exit::Ride(start.cell, ride.heading),
                ride.end.site(),
                self.index_of(progress, movables)?,
            ))
        });
        results.collect()
    }

    /// Each lever of `room` that changes the setting at `index`, with the index of the result.
    pub fn levers(&mut self, index: usize, room: RoomId, def: &Room) -> Vec<(Lever, usize)> {
        let found = if self.can_differ() {
            levers(self.pack, self.progress(index), room, def)
        } else {
            Vec::new()
        };
        let results = found
            .into_iter()
            .filter_map(|(lever, changes)| Some((lever, self.after(index, &changes)?)));
        results.filter(|&(_, next)| next != index).collect()
    }

    /// The index of what coming into `room` makes of the setting at `index`.
    pub fn on_entering(&mut self, index: usize, room: RoomId, def: &Room) -> usize {
        let armed =
            armed(self.progress(index), room, def).filter(|(_, it)| it.when == When::Entered);
        let mut changes = Vec::new();
        // Only a movable stays behind on a plate.
        if !matches!(room.place, PlaceId::Level(it) if self.pack.machines.has_movables_in(it)) {
            let held = self.pack.machines.held.iter().copied();
            let held = held.filter(|&it| {
                self.pack.flags[it].holder == Some(Holder::Weight)
                    && self.progress(index).has(Mark::Flag(it))
            });
            changes.extend(held.map(Change::Clear));
        }
        changes.extend(armed.flat_map(|(_, it)| reversible(self.pack, it)));
        self.after(index, &changes).unwrap_or(index)
    }

    fn can_differ(&self) -> bool {
        self.indices.keys().next().is_some_and(|(setting, _)| !setting.is_empty())
    }

    fn after(&mut self, index: usize, changes: &[Change]) -> Option<usize> {
        if changes.is_empty() {
            return Some(index);
        }
        let mut progress = self.progress(index).clone();
        changes.iter().for_each(|&change| progress.apply(self.pack, change));
        self.world.settle_beams(self.pack, &mut progress);
        self.index_of(Cow::Owned(progress), self.all[index].1.clone())
    }

    /// The index of a setting, which is added if it is new and there is room.
    fn index_of(&mut self, progress: Cow<'a, Progress>, movables: Vec<Movable>) -> Option<usize> {
        let key = (setting(self.pack, &progress), movables.iter().map(Movable::site).collect());
        if !self.indices.contains_key(&key) && self.all.len() < MAX_SETTINGS {
            self.indices.insert(key.clone(), self.all.len());
            self.all.push((progress, movables));
        }
        self.indices.get(&key).copied()
    }
}

/// The value of every variable, and of every flag that can be cleared.
fn setting(pack: &Pack, progress: &Progress) -> Vec<u8> {
    let flags = pack.flags.iter().filter(|(_, flag)| flag.can_be_cleared);
    let flags = flags.map(|(id, _)| u8::from(progress.has(Mark::Flag(id))));
    progress.variables().map(|(_, value)| value).chain(flags).collect()
}

/// All that a setting decides about one room. What failed there may work once this differs.
pub(super) fn room_setting(
    pack: &Pack,
    progress: &Progress,
    level: &Level,
    def: &Room,
) -> Vec<bool> {
    // Water on the floor below may float a bridge up.
    let below = def.portals.iter().any(|portal| portal.is_fall).then(|| {
        level
            .rooms
            .iter()
            .find(|it| (it.at.floor + 1, it.at.x, it.at.y) == (def.at.floor, def.at.x, def.at.y))
    });
    let followers = below.flatten().into_iter().chain([def]).flat_map(|it| &it.machinery.followers);
    let forms =
        followers.flat_map(|&id| &pack.objects[id].mechanism.follows).map(|form| &form.when);
    let doors = def.doors.iter().flatten().map(|door| &door.when);
    let triggers = def.triggers.iter().map(|trigger| &trigger.needs);
    let props = def.props.values().map(|prop| &prop.needs);
    let spawns = def.spawns.iter().map(|spawn| &spawn.when);
    triggers
        .chain(props)
        .chain(spawns)
        .chain(forms)
        .chain(doors)
        .map(|it| progress.holds(it))
        .collect()
}

/// The levers and plates that `def` has under `progress`, and that the party has the means for.
pub(super) fn controls<'a>(
    pack: &'a Pack,
    progress: &'a Progress,
    def: &'a Room,
) -> impl Iterator<Item = (CellPos, &'a Object)> {
    let cells = def.machinery.controls.iter().copied();
    let cells = cells.filter(|cell| def.props.get(cell).is_none_or(|it| progress.holds(&it.needs)));
    cells.flat_map(move |cell| {
        let forms = def.placed_in(cell).filter_map(|id| progress.form_of(pack, id));
        forms.map(move |id| (cell, &pack.objects[id]))
    })
}

/// Whether `mark` is there for good.
pub(super) fn is_permanent(pack: &Pack, mark: Mark) -> bool {
    !matches!(mark, Mark::Flag(flag) if pack.flags[flag].can_be_cleared)
}

/// Whether all that `trigger` does is to change the setting.
pub(super) fn is_only_lever(pack: &Pack, trigger: &Trigger) -> bool {
    !trigger.effects.is_empty() && reversible(pack, trigger).count() == trigger.effects.len()
}

fn reversible(pack: &Pack, trigger: &Trigger) -> impl Iterator<Item = Change> {
    trigger.effects.iter().filter_map(|effect| match *effect {
        Effect::Set(change) if change.permanent_flag(pack).is_none() => Some(change),
        _ => None,
    })
}

fn armed<'a>(
    progress: &Progress,
    room: RoomId,
    def: &'a Room,
) -> impl Iterator<Item = (usize, &'a Trigger)> {
    let triggers = def.triggers.iter().enumerate();
    triggers
        .filter(move |(index, it)| !progress.has_fired(room, *index) && progress.holds(&it.needs))
}

fn levers(pack: &Pack, progress: &Progress, room: RoomId, def: &Room) -> Vec<(Lever, Vec<Change>)> {
    let mut levers = Vec::new();
    let start = Talk { pack, progress: Cow::Borrowed(progress), answer: None, changes: Vec::new() };
    for (index, trigger) in armed(progress, room, def).filter(|(_, it)| it.when != When::Entered) {
        let said = trigger.effects.iter().filter_map(|effect| match *effect {
            Effect::Say(dialogue) | Effect::Scene(dialogue) => Some(dialogue),
            _ => None,
        });
        for end in start.clone().follow_all(said, DEPTH) {
            let lever = Lever { objective: Objective::Trigger(index), answer: end.answer };
            levers.push((lever, reversible(pack, trigger).chain(end.changes).collect()));
        }
    }
    for (cell, object) in controls(pack, progress, def) {
        let held = object.weight_flag().map(Change::Set);
        let changes = object.mechanism.lever.iter().copied().chain(held).collect();
        levers.push((Lever { objective: Objective::Work(cell), answer: None }, changes));
    }
    let props = def.props.iter().filter(|(_, prop)| progress.holds(&prop.needs));
    let signs = props.filter_map(|(&cell, prop)| Some((Objective::Read(cell), prop.dialogue?)));
    let present = def.spawns.iter().enumerate().filter(|(_, spawn)| progress.holds(&spawn.when));
    let villagers = present.filter_map(|(index, it)| {
        Some((Objective::Talk(index), pack.species[it.species].dialogue?))
    });
    for (objective, dialogue) in signs.chain(villagers) {
        let ends = start.clone().follow(dialogue, DEPTH).into_iter();
        levers.extend(ends.map(|end| (Lever { objective, answer: end.answer }, end.changes)));
    }
    levers
}

/// A conversation that has been followed some way.
#[derive(Clone)]
struct Talk<'a> {
    pack: &'a Pack,
    progress: Cow<'a, Progress>,
    answer: Option<u8>,
    changes: Vec<Change>,
}

impl Talk<'_> {
    /// Each way in which it can go on through `dialogue`, up to a second question.
    fn follow(self, dialogue: Id<Dialogue>, depth: u8) -> Vec<Self> {
        let due = self.progress.speech_due_after(self.pack, dialogue, &[]);
        let Some((index, depth)) = due.zip(depth.checked_sub(1)) else { return vec![self] };
        let speech = &self.pack.dialogues[dialogue].speeches[usize::from(index)];
        if speech.choices.is_empty() {
            return self.perform(&speech.outcome, depth);
        } else if self.answer.is_some() || !self.changes.is_empty() {
            return vec![self];
        }
        let choices = (0..).zip(&speech.choices).filter(|(_, it)| it.cost <= self.progress.gold);
        choices
            .flat_map(|(index, it)| {
                Self { answer: Some(index), ..self.clone() }.perform(&it.outcome, depth)
            })
            .collect()
    }

    fn perform(mut self, outcome: &Outcome, depth: u8) -> Vec<Self> {
        for action in &outcome.actions {
            match *action {
                DialogueAction::Set(change) if change.permanent_flag(self.pack).is_none() => {
                    self.progress.to_mut().apply(self.pack, change);
                    self.changes.push(change);
                }
                DialogueAction::Travel(_) => return Vec::new(),
                _ => {}
            }
        }
        self.follow_all([outcome.next, outcome.after].into_iter().flatten(), depth)
    }

    fn follow_all(self, dialogues: impl Iterator<Item = Id<Dialogue>>, depth: u8) -> Vec<Self> {
        dialogues.fold(vec![self], |ends, dialogue| {
            ends.into_iter().flat_map(|end| end.follow(dialogue, depth)).collect()
        })
    }
}
