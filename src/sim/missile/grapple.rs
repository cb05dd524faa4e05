//! The grapple's hook going out, catching and coming back.

use serde::{Deserialize, Serialize};

use super::{Missile, MissileKind};

use crate::content::{SUBPIXELS, Xy};
use crate::sim::combat::HitResult;
use crate::sim::room::Tick;
use crate::sim::{EventKind, Hero, HeroState, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hook {
    Out,
    /// In an anchor, while its hero is pulled to it.
    Latched,
    Back,
}

impl Tick<'_> {
    /// Returns whether the hook is still out of its hero's hand.
    pub(super) fn fly_hook(&mut self, missile: &mut Missile, hook: Hook) -> bool {
        let Some(&hero) = self.room.hero(missile.owner) else { return false };
        let holds_on = match (hook, hero.state) {
            (Hook::Latched, HeroState::Pulled { .. }) => true,
            (Hook::Out, HeroState::Grappling) => {
                missile.kind = MissileKind::Hook(self.cast_further(missile, &hero));
                true
            }
            (Hook::Back, HeroState::Grappling) => {
                let gap = hero.at() - missile.position.pixel();
                let speed = self.feel().grapple.0 * 2;
                missile.position.advance(gap.with_length(speed));
                gap.length() * SUBPIXELS > speed
            }
            _ => false,
        };
        if !holds_on && hero.state == HeroState::Grappling {
            self.with_hero(hero.player, |_, hero| hero.enter(HeroState::Free));
        }
        holds_on
    }

    fn cast_further(&mut self, missile: &mut Missile, hero: &Hero) -> Hook {
        if self.advance(missile) {
            let has_hit = self.hit_with(missile, self.feel().grapple_damage) != HitResult::Missed;
            return if has_hit || missile.age >= missile.flight { Hook::Back } else { Hook::Out };
        }
        let at = missile.position.pixel();
        let landing = (at + Hero::FOOT_OFFSET).cell();
        let to: Xy = landing.centre() - Hero::FOOT_OFFSET;
        let is_caught = self.layout().catches_hook(landing, missile.facing())
            && !self.is_stopped_by_tether(hero, hero.at(), to);
        if !is_caught {
            self.emit(at, EventKind::Rebounded);
            return Hook::Back;
        }
        self.emit(at, EventKind::Latched);
        self.with_hero(hero.player, |_, hero| {
            // Only the lane that the hook flew along is known to be clear.
            let across = missile.facing().clockwise();
            hero.position =
                Position::at(hero.at() + across.step() * (to - hero.at()).along(across));
            hero.enter(HeroState::Pulled { to });
        });
        Hook::Latched
    }
}
