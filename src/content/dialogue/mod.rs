//! What villagers, signs and treasures say.

mod endless;

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::paging::{LINE_WIDTH, paginate};
use super::source::{Name, TomlFile};
use super::{Condition, Deed, Id, Loader, Named, Problem, Source, Table};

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
    /// What follows from the choice of this index, or from the speech itself if it has no choices.
    pub fn outcome_of(&self, choice: u8) -> &Outcome {
        self.choices.get(usize::from(choice)).map_or(&self.outcome, |choice| &choice.outcome)
    }
}

impl Dialogue {
    /// Every deed that talking might lead to, starting at `first`.
    pub fn deeds_from(first: Id<Self>, dialogues: &Table<Self>) -> Vec<&Deed> {
        let (mut waiting, mut seen, mut deeds) = (vec![first], BTreeSet::new(), Vec::new());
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SpeechEntry {
    when: Option<Name>,
    speaker: Option<Name>,
    say: Vec<Name>,
    #[serde(default)]
    choices: Vec<ChoiceEntry>,
    #[serde(default)]
    then: Vec<Name>,
    next: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChoiceEntry {
    label: Name,
    #[serde(default)]
    cost: u16,
    #[serde(default)]
    then: Vec<Name>,
    next: Option<Name>,
    too_poor: Option<Name>,
}

/// Reads every file in `data/dialogue`.
pub(super) fn load(loader: &mut Loader) {
    type Entries = BTreeMap<Name, Vec<SpeechEntry>>;
    let paths = loader.files.list("data/dialogue", "toml").into_iter().map(|(_, path)| path);
    let read = |path: String| loader.problems.take(TomlFile::read::<Entries>(loader.files, &path));
    let files: Vec<_> = paths.map(read).collect();
    loader.lacks_dialogue = files.iter().any(Option::is_none);
    let mut declared = Vec::new();
    for (file, entries) in files.iter().flatten() {
        for (name, speeches) in entries {
            let id = loader.pack.dialogues.declare(name.get_ref(), &file.at(name));
            declared.extend(loader.problems.take(id).map(|id| (id, file, name, speeches)));
        }
    }
    for &(id, file, name, speeches) in &declared {
        for entry in speeches {
            let speech = loader.attempt(|loader| read_speech(loader, file, name, entry));
            loader.pack.dialogues[id].speeches.extend(speech);
        }
    }
    let endless = endless::find(&loader.pack.dialogues);
    // The speech that could not be read may have been the way out.
    let is_whole = |id, written: usize| loader.pack.dialogues[id].speeches.len() == written;
    if declared.iter().all(|&(id, _, _, speeches)| is_whole(id, speeches.len())) {
        for (_, file, name, _) in declared.iter().filter(|(id, ..)| endless.contains(id)) {
            let problem =
                file.at(name).problem(format!("talk that comes to `{name}` can go on for ever"));
            loader.problems.push(
                problem.remedy("leave out a `next`, or `set` a flag that brings on another speech"),
            );
        }
    }
}

fn read_speech(
    loader: &mut Loader,
    file: &TomlFile,
    name: &Name,
    entry: &SpeechEntry,
) -> Result<Speech, Problem> {
    let pack = &loader.pack;
    let printable = |text: &Name| pack.printable(text.get_ref(), &file.at(text));
    let short = |text: &Name| {
        const ROOM: usize = LINE_WIDTH - 4;
        let too_long = || file.at(text).problem(format!("`{text}` is over {ROOM} characters"));
        Some(printable(text)?).filter(|text| text.chars().count() <= ROOM).ok_or_else(too_long)
    };
    let speaker = entry.speaker.as_ref().map(short).transpose()?.unwrap_or_default();
    let labels = entry.choices.iter().map(|choice| short(&choice.label));
    let labels = labels.collect::<Result<Vec<_>, _>>()?;
    let paragraphs = entry.say.iter().map(printable).collect::<Result<Vec<_>, _>>()?;
    let pages = paginate(&paragraphs, !labels.is_empty());
    if pages.is_empty() || pages.len().max(labels.len()) > usize::from(u8::MAX) {
        let cause = format!("a speech of `{name}` has {} pages", pages.len());
        return Err(file.at(name).problem(cause).remedy("give it 1 to 255, and as few choices"));
    }
    if !labels.is_empty() && (entry.next.is_some() || !entry.then.is_empty()) {
        let cause = format!("a speech of `{name}` has choices as well as `then` or `next`");
        return Err(file.at(name).problem(cause).remedy("put those inside each choice"));
    }
    let when = entry.when.as_ref().map(|when| loader.condition(when.get_ref(), &file.at(when)));
    let mut choices = Vec::new();
    for (label, choice) in labels.into_iter().zip(&entry.choices) {
        let outcome = read_outcome(loader, file, &choice.then, &choice.next)?;
        let too_poor = file.find_optional(&loader.pack.dialogues, &choice.too_poor)?;
        choices.push(Choice { label, cost: choice.cost, outcome, too_poor });
    }
    let outcome = read_outcome(loader, file, &entry.then, &entry.next)?;
    Ok(Speech { when: when.transpose()?.unwrap_or_default(), speaker, pages, choices, outcome })
}

fn read_outcome(
    loader: &mut Loader,
    file: &TomlFile,
    deeds: &[Name],
    next: &Option<Name>,
) -> Result<Outcome, Problem> {
    let deeds = deeds.iter().map(|deed| loader.deed(deed.get_ref(), &file.at(deed)));
    let deeds = deeds.collect::<Result<_, _>>()?;
    Ok(Outcome { deeds, next: file.find_optional(&loader.pack.dialogues, next)? })
}

impl Loader<'_> {
    /// A dialogue that only says `text`, for a sign written in place. A blank line starts a page.
    pub fn notice(&mut self, text: &str, source: &Source) -> Result<Id<Dialogue>, Problem> {
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty());
        let paragraphs = paragraphs.map(|lines| self.pack.printable(&lines.join(" "), source));
        let pages = paginate(&paragraphs.collect::<Result<Vec<_>, _>>()?, false);
        if !(1..=usize::from(u8::MAX)).contains(&pages.len()) {
            return Err(source.problem("a text has from 1 to 255 pages"));
        }
        // Named by its own words, so that equal signs share one entry.
        let name = format!("\"{}\"", text.trim());
        if let Some(id) = self.pack.dialogues.id(&name) {
            return Ok(id);
        }
        let id = self.pack.dialogues.declare(&name, source)?;
        self.pack.dialogues[id].speeches = vec![Speech { pages, ..Speech::default() }];
        Ok(id)
    }
}
