//! Levers, plates, and actors that change variables, as steps.

use std::collections::BTreeSet;

use super::bits::Literal;
use super::builder::{Builder, Meaning};
use super::cells::Task;
use super::model::{RoomNumber, Step};
use super::variables::Var;
use crate::content::{Action, Change, Fact, Holder, Id, Object, Room, Source, Species, Subject};

/// What must hold for a cell to have some object, or none.
pub type Case = (Vec<Literal>, Option<Id<Object>>);

impl Builder<'_> {
    /// Each form of the object `id`.
    pub fn forms(&mut self, id: Id<Object>) -> Vec<Case> {
        let mut cases = Vec::new();
        let mut passed_over = Vec::new();
        for form in &self.pack.objects[id].mechanism.follows {
            let when = self.literals(&form.when);
            cases.push(([&passed_over[..], &when].concat(), form.is));
            if self.outside.is_none() {
                let (bit, wanted) = self.all(when);
                passed_over.push((bit, !wanted));
            }
        }
        cases.push((passed_over, Some(id)));
        cases
    }
}

/// Adds the steps of the levers and plates of `room`. Gives the variables that are 0 again once the
/// hero leaves.
pub fn add_controls(builder: &mut Builder, at: RoomNumber, room: &Room) -> Vec<Var> {
    let pack = builder.pack;
    let mut latches = Vec::new();
    for &cell in &room.machinery.controls {
        let prop = room.props.get(&cell);
        let needs = prop.map(|prop| builder.literals(&prop.needs)).unwrap_or_default();
        let source = prop.map_or(&room.source, |prop| &prop.source);
        let cases: Vec<_> = room.placed_in(cell).flat_map(|id| builder.forms(id)).collect();
        for (when, form) in cases {
            let step = Step { at, needs: [&needs[..], &when].concat(), ..Step::default() };
            let later = |id: &Id<Object>| pack.objects[*id].becomes.or(pack.objects[*id].turned);
            let mut seen = BTreeSet::new();
            for id in std::iter::successors(form, later).take_while(|&id| seen.insert(id)) {
                let mechanism = &pack.objects[id].mechanism;
                let what = format!("the `{}` in {}", pack.objects.name(id), builder.name(at));
                let mut step = step.clone();
                step.needs.extend(builder.access(at, Task::Work(cell, id)));
                add_changes(builder, &step, &mechanism.lever, format!("work {what}"), source);
                let Some(flag) = mechanism.holds else { continue };
                let is_traced = builder.is_traced(flag);
                if is_traced {
                    let Some(mirror) = builder.hand_mirror() else { continue };
                    step = Step { at, needs: [&needs[..], &[mirror]].concat(), ..Step::default() };
                }
                add_changes(builder, &step, &[Change::Set(flag)], format!("hold {what}"), source);
                // A cart that is ridden lets go of a plate on its rails only by moving.
                let anywhere = match mechanism.rail.is_empty() {
                    true => Step { at, ..Step::default() },
                    false => step,
                };
                add_changes(
                    builder,
                    &anywhere,
                    &[Change::Clear(flag)],
                    format!("let go of {what}"),
                    source,
                );
                // Only a movable stays behind on a plate.
                let has_movables =
                    builder.level_at(at).rooms.iter().any(|it| !it.machinery.movables.is_empty());
                if is_traced || !has_movables && pack.flags[flag].holder == Some(Holder::Weight) {
                    latches.push(builder.var(Subject::Flag(flag)));
                }
            }
        }
    }
    latches
}

/// Adds the changes that an actor makes while `step` is possible, until it is beaten. It may make
/// them at any time, so each is a step that must not lose the game.
pub fn add_actor_changes(
    builder: &mut Builder,
    mut step: Step,
    species: Id<Species>,
    source: &Source,
) {
    let pack = builder.pack;
    let beaten = pack.species[species].beaten;
    step.needs.extend(beaten.map(|flag| (builder.bit(Meaning::Fact(Fact::Flag(flag))), false)));
    let mut waiting = vec![species];
    let mut seen = BTreeSet::new();
    while let Some(form) = waiting.pop() {
        for state in pack.species[form].states.iter().filter(|_| !seen.contains(&form)) {
            if !state.changes.is_empty() {
                let text = format!(
                    "let `{}` in {} `{}`",
                    pack.species.name(form),
                    builder.name(step.at),
                    state.name
                );
                add_changes(builder, &step, &state.changes, text, source);
            }
            waiting.extend(state.actions.iter().filter_map(|action| match *action {
                Action::Shoot { actor, .. }
                | Action::Summon { actor, .. }
                | Action::Become(actor) => Some(actor),
                _ => None,
            }));
        }
        seen.insert(form);
    }
}

fn add_changes(
    builder: &mut Builder,
    step: &Step,
    changes: &[Change],
    text: String,
    source: &Source,
) {
    if !changes.is_empty() {
        let mut step = Step { caption: builder.caption(text, source), ..step.clone() };
        changes.iter().for_each(|&change| builder.change(&mut step, change));
        builder.model.steps.push(step);
    }
}
