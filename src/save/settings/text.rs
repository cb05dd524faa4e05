//! The settings as the text of a file that people edit.

use toml_edit::{DocumentMut, Item, TableLike};

use super::Settings;
use crate::content::{Location, Problem, TomlFile};

const HEADING: &str =
    "# Emberwick's options. Edit this while the game is closed; a line left out has its default.\n";
/// Each mistake costs another pass over the file.
const MAX_MISTAKES: usize = 50;

impl Settings {
    /// Reads `text`, which problems call `name`. A line with a mistake is left out, and the rest
    /// hold.
    pub fn from_text(name: &str, text: &str) -> (Self, Vec<Problem>) {
        let mut lines = lower_case(text);
        let mut problems = Vec::new();
        let settings = loop {
            let problem = match TomlFile::parse(name, &lines.join("\n")) {
                Ok((_, settings)) => break settings,
                Err(problem) => problem,
            };
            let blamed = match problem.location {
                Some(Location::Line(line)) => remove_entry(&mut lines, line - 1),
                _ => None,
            };
            let location = blamed.map(|index| Location::Line(index + 1)).or(problem.location);
            problems.push(Problem { location, ..problem });
            if blamed.is_none() || problems.len() == MAX_MISTAKES {
                break Self::default();
            }
        };
        problems.sort();
        (settings, problems)
    }

    /// The text of these settings, with the comments and order of an `earlier` text.
    pub fn to_text(&self, earlier: &str) -> String {
        let fresh = toml::to_string(self).expect("settings are plain data");
        let kept = lower_case(earlier).join("\n") + "\n";
        match (kept.parse::<DocumentMut>(), fresh.parse::<DocumentMut>()) {
            (Ok(mut kept), Ok(fresh)) if !kept.is_empty() => {
                update(kept.as_table_mut(), fresh.as_table());
                kept.to_string()
            }
            _ if earlier.trim().is_empty() => format!("{HEADING}\n{fresh}"),
            _ => format!("{kept}{fresh}"),
        }
    }
}

/// Makes `kept` say what `fresh` does.
fn update(kept: &mut dyn TableLike, fresh: &dyn TableLike) {
    let gone = kept.iter().map(|(key, _)| key).filter(|key| !fresh.contains_key(key));
    for key in gone.map(str::to_owned).collect::<Vec<_>>() {
        kept.remove(&key);
    }
    for (key, new) in fresh.iter() {
        match (kept.get_mut(key), new) {
            (Some(old), Item::Table(new)) if old.is_table_like() => {
                if let Some(old) = old.as_table_like_mut() {
                    update(old, new);
                }
            }
            (Some(Item::Value(old)), Item::Value(new)) => {
                let decor = old.decor().clone();
                *old = new.clone();
                *old.decor_mut() = decor;
            }
            _ => drop(kept.insert(key, new.clone())),
        }
    }
}

/// The lines of `text`, in lower case but for comments, addresses and the names of pads and keys.
fn lower_case(text: &str) -> Vec<String> {
    let mut is_in_table = false;
    let lower = |line: &str| {
        let (code, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        is_in_table |= is_header(line);
        let code = match code.split_once('=') {
            _ if is_header(line) => lower_header(code),
            Some((key, _)) if key.contains(['.', '"', '\'']) => code.to_owned(),
            Some((_, value)) if value.trim_start().starts_with('{') => code.to_owned(),
            Some((key, value)) if is_in_table || key.trim().eq_ignore_ascii_case("address") => {
                format!("{}={value}", key.to_ascii_lowercase())
            }
            Some(_) => code.to_ascii_lowercase(),
            None => code.to_owned(),
        };
        code + comment
    };
    text.lines().map(lower).collect()
}

/// Its third part is the name of a pad, or `keyboard`.
fn lower_header(header: &str) -> String {
    let lower = |(index, part): (usize, &str)| {
        let is_keyboard = part.trim_matches([' ', ']', '"', '\'']).eq_ignore_ascii_case("keyboard");
        if index < 2 || is_keyboard { part.to_ascii_lowercase() } else { part.to_owned() }
    };
    header.splitn(3, '.').enumerate().map(lower).collect::<Vec<_>>().join(".")
}

fn is_header(line: &str) -> bool {
    line.trim_start().starts_with('[')
}

/// Blanks the entry or the table that has a mistake on the line of this index. Returns the index of
/// the line to blame, unless there was nothing to blank.
fn remove_entry(lines: &mut [String], index: usize) -> Option<usize> {
    let starts_entry = |line: &String| {
        is_header(line) || line.split('#').next().is_some_and(|it| it.contains('='))
    };
    let index = index.min(lines.len().checked_sub(1)?);
    let is_unclosed = |&start: &usize| {
        let before = lines[start..index].concat();
        before.matches('[').count() > before.matches(']').count()
    };
    let start = lines[..index].iter().rposition(starts_entry).filter(is_unclosed).unwrap_or(index);
    // A list that is never closed shows as a mistake in the entry after it.
    let blamed = if starts_entry(&lines[index]) { start } else { index };
    let is_table = is_header(&lines[start]);
    let is_next = |line: &String| if is_table { is_header(line) } else { starts_entry(line) };
    let end = lines[start + 1..].iter().position(is_next).map_or(lines.len(), |it| start + 1 + it);
    let had_text = lines[start..end].iter().any(|line| !line.is_empty());
    lines[start..end].fill(String::new());
    had_text.then_some(blamed)
}
