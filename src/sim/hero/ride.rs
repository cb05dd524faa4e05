//! A hero getting on a movable, and sitting on it.

use super::Hero;
use crate::content::{CellPos, Xy};
use crate::sim::room::{Nudge, Request, Tick};

impl Tick<'_> {
    /// Leans on whatever is in `cell`.
    pub(super) fn lean_on(&mut self, hero: &mut Hero, cell: CellPos) {
        if self.nudge(cell, Nudge::Push(hero.player, hero.facing), |object| object.solid) {
            // The press that boards it must not steer it too.
            hero.push_frames = 1;
        } else {
            self.push(cell, hero.facing);
        }
    }

    /// What the d-pad does in place of walking, on the movable of this index.
    pub(super) fn steer_ride(&mut self, hero: &mut Hero, movable: u16, direction: Xy) {
        let was_held = hero.push_frames > 0;
        hero.push_frames = u8::from(direction != Xy::ZERO);
        hero.walk_direction = Xy::ZERO;
        hero.face(direction);
        hero.prompt = self.prompt(hero);
        if direction != Xy::ZERO && !was_held {
            self.request(Request::Nudge(movable, Nudge::Steer(hero.player, hero.facing)));
        }
    }
}
