//! Reads JSON, such as a saved story, and words what is wrong with it.

use serde::de::DeserializeOwned;
use serde_json::error::Category;

use super::Problem;
use super::serde_errors::reword;

const SIZE_LIMIT: usize = 16 << 20;

/// Parses `text`, which problems call `file`.
pub fn read_json<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Problem> {
    if text.len() > SIZE_LIMIT {
        return Err(Problem::new(file, "this is larger than the limit of 16 MiB for JSON"));
    }
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        let problem = match error.classify() {
            Category::Eof => Problem::new(file, "the text stops before its end"),
            Category::Data => reword(
                file,
                last_key(text, &error).filter(|_| !message.starts_with("missing")),
                message,
            ),
            _ => Problem::new(file, format!("this is not well-formed JSON: {message}")),
        };
        problem.line(error.line().max(1))
    })
}

/// The key that was read last on the line of `error`, since a save in a replay is all one line.
fn last_key<'a>(text: &'a str, error: &serde_json::Error) -> Option<&'a str> {
    let line = text.lines().nth(error.line().checked_sub(1)?)?;
    let (before, _) = line[..line.floor_char_boundary(error.column())].rsplit_once("\":")?;
    Some(before.rsplit_once('"')?.1)
}
