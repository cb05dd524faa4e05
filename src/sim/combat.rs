//! Attacks on actors, and damage to heroes.

use super::room::Tick;
use super::{Actor, EventKind, Hero, HeroState, PlaceId, PlayerId};
use crate::content::{
    CellPos, Dir, Dousing, Guard, Hazard, MAX_HEARTS, Object, Occasion, Pack, Rect, Role,
    SUBPIXELS, Species, Strike, Weapon, Xy,
};

/// Quick hits on a large foe share one flash, so that there are never more than three a second.
const LARGE_FLASH_FRAMES: u8 = 20;
/// How many floors of the Undercroft a party is expected to take to gain a heart.
const FLOORS_TO_A_HEART: u16 = 4;
/// Frames that a knock-back takes, for hero and actor alike.
pub(super) const KNOCKBACK_FRAMES: u8 = 8;

/// One hit by a hero.
#[derive(Clone, Copy)]
pub(super) struct Attack {
    pub by: PlayerId,
    pub strike: Strike,
    /// The way it travels; zero is outward from the middle of its area.
    pub heading: Xy,
    /// Whether it lasts one frame, and so cannot wait for an actor to recover.
    pub is_blast: bool,
    /// Whether it is heavy even if it neither burns nor kills.
    pub is_heavy: bool,
}

impl Attack {
    pub fn new(by: PlayerId, strike: Strike, heading: Xy) -> Self {
        Self { by, strike, heading, is_blast: false, is_heavy: false }
    }
}

/// The most that an attack did to any actor.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum HitResult {
    Missed,
    Blocked,
    Landed,
    LandedHard,
}

impl Actor {
    /// Whether attacks and heroes touch it, rather than passing through.
    pub(super) fn is_tangible(&self, pack: &Pack) -> bool {
        self.is_active() && self.state(pack).guard != Guard::Faded
    }

    /// Whether `strike` would hurt it in its present state, from at least one side.
    pub(crate) fn is_vulnerable_to(&self, pack: &Pack, strike: Strike) -> bool {
        pack.species[self.species].is_vulnerable_to(self.state(pack), strike)
    }

    /// Whether it has a shield up, which stops `strike` from at least the front.
    pub(crate) fn is_shielded_from(&self, pack: &Pack, strike: Strike) -> bool {
        matches!(self.state(pack).guard, Guard::Front | Guard::Shield)
            && !strike.passes_shields
            && !pack.species[self.species].is_exposed_by(strike)
    }

    /// Whether `strike` would hurt it in its present state, travelling the way of `heading`.
    pub(crate) fn is_hurt_by(&self, pack: &Pack, strike: Strike, heading: Xy) -> bool {
        let gets_round = match self.state(pack).guard {
            Guard::Shield => Dir::nearest(heading) != self.facing.opposite(),
            _ => heading.along(self.facing) > 0,
        };
        self.is_vulnerable_to(pack, strike) && (gets_round || !self.is_shielded_from(pack, strike))
    }

    pub(super) fn knock_back(&mut self, velocity: Xy) {
        self.knockback = velocity;
        self.knockback_frames = KNOCKBACK_FRAMES;
    }
}

