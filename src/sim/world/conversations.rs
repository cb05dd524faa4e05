//! Conversations that the world tracks, so that their effects happen either all or not at all.
//!
//! A trigger's speech is one from the start. Any other talk becomes one when it has spent or
//! changed something and has more to say. One that loses its readers is offered again, and is
//! saved.

use serde::{Deserialize, Serialize};

use super::World;
use crate::content::{Dialogue, Effect, Id, MAX_NESTING, Outcome, Pack, Species, Xy};
use crate::sim::{Hero, HeroState, PLAYERS, Phase, PlaceId, PlayerId, RoomId, Stage, Talk};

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
    /// Where to go on as each dialogue that a scene has said comes to its end, innermost first.
    returns: [Option<Id<Dialogue>>; MAX_NESTING],
    /// It has one from its first wordless step on.
    pub stage: Option<Stage>,
    /// Whether part of it has been paid for, given, set or chosen.
    pub(super) is_committed: bool,
}

impl Conversation {
    pub(super) fn new(room: RoomId, dialogue: Id<Dialogue>) -> Self {
        Self {
            serial: 0,
            room,
            dialogue,
            trigger: None,
            speaker: None,
            returns: [None; MAX_NESTING],
            stage: None,
            is_committed: false,
        }
    }

    /// The dialogue that it is in, and then those that it returns to.
    pub fn dialogues(&self) -> impl Iterator<Item = Id<Dialogue>> + use<> {
        std::iter::once(self.dialogue).chain(self.returns.into_iter().flatten())
    }

    /// The dialogue that follows `outcome`, which may be one that it returns to.
    pub(super) fn follow(&mut self, outcome: &Outcome) -> Option<Id<Dialogue>> {
        if outcome.after.is_some() {
            self.returns.rotate_right(1);
            self.returns[0] = outcome.after;
        }
        outcome.next.or_else(|| self.go_back())
    }

    /// The dialogue to return to, now that one has come to its end.
    pub(super) fn go_back(&mut self) -> Option<Id<Dialogue>> {
        let next = self.returns[0].take();
        self.returns.rotate_left(1);
        next
    }
}

impl World {
    /// Every conversation and scene that is unfinished, oldest first.
    pub fn conversations(&self) -> &[Conversation] {
        &self.conversations
    }

