//! Which screen effects are running, and for how long they have.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::View;
use crate::content::screen_effect::MAX_SCREEN_EFFECTS;
use crate::content::{Id, Pack, ScreenEffect};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Running {
    pub id: Id<ScreenEffect>,
    /// Ticks since it began.
    pub age: u32,
    /// Whether it runs for its own length, whatever it is tied to.
    is_started: bool,
}

/// Oldest first. Where two disagree, the later one shows.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct ScreenEffects(ArrayVec<Running, MAX_SCREEN_EFFECTS>);

impl ScreenEffects {
    /// Runs an effect from its beginning. If too many are running, the oldest gives way.
    pub fn start(&mut self, id: Id<ScreenEffect>) {
        self.0.retain(|it| it.id != id);
        if self.0.is_full() {
            self.0.remove(0);
        }
        self.0.push(Running { id, age: 0, is_started: true });
    }

    pub fn tick(&mut self) {
        self.0.iter_mut().for_each(|it| it.age = it.age.wrapping_add(1));
    }

    /// Begins and ends those that are tied to the room, its mood and its actors' states.
    pub fn follow(&mut self, view: &View) {
        let pack = view.pack;
        if pack.screen_effects.iter().next().is_none() {
            return;
        }
        let of_mood = view.mood().into_iter().flat_map(|mood| &mood.screen_effects);
        let of_actors = view.room.actors.iter().flat_map(|it| &it.state(pack).screen_effects);
        let tied = view.def.screen_effects.iter().chain(of_mood).chain(of_actors).copied();
        let is_allowed =
            |id: Id<ScreenEffect>| view.world.progress().holds(&pack.screen_effects[id].when);
        self.0.retain(|it| {
            it.is_started &= it.age < pack.screen_effects[it.id].frames;
            is_allowed(it.id) && (it.is_started || tied.clone().any(|id| id == it.id))
        });
        for id in tied {
            if !self.0.is_full() && self.0.iter().all(|it| it.id != id) && is_allowed(id) {
                self.0.push(Running { id, age: 0, is_started: false });
            }
        }
    }

    pub fn running(&self) -> &[Running] {
        &self.0
    }

    pub fn is_valid(&self, pack: &Pack) -> bool {
        self.0.iter().all(|it| pack.screen_effects.has(it.id))
    }
}
