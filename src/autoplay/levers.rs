//! Whatever changes a variable, or a flag that can be cleared. No setting is a gain in itself, so
//! the world planner throws a lever only on its way to something else.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::objective::Objective;
use crate::content::{
    CellPos, Change, Destination, Dialogue, DialogueAction, Effect, Id, Object, Outcome, Pack,
    Room, Trigger, When,
};
use crate::sim::{EntryPoint, Mark, Progress, RoomId};

/// Speeches, and steps of scenes, to follow in one conversation.
const DEPTH: u8 = 128;

/// Something to do in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Lever {
    pub objective: Objective,
    /// The choice to make, if it asks a question.
    pub answer: Option<u8>,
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

pub(super) fn reversible(pack: &Pack, trigger: &Trigger) -> impl Iterator<Item = Change> {
    trigger.effects.iter().filter_map(|effect| match *effect {
        Effect::Set(change) if change.permanent_flag(pack).is_none() => Some(change),
        _ => None,
    })
}

pub(super) fn armed<'a>(
    progress: &Progress,
    room: RoomId,
    def: &'a Room,
) -> impl Iterator<Item = (usize, &'a Trigger)> {
    let triggers = def.triggers.iter().enumerate();
    triggers
        .filter(move |(index, it)| !progress.has_fired(room, *index) && progress.holds(&it.needs))
}

/// Each lever of `room`, with the changes that it makes.
pub(super) fn in_room(
    pack: &Pack,
    progress: &Progress,
    room: RoomId,
    def: &Room,
) -> Vec<(Lever, Vec<Change>)> {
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

/// Where in its own place a hero is sent for being in `room`, as by a flood.
pub(super) fn eviction(
    pack: &Pack,
    progress: &Progress,
    room: RoomId,
    def: &Room,
) -> Option<EntryPoint> {
    let entered = armed(progress, room, def).filter(|(_, it)| it.when == When::Entered);
    let said = entered.flat_map(|(_, it)| &it.effects).filter_map(|effect| match *effect {
        Effect::Say(dialogue) | Effect::Scene(dialogue) => Some(dialogue),
        _ => None,
    });
    let outcome = |dialogue: Id<Dialogue>| {
        let index = progress.speech_due_after(pack, dialogue, &[])?;
        Some(&pack.dialogues[dialogue].speeches[usize::from(index)].outcome)
    };
    let steps = said.flat_map(|first| {
        std::iter::successors(outcome(first), |it| outcome(it.next.or(it.after)?))
            .take(DEPTH.into())
    });
    let mut ends = steps.flat_map(|it| &it.actions).filter_map(|action| match action {
        DialogueAction::Travel(Destination::Level { level, entrance }) => {
            Some(EntryPoint::in_level(pack, *level, entrance))
        }
        _ => None,
    });
    ends.find(|it| it.room.place == room.place)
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
        let choices = (0..).zip(&speech.choices).filter(|(_, it)| self.progress.can_pay(it.cost));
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
