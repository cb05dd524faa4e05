//! Finds conversations that never end, which would trap the hero.

use std::collections::{BTreeMap, BTreeSet};

use super::{Dialogue, Speech};
use crate::content::{Id, Table};

/// The dialogues from which no way leads to an end, or which have a speech that only repeats.
pub fn find(dialogues: &Table<Dialogue>) -> BTreeSet<Id<Dialogue>> {
    // `None` is the end of a talk. The search goes backward from there.
    let mut leading_to: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let mut repeating = Vec::new();
    let past_cues = |next: Option<_>| Dialogue::past_cues(next?, dialogues);
    for (id, Dialogue { speeches }) in dialogues.iter() {
        let last = speeches.iter().position(|speech| speech.when.is_empty());
        if last.is_none() {
            leading_to.entry(None).or_default().push(id);
        }
        for speech in &speeches[..last.map_or(speeches.len(), |last| last + 1)] {
            let successors = successors(speech);
            if changes_nothing(speech) && successors.iter().all(|&next| past_cues(next) == Some(id))
            {
                repeating.push(id);
            }
            successors.into_iter().for_each(|next| leading_to.entry(next).or_default().push(id));
        }
    }
    let mut endless: BTreeSet<_> = dialogues.iter().map(|(id, _)| id).collect();
    let mut waiting = vec![None];
    while let Some(next) = waiting.pop() {
        let earlier = leading_to.remove(&next).unwrap_or_default();
        waiting.extend(earlier.into_iter().filter(|id| endless.remove(id)).map(Some));
    }
    endless.extend(repeating);
    endless
}

/// Each dialogue that may follow `speech`, and `None` if the talk may end with it.
fn successors(speech: &Speech) -> Vec<Option<Id<Dialogue>>> {
    if speech.choices.is_empty() {
        // What a scene says on the way is looked at by itself.
        return vec![speech.outcome.after.or(speech.outcome.next)];
    }
    let unpaid = speech.choices.iter().filter(|choice| choice.cost > 0).map(|it| it.too_poor);
    speech.choices.iter().map(|choice| choice.outcome.next).chain(unpaid).collect()
}

fn changes_nothing(speech: &Speech) -> bool {
    speech.actions().next().is_none()
}
