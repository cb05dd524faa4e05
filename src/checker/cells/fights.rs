//! What it takes to beat an actor: a way through its states in which something hurts it, until its
//! health is gone.

use std::collections::BTreeSet;

use super::logic::{Node, TRUE};
use super::weapons::Attack;
use super::{Claim, RoomRules};
use crate::content::art::Terrain;
use crate::content::{
    Action, Condition, Fact, Gait, Guard, Id, Object, Role, Species, State, StateCondition, Term,
    Transition,
};

/// An actor in the state of this index, and in this band of its health.
type Phase = (Id<Species>, u8, usize);

/// The most health of each band. No condition of the actor's changes within one.
fn bands(species: &Species) -> Vec<u8> {
    let transitions = species.states.iter().flat_map(|state| &state.next);
    let conditions = transitions.flat_map(|it| it.when.iter().chain(&it.unless));
    let limits = conditions.filter_map(|condition| match *condition {
        StateCondition::HealthAtMost(health) if health < species.health => Some(health),
        _ => None,
    });
    let mut bands: Vec<_> = limits.chain([species.health, 0]).collect();
    bands.sort_unstable_by_key(|&health| std::cmp::Reverse(health));
    bands.dedup();
    bands
}

/// The transitions of a state that can be taken with this `health`, each with the conditions that
/// health does not settle. One that an earlier one always comes before is left out.
fn open_transitions(all: &[Transition], health: u8) -> Vec<(&Transition, Vec<StateCondition>)> {
    let settled = |condition: &StateCondition| match *condition {
        StateCondition::HealthAtMost(most) => Some(health <= most),
        _ => None,
    };
    let mut open: Vec<(&Transition, Vec<_>)> = Vec::new();
    for transition in all {
        let rest: Vec<_> =
            transition.when.iter().copied().filter(|it| settled(it).is_none()).collect();
        let comes_first = |(earlier, when): &(&Transition, Vec<_>)| {
            is_certain(earlier)
                && when
                    .iter()
                    .all(|it| rest.contains(it) && !matches!(it, StateCondition::Chance(_)))
        };
        if transition.when.iter().all(|it| settled(it) != Some(false))
            && transition.unless.iter().all(|it| settled(it) != Some(true))
            && !open.iter().any(comes_first)
        {
            open.push((transition, rest));
        }
    }
    open
}

fn is_certain(transition: &Transition) -> bool {
    transition.unless.is_empty() && transition.needs.is_empty()
}

/// The most hits that can land in the state at `index`, if the actor never comes back to it, and in
/// one pass through those before it. A state that comes round again takes any number.
fn most_hits(species: &Species, index: u8) -> u8 {
    let next = |state: u8| species.states[usize::from(state)].next.iter().map(|it| it.to);
    let mut later = BTreeSet::new();
    let mut waiting: Vec<_> = next(index).collect();
    while let Some(state) = waiting.pop() {
        waiting.extend(later.insert(state).then(|| next(state)).into_iter().flatten());
    }
    let hits = |(number, state): (u8, &State)| {
        let ends_when = |it| state.next.iter().any(|next| next.when == [it] && is_certain(next));
        match state.guard {
            _ if later.contains(&number) => 0,
            Guard::Full | Guard::Faded if !species.gloom => 0,
            _ if ends_when(StateCondition::Hurt) => 1,
            _ if ends_when(StateCondition::Done) => {
                (state.frames[1] / u16::from(Species::INVULNERABLE_FRAMES) + 1).into()
            }
            _ => u32::from(u8::MAX),
        }
    };
    let total: u32 = (0..=u8::MAX).zip(&species.states).map(hits).sum();
    if later.contains(&index) { u8::MAX } else { u8::try_from(total).unwrap_or(u8::MAX) }
}

impl RoomRules<'_, '_> {
    /// Has `beaten` hold when an actor of the kind `first` can be beaten here.
    pub fn add_fight(&mut self, first: Id<Species>, beaten: Node) {
        let pack = self.pack;
        let species = &pack.species[first];
        if species.gait == Gait::Walk && species.role != Role::Boss && self.has_drop(species) {
            return self.logic.rule(beaten, &[]);
        }
        let start = (first, species.start, 0);
        let mut phases = vec![(start, TRUE)];
        let mut next = 0;
        while let Some(&((id, state, band), node)) = phases.get(next) {
            next += 1;
            let Some(onward) = self.onward((id, state, band)) else {
                self.logic.rule(beaten, &[node]);
                continue;
            };
            for (phase, when) in onward {
                let known = phases.iter().find(|it| it.0 == phase).map(|it| it.1);
                let head = known.unwrap_or_else(|| self.logic.new_node());
                phases.extend(known.is_none().then_some((phase, head)));
                self.logic.rule(head, &[node, when]);
            }
        }
    }

