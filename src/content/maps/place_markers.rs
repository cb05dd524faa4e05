//! What each class of marker adds to a map.

use std::collections::{BTreeMap, BTreeSet};

use super::layers::Bounds;
use super::markers::{HINT, Marker};
use super::{unsupported, validate};
use crate::content::art::Terrain;
use crate::content::xml::Value;
use crate::content::{
    Act, CELL, CellPos, Condition, Dialogue, Effect, Entrance, Hint, Id, Loader, Portal, Problem,
    Prop, Rect, Room, Source, Spawn, Trigger, Until, Verb, Waypoint, When, Xy,
};

/// A room whose markers are being added.
pub struct MarkerPlacer<'a, 'b> {
    loader: &'a mut Loader<'b>,
    room: &'a mut Room,
    bounds: Bounds,
    entrances: Vec<(Entrance, Source)>,
    spawns: Vec<Spawn>,
    waypoints: BTreeMap<u8, Waypoint>,
    /// The kinds and names that must not be given twice.
    taken: BTreeSet<(&'static str, String)>,
}

impl<'a, 'b> MarkerPlacer<'a, 'b> {
    fn new(loader: &'a mut Loader<'b>, room: &'a mut Room, bounds: Bounds) -> Self {
        Self {
            loader,
            room,
            bounds,
            entrances: Vec::new(),
            spawns: Vec::new(),
            waypoints: BTreeMap::new(),
            taken: BTreeSet::new(),
        }
    }

    /// Adds `markers` to `room`, and gives its entrances.
    pub fn run(
        loader: &'a mut Loader<'b>,
        room: &'a mut Room,
        bounds: Bounds,
        markers: &[Marker],
    ) -> Vec<Entrance> {
        let mut this = Self::new(loader, room, bounds);
        for marker in markers {
            if this.loader.attempt(|loader| marker.validate(loader)).is_none() {
                continue;
            }
            let placed = this.check_position(marker);
            if this.loader.problems.take(placed).is_some() {
                unsupported::lint_marker(marker, this.loader);
                this.add(marker);
            } else {
                // Its properties are still checked, in a room that is thrown away.
                MarkerPlacer::new(this.loader, &mut Room::default(), bounds).add(marker);
            }
        }
        this.finish()
    }

    fn check_position(&self, marker: &Marker) -> Result<(), Problem> {
        if marker.is_irregular() {
            let cause = format!("this {} is rotated, or a polygon", marker.class);
            let remedy = "use a point, an upright rectangle or a tile";
            return Err(marker.source.problem(cause).remedy(remedy));
        }
        self.bounds.inside(marker.area().centre().cell(), &marker.source).map(drop)
    }

    fn add(&mut self, marker: &Marker) {
        let corner = self.bounds.corner;
        let area = marker.area().moved(Xy::new(corner.x, corner.y) * -CELL);
        let added = match marker.class.as_str() {
            "actor" => self.actor(marker, area),
            "entrance" => self.entrance(marker, area),
            "portal" => self.portal(marker, area),
            "door" => self.door(marker, area),
            "trigger" => self.trigger(marker),
            "waypoint" => self.waypoint(marker, area),
            HINT if self.loader.pack.objects.id(HINT).is_none() => self.hint(marker, area),
            _ => self.prop(marker, area),
        };
        self.loader.problems.take(added);
    }

    fn actor(&mut self, marker: &Marker, area: Rect) -> Result<(), Problem> {
        let when = self.condition(marker, "when");
        let species =
            marker.named(self.loader, "species", |it, name| name.find(&it.pack.species))?;
        self.spawns.push(Spawn { species, at: area.centre(), when });
        Ok(())
    }

    fn entrance(&mut self, marker: &Marker, area: Rect) -> Result<(), Problem> {
        let facing = marker.properties.optional(self.loader, "facing", |_, it| it.direction());
        self.claim("entrances", &marker.name, marker)?;
        let name = marker.name.clone();
        let at = area.centre();
        let facing = facing.unwrap_or_default();
        self.entrances.push((Entrance { name, room: 0, at, facing }, marker.source.clone()));
        Ok(())
    }

