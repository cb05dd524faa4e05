//! An actor choosing its state, and what it does on entering one.

use super::Actor;
use crate::content::art::Terrain;
use crate::content::{Action, CELL, Cue, Dir, Id, Species, Xy};
use crate::sim::EventKind;
use crate::sim::motion::turned;
use crate::sim::room::Tick;

/// How far off a straight line a hero may be and still count as in it, in pixels.
const LINE_SLACK: i32 = 7;

impl Tick<'_> {
    /// From `actor` to the nearest hero that it could go for.
    pub(super) fn quarry(&self, actor: &Actor) -> Option<Xy> {
        let heroes = self.room.heroes.iter().filter(|hero| hero.is_about());
        heroes.map(|hero| hero.at() - actor.at()).min_by_key(|&gap| squared(gap))
    }

    pub(super) fn think(&mut self, actor: &mut Actor) {
        if !actor.has_begun {
            return self.begin(actor, actor.state);
        }
        let quarry = self.quarry(actor);
        let transitions = &actor.state(self.pack).next;
        let taken = transitions
            .iter()
            .find(|transition| transition.when.iter().all(|&cue| self.is_cued(actor, cue, quarry)));
        actor.hurt_by = None;
        if let Some(transition) = taken {
            self.begin(actor, transition.to);
        }
    }

    fn is_cued(&self, actor: &mut Actor, cue: Cue, quarry: Option<Xy>) -> bool {
        let sight = i64::from(self.pack.species[actor.species].sight);
        let within = |radius: i64| quarry.filter(|&gap| squared(gap) <= radius * radius);
        match cue {
            Cue::Done => actor.clock >= actor.duration,
            Cue::Sees => within(sight).is_some(),
            Cue::Loses => within(sight * 3 / 2).is_none(),
            Cue::Near(radius) => within(radius.into()).is_some(),
            Cue::InLine => {
                within(sight).is_some_and(|gap| gap.x.abs().min(gap.y.abs()) <= LINE_SLACK)
            }
            Cue::Blocked => actor.was_blocked,
            Cue::Hurt => actor.hurt_by.is_some(),
            Cue::HurtBy(weapon) => actor.hurt_by == Some(weapon),
            Cue::HealthAtMost(health) => actor.health <= health,
            Cue::Chance(percent) => actor.dice.chance(percent),
        }
    }

    fn begin(&mut self, actor: &mut Actor, index: u8) {
        (actor.state, actor.clock, actor.has_begun) = (index, 0, true);
        (actor.heading, actor.was_blocked) = (Xy::ZERO, false);
        let state = actor.state(self.pack);
        let [least, most] = state.frames;
        actor.duration = actor.dice.between(least.into(), most.into()) as u16;
        if state.sound.is_some() || state.quake {
            self.emit(actor.at(), EventKind::Began(actor.species, index));
        }
        for action in &state.actions {
            match *action {
                Action::Aim => actor.take_aim(self.quarry(actor).unwrap_or(actor.aim)),
                Action::AimAnywhere => {
                    let anywhere = actor.dice.heading();
                    actor.take_aim(anywhere);
                }
                Action::Shoot { actor: shot, count, spread } => {
                    self.shoot(actor, shot, count, spread)
                }
                Action::Summon { actor: kind, most } => self.summon_beside(actor, kind, most),
                Action::Become(species) => return self.transform(actor, species),
                Action::Vanish => actor.vanish(),
            }
        }
    }

    fn shoot(&mut self, shooter: &Actor, shot: Id<Species>, count: u8, spread: u8) {
        let (count, spread) = (i32::from(count), i32::from(spread));
        let aim = shooter.aim.with_length(1024);
        for index in 0..count {
            if let Some(shot) = self.add_actor(shot, shooter.at()) {
                shot.take_aim(turned(aim, index * spread - (count - 1) * spread / 2));
            }
        }
    }

    fn summon_beside(&mut self, summoner: &mut Actor, kind: Id<Species>, most: u8) {
        let present = self.room.actors.iter().filter(|actor| actor.species == kind).count();
        let side = summoner.dice.direction();
        let sides = std::iter::successors(Some(side), |side| Some(side.clockwise())).take(4);
        let mut cells = sides.map(|side| (summoner.at() + side.step() * 2 * CELL).cell());
        let cell = cells.find(|&cell| self.footing(cell) == Terrain::Floor);
        if let Some(cell) = cell.filter(|_| present < most.into()) {
            self.summon(kind, cell.centre());
        }
    }
}

impl Actor {
    fn take_aim(&mut self, aim: Xy) {
        if aim != Xy::ZERO {
            (self.aim, self.facing) = (aim, Dir::nearest(aim));
        }
    }
}

fn squared(gap: Xy) -> i64 {
    i64::from(gap.x).pow(2) + i64::from(gap.y).pow(2)
}
