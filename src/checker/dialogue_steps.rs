//! Actors and dialogue as steps. Each branch of a conversation is one step, since a conversation
//! counts whole or not at all.

use super::bits::{Bit, Literal};
use super::builder::{Builder, Meaning};
use super::cells::Task;
use super::model::{RoomNumber, Step, TargetKind};
use super::variables::{Formula, Update};
use crate::content::{
    Dialogue, DialogueAction, Fact, Id, ItemKind, Outcome, Pack, Source, Species, Speech,
};

/// The most speeches that are looked at for one conversation, over all the ways that it can go.
const BRANCH_LIMIT: usize = 10_000;

/// A dialogue, and the indices of a speech in it, a choice in that and an action in that.
pub type ActionAt = (Id<Dialogue>, [usize; 3]);

type Waiting = Vec<(Id<Dialogue>, usize)>;

/// One branch of a conversation, as far as it has been followed.
#[derive(Clone)]
struct Branch {
    /// What it has assumed and done so far.
    step: Step,
    /// The dialogues still to come, last first, each with the speech to try next.
    waiting: Waiting,
    /// The dialogues begun since it last set a bit, each with what was waiting after it and what it
    /// had done to variables by then. Returning to one of them is a cycle.
    begun: Vec<(Id<Dialogue>, Waiting, Vec<Update>)>,
    /// The player's answers, in words.
    answers: String,
}

/// Whether something holds in the middle of a conversation.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Truth {
    Known(bool),
    /// It does if this held as the conversation began.
    If(Literal),
}

/// Adds the fight and the conversation with an actor who is there while `needs` holds. Gives the
/// flags that beating it sets.
pub fn add_actor(
    builder: &mut Builder,
    at: RoomNumber,
    species: Id<Species>,
    needs: &[Literal],
    source: &Source,
) -> Vec<Bit> {
    let pack = builder.pack;
    let room = builder.name(at).to_owned();
    let step = Step { at, needs: needs.to_vec(), ..Step::default() };
    super::machine_steps::add_actor_changes(builder, step.clone(), species, source);
    let mut beaten = Vec::new();
    let mut last_words = Vec::new();
    for form in Species::forms(species, &pack.species) {
        let name = pack.species.name(form);
        let kind = &pack.species[form];
        let flag = kind.beaten.map(|flag| builder.bit(Meaning::Fact(Fact::Flag(flag))));
        beaten.extend(flag);
        last_words.extend(kind.on_defeat);
        let text = format!("talk to `{name}` in {room}");
        let talk =
            Step { needs: [needs, &builder.access(at, Task::Talk(form))].concat(), ..step.clone() };
        add_dialogue(builder, talk, kind.dialogue.as_slice(), &text, source);
        for (index, state) in (0..).zip(&kind.states) {
            // A boss may be beaten before it comes to any state but its first.
            let mut step = step.clone();
            step.needs.extend(flag.filter(|_| index != kind.start).map(|flag| (flag, false)));
            let text = format!("see `{name}` come to `{}` in {room}", state.name);
            add_dialogue(builder, step, &state.dialogues().collect::<Vec<_>>(), &text, source);
        }
    }
    let what = format!("`{}` in {room}", pack.species.name(species));
    let means = builder.access(at, Task::Beat(species));
    if let Some(&flag) = beaten.first().filter(|_| !means.is_empty()) {
        let task = Some(Task::Beat(species));
        builder.target(flag, (at, task), TargetKind::Boss, what.clone(), source);
    }
    let step = Step { needs: [needs, &means].concat(), gives: beaten.clone(), ..step };
    add_dialogue(builder, step, &last_words, &format!("beat {what}"), source);
    beaten
}

/// Whether a dialogue can change anything that the checker follows.
pub fn matters(pack: &Pack, dialogue: Id<Dialogue>) -> bool {
    Dialogue::actions_from(dialogue, &pack.dialogues)
        .into_iter()
        .any(|action| *action != DialogueAction::Heal)
}

