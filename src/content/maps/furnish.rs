//! What each class of marker adds to a map.

use std::collections::{BTreeMap, BTreeSet};

use super::layers::Bounds;
use super::markers::{COMMENT, Marker};
use super::review;
use crate::content::art::Terrain;
use crate::content::xml::Value;
use crate::content::{
    Act, CELL, CellPos, Condition, Dialogue, Effect, Entrance, Id, Loader, Named, Portal, Problem,
    Prop, Rect, Room, Source, Spawn, Table, Trigger, Verb, Waypoint, When, Xy,
};

const PROP_PROPERTIES: &[&str] = &["text", "dialogue", "item", "hides", "needs"];

type Add<'a, 'b> = fn(&mut Furnisher<'a, 'b>, &Marker, Rect) -> Result<(), Problem>;

/// A room whose markers are being added.
pub struct Furnisher<'a, 'b> {
    loader: &'a mut Loader<'b>,
    room: &'a mut Room,
    bounds: Bounds,
    entrances: Vec<(Entrance, Source)>,
    spawns: Vec<Spawn>,
    waypoints: BTreeMap<u8, Waypoint>,
    /// The kinds and names that must not be given twice.
    taken: BTreeSet<(&'static str, String)>,
}

impl<'a, 'b> Furnisher<'a, 'b> {
    /// Each class, its properties, and what adds it. An object's name is a class too.
    const CLASSES: [(&'static str, &'static [&'static str], Add<'a, 'b>); 8] = [
        ("actor", &["species", "when"], Self::actor),
        ("entrance", &["facing"], Self::entrance),
        ("portal", &["to", "needs"], Self::portal),
        ("door", &["to", "needs", "text", "dialogue"], Self::door),
        ("item", &["item", "needs"], Self::prop),
        ("prop", PROP_PROPERTIES, Self::prop),
        ("trigger", &["when", "needs", "do", "lasting"], Self::trigger),
        ("waypoint", &["step", "do"], Self::waypoint),
    ];

    /// Adds `markers` to `room`, and gives its entrances.
    pub fn run(
        loader: &'a mut Loader<'b>,
        room: &'a mut Room,
        bounds: Bounds,
        markers: &[Marker],
    ) -> Vec<Entrance> {
        let (entrances, spawns, waypoints, taken) = Default::default();
        let mut this = Self { loader, room, bounds, entrances, spawns, waypoints, taken };
        for marker in markers.iter().filter(|marker| marker.class != COMMENT) {
            let added = this.add(marker);
            this.loader.problems.take(added);
        }
        this.finish()
    }

    fn add(&mut self, marker: &Marker) -> Result<(), Problem> {
        let (source, class) = (&marker.source, marker.class.as_str());
        let objects = &self.loader.pack.objects;
        let (known, add) = match Self::CLASSES.into_iter().find(|&(name, ..)| name == class) {
            Some((_, known, add)) => (known, add),
            None if objects.id(class).is_some() => (PROP_PROPERTIES, Self::prop as Add),
            None if class.is_empty() => {
                let remedy = "give it one such as `actor` or `portal`, or `comment` to ignore it";
                return Err(source.problem("this object has no class").remedy(remedy));
            }
            None => {
                let classes = Self::CLASSES.into_iter().map(|(name, ..)| name).chain([COMMENT]);
                return Err(source.unknown("class", class, classes.chain(objects.names())));
            }
        };
        let strays = marker.properties.strays(class, known);
        strays.into_iter().for_each(|problem| self.loader.problems.push(problem));
        if marker.is_irregular {
            let problem = source.problem(format!("this {class} is rotated, or a polygon"));
            return Err(problem.remedy("use a point, an upright rectangle or a tile"));
        }
        self.bounds.inside(marker.area().centre().cell(), source)?;
        let corner = self.bounds.corner;
        add(self, marker, marker.area().moved(Xy::new(corner.x, corner.y) * -CELL))
    }

    fn actor(&mut self, marker: &Marker, area: Rect) -> Result<(), Problem> {
        let when = self.condition(marker, "when");
        let species = marker.named("species")?.find(&self.loader.pack.species)?;
        self.spawns.push(Spawn { species, at: area.centre(), when });
        Ok(())
    }

    fn entrance(&mut self, marker: &Marker, area: Rect) -> Result<(), Problem> {
        self.claim("entrances", &marker.name, marker)?;
        let facing = marker.properties.get("facing").map(Value::direction);
        let facing = facing.and_then(|facing| self.loader.problems.take(facing));
        let (name, at, facing) = (marker.name.clone(), area.centre(), facing.unwrap_or_default());
        self.entrances.push((Entrance { name, room: 0, at, facing }, marker.source.clone()));
        Ok(())
    }

    fn portal(&mut self, marker: &Marker, area: Rect) -> Result<(), Problem> {
        let is_point = area.right <= area.left || area.bottom <= area.top;
        let area = if is_point { area.centre().cell().rect() } else { self.bounds.clip(area) };
        let needs = self.condition(marker, "needs");
        let to = marker.required("to")?;
        let to = self.loader.destination(&to.text, &to.source)?;
        self.room.portals.push(Portal {
            area,
            to,
            needs,
            is_fall: false,
            source: marker.source.clone(),
        });
        Ok(())
    }

    /// A portal of one cell, which stays shut and can be read until its condition holds.
    fn door(&mut self, marker: &Marker, area: Rect) -> Result<(), Problem> {
        let (at, source) = (area.centre().cell(), &marker.source);
        let added = self.portal(marker, at.rect());
        self.loader.problems.take(added);
        let (needs, dialogue) = (self.condition(marker, "needs"), self.dialogue(marker)?);
        let objects = &self.loader.pack.objects;
        let Some(cell) = self.room.grid.get_mut(at) else { return Ok(()) };
        cell.terrain = Terrain::Floor;
        let painted = cell.object.filter(|&id| objects[id].verb == Some(Verb::Read));
        if needs.0.is_empty() {
            if painted.is_some() {
                cell.object = Some(objects.find("door-open", source)?);
            }
            return Ok(());
        }
        cell.object = Some(painted.map_or_else(|| objects.find("door-shut", source), Ok)?);
        self.room.triggers.push(Trigger {
            name: format!("door #{}", marker.id),
            when: When::Entered,
            needs,
            lasting: false,
            effects: vec![Effect::Put(at, Some(objects.find("door-open", source)?))],
            source: source.clone(),
        });
        let dialogue = dialogue.map_or_else(|| self.loader.notice("It is locked.", source), Ok)?;
        let prop = Prop { dialogue: Some(dialogue), source: source.clone(), ..Prop::default() };
        self.put_prop(at, prop)
    }

    fn prop(&mut self, marker: &Marker, area: Rect) -> Result<(), Problem> {
        let (at, source) = (area.centre().cell(), marker.source.clone());
        let (needs, dialogue) = (self.condition(marker, "needs"), self.dialogue(marker));
        let item = match marker.class.as_str() {
            "item" => Some(marker.named("item")?),
            _ => marker.properties.get("item").cloned(),
        };
        let Loader { pack, problems, .. } = &mut *self.loader;
        let item = problems.take(find(&pack.items, item.as_ref())).flatten();
        let hides = problems.take(find(&pack.objects, marker.properties.get("hides"))).flatten();
        let dialogue = problems.take(dialogue).flatten();
        if let Some(cell) = self.room.grid.get_mut(at) {
            cell.object = pack.objects.id(&marker.class).or(cell.object);
        }
        self.put_prop(at, Prop { item, dialogue, hides, needs, source })
    }

    fn trigger(&mut self, marker: &Marker, _: Rect) -> Result<(), Problem> {
        let (needs, bounds) = (self.condition(marker, "needs"), self.bounds);
        let when = marker.properties.get("when").map_or(Ok(When::Entered), |when| {
            self.loader.when(&when.text, &when.source, |at| bounds.parse(at, &when.source))
        });
        let when = self.loader.problems.take(when).unwrap_or(When::Entered);
        let Value { text, source } = marker.required("do")?;
        let effects = self.loader.effects(text, source, |at| bounds.parse(at, source))?;
        if effects.iter().any(|effect| matches!(effect, Effect::Open(_))) {
            let problem = source.problem("`open` is for the doors of dungeon rooms");
            return Err(problem.remedy("`set` a flag that the door `needs`"));
        }
        let lasting = marker.properties.get("lasting").map_or(Ok(false), Value::is_true)?;
        let name = match marker.name.as_str() {
            "" => format!("trigger #{}", marker.id),
            name => name.to_owned(),
        };
        self.claim("triggers", &name, marker)?;
        let source = marker.source.clone();
        self.room.triggers.push(Trigger { name, when, needs, lasting, effects, source });
        Ok(())
    }

    fn waypoint(&mut self, marker: &Marker, area: Rect) -> Result<(), Problem> {
        let step = marker.named("step")?.number()?;
        self.claim("waypoints", &step.to_string(), marker)?;
        let act = match marker.properties.get("do").map(Value::split) {
            Some((act, facing)) => Some((act.choose("act", &Act::NAMES)?, facing.direction()?)),
            None => None,
        };
        self.waypoints.insert(step, Waypoint { at: area.centre().cell(), act });
        Ok(())
    }

    fn finish(self) -> Vec<Entrance> {
        let Self { loader, room, entrances, spawns, waypoints, .. } = self;
        room.solution = waypoints.into_values().collect();
        room.complete(loader, spawns);
        review::check_texts(room, &mut loader.problems);
        review::check_buried(room, loader);
        review::entrances(loader, room, entrances)
    }

    fn claim(&mut self, kinds: &'static str, name: &str, marker: &Marker) -> Result<(), Problem> {
        if self.taken.insert((kinds, name.to_owned())) {
            return Ok(());
        }
        let problem = marker.source.problem(format!("two {kinds} are called `{name}`"));
        Err(problem.remedy("rename one of them"))
    }

    fn put_prop(&mut self, at: CellPos, prop: Prop) -> Result<(), Problem> {
        let source = prop.source.clone();
        self.room.props.insert(at, prop).map_or(Ok(()), |_| {
            let problem = source.problem("another object already describes this cell");
            Err(problem.remedy("move one of them, or give one the properties of both"))
        })
    }

    /// A mistake is noted, so that the marker's other properties are still checked.
    fn condition(&mut self, marker: &Marker, property: &str) -> Condition {
        let value = marker.properties.get(property);
        let read =
            |value: &Value| self.loader.attempt(|it| it.condition(&value.text, &value.source));
        value.and_then(read).unwrap_or_default()
    }

    fn dialogue(&mut self, marker: &Marker) -> Result<Option<Id<Dialogue>>, Problem> {
        match (marker.properties.get("text"), marker.properties.get("dialogue")) {
            (Some(_), Some(_)) => {
                let problem = marker.source.problem("this has both `text` and `dialogue`");
                Err(problem.remedy("remove one of them"))
            }
            (Some(text), None) => self.loader.notice(&text.text, &text.source).map(Some),
            (None, name) => find(&self.loader.pack.dialogues, name),
        }
    }
}

fn find<T: Named>(table: &Table<T>, name: Option<&Value>) -> Result<Option<Id<T>>, Problem> {
    name.map(|name| name.find(table)).transpose()
}
