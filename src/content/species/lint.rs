//! Warns of what has no effect in an actor that was read without a mistake.

use super::{Action, Guard, Movement, Role, Species, State, StateCondition};
use crate::content::{Loader, Source, Speed};

/// Bounds the time taken to compare two very long lists of conditions.
const MAX_COMPARED: usize = 64;

/// `sources` has the line of each state.
pub fn actor(loader: &mut Loader, species: &Species, file: &Source, sources: &[Source]) {
    let Species { immune, weak, .. } = species;
    let fights =
        species.health > 1 || !species.drops.is_empty() || !immune.is_empty() || !weak.is_empty();
    let lints = [
        (
            species.role == Role::Villager && species.on_defeat.is_some(),
            "is a villager, so `on_defeat` does nothing",
            "remove it, or change its `role`",
        ),
        (
            species.role == Role::Villager && fights,
            "is a villager, so `health`, `drops`, `immune` and `weak` do nothing",
            "remove them, or change its `role`",
        ),
        (
            weak.iter().any(|weapon| immune.contains(weapon)),
            "is both `weak` and `immune` to one weapon",
            "remove one",
        ),
    ];
    loader.warn_if(file, "this actor", &lints);
    let reached = reached(species);
    for ((state, source), is_reached) in species.states.iter().zip(sources).zip(reached) {
        let subject = format_args!("the state `{}`", state.name);
        let unreached = (!is_reached, "is never entered", "lead to it with `start` or a `next`");
        loader.warn_if(source, subject, &[unreached]);
        loader.warn_if(source, subject, &key_lints(species, state));
        loader.warn_if(source, subject, &transition_lints(species, state));
    }
}

/// For each state, whether some way leads to it from the first.
fn reached(species: &Species) -> Vec<bool> {
    let mut reached = vec![false; species.states.len()];
    let mut waiting = vec![usize::from(species.start)];
    while let Some(index) = waiting.pop() {
        if !std::mem::replace(&mut reached[index], true) {
            waiting.extend(species.states[index].next.iter().map(|next| usize::from(next.to)));
        }
    }
    reached
}

type Lint = (bool, &'static str, &'static str);

fn key_lints(species: &Species, state: &State) -> [Lint; 7] {
    let stands = matches!(state.movement, Movement::Still | Movement::Watch);
    let is_closed = matches!(state.guard, Guard::Full | Guard::Faded);
    let is_none =
        |it: &Action| matches!(it, Action::Shoot { count: 0, .. } | Action::Summon { most: 0, .. });
    let before_last = &state.actions[..state.actions.len().saturating_sub(1)];
    [
        (
            state.seeks.is_some() && state.movement != Movement::Seek,
            "has `seeks`, but does not seek",
            "add `move = \"seek\"`, or remove `seeks`",
        ),
        (
            stands && state.speed != Speed(0),
            "has a `speed`, but stands",
            "give it a `move` that goes somewhere",
        ),
        (
            !stands && state.speed == Speed(0),
            "moves at a speed of 0",
            "give it more, or remove `move`",
        ),
        (
            is_closed && !state.hurt_only_by.is_empty(),
            "has a `guard` that stops even its `hurt_only_by`",
            "remove one",
        ),
        (
            state.hurt_only_by.iter().any(|weapon| species.immune.contains(weapon)),
            "is `hurt_only_by` a weapon to which the actor is `immune`",
            "remove one",
        ),
        (
            state.actions.iter().any(is_none),
            "shoots or summons 0 actors",
            "make `count` or `most` 1 or more",
        ),
        (
            before_last.iter().any(|action| matches!(action, Action::Become(_))),
            "never does what comes after `become`",
            "put `become` last",
        ),
    ]
}

fn transition_lints(species: &Species, state: &State) -> [Lint; 6] {
    let conditions = || state.next.iter().flat_map(|next| next.when.iter().chain(&next.unless));
    let is_timed = state.frames != [0, 0];
    let before_last = &state.next[..state.next.len().saturating_sub(1)];
    let never_holds = |condition: &StateCondition| match condition {
        StateCondition::Chance(0) | StateCondition::HealthAtMost(0) => true,
        StateCondition::HurtBy(weapon) => species.immune.contains(weapon),
        _ => false,
    };
    // Each mention of a chance is a roll of its own.
    let contradicts = state.next.iter().any(|next| {
        next.when.iter().take(MAX_COMPARED).any(|condition| {
            !matches!(condition, StateCondition::Chance(_)) && next.unless.contains(condition)
        })
    });
    [
        (
            is_timed
                && state.next.is_empty()
                && state.leap == 0
                && state.movement != Movement::Pounce,
            "has `frames`, but nothing happens when they run out",
            "add a `next` with `when = [\"done\"]`",
        ),
        (
            !is_timed && state.next.iter().any(|next| next.unless.contains(&StateCondition::Done)),
            "has `unless` done, but is done at once",
            "give it `frames`",
        ),
        (
            before_last.iter().any(|next| {
                next.when.is_empty() && next.unless.is_empty() && next.needs.is_empty()
            }),
            "has a `next` that is always taken, before others",
            "put it last",
        ),
        (
            conditions().any(never_holds),
            "has a condition that never holds",
            "look for a `chance` or `health-at-most` of 0, or a weapon that it is immune to",
        ),
        (
            conditions().any(|condition| matches!(condition, StateCondition::Chance(101..))),
            "has a `chance` of over 100",
            "give it out of 100",
        ),
        (contradicts, "has one condition in both `when` and `unless`", "remove one"),
    ]
}
