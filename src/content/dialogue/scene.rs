//! Turns a list of steps into dialogue.
//!
//! Each step of a scene becomes a dialogue of one wordless speech, whose `next` is the step after.
//! So saves, the checker and the autoplayer follow a scene as they follow any conversation.

use std::collections::BTreeSet;

use super::cue::{self, Cue, Spot, Who, verb};
use super::{Dialogue, Outcome, Speech};
use crate::content::Change;
use crate::content::problem::nearest;
use crate::content::{
    CELL, DialogueAction, Effect, Id, Loader, Problem, Rect, Room, Source, Species, Table, Xy,
};

/// How many scenes may be waiting, one inside another, for a `say` to end. The outermost is kept for
/// a trigger's.
pub const MAX_NESTING: usize = 4;

/// One entry of a list of steps.
#[derive(Clone, Debug)]
pub(in crate::content) enum Step {
    Act(DialogueAction),
    Say(Id<Dialogue>),
    /// They run at once.
    Cues(Vec<Cue>),
}

/// Whether `text` is a step that a trigger can take only as part of a scene.
pub(in crate::content) fn needs_scene(text: &str) -> bool {
    cue::usage(text).is_some() || ["give", "heal", "go"].contains(&verb(text))
}

/// `problem`, with the right spelling if `text` begins with nearly a step's verb, or one of `others`.
pub(in crate::content) fn respelled(
    problem: Problem,
    text: &str,
    others: &[&'static str],
) -> Problem {
    let mut known = [others, &Change::VERBS, &["say", "give", "heal", "go"]].concat();
    known.extend(cue::verbs());
    match nearest(verb(text), known.iter().copied()).filter(|_| !known.contains(&verb(text))) {
        Some(near) => problem.remedy(format!("did you mean `{near}`?")),
        None => problem,
    }
}

impl Loader<'_> {
    pub(in crate::content) fn step(
        &mut self,
        text: &str,
        source: &Source,
    ) -> Result<Step, Problem> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["say", name] => self.pack.dialogues.find(name, source).map(Step::Say),
            _ if cue::usage(text).is_some() => self.cues(text, source).map(Step::Cues),
            _ => self
                .action(text, source)
                .map(Step::Act)
                .map_err(|it| respelled(it, text, &["become"])),
        }
    }

    /// What does `steps` and then goes on to `next`. `owner` names them for saves.
    pub(super) fn outcome(
        &mut self,
        owner: &str,
        steps: Vec<Step>,
        next: Option<Id<Dialogue>>,
        source: &Source,
    ) -> Result<Outcome, Problem> {
        let action = |step: &Step| match step {
            Step::Act(action) => Some(action.clone()),
            Step::Say(_) | Step::Cues(_) => None,
        };
        Ok(match steps.iter().map(action).collect() {
            Some(actions) => Outcome { actions, next, after: None },
            None => Outcome { next: self.scene(owner, steps, next, source)?, ..Outcome::default() },
        })
    }

    /// The dialogue that does `steps` and then goes on to `next`.
    pub(in crate::content) fn scene(
        &mut self,
        owner: &str,
        steps: Vec<Step>,
        mut next: Option<Id<Dialogue>>,
        source: &Source,
    ) -> Result<Option<Id<Dialogue>>, Problem> {
        // A save names a step by how many words and actions come before it, so it outlasts edits of
        // the cues.
        let mut before = steps.iter().filter(|step| !matches!(step, Step::Cues(_))).count();
        for (index, step) in steps.into_iter().enumerate().rev() {
            let mut speech = Speech::default();
            speech.outcome.next = next;
            let number = match step {
                Step::Cues(_) => format!("cue {}", index + 1),
                Step::Act(_) | Step::Say(_) => {
                    before -= 1;
                    format!("step {}", before + 1)
                }
            };
            match step {
                Step::Cues(cues) => speech.cues = cues,
                Step::Act(action) => speech.outcome.actions.push(action),
                Step::Say(said) => speech.outcome.after = speech.outcome.next.replace(said),
            }
            let mut name = format!("\"{owner}\" {number}");
            // Triggers that were typed without names or IDs have the same name.
            if self.pack.dialogues.id(&name).is_some() {
                name = format!("{name}, #{}", self.pack.dialogues.iter().count());
            }
            let id = self.pack.dialogues.declare(&name, source)?;
            self.pack.dialogues[id].speeches.push(speech);
            next = Some(id);
        }
        Ok(next)
    }

    /// Finds the portraits of `room`, whose actors are of the kinds in `cast`, and warns of cues that
    /// can do nothing there.
    pub(in crate::content) fn prepare_scenes(&mut self, room: &mut Room, cast: &[Id<Species>]) {
        let pack = &self.pack;
        let said = room.effects().filter_map(|effect| match *effect {
            Effect::Say(dialogue) | Effect::Scene(dialogue) => Some(dialogue),
            _ => None,
        });
        let read = room.props.values().filter_map(|prop| prop.dialogue);
        let mut firsts: BTreeSet<_> = said.chain(read).collect();
        let mut present = BTreeSet::new();
        let mut waiting = cast.to_vec();
        while let Some(species) = waiting.pop() {
            if present.insert(species) {
                firsts.extend(pack.species[species].dialogues());
                waiting.extend(pack.species[species].offspring(&pack.dialogues));
            }
        }
        room.portraits = Dialogue::portraits_from(firsts.iter().copied(), &pack.dialogues);
        let size = room.grid.pixels();
        let bounds = Rect::new(-2 * CELL, -2 * CELL, size.x + 4 * CELL, size.y + 4 * CELL);
        let mut causes = BTreeSet::new();
        for first in firsts {
            let speeches = Dialogue::speeches_from([first], &pack.dialogues);
            let mut actions = speeches.iter().flat_map(|(_, speech)| speech.actions());
            // After a journey, the cues are for another room.
            if actions.any(|action| matches!(action, DialogueAction::Travel(_))) {
                continue;
            }
            let cues = speeches.iter().flat_map(|(_, speech)| &speech.cues);
            causes.extend(cues.flat_map(Cue::spots).filter_map(|spot| match spot {
                Spot::Figure(Who::Actor(species)) if !present.contains(&species) => {
                    Some(format!("names `{}`, who is never there", pack.species.name(species)))
                }
                Spot::Point(at) if !bounds.contains(at) => {
                    let Xy { x, y } = at;
                    Some(format!("names the cell {},{}, outside it", x / CELL, y / CELL))
                }
                _ => None,
            }));
        }
        for cause in causes {
            let problem = room.source.problem(format!("a scene of `{}` {cause}", room.name));
            self.warn(problem.remedy("change that step, or play the scene in another room"));
        }
    }
}

/// A dialogue that can be said inside more than `limit` scenes at once, starting from `firsts`.
pub(super) fn nested_past(
    limit: usize,
    firsts: impl IntoIterator<Item = Id<Dialogue>>,
    dialogues: &Table<Dialogue>,
) -> Option<Id<Dialogue>> {
    let mut inner: Vec<_> = firsts.into_iter().collect();
    for _ in 0..=limit {
        let speeches = Dialogue::speeches_from(inner, dialogues);
        let outcomes = speeches.into_iter().map(|(_, speech)| &speech.outcome);
        inner = outcomes.filter_map(|it| it.after.and(it.next)).collect();
    }
    inner.into_iter().min()
}
