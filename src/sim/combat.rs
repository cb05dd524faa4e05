//! Attacks on actors, and damage to heroes.

use super::room::Tick;
use super::{Actor, EventKind, Hero, HeroState, PlayerId};
use crate::content::{Guard, Pack, Rect, Role, SUBPIXELS, Weapon, Xy};

/// Frames in which a struck actor cannot be struck again: longer than a sword stays out.
const INVULNERABLE_FRAMES: u8 = 14;
/// Quick hits on a boss share one flash, so that there are never more than three a second.
const BOSS_FLASH_FRAMES: u8 = 20;
/// Frames that a knock-back takes, for hero and actor alike.
pub(super) const KNOCKBACK_FRAMES: u8 = 8;

/// One hit by a hero.
#[derive(Clone, Copy)]
pub(super) struct Attack {
    pub by: PlayerId,
    pub weapon: Weapon,
    pub damage: u8,
    /// The way it travels; zero is outward from the middle of its area.
    pub heading: Xy,
}

/// The most that an attack did to any actor.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum HitResult {
    Missed,
    Blocked,
    Landed,
}

impl Actor {
    /// Whether attacks and heroes touch it, rather than passing through.
    pub(super) fn is_tangible(&self, pack: &Pack) -> bool {
        self.is_active() && self.state(pack).guard != Guard::Faded
    }

    /// Whether `weapon` would hurt it in its present state, from at least one side.
    pub(crate) fn is_vulnerable_to(&self, pack: &Pack, weapon: Weapon) -> bool {
        let state = self.state(pack);
        matches!(state.guard, Guard::Open | Guard::Front)
            && !pack.species[self.species].immune.contains(&weapon)
            && (state.hurt_only_by.is_empty() || state.hurt_only_by.contains(&weapon))
    }

    /// Whether it has a shield up, which stops `weapon` unless that comes from behind.
    pub(crate) fn is_shielded_from(&self, pack: &Pack, weapon: Weapon) -> bool {
        self.state(pack).guard == Guard::Front && !weapon.passes_shields()
    }

    /// Whether `weapon` would hurt it in its present state, travelling the way of `heading`.
    pub(crate) fn is_hurt_by(&self, pack: &Pack, weapon: Weapon, heading: Xy) -> bool {
        let is_from_behind = heading.along(self.facing) > 0;
        self.is_vulnerable_to(pack, weapon)
            && (is_from_behind || !self.is_shielded_from(pack, weapon))
    }
}

impl Tick<'_> {
    /// Deals `attack` to every actor in `area`.
    pub fn strike_actors(&mut self, area: Rect, attack: Attack) -> HitResult {
        let mut most = HitResult::Missed;
        for index in 0..self.room.actors.len() {
            if self.room.actors[index].body(self.pack).overlaps(area) {
                let mut actor = self.room.actors[index].clone();
                let outward = actor.at() - area.centre();
                let heading = if attack.heading == Xy::ZERO { outward } else { attack.heading };
                most = most.max(self.strike_actor(&mut actor, Attack { heading, ..attack }));
                self.room.actors[index] = actor;
            }
        }
        most
    }

    fn strike_actor(&mut self, actor: &mut Actor, attack: Attack) -> HitResult {
        let species = &self.pack.species[actor.species];
        // A blast lasts one frame, so it cannot wait for an actor to recover.
        let is_invulnerable = actor.invulnerable_frames > 0 && attack.weapon != Weapon::Bomb;
        if species.role == Role::Villager || is_invulnerable || !actor.is_tangible(self.pack) {
            return HitResult::Missed;
        }
        actor.invulnerable_frames = INVULNERABLE_FRAMES;
        if !actor.is_hurt_by(self.pack, attack.weapon, attack.heading) {
            let side = attack.heading.with_length(-i32::from(species.body[0]) / 2);
            self.emit(actor.at() + side, EventKind::Blocked);
            return HitResult::Blocked;
        }

        let factor = if species.weak.contains(&attack.weapon) { 2 } else { 1 };
        actor.health = actor.health.saturating_sub(attack.damage.saturating_mul(factor));
        actor.hurt_by = Some(attack.weapon);
        actor.flash =
            if species.role == Role::Boss { BOSS_FLASH_FRAMES } else { INVULNERABLE_FRAMES };
        // Set, never added to: hit-stop does not stack.
        actor.hit_stop = self.feel().hit_stop;
        actor.last_struck_by = Some(attack.by);
        self.emit(actor.at(), EventKind::Hit(actor.species));
        if species.heavy {
        } else if matches!(attack.weapon, Weapon::Boomerang | Weapon::Grapple) {
            actor.stunned = self.feel().stun;
            self.emit(actor.at(), EventKind::Stunned);
        } else {
            actor.knockback = self.knockback_velocity(attack.heading);
            actor.knockback_frames = KNOCKBACK_FRAMES;
        }
        HitResult::Landed
    }

    fn knockback_velocity(&self, heading: Xy) -> Xy {
        heading.with_length(
            i32::from(self.feel().knock_back) * SUBPIXELS / i32::from(KNOCKBACK_FRAMES),
        )
    }

    pub fn hurt_touched_heroes(&mut self) {
        for index in 0..self.room.heroes.len() {
            let mut hero = self.room.heroes[index];
            if !hero.can_be_hurt() {
                continue;
            }
            let pack = self.pack;
            let body = hero.body();
            let mut actors = self.room.actors.iter_mut();
            let toucher = actors.find(|it| it.body(pack).overlaps(body) && it.is_dangerous(pack));
            let Some(actor) = toucher else { continue };
            let species = &pack.species[actor.species];
            let from = actor.at();
            actor.hit_stop = pack.rules.feel.hit_stop;
            if species.role == Role::Shot {
                actor.vanish();
            }
            self.hurt_hero(&mut hero, species.touch, from);
            self.room.heroes[index] = hero;
        }
    }

    /// Damages `hero`, and knocks them away `from` a point.
    pub fn hurt_hero(&mut self, hero: &mut Hero, damage: u8, from: Xy) {
        let percent =
            u16::from(damage) * u16::from(self.scaling.damage) + u16::from(hero.damage_remainder);
        hero.damage_remainder = (percent % 100) as u8;
        let away = Some(hero.at() - from).filter(|&away| away != Xy::ZERO);
        let knockback = self.knockback_velocity(away.unwrap_or(hero.facing.opposite().step()));
        self.drop_carried(hero);
        hero.hit_stop = self.feel().hit_stop;
        hero.enter(HeroState::Hurt { knockback });
        hero.slide = None;
        self.lose_health(hero, u8::try_from(percent / 100).unwrap_or(u8::MAX));
    }

    /// Takes health. The hero is then invulnerable for a while, or down if none is left.
    pub fn lose_health(&mut self, hero: &mut Hero, half_hearts: u8) {
        hero.health = hero.health.saturating_sub(half_hearts);
        if hero.health == 0 {
            hero.enter(HeroState::Down);
            self.emit(hero.at(), EventKind::HeroDown(hero.player));
        } else {
            hero.invulnerable_frames = self.feel().safety;
            self.emit(hero.at(), EventKind::HeroHurt(hero.player));
        }
    }
}