    /// Whether the room has somewhere for a walker to fall, or to be knocked into.
    fn has_drop(&self, species: &Species) -> bool {
        let is_drop = |it| it == Terrain::Hole || it == Terrain::Liquid && !species.heavy;
        self.room.grid.iter().any(|(_, cell)| is_drop(cell.terrain))
            || self.forms.iter().flatten().any(|form| is_drop(form.footing))
    }

    /// The phases that can come next, each with what that takes. `None` if the actor is gone.
    fn onward(&mut self, (id, index, band): Phase) -> Option<Vec<(Phase, Node)>> {
        let pack = self.pack;
        let species = &pack.species[id];
        let bands = bands(species);
        let state = species.states.get(usize::from(index)).filter(|_| bands[band] > 0)?;
        for action in &state.actions {
            match *action {
                Action::Vanish => return None,
                Action::Become(other) => {
                    return Some(vec![((other, pack.species[other].start, 0), TRUE)]);
                }
                _ => {}
            }
        }
        let transitions = open_transitions(&state.next, bands[band]);
        let mut attacks = self.attacks.clone();
        let is_fleeting = transitions.iter().any(|(it, when)| when.is_empty() && is_certain(it));
        attacks.retain(|it| !is_fleeting && species.is_vulnerable_to(state, it.strike));

        let mut onward = Vec::new();
        let hits = most_hits(species, index);
        for attack in attacks.iter().flat_map(|&it| self.with_better_swords(it)).collect::<Vec<_>>()
        {
            let damage = species.damage_from(attack.strike);
            // A hit may take it past a narrow band.
            let after_one = (bands[band + 1] + 1).saturating_sub(damage);
            let least = after_one.max(bands[band].saturating_sub(damage.saturating_mul(hits)));
            let lower = (band + 1..bands.len()).filter(|&it| bands[it] >= least);
            onward.extend(lower.map(|lower| ((id, index, lower), attack.when)));
        }
        for (transition, when) in transitions {
            // Flags and variables may change in the course of the fight.
            let is_of_items =
                |terms: &&Vec<Term>| terms.iter().all(|it| matches!(it, (Fact::Has(_), true)));
            let clauses = transition.needs.clauses.iter().filter(is_of_items).cloned().collect();
            let owned = Some(self.condition(&Condition { clauses }));
            let needs: Option<Vec<_>> =
                when.iter().map(|it| self.brings_about(it, &attacks)).chain([owned]).collect();
            onward.extend(needs.map(|needs| ((id, transition.to, band), self.logic.all(needs))));
        }
        Some(onward)
    }

    /// The statement that `condition` can come to hold, for an actor that `attacks` can hurt.
    fn brings_about(&mut self, condition: &StateCondition, attacks: &[Attack]) -> Option<Node> {
        match *condition {
            StateCondition::Hurt => self.logic.any(attacks.iter().map(|it| it.when)),
            StateCondition::HurtBy(weapon) => {
                let attacks = attacks.iter().filter(|it| it.strike.is_one_of(&[weapon]));
                self.logic.any(attacks.map(|it| it.when))
            }
            StateCondition::Turned => Some(self.node(Claim::Turned)),
            StateCondition::By(id) | StateCondition::Any(id) => {
                let stages = |laid| Object::stages(laid, &self.pack.objects, false);
                if self
                    .some_actor(|it| matches!(*it, Action::Lay(laid) if stages(laid).contains(&id)))
                {
                    return Some(TRUE);
                }
                let forms = self.forms.iter().flatten().filter(|form| form.object == Some(id));
                let forms: Vec<_> = forms.copied().collect();
                let ways: Vec<_> = forms.iter().map(|form| self.offered(form)).collect();
                self.logic.any(ways)
            }
            _ => Some(TRUE),
        }
    }
}
