//! `pack.toml`: what a pack is called wherever it is.

use serde::Deserialize;

use super::{Files, Name, Problem, TomlFile};

/// It lies at the top of the pack, since it is no part of the game.
pub const IDENTITY_PATH: &str = "pack.toml";
const LONGEST_ID: usize = 64;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: Name,
}

/// The pack's id, in lower case, if it has the file.
pub(super) fn read_id(files: &Files) -> Result<Option<String>, Problem> {
    if !files.is_on_disk(IDENTITY_PATH) {
        return Ok(None);
    }
    let text = files.text(IDENTITY_PATH);
    files.ignore(IDENTITY_PATH);
    let (file, Entry { id }) = TomlFile::parse(IDENTITY_PATH, &text?)?;
    let name = id.get_ref().trim().to_lowercase();
    if !(1..=LONGEST_ID).contains(&name.chars().count()) {
        return Err(file.at(&id).problem(format!("an `id` has from 1 to {LONGEST_ID} characters")));
    }
    Ok(Some(name))
}
