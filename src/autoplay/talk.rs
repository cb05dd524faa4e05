//! What there is to gain from a conversation, and which answers gain it.

use super::view::View;
use crate::content::{
    Choice, Destination, Dialogue, DialogueAction, Fact, Id, ItemKind, Outcome, Pack, Speech,
};
use crate::sim::{Buttons, EntryPoint, Progress, Talk};

/// Speeches to think ahead, which also ends a conversation that goes round in a circle.
const DEPTH: u16 = 6 * STEPS_PER_SPEECH;
/// How many steps of a scene count as one speech toward that.
const STEPS_PER_SPEECH: u16 = 64;
/// What anything new is worth. Each speech, journey and coin counts 1 against it.
const GAIN_VALUE: i32 = 10_000;
/// Frames between presses, which leave a page up long enough to be seen.
const PRESS_PERIOD: u32 = 24;
/// Frames between moves of the cursor.
const CURSOR_PERIOD: u32 = 6;

/// A party as it would be, part of the way through a conversation.
#[derive(Clone)]
pub(super) struct DialogueSearch<'a> {
    pack: &'a Pack,
    progress: &'a Progress,
    /// Half hearts that healing would restore.
    missing_health: u8,
    /// Whether being sent down into the Undercroft is a gain.
    seeks_undercroft: bool,
    gold: u16,
    learned: Vec<Fact>,
}

impl<'a> DialogueSearch<'a> {
    pub fn new(
        pack: &'a Pack,
        progress: &'a Progress,
        missing_health: u8,
        seeks_undercroft: bool,
    ) -> Self {
        Self {
            pack,
            progress,
            missing_health,
            seeks_undercroft,
            gold: progress.gold,
            learned: Vec::new(),
        }
    }

    /// Whether the right answers to `dialogue` give or set something new, or heal.
    pub fn gains_from(&self, dialogue: Id<Dialogue>) -> bool {
        self.dialogue_value(dialogue, DEPTH) > 0
    }

    fn dialogue_value(&self, dialogue: Id<Dialogue>, depth: u16) -> i32 {
        let due = self.progress.speech_due_after(self.pack, dialogue, &self.learned);
        let Some(index) = due else { return 0 };
        let speech = &self.pack.dialogues[dialogue].speeches[usize::from(index)];
        let cost = if speech.is_wordless() { 1 } else { STEPS_PER_SPEECH };
        let Some(depth) = depth.checked_sub(cost) else { return 0 };
        let chosen = self.best_choice(speech, depth).map(|(value, _)| value);
        chosen.unwrap_or_else(|| self.clone().outcome_value(&speech.outcome, depth)) - 1
    }

    /// The worth and index of the best answer.
    fn best_choice(&self, speech: &Speech, depth: u16) -> Option<(i32, u8)> {
        let value = |choice: &Choice| match self.gold.checked_sub(choice.cost) {
            Some(gold) => {
                Self { gold, ..self.clone() }.outcome_value(&choice.outcome, depth)
                    - i32::from(choice.cost)
            }
            None => -GAIN_VALUE,
        };
        speech.choices.iter().map(value).zip(0..).max()
    }

    fn outcome_value(mut self, outcome: &Outcome, depth: u16) -> i32 {
        let gains = outcome.actions.iter().filter(|action| self.gains_by(action)).count() as i32;
        // A journey that gains nothing has to be walked back.
        let journeys =
            outcome.actions.iter().filter(|it| matches!(it, DialogueAction::Travel(_))).count();
        gains * GAIN_VALUE - journeys as i32
            + [outcome.next, outcome.after]
                .into_iter()
                .flatten()
                .map(|next| self.dialogue_value(next, depth))
                .sum::<i32>()
    }

    fn gains_by(&mut self, action: &DialogueAction) -> bool {
        match *action {
            DialogueAction::Set(change) => {
                change.permanent_flag(self.pack).is_some_and(|flag| self.learn(Fact::Flag(flag)))
            }
            DialogueAction::Give(item) => match self.pack.items[item].kind {
                kind if kind.is_kept() => self.learn(Fact::Has(item)),
                ItemKind::Health(_) => self.heal(),
                _ => true,
            },
            DialogueAction::Heal => self.heal(),
            DialogueAction::Travel(Destination::Level { level, ref entrance }) => {
                !self.progress.has_visited(EntryPoint::in_level(self.pack, level, entrance).room)
            }
            DialogueAction::Travel(Destination::Undercroft) => self.seeks_undercroft,
            DialogueAction::Become(_) | DialogueAction::Travel(_) => false,
        }
    }

    fn learn(&mut self, fact: Fact) -> bool {
        let is_new = !self.learned.contains(&fact) && !self.progress.is_true(fact);
        self.learned.push(fact);
        is_new
    }

    /// Healing less than a heart is not worth the walk or the price.
    fn heal(&mut self) -> bool {
        std::mem::take(&mut self.missing_health) >= 2
    }
}

/// Turns the pages, and picks the `wanted` answer, or else the best.
pub(super) fn answer(
    view: &View,
    talk: Talk,
    wanted: Option<u8>,
    seeks_undercroft: bool,
) -> Buttons {
    let pack = view.pack;
    let mut partners = view.room.heroes.iter().take_while(|it| it.player < view.hero.player);
    if !talk.is_page_shown(pack) || partners.any(|it| it.reads_with(view.hero)) {
        return Buttons::empty();
    }
    let phase = view.world.tick % PRESS_PERIOD;
    if !phase.is_multiple_of(CURSOR_PERIOD) {
        return Buttons::empty();
    }
    let search = DialogueSearch::new(pack, view.progress, view.missing_health(), seeks_undercroft);
    let best = talk
        .is_asking(pack)
        .then(|| search.best_choice(talk.speech(pack), DEPTH - STEPS_PER_SPEECH));
    let wanted = wanted.filter(|&it| usize::from(it) < talk.speech(pack).choices.len());
    match (best.flatten().map(|(_, best)| wanted.unwrap_or(best)), talk.choice) {
        (Some(0), None) => Buttons::LEFT,
        (best @ Some(_), chosen) if best != chosen => Buttons::RIGHT,
        _ if phase == 0 => Buttons::A,
        _ => Buttons::empty(),
    }
}
