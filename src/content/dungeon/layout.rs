//! `DungeonLayout` files: which rooms a dungeon has, and how they join.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::bake::bake;

use super::links::{self, LINKS};
use crate::content::xml::{Element, Value};

use super::placement::{self, RoomBuilder};
use super::room_defs::{self, RoomDef};
use super::theme::Theme;
use super::{stairs, validate};
use crate::content::{
    Dir, Door, Entrance, Files, Id, Level, Loader, Mood, Pack, Problem, Problems, ROOM_PIXELS,
    Room, RoomIndex, Source, Xy,
};

const MAX_ROOMS: usize = 1024;

fn too_many_rooms(source: &Source) -> Problem {
    let problem = source.problem("a dungeon is limited to 1,024 rooms");
    problem.remedy("make two dungeons, and join them with portals")
}

/// Refuses, without parsing it, an XML file that has far more rooms than the limit.
pub fn precheck_room_count(files: &Files, path: &str) -> Result<(), Problem> {
    // The wide margin allows for rooms in comments.
    let is_too_large = files.text(path)?.matches("<Room ").nth(64 * MAX_ROOMS).is_some();
    if is_too_large { Err(too_many_rooms(&Source::new(path))) } else { Ok(()) }
}

/// The `Room` nodes of a layout, in order.
#[derive(Default)]
pub struct Nodes<'a> {
    pub elements: Vec<Element<'a>>,
    pub names: Vec<String>,
    indices: BTreeMap<String, usize>,
}

impl<'a> Nodes<'a> {
    fn read(root: Element<'a>, problems: &mut Problems) -> Result<Self, Problem> {
        if let Some(extra) = root.children("Room").nth(MAX_ROOMS) {
            return Err(too_many_rooms(&extra.source()));
        }
        let attributes =
            [&["name", "roomDef", "enemy", "dark", "effects", "below"], &LINKS[..]].concat();
        let children = [&placement::tags()[..], &["Door", "Stairs"]].concat();
        let mut nodes = Self::default();
        for element in root.children("Room") {
            element.allow(&attributes, &children, problems);
            let Some(name) = problems.take(element.require("name")) else { continue };
            if nodes.indices.contains_key(&name.text) {
                problems.push(name.taken("room"));
                continue;
            }
            nodes.indices.insert(name.text.clone(), nodes.names.len());
            nodes.names.push(name.text);
            nodes.elements.push(element);
        }
        if nodes.names.is_empty() {
            return Err(root.problem("this dungeon has no rooms").remedy("add a `Room`"));
        }
        Ok(nodes)
    }

    /// The index of the room that `name` refers to.
    pub fn find(&self, name: &Value) -> Result<usize, Problem> {
        let unknown =
            || name.source.unknown("room", &name.text, self.indices.keys().map(String::as_str));
        self.indices.get(&name.text).copied().ok_or_else(unknown)
    }
}

/// Reads a layout, going on past every mistake that leaves the rest readable.
pub fn read(loader: &mut Loader, id: Id<Level>, root: Element) -> Result<Level, Problem> {
    let attributes = ["dungeonData", "startingRoom", "title", "tune", "enemy", "seed"];
    root.allow(
        &attributes,
        &["RoomDefs", "DataPalette", "Mood", "Hint", "Room"],
        &mut loader.problems,
    );
    root.allow_text(&["Sign", "Solution"], &mut loader.pack.warnings);
    let nodes = Nodes::read(root, &mut loader.problems)?;
    let theme = loader.problems.take(root.require("dungeonData"));
    let theme = theme.and_then(|reference| Theme::read(loader, &reference));
    let defs = room_defs::read(loader, root, theme.map(Rc::new));

    let Loader { pack, problems, .. } = &mut *loader;
    let title = root.get("title").unwrap_or(Value::new(pack.levels.name(id), root.source()));
    let title = problems.take(pack.printable(&title.text, &title.source)).unwrap_or_default();
    let tune = root.get("tune").and_then(|it| problems.take(pack.find_tune(&it.text, &it.source)));
    let seed = root.get("seed").and_then(|seed| problems.take(read_seed(&seed))).unwrap_or(0);
    let start = root.get("startingRoom").and_then(|name| problems.take(nodes.find(&name)));
    let start = start.unwrap_or(0);

    let stairways = stairs::read(&nodes, problems);
    let rooms = links::join(&nodes, start, &stairways, problems);
    let mut builders = Vec::new();
    for (index, (mut room, &node)) in rooms.into_iter().zip(&nodes.elements).enumerate() {
        let def = loader.problems.take(find_def(&defs, node));
        let mut drawing = None;
        if let Some(theme) = def.and_then(|def| def.theme.as_ref())
            && let Some((drawn, plan)) = def.and_then(|def| def.floor.as_ref())
        {
            room.tileset = theme.tileset;
            room.grid = bake(&room, plan, theme, seed);
            drawing = Some(drawn);
        }
        room.dark = loader.problems.take(node.is("dark")).unwrap_or_default();
        if let Some(names) = node.get("effects") {
            let effects = loader.attempt(|it| it.screen_effects(&names.text, &names.source));
            room.screen_effects = effects.unwrap_or_default();
        }
        let mut builder = RoomBuilder::new(room, index as RoomIndex, drawing);
        let enemy = node.get("enemy").or(root.get("enemy"));
        builder.add_contents(loader, def, node, enemy.as_ref());
        builders.push(builder);
    }

    warn_of_unused(loader, &defs, &nodes);
    share_door_conditions(&mut builders);

    let mut entrances = gather_entrances(&builders, start, loader);
    stairs::build(loader, &stairways, &mut builders, &mut entrances);
    builders.iter_mut().for_each(|builder| builder.finish(loader));
    validate::dungeon(&builders, &loader.pack, &mut loader.problems);
    let rooms = builders.into_iter().map(|builder| builder.room).collect();
    let source = Source::new(&root.source().file);
    let moods = root.children("Mood").map(|element| read_mood(loader, element)).collect();
    let hints =
        root.children("Hint").filter_map(|it| placement::read_hint(loader, it, &[])).collect();
    Ok(Level { title, source, is_dungeon: true, rooms, entrances, tune, moods, hints })
}

