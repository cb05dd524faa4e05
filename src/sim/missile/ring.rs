//! The ring of fire that a burning spin throws.

use super::{Missile, MissileKind};
use crate::content::{SUBPIXELS, Speed, Spin, Strike, Weapon, Xy};
use crate::sim::charms::MISSILE_LIMIT;
use crate::sim::motion::{HEADING_LENGTH, turned};
use crate::sim::room::Tick;
use crate::sim::{EventKind, Hero};

const FLAMES: usize = 8;
const SPEED: Speed = Speed(5 * SUBPIXELS / 2);

impl Tick<'_> {
    pub fn throw_ring(&mut self, hero: &Hero, spin: Spin) {
        if self.room.missiles.len() + FLAMES > MISSILE_LIMIT {
            return;
        }
        let strike = Strike::plain(Weapon::Fire, spin.ring_damage);
        for way in 0..FLAMES as u8 {
            let aim = turned(Xy::new(HEADING_LENGTH, 0), i32::from(way) * 16 / FLAMES as i32);
            let flame = Missile::new(MissileKind::Ring(way), hero.player, strike, hero.at());
            self.room.missiles.push(flame.flying(aim, SPEED, spin.ring_range));
        }
        self.emit(hero.at(), EventKind::RingThrown);
    }

    /// It passes through foes, and ends at anything solid or anything that snuffs.
    pub(super) fn fly_ring(&mut self, flame: &mut Missile) -> bool {
        if !self.advance(flame)
            || self.layout().is_snuffing((flame.position.pixel() + Hero::FOOT_OFFSET).cell())
        {
            return false;
        }
        self.hit_with(flame);
        flame.age + 1 < flame.flight
    }
}