impl Tick<'_> {
    /// Deals `attack` to every actor in `area`.
    pub fn strike_actors(&mut self, area: Rect, mut attack: Attack) -> HitResult {
        attack.strike = self.progress.charmed(self.pack, attack.by, attack.strike);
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

    /// Hits whatever object is in `cell`, with one of the weapons that `strike` counts as.
    pub fn strike_cell(&mut self, cell: CellPos, strike: Strike) {
        if strike.weapons().any(|weapon| self.strike_object(cell, weapon)) {
            return;
        }
        // A lever that is resting from the last blow is not refusing this one.
        let refuses = |it: &Object| {
            it.refusal.is_some() && strike.weapons().all(|weapon| !it.struck_by.contains(&weapon))
        };
        if let Some((id, _)) = self.object(cell).filter(|(_, object)| refuses(object)) {
            self.emit(cell.centre(), EventKind::Withstood(id));
        }
    }

    fn strike_actor(&mut self, actor: &mut Actor, attack: Attack) -> HitResult {
        let species = &self.pack.species[actor.species];
        let strike = attack.strike;
        let is_invulnerable = actor.invulnerable_frames > 0 && !attack.is_blast;
        let is_touched =
            actor.is_tangible(self.pack) || actor.is_active() && species.is_exposed_by(strike);
        let passes = strike.weapon == Weapon::Sword && actor.must_be_parried(self.pack);
        if species.role == Role::Villager || is_invulnerable || !is_touched || passes {
            return HitResult::Missed;
        }
        actor.invulnerable_frames = Species::INVULNERABLE_FRAMES;
        if !actor.is_hurt_by(self.pack, strike, attack.heading) {
            let side = attack.heading.with_length(-i32::from(species.body[0]) / 2);
            self.emit(actor.at() + side, EventKind::Blocked);
            actor.has_guarded = true;
            return HitResult::Blocked;
        }

        actor.health = actor.health.saturating_sub(species.damage_from(strike));
        actor.hurt_by = Some(strike);
        actor.flash =
            if species.is_large() { LARGE_FLASH_FRAMES } else { Species::INVULNERABLE_FRAMES };
        let is_heavy = self.pack.rules.moves.weight.is_some()
            && species.is_foe()
            && (attack.is_heavy || strike.is_alight() || actor.health == 0);
        // Set, never added to: hit-stop does not stack.
        actor.hit_stop = self.hit_stop(is_heavy);
        actor.last_struck_by = Some(attack.by);
        self.emit(actor.at(), EventKind::Hit(actor.species));
        if is_heavy {
            self.emit(actor.at(), EventKind::HitHard);
        }
        if species.heavy {
        } else if strike.stuns {
            actor.stunned = self.feel().stun;
            self.emit(actor.at(), EventKind::Stunned);
        } else {
            actor.knock_back(self.knockback_velocity(attack.heading));
        }
        if is_heavy { HitResult::LandedHard } else { HitResult::Landed }
    }

    /// Frames for which both sides of a blow freeze.
    pub fn hit_stop(&self, is_heavy: bool) -> u8 {
        let weight = self.pack.rules.moves.weight.filter(|_| is_heavy);
        weight.map_or(self.feel().hit_stop, |weight| weight.hit_stop)
    }

    pub fn knockback_velocity(&self, heading: Xy) -> Xy {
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
            self.wound_hero(&mut hero, u32::from(species.touch) * self.threat(), from);
            self.room.heroes[index] = hero;
        }
    }

    /// What an actor's touch costs here, in percent of what its file says.
    fn threat(&self) -> u32 {
        let feel = self.feel();
        if !feel.blows_follow_hearts {
            return 100;
        }
        let first = u32::from(feel.hearts).max(1);
        let expected = match self.room.id.place {
            PlaceId::Level(level) => {
                let arrival = self.pack.rules.arrivals.get(self.pack.levels.name(level));
                arrival.and_then(|it| it.hearts).map_or(first, |hearts| hearts.get().into())
            }
            PlaceId::Undercroft => first + u32::from(self.depth.unwrap_or(0) / FLOORS_TO_A_HEART),
        };
        100 * expected.min(MAX_HEARTS.into()) / first
    }

    /// Damages `hero`, and knocks them away `from` a point.
    pub fn hurt_hero(&mut self, hero: &mut Hero, damage: u8, from: Xy) {
        self.wound_hero(hero, u32::from(damage) * 100, from);
    }

    /// [`Self::hurt_hero`], in hundredths of a half heart.
    fn wound_hero(&mut self, hero: &mut Hero, hundredths: u32, from: Xy) {
        let percent =
            hundredths * u32::from(self.scaling.damage) / 100 + u32::from(hero.damage_remainder);
        hero.damage_remainder = (percent % 100) as u8;
        let away = Some(hero.at() - from).filter(|&away| away != Xy::ZERO);
        let knockback = self.knockback_velocity(away.unwrap_or(hero.facing.opposite().step()));
        let stands_firm = self.progress.resists(self.pack, hero.player, Hazard::KnockBack);
        self.drop_carried(hero);
        hero.hit_stop = self.feel().hit_stop;
        hero.enter(HeroState::Hurt { knockback: if stands_firm { Xy::ZERO } else { knockback } });
        hero.slide = None;
        self.lose_health(hero, u8::try_from(percent / 100).unwrap_or(u8::MAX));
        self.douse(hero, Dousing::Wound);
        self.react(hero, Occasion::Wound);
    }

    /// Takes health. The hero is then invulnerable for a while, or down if none is left.
    pub fn lose_health(&mut self, hero: &mut Hero, half_hearts: u8) {
        let hangs_on =
            hero.health > 1 && self.progress.resists(self.pack, hero.player, Hazard::LastBlow);
        hero.health = hero.health.saturating_sub(half_hearts).max(hangs_on.into());
        if hero.health == 0 {
            hero.enter(HeroState::Down);
            hero.flame = 0;
            self.emit(hero.at(), EventKind::HeroDown(hero.player));
        } else {
            hero.invulnerable_frames = self.feel().safety;
            self.emit(hero.at(), EventKind::HeroHurt(hero.player));
        }
    }
}