fn read_mood(loader: &mut Loader, element: Element) -> Mood {
    element.allow(&["when", "effects", "voices"], &[], &mut loader.problems);
    let mut mood = Mood::default();
    if let Some(Value { text, source }) = element.get("when") {
        mood.when = loader.attempt(|it| it.condition(&text, &source)).unwrap_or_default();
    }
    if let Some(Value { text, source }) = element.get("effects") {
        mood.screen_effects =
            loader.attempt(|it| it.screen_effects(&text, &source)).unwrap_or_default();
    }
    mood.voices = element.get("voices").and_then(|it| loader.problems.take(it.number()));
    mood
}

/// Gives both sides of each door the `when` of either.
fn share_door_conditions(builders: &mut [RoomBuilder]) {
    for from in 0..builders.len() {
        for side in [Dir::North, Dir::East] {
            let Some(near) = builders[from].room.door(side).cloned() else { continue };
            let far = &mut builders[usize::from(near.to)].room.doors[side.opposite() as usize];
            let Some(far) = far else { continue };
            far.when.and(near.when);
            let when = far.when.clone();
            builders[from].room.doors[side as usize] = Some(Door { when, ..near });
        }
    }
}

fn warn_of_unused(loader: &mut Loader, defs: &BTreeMap<String, RoomDef>, nodes: &Nodes) {
    let names = nodes.elements.iter().filter_map(|node| node.get("roomDef").or(node.get("name")));
    let used: BTreeSet<_> = names.map(|name| name.text).collect();
    // If a room names an unknown `RoomDef`, that is reported, and it may have meant any of these.
    if used.iter().all(|name| defs.contains_key(name)) {
        for (name, def) in defs.iter().filter(|(name, _)| !used.contains(*name)) {
            let problem = def.element.problem(format!("no room uses the `RoomDef` `{name}`"));
            loader.warn(problem.remedy("add a `Room` for it, or remove it"));
        }
    }
}

fn read_seed(seed: &Value) -> Result<u64, Problem> {
    seed.text.parse().map_err(|_| {
        let problem = seed.source.problem(format!("`{}` is not a seed", seed.text));
        problem.remedy("give a whole number that is not negative")
    })
}

/// A room with no `roomDef` uses the one of its own name.
fn find_def<'a, 'b>(
    defs: &'a BTreeMap<String, RoomDef<'b>>,
    node: Element,
) -> Result<&'a RoomDef<'b>, Problem> {
    let name = node.get("roomDef").map_or_else(|| node.require("name"), Ok)?;
    let unknown = || name.source.unknown("`RoomDef`", &name.text, defs.keys().map(String::as_str));
    defs.get(&name.text).ok_or_else(unknown)
}

/// Every declared entrance, those of the starting room first. If it has none, it is given one.
fn gather_entrances(builders: &[RoomBuilder], start: usize, loader: &mut Loader) -> Vec<Entrance> {
    let mut entrances = Vec::new();
    if builders[start].entrances.is_empty() {
        let at = middle(&builders[start].room, &loader.pack);
        let at = loader.problems.take(at).unwrap_or_default();
        let name = "start".to_owned();
        let room = start as RoomIndex;
        entrances.push(Entrance { name, room, at, facing: Dir::North });
    }
    let mut names: BTreeSet<_> = entrances.iter().map(|it| it.name.clone()).collect();
    let (before, after) = builders.split_at(start);
    for (entrance, source) in after.iter().chain(before).flat_map(|builder| &builder.entrances) {
        if !names.insert(entrance.name.clone()) {
            let name = Value::new(&entrance.name, source.clone());
            loader.problems.push(name.taken("entrance"));
        }
        entrances.push(entrance.clone());
    }
    entrances
}

/// The middle of `room`, or the nearest cell to it where a hero can stand.
fn middle(room: &Room, pack: &Pack) -> Result<Xy, Problem> {
    let middle = Xy::new(ROOM_PIXELS.x / 2, ROOM_PIXELS.y / 2);
    // A floor that failed to load has been reported.
    if room.grid.pixels() == Xy::ZERO || room.grid.obstacle_at(middle, &pack.objects).is_none() {
        return Ok(middle);
    }
    room.free_middle(&pack.objects)
}
