//! Reads `data/dialogue`, and texts that are written in place.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::portraits::{self, Portraits};
use super::{Choice, Dialogue, MAX_NESTING, Outcome, Speech, endless, nested_past};
use crate::content::text_wrap::{LINE_WIDTH, PORTRAIT_COLUMNS, paginate};
use crate::content::{Id, Loader, MAX_GOLD, Name, Pack, Problem, Source, TomlFile};

/// Characters in a speaker's name or a choice's label.
const MAX_NAME: usize = LINE_WIDTH - 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SpeechEntry {
    when: Option<Name>,
    speaker: Option<Name>,
    portrait: Option<Name>,
    say: Option<Vec<Name>>,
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
pub(in crate::content) fn load(loader: &mut Loader) {
    type Entries = BTreeMap<Name, Vec<SpeechEntry>>;
    let known_problems = loader.problems.total();
    let paths = loader.files.list("data/dialogue", "toml").into_iter().map(|(_, path)| path);
    let files: Vec<_> = paths.map(|path| loader.toml::<Entries>(&path)).collect();
    if files.iter().any(Option::is_none) {
        loader.pack.dialogues.mark_unreadable("");
    }
    loader.lacks_dialogue = loader.problems.total() > known_problems;
    let mut declared = Vec::new();
    for (file, entries) in files.iter().flatten() {
        for (name, speeches) in entries {
            let id = loader.pack.dialogues.declare(name.get_ref(), &file.at(name));
            loader.lacks_dialogue |= id.is_err();
            declared.extend(loader.problems.take(id).map(|id| (id, file, name, speeches)));
        }
    }
    let speeches = declared.iter().flat_map(|&(.., entries)| entries);
    let speakers =
        speeches.filter_map(|it| Some(it.speaker.as_ref()?.get_ref().as_str())).collect();
    let portraits = portraits::load(loader, &speakers);
    for &(id, file, name, entries) in &declared {
        let speeches = (1..)
            .zip(entries)
            .map(|(number, it)| read_speech(loader, file, name, number, it, &portraits))
            .collect();
        loader.pack.dialogues[id].speeches = speeches;
        if file.is_intact_under(name) {
            validate(loader, file, name, entries);
        }
    }
    // A speech that failed to load may be the one that ends the conversation.
    if loader.problems.total() == known_problems {
        let endless = endless::find(&loader.pack.dialogues);
        for (_, file, name, _) in declared.iter().filter(|(id, ..)| endless.contains(id)) {
            let problem =
                file.at(name).problem(format!("talk that comes to `{name}` can go on for ever"));
            loader.problems.push(
                problem.remedy("leave out a `next`, or `set` a flag that brings on another speech"),
            );
        }
        let named = declared.iter().map(|&(id, ..)| id);
        let deepest = nested_past(MAX_NESTING - 1, named, &loader.pack.dialogues);
        if let Some((_, file, name, _)) = declared.iter().find(|(id, ..)| Some(*id) == deepest) {
            let cause = format!("`{name}` is said inside itself, or inside more than 3 scenes");
            let remedy = "lead to it with `next`, or with a `say` that is the last step";
            loader.problems.push(file.at(name).problem(cause).remedy(remedy));
        }
    }
}

/// Reads the speech of the dialogue `name` that has this `number`.
fn read_speech(
    loader: &mut Loader,
    file: &TomlFile,
    name: &Name,
    number: usize,
    entry: &SpeechEntry,
    portraits: &Portraits,
) -> Speech {
    let texts = entry.say.as_deref().unwrap_or_default();
    let source = texts.first().map_or_else(|| file.at(name), |text| file.at(text));
    let paragraphs: Vec<_> = texts.iter().map(|text| printable(loader, file, text)).collect();
    let usual = entry.speaker.as_ref().and_then(|it| portraits.get(it.get_ref()).copied());
    let portrait = loader.optional(file, &entry.portrait, portraits::find).or(usual);
    let width = LINE_WIDTH - portrait.map_or(0, |_| PORTRAIT_COLUMNS);
    let pages = paginate(&paragraphs, width, !entry.choices.is_empty());
    let has_steps = !entry.then.is_empty() || entry.next.is_some();
    if entry.say.is_none() {
        if file.is_intact_under(name)
            && (!has_steps || entry.speaker.as_ref().or(entry.portrait.as_ref()).is_some())
        {
            let problem = source.problem(format!("a speech of `{name}` has no `say`"));
            loader.problems.push(problem.remedy("give it one, or only `when`, `then` and `next`"));
        }
    } else if pages.is_empty() || pages.len().max(entry.choices.len()) > usize::from(u8::MAX) {
        let cause = format!("a speech of `{name}` has {} pages", pages.len());
        loader.problems.push(source.problem(cause).remedy("give it 1 to 255, and as few choices"));
    }
    if let Some(extra) =
        entry.then.first().or(entry.next.as_ref()).filter(|_| !entry.choices.is_empty())
    {
        let cause = format!("a speech of `{name}` has choices as well as `then` or `next`");
        loader.problems.push(file.at(extra).problem(cause).remedy("put those inside each choice"));
    }
    let when = |when: &Name| loader.attempt(|it| it.condition(when.get_ref(), &file.at(when)));
    let when = entry.when.as_ref().and_then(when);
    let owner = format!("{name}.{number}");
    let choice = |(number, choice): (usize, &ChoiceEntry)| Choice {
        label: short(loader, file, &choice.label, MAX_NAME.min(width - 2)),
        cost: choice.cost,
        outcome: read_outcome(
            loader,
            file,
            &format!("{owner}.{number}"),
            &choice.then,
            &choice.next,
        ),
        too_poor: loader.optional(file, &choice.too_poor, find),
    };
    Speech {
        when: when.unwrap_or_default(),
        portrait,
        pages,
        cues: Vec::new(),
        choices: (1..).zip(&entry.choices).map(choice).collect(),
        speaker: entry
            .speaker
            .as_ref()
            .map(|it| short(loader, file, it, MAX_NAME))
            .unwrap_or_default(),
        outcome: read_outcome(loader, file, &owner, &entry.then, &entry.next),
    }
}

fn find(pack: &Pack, name: &str, source: &Source) -> Result<Id<Dialogue>, Problem> {
    pack.dialogues.find(name, source)
}

/// `text` as the font shows it, or as it is written if it cannot.
fn printable(loader: &mut Loader, file: &TomlFile, text: &Name) -> String {
    let shown = loader.attempt(|it| it.pack.printable(text.get_ref(), &file.at(text)));
    shown.unwrap_or_else(|| text.get_ref().clone())
}

/// A speaker's name or a choice's label.
fn short(loader: &mut Loader, file: &TomlFile, text: &Name, most: usize) -> String {
    let shown = printable(loader, file, text);
    if shown.chars().count() > most {
        loader.problems.push(file.at(text).problem(format!("`{text}` is over {most} characters")));
    }
    shown
}

fn read_outcome(
    loader: &mut Loader,
    file: &TomlFile,
    owner: &str,
    then: &[Name],
    next: &Option<Name>,
) -> Outcome {
    let step = |step: &Name| loader.attempt(|it| it.step(step.get_ref(), &file.at(step)));
    let steps: Vec<_> = then.iter().filter_map(step).collect();
    loader.lacks_dialogue |= steps.len() < then.len();
    let next = loader.optional(file, next, find);
    loader.attempt(|it| it.outcome(owner, steps, next, &file.source)).unwrap_or_default()
}

/// Warns of speeches and keys that have no effect.
fn validate(loader: &mut Loader, file: &TomlFile, name: &Name, entries: &[SpeechEntry]) {
    let lints = [
        (entries.is_empty(), "has no speeches", "give it one"),
        (entries.len() > 256, "has more than 256 speeches", "lead to the rest with `next`"),
    ];
    loader.warn_if(&file.at(name), format_args!("`{name}`"), &lints);
    let is_always =
        |entry: &&SpeechEntry| entry.when.as_ref().is_none_or(|it| it.get_ref().trim().is_empty());
    let mut hidden = entries.iter().skip_while(|entry| !is_always(entry)).skip(1);
    if let Some(text) =
        hidden.find_map(|entry| entry.say.iter().flatten().chain(&entry.then).next())
    {
        let cause =
            format!("this speech of `{name}` is never given, since an earlier one has no `when`");
        loader.warn(file.at(text).problem(cause).remedy("put that one last"));
    }
    for ChoiceEntry { label, cost, too_poor, .. } in entries.iter().flat_map(|it| &it.choices) {
        let lints = [
            (label.get_ref().trim().is_empty(), "shows nothing", "give it a `label`"),
            (
                too_poor.is_some() && *cost == 0,
                "is free, so its `too_poor` is never said",
                "give it a `cost`",
            ),
            (*cost > MAX_GOLD, "costs more gold than a party holds", "ask 999 at most"),
        ];
        loader.warn_if(&file.at(label), format_args!("the choice `{label}`"), &lints);
    }
}

impl Loader<'_> {
    /// A dialogue that only says `text`, for a sign written in place. A blank line starts a page.
    pub fn inline_dialogue(
        &mut self,
        text: &str,
        source: &Source,
    ) -> Result<Id<Dialogue>, Problem> {
        // All at once, so that every missing letter is named.
        self.pack.printable(text, source)?;
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty());
        let paragraphs = paragraphs.map(|lines| self.pack.printable(&lines.join(" "), source));
        let pages = paginate(&paragraphs.collect::<Result<Vec<_>, _>>()?, LINE_WIDTH, false);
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