/// Whether a dialogue can change a variable, or a flag that something clears.
pub fn changes_variables(pack: &Pack, dialogue: Id<Dialogue>) -> bool {
    let mut actions = Dialogue::actions_from(dialogue, &pack.dialogues).into_iter();
    actions.any(
        |it| matches!(it, DialogueAction::Set(change) if change.permanent_flag(pack).is_none()),
    )
}

/// What may follow a speech, each with the answer that leads to it.
fn outcomes(speech: &Speech) -> Vec<(Option<&str>, &Outcome)> {
    match &speech.choices[..] {
        [] => vec![(None, &speech.outcome)],
        choices => choices.iter().map(|it| (Some(it.label.as_str()), &it.outcome)).collect(),
    }
}

/// Adds `step` once for each way that `dialogues`, which follow it, can go.
pub fn add_dialogue(
    builder: &mut Builder,
    step: Step,
    dialogues: &[Id<Dialogue>],
    text: &str,
    source: &Source,
) {
    let waiting = dialogues.iter().rev().map(|&id| (id, 0)).collect();
    let mut branches = vec![Branch { step, waiting, begun: Vec::new(), answers: String::new() }];
    for _ in 0..BRANCH_LIMIT {
        let Some(mut branch) = branches.pop() else { return };
        if let Some((id, speech)) = branch.waiting.pop() {
            branches.extend(branch.try_speech(builder, id, speech, source));
        } else if branch.step.to.is_some()
            || !branch.step.gives.is_empty()
            || !branch.step.updates.is_empty()
        {
            let caption = builder.caption(format!("{text}{}", branch.answers), source);
            builder.model.steps.push(Step { caption, ..branch.step });
        }
    }
    let cause = format!("undecided: to {text} can go over {BRANCH_LIMIT} ways");
    builder.problems.push(source.problem(cause).remedy("split that dialogue among speakers"));
}

impl Branch {
    /// Every branch from one speech: it is skipped, or it is given with each of its answers.
    fn try_speech(
        mut self,
        builder: &mut Builder,
        id: Id<Dialogue>,
        index: usize,
        source: &Source,
    ) -> Vec<Self> {
        let pack = builder.pack;
        let rest = &pack.dialogues[id].speeches[index..];
        let does_something = |(_, outcome): (_, &Outcome)| {
            !outcome.actions.is_empty()
                || [outcome.next, outcome.after]
                    .into_iter()
                    .flatten()
                    .any(|next| matters(pack, next))
        };
        let beginning = (id, self.waiting.clone(), self.step.updates.clone());
        if !rest.iter().flat_map(outcomes).any(does_something) {
            return vec![self];
        } else if index == 0 && self.begun.contains(&beginning) {
            return Vec::new();
        }
        self.begun.push(beginning);
        let skipping = |mut branch: Self| {
            branch.waiting.push((id, index + 1));
            branch
        };
        let when = builder.literals(&rest[0].when);
        let mut ways = Vec::new();
        let is_ruled_out = |&(bit, wanted): &Literal| {
            self.resolve(builder, (bit, wanted)) == Truth::Known(false)
                || when.contains(&(bit, !wanted))
        };
        if when.iter().any(is_ruled_out) {
            return vec![skipping(self)];
        }
        for literal in when {
            let truth = self.resolve(builder, literal);
            if truth == Truth::Known(false) {
                ways.push(skipping(self));
                return ways;
            } else if let Truth::If((bit, wanted)) = truth {
                let mut other = self.clone();
                other.step.needs.push((bit, !wanted));
                ways.push(skipping(other));
                self.step.needs.push((bit, wanted));
            }
        }
        if builder.outside.is_some() {
            // Nothing is known of the story, so any speech may be the one.
            ways.push(skipping(self.clone()));
        }
        for (choice, (answer, outcome)) in outcomes(&rest[0]).into_iter().enumerate() {
            let mut branch = self.clone();
            branch.answers.extend(answer.map(|answer| format!(" and answer \"{answer}\"")));
            for (number, action) in outcome.actions.iter().enumerate() {
                branch.perform(builder, action, (id, [index, choice, number]), source);
            }
            branch.waiting.extend(outcome.after.map(|after| (after, 0)));
            branch.waiting.extend(outcome.next.map(|next| (next, 0)));
            ways.push(branch);
        }
        ways
    }

