//! Lets each event be heard once, though it is predicted many times and then confirmed.

use crate::sim::{Event, EventKind};

/// Ticks by which an event may come later than predicted and still be the same one.
const SLACK: u32 = 20;

/// An event that has been heard, and that the host has not confirmed yet.
#[derive(Clone, Debug)]
struct Heard {
    event: Event,
    /// The host's clock when it was expected.
    due: u32,
    /// Whether the current prediction has come to it.
    is_foreseen: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Echoes {
    heard: Vec<Heard>,
    fresh: Vec<Event>,
}

/// Where it happened does not count, since a correction moves that.
fn is_same(one: &Event, other: &Event) -> bool {
    (one.room, one.kind) == (other.room, other.kind)
}

/// Loot and death are never announced on a guess.
fn waits_for_host(kind: EventKind) -> bool {
    use EventKind::{Defeated, Got, HeroDown, Paid, Secret, Unlocked};
    matches!(kind, Got(_) | Paid | Unlocked | Secret | Defeated(_) | HeroDown(_))
}

impl Echoes {
    /// Takes what really happened up to `clock`. Prediction then starts over.
    pub fn confirm(&mut self, events: impl Iterator<Item = Event>, clock: u32) {
        for event in events {
            match self.heard.iter().position(|heard| is_same(&heard.event, &event)) {
                Some(index) => drop(self.heard.remove(index)),
                None => self.fresh.push(event),
            }
        }
        self.heard.retain(|heard| heard.is_foreseen || heard.due.saturating_add(SLACK) > clock);
        self.heard.iter_mut().for_each(|heard| heard.is_foreseen = false);
    }

    /// Takes what is predicted to happen at the clock `due`.
    pub fn foresee(&mut self, events: &[Event], due: u32) {
        for &event in events.iter().filter(|event| !waits_for_host(event.kind)) {
            let heard = Heard { event, due, is_foreseen: true };
            match self.heard.iter_mut().find(|it| !it.is_foreseen && is_same(&it.event, &event)) {
                Some(earlier) => *earlier = heard,
                None => {
                    self.heard.push(heard);
                    self.fresh.push(event);
                }
            }
        }
    }

    /// The events that have not been heard yet.
    pub fn take(&mut self) -> impl Iterator<Item = Event> {
        self.fresh.drain(..)
    }
}
