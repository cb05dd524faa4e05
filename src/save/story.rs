//! One story in progress.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::kits::KitRecord;
use super::movables::MovableRecord;
use super::rebuilt;
use super::rooms::RoomRecord;
use crate::content::art::Terrain;
use crate::content::{Dialogue, Difficulty, Dir, Id, Pack, Xy};
use crate::sim::{Conversation, EntryPoint, Hero, Mark, PlaceId, Progress, RoomId, World};

/// A story as it is stored. Names that the pack lacks do nothing in play, and are kept.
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
    pub at: SavedPosition,
    /// Where it last came into a place.
    pub(super) checkpoint: SavedPosition,
    items: BTreeSet<String>,
    flags: BTreeSet<String>,
    /// The values that differ from their variables' starts.
    #[serde(default)]
    variables: BTreeMap<String, String>,
    pub(super) places: BTreeMap<String, PlaceRecord>,
    /// How many of each place's rebuilds it has been through, where that is not 0.
    #[serde(default)]
    pub(super) rebuilt: BTreeMap<String, usize>,
    #[serde(default)]
    pub(super) conversations: Vec<ConversationRecord>,
    #[serde(default)]
    kits: Vec<KitRecord>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPosition {
    pub place: String,
    pub(super) room: String,
    pub(super) pixel: [i32; 2],
    pub(super) facing: Dir,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct PlaceRecord {
    pub keys: u8,
    pub boss_key: bool,
    pub map: bool,
    pub rooms: BTreeMap<String, RoomRecord>,
    pub movables: Vec<MovableRecord>,
}

/// A conversation that was left unfinished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ConversationRecord {
    pub dialogue: String,
    pub place: String,
    pub room: String,
    pub trigger: Option<String>,
    speaker: Option<String>,
    /// For a scene, the steps that it returns to.
    #[serde(default)]
    pub scene: Option<Vec<String>>,
}

impl Save {
    /// The version of this format. Files state it, so that a newer one is never misread.
    pub const FORMAT: u32 = 2;

