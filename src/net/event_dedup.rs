//! Emits each event once, although it is predicted many times and then confirmed.

use crate::sim::{Event, EventKind};

/// Ticks by which an event may come later than predicted and still be the same one.
const MAX_DELAY: u32 = 20;

/// An event that was emitted from a prediction, and that the host has not confirmed yet.
#[derive(Clone, Debug)]
struct Unconfirmed {
    event: Event,
    /// The host's clock when it was expected.
    due: u32,
    /// Whether the current prediction includes it.
    is_predicted: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct EventDedup {
    unconfirmed: Vec<Unconfirmed>,
    to_emit: Vec<Event>,
}

/// Position is ignored, since a correction may change it.
fn is_same(one: &Event, other: &Event) -> bool {
    (one.room, one.kind) == (other.room, other.kind)
}

/// Loot and death are emitted only once the host confirms them.
fn waits_for_host(kind: EventKind) -> bool {
    use EventKind::{Defeated, Got, HeroDown, LampLit, Paid, Secret, Unlocked};
    matches!(kind, Got(_) | Paid | Unlocked | Secret | LampLit { .. } | Defeated(_) | HeroDown(_))
}

impl EventDedup {
    /// Takes the confirmed events up to `clock`. Prediction then starts over.
    pub fn confirm(&mut self, events: impl Iterator<Item = Event>, clock: u32) {
        for event in events {
            match self.unconfirmed.iter().position(|entry| is_same(&entry.event, &event)) {
                Some(index) => drop(self.unconfirmed.remove(index)),
                None => self.to_emit.push(event),
            }
        }
        self.unconfirmed
            .retain(|entry| entry.is_predicted || entry.due.saturating_add(MAX_DELAY) > clock);
        self.unconfirmed.iter_mut().for_each(|entry| entry.is_predicted = false);
    }

    /// Takes what is predicted to happen at the clock `due`.
    pub fn predict(&mut self, events: &[Event], due: u32) {
        for &event in events.iter().filter(|event| !waits_for_host(event.kind)) {
            let entry = Unconfirmed { event, due, is_predicted: true };
            match self
                .unconfirmed
                .iter_mut()
                .find(|it| !it.is_predicted && is_same(&it.event, &event))
            {
                Some(earlier) => *earlier = entry,
                None => {
                    self.unconfirmed.push(entry);
                    self.to_emit.push(event);
                }
            }
        }
    }

    /// The events that have not been emitted yet.
    pub fn take(&mut self) -> impl Iterator<Item = Event> {
        self.to_emit.drain(..)
    }
}