    fn portal(&mut self, marker: &Marker, area: Rect) -> Result<(), Problem> {
        let is_point = area.right <= area.left || area.bottom <= area.top;
        let area = if is_point { area.centre().cell().rect() } else { self.bounds.clip(area) };
        let needs = self.condition(marker, "needs");
        let to =
            marker.required(self.loader, "to", |it, to| it.destination(&to.text, &to.source))?;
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
        let at = area.centre().cell();
        let source = &marker.source;
        let added = self.portal(marker, at.rect());
        self.loader.problems.take(added);
        let needs = self.condition(marker, "needs");
        let dialogue = self.dialogue(marker);
        let objects = &self.loader.pack.objects;
        let Some(cell) = self.room.grid.get_mut(at) else { return Ok(()) };
        cell.terrain = Terrain::Floor;
        let painted = cell.object.filter(|&id| objects[id].verb == Some(Verb::Read));
        if needs.is_empty() {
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
        let dialogue =
            dialogue.map_or_else(|| self.loader.inline_dialogue("It is locked.", source), Ok)?;
        let prop = Prop { dialogue: Some(dialogue), source: source.clone(), ..Prop::default() };
        self.put_prop(at, prop)
    }

    fn prop(&mut self, marker: &Marker, area: Rect) -> Result<(), Problem> {
        let at = area.centre().cell();
        let source = marker.source.clone();
        let needs = self.condition(marker, "needs");
        let dialogue = self.dialogue(marker);
        let loader = &mut *self.loader;
        let properties = &marker.properties;
        let item = |loader: &mut Loader, name: &Value| name.find(&loader.pack.items);
        let item = match marker.class.as_str() {
            "item" => loader.attempt(|loader| marker.named(loader, "item", item)),
            _ => properties.optional(loader, "item", item),
        };
        let hides = properties.optional(loader, "hides", |it, name| name.find(&it.pack.objects));
        if let Some(cell) = self.room.grid.get_mut(at) {
            cell.object = loader.pack.objects.id(&marker.class).or(cell.object);
        }
        self.put_prop(at, Prop { item, dialogue, hides, needs, source })
    }

    fn trigger(&mut self, marker: &Marker) -> Result<(), Problem> {
        let needs = self.condition(marker, "needs");
        let bounds = self.bounds;
        let loader = &mut *self.loader;
        let properties = &marker.properties;
        let when = properties.optional(loader, "when", |loader, Value { text, source }| {
            loader.when(text, source, |at| bounds.parse(at, source))
        });
        let when = when.unwrap_or(When::Entered);
        let lasting = properties.optional(loader, "lasting", |_, it| it.is_true()) == Some(true);
        let name = match marker.name.as_str() {
            "" => format!("trigger #{}", marker.id),
            name => name.to_owned(),
        };
        let effects = marker.required(loader, "do", |loader, Value { text, source }| {
            let owner = format!("{}: {name}", source.file);
            let effects = loader.effects(&owner, text, source, |at| bounds.parse(at, source))?;
            if effects.iter().any(|effect| matches!(effect, Effect::Open(_))) {
                let problem = source.problem("`open` is for the doors of dungeon rooms");
                return Err(problem.remedy("`set` a flag that the door `needs`"));
            }
            Ok(effects)
        });
        let effects = loader.problems.take(effects).unwrap_or_default();
        // Objects that were typed without IDs all have the same one, which matters only to saves.
        if lasting || !marker.name.is_empty() {
            self.claim("triggers", &name, marker)?;
        }
        let source = marker.source.clone();
        self.room.triggers.push(Trigger { name, when, needs, lasting, effects, source });
        Ok(())
    }

    fn waypoint(&mut self, marker: &Marker, area: Rect) -> Result<(), Problem> {
        let act = marker.properties.optional(self.loader, "do", |loader, value| {
            let (act, facing) = value.split();
            Ok((act.choose("act", &Act::names(&loader.pack))?, facing.direction()?))
        });
        let step = marker.named(self.loader, "step", |_, step| step.number())?;
        self.claim("waypoints", &step.to_string(), marker)?;
        self.waypoints.insert(step, Waypoint { at: area.centre().cell(), act });
        Ok(())
    }

    /// One that is a point is for the whole map.
    fn hint(&mut self, marker: &Marker, area: Rect) -> Result<(), Problem> {
        let when = self.condition(marker, "when");
        let bounds = self.bounds;
        let until = marker.properties.optional(self.loader, "until", |_, value| {
            Until::read(value, |at| bounds.parse(&at.text, &at.source))
        });
        let source = marker.source.clone();
        let nudge =
            self.loader.attempt(|it| marker.required(it, "nudge", |it, text| it.nudge(text)));
        let answer = marker.required(self.loader, "answer", |it, text| it.answer(text))?;
        if until == Some(Until::Cleared) {
            let problem = source.problem("only a dungeon's room is ever `cleared`");
            return Err(problem.remedy("wait for a lasting trigger, with `fired NAME`"));
        }
        let area = (area.right > area.left && area.bottom > area.top).then_some(area);
        self.room.hints.extend(nudge.map(|nudge| Hint {
            when,
            until,
            area,
            nudge,
            answer,
            source,
        }));
        Ok(())
    }

    fn finish(self) -> Vec<Entrance> {
        let Self { loader, room, entrances, spawns, waypoints, .. } = self;
        room.solution = waypoints.into_values().collect();
        room.hints.sort_by_key(|hint| hint.area.is_none());
        room.complete(loader, spawns);
        validate::check_texts(room, &mut loader.problems);
        validate::check_buried(room, loader);
        validate::entrances(loader, room, entrances)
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
        let read = |loader: &mut Loader, it: &Value| loader.condition(&it.text, &it.source);
        marker.properties.optional(self.loader, property, read).unwrap_or_default()
    }

    fn dialogue(&mut self, marker: &Marker) -> Option<Id<Dialogue>> {
        let loader = &mut *self.loader;
        let properties = &marker.properties;
        let text = properties
            .optional(loader, "text", |it, text| it.inline_dialogue(&text.text, &text.source));
        let named =
            properties.optional(loader, "dialogue", |it, name| name.find(&it.pack.dialogues));
        if let (Some(text), Some(_)) = (properties.get("text"), properties.get("dialogue")) {
            let problem = marker.source.problem("this has both `text` and `dialogue`");
            text.attempt(loader, |_, _| Err::<(), _>(problem.remedy("remove one of them")));
        }
        named.or(text)
    }
}
