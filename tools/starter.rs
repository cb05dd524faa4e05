//! The beginnings of a new pack: another pack's art, sound, enemies and rules, without its story.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use emberwick::content::art::WorldMap;
use emberwick::content::errand::Errand;
use emberwick::content::{Files, IDENTITY_PATH, Pack, Rebuild, UNDERCROFT};
use emberwick::desktop::output;
use toml::{Table, Value};
use toml_edit::DocumentMut;

const RULES: &str = "data/game.toml";
const ID_COMMENT: &str =
    "# Saves go by this id, wherever the pack is. Change it in a copy that becomes another game.\n";
const RECIPE: &str = "rooms/undercroft/recipe.toml";
/// The folders of `rooms` that hold no place of the story.
const SHARED_ROOMS: [&str; 3] = ["rooms/palettes/", "rooms/tilesets/", "rooms/undercroft/"];

/// The bytes of each file, by its path in the pack.
pub type Contents = BTreeMap<String, Vec<u8>>;

/// All of `files` but places, their map and rebuilds, errands, dialogue and the actors that talk.
/// The game begins at the place `start`, which the caller adds, with what a party has in the
/// Undercroft.
pub fn without_story(files: &Files, start: &str) -> Result<Contents> {
    const STORY_FILES: [&str; 4] = [Errand::PATH, Rebuild::PATH, WorldMap::PATH, WorldMap::SHEET];
    let mut contents = Contents::new();
    for path in files.paths() {
        let is_story = match path.split('/').collect::<Vec<_>>()[..] {
            ["rooms", ..] => !SHARED_ROOMS.iter().any(|folder| path.starts_with(folder)),
            ["data", "dialogue", _] => true,
            _ if STORY_FILES.contains(&path.as_str()) => true,
            ["data", "actors", name] if name.ends_with(".toml") => {
                table(files, &path)?.contains_key("dialogue")
            }
            _ => false,
        };
        if !is_story {
            contents.insert(path.clone(), files.bytes(&path)?.into_owned());
        }
    }

    // Lairs are rooms of the story's dungeons. They are edited out in place, to keep the comments.
    if let Some(bytes) = contents.get_mut(RECIPE) {
        let mut recipe: DocumentMut = files.text(RECIPE)?.parse()?;
        recipe.remove("lairs");
        *bytes = recipe.to_string().into();
    }

    let mut rules = table(files, RULES)?;
    rules.retain(|key, _| !["won", "goals", "opening", "ending"].contains(&key));
    rules.insert("start".into(), start.into());
    if let Some(Value::Table(arrivals)) = rules.get_mut("arrivals") {
        let kit = arrivals.remove(UNDERCROFT);
        let with_kit = |place: &str| Some((place.to_owned(), kit.clone()?));
        *arrivals = [UNDERCROFT, start].into_iter().filter_map(with_kit).collect();
    }
    contents.insert(RULES.into(), rules.to_string().into());
    Ok(contents)
}

/// Takes out the actors, objects and screen effects that name a part of the story that has gone, then
/// those that name them, and last the variables that nothing changes any more.
pub fn drop_orphans(contents: &mut Contents) {
    const FOLDERS: [&str; 3] = ["data/actors/", "data/objects/", "data/effects/"];
    loop {
        let add = |files: Files, (path, bytes): (&String, &Vec<u8>)| files.with(path, &bytes[..]);
        let (problems, folders) = match Pack::load(&contents.iter().fold(Files::default(), add)) {
            Ok(pack) => (pack.warnings, &["data/variables/"][..]),
            Err(problems) => (problems, &FOLDERS[..]),
        };
        let is_orphan = |path: &str| {
            folders.iter().any(|it| path.starts_with(it))
                && problems.iter().any(|it| it.file == path)
        };
        let before = contents.len();
        contents.retain(|path, _| !is_orphan(path));
        if contents.len() == before {
            return;
        }
    }
}

fn table(files: &Files, path: &str) -> Result<Table> {
    files.text(path)?.parse().with_context(|| format!("cannot read {path}"))
}

/// Writes a pack into `folder`, which must be new or empty, so that nobody's work is replaced.
/// It gets an id of its own.
pub fn write(folder: &Path, contents: &Contents) -> Result<()> {
    ensure!(output::is_vacant(folder)?, "{} is not empty; name a new folder", folder.display());
    output::write_folder(folder, |folder| {
        let id = RandomState::new().hash_one(());
        fs::write(folder.join(IDENTITY_PATH), format!("{ID_COMMENT}id = \"{id:016x}\"\n"))?;
        contents.iter().try_for_each(|(path, bytes)| {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            Ok(fs::write(path, bytes)?)
        })
    })
}
