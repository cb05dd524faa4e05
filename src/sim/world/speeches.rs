//! What the end of a speech costs and does, and what is said next.

use arrayvec::ArrayVec;

use super::{Conversation, World};
use crate::content::{Destination, Dialogue, DialogueAction, Id, Outcome, Pack};
use crate::sim::{EventKind, Hero, HeroState, PLAYERS, Phase, PlayerId, RoomId, RoomMark};
use crate::sim::{Stage, Talk};

pub(super) type Listeners = ArrayVec<PlayerId, PLAYERS>;

/// What the end of a speech costs, does and leads to.
struct Resolution<'a> {
    cost: u16,
    /// `None` if the speech is no longer due, or cannot be paid for or carried out.
    outcome: Option<&'a Outcome>,
    next: Option<Id<Dialogue>>,
}

/// Who is there at the end of a speech.
#[derive(Clone, Copy)]
pub(super) struct Participants<'a> {
    /// Who ended it.
    pub player: PlayerId,
    /// Everyone who goes on to the next speech, including `player`.
    pub listeners: &'a [PlayerId],
    pub speaker: Option<u16>,
    /// Whether the story remembers something of this talk.
    pub is_lasting: bool,
}

impl World {
    /// Carries out the end of the speech that the hero of `player` has read, and goes on to the
    /// next.
    pub(super) fn finish_speech(&mut self, pack: &Pack, player: PlayerId, talk: Talk) {
        // Earlier in this tick, a partner may have taken the hero away or ended the speech.
        let Some((room, &hero)) = self.hero(player).filter(|it| it.1.talk() == Some(talk)) else {
            return;
        };
        let speaker = room.actors.iter().find(|it| Some(it.serial) == talk.speaker);
        let speaker = speaker.map(|it| it.species);
        let room = room.id;
        let mut record = self.conversation(talk.conversation);

        let resolution = self.resolve_speech(pack, room, &hero, talk);
        let next = resolution.next.or_else(|| record.as_mut()?.go_back());
        let is_scene = record.is_some_and(|it| it.stage.is_some())
            || next.is_some_and(|next| pack.dialogues[next].is_scene());
        let is_decisive = resolution.outcome.is_some_and(|it| !it.actions.is_empty())
            || resolution.outcome.is_some() && talk.choice.is_some();
        let follows = |other: &Hero| {
            let is_reading =
                talk.conversation.is_some() && other.conversation() == talk.conversation;
            other.player == player
                || other.reads_with(&hero)
                || is_reading && (is_decisive || is_scene)
        };
        let listeners: Listeners =
            self.heroes().filter(|it| follows(it)).map(|it| it.player).collect();
        for &listener in &listeners {
            self.set_talk(pack, listener, None);
        }

        let actions = resolution.outcome.map_or(&[][..], |it| &it.actions);
        let changes_story =
            resolution.cost > 0 || actions.iter().any(|action| *action != DialogueAction::Heal);
        let travels = actions.iter().any(|action| matches!(action, DialogueAction::Travel(_)));
        if resolution.cost > 0 {
            self.progress_mut().gold -= resolution.cost;
            self.with_hero(pack, player, |tick, hero| tick.emit(hero.at(), EventKind::Paid));
        }
        let is_remembered = |action: &DialogueAction| {
            matches!(action, DialogueAction::Set(_) | DialogueAction::Give(_))
        };
        let is_lasting = record.is_some() || actions.iter().any(is_remembered);
        let participants =
            Participants { player, listeners: &listeners, speaker: talk.speaker, is_lasting };
        for action in actions {
            self.apply_action(pack, action, record.map_or(room, |it| it.room), participants);
        }

        let serial = match (record, next) {
            (Some(record), next) if is_decisive || is_scene || next.is_none() => {
                self.advance(pack, player, record, next, travels, is_decisive)
            }
            (None, Some(dialogue)) if changes_story || is_scene => {
                let (room, at) =
                    self.hero(player).map_or((room, hero.at()), |it| (it.0.id, it.1.at()));
                let mut record = Conversation::new(room, dialogue);
                record.speaker = speaker.filter(|_| !travels);
                record.stage =
                    is_scene.then(|| Stage::new(talk.dialogue, Phase::Queued, player, at));
                record.is_committed = changes_story;
                Some(self.add(record))
            }
            (record, _) => record.map(|it| it.serial),
        };
        // Serials are per room, so after travelling the speaker's would name another actor.
        let speaker = talk.speaker.filter(|_| !travels);
        if let Some(next) = next {
            self.continue_dialogue(pack, participants, next, speaker, serial);
        }
    }

