//! What a layout puts in a room: actors, items, signs, triggers and the rest.

use std::collections::{BTreeMap, BTreeSet};

use super::drawing::{COLUMNS, Drawing};
use super::floor_plan::cell_name;
use super::room_defs::{Meaning, RoomDef};
use crate::content::xml::{Element, Value};
use crate::content::{
    Act, CellPos, Condition, Dir, DoorKind, Entrance, Fact, Hint, Id, ItemKind, Loader, Object,
    Portal, Problem, Problems, Prop, Room, RoomIndex, Source, Spawn, Trigger, Until, Verb,
    Waypoint, Xy,
};

/// The elements that stand somewhere, with their attributes other than the one that says where.
const PLACED: [(&str, &[&str]); 8] = [
    ("Actor", &["name", "when"]),
    ("Item", &["name", "needs"]),
    ("Chest", &["item", "needs"]),
    ("Object", &["name", "needs"]),
    ("Hidden", &["object", "needs"]),
    ("Sign", &["dialogue"]),
    ("Entrance", &["name", "facing"]),
    ("Portal", &["to", "needs"]),
];
/// The actor that a data file's red stands for, unless an `enemy` is named.
const DEFAULT_ENEMY: &str = "skeleton";

/// The elements that a `DataPalette` may hold.
pub fn placed_tags() -> [&'static str; 8] {
    PLACED.map(|(tag, _)| tag)
}

/// The elements that both a `Room` and a `RoomDef` may hold.
pub fn tags() -> Vec<&'static str> {
    [&placed_tags()[..], &["Trigger", "Solution", "Hint"]].concat()
}

/// Notes what does not belong on a placed element, which the attributes `placing` locate.
pub fn allow(element: Element, placing: &[&str], problems: &mut Problems) {
    for (_, attributes) in PLACED.iter().filter(|(tag, _)| *tag == element.tag()) {
        element.allow(&[placing, attributes].concat(), &[], problems);
    }
}

/// A room being filled, with where each thing in it was written.
pub struct RoomBuilder<'a> {
    pub room: Room,
    index: RoomIndex,
    /// `None` if the floor could not be read; the grid is then empty.
    pub drawing: Option<&'a Drawing>,
    pub entrances: Vec<(Entrance, Source)>,
    pub spawns: Vec<(Spawn, Source)>,
    /// The objects that are not from the drawing.
    placed: BTreeMap<CellPos, Source>,
    trigger_names: BTreeSet<String>,
    /// Whether some trigger had a mistake.
    pub lacks_trigger: bool,
}

impl<'a> RoomBuilder<'a> {
    pub fn new(room: Room, index: RoomIndex, drawing: Option<&'a Drawing>) -> Self {
        Self {
            room,
            index,
            drawing,
            entrances: Vec::new(),
            spawns: Vec::new(),
            placed: BTreeMap::new(),
            trigger_names: BTreeSet::new(),
            lacks_trigger: false,
        }
    }

    /// Adds what the room's definition holds, and then what its own `node` does.
    pub fn add_contents(
        &mut self,
        loader: &mut Loader,
        def: Option<&RoomDef>,
        node: Element,
        enemy: Option<&Value>,
    ) {
        let mut enemies = enemy
            .iter()
            .flat_map(|list| list.text.split_whitespace().map(|it| list.part(it)))
            .cycle();
        let has_marks =
            def.iter().flat_map(|def| &def.data).any(|it| matches!(it.1, Meaning::Enemy));
        if let Some(own) = node.get("enemy").filter(|_| !has_marks && loader.problems.is_empty()) {
            let problem = own.source.problem(
                "this room's `enemy` is not used, since no `dataFile` marks where one stands",
            );
            loader.warn(problem.remedy("place it with an `Actor` instead"));
        }
        for (at, meaning, source) in def.iter().flat_map(|def| &def.data) {
            loader.attempt(|loader| match *meaning {
                Meaning::Nothing => Ok(()),
                Meaning::Enemy => {
                    let usual = Value::new(DEFAULT_ENEMY, node.source());
                    let species = enemies.next().unwrap_or(usual).find(&loader.pack.species)?;
                    let spawn = Spawn { species, at: at.centre(), when: Condition::default() };
                    self.spawns.push((spawn, source.clone()));
                    Ok(())
                }
                Meaning::Thing(element) => self.place(loader, element, at.centre(), source),
            });
        }
        for element in def.iter().flat_map(|def| def.element.elements()).chain(node.elements()) {
            let known_problems = loader.problems.total();
            loader.attempt(|loader| match element.tag() {
                "Trigger" => self.add_trigger(loader, element),
                "Solution" => self.add_solution(loader, element),
                "Hint" => {
                    self.room.hints.extend(read_hint(loader, element, &["until"]));
                    Ok(())
                }
                "Door" => self.add_door_needs(loader, element),
                tag if placed_tags().contains(&tag) => {
                    allow(element, &["at"], &mut loader.problems);
                    let at = element.require("at")?;
                    let may_straddle = matches!(tag, "Actor" | "Entrance" | "Portal");
                    let point = if may_straddle { at.point()? } else { at.cell()?.centre() };
                    self.place(loader, element, point, &element.source())
                }
                _ => Ok(()),
            });
            self.lacks_trigger |=
                element.tag() == "Trigger" && loader.problems.total() > known_problems;
        }
    }

