//! One story in progress.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::art::Terrain;
use crate::content::{CellPos, Difficulty, Dir, Pack, Room, Xy};
use crate::sim::{Anchor, Hero, Mark, PlaceId, Progress, RoomId, RoomMark, World};

/// A story as it is stored. Names that the pack no longer has are passed over when it is resumed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    pub difficulty: Difficulty,
    /// Frames played.
    pub frames: u32,
    pub defeats: u32,
    /// Whether the ending has been seen to its last screen.
    pub has_ended: bool,
    pub hearts: u8,
    pieces: u8,
    pub gold: u16,
    /// Where the party last came into a room.
    pub at: Spot,
    /// Where it last came into a place.
    checkpoint: Spot,
    items: BTreeSet<String>,
    flags: BTreeSet<String>,
    places: BTreeMap<String, PlaceRecord>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spot {
    pub place: String,
    room: String,
    pixel: [i32; 2],
    facing: Dir,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PlaceRecord {
    keys: u8,
    boss_key: bool,
    map: bool,
    rooms: BTreeMap<String, RoomRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RoomRecord {
    visited: bool,
    cleared: bool,
    unlocked: Vec<Dir>,
    fired: Vec<String>,
    struck: Vec<[i32; 2]>,
    taken: Vec<[i32; 2]>,
}

impl Save {
    /// The version of this format. Files state it, so that a newer one is never misread.
    pub const FORMAT: u32 = 1;

    /// The story of `world`, if it has one. During a delve, that is as it was at the way down.
    pub fn of(pack: &Pack, world: &World) -> Option<Self> {
        let checkpoint = world.checkpoint?;
        let entry = world.heroes().next().map(|hero| hero.entry).filter(|_| world.delve.is_none());
        let spot = |anchor: Anchor| Spot {
            place: anchor.room.place.name(pack).to_owned(),
            room: world.def(pack, anchor.room).name.clone(),
            pixel: [anchor.at.x, anchor.at.y],
            facing: anchor.facing,
        };
        let mut save = Self {
            difficulty: world.difficulty,
            frames: world.tick,
            defeats: world.defeats,
            has_ended: false,
            hearts: world.story.hearts,
            pieces: world.story.pieces,
            gold: world.story.gold,
            at: spot(world.restart.or(entry).unwrap_or(checkpoint)),
            checkpoint: spot(checkpoint),
            items: BTreeSet::new(),
            flags: BTreeSet::new(),
            places: BTreeMap::new(),
        };
        for (&place, &keys) in world.story.keys.iter().filter(|(_, keys)| **keys > 0) {
            save.place(pack, place).keys = keys;
        }
        for &mark in &world.story.marks {
            match mark {
                Mark::Flag(flag) => drop(save.flags.insert(pack.flags.name(flag).to_owned())),
                Mark::Owns(item) => drop(save.items.insert(pack.items.name(item).to_owned())),
                Mark::BossKey(place) => save.place(pack, place).boss_key = true,
                Mark::Map(place) => save.place(pack, place).map = true,
                Mark::Room(room, mark) => {
                    let def = world.def(pack, room);
                    save.place(pack, room.place)
                        .rooms
                        .entry(def.name.clone())
                        .or_default()
                        .note(def, mark);
                }
            }
        }
        Some(save)
    }

    fn place(&mut self, pack: &Pack, place: PlaceId) -> &mut PlaceRecord {
        self.places.entry(place.name(pack).to_owned()).or_default()
    }

    /// The saved world, with no heroes yet; `None` if the pack has no story.
    pub fn resume(&self, pack: &Pack, seed: u64) -> Option<World> {
        let mut world = World::new(pack, PlaceId::Level(pack.rules.start?), seed, self.difficulty);
        let mut progress = Progress::new(pack);
        progress.hearts = self.hearts.clamp(1, Progress::HEART_LIMIT);
        progress.pieces = self.pieces % Progress::PIECES;
        progress.gold = self.gold.min(Progress::GOLD_LIMIT);
        let marks = &mut progress.marks;
        marks.extend(self.flags.iter().filter_map(|name| pack.flags.id(name)).map(Mark::Flag));
        marks.extend(self.items.iter().filter_map(|name| pack.items.id(name)).map(Mark::Owns));
        for (name, record) in &self.places {
            let Some(level) = pack.levels.id(name) else { continue };
            let place = PlaceId::Level(level);
            progress.keys.extend((record.keys > 0).then_some((place, record.keys)));
            marks.extend(record.boss_key.then_some(Mark::BossKey(place)));
            marks.extend(record.map.then_some(Mark::Map(place)));
            for (index, def) in (0..).zip(&pack.levels[level].rooms) {
                let of_room = record.rooms.get(&def.name).into_iter().flat_map(|it| it.marks(def));
                marks.extend(of_room.map(|mark| Mark::Room(RoomId { place, index }, mark)));
            }
        }
        (world.tick, world.defeats, world.story) = (self.frames, self.defeats, Arc::new(progress));
        world.checkpoint = self.checkpoint.find(pack, &world).or(world.checkpoint);
        world.restart = self.at.find(pack, &world);
        Some(world)
    }
}

impl Spot {
    /// This spot, or the entrance of its place if there is no longer any ground there.
    fn find(&self, pack: &Pack, world: &World) -> Option<Anchor> {
        let level = pack.levels.id(&self.place)?;
        let (place, at) = (PlaceId::Level(level), Xy::new(self.pixel[0], self.pixel[1]));
        let found = (0..).zip(&pack.levels[level].rooms).find(|(_, room)| {
            let size = room.grid.pixels();
            let is_floor =
                |cell| room.grid.get(cell).is_some_and(|it| it.terrain == Terrain::Floor);
            room.name == self.room
                && (0..size.x).contains(&at.x)
                && (0..size.y).contains(&at.y)
                && is_floor((at + Hero::FOOTHOLD).cell())
        });
        let anchor = |(index, _)| Anchor { room: RoomId { place, index }, at, facing: self.facing };
        Some(found.map_or_else(|| world.entrance(pack, place, 0), anchor))
    }
}

impl RoomRecord {
    fn note(&mut self, def: &Room, mark: RoomMark) {
        match mark {
            RoomMark::Visited => self.visited = true,
            RoomMark::Cleared => self.cleared = true,
            RoomMark::Unlocked(side) => self.unlocked.push(side),
            RoomMark::Fired(trigger) => {
                self.fired.push(def.triggers[trigger as usize].name.clone())
            }
            RoomMark::Struck(cell) => self.struck.push([cell.x, cell.y]),
            RoomMark::Taken(cell) => self.taken.push([cell.x, cell.y]),
        }
    }

    fn marks(&self, def: &Room) -> Vec<RoomMark> {
        let cell =
            |&[x, y]: &[i32; 2]| Some(CellPos::new(x, y)).filter(|&it| def.grid.get(it).is_some());
        let fired = (0..).zip(&def.triggers).filter(|(_, it)| self.fired.contains(&it.name));
        let mut marks: Vec<_> = fired.map(|(index, _)| RoomMark::Fired(index)).collect();
        marks.extend(self.visited.then_some(RoomMark::Visited));
        marks.extend(self.cleared.then_some(RoomMark::Cleared));
        marks.extend(self.unlocked.iter().copied().map(RoomMark::Unlocked));
        marks.extend(self.struck.iter().filter_map(cell).map(RoomMark::Struck));
        marks.extend(self.taken.iter().filter_map(cell).map(RoomMark::Taken));
        marks
    }
}
