//! What villagers, signs and treasures say.

mod endless;
mod read;

use std::collections::BTreeSet;

use super::{Condition, Deed, Id, Named, Table};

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
    pub deeds: Vec<Deed>,
    pub next: Option<Id<Dialogue>>,
}

impl Speech {
    /// Its own deeds, and those of all its choices.
    pub fn deeds(&self) -> impl Iterator<Item = &Deed> {
        let chosen = self.choices.iter().flat_map(|choice| &choice.outcome.deeds);
        self.outcome.deeds.iter().chain(chosen)
    }
}

impl Dialogue {
    /// Every deed that talking might lead to, starting at `first`.
    pub(crate) fn deeds_from(first: Id<Self>, dialogues: &Table<Self>) -> Vec<&Deed> {
        let mut waiting = vec![first];
        let mut seen = BTreeSet::new();
        let mut deeds = Vec::new();
        while let Some(id) = waiting.pop() {
            let speeches = if seen.insert(id) { &dialogues[id].speeches[..] } else { &[] };
            for speech in speeches {
                waiting.extend(speech.choices.iter().filter_map(|choice| choice.too_poor));
                let chosen = speech.choices.iter().map(|choice| &choice.outcome);
                for outcome in chosen.chain([&speech.outcome]) {
                    deeds.extend(&outcome.deeds);
                    waiting.extend(outcome.next);
                }
            }
        }
        deeds
    }
}