    fn place(
        &mut self,
        loader: &mut Loader,
        element: Element,
        point: Xy,
        source: &Source,
    ) -> Result<(), Problem> {
        let at = point.cell();
        let needs = condition(loader, element, "needs");
        let pack = &loader.pack;
        match element.tag() {
            "Actor" => {
                let when = condition(loader, element, "when");
                let species = element.require("name")?.find(&loader.pack.species)?;
                self.spawns.push((Spawn { species, at: point, when }, source.clone()));
            }
            "Entrance" => {
                let name = element.require("name")?.text;
                let facing = element.get("facing").map_or(Ok(Dir::North), |it| it.direction())?;
                let entrance = Entrance { name, room: self.index, at: point, facing };
                self.entrances.push((entrance, source.clone()));
            }
            "Portal" => {
                let to = element.require("to")?;
                let to = loader.destination(&to.text, &to.source)?;
                let area = at.rect().moved(point - at.centre());
                self.room.portals.push(Portal {
                    area,
                    to,
                    needs,
                    is_fall: false,
                    source: source.clone(),
                });
                return Ok(());
            }
            "Item" => {
                let item = element.require("name")?.find(&pack.items)?;
                self.fill(at, |prop| &mut prop.item, item, "an item", source)?;
            }
            "Chest" => {
                let item = element.require("item")?.find(&pack.items)?;
                self.fill(at, |prop| &mut prop.item, item, "an item", source)?;
                self.put_unless_drawn(loader, at, ("chest", Verb::Open), source)?;
            }
            "Sign" => {
                let dialogue = match (element.get("dialogue"), element.text().trim()) {
                    (Some(name), "") => name.find(&pack.dialogues)?,
                    (None, text) if !text.is_empty() => {
                        loader.inline_dialogue(text, &element.source())?
                    }
                    _ => {
                        let problem = element.problem("a sign has either text or a `dialogue`");
                        return Err(problem.remedy("write its words between <Sign> and </Sign>"));
                    }
                };
                self.fill(at, |prop| &mut prop.dialogue, dialogue, "a text", source)?;
                self.put_unless_drawn(loader, at, ("sign", Verb::Read), source)?;
            }
            "Hidden" => self.hide(at, element.require("object")?.find(&pack.objects)?, source)?,
            _ => self.put(at, element.require("name")?.find(&pack.objects)?, source)?,
        }
        if !needs.is_empty() {
            self.prop(at, source).needs.and(needs);
        }
        Ok(())
    }

    pub fn object_at(&self, at: CellPos) -> Option<Id<Object>> {
        self.room.grid.get(at)?.object
    }

    /// Where whatever is at `at` was drawn or placed.
    pub fn source_of(&self, at: CellPos) -> &Source {
        let index = (at.y - 1) as usize * COLUMNS + (at.x - 1) as usize;
        let drawn = self.drawing.map(|drawing| &drawing.0[index].1);
        self.placed.get(&at).or(drawn).unwrap_or(&self.room.source)
    }

    /// Stands `object` at `at`, where no other may be.
    pub fn put(&mut self, at: CellPos, object: Id<Object>, source: &Source) -> Result<(), Problem> {
        if self.object_at(at).is_some_and(|other| other != object) {
            return Err(crowded(at, "an object", source));
        }
        if let Some(cell) = self.room.grid.get_mut(at) {
            cell.object = Some(object);
        }
        self.placed.insert(at, source.clone());
        Ok(())
    }

    /// Puts the object called `name` at `at`, unless one that serves for `verb` is there.
    fn put_unless_drawn(
        &mut self,
        loader: &Loader,
        at: CellPos,
        (name, verb): (&str, Verb),
        source: &Source,
    ) -> Result<(), Problem> {
        let objects = &loader.pack.objects;
        match self.object_at(at) {
            Some(drawn) if objects[drawn].verb == Some(verb) => Ok(()),
            _ => self.put(at, objects.find(name, source)?, source),
        }
    }

    /// Hides `object` under the one at `at`.
    pub fn hide(
        &mut self,
        at: CellPos,
        object: Id<Object>,
        source: &Source,
    ) -> Result<(), Problem> {
        self.fill(at, |prop| &mut prop.hides, object, "something hidden", source)
    }

    fn prop(&mut self, at: CellPos, source: &Source) -> &mut Prop {
        self.room
            .props
            .entry(at)
            .or_insert_with(|| Prop { source: source.clone(), ..Prop::default() })
    }

    /// Sets one field of the cell's prop, which a message calls `what`, if it is still empty.
    fn fill<T>(
        &mut self,
        at: CellPos,
        field: fn(&mut Prop) -> &mut Option<T>,
        value: T,
        what: &str,
        source: &Source,
    ) -> Result<(), Problem> {
        field(self.prop(at, source))
            .replace(value)
            .map_or(Ok(()), |_| Err(crowded(at, what, source)))
    }

