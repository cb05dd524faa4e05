//! The boomerang going out and coming home.

use super::{Missile, MissileKind};
use crate::content::{Rect, Weapon};
use crate::sim::combat::HitResult;
use crate::sim::room::Tick;
use crate::sim::{EventKind, Hero};

/// Frames in one of its turns.
const SPIN_FRAMES: u16 = 8;

impl Tick<'_> {
    /// Returns whether it is still in the air.
    pub(super) fn fly_boomerang(&mut self, missile: &mut Missile, returning: bool) -> bool {
        const CATCH_RANGE: i32 = 8;
        let Some(home) = self.room.hero(missile.owner).map(Hero::at) else { return false };
        let feel = self.feel();
        let from = missile.position.pixel();
        let mut turns_back = missile.age >= missile.flight;
        if returning {
            // Nothing stops it on the way home, and it gathers speed, so it always gets there.
            let extra_speed = i32::from(missile.age.saturating_sub(missile.flight).min(64)) * 8;
            missile.velocity = (home - from).with_length(feel.boomerang.0 + extra_speed);
            missile.position.advance(missile.velocity);
            self.strike_object((from + Hero::FOOT_OFFSET).cell(), Weapon::Boomerang);
        } else if !self.advance(missile) {
            self.emit(from + missile.velocity.with_length(4), EventKind::Rebounded);
            turns_back = true;
        }
        turns_back |= self.hit_with(missile, feel.boomerang_damage) != HitResult::Missed;
        missile.kind = MissileKind::Boomerang { returning: returning || turns_back };

        let at = missile.position.pixel();
        let is_caught = returning && (home - at).length() <= CATCH_RANGE;
        // What it picks up on the way out travels home with it.
        let hook = Rect::around(from, [12, 12]);
        for pickup in self.room.pickups.iter_mut().filter(|pickup| pickup.rect().overlaps(hook)) {
            pickup.at = if is_caught { home } else { at };
        }
        if is_caught {
            self.emit(at, EventKind::Caught);
        } else if missile.age.is_multiple_of(SPIN_FRAMES) {
            self.emit(at, EventKind::BoomerangSpun);
        }
        !is_caught
    }
}
