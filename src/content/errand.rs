//! `data/errands.toml`: the side stories that the pause screen lists.

use serde::Deserialize;

use super::rules::lines_of;
use super::text_wrap::PAGE_LINES;
use super::{Condition, Fact, Loader, Name, TomlFile};

/// The characters of an errand's title that the pause screen shows.
pub const TITLE_WIDTH: usize = 20;

#[derive(Debug)]
pub struct Errand {
    pub title: String,
    steps: Vec<ErrandStep>,
}

/// One state that an errand can be in.
#[derive(Debug)]
pub struct ErrandStep {
    when: Condition,
    pub lines: Vec<String>,
    pub is_done: bool,
}

impl Errand {
    pub const PATH: &str = "data/errands.toml";

    /// The first step whose condition holds. With none, the party has not heard of the errand.
    pub fn step(&self, is_true: impl Fn(Fact) -> bool) -> Option<&ErrandStep> {
        self.steps.iter().find(|step| step.when.holds(&is_true))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ErrandsFile {
    #[serde(default)]
    errands: Vec<ErrandEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ErrandEntry {
    title: Name,
    steps: Vec<StepEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepEntry {
    when: Name,
    text: Name,
    #[serde(default)]
    done: bool,
}

pub(super) fn load(loader: &mut Loader) {
    /// A menu's cursor is a byte.
    const MAX_ERRANDS: usize = 255;
    if !loader.has_toml(Errand::PATH) {
        return;
    }
    let Some((file, entries)) = loader.toml::<ErrandsFile>(Errand::PATH) else { return };
    if let Some(extra) = entries.errands.get(MAX_ERRANDS) {
        loader.problems.push(file.at(&extra.title).problem("a pack is limited to 255 errands"));
    }
    loader.pack.errands = entries.errands.iter().map(|entry| read(loader, &file, entry)).collect();
}

fn read(loader: &mut Loader, file: &TomlFile, entry: &ErrandEntry) -> Errand {
    let source = file.at(&entry.title);
    let title = loader.attempt(|it| it.pack.printable(entry.title.get_ref(), &source));
    let title = title.unwrap_or_default();
    let lints = [
        (
            title.chars().count() > TITLE_WIDTH,
            "has a title that is cut short on the pause screen",
            "keep it to 20 characters",
        ),
        (entry.steps.is_empty(), "is never shown, since it has no `steps`", "add one"),
    ];
    loader.warn_if(&source, format_args!("the errand `{title}`"), &lints);
    let step = |StepEntry { when, text, done }: &StepEntry| {
        let when = loader.attempt(|it| it.condition(when.get_ref(), &file.at(when)));
        let lines = loader.attempt(|it| lines_of(it, file, text, ("a step", PAGE_LINES)));
        Some(ErrandStep { when: when?, lines: lines?, is_done: *done })
    };
    Errand { title, steps: entry.steps.iter().filter_map(step).collect() }
}
