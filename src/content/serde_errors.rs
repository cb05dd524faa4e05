//! Rewords serde's errors about TOML and JSON values for the author of the file.

use super::Problem;

/// A message of serde's or a parser's, as a problem of `file`. Any other message is kept.
/// `key` is the key of the value that it is about, if that is known.
pub(super) fn reword(file: &str, key: Option<&str>, message: &str) -> Problem {
    let subject = key.map_or("this".to_owned(), |key| format!("`{key}`"));
    let after = |start: &str| message.strip_prefix(start);
    let mismatch = after("invalid type: ").or(after("invalid value: ")).or(after("invalid "));
    if let Some((found, wanted)) = mismatch.and_then(|rest| rest.rsplit_once(", expected ")) {
        let problem = Problem::new(file, format!("{subject} cannot be {}", describe_found(found)));
        return problem.remedy(format!("write {}", describe_wanted(wanted)));
    }
    let choice = key.map_or("choice".to_owned(), |key| format!("choice of `{key}`"));
    for (start, kind) in [("unknown field `", "key"), ("unknown variant `", &choice)] {
        if let Some((name, known)) = after(start).and_then(|rest| rest.rsplit_once("`, expected")) {
            return Problem::unknown(file, kind, name, known.split('`').skip(1).step_by(2));
        }
    }
    if let Some(name) = after("missing field ") {
        let owner = key.map(|key| format!(" from `{key}`")).unwrap_or_default();
        return Problem::new(file, format!("the key {name} is missing{owner}")).remedy("add it");
    }
    if let Some(name) = after("duplicate field ") {
        return Problem::new(file, format!("the key {name} is given twice")).remedy("remove one");
    }
    if message.contains("untagged enum") {
        return Problem::new(file, format!("{subject} has none of the forms that it may take"));
    }
    Problem::new(file, message.trim())
}

/// From the text of a [`serde::de::Unexpected`].
fn describe_found(found: &str) -> String {
    if let Some(text) = found.strip_prefix("string ") {
        return format!("the text {text}");
    }
    if let Some(length) = found.strip_prefix("length ") {
        return format!("a list of {length}");
    }
    match found {
        "sequence" => "a list",
        "map" => "a table",
        "null" | "unit value" => "null",
        "unit variant" => "a name alone",
        _ if found.ends_with("variant") => "a table",
        _ => found.split('`').nth(1).unwrap_or(found),
    }
    .to_owned()
}

/// From the text of a [`serde::de::Expected`].
fn describe_wanted(wanted: &str) -> String {
    let nonzero = wanted.strip_prefix("a nonzero ");
    let least = u8::from(nonzero.is_some());
    let range = match nonzero.unwrap_or(wanted) {
        "u8" => Some(format!(" from {least} to 255")),
        "u16" => Some(format!(" from {least} to 65,535")),
        "u32" => Some(format!(" from {least} to 4,294,967,295")),
        "u64" | "u128" | "usize" => Some(format!(" from {least} up")),
        "i8" => Some(" from -128 to 127".to_owned()),
        "i16" => Some(" from -32,768 to 32,767".to_owned()),
        "i32" => Some(" from -2,147,483,648 to 2,147,483,647".to_owned()),
        "i64" | "i128" | "isize" => Some(String::new()),
        _ => None,
    };
    if let Some(range) = range {
        return format!("a whole number{range}");
    }
    let sized = ["an array of length ", "a tuple of size "];
    if let Some(length) = sized.iter().find_map(|start| wanted.strip_prefix(start)) {
        return format!("a list of {length} in [ ]");
    }
    if let Some(most) = wanted.strip_prefix("an array with no more than ") {
        return format!("a list of at most {most}");
    }
    match wanted {
        "f32" | "f64" => "a number",
        "a boolean" => "true or false, without quotes",
        "a string" | "a borrowed string" | "a character" => "text in quotes",
        "a sequence" => "a list in [ ]",
        "a map" => "a table of keys and values",
        "unit" | "unit variant" => "the name alone, in quotes",
        _ if wanted.starts_with("tuple ") => "a list in [ ]",
        _ if wanted.starts_with("struct ") => "a table of keys and values",
        _ if wanted.ends_with(" variant") => "a table that gives its value",
        _ if wanted.starts_with("enum ") || wanted.contains("identifier") => "a name in quotes",
        _ if wanted.contains("flags") => "names in quotes, with | between",
        _ => wanted,
    }
    .to_owned()
}
