//! What the end of a speech costs and does, and what is said next.

use arrayvec::ArrayVec;

use super::World;
use crate::content::{Deed, Destination, Dialogue, Id, Outcome, Pack};
use crate::sim::{EventKind, Hero, HeroState, Mark, PLAYERS, RoomId, RoomMark, Slot, Talk};

type Listeners = ArrayVec<Slot, PLAYERS>;

/// What the end of a speech comes to.
struct Verdict<'a> {
    cost: u16,
    /// `None` if the speech has been overtaken, or cannot be paid for or carried out.
    outcome: Option<&'a Outcome>,
    next: Option<Id<Dialogue>>,
}

/// Who is there at the end of a speech.
#[derive(Clone, Copy)]
struct Audience<'a> {
    /// Who ended it.
    slot: Slot,
    /// Everyone whom that moves on, they included.
    listeners: &'a [Slot],
    speaker: Option<u16>,
    /// Whether the story remembers something of this talk.
    is_lasting: bool,
}

impl World {
    /// Carries out the end of the speech that the hero in `slot` has read, and goes on to the next.
    pub(super) fn conclude(&mut self, pack: &Pack, slot: Slot, talk: Talk) {
        // Earlier in this tick, a partner may have taken the hero away or ended the speech.
        let Some((room, &hero)) = self.hero(slot).filter(|it| it.1.talk() == Some(talk)) else {
            return;
        };
        let speaker = room.actors.iter().find(|it| Some(it.serial) == talk.speaker);
        let speaker = speaker.map(|it| it.species);
        let room = room.id;
        let record = self.conversations.iter().find(|it| Some(it.serial) == talk.conversation);
        let record = record.copied();

        let verdict = self.judge(pack, &hero, talk);
        let is_decisive = verdict.outcome.is_some_and(|it| !it.deeds.is_empty())
            || verdict.outcome.is_some() && talk.choice.is_some();
        let follows = |other: &Hero| {
            let is_reading =
                talk.conversation.is_some() && other.conversation() == talk.conversation;
            other.slot == slot || other.reads_with(&hero) || is_reading && is_decisive
        };
        let listeners: Listeners =
            self.heroes().filter(|it| follows(it)).map(|it| it.slot).collect();
        for &listener in &listeners {
            self.set_talk(pack, listener, None);
        }

        let deeds = verdict.outcome.map_or(&[][..], |it| &it.deeds);
        let changes_story = verdict.cost > 0 || deeds.iter().any(|deed| *deed != Deed::Heal);
        let travels = deeds.iter().any(|deed| matches!(deed, Deed::Travel(_)));
        if verdict.cost > 0 {
            self.progress_mut().gold -= verdict.cost;
            self.with_hero(pack, slot, |tick, hero| tick.emit(hero.at(), EventKind::Paid));
        }
        let is_remembered = |deed: &Deed| matches!(deed, Deed::Set(_) | Deed::Give(_));
        let is_lasting = record.is_some() || deeds.iter().any(is_remembered);
        let audience = Audience { slot, listeners: &listeners, speaker: talk.speaker, is_lasting };
        for deed in deeds {
            self.perform(pack, deed, record.map_or(room, |it| it.room), audience);
        }

        let serial = match (record, verdict.next) {
            (Some(record), next) if is_decisive || next.is_none() => {
                self.advance(slot, record, next, travels, is_decisive)
            }
            (None, Some(dialogue)) if changes_story => {
                let room = self.hero(slot).map_or(room, |it| it.0.id);
                let speaker = speaker.filter(|_| !travels);
                Some(self.owe_conversation(room, dialogue, None, speaker))
            }
            (record, _) => record.map(|it| it.serial),
        };
        // Where the hero has gone, the speaker's serial is somebody else's.
        let speaker = talk.speaker.filter(|_| !travels);
        if let Some(next) = verdict.next {
            self.go_on(pack, audience, next, speaker, serial);
        }
    }

