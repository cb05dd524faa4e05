//! What the three kinds of music file share: lines of words, numbers, note names and named blocks.

use std::ops::RangeInclusive;

use super::{MAX_NAMES, Named, names, position};
use crate::content::{Files, Location, Problem, Problems, Source, digest};

/// Bytes in one file.
const SIZE_LIMIT: usize = 128 << 10;

/// A line that is not blank, in lower case and without its comment.
pub struct Line {
    pub source: Source,
    pub keyword: String,
    pub words: Vec<String>,
}

/// The lines of the file at `path`, if it can be read.
pub fn read(files: &Files, path: &str, problems: &mut Problems) -> Option<Vec<Line>> {
    let text = problems.take(files.text(path))?;
    if text.len() > SIZE_LIMIT {
        let cause = format!("this is larger than the limit of {} KiB for music", SIZE_LIMIT >> 10);
        problems.push(Problem::new(path, cause));
        return None;
    }
    let text = text.to_lowercase().replace('|', " | ");
    let file = Source::new(path);
    let line = |(number, text): (usize, &str)| {
        // Only at the start of a word does `#` begin a comment: elsewhere it is a sharp.
        let words = text.split_whitespace().take_while(|word| !word.starts_with('#'));
        let mut words = words.map(str::to_owned);
        let source = file.at(Location::Line(number));
        Some(Line { source, keyword: words.next()?, words: words.collect() })
    };
    let lines: Vec<Line> = (1..).zip(text.lines()).filter_map(line).collect();
    let words = lines.iter().flat_map(|line| {
        ["\n", &line.keyword].into_iter().chain(line.words.iter().map(String::as_str))
    });
    files.note_meaning(path, digest::of_parts(words));
    Some(lines)
}

impl Line {
    /// The line does not have the form of `example`.
    pub fn wrong_form(&self, example: &str) -> Problem {
        self.source
            .problem(format!("this `{}` line has too few or too many words", self.keyword))
            .remedy(format!("write it like `{example}`"))
    }

    /// The one word after the keyword.
    pub fn only_word(&self, example: &str) -> Result<&str, Problem> {
        match &self.words[..] {
            [word] => Ok(word),
            _ => Err(self.wrong_form(&format!("{} {example}", self.keyword))),
        }
    }

    /// `word` as a whole number, which problems call `what`.
    pub fn number(
        &self,
        word: &str,
        what: &str,
        range: RangeInclusive<i32>,
    ) -> Result<i32, Problem> {
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (low, high) = range.into_inner();
            self.source
                .problem(format!("`{word}` is not a valid {what}"))
                .remedy(format!("use a whole number from {low} to {high}"))
        })
    }

    /// The index of the `kind` called `name`.
    pub fn find<T>(&self, kind: &str, name: &str, things: &Named<T>) -> Result<usize, Problem> {
        position(things, name).ok_or_else(|| self.source.unknown(kind, name, names(things)))
    }

    /// Adds a thing of the kind that the keyword names, unless its name is taken or there are too
    /// many.
    pub fn define<T>(&self, name: &str, thing: T, things: &mut Named<T>) -> Result<(), Problem> {
        if things.len() == MAX_NAMES {
            let cause = format!("this is past the limit of {MAX_NAMES} {}s", self.keyword);
            return Err(self.source.problem(cause));
        }
        let taken = position(things, name).is_some();
        things.push((name.to_owned(), thing));
        if taken {
            let cause = format!("the {} `{name}` is defined twice", self.keyword);
            return Err(self.source.problem(cause).remedy("rename or remove one"));
        }
        Ok(())
    }
}

/// The MIDI number of a name such as `c4` (60), `f#5` or `bb2`.
pub fn note_number(name: &str) -> Option<i32> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let degree = [9, 11, 0, 2, 4, 5, 7].get(usize::from(letter.checked_sub(b'a')?))?;
    Some(12 * (char::from(octave).to_digit(10)? as i32 + 1) + degree + accidental)
}

/// Reads blocks that each begin `KIND NAME`. `read` makes one from its first line and the rest.
pub fn blocks<T>(
    kind: &str,
    lines: &[Line],
    problems: &mut Problems,
    read: impl Fn(&Line, &[Line], &mut Problems) -> T,
) -> Named<T> {
    let mut things = Named::new();
    for block in lines.chunk_by(|_, next| next.keyword != kind) {
        let head = &block[0];
        let body = &block[1..];
        if head.keyword != kind {
            let cause = format!("`{}` comes before the first {kind}", head.keyword);
            problems.push(head.source.problem(cause).remedy(format!("begin with `{kind} NAME`")));
            continue;
        }
        let thing = read(head, body, problems);
        let defined = head.only_word("NAME").and_then(|name| head.define(name, thing, &mut things));
        problems.take(defined);
    }
    things
}

/// Fills a setting that may be given only once.
pub fn set_once<T>(line: &Line, name: &str, slot: &mut Option<T>, value: T) -> Result<(), Problem> {
    match slot.replace(value) {
        Some(_) => Err(line.source.problem(format!("`{name}` is set twice")).remedy("remove one")),
        None => Ok(()),
    }
}
