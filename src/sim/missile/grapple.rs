//! The grapple's hook going out, catching and coming back.

use super::{Missile, MissilePhase};
use crate::content::{SUBPIXELS, Tool, Xy};
use crate::sim::combat::HitResult;
use crate::sim::room::Tick;
use crate::sim::{EventKind, Hero, HeroState, Position};

impl Tick<'_> {
    /// Returns whether the hook is still out of its hero's hand.
    pub(super) fn fly_hook(
        &mut self,
        missile: &mut Missile,
        tool: &Tool,
        phase: MissilePhase,
    ) -> bool {
        let Some(&hero) = self.room.hero(missile.owner) else { return false };
        let holds_on = match (phase, hero.state) {
            (MissilePhase::Latched, HeroState::Pulled { .. }) => true,
            (MissilePhase::Out, HeroState::Grappling) => {
                let next = self.cast_further(missile, tool, &hero);
                missile.set_phase(next);
                true
            }
            (MissilePhase::Back, HeroState::Grappling) => {
                let gap = hero.at() - missile.position.pixel();
                let speed = tool.speed.0 * 2;
                missile.position.advance(gap.with_length(speed));
                gap.length() * SUBPIXELS > speed
            }
            _ => false,
        };
        if !holds_on && hero.state == HeroState::Grappling {
            self.with_hero(hero.player, |_, hero| hero.enter(HeroState::Free));
            self.bring_home(missile);
        }
        holds_on
    }

    fn cast_further(&mut self, missile: &mut Missile, tool: &Tool, hero: &Hero) -> MissilePhase {
        if self.advance(missile) {
            let has_hit = self.hit_with(missile) != HitResult::Missed;
            return if has_hit || missile.age >= missile.flight {
                MissilePhase::Back
            } else {
                MissilePhase::Out
            };
        }
        let at = missile.position.pixel();
        let landing = (at + Hero::FOOT_OFFSET).cell();
        let to: Xy = landing.centre() - Hero::FOOT_OFFSET;
        let is_caught = self.layout().catches_hook(landing, missile.facing())
            && !self.is_stopped_by_tether(hero, hero.at(), to);
        if !is_caught {
            self.emit(at, EventKind::Rebounded);
            return MissilePhase::Back;
        }
        self.emit(at, EventKind::Latched);
        self.with_hero(hero.player, |_, hero| {
            // Only the lane that the hook flew along is known to be clear.
            let across = missile.facing().clockwise();
            hero.position =
                Position::at(hero.at() + across.step() * (to - hero.at()).along(across));
            hero.enter(HeroState::Pulled { to, speed: tool.speed.0 });
        });
        MissilePhase::Latched
    }
}
