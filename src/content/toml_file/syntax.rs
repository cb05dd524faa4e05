//! Parses TOML within its limits, and words the mistakes in its syntax.

use toml::Spanned;
use toml::de::{DeTable, Error};
use toml_parser::lexer::TokenKind;

use crate::content::{Lines, Problem, Problems};

const SIZE_LIMIT: usize = 4 << 20;
/// A table takes a kilobyte of memory, and as little as two bytes to write.
const MAX_TABLES: usize = 200_000;
/// The parser keeps every mistake, so a longer text is read only as far as its first.
const MAX_BYTES_RECOVERED: usize = 256 << 10;

/// The file's keys and values, unless it is too large or not well formed.
pub fn parse<'text>(
    file: &str,
    text: &'text str,
    problems: &mut Problems,
) -> Option<Spanned<DeTable<'text>>> {
    problems.take(check_limits(file, text))?;
    let first = match DeTable::parse(text) {
        Ok(table) => return Some(table),
        Err(error) => error,
    };
    let lines = Lines::new(file, text);
    let mut errors = vec![first];
    if text.len() <= MAX_BYTES_RECOVERED {
        errors.extend(DeTable::parse_recoverable(text).1);
    }
    errors.sort_by_key(start);
    let only_repeats = errors.iter().all(is_repeat);
    errors.dedup_by_key(|error| lines.at(start(error)));
    for (index, error) in errors.iter().enumerate() {
        let line = line_at(text, start(error));
        if index == 0 || only_repeats || is_own_mistake(line, error) {
            let found = error.span().and_then(|span| text.get(span)).unwrap_or_default();
            let (cause, remedy) = explain(error.message(), found, line);
            problems.push(lines.at(start(error)).problem(cause).remedy(remedy));
        }
    }
    None
}

fn check_limits(file: &str, text: &str) -> Result<(), Problem> {
    use TokenKind::{Dot, LeftCurlyBracket, LeftSquareBracket};
    let tokens = toml_parser::Source::new(text).lex();
    let mut tables =
        tokens.filter(|token| matches!(token.kind(), Dot | LeftCurlyBracket | LeftSquareBracket));
    let cause = if text.len() > SIZE_LIMIT {
        "this is larger than the limit of 4 MiB for a TOML file"
    } else if text.len() > MAX_TABLES && tables.nth(MAX_TABLES).is_some() {
        "this has more than the limit of 200,000 tables and lists for a TOML file"
    } else {
        return Ok(());
    };
    Err(Problem::new(file, cause).remedy("split it, or shorten it"))
}

fn start(error: &Error) -> usize {
    error.span().map_or(0, |span| span.start)
}

fn is_repeat(error: &Error) -> bool {
    error.message().starts_with("duplicate key")
}

fn line_at(text: &str, offset: usize) -> &str {
    let before = &text[..text.floor_char_boundary(offset)];
    text[before.rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or_default()
}

/// An unclosed quote or bracket causes errors in later lines. Those lines parse when taken alone.
fn is_own_mistake(line: &str, error: &Error) -> bool {
    let is_key =
        |key: &str| key.trim().chars().all(|it| it.is_alphanumeric() || "_-.".contains(it));
    let starts_entry = line.starts_with('[') || line.split_once('=').is_some_and(|it| is_key(it.0));
    starts_entry
        && DeTable::parse_recoverable(line).1.iter().any(|it| it.message() == error.message())
}

/// The cause and the remedy, from the parser's message about the part of `line` that it `found`.
fn explain(message: &str, found: &str, line: &str) -> (String, String) {
    let says = |words: &str| message.contains(words);
    let has_unquoted =
        |characters: &[char]| line.split('"').step_by(2).any(|it| it.contains(characters));
    let (cause, remedy) = if says("duplicate key") || says("cannot extend") {
        return (format!("`{found}` is given twice"), "remove or rename one".to_owned());
    } else if has_unquoted(&['“', '”', '‘', '’', '„', '«']) {
        ("these quotes are curly", "use straight ones: \"")
    } else if has_unquoted(&['\u{a0}', '\u{202f}', '\u{3000}', '\u{200b}', '\u{feff}']) {
        ("this line has a no-break or invisible space outside quotes", "use a plain space")
    } else if says("escape") {
        ("a `\\` in quotes begins an escape, and this is none", "write `\\\\`, or `/` in a path")
    } else if says("must be quoted") || says("invalid boolean") || says("missing opening quote") {
        (
            "this value is not understood",
            "put text in quotes, and write true or false in lower case",
        )
    } else if says("basic string") || says("literal string") {
        ("this text is not closed, or holds a control character", "end it with its quote")
    } else if says("unquoted key") {
        ("this key has a character that needs quotes", "use a-z, 0-9, - and _, or put it in quotes")
    } else {
        let message = message.replace("array", "list").replace("inline table", "table");
        let (cause, wanted) = message.split_once(", expected ").unwrap_or((&message, "nothing"));
        let remedy = match wanted {
            "nothing" => "write each line as `key = value` or `[name]`".to_owned(),
            _ => format!(
                "expected {}",
                wanted.replace("newline", "a new line").replace(", ", " or ")
            ),
        };
        return (format!("this is not well-formed TOML: {cause}"), remedy);
    };
    (cause.to_owned(), remedy.to_owned())
}
