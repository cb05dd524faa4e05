//! What villagers, signs and treasures say, and the scenes that are staged around it.

mod cue;
mod endless;
mod portraits;
mod read;
mod scene;

use std::collections::BTreeSet;

use super::art::Animation;
use super::{Condition, DialogueAction, Id, Named, Table};

pub(super) use cue::verb;
pub use cue::{Cue, Music, Spot, Who};
pub(super) use read::load;
pub use scene::MAX_NESTING;
use scene::nested_past;
pub(super) use scene::{Step, needs_scene, respelled};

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
    pub portrait: Option<Id<Animation>>,
    /// Lines of text, page by page. A speech with none is a step of a scene.
    pub pages: Vec<Vec<String>>,
    /// They run at once, in place of pages.
    pub cues: Vec<Cue>,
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
    /// Where a scene goes on once `next` has come to its end.
    pub after: Option<Id<Dialogue>>,
}

impl Speech {
    /// Whether it is carried out with nobody reading it.
    pub fn is_wordless(&self) -> bool {
        self.pages.is_empty()
    }

    /// The outcomes of all its choices, and its own.
    fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.choices.iter().map(|choice| &choice.outcome).chain([&self.outcome])
    }

    /// Its own actions, and those of all its choices.
    pub fn actions(&self) -> impl Iterator<Item = &DialogueAction> {
        self.outcomes().flat_map(|outcome| &outcome.actions)
    }
}

impl Dialogue {
    /// Whether coming to it may begin or go on with a scene.
    pub(crate) fn is_scene(&self) -> bool {
        self.speeches.iter().any(Speech::is_wordless)
    }

    /// Every speech that talking might lead to, starting at `firsts`, each with its dialogue.
    pub(crate) fn speeches_from(
        firsts: impl IntoIterator<Item = Id<Self>>,
        dialogues: &Table<Self>,
    ) -> Vec<(Id<Self>, &Speech)> {
        let mut waiting: Vec<_> = firsts.into_iter().collect();
        let mut seen = BTreeSet::new();
        let mut found = Vec::new();
        while let Some(id) = waiting.pop() {
            let speeches = if seen.insert(id) { &dialogues[id].speeches[..] } else { &[] };
            for speech in speeches {
                found.push((id, speech));
                waiting.extend(speech.choices.iter().filter_map(|choice| choice.too_poor));
                waiting.extend(speech.outcomes().flat_map(|it| [it.after, it.next]).flatten());
            }
        }
        found
    }

    /// Every action that talking might lead to, starting at `first`.
    pub(crate) fn actions_from(first: Id<Self>, dialogues: &Table<Self>) -> Vec<&DialogueAction> {
        let speeches = Self::speeches_from([first], dialogues);
        speeches.into_iter().flat_map(|(_, speech)| speech.actions()).collect()
    }

    /// The first dialogue from `first` on that is more than cues, if there is one.
    pub(crate) fn past_cues(first: Id<Self>, dialogues: &Table<Self>) -> Option<Id<Self>> {
        let mut id = first;
        // A step leads only to later steps or to a dialogue with a name, so this ends.
        while let [speech] = &dialogues[id].speeches[..]
            && !speech.cues.is_empty()
        {
            id = speech.outcome.next?;
        }
        Some(id)
    }
}