    /// The unfinished conversations of the story that would not come again by themselves.
    pub fn pending_conversations<'a>(
        &'a self,
        pack: &'a Pack,
    ) -> impl Iterator<Item = Conversation> {
        let conversations = self.conversations.iter().copied();
        conversations
            .filter(|it| it.room.place != PlaceId::Undercroft && self.must_finish(pack, it))
    }

    /// Adds a conversation from a save. It begins with the first of `dialogues`, and returns to the
    /// rest. If it `is_scene`, its cues are left out.
    pub(crate) fn resume_conversation(
        &mut self,
        room: RoomId,
        dialogues: &[Id<Dialogue>],
        trigger: Option<u32>,
        speaker: Option<Id<Species>>,
        is_scene: bool,
    ) {
        let Some(&dialogue) = dialogues.first() else { return };
        self.add(Conversation {
            trigger,
            speaker,
            returns: std::array::from_fn(|index| dialogues.get(index + 1).copied()),
            stage: is_scene.then(|| Stage::new(dialogue, Phase::Unstaged, 0, Xy::ZERO)),
            is_committed: true,
            ..Conversation::new(room, dialogue)
        });
    }

    /// Adds `conversation`, and returns its serial.
    pub(super) fn add(&mut self, conversation: Conversation) -> u16 {
        self.conversations_begun = self.conversations_begun.wrapping_add(1);
        self.conversations.push(Conversation { serial: self.conversations_begun, ..conversation });
        self.conversations_begun
    }

    /// Begins each speech of a trigger, unless they are still unfinished from its last firing.
    pub(super) fn start_speeches(&mut self, pack: &Pack, room: RoomId, index: u32) {
        let trigger = Some(index);
        let (at_once, in_turn) = self.def(pack, room).triggers[index as usize].effects_in_turn();
        let in_turn = at_once.len()..at_once.len() + in_turn.len();
        if self.conversations.iter().any(|it| it.room == room && it.trigger == trigger) {
            // What is left of its scene has no cues, so the room would never get these.
            return self.with_room(pack, room, |tick| tick.apply_in_turn(trigger, in_turn));
        }
        for effect in 0..in_turn.end {
            let effects = &self.def(pack, room).triggers[index as usize].effects;
            if let Effect::Say(dialogue) | Effect::Scene(dialogue) = effects[effect] {
                self.add(Conversation { trigger, ..Conversation::new(room, dialogue) });
            }
        }
    }

    pub(super) fn must_finish(&self, pack: &Pack, conversation: &Conversation) -> bool {
        let Conversation { room, trigger, is_committed, .. } = *conversation;
        let progress =
            if room.place == PlaceId::Undercroft { self.progress() } else { &self.story };
        let trigger = trigger.map(|index| &self.def(pack, room).triggers[index as usize]);
        is_committed || trigger.is_some_and(|it| it.lasting || !progress.holds(&it.needs))
    }

    /// Whether `conversation` belongs where the party is. A descent has a progress of its own, so
    /// the story's conversations wait for its end.
    pub(super) fn is_current(&self, conversation: &Conversation) -> bool {
        self.delve.is_some() == (conversation.room.place == PlaceId::Undercroft)
    }

    pub(super) fn is_deserted(&self, room: RoomId) -> bool {
        !self.rooms.iter().any(|it| it.id == room && !it.heroes.is_empty())
    }

    /// Gives each conversation to the free heroes who should be reading it.
    pub(super) fn offer_conversations(&mut self, pack: &Pack) {
        let mut index = 0;
        while let Some(&conversation) = self.conversations.get(index) {
            if self.offer(pack, conversation) {
                index += 1;
            } else {
                self.close(pack, conversation.serial);
            }
        }
    }

    /// Returns whether `conversation` is to be kept.
    fn offer(&mut self, pack: &Pack, conversation: Conversation) -> bool {
        let Conversation { serial, room, dialogue, trigger, .. } = conversation;
        if !self.is_current(&conversation) || self.is_queued(conversation) {
            return true;
        }
        let is_unread = self.readers(serial).next().is_none();
        let is_deserted = self.is_deserted(room);
        if is_unread && is_deserted && !self.must_finish(pack, &conversation) {
            return false;
        }
        // A talk that a partner began is offered to others only once its readers are idle.
        let is_staged = conversation.stage.is_some_and(|stage| stage.is_staged());
        let is_for_room = match self.readers(serial).all(Hero::is_idle) {
            are_idle if is_staged => {
                are_idle && (!is_unread || self.audience(conversation).next().is_none())
            }
            are_idle => are_idle || trigger.is_some(),
        };
        let first_free = self.heroes().find(|it| it.state == HeroState::Free).map(|it| it.player);
        for player in 0..PLAYERS as PlayerId {
            let Some((own_room, hero)) = self.hero(player) else { continue };
            let is_meant = match is_deserted {
                true => is_unread && first_free == Some(player),
                false if is_for_room => own_room.id == room,
                false => is_staged && self.audience(conversation).any(|it| it.player == player),
            };
            let is_held = hero.acting().is_some_and(|it| it.scene == serial);
            if hero.state != HeroState::Free && !is_held || !is_meant {
                continue;
            }
            let speaker = self.speaker_near(&conversation, player);
            // One screen shows one page, so a partner on the couch joins in where the other is.
            let is_beside = |other: &&Hero| other.tethered && hero.tethered;
            let joined =
                self.readers(serial).find(is_beside).and_then(Hero::talk).map(Talk::as_bystander);
            let Some(talk) = joined.or_else(|| self.first_talk(pack, dialogue, speaker)) else {
                // A scene goes on by itself.
                return !is_unread || self.is_scene(pack, &conversation);
            };
            self.set_talk(pack, player, Some(talk.within(Some(serial))));
        }
        true
    }

    /// The serial of the actor who speaks in `conversation`, if the hero of `player` is with them.
    pub(super) fn speaker_near(
        &self,
        conversation: &Conversation,
        player: PlayerId,
    ) -> Option<u16> {
        let (room, hero) = self.hero(player).filter(|(room, _)| room.id == conversation.room)?;
        let speakers = room.actors.iter().filter(|it| Some(it.species) == conversation.speaker);
        speakers.min_by_key(|it| (it.at() - hero.at()).length()).map(|it| it.serial)
    }

    pub(super) fn conversation(&self, serial: Option<u16>) -> Option<Conversation> {
        self.conversations.iter().find(|it| Some(it.serial) == serial).copied()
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
        Some(talk).filter(|talk| !talk.speech(pack).is_wordless())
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
    pub(super) fn close(&mut self, pack: &Pack, serial: u16) {
        self.end_scene(pack, serial);
        self.conversations.retain(|it| it.serial != serial);
        for hero in self.heroes_mut().filter(|hero| hero.conversation() == Some(serial)) {
            hero.state = hero.talk().map_or(hero.state, |it| HeroState::Talking(it.within(None)));
        }
    }

    /// Moves `record` on to `next`, or ends it. Returns its serial if it goes on.
    pub(super) fn advance(
        &mut self,
        pack: &Pack,
        player: PlayerId,
        record: Conversation,
        next: Option<Id<Dialogue>>,
        has_travelled: bool,
        is_committed: bool,
    ) -> Option<u16> {
        // The other speeches of its trigger are committed with it.
        for other in self.conversations.iter_mut().filter(|it| it.trigger.is_some()) {
            other.is_committed |=
                is_committed && (other.room, other.trigger) == (record.room, record.trigger);
        }
        let Some(dialogue) = next else {
            self.close(pack, record.serial);
            return None;
        };
        let mut record = Conversation { dialogue, ..record };
        record.is_committed |= is_committed;
        if has_travelled {
            self.move_stage(pack, player, &mut record);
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
