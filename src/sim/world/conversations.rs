//! Conversations that the world tracks, so that their effects happen either all or not at all.
//!
//! A trigger's speech is one from the start. Any other talk becomes one when it has spent or
//! changed something and has more to say. One that loses its readers is offered again, and is
//! saved.

use serde::{Deserialize, Serialize};

use super::World;
use crate::content::{Dialogue, Effect, Id, Pack, Species};
use crate::sim::{Hero, HeroState, PLAYERS, PlaceId, PlayerId, RoomId, Talk};

/// What is left of a conversation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conversation {
    pub(super) serial: u16,
    /// The room that it belongs to. A key that it gives is for this room's place.
    pub room: RoomId,
    /// Where a new reader begins.
    pub dialogue: Id<Dialogue>,
    /// The index of the room's trigger that began it, if one did.
    pub trigger: Option<u32>,
    pub speaker: Option<Id<Species>>,
    /// Whether part of it has been paid for, given, set or chosen.
    is_committed: bool,
}

impl World {
    /// The unfinished conversations of the story that would not come again by themselves.
    pub fn pending_conversations<'a>(
        &'a self,
        pack: &'a Pack,
    ) -> impl Iterator<Item = Conversation> {
        let conversations = self.conversations.iter().copied();
        conversations
            .filter(|it| it.room.place != PlaceId::Undercroft && self.must_finish(pack, it))
    }

    /// Adds a conversation that has to be finished, and returns its serial.
    pub(crate) fn add_pending_conversation(
        &mut self,
        room: RoomId,
        dialogue: Id<Dialogue>,
        trigger: Option<u32>,
        speaker: Option<Id<Species>>,
    ) -> u16 {
        self.add(Conversation { serial: 0, room, dialogue, trigger, speaker, is_committed: true })
    }

    fn add(&mut self, conversation: Conversation) -> u16 {
        self.conversations_begun = self.conversations_begun.wrapping_add(1);
        self.conversations.push(Conversation { serial: self.conversations_begun, ..conversation });
        self.conversations_begun
    }

    /// Begins each speech of a trigger, unless they are still unfinished from its last firing.
    pub(super) fn start_speeches(&mut self, pack: &Pack, room: RoomId, index: u32) {
        let trigger = Some(index);
        if self.conversations.iter().any(|it| it.room == room && it.trigger == trigger) {
            return;
        }
        for effect in 0..self.def(pack, room).triggers[index as usize].effects.len() {
            let effects = &self.def(pack, room).triggers[index as usize].effects;
            if let Effect::Say(dialogue) = effects[effect] {
                let is_committed = false;
                self.add(Conversation {
                    serial: 0,
                    room,
                    dialogue,
                    trigger,
                    speaker: None,
                    is_committed,
                });
            }
        }
    }

    fn must_finish(&self, pack: &Pack, conversation: &Conversation) -> bool {
        let Conversation { room, trigger, is_committed, .. } = *conversation;
        let progress =
            if room.place == PlaceId::Undercroft { self.progress() } else { &self.story };
        let trigger = trigger.map(|index| &self.def(pack, room).triggers[index as usize]);
        is_committed || trigger.is_none_or(|it| it.lasting || !progress.holds(&it.needs))
    }

    /// Gives each conversation to the free heroes who should be reading it.
    pub(super) fn offer_conversations(&mut self, pack: &Pack) {
        let mut index = 0;
        while let Some(&conversation) = self.conversations.get(index) {
            if self.offer(pack, conversation) {
                index += 1;
            } else {
                self.close(conversation.serial);
            }
        }
    }

    /// Returns whether `conversation` is to be kept.
    fn offer(&mut self, pack: &Pack, conversation: Conversation) -> bool {
        let Conversation { serial, room, dialogue, trigger, .. } = conversation;
        // A descent has a progress of its own, so the story's conversations wait for its end.
        if self.delve.is_some() != (room.place == PlaceId::Undercroft) {
            return true;
        }
        let is_unread = self.readers(serial).next().is_none();
        let is_deserted = !self.rooms.iter().any(|it| it.id == room && !it.heroes.is_empty());
        if is_unread && is_deserted && !self.must_finish(pack, &conversation) {
            return false;
        }
        // A talk that a partner began is offered to others only once its readers are idle.
        let is_for_room = trigger.is_some() || self.readers(serial).all(Hero::is_idle);
        let first_free = self.heroes().find(|it| it.state == HeroState::Free).map(|it| it.player);
        for player in 0..PLAYERS as PlayerId {
            let Some((own_room, hero)) = self.hero(player) else { continue };
            let is_meant = match is_deserted {
                true => is_unread && first_free == Some(player),
                false => is_for_room && own_room.id == room,
            };
            if hero.state != HeroState::Free || !is_meant {
                continue;
            }
            let speakers =
                own_room.actors.iter().filter(|it| Some(it.species) == conversation.speaker);
            let speaker = speakers.min_by_key(|it| (it.at() - hero.at()).length());
            let speaker = speaker.filter(|_| own_room.id == room).map(|it| it.serial);
            // One screen shows one page, so a partner on the couch joins in where the other is.
            let is_beside = |other: &&Hero| other.tethered && hero.tethered;
            let joined =
                self.readers(serial).find(is_beside).and_then(Hero::talk).map(Talk::as_bystander);
            let Some(talk) = joined.or_else(|| self.first_talk(pack, dialogue, speaker)) else {
                return !is_unread;
            };
            self.set_talk(pack, player, Some(talk.within(Some(serial))));
        }
        true
    }

    pub(super) fn readers(&self, serial: u16) -> impl Iterator<Item = &Hero> {
        self.heroes().filter(move |hero| hero.conversation() == Some(serial))
    }

    pub(super) fn first_talk(
        &self,
        pack: &Pack,
        dialogue: Id<Dialogue>,
        speaker: Option<u16>,
    ) -> Option<Talk> {
        let mut talk = Talk::new(pack, dialogue, self.progress().speech_due(pack, dialogue)?);
        talk.speaker = speaker;
        Some(talk)
    }

    /// Has the hero of `player` read `talk`, or stop reading.
    pub(super) fn set_talk(&mut self, pack: &Pack, player: PlayerId, talk: Option<Talk>) {
        self.with_hero(pack, player, |tick, hero| {
            if hero.talk().is_some() {
                hero.grace_frames = tick.feel().room_calm;
                hero.enter(HeroState::Free);
            }
            if let Some(talk) = talk {
                hero.enter(HeroState::Talking(talk));
            }
        });
    }

    /// Stops tracking a conversation. Whoever is still reading it can finish.
    pub(super) fn close(&mut self, serial: u16) {
        self.conversations.retain(|it| it.serial != serial);
        for hero in self.heroes_mut().filter(|hero| hero.conversation() == Some(serial)) {
            hero.state = hero.talk().map_or(hero.state, |it| HeroState::Talking(it.within(None)));
        }
    }

    /// Moves `record` on to `next`, or ends it. Returns its serial if it goes on.
    pub(super) fn advance(
        &mut self,
        player: PlayerId,
        record: Conversation,
        next: Option<Id<Dialogue>>,
        has_travelled: bool,
        is_committed: bool,
    ) -> Option<u16> {
        // The other speeches of its trigger are committed with it.
        for other in &mut self.conversations {
            other.is_committed |=
                is_committed && (other.room, other.trigger) == (record.room, record.trigger);
        }
        let Some(dialogue) = next else {
            self.close(record.serial);
            return None;
        };
        let mut record = Conversation { dialogue, is_committed: true, ..record };
        if has_travelled {
            let room = self.hero(player).map_or(record.room, |it| it.0.id);
            record = Conversation { room, trigger: None, speaker: None, ..record };
        }
        // Going into or out of the Undercroft may have removed it.
        match self.conversations.iter_mut().find(|it| it.serial == record.serial) {
            Some(kept) => *kept = record,
            None => self.conversations.push(record),
        }
        Some(record.serial)
    }
}
