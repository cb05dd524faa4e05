//! Reading and answering dialogue. The room keeps running meanwhile.

use serde::{Deserialize, Serialize};

use super::{Hero, HeroState};
use crate::content::{Dialogue, Id, Item, Pack, Speech};
use crate::sim::room::{Request, Tick};
use crate::sim::world::{Cause, Opening};
use crate::sim::{Buttons, EventKind, PlayerId};

/// Frames for which a treasure is held up before a press can put it away.
const HOLD_UP_FRAMES: u16 = 30;
/// Frames for which a speech beside a boss ignores presses, which were meant for the sword.
const SWORD_PRESS_FRAMES: u16 = 45;

/// How far a hero has got through a speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Talk {
    pub page: u8,
    /// Characters of the page that have appeared.
    pub shown: u8,
    /// The choice under the cursor. At first there is none, so that a press of A which was meant
    /// to turn a page decides nothing.
    pub choice: Option<u8>,
    /// Who moved the cursor, if anyone has. Only they can confirm it.
    chooser: Option<PlayerId>,
    /// A treasure held overhead.
    pub holding: Option<Id<Item>>,
    pub(in crate::sim) dialogue: Id<Dialogue>,
    pub(in crate::sim) speech: u16,
    /// The serial of the actor who is speaking.
    pub(in crate::sim) speaker: Option<u16>,
    /// The dialogue that holding up an item interrupted.
    pub(in crate::sim) resumes: Option<Id<Dialogue>>,
    /// The serial of the world's [`Conversation`](crate::sim::Conversation) that this is part of.
    pub(in crate::sim) conversation: Option<u16>,
}

impl Talk {
    /// The beginning of the speech of `dialogue` that has this index.
    pub(in crate::sim) fn new(pack: &Pack, dialogue: Id<Dialogue>, speech: u16) -> Self {
        let choices = &pack.dialogues[dialogue].speeches[usize::from(speech)].choices;
        let decides_nothing = matches!(&choices[..], [only] if only.cost == 0);
        Self {
            page: 0,
            shown: 0,
            choice: decides_nothing.then_some(0),
            chooser: None,
            holding: None,
            dialogue,
            speech,
            speaker: None,
            resumes: None,
            conversation: None,
        }
    }

    /// This, as part of the conversation that has this serial.
    pub(in crate::sim) fn within(self, conversation: Option<u16>) -> Self {
        Self { conversation, ..self }
    }

    /// This, for a hero who reads along but holds nothing up.
    pub(in crate::sim) fn as_bystander(self) -> Self {
        Self { holding: None, ..self }
    }

    pub fn speech<'a>(&self, pack: &'a Pack) -> &'a Speech {
        &pack.dialogues[self.dialogue].speeches[usize::from(self.speech)]
    }

    /// Whether all that it names, which came from outside, is in `pack`.
    pub(in crate::sim) fn is_valid(&self, pack: &Pack) -> bool {
        pack.dialogues.has(self.dialogue)
            && usize::from(self.speech) < pack.dialogues[self.dialogue].speeches.len()
            && usize::from(self.page) < self.speech(pack).pages.len()
            && self.choice.is_none_or(|it| usize::from(it) < self.speech(pack).choices.len())
            && self.holding.is_none_or(|item| pack.items.has(item))
            && self.resumes.is_none_or(|next| pack.dialogues.has(next))
    }

    /// The lines of the page.
    pub fn lines<'a>(&self, pack: &'a Pack) -> &'a [String] {
        &self.speech(pack).pages[usize::from(self.page)]
    }

    /// Whether all of the page has appeared.
    pub fn is_page_shown(&self, pack: &Pack) -> bool {
        usize::from(self.shown) >= self.lines(pack).iter().map(|line| line.chars().count()).sum()
    }

    pub(crate) fn is_last_page(&self, pack: &Pack) -> bool {
        usize::from(self.page) + 1 == self.speech(pack).pages.len()
    }

    /// Whether its choices are on the screen.
    pub fn is_asking(&self, pack: &Pack) -> bool {
        self.is_last_page(pack) && self.is_page_shown(pack) && !self.speech(pack).choices.is_empty()
    }
}

impl Hero {
    /// What this hero is reading, if anything.
    pub fn talk(&self) -> Option<Talk> {
        match self.state {
            HeroState::Talking(talk) => Some(talk),
            _ => None,
        }
    }

