//! Charging a spin by holding A after a swing, and the spin itself.

use super::{Hero, HeroState};
use crate::content::{Pack, Strike};
use crate::sim::combat::Attack;
use crate::sim::room::Tick;
use crate::sim::{Buttons, EventKind};

/// Frames in which a spin faces each way.
const QUARTER_FRAMES: u16 = 3;

impl Hero {
    /// Frames that a spin takes to go round. That is less than an actor takes to recover, so each is
    /// struck once.
    pub(crate) const SPIN_FRAMES: u16 = 4 * QUARTER_FRAMES;

    /// Whether letting go of A would spin.
    pub fn is_charged(&self, pack: &Pack) -> bool {
        pack.rules.moves.spin.is_some_and(|spin| self.charge >= spin.charge)
    }
}

impl Tick<'_> {
    /// Begins to charge, if the swing that has just ended still has A held.
    pub(super) fn begin_charge(&self, hero: &mut Hero) {
        hero.charge =
            u8::from(self.pack.rules.moves.spin.is_some() && hero.held.contains(Buttons::A));
    }

    /// One frame of a free hero's charge. Any change of state ends it.
    pub(super) fn charge(&mut self, hero: &mut Hero, pad: Buttons) {
        let was_charged = hero.is_charged(self.pack);
        if hero.charge == 0 || hero.doorway(self.def).is_some() {
            hero.charge = 0;
        } else if pad.contains(Buttons::A) {
            hero.charge = hero.charge.saturating_add(1);
            if !was_charged && hero.is_charged(self.pack) {
                self.emit(hero.at(), EventKind::Charged);
            }
        } else if was_charged {
            hero.enter(HeroState::Spin);
            hero.has_spin_stopped = false;
            self.emit(hero.at(), EventKind::Spun);
        } else {
            hero.charge = 0;
        }
    }

    pub(super) fn spin(&mut self, hero: &mut Hero) {
        let Some(spin) = self.pack.rules.moves.spin else { return };
        if (1..=Hero::SPIN_FRAMES).contains(&hero.clock)
            && hero.clock.is_multiple_of(QUARTER_FRAMES)
        {
            hero.facing = hero.facing.clockwise();
        }
        if hero.clock == Hero::SPIN_FRAMES && hero.is_burning() && spin.ring_range > 0 {
            self.throw_ring(hero, spin);
        }
        if hero.clock >= Hero::SPIN_FRAMES {
            return;
        }
        // It reaches no farther than a swing, but is wide enough to leave no gap at the corners.
        let reach = self.feel().sword_reach;
        let area = hero.ahead(reach, reach.saturating_add(reach / 2));
        self.take_fire(hero, area);
        let Some(blade) = hero.blade(self.pack, self.progress) else { return };
        let strike = Strike { damage: blade.damage.saturating_mul(spin.times), ..blade };
        let heading = hero.facing.step();
        let attack = Attack { is_heavy: true, ..Attack::new(hero.player, strike, heading) };
        self.cut(hero, area, attack);
        // It stops once, or in a crowd its first foe would recover and be struck again.
        if hero.hit_stop > 0 && std::mem::replace(&mut hero.has_spin_stopped, true) {
            hero.hit_stop = 0;
        }
    }
}
