//! Whether a world that came from a host or a save state can be stepped, drawn and saved.

use super::{Conversation, EntryPoint, World};
use crate::content::{Pack, Room};
use crate::sim::room::{COUNT_LIMIT, is_in_range, is_in_room, is_near_room};
use crate::sim::{Event, EventKind, Hero, Mark, PlaceId, Progress, RoomId, RoomMark, RoomState};

impl World {
    /// Whether every index, count and point in it is one that the rules can use under `pack`.
    /// A world that has just been deserialised needs [`Self::rebuild_caches`] first.
    pub fn is_valid(&self, pack: &Pack) -> bool {
        let is_in_story = |room: RoomId| room.place != PlaceId::Undercroft;
        let is_story_mark = |mark: &Mark| !matches!(*mark, Mark::Room(it, _) if !is_in_story(it));
        let is_valid_checkpoint = match self.checkpoint {
            Some(checkpoint) => {
                is_in_story(checkpoint.room) && self.has_entry_point(pack, checkpoint)
            }
            None => self.delve.is_some(),
        };
        let is_valid_delve = self.delve.as_ref().is_none_or(|delve| {
            !delve.floor.rooms.is_empty() && self.is_valid_progress(pack, &delve.progress)
        });
        let heroes_in_rooms: usize = self.rooms.iter().map(|room| room.heroes.len()).sum();
        is_valid_checkpoint
            && is_valid_delve
            && self.machines.is_valid(pack)
            && self.restart.is_none_or(|restart| self.has_entry_point(pack, restart))
            && self.story.marks.iter().all(is_story_mark)
            && self.is_valid_progress(pack, &self.story)
            // No two heroes have the same number.
            && heroes_in_rooms == self.heroes().count()
            && self.rooms.is_sorted_by(|one, next| one.id < next.id)
            && self.rooms.iter().all(|room| self.is_valid_room(pack, room))
            && self.absent_heroes.iter().flatten().all(|hero| hero.kills < COUNT_LIMIT)
            && self.conversations.iter().all(|it| self.is_valid_conversation(pack, it))
    }

    fn is_valid_room(&self, pack: &Pack, room: &RoomState) -> bool {
        let has_entrance = |hero: &Hero| {
            hero.entrance.room.place == room.id.place && self.has_entry_point(pack, hero.entrance)
        };
        !room.heroes.is_empty()
            && self.delve.is_some() == (room.id.place == PlaceId::Undercroft)
            && self.find_room(pack, room.id).is_some_and(|def| room.is_valid(pack, def))
            && room.heroes.iter().all(has_entrance)
    }

    fn is_valid_progress(&self, pack: &Pack, progress: &Progress) -> bool {
        let is_place = |place| match place {
            PlaceId::Level(level) => pack.levels.has(level),
            PlaceId::Undercroft => true,
        };
        let exists = |mark: &Mark| match *mark {
            Mark::Flag(flag) => pack.flags.has(flag),
            Mark::Owns(item) => pack.items.has(item),
            Mark::BossKey(place) | Mark::Map(place) => is_place(place),
            Mark::Room(room, mark) => {
                self.find_room(pack, room).is_some_and(|def| is_valid_mark(pack, def, mark))
            }
        };
        progress.hearts <= Progress::HEART_LIMIT
            && progress.pieces < Progress::PIECES
            && progress.facts < COUNT_LIMIT
            && progress.has_valid_variables(pack)
            && progress.keys.keys().copied().all(is_place)
            && progress.kits.iter().all(|kit| kit.is_valid(pack))
            && progress.marks.iter().all(exists)
    }

    fn is_valid_conversation(&self, pack: &Pack, conversation: &Conversation) -> bool {
        let has_trigger =
            |def: &Room| conversation.trigger.is_none_or(|it| (it as usize) < def.triggers.len());
        conversation.dialogues().all(|dialogue| pack.dialogues.has(dialogue))
            && conversation.stage.is_none_or(|stage| stage.is_valid(pack))
            && conversation.speaker.is_none_or(|species| pack.species.has(species))
            && self.find_room(pack, conversation.room).is_some_and(has_trigger)
    }

    /// Whether `point` is in a room that exists.
    fn has_entry_point(&self, pack: &Pack, point: EntryPoint) -> bool {
        self.find_room(pack, point.room).is_some_and(|def| is_near_room(def, point.at))
    }

    /// [`Self::def`], for an id that may name nothing.
    pub(crate) fn find_room<'a>(&'a self, pack: &'a Pack, room: RoomId) -> Option<&'a Room> {
        let exists = match room.place {
            PlaceId::Level(level) => pack.levels.has(level),
            PlaceId::Undercroft => self.delve.is_some(),
        };
        exists.then(|| self.level(pack, room.place))?.rooms.get(usize::from(room.index))
    }
}

fn is_valid_mark(pack: &Pack, def: &Room, mark: RoomMark) -> bool {
    match mark {
        RoomMark::Visited | RoomMark::Cleared | RoomMark::Unlocked(_) => true,
        RoomMark::Fired(trigger) => (trigger as usize) < def.triggers.len(),
        RoomMark::Struck(cell) | RoomMark::Taken(cell) | RoomMark::Rested(cell) => {
            is_in_room(def, cell)
        }
        RoomMark::Became(spawn, species) => {
            (spawn as usize) < def.spawns.len() && pack.species.has(species)
        }
    }
}

impl Event {
    /// Whether everything that it names is in `pack`.
    pub(crate) fn is_valid(&self, pack: &Pack) -> bool {
        is_in_range(self.at)
            && match self.kind {
                EventKind::Hit(species) | EventKind::Defeated(species) => pack.species.has(species),
                EventKind::Began(species, state) => {
                    pack.species.has(species)
                        && usize::from(state) < pack.species[species].states.len()
                }
                EventKind::Used(object) | EventKind::Withstood(object) => pack.objects.has(object),
                EventKind::ToolUsed(tool) => pack.tools.has(tool),
                EventKind::Got(item) => pack.items.has(item),
                _ => true,
            }
    }
}