    /// The story of `world`, if it has one. During a delve, that is as it was at the way down.
    pub fn of(pack: &Pack, world: &World) -> Option<Self> {
        let leader = world.heroes().next().filter(|_| world.delve.is_none());
        let at = world.restart.or(leader.map(|hero| hero.entry)).or(world.checkpoint)?;
        // A partner may since have come into another place.
        let entrance = leader.map(|hero| hero.entrance).filter(|it| it.room.place == at.room.place);
        let checkpoint = entrance.or(world.checkpoint)?;
        let spot = |anchor: EntryPoint| SavedPosition {
            place: anchor.room.place.name(pack).to_owned(),
            room: world.def(pack, anchor.room).name.clone(),
            pixel: [anchor.at.x, anchor.at.y],
            facing: anchor.facing,
        };
        let mut save = Self {
            difficulty: world.difficulty,
            frames: world.tick,
            defeats: world.defeats.saturating_add(world.has_fallen().into()),
            has_ended: false,
            hearts: world.story.hearts,
            pieces: world.story.pieces,
            gold: world.story.gold,
            at: spot(at),
            checkpoint: spot(checkpoint),
            items: BTreeSet::new(),
            flags: BTreeSet::new(),
            variables: BTreeMap::new(),
            places: BTreeMap::new(),
            rebuilt: rebuilt::counts(pack),
            kits: KitRecord::all_of(pack, &world.story),
            conversations: world
                .pending_conversations(pack)
                .filter_map(|it| ConversationRecord::of(pack, world, it))
                .collect(),
        };
        for (&place, &keys) in world.story.keys.iter().filter(|(_, keys)| **keys > 0) {
            save.place(pack, place).keys = keys;
        }
        for (id, value) in world.story.variables() {
            let variable = &pack.variables[id];
            if value != variable.start {
                save.variables.insert(pack.variables.name(id).to_owned(), variable.describe(value));
            }
        }
        for (home, movable) in pack.machines.movables.iter().zip(&world.machines.movables) {
            if let Some(record) =
                MovableRecord::of(pack, home, &movable.rewound(pack, home, at.room))
            {
                save.place(pack, PlaceId::Level(home.level)).movables.push(record);
            }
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
                        .note(pack, def, mark);
                }
            }
        }
        Some(save)
    }

    /// Copies from the `earlier` save of the same story what a world does not hold: whether the
    /// ending has been seen, and every name that `pack` lacks and no rebuild has dropped.
    pub(crate) fn carry_over(&mut self, pack: &Pack, earlier: &Self) {
        let earlier = earlier.with_places_rebuilt(pack);
        for (place, &done) in &earlier.rebuilt {
            let count = self.rebuilt.entry(place.clone()).or_default();
            *count = done.max(*count);
        }
        self.has_ended |= earlier.has_ended;
        self.items.extend(earlier.items.iter().filter(|it| pack.items.id(it).is_none()).cloned());
        self.flags.extend(earlier.flags.iter().filter(|it| pack.flags.id(it).is_none()).cloned());
        let unknown = earlier.variables.iter().filter(|it| pack.variables.id(it.0).is_none());
        self.variables.extend(unknown.map(|(name, value)| (name.clone(), value.clone())));
        self.conversations
            .extend(earlier.conversations.iter().filter(|it| it.find(pack).is_none()).cloned());
        KitRecord::carry_over(&mut self.kits, pack, &earlier.kits);
        for (name, record) in &earlier.places {
            let Some(level) = pack.levels.id(name) else {
                self.places.insert(name.clone(), record.clone());
                continue;
            };
            for movable in &record.movables {
                let mut homes = pack.machines.movables.iter().filter(|home| home.level == level);
                if homes.all(|home| movable.resume(pack, home).is_none()) {
                    self.place(pack, PlaceId::Level(level)).movables.push(movable.clone());
                }
            }
            for (room, record) in &record.rooms {
                let def = pack.levels[level].rooms.iter().find(|it| it.name == *room);
                let unknown =
                    def.map_or_else(|| record.clone(), |def| record.unknown_to(pack, def));
                if unknown != RoomRecord::default() {
                    let rooms = &mut self.place(pack, PlaceId::Level(level)).rooms;
                    rooms.entry(room.clone()).or_default().merge(unknown);
                }
            }
        }
    }

    fn place(&mut self, pack: &Pack, place: PlaceId) -> &mut PlaceRecord {
        self.places.entry(place.name(pack).to_owned()).or_default()
    }

    /// The saved world, brought through any rebuilds and with no heroes yet; `None` if the pack has
    /// no story.
    pub fn resume(&self, pack: &Pack, seed: u64) -> Option<World> {
        let mut world = World::new(pack, PlaceId::Level(pack.rules.start?), seed, self.difficulty);
        let Self { places, at, checkpoint, conversations, .. } = &*self.with_places_rebuilt(pack);
        let mut progress = Progress::new(pack);
        progress.hearts = self.hearts.clamp(1, Progress::HEART_LIMIT);
        progress.pieces = self.pieces % Progress::PIECES;
        progress.gold = self.gold.min(Progress::GOLD_LIMIT);
        for (name, value) in &self.variables {
            progress.restore_variable(pack, name, value);
        }
        let marks = &mut progress.marks;
        marks.extend(self.flags.iter().filter_map(|name| pack.flags.id(name)).map(Mark::Flag));
        marks.extend(self.items.iter().filter_map(|name| pack.items.id(name)).map(Mark::Owns));
        for (name, record) in places {
            let Some(level) = pack.levels.id(name) else { continue };
            let place = PlaceId::Level(level);
            progress.keys.extend((record.keys > 0).then_some((place, record.keys)));
            marks.extend(record.boss_key.then_some(Mark::BossKey(place)));
            marks.extend(record.map.then_some(Mark::Map(place)));
            for (index, def) in (0..).zip(&pack.levels[level].rooms) {
                let of_room =
                    record.rooms.get(&def.name).into_iter().flat_map(|it| it.marks(pack, def));
                marks.extend(of_room.map(|mark| Mark::Room(RoomId { place, index }, mark)));
            }
        }
        self.apply_rebuild_changes(pack, &mut progress);
        KitRecord::restore_all(&self.kits, pack, &mut progress);
        world.tick = self.frames;
        world.defeats = self.defeats;
        world.story = Arc::new(progress);
        for (home, movable) in pack.machines.movables.iter().zip(&mut world.machines.movables) {
            let place = places.get(pack.levels.name(home.level));
            let mut records = place.into_iter().flat_map(|place| &place.movables);
            *movable = records.find_map(|record| record.resume(pack, home)).unwrap_or(*movable);
        }
        world.update_held_flags(pack);
        world.checkpoint = checkpoint.find(pack, &world).or(world.checkpoint);
        world.restart = at.find(pack, &world);
        conversations.iter().for_each(|record| record.resume(pack, &mut world));
        Some(world)
    }
}

