//! One tick of a hero: timers, the work of each state, and how states end.

use super::{ARRIVING_FRAMES, CROSSING_FRAMES, DEPARTING_FRAMES, Hero, HeroState, IDLE_FRAMES};
use crate::content::{CELL, Dir, DoorSide, Hazard, SUBPIXELS, Xy};
use crate::sim::actor::count_down;
use crate::sim::combat::KNOCKBACK_FRAMES;
use crate::sim::room::{Request, Tick};
use crate::sim::{Buttons, EventKind, Position};

/// Frames of safety after a dash or a pull, to get clear of whatever it ended in.
const LANDING_GRACE_FRAMES: u8 = 8;
/// Frames for which enemies answer a swing at nothing.
const MISS_FRAMES: u8 = 30;
const THROW_FRAMES: u16 = 8;
const FALL_FRAMES: u16 = 40;

impl Tick<'_> {
    pub fn step_hero(&mut self, hero: &mut Hero, pad: Buttons) {
        let feel = self.feel();
        let pressed = pad - std::mem::replace(&mut hero.held, pad);
        hero.idle = if pad.is_empty() { hero.idle.saturating_add(1).min(IDLE_FRAMES) } else { 0 };
        let actions = pressed & Buttons::ACTIONS;
        if !actions.is_empty() {
            hero.buffered = actions;
            hero.buffer_left = feel.press_buffer;
        } else if hero.hit_stop == 0 && !count_down(&mut hero.buffer_left) {
            hero.buffered = Buttons::empty();
        }
        if count_down(&mut hero.hit_stop) {
            return;
        }
        count_down(&mut hero.invulnerable_frames);
        count_down(&mut hero.grace_frames);
        if feel.fair_fights && hero.is_reading_or_watching() {
            hero.grace_frames = feel.room_calm.saturating_mul(2);
        }
        count_down(&mut hero.sword_rest);
        count_down(&mut hero.miss_frames);
        if self.refills_dash(hero) && count_down(&mut hero.dash_cooldown) && hero.dash_cooldown == 0
        {
            self.emit(hero.at(), EventKind::DashReady(hero.player));
        }
        self.burn_down(hero);
        hero.clock = hero.clock.saturating_add(1);
        let was_airborne = self.is_airborne(hero);
        if self.length_of(hero.state).is_some_and(|frames| hero.clock >= frames) {
            self.finish_state(hero);
        }
        // A hero who has just become free acts at once, and an action has effect at once. One who has
        // just come down must touch the ground first, or could leap again from a hole.
        if hero.state == HeroState::Free && !was_airborne {
            self.choose_action(hero, pad);
            self.charge(hero, pad);
        }
        let was_pulled = matches!(hero.state, HeroState::Pulled { .. });
        let came_from = hero.foot_point().cell();
        match hero.state {
            HeroState::Free => self.walk(hero, pad.direction()),
            HeroState::Sword => self.swing(hero),
            HeroState::Spin => self.spin(hero),
            HeroState::Dash { velocity } => self.dash(hero, velocity),
            HeroState::Hurt { knockback } => self.knock_hero(hero, knockback),
            HeroState::Talking(talk) if hero.clock > 0 => self.talk(hero, talk, pressed),
            HeroState::Watching(acting) => hero.watch(acting),
            HeroState::Pulled { to, speed } => pull(hero, to, speed),
            HeroState::Guarding(tool) => self.hold_guard(hero, tool, pad),
            HeroState::Leaping { velocity, .. } => drop(self.move_hero(hero, velocity)),
            HeroState::Crossing { heading } => cross(hero, heading),
            _ => {}
        }
        if hero.is_active() && !self.is_airborne(hero) && hero.ride.is_none() {
            self.attract_loot(hero);
            // Nobody slides on from where the grapple sets them down.
            let here = hero.foot_point().cell();
            self.apply_ground_motion(hero, if was_pulled { here } else { came_from });
            self.touch_ground(hero);
        }
    }

    /// A dash that refilled quickly on a belt as fast as a walk would climb any length of it.
    fn refills_dash(&self, hero: &Hero) -> bool {
        !self.feel().fast_belts_hold_dash || self.layout().race(hero.foot_point().cell()).is_none()
    }

    /// How many frames a state lasts, if it ends by itself.
    fn length_of(&self, state: HeroState) -> Option<u16> {
        let feel = self.feel();
        let swing = [feel.sword_wind_up, feel.sword_active, feel.sword_recovery].map(u16::from);
        Some(match state {
            HeroState::Sword => swing.iter().sum(),
            HeroState::Spin => {
                Hero::SPIN_FRAMES
                    + self.pack.rules.moves.spin.map_or(0, |it| it.recovery.max(1).into())
            }
            HeroState::Lift => Hero::LIFT_FRAMES,
            HeroState::Throw => THROW_FRAMES,
            HeroState::Dash { .. } => feel.dash_frames.into(),
            HeroState::Hurt { .. } => u16::from(KNOCKBACK_FRAMES) + 1,
            HeroState::Leaping { frames, .. } => frames.into(),
            HeroState::Falling => FALL_FRAMES,
            HeroState::Crossing { .. } => CROSSING_FRAMES + 1,
            HeroState::Departing(_) => DEPARTING_FRAMES,
            HeroState::Arriving => ARRIVING_FRAMES,
            HeroState::Free | HeroState::Down | HeroState::Talking(_) | HeroState::Browsing => {
                return None;
            }
            HeroState::Watching(_) => return None,
            HeroState::Grappling | HeroState::Pulled { .. } | HeroState::Guarding(_) => {
                return None;
            }
        })
    }

    fn finish_state(&mut self, hero: &mut Hero) {
        let finished = hero.state;
        if let HeroState::Departing(portal) = finished {
            return self.request(Request::Travel(hero.player, portal));
        }
        if matches!(finished, HeroState::Sword | HeroState::Spin) {
            hero.miss_frames = if hero.has_struck { 0 } else { MISS_FRAMES };
        }
        hero.enter(HeroState::Free);
        match finished {
            HeroState::Sword => self.begin_charge(hero),
            HeroState::Falling => {
                hero.position = Position::at(self.ground_after_fall(hero));
                if hero.fell_in_liquid
                    || self.feel().fair_fights && hero.invulnerable_frames > 0
                    || self.progress.resists(self.pack, hero.player, Hazard::Falls)
                {
                    hero.invulnerable_frames = hero.invulnerable_frames.max(self.feel().room_calm);
                } else {
                    self.lose_health(hero, self.scaling.fall);
                }
            }
            HeroState::Crossing { .. } | HeroState::Arriving => {
                hero.grace_frames = self.feel().room_calm
            }
            HeroState::Leaping { velocity, .. } => self.land(hero, velocity),
            HeroState::Dash { .. } => {
                hero.grace_frames = hero.grace_frames.max(LANDING_GRACE_FRAMES)
            }
            _ => {}
        }
    }
}

/// Walks from the middle of the last room's doorway to the floor inside this one's.
fn cross(hero: &mut Hero, heading: Dir) {
    // The camera starts first, since the console cannot draw a sprite partly off the left edge.
    const HEAD_START: u16 = 4;
    let walking = i32::from(hero.clock.saturating_sub(HEAD_START));
    let walked = 2 * CELL * walking / i32::from(CROSSING_FRAMES - HEAD_START);
    hero.position = Position::at(heading.opposite().doorway() + heading.step() * (walked - CELL));
}

/// Flies along the grapple's chain, and lands.
fn pull(hero: &mut Hero, to: Xy, speed: i32) {
    let gap = to - hero.at();
    hero.position.advance(gap.with_length(speed));
    if gap.length() * SUBPIXELS <= speed {
        hero.position = Position::at(to);
        hero.grace_frames = hero.grace_frames.max(LANDING_GRACE_FRAMES);
        hero.enter(HeroState::Free);
    }
}