    /// Whether `literal` holds at this point of the conversation.
    fn resolve(&self, builder: &mut Builder, (bit, wanted): Literal) -> Truth {
        let truth = match builder.formulas.get(&bit).cloned() {
            None => self.knows(bit).map_or(Truth::If((bit, true)), Truth::Known),
            Some(Formula::Test(var, set)) => {
                let before = match self.step.updates.iter().find(|update| update.var == var) {
                    Some(update) => update.results.iter().map(|&it| set[usize::from(it)]).collect(),
                    None => set,
                };
                let is_possible = |&value: &usize| {
                    self.step.needs.iter().all(|(bit, wanted)| match builder.formulas.get(bit) {
                        Some(Formula::Test(other, set)) if *other == var => set[value] == *wanted,
                        _ => true,
                    })
                };
                let cases: Vec<_> =
                    (0..before.len()).filter(is_possible).map(|it| before[it]).collect();
                match (cases.contains(&true), cases.contains(&false)) {
                    (true, true) => Truth::If((builder.formula(Formula::Test(var, before)), true)),
                    (holds, _) => Truth::Known(holds),
                }
            }
            Some(Formula::Any(literals)) => {
                let mut open = Vec::new();
                for literal in literals {
                    match self.resolve(builder, literal) {
                        Truth::Known(true) => return Truth::Known(wanted),
                        Truth::Known(false) => {}
                        Truth::If(literal) => open.push(literal),
                    }
                }
                if open.is_empty() { Truth::Known(false) } else { Truth::If(builder.any(open)) }
            }
        };
        match truth {
            Truth::Known(holds) => Truth::Known(holds == wanted),
            Truth::If((bit, value)) => Truth::If((bit, value == wanted)),
        }
    }

    /// The value of `bit` at this point of the conversation, if that is settled.
    fn knows(&self, bit: Bit) -> Option<bool> {
        let assumed = self.step.needs.iter().find(|literal| literal.0 == bit);
        self.step.gives.contains(&bit).then_some(true).or(assumed.map(|literal| literal.1))
    }

    fn perform(
        &mut self,
        builder: &mut Builder,
        action: &DialogueAction,
        action_at: ActionAt,
        source: &Source,
    ) {
        let at = self.step.at;
        let pack = builder.pack;
        let gives = match *action {
            DialogueAction::Heal => Vec::new(),
            DialogueAction::Set(change) => match change.permanent_flag(pack) {
                Some(flag) => vec![builder.bit(Meaning::Fact(Fact::Flag(flag)))],
                None => return builder.change(&mut self.step, change),
            },
            DialogueAction::Give(item) => {
                let now_at = self.step.to.unwrap_or(at);
                let meaning = match pack.items[item].kind {
                    ItemKind::Health(_) | ItemKind::Gold(_) => return,
                    // One copy is as good as another, so a spare need not be obtainable.
                    kind if kind.is_kept() => Meaning::Fact(Fact::Has(item)),
                    _ => Meaning::Given { place: builder.place(now_at), action: action_at },
                };
                let taken = builder.bit(meaning);
                if !builder.model.targets.iter().any(|target| target.bit == taken) {
                    let item = pack.items.name(item);
                    let dialogue = pack.dialogues.name(action_at.0);
                    let what = format!("the `{item}` that the dialogue `{dialogue}` gives");
                    builder.target(taken, (at, None), TargetKind::Item, what, source);
                }
                builder.gains(now_at, item, taken)
            }
            DialogueAction::Become(species) => {
                let became = Meaning::Became { at, species: species.index() };
                if let Some(bit) = builder.first_use(became) {
                    add_actor(builder, at, species, &[(bit, true)], source);
                }
                vec![builder.bit(became)]
            }
            DialogueAction::Travel(ref destination) => {
                self.step.to = builder.arrival(at, destination);
                Vec::new()
            }
        };
        for bit in gives {
            if !self.step.gives.contains(&bit) {
                self.step.gives.push(bit);
                self.begun.clear();
            }
        }
    }
}