    /// Whether a speech or a scene has this hero.
    pub(crate) fn is_reading_or_watching(&self) -> bool {
        matches!(self.state, HeroState::Talking(_) | HeroState::Watching(_))
    }

    /// The serial of the conversation that this hero is in.
    pub(in crate::sim) fn conversation(&self) -> Option<u16> {
        self.talk()?.conversation
    }

    /// Whether this hero and `other` read one conversation on one screen, so that the presses of
    /// either move both.
    pub(crate) fn reads_with(&self, other: &Self) -> bool {
        self.tethered
            && other.tethered
            && self.conversation().is_some()
            && self.conversation() == other.conversation()
    }
}

impl Tick<'_> {
    /// Starts the speech or scene of `dialogue` that is due, if one is.
    pub fn begin_talk(
        &mut self,
        hero: &mut Hero,
        dialogue: Id<Dialogue>,
        speaker: Option<u16>,
        holding: Option<Id<Item>>,
    ) {
        let Some(speech) = self.progress.speech_due(self.pack, dialogue) else { return };
        if self.pack.dialogues[dialogue].speeches[usize::from(speech)].is_wordless() {
            let speaker = self.room.actors.iter().find(|it| Some(it.serial) == speaker);
            let speaker = speaker.map(|it| it.species);
            let opening = Opening { dialogue, speaker, at: hero.at(), cause: Cause::Talk };
            self.request(Request::StartScene(opening));
        } else {
            let talk = Talk { holding, speaker, ..Talk::new(self.pack, dialogue, speech) };
            hero.enter(HeroState::Talking(talk));
        }
    }

    pub(super) fn talk(&mut self, hero: &mut Hero, mut talk: Talk, pressed: Buttons) {
        hero.buffered = Buttons::empty();
        let is_holding_up = talk.holding.is_some() && hero.clock < HOLD_UP_FRAMES;
        let was_fighting = self.feel().fair_fights
            && hero.clock < SWORD_PRESS_FRAMES
            && self.room.boss(self.pack).is_some();
        let goes_on =
            pressed.intersects(Buttons::A | Buttons::B) && !is_holding_up && !was_fighting;
        let mut finishes = false;
        if !talk.is_page_shown(self.pack) {
            let more = if goes_on { u8::MAX } else { hero.text_speed.characters(hero.clock) };
            talk.shown = talk.shown.saturating_add(more);
            if more > 0 && talk.shown % 4 == 1 {
                self.emit(hero.at(), EventKind::Typed(hero.player));
            }
        } else if talk.is_asking(self.pack) {
            finishes = self.choose(hero, &mut talk, pressed);
        } else if talk.is_last_page(self.pack) {
            finishes = goes_on;
        } else if goes_on {
            talk.page += 1;
            talk.shown = 0;
        }
        hero.state = HeroState::Talking(talk);
        if finishes {
            self.request(Request::FinishSpeech(hero.player, talk));
        } else if !pressed.is_empty() {
            self.share_page(hero, talk);
        }
    }

    /// Moves the cursor among the choices. Returns whether one is confirmed.
    fn choose(&mut self, hero: &Hero, talk: &mut Talk, pressed: Buttons) -> bool {
        let count = talk.speech(self.pack).choices.len() as i32;
        let step = pressed.direction().x + pressed.direction().y;
        let next = match talk.choice {
            _ if step == 0 && pressed.contains(Buttons::B) => count - 1,
            _ if step == 0 => {
                let is_chooser = talk.chooser.is_none_or(|player| player == hero.player);
                return pressed.contains(Buttons::A) && talk.choice.is_some() && is_chooser;
            }
            // Right picks the second, as it does from the first.
            None => pressed.direction().x.max(0),
            Some(choice) => i32::from(choice) + step,
        };
        talk.choice = Some(next.rem_euclid(count) as u8);
        talk.chooser = Some(hero.player).filter(|_| count > 1);
        self.emit(hero.at(), EventKind::ChoiceMoved(hero.player));
        false
    }

    /// One screen shows one page, so those who share it are kept on the same one.
    fn share_page(&mut self, hero: &Hero, talk: Talk) {
        for other in self.room.heroes.iter_mut().filter(|other| other.reads_with(hero)) {
            let holding = other.talk().and_then(|own| own.holding);
            other.state = HeroState::Talking(Talk { holding, ..talk });
        }
    }
}
