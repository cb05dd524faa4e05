//! Finds a pack's places, and checks the ways between them.

use std::collections::BTreeSet;

use super::{Destination, UNDERCROFT};
use crate::content::{Id, Level, Loader, Problem, Source, dungeon, maps, xml};

const RESERVED: [&str; 2] = [UNDERCROFT, "title"];

/// The root element of a file under `rooms/` says what it is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Dungeon,
    Map,
}

/// A place that has a name but is not read yet.
pub(in crate::content) struct Found {
    id: Id<Level>,
    path: String,
    form: Form,
}

/// Reserves a name for each dungeon and map, after its file, so that portals can lead to it.
pub(in crate::content) fn declare(loader: &mut Loader) -> Vec<Found> {
    let paths = loader.files.paths().into_iter().filter(|path| path.starts_with("rooms/"));
    let mut found = Vec::new();
    let mut unreadable = Vec::new();
    for path in paths {
        match loader.attempt(|loader| declare_one(loader, path.clone())) {
            Some(place) => found.extend(place),
            None => unreadable.push(path),
        }
    }
    // An unreadable file may be a place. Declaring it keeps portals to it from being reported too.
    for path in unreadable {
        let (name, _) = name_and_extension(&path);
        if !RESERVED.contains(&name) && loader.pack.levels.id(name).is_none() {
            loader.attempt(|loader| loader.pack.levels.declare(name, &Source::new(&path)));
        }
    }
    found
}

fn name_and_extension(path: &str) -> (&str, &str) {
    path.rsplit('/').next().and_then(|file| file.rsplit_once('.')).unwrap_or_default()
}

fn declare_one(loader: &mut Loader, path: String) -> Result<Option<Found>, Problem> {
    let (name, extension) = name_and_extension(&path);
    let form = match extension.to_lowercase().as_str() {
        "tmx" | "tmj" => Form::Map,
        // Whatever its letter case, so that a typo is reported rather than the file ignored.
        "xml" => {
            dungeon::precheck_room_count(loader.files, &path)?;
            match xml::root_name(loader.files, &path)?.to_lowercase().as_str() {
                "map" => Form::Map,
                "dungeonlayout" => Form::Dungeon,
                "objecttypes" => {
                    loader.files.ignore(&path);
                    loader.warn(maps::object_types_unused(&path));
                    return Ok(None);
                }
                // If a dungeon names it, it is read again.
                _ => {
                    loader.files.forget(&path);
                    return Ok(None);
                }
            }
        }
        _ => return Ok(None),
    };
    if form == Form::Map && maps::is_rule_map(loader.files, &path) {
        loader.files.ignore(&path);
        return Ok(None);
    }
    let source = Source::new(&path);
    if RESERVED.contains(&name) {
        return Err(source
            .problem(format!("the name `{name}` is taken"))
            .remedy("rename the file"));
    }
    let id = loader.pack.levels.declare(name, &source)?;
    Ok(Some(Found { id, path, form }))
}

/// Reads the places that [`declare`] found, and the Undercroft's recipe.
pub(in crate::content) fn load(loader: &mut Loader, found: Vec<Found>) {
    let (dungeons, maps): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|place| place.form == Form::Dungeon);
    let listed =
        |places: Vec<Found>| places.into_iter().map(|it| (it.id, it.path)).collect::<Vec<_>>();
    dungeon::load(loader, &listed(dungeons));
    if !loader.lacks_bar_palette {
        maps::load(loader, &listed(maps));
    }
}

/// Entrances can be checked only once every place is read.
pub(in crate::content) fn check_links(loader: &mut Loader) {
    let levels = loader.pack.levels.iter();
    let entrances =
        levels.flat_map(|(id, level)| level.entrances.iter().map(move |it| (id, &it.name)));
    let entrances: BTreeSet<_> = entrances.collect();
    for (id, entrance, source) in std::mem::take(&mut loader.links) {
        let level = &loader.pack.levels[id];
        let is_there = entrance.is_empty() || entrances.contains(&(id, &entrance));
        // A place with no entrances failed to load, which has been reported.
        if !is_there && !level.entrances.is_empty() {
            let known = level.entrances.iter().map(|entrance| entrance.name.as_str());
            loader.problems.push(source.unknown("entrance of that place", &entrance, known));
        }
    }
}

impl Loader<'_> {
    /// Reads `PLACE` or `PLACE/ENTRANCE`.
    pub fn destination(&mut self, text: &str, source: &Source) -> Result<Destination, Problem> {
        let (place, entrance) = text.split_once('/').unwrap_or((text, ""));
        if place.trim() == UNDERCROFT {
            if !dungeon::Undercroft::is_in(self.files) {
                let problem = source.problem("this leads to `undercroft`, and the pack has none");
                return Err(problem.remedy("copy rooms/undercroft from a pack that `new` wrote"));
            }
            return Ok(Destination::Undercroft);
        }
        let level = self.pack.levels.find(place.trim(), source)?;
        let entrance = entrance.trim().to_owned();
        self.links.push((level, entrance.clone(), source.clone()));
        Ok(Destination::Level { level, entrance })
    }
}
