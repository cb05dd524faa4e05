//! A copy of one of the story's boss rooms, added under a generated floor.

use serde::Deserialize;
use toml::Spanned;

use crate::content::dungeon::floor_plan::{check_drawn, doorstep};
use crate::content::{
    CellPos, Condition, Destination, Dir, Effect, Entrance, Fact, GridPos, Id, Item, Level, Loader,
    Name, Object, Portal, Problem, Role, Room, RoomIndex, Spawn, Spawns, TomlFile, Trigger, When,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LairEntry {
    pub depth: Spanned<u16>,
    room: Name,
    from: Dir,
    #[serde(default)]
    pub tools: Vec<Name>,
}

#[derive(Debug)]
pub struct Lair {
    /// The first floor that has it.
    pub depth: u16,
    /// Walled up, with stairs to the next floor once it is cleared.
    pub room: Room,
    /// What lies there for a party that lacks it.
    pub tools: Vec<Id<Item>>,
    /// Where the party arrives, and the way that it faces.
    arrival: (CellPos, Dir),
}

impl Lair {
    /// Puts this between the stairs of `level` and the next floor.
    pub fn add_below(&self, level: &mut Level) {
        let room = level.rooms.len() as RoomIndex;
        let (cell, facing) = self.arrival;
        let Some(above) = level.rooms.iter_mut().find(|it| !it.portals.is_empty()) else { return };
        above.portals[0].to = Destination::Within(level.entrances.len());
        let at = GridPos { floor: -1, ..above.at };
        level.entrances.push(Entrance { name: "lair".into(), room, at: cell.centre(), facing });
        level.rooms.push(Room { name: "lair".into(), at, ..self.room.clone() });
    }

    pub fn read(
        loader: &Loader,
        file: &TomlFile,
        entry: &LairEntry,
        stairs: Id<Object>,
    ) -> Result<Option<Self>, Problem> {
        let pack = &loader.pack;
        let source = file.at(&entry.room);
        let (place, name) =
            entry.room.get_ref().split_once('/').unwrap_or((entry.room.get_ref(), ""));
        let level = &pack.levels[pack.levels.find(place, &source)?];
        let is_own = |problem: &Problem| problem.file == *level.source.file;
        // A dungeon that failed to load has been reported.
        if level.rooms.is_empty() && loader.problems.iter().next().is_some()
            || loader.problems.iter().any(is_own)
            || level.rooms.iter().any(|it| it.grid.size() == [0; 2])
        {
            return Ok(None);
        }
        let names = level.rooms.iter().map(|room| room.name.as_str());
        let found = level.rooms.iter().find(|room| room.name == name && level.is_dungeon);
        let mut room = found.ok_or_else(|| source.unknown("dungeon room", name, names))?.clone();
        // An actor that failed to load has been reported.
        if room.spawns.iter().any(|it| pack.species[it.species].states.is_empty()) {
            return Ok(None);
        }
        if room.spawns.iter().all(|it| pack.species[it.species].role != Role::Boss) {
            return Err(source
                .problem(format!("`{name}` has no boss"))
                .remedy("name a room that has one"));
        }
        if room.door(entry.from).is_none() {
            let problem = source.problem(format!("`{name}` has no {} door", entry.from.name()));
            return Err(problem.remedy("give as `from` the side that heroes come in by"));
        }
        check_drawn(stairs, room.tileset, pack, &source)?;
        isolate(&mut room);

        let [arrival, way_down] = doorstep(entry.from);
        let tools: Vec<Id<Item>> = entry
            .tools
            .iter()
            .map(|name| file.find(&pack.items, name))
            .collect::<Result<_, _>>()?;
        let is_free = |&at: &CellPos| {
            room.grid.get(at).is_some_and(|it| it.object.is_none())
                && room.grid.is_walkable(at, &pack.objects)
                && !room.props.contains_key(&at)
                && ![arrival, way_down].contains(&at)
        };
        let mut free: Vec<_> = room.grid.iter().map(|(at, _)| at).filter(is_free).collect();
        free.sort_by_key(|at| (at.centre() - arrival.centre()).length());
        let trigger = |name: &str, when, needs, effects| {
            let name = name.to_owned();
            let needs = Condition::all(needs);
            let source = source.clone();
            Trigger { name, when, needs, lasting: false, effects, source }
        };
        // The party may have missed the chest with the tool.
        for (tool, at) in tools.iter().copied().zip(free) {
            let lacks = vec![(Fact::Has(tool), false)];
            let drop = vec![Effect::Drop(at, tool)];
            room.triggers.push(trigger(pack.items.name(tool), When::Entered, lacks, drop));
        }
        let opens = vec![Effect::Put(way_down, Some(stairs))];
        room.triggers.push(trigger("stairs", When::Cleared, Vec::new(), opens));
        let to = Destination::Undercroft;
        let needs = Condition::default();
        room.portals.push(Portal { area: way_down.rect(), to, needs, is_fall: false, source });
        let depth = *entry.depth.get_ref();
        let arrival = (arrival, entry.from.opposite());
        Ok(Some(Self { depth, room, tools, arrival }))
    }
}

/// Takes out of `room` its ways out, and whatever belongs to the story.
fn isolate(room: &mut Room) {
    room.doors = Default::default();
    room.portals.clear();
    room.hints.clear();
    let always = |spawn: &Spawn| Spawn { when: Condition::default(), ..spawn.clone() };
    room.spawns = Spawns::new(room.spawns.iter().map(always).collect());
    for trigger in &mut room.triggers {
        trigger
            .effects
            .retain(|it| !matches!(it, Effect::Open(_) | Effect::Say(_) | Effect::Scene(_)));
    }
    room.triggers.retain(|trigger| !trigger.effects.is_empty());
}