    /// Decides what the end of `talk` costs, does and leads to.
    fn resolve_speech<'a>(
        &mut self,
        pack: &'a Pack,
        room: RoomId,
        hero: &Hero,
        talk: Talk,
    ) -> Resolution<'a> {
        let speech = talk.speech(pack);
        let choice = talk.choice.map(|index| &speech.choices[usize::from(index)]);
        let outcome = choice.map_or(&speech.outcome, |choice| &choice.outcome);
        let skip_to = |next| Resolution { cost: 0, outcome: None, next };
        // Another hero may have taken what was on offer while this one was reading.
        let is_stale = self.progress().speech_due(pack, talk.dialogue) != Some(talk.speech);
        let begins_scene = outcome.next.is_some_and(|next| pack.dialogues[next].is_scene());
        if is_stale && (begins_scene || !outcome.actions.is_empty()) {
            return skip_to(Some(talk.dialogue));
        } else if begins_scene && talk.conversation.is_none() && self.has_scene(room, talk.dialogue)
        {
            return skip_to(None);
        }
        // Nobody pays for a healing that they do not need.
        let is_needless = hero.health == self.progress().full_health()
            && outcome.actions == [DialogueAction::Heal];
        let cost = choice.filter(|_| !is_needless).map_or(0, |choice| choice.cost);
        if !self.progress().can_pay(cost) {
            return skip_to(choice.and_then(|choice| choice.too_poor));
        }
        // Nor for a journey that cannot be made now, and can be asked for again.
        let is_travel_blocked = |action: &DialogueAction| matches!(action, DialogueAction::Travel(to) if self.is_travel_blocked(to));
        if outcome.actions.iter().any(is_travel_blocked) && talk.conversation.is_none() {
            self.turn_back(pack, hero.player);
            return skip_to(None);
        }
        Resolution { cost, outcome: Some(outcome), next: outcome.next.or(talk.resumes) }
    }

    pub(super) fn apply_action(
        &mut self,
        pack: &Pack,
        action: &DialogueAction,
        room: RoomId,
        participants: Participants,
    ) {
        match *action {
            DialogueAction::Set(change) => self.progress_mut().apply(pack, change),
            DialogueAction::Give(item) => {
                self.give_item(pack, participants.player, item, room, None)
            }
            DialogueAction::Heal => {
                for &listener in participants.listeners {
                    self.with_hero(pack, listener, |tick, hero| {
                        hero.health = tick.progress.full_health();
                        tick.emit(hero.at(), EventKind::Healed);
                    });
                }
            }
            DialogueAction::Become(species) => {
                self.with_hero(pack, participants.player, |tick, _| {
                    let actors = &tick.room.actors;
                    let index =
                        actors.iter().position(|it| Some(it.serial) == participants.speaker);
                    let Some(index) = index.filter(|_| tick.room.id == room) else { return };
                    let mut actor = actors[index].clone();
                    tick.transform(&mut actor, species);
                    // The speech may never be due again, so the boss must be there on later visits.
                    if let Some(spawn) = actor.spawn
                        && participants.is_lasting
                        && tick.progress.has_to_beat(pack, species)
                    {
                        tick.mark(RoomMark::Became(spawn, species));
                    }
                    tick.room.actors[index] = actor;
                })
            }
            DialogueAction::Travel(ref to) => {
                let is_left = |world: &Self, player| {
                    let is_moved = |(_, hero): (_, &Hero)| hero.state == HeroState::Arriving;
                    matches!(to, Destination::Level { .. })
                        && !world.hero(player).is_none_or(is_moved)
                };
                self.travel(pack, participants.player, room, to);
                for &listener in participants.listeners {
                    if is_left(self, listener) {
                        self.travel(pack, listener, room, to);
                    }
                }
            }
        }
    }

    /// Has the listeners go on to the `next` dialogue, after any item has been held up.
    pub(super) fn continue_dialogue(
        &mut self,
        pack: &Pack,
        participants: Participants,
        next: Id<Dialogue>,
        speaker: Option<u16>,
        serial: Option<u16>,
    ) {
        if let Some(mut item_talk) =
            self.hero(participants.player).and_then(|(_, hero)| hero.talk())
        {
            item_talk.resumes = Some(next);
            item_talk.speaker = speaker;
            for &listener in participants.listeners {
                let talk = if listener == participants.player {
                    item_talk
                } else {
                    item_talk.as_bystander()
                };
                self.set_talk(pack, listener, Some(talk.within(serial)));
            }
        } else if let Some(talk) = self.first_talk(pack, next, speaker) {
            for &listener in participants.listeners {
                self.set_talk(pack, listener, Some(talk.within(serial)));
            }
        } else if let Some(record) = self.conversation(serial).filter(|it| !self.is_scene(pack, it))
        {
            self.close(pack, record.serial);
        }
    }
}
