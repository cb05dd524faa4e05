//! An actor choosing its state.

use super::Actor;
use crate::content::{Cue, Xy};
use crate::sim::EventKind;
use crate::sim::room::Tick;

/// How far off a straight line a hero may be and still count as in it, in pixels.
const LINE_SLACK: i32 = 7;

impl Tick<'_> {
    /// From `actor` to the nearest hero that it could go for.
    pub(super) fn offset_to_target(&self, actor: &Actor) -> Option<Xy> {
        let heroes = self.room.heroes.iter().filter(|hero| hero.is_active());
        heroes.map(|hero| hero.at() - actor.at()).min_by_key(|&gap| squared(gap))
    }

    pub(super) fn think(&mut self, actor: &mut Actor) {
        if !actor.has_begun {
            return self.begin(actor, actor.state);
        }
        let to_target = self.offset_to_target(actor);
        let transitions = &actor.state(self.pack).next;
        let taken = transitions.iter().find(|transition| {
            let mut holds = |&cue| self.condition_holds(actor, cue, to_target);
            transition.when.iter().all(&mut holds) && !transition.unless.iter().any(holds)
        });
        actor.hurt_by = None;
        if let Some(transition) = taken {
            self.begin(actor, transition.to);
        }
    }

    fn condition_holds(&self, actor: &mut Actor, cue: Cue, to_target: Option<Xy>) -> bool {
        let sight = i64::from(self.pack.species[actor.species].sight);
        let within = |radius: i64| to_target.filter(|&gap| squared(gap) <= radius * radius);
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
            Cue::Chance(percent) => actor.rng.chance(percent),
            Cue::Turned => self.room.is_turned,
            Cue::Lit => !self.def.dark || self.room.is_lit(actor.at()),
            Cue::By(object) => self.cells_with(object, actor.touch_box(self.pack)).next().is_some(),
            Cue::Any(object) => self.cells_with(object, actor.search_area()).next().is_some(),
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
        self.run_actions(actor, &state.actions);
    }
}

fn squared(gap: Xy) -> i64 {
    i64::from(gap.x).pow(2) + i64::from(gap.y).pow(2)
}
