//! The part of a world that one player is sent. It is a world itself, so [`World::step`] predicts
//! it.

use super::{Conversation, World};
use crate::content::Pack;
use crate::sim::room::Outbox;
use crate::sim::{Event, Hero, PLAYERS, PlayerId};

impl World {
    /// This world with only the room of the hero of `player`, and on a map only what is near them.
    pub fn client_view(&self, pack: &Pack, player: PlayerId) -> Option<Self> {
        let mut room = self.hero(player)?.0.clone();
        if !self.level(pack, room.id.place).is_dungeon {
            room.keep_near(player);
        }
        let (absent_heroes, outbox) = ([None; PLAYERS], Outbox::default());
        // Any other would seem to have lost its readers, and be offered to this hero.
        let own = room.hero(player).and_then(Hero::conversation_or_scene);
        let is_near = |it: &&Conversation| {
            if it.stage.is_some_and(|stage| stage.is_staged()) {
                return self.audience(**it).any(|hero| hero.player == player);
            }
            let is_here = it.room == room.id
                && (it.trigger.is_some() || self.readers(it.serial).next().is_none());
            is_here || Some(it.serial) == own
        };
        let conversations = self.conversations.iter().filter(is_near).copied().collect();
        let mut machines = self.machines.clone();
        machines.held_elsewhere = self.held_outside(pack, room.id);
        Some(Self {
            rooms: vec![room],
            machines,
            absent_heroes,
            outbox,
            conversations,
            ..self.clone()
        })
    }

    /// The view that was encoded as `bytes`, unless it is not valid under `pack` or lacks the hero
    /// in `player`. The Undercroft's floor is generated here, or shared with an `earlier` view.
    pub fn decode_client_view(
        pack: &Pack,
        bytes: &[u8],
        player: PlayerId,
        earlier: Option<&Self>,
    ) -> Option<Self> {
        let mut world: Self = postcard::from_bytes(bytes).ok()?;
        world.rebuild_caches(pack, earlier);
        let is_valid =
            world.rooms.len() == 1 && world.hero(player).is_some() && world.is_valid(pack);
        is_valid.then_some(world)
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
}
