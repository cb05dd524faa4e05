//! A hero in the air, over holes, liquid and foes.

use super::{Hero, HeroState};
use crate::content::{Dir, SUBPIXELS, Tool, Xy};
use crate::sim::Position;
use crate::sim::room::Tick;

/// The top of a leap, in pixels.
const LEAP_HEIGHT: i32 = 12;

impl Hero {
    /// How far over the floor a leap has taken the hero, in pixels.
    pub fn height(&self) -> i32 {
        let HeroState::Leaping { frames, .. } = self.state else { return 0 };
        let frames = i32::from(frames).max(1);
        let clock = i32::from(self.clock).min(frames);
        4 * LEAP_HEIGHT * clock * (frames - clock) / frames.pow(2)
    }
}

impl Tick<'_> {
    /// Whether `hero` is clear of the ground and whatever is on it.
    pub(super) fn is_airborne(&self, hero: &Hero) -> bool {
        match hero.state {
            HeroState::Leaping { .. } => true,
            HeroState::Dash { .. } => self.wears(hero, |charm| charm.dash_leaps),
            _ => false,
        }
    }

    /// A leap covers the range of its tool to the pixel, so that a gap is crossed or not for certain.
    pub(super) fn start_leap(&self, hero: &mut Hero, tool: &Tool, aim: Xy) {
        let distance = i32::from(tool.range) * SUBPIXELS;
        let frames = (distance / tool.speed.0 + 1).min(u8::MAX.into());
        let velocity = aim.with_length(distance / frames);
        hero.position = Position::at(hero.at());
        hero.enter(HeroState::Leaping { velocity, frames: frames as u8 });
    }

    /// A hero who comes down on ice slides on.
    pub(super) fn land(&mut self, hero: &mut Hero, velocity: Xy) {
        if self.layout().is_slippery(hero.foot_point().cell()) {
            self.start_slide(hero, Dir::nearest(velocity));
        }
    }
}