    fn add_trigger(&mut self, loader: &mut Loader, element: Element) -> Result<(), Problem> {
        element.allow(&["name", "when", "needs", "lasting", "do"], &[], &mut loader.problems);
        let needs = condition(loader, element, "needs");
        let lasting = loader.problems.take(element.is("lasting")).unwrap_or_default();
        let written = element.require("do")?;
        let label = element.get("name").or(element.get("when")).map(|it| it.text);
        let owner =
            format!("{} {}: {}", written.source.file, self.room.name, label.unwrap_or_default());
        let cell = |at: &str| written.part(at).cell();
        let effects = loader.attempt(|it| it.effects(&owner, &written.text, &written.source, cell));
        let event = element.require("when")?;
        let when = loader.when(&event.text, &event.source, |at| event.part(at).cell())?;
        let unnamed = format!("{}: {}", event.text, written.text);
        let name = element.get("name").unwrap_or(event.part(&unnamed));
        if !self.trigger_names.insert(name.text.clone()) {
            return Err(name.taken("trigger of this room"));
        }
        let name = name.text;
        let effects = effects.unwrap_or_default();
        let source = element.source();
        self.room.triggers.push(Trigger { name, when, needs, lasting, effects, source });
        Ok(())
    }

    fn add_solution(&mut self, loader: &mut Loader, element: Element) -> Result<(), Problem> {
        element.allow(&[], &[], &mut loader.problems);
        let text = element.text();
        let whole = Value::new(&text, element.source());
        for step in text.split([';', '\n']).filter(|step| !step.trim().is_empty()) {
            let (at, action) = step.split_at(step.find(char::is_alphabetic).unwrap_or(step.len()));
            let act = match action.split_whitespace().map(|it| whole.part(it)).collect::<Vec<_>>()[..]
            {
                [] => None,
                [ref act, ref side] => {
                    Some((act.choose("act", &Act::names(&loader.pack))?, side.direction()?))
                }
                _ => {
                    let problem = element.problem(format!("`{}` is not a step", step.trim()));
                    return Err(problem.remedy("write steps like `3,4; 5,4 push north`"));
                }
            };
            self.room.solution.push(Waypoint { at: whole.part(at).cell()?, act });
        }
        Ok(())
    }

    fn add_door_needs(&mut self, loader: &mut Loader, element: Element) -> Result<(), Problem> {
        let needs = condition(loader, element, "needs");
        let when = condition(loader, element, "when");
        let is_plain = ["kind", "when", "needs"].iter().all(|name| element.get(name).is_none());
        loader.warn_if(
            &element.source(),
            "this `Door`",
            &[(is_plain, "changes nothing", "give it a `kind` or `needs`")],
        );
        if let Some(door) = &mut self.room.doors[element.require("side")?.direction()? as usize] {
            door.needs.and(needs);
            door.when.and(when);
        }
        Ok(())
    }

    /// Works out what follows from the room's contents, once they are complete.
    pub fn finish(&mut self, loader: &mut Loader) {
        let pack = &loader.pack;
        let breaches = |kind: ItemKind| kind.tool().is_some_and(|it| pack.tools[it].breaches());
        let bombs = pack.items.iter().find(|(_, item)| breaches(item.kind));
        for door in self.room.doors.iter_mut().flatten().filter(|it| it.kind == DoorKind::Cracked) {
            match bombs {
                Some((bombs, _)) => door.needs.and(Condition::all([(Fact::Has(bombs), true)])),
                None => {
                    let problem = self.room.source.problem("no item opens a cracked door");
                    loader.problems.push(problem.remedy("add one with gives = \"bombs\""));
                }
            }
        }
        self.room.complete(loader, self.spawns.iter().map(|(spawn, _)| spawn.clone()).collect());
    }
}

/// Reads a `Hint`, which may have `more` attributes than one for a whole dungeon.
pub fn read_hint(loader: &mut Loader, element: Element, more: &[&str]) -> Option<Hint> {
    element.allow(&[&["when", "nudge", "answer"], more].concat(), &[], &mut loader.problems);
    let when = condition(loader, element, "when");
    let until =
        element.get("until").and_then(|it| loader.problems.take(Until::read(&it, Value::cell)));
    let nudge = loader.attempt(|it| it.nudge(&element.require("nudge")?));
    let answer = loader.attempt(|it| it.answer(&element.require("answer")?));
    Some(Hint { when, until, area: None, nudge: nudge?, answer: answer?, source: element.source() })
}

/// The condition in an attribute, which always holds if that is left out or wrong.
fn condition(loader: &mut Loader, element: Element, attribute: &str) -> Condition {
    let read = |value: Value| loader.attempt(|loader| loader.condition(&value.text, &value.source));
    element.get(attribute).and_then(read).unwrap_or_default()
}

fn crowded(at: CellPos, what: &str, source: &Source) -> Problem {
    let cause = format!("cell {} already has {what}", cell_name(at));
    source.problem(cause).remedy("move one of the two")
}
