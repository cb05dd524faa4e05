//! Blows, given and taken.

use super::room::Tick;
use super::{Actor, EventKind, Hero, HeroState, Slot};
use crate::content::{Guard, Rect, Role, SUBPIXELS, Weapon, Xy};

/// Frames in which a struck actor cannot be struck again: longer than a sword stays out.
const RECOVERY_FRAMES: u8 = 14;
/// Quick blows on a boss share one flash, so that there are never more than three a second.
const BOSS_FLASH_FRAMES: u8 = 20;
/// Frames that a knock-back takes, for hero and actor alike.
pub(super) const KNOCK_FRAMES: u8 = 8;

/// One hit by a hero.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub by: Slot,
    pub weapon: Weapon,
    pub damage: u8,
    /// The way it travels; zero is outward from the middle of its area.
    pub heading: Xy,
}

/// The most that a blow did to anyone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Impact {
    Missed,
    Blocked,
    Landed,
}

impl Tick<'_> {
    /// Deals `blow` to every actor in `area`.
    pub fn strike_actors(&mut self, area: Rect, blow: Blow) -> Impact {
        let mut most = Impact::Missed;
        for index in 0..self.room.actors.len() {
            if self.room.actors[index].body(self.pack).overlaps(area) {
                let mut actor = self.room.actors[index].clone();
                let outward = actor.at() - area.centre();
                let heading = if blow.heading == Xy::ZERO { outward } else { blow.heading };
                most = most.max(self.strike_actor(&mut actor, Blow { heading, ..blow }));
                self.room.actors[index] = actor;
            }
        }
        most
    }

    fn strike_actor(&mut self, actor: &mut Actor, blow: Blow) -> Impact {
        let (species, state) = (&self.pack.species[actor.species], actor.state(self.pack));
        let out_of_reach = species.role == Role::Villager || state.guard == Guard::Faded;
        // A blast lasts one frame, so it cannot wait for an actor to recover.
        let is_recovering = actor.recovery > 0 && blow.weapon != Weapon::Bomb;
        if out_of_reach || is_recovering || !actor.is_active() {
            return Impact::Missed;
        }
        actor.recovery = RECOVERY_FRAMES;
        let is_blocked = species.immune.contains(&blow.weapon)
            || !state.hurt_only_by.is_empty() && !state.hurt_only_by.contains(&blow.weapon)
            || state.guard == Guard::Full
            || state.guard == Guard::Front
                && !blow.weapon.passes_shields()
                && blow.heading.along(actor.facing) <= 0;
        if is_blocked {
            let side = blow.heading.with_length(-i32::from(species.body[0]) / 2);
            self.emit(actor.at() + side, EventKind::Blocked);
            return Impact::Blocked;
        }

        let factor = if species.weak.contains(&blow.weapon) { 2 } else { 1 };
        actor.health = actor.health.saturating_sub(blow.damage.saturating_mul(factor));
        actor.hurt_by = Some(blow.weapon);
        actor.flash = if species.role == Role::Boss { BOSS_FLASH_FRAMES } else { RECOVERY_FRAMES };
        // Set, never added to: hit-stop does not stack.
        actor.frozen = self.feel().hit_stop;
        actor.last_struck_by = Some(blow.by);
        self.emit(actor.at(), EventKind::Hit(actor.species));
        if species.heavy {
        } else if matches!(blow.weapon, Weapon::Boomerang | Weapon::Grapple) {
            actor.stunned = self.feel().stun;
            self.emit(actor.at(), EventKind::Stunned);
        } else {
            actor.knock = self.knock_velocity(blow.heading);
            actor.knocked = KNOCK_FRAMES;
        }
        Impact::Landed
    }

    fn knock_velocity(&self, heading: Xy) -> Xy {
        heading.with_length(i32::from(self.feel().knock_back) * SUBPIXELS / i32::from(KNOCK_FRAMES))
    }

    pub fn hurt_touched_heroes(&mut self) {
        for index in 0..self.room.heroes.len() {
            let mut hero = self.room.heroes[index];
            if !hero.can_be_hurt() {
                continue;
            }
            let (pack, body) = (self.pack, hero.body());
            let mut actors = self.room.actors.iter_mut();
            let toucher = actors.find(|it| it.body(pack).overlaps(body) && it.is_dangerous(pack));
            let Some(actor) = toucher else { continue };
            let (species, from) = (&pack.species[actor.species], actor.at());
            actor.frozen = pack.rules.feel.hit_stop;
            if species.role == Role::Shot {
                actor.vanish();
            }
            self.hurt_hero(&mut hero, species.touch, from);
            self.room.heroes[index] = hero;
        }
    }

    /// Wounds `hero`, and knocks them away `from` a point.
    pub fn hurt_hero(&mut self, hero: &mut Hero, damage: u8, from: Xy) {
        let percent = u16::from(damage) * u16::from(self.scaling.damage) + u16::from(hero.bruise);
        hero.bruise = (percent % 100) as u8;
        let away = Some(hero.at() - from).filter(|&away| away != Xy::ZERO);
        let knock = self.knock_velocity(away.unwrap_or(hero.facing.opposite().step()));
        self.let_go(hero);
        hero.frozen = self.feel().hit_stop;
        hero.enter(HeroState::Hurt { knock });
        hero.slide = None;
        self.wound(hero, u8::try_from(percent / 100).unwrap_or(u8::MAX));
    }

    /// Takes health, and makes the hero safe for a while, or lays them down.
    pub fn wound(&mut self, hero: &mut Hero, half_hearts: u8) {
        hero.health = hero.health.saturating_sub(half_hearts);
        if hero.health == 0 {
            hero.enter(HeroState::Down);
            self.emit(hero.at(), EventKind::HeroDown(hero.slot));
        } else {
            hero.blinking = self.feel().safety;
            self.emit(hero.at(), EventKind::HeroHurt(hero.slot));
        }
    }
}
