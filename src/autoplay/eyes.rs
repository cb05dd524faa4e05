//! Seeing the world late, and guessing the present from that and one's own presses.

use std::collections::VecDeque;

use super::hands::Pads;
use crate::content::Pack;
use crate::sim::{HeroState, World};

/// Frames for which one guess at the dice is kept, so that plans do not change with every frame.
const GUESS_FRAMES: u32 = 32;

#[derive(Clone, Debug)]
pub(super) struct Eyes {
    lag: usize,
    seed: u64,
    /// The worlds of the last `lag` ticks and of this one. Only the first is ever looked at.
    worlds: VecDeque<World>,
    /// What was pressed in each of them but the last.
    pressed: VecDeque<Pads>,
}

impl Eyes {
    pub fn new(lag: usize, seed: u64) -> Self {
        Self { lag, seed, worlds: VecDeque::new(), pressed: VecDeque::new() }
    }

    /// Takes the world of this tick. Returns whether it follows the last: if not, a menu came
    /// between, which gave time to catch up.
    pub fn watch(&mut self, world: &World) -> bool {
        let follows = self.worlds.back().is_some_and(|it| it.tick.wrapping_add(1) == world.tick);
        if !follows {
            self.catch_up();
        }
        self.worlds.push_back(world.clone());
        if self.worlds.len() > self.lag + 1 {
            self.worlds.pop_front();
            self.pressed.pop_front();
        }
        follows
    }

    /// Forgets what it has yet to see, as a stay in a menu lets a player.
    pub fn catch_up(&mut self) {
        self.worlds.clear();
        self.pressed.clear();
    }

    /// Notes each hero's tool, which a player knows as soon as they have changed it.
    pub fn note_tools(&mut self, world: &World) {
        let rooms = self.worlds.iter_mut().flat_map(|it| &mut it.rooms);
        for hero in rooms.flat_map(|room| &mut room.heroes) {
            hero.tool = world.hero(hero.player).and_then(|(_, now)| now.tool);
        }
    }

    /// Notes what was pressed in this tick.
    pub fn note(&mut self, pads: Pads) {
        self.pressed.push_back(pads);
    }

    /// What the world should be once the `pending` buttons have been pressed.
    pub fn guess(&self, pack: &Pack, pending: impl Iterator<Item = Pads>) -> World {
        let mut world = self.worlds[0].clone();
        world.redraw_dice(pack, self.seed.wrapping_add((world.tick / GUESS_FRAMES).into()));
        for pads in self.pressed.iter().copied().chain(pending) {
            // What lies beyond a portal has to be seen.
            if world.heroes().any(|hero| matches!(hero.state, HeroState::Departing(_))) {
                break;
            }
            world.step_unseen(pack, pads);
        }
        world
    }
}
