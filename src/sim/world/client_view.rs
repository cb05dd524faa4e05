//! The part of a world that one player is sent. It is a world itself, so [`World::step`] predicts it.

use super::{Conversation, EntryPoint, World};
use crate::content::{Pack, Room};
use crate::sim::room::{COUNT_LIMIT, Outbox, is_modest, is_near_room};
use crate::sim::{
    Event, EventKind, Hero, Mark, PLAYERS, PlaceId, Progress, RoomId, RoomMark, Slot,
};

impl World {
    /// This world with only the room of the hero in `slot`, and on a map only what is near them.
    pub fn client_view(&self, pack: &Pack, slot: Slot) -> Option<Self> {
        let mut room = self.hero(slot)?.0.clone();
        if !self.level(pack, room.id.place).is_dungeon {
            room.keep_near(slot);
        }
        let (absent_heroes, outbox) = ([None; PLAYERS], Outbox::default());
        // Any other would seem to have lost its readers, and be offered to this hero.
        let own = room.hero(slot).and_then(Hero::conversation);
        let is_near = |it: &&Conversation| {
            let is_here = it.room == room.id
                && (it.trigger.is_some() || self.readers(it.serial).next().is_none());
            is_here || Some(it.serial) == own
        };
        let conversations = self.conversations.iter().filter(is_near).copied().collect();
        Some(Self { rooms: vec![room], absent_heroes, outbox, conversations, ..self.clone() })
    }

    /// The excerpt that was encoded as `bytes`, unless it does not fit `pack` or lacks the hero in
    /// `slot`. The Undercroft's floor is generated here, or shared with an `earlier` excerpt.
    pub fn decode_client_view(
        pack: &Pack,
        bytes: &[u8],
        slot: Slot,
        earlier: Option<&Self>,
    ) -> Option<Self> {
        let mut world: Self = postcard::from_bytes(bytes).ok()?;
        let known =
            earlier.filter(|it| it.floor() == world.floor()).and_then(|it| it.delve.as_ref());
        match (&mut world.delve, known) {
            (Some(delve), _) if delve.depth == 0 => return None,
            (Some(delve), Some(known)) => delve.floor = known.floor.clone(),
            _ => world.generate_floor(pack),
        }
        let [room] = &world.rooms[..] else { return None };
        let is_sound = room.hero(slot).is_some()
            && world.delve.is_some() == (room.id.place == PlaceId::Undercroft)
            && [&world.story, world.progress()].iter().all(|it| world.allows(pack, it))
            && world.find_room(pack, room.id).is_some_and(|def| room.fits(pack, def))
            && room.heroes.iter().all(|hero| world.is_entrance(pack, hero.entrance, room.id.place))
            && world.conversations.iter().all(|it| world.has_conversation(pack, it));
        is_sound.then_some(world)
    }

    /// The seed and depth of the Undercroft floor that the party is on.
    pub fn floor(&self) -> Option<(u64, u16)> {
        self.delve.as_ref().map(|delve| (delve.seed, delve.depth))
    }

    /// Replaces what happened in the last tick, for a client that chooses which events to show.
    pub fn set_events(&mut self, events: impl IntoIterator<Item = Event>) {
        self.outbox.events.clear();
        self.outbox.events.extend(events);
    }

    /// Whether `progress` is within the game's limits, and what a room would look up in it exists.
    fn allows(&self, pack: &Pack, progress: &Progress) -> bool {
        let exists = |mark: &Mark| match *mark {
            Mark::Owns(item) => pack.items.has(item),
            Mark::Room(room, RoomMark::Fired(trigger)) => {
                self.find_room(pack, room).is_none_or(|def| (trigger as usize) < def.triggers.len())
            }
            Mark::Room(_, RoomMark::Became(_, species)) => pack.species.has(species),
            _ => true,
        };
        progress.hearts <= Progress::HEART_LIMIT
            && progress.pieces < Progress::PIECES
            && progress.facts < COUNT_LIMIT
            && progress.marks.iter().all(exists)
    }

    fn is_entrance(&self, pack: &Pack, spot: EntryPoint, place: PlaceId) -> bool {
        spot.room.place == place
            && self.find_room(pack, spot.room).is_some_and(|def| is_near_room(def, spot.at))
    }

    fn has_conversation(&self, pack: &Pack, conversation: &Conversation) -> bool {
        let has_trigger =
            |def: &Room| conversation.trigger.is_none_or(|it| (it as usize) < def.triggers.len());
        pack.dialogues.has(conversation.dialogue)
            && self.find_room(pack, conversation.room).is_some_and(has_trigger)
    }

    pub(crate) fn find_room<'a>(&'a self, pack: &'a Pack, room: RoomId) -> Option<&'a Room> {
        let exists = match room.place {
            PlaceId::Level(level) => pack.levels.has(level),
            PlaceId::Undercroft => self.delve.is_some(),
        };
        exists.then(|| self.level(pack, room.place))?.rooms.get(usize::from(room.index))
    }
}

impl Event {
    /// Whether everything that it names is in `pack`.
    pub fn fits(&self, pack: &Pack) -> bool {
        is_modest(self.at)
            && match self.kind {
                EventKind::Hit(species) | EventKind::Defeated(species) => pack.species.has(species),
                EventKind::Began(species, state) => {
                    pack.species.has(species)
                        && usize::from(state) < pack.species[species].states.len()
                }
                EventKind::Used(object) => pack.objects.has(object),
                EventKind::Got(item) => pack.items.has(item),
                _ => true,
            }
    }
}
