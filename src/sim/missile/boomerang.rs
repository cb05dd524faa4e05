//! The boomerang going out and coming home.

use super::{Missile, MissilePhase};
use crate::content::{Id, Rect, Tool};
use crate::sim::room::Tick;
use crate::sim::{EventKind, Hero};

/// Frames in one of its turns.
const SPIN_FRAMES: u16 = 8;

impl Tick<'_> {
    /// Returns whether it is still in the air.
    pub(super) fn fly_boomerang(
        &mut self,
        missile: &mut Missile,
        tool: Id<Tool>,
        returning: bool,
    ) -> bool {
        const CATCH_RANGE: i32 = 8;
        let Some(home) = self.room.hero(missile.owner).map(Hero::at) else { return false };
        let speed = self.pack.tools[tool].speed.0;
        let from = missile.position.pixel();
        let mut turns_back = missile.age >= missile.flight;
        if returning {
            // Nothing stops it on the way home, and it gathers speed, so it always gets there.
            let extra_speed = i32::from(missile.age.saturating_sub(missile.flight).min(64)) * 8;
            missile.velocity = (home - from).with_length(speed + extra_speed);
            missile.position.advance(missile.velocity);
            let cell = (from + Hero::FOOT_OFFSET).cell();
            self.strike_cell(cell, missile.strike);
            self.tend_flame(missile, cell);
        } else if !self.steer_and_advance(missile, speed) {
            self.emit(from + missile.velocity.with_length(4), EventKind::Rebounded);
            turns_back = true;
        }
        let result = self.hit_with(missile);
        turns_back |= self.is_spent(missile, result);
        missile.set_phase(if returning || turns_back {
            MissilePhase::Back
        } else {
            MissilePhase::Out
        });

        let at = missile.position.pixel();
        let is_caught = returning && (home - at).length() <= CATCH_RANGE;
        // What it picks up on the way out travels home with it.
        let hook = Rect::around(from, [12, 12]);
        for pickup in self.room.pickups.iter_mut().filter(|pickup| pickup.rect().overlaps(hook)) {
            pickup.at = if is_caught { home } else { at };
        }
        if is_caught {
            self.emit(at, EventKind::Caught);
            self.bring_home(missile);
        } else if missile.age.is_multiple_of(SPIN_FRAMES) {
            self.emit(at, EventKind::ToolUsed(tool));
        }
        !is_caught
    }

    /// [`Self::advance`], after bending toward the d-pad of an owner whose charm steers it.
    fn steer_and_advance(&mut self, missile: &mut Missile, speed: i32) -> bool {
        const FRAMES_TO_TURN: i32 = 5;
        let owner = self.room.hero(missile.owner).filter(|it| self.wears(it, |it| it.steers));
        if let Some(owner) = owner {
            let pull = owner.held().direction().with_length(speed / FRAMES_TO_TURN);
            missile.velocity = (missile.velocity + pull).with_length(speed);
        }
        self.advance(missile)
    }
}