    /// Decides what the end of `talk` costs, does and leads to.
    fn judge<'a>(&mut self, pack: &'a Pack, hero: &Hero, talk: Talk) -> Verdict<'a> {
        let speech = talk.speech(pack);
        let choice = talk.choice.map(|index| &speech.choices[usize::from(index)]);
        let outcome = choice.map_or(&speech.outcome, |choice| &choice.outcome);
        let nothing_but = |next| Verdict { cost: 0, outcome: None, next };
        // Another hero may have taken what was on offer while this one was reading.
        let is_stale = self.progress().speech_due(pack, talk.dialogue) != Some(talk.speech);
        if is_stale && !outcome.deeds.is_empty() {
            return nothing_but(Some(talk.dialogue));
        }
        // Nobody pays for a healing that they do not need.
        let is_needless =
            hero.health == self.progress().full_health() && outcome.deeds == [Deed::Heal];
        let cost = choice.filter(|_| !is_needless).map_or(0, |choice| choice.cost);
        if cost > self.progress().gold {
            return nothing_but(choice.and_then(|choice| choice.too_poor));
        }
        // Nor for a journey that cannot be made now, and can be asked for again.
        let is_barred = |deed: &Deed| matches!(deed, Deed::Travel(to) if self.is_barred(to));
        if outcome.deeds.iter().any(is_barred) && talk.conversation.is_none() {
            self.turn_back(pack, hero.slot);
            return nothing_but(None);
        }
        Verdict { cost, outcome: Some(outcome), next: outcome.next.or(talk.resumes) }
    }

    fn perform(&mut self, pack: &Pack, deed: &Deed, room: RoomId, audience: Audience) {
        match *deed {
            Deed::Set(flag) => self.progress_mut().mark(Mark::Flag(flag)),
            Deed::Give(item) => self.take(pack, audience.slot, item, room, None),
            Deed::Heal => {
                for &listener in audience.listeners {
                    self.with_hero(pack, listener, |tick, hero| {
                        hero.health = tick.progress.full_health();
                        tick.emit(hero.at(), EventKind::Healed);
                    });
                }
            }
            Deed::Become(species) => self.with_hero(pack, audience.slot, |tick, _| {
                let actors = &tick.room.actors;
                let index = actors.iter().position(|it| Some(it.serial) == audience.speaker);
                let Some(index) = index.filter(|_| tick.room.id == room) else { return };
                let mut actor = actors[index].clone();
                tick.transform(&mut actor, species);
                // The speech may never come again, so the boss has to.
                if let Some(spawn) = actor.spawn
                    && audience.is_lasting
                    && tick.progress.has_to_beat(pack, species)
                {
                    tick.mark(RoomMark::Became(spawn, species));
                }
                tick.room.actors[index] = actor;
            }),
            Deed::Travel(ref to) => {
                let is_left = |world: &Self, slot| {
                    let is_moved = |(_, hero): (_, &Hero)| hero.state == HeroState::Arriving;
                    matches!(to, Destination::Level { .. })
                        && !world.hero(slot).is_none_or(is_moved)
                };
                self.travel(pack, audience.slot, room, to);
                for &listener in audience.listeners {
                    if is_left(self, listener) {
                        self.travel(pack, listener, room, to);
                    }
                }
            }
        }
    }

    /// Has the listeners go on to the `next` dialogue, after any gift has been held up.
    fn go_on(
        &mut self,
        pack: &Pack,
        audience: Audience,
        next: Id<Dialogue>,
        speaker: Option<u16>,
        serial: Option<u16>,
    ) {
        if let Some(mut gift) = self.hero(audience.slot).and_then(|(_, hero)| hero.talk()) {
            gift.resumes = Some(next);
            gift.speaker = speaker;
            for &listener in audience.listeners {
                let talk = if listener == audience.slot { gift } else { gift.as_bystander() };
                self.set_talk(pack, listener, Some(talk.within(serial)));
            }
        } else if let Some(talk) = self.first_talk(pack, next, speaker) {
            for &listener in audience.listeners {
                self.set_talk(pack, listener, Some(talk.within(serial)));
            }
        } else if let Some(serial) = serial {
            self.close(serial);
        }
    }
}