impl SavedPosition {
    /// This spot, or the entrance of its place if there is no longer any ground there.
    fn find(&self, pack: &Pack, world: &World) -> Option<EntryPoint> {
        let level = pack.levels.id(&self.place)?;
        let place = PlaceId::Level(level);
        let at = Xy::new(self.pixel[0], self.pixel[1]);
        let found = (0..).zip(&pack.levels[level].rooms).find(|(_, room)| {
            let size = room.grid.pixels();
            let is_floor =
                |cell| room.grid.get(cell).is_some_and(|it| it.terrain == Terrain::Floor);
            room.name == self.room
                && (0..size.x).contains(&at.x)
                && (0..size.y).contains(&at.y)
                && is_floor((at + Hero::FOOT_OFFSET).cell())
        });
        let anchor =
            |(index, _)| EntryPoint { room: RoomId { place, index }, at, facing: self.facing };
        Some(found.map_or_else(|| world.entrance(pack, place, 0), anchor))
    }
}

impl ConversationRecord {
    /// What is left of `conversation`, unless that is only cues.
    fn of(pack: &Pack, world: &World, conversation: Conversation) -> Option<Self> {
        let def = world.def(pack, conversation.room);
        let left =
            conversation.dialogues().filter_map(|it| Dialogue::past_cues(it, &pack.dialogues));
        let mut names = left.map(|dialogue| pack.dialogues.name(dialogue).to_owned());
        let is_scene =
            conversation.stage.is_some() || pack.dialogues[conversation.dialogue].is_scene();
        Some(Self {
            dialogue: names.next()?,
            scene: is_scene.then(|| names.collect()),
            place: conversation.room.place.name(pack).to_owned(),
            room: def.name.clone(),
            trigger: conversation.trigger.map(|index| def.triggers[index as usize].name.clone()),
            speaker: conversation.speaker.map(|species| pack.species.name(species).to_owned()),
        })
    }

    /// Its dialogue and room, if `pack` has them.
    fn find(&self, pack: &Pack) -> Option<(Id<Dialogue>, RoomId)> {
        let level = pack.levels.id(&self.place)?;
        let (index, _) =
            (0..).zip(&pack.levels[level].rooms).find(|(_, it)| it.name == self.room)?;
        Some((pack.dialogues.id(&self.dialogue)?, RoomId { place: PlaceId::Level(level), index }))
    }

    fn resume(&self, pack: &Pack, world: &mut World) {
        let Some((dialogue, room)) = self.find(pack) else { return };
        let mut triggers = (0..).zip(&world.def(pack, room).triggers);
        let trigger = triggers.find(|(_, it)| Some(&it.name) == self.trigger.as_ref());
        let trigger = trigger.map(|(index, _)| index);
        let speaker = self.speaker.as_ref().and_then(|name| pack.species.id(name));
        let returns = self.scene.iter().flatten().filter_map(|name| pack.dialogues.id(name));
        let dialogues: Vec<_> = std::iter::once(dialogue).chain(returns).collect();
        world.resume_conversation(room, &dialogues, trigger, speaker, self.scene.is_some());
    }
}
