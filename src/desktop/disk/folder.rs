//! Which folder holds a pack's saves, wherever the pack has moved to.
//!
//! Each folder has a record of the pack that last used it. A pack is matched to one by its path,
//! then by its id, and then, for want of an id, by the names in its story.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::contents;
use crate::content::Pack;
use crate::desktop::output;

const BUILT_IN: &str = "emberwick";
const RECORD: &str = "pack.json";
/// Of the names in two stories, the percentage that both must have for them to be one story.
const SHARED_NAMES: usize = 60;

/// A folder of saves, which need not exist yet.
#[derive(Clone, Debug)]
pub struct SaveFolder {
    pub path: PathBuf,
    /// What its record should say, until it does.
    unwritten: Option<Record>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Record {
    id: Option<String>,
    /// Everywhere that the pack has been, the latest last.
    paths: Vec<String>,
    /// Hashes of the names of its rooms, flags and dialogue.
    names: BTreeSet<u32>,
}

impl SaveFolder {
    /// That of the built-in game.
    pub fn built_in(data: &Path) -> Self {
        Self { path: data.join("saves").join(BUILT_IN), unwritten: None }
    }

    /// That of `pack`, which is in the folder `location` unless it is the built-in game.
    pub fn find(
        data: &Path,
        pack: &Pack,
        location: Option<&Path>,
        messages: &mut Vec<String>,
    ) -> Self {
        let Some(location) = location else { return Self::built_in(data) };
        let location = location.canonicalize().unwrap_or_else(|_| location.to_owned());
        let here = location.to_string_lossy().into_owned();
        let mut own = Record { id: pack.id.clone(), paths: vec![here], names: names(pack) };
        let saves = data.join("saves");
        let records = records(&saves, messages);
        let ranked = records.iter().filter_map(|it| Some((own.rank(&it.1)?, it)));
        // A folder with no record is known only by its name, which is made from the pack's path.
        let hash = xxh3_64(location.as_os_str().as_encoded_bytes()) as u32;
        let name = format!("{}-{hash:08x}", location.file_name().unwrap_or_default().display());
        let mut by_name = (1..).map(|number| match number {
            1 => saves.join(&name),
            _ => saves.join(format!("{name}-{number}")),
        });
        let unclaimed =
            by_name.find(|path| records.iter().all(|it| it.0 != *path)).unwrap_or_default();
        let best = ranked
            .max_by_key(|(rank, _)| *rank)
            .filter(|(rank, _)| rank.is_here || !unclaimed.exists());
        let (path, stored) =
            best.map_or((unclaimed, Record::default()), |(_, found)| found.clone());

        let earlier = stored.paths.iter().filter(|it| !own.paths.contains(it));
        own.paths = earlier.chain(&own.paths).cloned().collect();
        own.id = own.id.or(stored.id.clone());
        let mut folder = Self { path, unwritten: Some(own).filter(|own| *own != stored) };
        // The pack may be moved before anything more is saved.
        if folder.path.exists()
            && let Err(error) = folder.create()
        {
            messages.push(format!("{error:#}"));
        }
        folder
    }

    /// Makes the folder, and brings its record up to date.
    pub fn create(&mut self) -> Result<()> {
        let made = fs::create_dir_all(&self.path);
        made.with_context(|| format!("cannot write in {}", self.path.display()))?;
        if let Some(record) = &self.unwritten {
            output::write(&self.path.join(RECORD), &serde_json::to_vec(record)?)?;
            self.unwritten = None;
        }
        Ok(())
    }
}

/// How well a folder suits a pack. The fields are in order of weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// Whether its pack was last at this very path.
    is_here: bool,
    has_id: bool,
    was_here: bool,
    /// Whether no pack is left where its pack last was.
    is_orphan: bool,
    shared_names: usize,
}

impl Record {
    /// `None` if `stored` is another pack's.
    fn rank(&self, stored: &Self) -> Option<Rank> {
        let shared = self.names.intersection(&stored.names).count();
        let all = self.names.union(&stored.names).count();
        let rank = Rank {
            is_here: stored.paths.last() == self.paths.last(),
            has_id: self.id.is_some() && self.id == stored.id,
            was_here: self.paths.iter().any(|path| stored.paths.contains(path)),
            is_orphan: stored.paths.last().is_some_and(|it| !Path::new(it).join("data").is_dir()),
            shared_names: 100 * shared / all.max(1),
        };
        let has_other_id = self.id.is_some() && stored.id.is_some() && !rank.has_id;
        let have_no_id = self.id.is_none() && stored.id.is_none();
        let has_moved =
            have_no_id && (rank.is_orphan || rank.was_here) && rank.shared_names >= SHARED_NAMES;
        (!has_other_id && (rank.is_here || rank.has_id || has_moved)).then_some(rank)
    }
}

/// Each folder in `saves` that has a record.
fn records(saves: &Path, messages: &mut Vec<String>) -> Vec<(PathBuf, Record)> {
    // A folder that cannot be listed is reported when its slots are read.
    let mut folders: Vec<_> =
        fs::read_dir(saves).into_iter().flatten().flatten().map(|it| it.path()).collect();
    folders.sort();
    let read = |folder: PathBuf| {
        let path = folder.join(RECORD);
        let parse = |bytes: Vec<u8>| {
            serde_json::from_slice(&bytes)
                .ok()
                .with_context(|| format!("{} is damaged", path.display()))
        };
        match contents(&path).and_then(|bytes| bytes.map(parse).transpose()) {
            Ok(record) => Some((folder, record?)),
            Err(error) => {
                messages.push(format!(
                    "{error:#}. If its pack has moved, its saves will not be found."
                ));
                None
            }
        }
    };
    folders.into_iter().filter_map(read).collect()
}

/// What tells one story from another. Items and actors do not, since most packs copy the game's.
fn names(pack: &Pack) -> BTreeSet<u32> {
    let rooms = pack.levels.iter().flat_map(|(id, level)| {
        level.rooms.iter().map(move |room| format!("{}/{}", pack.levels.name(id), room.name))
    });
    let others = pack.flags.names().chain(pack.dialogues.names().filter(|it| !it.starts_with('"')));
    rooms.chain(others.map(str::to_owned)).map(|name| xxh3_64(name.as_bytes()) as u32).collect()
}
