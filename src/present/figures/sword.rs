//! The sword as it is swung, charged and spun. A spin is made of the swing's own pictures.

use super::{FRONT_DEPTH, Kind, Pose, SpriteWriter, centre_of};
use crate::content::{Art, Dir, Feel, Xy};
use crate::present::oam::Priority;
use crate::sim::{Hero, HeroState, Missile};

/// Frames of charge before the sword is drawn back, so that a slow tap does not show it.
const DRAW_BACK_FRAMES: u8 = 4;
/// Frames from one glint of a charged blade to the next.
const GLINT_PERIOD: u32 = 12;
/// Frames for which a ring is so small that it would hide the hero.
const RING_HIDDEN_FRAMES: u16 = 4;

fn is_turning(hero: &Hero) -> bool {
    hero.state == HeroState::Spin && hero.clock < Hero::SPIN_FRAMES
}

/// How far into its animation the hero's pose is. A spin shows the height of the swing, and then
/// its end.
pub(super) fn clock_of(hero: &Hero, feel: &Feel) -> u32 {
    let [wind_up, active] = [feel.sword_wind_up, feel.sword_active].map(u32::from);
    match hero.state {
        _ if is_turning(hero) => wind_up + active / 3,
        HeroState::Spin => wind_up + active,
        _ => hero.clock.into(),
    }
}

impl<'a> SpriteWriter<'a> {
    /// The blade of a hero who is drawn `at` a point, if it is out.
    pub(super) fn blade(&self, hero: &Hero, at: Xy) -> Option<Pose<'a>> {
        let pack = self.view.pack;
        let clock = match hero.state {
            _ if is_turning(hero) => return Some(self.turning_blade(hero, hero.facing, at)),
            HeroState::Sword | HeroState::Spin => clock_of(hero, &pack.rules.feel),
            _ if hero.charge > DRAW_BACK_FRAMES => 0,
            _ => return None,
        };
        Some(self.pose(pack.art(Art::Blade), hero.facing, clock, at))
    }

    fn turning_blade(&self, hero: &Hero, facing: Dir, at: Xy) -> Pose<'a> {
        let pack = self.view.pack;
        match pack.rules.moves.spin.and_then(|spin| spin.blade) {
            Some(blade) => self.pose(&pack.animations[blade], facing, hero.clock.into(), at),
            None => self.pose(pack.art(Art::Blade), facing, clock_of(hero, &pack.rules.feel), at),
        }
    }

    /// The glint on a charged `blade`, and the trail of one that spins.
    pub(super) fn spin_marks(&mut self, hero: &Hero, at: Xy, blade: Option<Pose>) {
        let pack = self.view.pack;
        let Some(blade) = blade else { return };
        let mark = if hero.is_charged(pack) {
            let clock = self.view.world.tick % GLINT_PERIOD / 2;
            self.pose(pack.art(Art::Spark), Dir::South, clock, at + centre_of(blade.frame))
        } else if is_turning(hero) {
            self.turning_blade(hero, hero.facing.clockwise().opposite(), at)
        } else {
            return;
        };
        self.add(Kind::Trail, hero.player.into(), Priority::Normal, FRONT_DEPTH, mark.parts());
    }

    /// One flame of a burning spin's ring, which shrinks as it goes.
    pub(super) fn ring_flame(&mut self, flame: &Missile, number: u8) {
        if flame.age < RING_HIDDEN_FRAMES {
            return;
        }
        let whole = self.view.pack.fire.as_ref().map_or(0, |fire| u32::from(fire.frames));
        let spent = whole * u32::from(flame.age) / u32::from(flame.flight);
        let key = 1 << 24 | u32::from(flame.owner) << 8 | u32::from(number);
        self.flame(key, whole.saturating_sub(spent) as u16, flame.position.pixel(), FRONT_DEPTH);
    }
}
