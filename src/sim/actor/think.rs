//! An actor choosing its state.

use super::Actor;
use crate::content::{Dir, Guard, Role, StateCondition, Xy};
use crate::sim::room::{Request, Tick};
use crate::sim::{EventKind, Hero};

/// How far off a straight line a hero may be and still count as in it, in pixels.
const LINE_SLACK: i32 = 7;
/// How far off an enemy's attack makes another wait, in pixels.
const ALLY_RANGE: i64 = 128;

impl Tick<'_> {
    /// From `actor` to the nearest hero that it could go for.
    pub(super) fn offset_to_target(&self, actor: &Actor) -> Option<Xy> {
        self.nearest_hero(actor).map(|hero| hero.at() - actor.at())
    }

    pub(super) fn nearest_hero(&self, actor: &Actor) -> Option<&Hero> {
        let heroes = self.room.heroes.iter().filter(|hero| hero.is_active());
        heroes.min_by_key(|hero| squared(hero.at() - actor.at()))
    }

    pub(super) fn think(&mut self, actor: &mut Actor) {
        if !actor.has_begun {
            return self.begin(actor, actor.state);
        } else if self.is_unseen && actor.hurt_by.is_none() {
            return;
        }
        let to_target = self.offset_to_target(actor);
        let transitions = &actor.state(self.pack).next;
        let taken = transitions.iter().find(|transition| {
            let mut holds = |&condition| self.condition_holds(actor, condition, to_target);
            self.progress.holds(&transition.needs)
                && transition.when.iter().all(&mut holds)
                && !transition.unless.iter().any(holds)
        });
        actor.hurt_by = None;
        actor.has_guarded = false;
        actor.has_snuffed = false;
        if let Some(transition) = taken {
            let left = actor.state(self.pack);
            self.begin(actor, transition.to);
            // A leap is seen coming down, and a boss's surfacing is its attack.
            let is_enemy = self.pack.species[actor.species].role == Role::Enemy;
            let was_hidden = left.guard == Guard::Faded && left.leap == 0;
            if is_enemy && was_hidden && actor.is_tangible(self.pack) && !actor.has_vanished {
                self.appear_clear_of_heroes(actor);
            }
        }
    }

    fn condition_holds(
        &self,
        actor: &mut Actor,
        condition: StateCondition,
        to_target: Option<Xy>,
    ) -> bool {
        let sight = i64::from(self.pack.species[actor.species].sight);
        let within = |radius: i64| to_target.filter(|&gap| squared(gap) <= radius * radius);
        match condition {
            StateCondition::Done => actor.clock >= actor.duration,
            StateCondition::Sees => within(sight).is_some(),
            StateCondition::Loses => within(sight * 3 / 2).is_none(),
            StateCondition::Near(radius) => within(radius.into()).is_some(),
            StateCondition::InLine => {
                within(sight).is_some_and(|gap| gap.x.abs().min(gap.y.abs()) <= LINE_SLACK)
            }
            StateCondition::Clear => to_target.is_some_and(|gap| self.is_line_clear(actor, gap)),
            StateCondition::Faced => self
                .nearest_hero(actor)
                .is_some_and(|hero| Dir::nearest(actor.at() - hero.at()) == hero.facing),
            StateCondition::SwungAt => {
                let body = actor.body(self.pack);
                self.room.heroes.iter().any(|hero| hero.is_swinging_at(self.feel(), body))
            }
            StateCondition::Missed => {
                within(sight).is_some()
                    && self.nearest_hero(actor).is_some_and(|it| it.miss_frames > 0)
            }
            StateCondition::Snuffed => actor.has_snuffed,
            StateCondition::Guarded => actor.has_guarded,
            StateCondition::AllyAttacks => self.room.actors.iter().any(|other| {
                other.serial != actor.serial
                    && self.pack.species[other.species].role == Role::Enemy
                    && other.is_active()
                    && other.stunned == 0
                    && other.state(self.pack).is_attacking()
                    && squared(other.at() - actor.at()) <= ALLY_RANGE.pow(2)
            }),
            StateCondition::Difficulty(level) => self.difficulty == level,
            StateCondition::Blocked => actor.was_blocked,
            StateCondition::Hurt => actor.hurt_by.is_some(),
            StateCondition::HurtBy(weapon) => {
                actor.hurt_by.is_some_and(|it| it.is_one_of(&[weapon]))
            }
            StateCondition::HealthAtMost(health) => actor.health <= health,
            StateCondition::Chance(percent) => actor.rng.chance(percent),
            StateCondition::Turned => self.room.is_turned,
            StateCondition::Lit => {
                !self.progress.is_dark(self.level, self.def) || self.room.is_lit(actor.at())
            }
            StateCondition::SeesFire => self.offset_to_flame(actor).is_some(),
            StateCondition::By(object) => {
                self.cells_with(object, actor.touch_box(self.pack)).next().is_some()
            }
            StateCondition::Any(object) => {
                self.cells_with(object, actor.search_area()).next().is_some()
            }
        }
    }

    fn begin(&mut self, actor: &mut Actor, index: u8) {
        actor.state = index;
        actor.clock = 0;
        actor.has_begun = true;
        actor.heading = Xy::ZERO;
        actor.was_blocked = false;
        let state = actor.state(self.pack);
        let [least, most] = state.frames;
        actor.duration = actor.rng.between(least.into(), most.into()) as u16;
        if state.sound.is_some() || state.quake {
            self.emit(actor.at(), EventKind::Began(actor.species, index));
        }
        state.changes.iter().for_each(|&change| self.request(Request::Change(change)));
        self.run_actions(actor, &state.actions);
    }
}

fn squared(gap: Xy) -> i64 {
    i64::from(gap.x).pow(2) + i64::from(gap.y).pow(2)
}
