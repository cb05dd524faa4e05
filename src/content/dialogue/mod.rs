//! What villagers, signs and treasures say.

mod endless;
mod read;

use std::collections::BTreeSet;

use super::{Condition, DialogueAction, Id, Named, Table};

pub(super) use read::load;

/// The speeches that one speaker may give. The first whose condition holds is given.
#[derive(Clone, Debug, Default)]
pub struct Dialogue {
    pub speeches: Vec<Speech>,
}

impl Named for Dialogue {
    const KIND: &str = "dialogue";
}

#[derive(Clone, Debug, Default)]
pub struct Speech {
    pub when: Condition,
    pub speaker: String,
    /// Lines of text, page by page; never empty.
    pub pages: Vec<Vec<String>>,
    /// Offered on the last page.
    pub choices: Vec<Choice>,
    /// Follows the last page, if there are no choices.
    pub outcome: Outcome,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub label: String,
    /// Gold that it takes.
    pub cost: u16,
    pub outcome: Outcome,
    /// Said instead, if the party has too little gold.
    pub too_poor: Option<Id<Dialogue>>,
}

/// What is done, and then said.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub actions: Vec<DialogueAction>,
    pub next: Option<Id<Dialogue>>,
}

impl Speech {
    /// Its own actions, and those of all its choices.
    pub fn actions(&self) -> impl Iterator<Item = &DialogueAction> {
        let chosen = self.choices.iter().flat_map(|choice| &choice.outcome.actions);
        self.outcome.actions.iter().chain(chosen)
    }
}

impl Dialogue {
    /// Every action that talking might lead to, starting at `first`.
    pub(crate) fn actions_from(first: Id<Self>, dialogues: &Table<Self>) -> Vec<&DialogueAction> {
        let mut waiting = vec![first];
        let mut seen = BTreeSet::new();
        let mut actions = Vec::new();
        while let Some(id) = waiting.pop() {
            let speeches = if seen.insert(id) { &dialogues[id].speeches[..] } else { &[] };
            for speech in speeches {
                waiting.extend(speech.choices.iter().filter_map(|choice| choice.too_poor));
                let chosen = speech.choices.iter().map(|choice| &choice.outcome);
                for outcome in chosen.chain([&speech.outcome]) {
                    actions.extend(&outcome.actions);
                    waiting.extend(outcome.next);
                }
            }
        }
        actions
    }
}
