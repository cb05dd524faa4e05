//! `data/rebuilt.toml`: what becomes of a save that was made before a place was rebuilt.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::xml::Value;
use super::{
    CellPos, Change, Condition, Id, ItemKind, Level, Loader, Name, Pack, Problem, Room, TomlFile,
};

/// One time that a place was rebuilt.
#[derive(Debug)]
pub struct Rebuild {
    /// Cells whose items stay taken.
    pub taken: Vec<Moved<CellPos>>,
    /// The names of lasting triggers that stay fired.
    pub fired: Vec<Moved<String>>,
    /// Each list is applied in turn, if its condition holds by then.
    pub changes: Vec<(Condition, Vec<Change>)>,
}

impl Rebuild {
    pub const PATH: &str = "data/rebuilt.toml";
}

/// Something of a room before a rebuild and after it, each with the name of its room.
#[derive(Debug)]
pub struct Moved<T> {
    pub old: (String, T),
    pub new: (String, T),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RebuildEntry {
    #[serde(default)]
    taken: Vec<[Name; 2]>,
    #[serde(default)]
    fired: Vec<[Name; 2]>,
    #[serde(default)]
    changes: Vec<ChangesEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChangesEntry {
    when: Option<Name>,
    then: Vec<Name>,
}

/// Runs after everything else that names a flag.
pub(super) fn load(loader: &mut Loader) {
    if !loader.has_toml(Rebuild::PATH) {
        return;
    }
    // A room, item or trigger that had a mistake is missing, and has been reported.
    let are_rooms_whole = loader.problems.is_empty();
    let read = loader.toml::<BTreeMap<Name, Vec<RebuildEntry>>>(Rebuild::PATH);
    let Some((file, places)) = read else { return };
    let flags = loader.pack.flags.iter();
    let clearable: BTreeSet<_> = flags.filter(|it| it.1.can_be_cleared).map(|it| it.0).collect();
    for (place, entries) in &places {
        let Some(level) = loader.attempt(|it| file.find(&it.pack.levels, place)) else { continue };
        let rebuilds = entries.iter().enumerate().map(|(index, entry)| {
            // The rooms of earlier entries are no longer in the pack.
            let is_checked = are_rooms_whole && index + 1 == entries.len();
            Reader { loader, file: &file, level, is_checked }.rebuild(entry)
        });
        let rebuilds = rebuilds.collect();
        loader.pack.rebuilds.insert(level, rebuilds);
    }
    for id in loader.pack.flags.iter().map(|(id, _)| id).collect::<Vec<_>>() {
        let flag = &mut loader.pack.flags[id];
        if flag.can_be_cleared && !clearable.contains(&id) {
            // Only this file clears it, so play cannot, and the old place may be all that set it.
            flag.can_be_cleared = false;
            flag.read_at.take_if(|source| *source.file == *Rebuild::PATH);
        }
    }
}

struct Reader<'a, 'files> {
    loader: &'a mut Loader<'files>,
    file: &'a TomlFile,
    level: Id<Level>,
    /// Whether the new side of each pair must be in the place as it is now.
    is_checked: bool,
}

impl Reader<'_, '_> {
    fn rebuild(&mut self, entry: &RebuildEntry) -> Rebuild {
        let is_dungeon = self.loader.pack.levels[self.level].is_dungeon;
        let cell = if is_dungeon { Value::cell } else { map_cell };
        let name = |value: &Value| Ok(value.text.clone());
        let taken = entry.taken.iter().filter_map(|it| self.moved(it, "X,Y", cell, check_prize));
        let taken = taken.collect();
        let check =
            |_: &Pack, room: &Room, name: &String, at: &Value| check_trigger(room, name, at);
        let fired = entry.fired.iter().filter_map(|it| self.moved(it, "TRIGGER", name, check));
        let fired = fired.collect();
        let changes = entry.changes.iter().filter_map(|it| self.changes(it)).collect();
        Rebuild { taken, fired, changes }
    }

    /// Reads a pair, each side of which is a room and then something written like `form`.
    fn moved<T>(
        &mut self,
        pair: &[Name; 2],
        form: &str,
        read: impl Fn(&Value) -> Result<T, Problem>,
        check: impl Fn(&Pack, &Room, &T, &Value) -> Result<(), Problem>,
    ) -> Option<Moved<T>> {
        let Loader { pack, problems, .. } = &mut *self.loader;
        let mut side = |text: &Name, is_checked: bool| {
            let whole = Value::new(text.get_ref(), self.file.at(text));
            let (room, rest) = whole.split();
            if rest.text.is_empty() {
                let problem = whole.source.problem(format!("`{}` is incomplete", whole.text));
                problems.push(problem.remedy(format!("write `ROOM {form}`")));
                return None;
            }
            let thing = problems.take(read(&rest))?;
            if is_checked {
                let def = problems.take(find_room(&pack.levels[self.level], &room))?;
                problems.take(check(pack, def, &thing, &whole))?;
            }
            Some((room.text, thing))
        };
        let old = side(&pair[0], false);
        let new = side(&pair[1], self.is_checked);
        Some(Moved { old: old?, new: new? })
    }

    fn changes(&mut self, entry: &ChangesEntry) -> Option<(Condition, Vec<Change>)> {
        let Self { loader, file, .. } = self;
        let when = match &entry.when {
            Some(when) => loader.attempt(|it| it.condition(when.get_ref(), &file.at(when))),
            None => Some(Condition::default()),
        };
        let change = |text: &Name| loader.attempt(|it| it.change(text.get_ref(), &file.at(text)));
        let then = entry.then.iter().filter_map(change).collect();
        Some((when?, then))
    }
}

fn map_cell(value: &Value) -> Result<CellPos, Problem> {
    let number = |text: &str| text.trim().parse::<u16>().ok().map(i32::from);
    let cell = |(x, y)| Some(CellPos::new(number(x)?, number(y)?));
    value.text.split_once(',').and_then(cell).ok_or_else(|| {
        let problem = value.source.problem(format!("`{}` is not a cell", value.text));
        problem.remedy("write X,Y from 0,0 at the top left of the map")
    })
}

fn find_room<'a>(level: &'a Level, name: &Value) -> Result<&'a Room, Problem> {
    let names = level.rooms.iter().map(|room| room.name.as_str());
    let found = level.rooms.iter().find(|room| room.name == name.text);
    found.ok_or_else(|| name.source.unknown("room", &name.text, names))
}

fn check_prize(pack: &Pack, room: &Room, cell: &CellPos, written: &Value) -> Result<(), Problem> {
    let (cause, remedy) = match room.item_at(*cell).map(|item| &pack.items[item].kind) {
        None => ("has no item", "name a cell that holds or is dropped one"),
        Some(ItemKind::Key) => {
            ("holds a key, which an old save must find again", "remove this pair")
        }
        Some(_) => return Ok(()),
    };
    Err(written.source.problem(format!("`{}` {cause}", written.text)).remedy(remedy))
}

fn check_trigger(room: &Room, name: &str, written: &Value) -> Result<(), Problem> {
    if room.lasting_triggers().any(|it| it == name) {
        return Ok(());
    }
    let kind = format!("lasting trigger in `{}`", room.name);
    Err(written.source.unknown(&kind, name, room.lasting_triggers()))
}
